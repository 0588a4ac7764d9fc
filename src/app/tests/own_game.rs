//! A game that has a manifest of its own.

use KeyCode::{Down, Enter, Escape, F1, Right};

use super::*;
use crate::file::GameFiles;
use crate::run::{Manifest, level_file};

/// At the title screen of a game with these worlds, whose every level is a dash.
pub(super) fn game(keys: &str) -> Rig {
    let manifest =
        Manifest::parse(crate::file::Source::new("game.toml", &format!("title = 'Gristle'\n{keys}")));
    let manifest = manifest.unwrap();
    let files = GameFiles::in_memory(manifest.levels().map(|id| (level_file(id), DASH.into())));
    let mut library = library();
    library.take_game(manifest, files).unwrap();
    Rig::with_library(library, Start::Title)
}

fn world_of(count: usize) -> String {
    format!("[[world]]\nlevels = {:?}", Vec::from_iter((1..=count).map(|number| number.to_string())))
}

pub(super) fn text(rig: &Rig) -> String {
    let mut canvas = Canvas::new(rig.window, 1.0);
    rig.app.draw(&mut canvas);
    canvas.written()
}

#[test]
fn next_follows_the_manifest_past_a_bonus_world_to_the_games_own_ending() {
    let mut rig = game(
        "world = [{ levels = ['2', '10'] }, { bonus = true, levels = ['x'] }, { theme = 'ruins', levels = ['1'] }]
        ending = { lines = ['Supper.'], heading = 'Fin', button = 'Wash up' }",
    );
    rig.keys(&[Enter]).shows("scene=play level=2").dash();
    rig.keys(&[Enter]).shows("scene=play level=10").dash();
    rig.keys(&[Enter]).idle(4.0).shows("scene=levels focus=1");
    rig.keys(&[Enter]).shows("scene=play level=1").dash();
    assert_eq!(rig.session().course().theme.name().as_str(), "ruins");
    rig.keys(&[Enter]).shows("scene=ending").idle(6.0).shows("focus=Wash_up");
    let text = text(&rig);
    assert!(
        text.starts_with("Supper.Fin") && text.contains("3/3Levels") && !text.contains("Golds"),
        "{text}"
    );
    rig.keys(&[Enter]).shows("scene=title");
}

#[test]
fn a_world_is_split_evenly_into_pages_of_up_to_eight() {
    for (count, firsts) in [(1, "1 1"), (8, "1 1"), (9, "1 6 1"), (17, "1 7 13 1"), (40, "1 9 17 25 33 1")] {
        let mut rig = game(&world_of(count));
        rig.choose("Levels");
        for first in firsts.split(' ') {
            rig.shows(&format!("focus={first}")).keys(&[Down]);
        }
    }
}

#[test]
fn each_of_eight_levels_can_be_clicked_on_a_wide_screen_and_an_upright_one() {
    for window in [vec2(1280.0, 720.0), vec2(360.0, 780.0)] {
        for place in 0..8 {
            let mut rig = game(&world_of(8));
            rig.window = window;
            let at = rig.choose("Levels").keys(&vec![Right; place]).place("focus_at");
            assert!(rig.app.context.screen.whole().contains(at));
            rig.keys(&[Right]).click(at).shows(&format!("scene=play level={}", place + 1));
        }
    }
}

#[test]
fn without_a_workbench_there_is_no_way_to_the_panel_or_the_editor() {
    for (workbench, after_f1) in [(true, "workbench=open"), (false, "workbench=closed")] {
        let mut rig = game(&format!("workbench = {workbench}\n{}", world_of(1)));
        assert_eq!(text(&rig).contains("Level_editor"), workbench);
        rig.keys(&[Enter, Escape]).shows("scene=pause");
        assert_eq!(text(&rig).contains("Workbench"), workbench);
        rig.keys(&[F1]).shows(after_f1);
        game(&format!("workbench = {workbench}\n{}", world_of(1))).keys(&[Enter, F1]).shows(after_f1);
    }
}
