//! Themes that are saved while the game is open.

use super::*;
use crate::theme::tests::png;
use crate::theme::{BackdropName, Theme};

const THEME: &str = "themes/pantry.toml";
const LAYER: &str = "[[layer]]\npicture = 'jars.png'\n";

impl Bench {
    fn with_pantry(mut self) -> Self {
        fs::create_dir(self.folder.path().join("themes")).unwrap();
        self.save(THEME, "backdrop = 'plain'");
        self
    }

    fn theme(&self) -> &Theme {
        self.app.showing().theme.unwrap()
    }

    fn save_jars(&mut self, width: u32) -> &mut Self {
        fs::write(self.folder.path().join("jars.png"), png(width, &[[255; 4]; 6])).unwrap();
        self.wait(30)
    }

    fn picture_widths(&self) -> Vec<usize> {
        self.theme().picture_layers().map(|(_, picture)| picture.width).collect()
    }

    /// Saves a mistake in the theme, mends it by drawing the missing picture, and draws that again.
    fn follows_the_pantry(&mut self) {
        assert_eq!(self.theme().backdrop, BackdropName::Plain);
        self.save(THEME, LAYER);
        assert!(self.shows("pantry.toml:2:1") && self.shows("The last good version"));
        assert_eq!(self.theme().backdrop, BackdropName::Plain);
        assert_eq!(self.save_jars(2).picture_widths(), [2]);
        assert!(self.shows("Reloaded themes/pantry.toml") && self.field("file_problems") == "0");
        assert_eq!(self.save_jars(6).picture_widths(), [6]);
    }
}

#[test]
fn in_play_a_theme_and_its_pictures_reload_and_the_level_is_the_same_level() {
    let mut bench = Bench::playing().with_pantry();
    let identity = bench.session().course().level.identity;
    bench.save("levels/yard.toml", &format!("theme = 'pantry'\n{YARD}")).follows_the_pantry();
    assert_eq!(bench.session().course().level.identity, identity);
}

#[test]
fn a_level_that_names_a_theme_too_soon_comes_into_play_when_the_theme_is_written() {
    let mut bench = Bench::playing().with_pantry();
    bench.save("levels/yard.toml", &format!("theme = 'attic'\n{YARD}"));
    assert!(bench.shows("yard.toml:1:1") && bench.theme().name().as_str() == "harbour");
    bench.save("themes/attic.toml", "base = 'ruins'");
    assert!(bench.field("file_problems") == "0" && bench.theme().backdrop == BackdropName::Ruins);
}

#[test]
fn the_editor_offers_the_games_themes_and_follows_the_one_that_is_chosen() {
    let mut bench = Bench::editing().with_pantry();
    bench.click("Level").click("Harbour").click("Pantry").follows_the_pantry();
    assert_eq!(bench.saved_level().theme.as_ref().unwrap().as_str(), "pantry");
}

#[test]
fn level_select_follows_the_theme_of_its_page() {
    let mut bench = Bench::start(|_, _| Start::Title).with_pantry();
    bench.save("levels/1-1-first.toml", &format!("theme = 'pantry'\n{YARD}"));
    bench.keys(&[KeyCode::Down]).keys(&[KeyCode::Enter]);
    assert_eq!(bench.field("scene"), "levels");
    bench.follows_the_pantry();
}
