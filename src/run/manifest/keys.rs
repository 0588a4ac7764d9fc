//! The keys of `game.toml`.

use crate::file::{choice, params};
use crate::theme::ThemeName;

params! {
    struct ManifestKeys {
        /// The game's name, on its title screen, its window and its page.
        title: String where 1..=60,
        /// A line under the title, and the page's description.
        tagline: String = default where 0..=100,
        /// The name that its saves are kept under. Left out, the title.
        id: Option<String> where 1..=60,
        /// Whether players get the tuning panel and the editor. Left out, they do.
        workbench: Option<bool>,
        /// The address at which the game is published.
        page: Option<String> where 1..=300,
        /// A TrueType or OpenType file in the game's folder, for the characters that the built-in fonts lack.
        font: Option<String> where 1..=200,
        /// The worlds, in the order of play.
        world: Vec<WorldKeys> where 1..=50,
        /// What is shown after the last level.
        ending: EndingKeys = default,
    }

    struct WorldKeys {
        /// Its heading in level select. Left out, "World" and its number.
        name: Option<String> where 1..=40,
        /// The theme of its page, and of each of its levels that names none.
        theme: Option<ThemeName>,
        /// Whether it stands outside the campaign, which ends without it.
        bonus: bool = default,
        /// Its files in `levels/`, without `.toml`, in the order of play.
        levels: Vec<String> where 1..=100,
        /// One more level, which the stars of the others open.
        hard: Option<HardLevel>,
    }

    struct HardLevel {
        /// Its file in `levels/`, without `.toml`.
        level: String,
        /// How many of the stars in the world's `levels` open it.
        stars: u32,
    }

    #[derive(Default)]
    struct EndingKeys {
        /// What is behind the words.
        picture: EndingPicture = default,
        /// Shown one after another.
        lines: Vec<String> = default where 0..=12,
        /// Stays once the lines are over.
        heading: Option<String> where 0..=40,
        /// Under the totals, while a level is not cleared.
        unfinished: Option<String> where 0..=60,
        /// Under the totals, once every star and every gold is won.
        perfect: Option<String> where 0..=60,
        /// Leads back to the title screen.
        button: Option<String> where 1..=24,
    }
}

choice! {
    #[derive(Default)]
    enum EndingPicture {
        /// The last level's sky and land.
        #[default]
        Backdrop = "backdrop",
        /// The hero hauls up the sun.
        Sunrise = "sunrise",
    }
}

impl ManifestKeys {
    /// Every text that a player may see, with its key.
    pub(crate) fn texts(&self) -> Vec<(String, &str)> {
        let ending = &self.ending;
        let single = [
            ("title", Some(&self.title)),
            ("tagline", Some(&self.tagline)),
            ("ending.heading", ending.heading.as_ref()),
            ("ending.unfinished", ending.unfinished.as_ref()),
            ("ending.perfect", ending.perfect.as_ref()),
            ("ending.button", ending.button.as_ref()),
        ];
        let single = single.into_iter().map(|(key, text)| (key.to_owned(), text));
        let names = self
            .world
            .iter()
            .enumerate()
            .map(|(at, world)| (format!("world.{at}.name"), world.name.as_ref()));
        let lines =
            ending.lines.iter().enumerate().map(|(at, line)| (format!("ending.lines.{at}"), Some(line)));
        single.chain(names).chain(lines).filter_map(|(key, text)| Some((key, text?.as_str()))).collect()
    }

    /// Every level, in order, with the key that lists it.
    pub(crate) fn keyed_levels(&self) -> impl Iterator<Item = (String, &str)> {
        self.world.iter().enumerate().flat_map(|(world, keys)| {
            let keyed = move |(place, id)| (format!("world.{world}.levels.{place}"), id);
            let hard =
                keys.hard.iter().map(move |hard| (format!("world.{world}.hard.level"), hard.level.as_str()));
            keys.levels.iter().map(String::as_str).enumerate().map(keyed).chain(hard)
        })
    }
}

impl WorldKeys {
    /// Its `levels`, and then its hard one.
    pub(crate) fn all_levels(&self) -> impl Iterator<Item = &String> {
        self.levels.iter().chain(self.hard.as_ref().map(|hard| &hard.level))
    }
}
