//! Hard levels, the ends of worlds, and the music of a chase.

use KeyCode::{Down, Enter, Escape, Left, Right};

use super::own_game::{game, text};
use super::*;
use crate::theme::Music;

/// Each level has one star.
const WORLDS: &str = "
    [[world]]
    levels = ['a', 'b', 'c']
    hard = { level = 'h', stars = 2 }
    [[world]]
    levels = ['y', 'z']";

impl Rig {
    /// From the results, to the first world's hard level in level select.
    fn pick_the_hard_level(&mut self, steps: usize) -> &mut Self {
        self.choose("Levels").keys(&vec![Right; steps]).shows("scene=levels focus=h")
    }
}

#[test]
fn a_hard_level_opens_at_exactly_its_stars_and_says_so_once() {
    let mut rig = game(WORLDS);
    rig.keys(&[Enter]).dash().shows("notices=0").pick_the_hard_level(3).shows("locked=1/2");
    assert!(text(&rig).contains("1_of_2"));
    rig.keys(&[Enter]).shows("scene=levels");
    // The same star again is no second star.
    rig.keys(&[Left, Left, Left, Enter]).dash().pick_the_hard_level(3).shows("locked=1/2");
    rig.keys(&[Left, Left, Enter]).dash().shows("level=b notices=1").idle(30.0);
    rig.choose("Retry").dash().shows("notices=0").pick_the_hard_level(2);
    rig.keys(&[Enter]).shows("scene=play level=h").dash().shows("focus=Retry");
}

#[test]
fn the_assist_opens_a_hard_level_marks_no_run_and_a_clear_keeps_it_open() {
    let mut rig = game(WORLDS);
    rig.choose("Settings").choose("Assists").choose("Open_every_level").keys(&[Escape, Escape]);
    rig.choose("Levels").keys(&[Right, Right, Right, Enter]).shows("scene=play level=h").dash();
    assert!(!rig.session().world().assisted && !rig.app.context.saves.settings.assists.any());
    rig.app.context.saves.settings.assists.open_levels = false;
    rig.pick_the_hard_level(0).shows("stars=1 mark=").keys(&[Enter]).shows("scene=play");
}

/// At the results of the first world's last level.
fn at_the_end_of_a_world() -> Rig {
    let mut rig = game(WORLDS);
    rig.choose("Levels").shows("lit=0.0").keys(&[Right, Right, Enter]).dash().shows("level=c focus=Onward");
    rig
}

#[test]
fn a_world_lights_up_once_and_then_the_page_turns_past_its_hard_level() {
    let mut rig = at_the_end_of_a_world();
    rig.keys(&[Enter]).shows("scene=levels focus=c lit=0.0").idle(3.0).shows("focus=c lit=1.0");
    rig.idle(1.0).shows("focus=y lit=0.0").keys(&[Left, Left]).shows("focus=c lit=1.0");
    rig.keys(&[Enter]).dash().choose("Next_level").shows("scene=play level=y");
}

#[test]
fn a_player_can_press_on_through_the_lights_or_stay_among_them() {
    at_the_end_of_a_world().keys(&[Enter]).wait(30).keys(&[Enter]).shows("scene=play level=y");
    at_the_end_of_a_world().keys(&[Enter, Left]).idle(5.0).shows("focus=b lit=1.0");
    at_the_end_of_a_world()
        .choose("Levels")
        .idle(5.0)
        .shows("focus=c lit=1.0")
        .keys(&[Down])
        .shows("lit=0.0");
}

#[test]
fn the_last_world_winds_up_the_sun_and_the_totals_count_hard_levels() {
    let mut rig = game(&format!("ending.picture = 'sunrise'\n{WORLDS}"));
    rig.choose("Levels").keys(&[Down, Right]).shows("focus=z dawn=0.0").keys(&[Enter]).dash();
    rig.keys(&[Enter]).shows("scene=ending").idle(3.0);
    assert!(text(&rig).contains("1/6Levels"));
    rig.keys(&[Enter]).choose("Levels").shows("focus=a lit=0.0 dawn=1.0");
}

#[test]
fn the_chase_plays_for_as_long_as_a_tide_is_coming() {
    // It stops four tiles under the floor, after two seconds.
    let flooding = format!("{DASH}\n[[tide]]\nfrom = [4, -6]\nto = [4, -4]\nspeed = 1");
    let mut rig = Rig::playing(course(&flooding, &[]), None);
    assert_eq!(rig.idle(1.5).keys(&[Escape]).idle(3.0).app.music(), Some(Music::Chase));
    assert_eq!(rig.keys(&[Enter]).idle(1.0).app.music(), Some(Music::BoatSong));
}
