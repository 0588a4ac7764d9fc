//! The links that the player has opened, as `links.toml` holds them.

use super::Saves;
use super::files::Files;
use super::stored::{Stored, versioned};
use crate::file::{Problems, Source, params};
use crate::run::link::Link;

const LINKS: &str = "links.toml";
/// For one level. A newer run takes the place of the oldest.
const MOST_RUNS: usize = 4;
/// Of all the links together. A browser gives the game about five million.
const MOST_CHARACTERS: usize = 2_000_000;

params! {
    #[derive(Default)]
    struct Received {
        link: Vec<KeptLink> = default,
    }

    struct KeptLink {
        /// What its level is known by, in `progress.toml` too.
        level: String,
        /// The link itself.
        text: String,
    }
}

impl Received {
    fn add(&mut self, new: &KeptLink, has_a_run: bool) {
        let is_listed = self.link.iter().any(|kept| kept.level == new.level);
        if self.link.contains(new) || (is_listed && !has_a_run) {
            return;
        }
        let mut alike = self.link.iter().enumerate().filter(|(_, kept)| kept.level == new.level);
        if alike.clone().count() >= MOST_RUNS
            && let Some((oldest, _)) = alike.next()
        {
            self.link.remove(oldest);
        }
        self.link.push(new.clone());
    }

    fn characters(&self) -> usize {
        self.link.iter().map(|kept| kept.text.len()).sum()
    }
}

impl Saves {
    pub(crate) fn received(&mut self) -> Vec<KeptLink> {
        self.files.load::<Received>(LINKS).unwrap_or_default().link
    }

    /// Keeps `link`, and gives the list as it now is. If it cannot be written, it is still on that list.
    pub(crate) fn receive(&mut self, link: &Link) -> Vec<KeptLink> {
        let Ok(text) = link.to_text(None) else { return self.received() };
        let new = KeptLink { level: link.level_id(), text };
        self.change_received(|received| received.add(&new, link.run.is_some()))
    }

    /// Takes the level `id` off the list. Its bests stay, in case its link is opened again.
    pub(crate) fn forget(&mut self, id: &str) -> Vec<KeptLink> {
        self.change_received(|received| received.link.retain(|kept| kept.level != id))
    }

    /// It starts from the file, so that another running game keeps its links.
    fn change_received(&mut self, change: impl Fn(&mut Received)) -> Vec<KeptLink> {
        self.files.saving(|files: &mut Files| {
            let mut received: Received = files.read(LINKS)?.unwrap_or_default();
            let before = received.characters();
            change(&mut received);
            if received.characters() > before.max(MOST_CHARACTERS) {
                files
                    .notices
                    .push("There is no room to keep this link. Remove a level under Levels.".to_owned());
                return Ok(());
            }
            files.write(LINKS, &received)
        });
        let mut received: Received = self.files.peek(LINKS).unwrap_or_default();
        change(&mut received);
        received.link
    }
}

impl Stored for Received {
    fn parse(source: &Source) -> Result<Self, Problems> {
        source.parse()
    }

    fn to_text(&self) -> String {
        versioned(self)
    }
}
