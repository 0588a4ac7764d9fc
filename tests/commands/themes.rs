//! `check` on themes, and on the levels that name them.

use crate::FLOOR;
use crate::harness::{Folder, project_file};

fn level_in(theme: &str) -> String {
    format!("theme = '{theme}'\n{FLOOR}")
}

#[test]
fn the_stored_theme_and_the_built_in_ones_are_sound() {
    let built_in = std::fs::read_dir(project_file("themes")).unwrap();
    let built_in = built_in.map(|entry| entry.unwrap().path().display().to_string());
    for theme in built_in.chain([project_file("tests/formats/v1/themed/themes/orchard.toml")]) {
        assert!(Folder::new().run(&["check", &theme]).clean().ends_with(": theme ok\n"));
    }
}

#[test]
fn a_level_finds_its_theme_wherever_the_command_is_run() {
    let folder = Folder::new()
        .with("game/levels/a.toml", level_in("pantry"))
        .with("game/loose.toml", level_in("pantry"))
        .with("game/themes/pantry.toml", "base = 'ruins'");
    folder.run(&["check", "game/levels/a.toml", "game/loose.toml"]).clean();
    for (place, level) in [("game", "levels/a.toml"), ("game", "loose.toml"), ("game/levels", "a.toml")] {
        let mut command = folder.command(crate::harness::GAME);
        assert!(
            command.current_dir(folder.path(place)).args(["check", level]).output().unwrap().status.success()
        );
    }
}

#[test]
fn a_level_is_refused_for_a_theme_that_is_missing_or_faulty() {
    let folder = Folder::new()
        .with("levels/a.toml", level_in("valey"))
        .with("levels/b.toml", level_in("pantry"))
        .with("themes/pantry.toml", "\n[[layer]]\npicture = 'jars.png'")
        .with("jars.png", b"\xff\xd8\xff\xe0");
    folder.run(&["check", "levels/a.toml"]).told(1, &["levels/a.toml:1:1", "did you mean \"valley\"?"]);
    for file in ["levels/b.toml", "themes/pantry.toml"] {
        folder.run(&["check", file]).told(1, &["themes/pantry.toml:3:1", "`layer.0.picture`", "JPEG"]);
    }
}

#[test]
fn whatever_else_is_kept_in_a_themes_folder_stops_no_level_and_is_still_what_it_is() {
    let folder = Folder::new()
        .with("levels/a.toml", level_in("valley"))
        .with("themes/valley.toml", "[jump]\nmax_height = 3.5")
        .with("themes/level.toml", FLOOR);
    folder.run(&["check", "levels/a.toml"]).told(0, &["warning: unknown key `jump`", "themes/valley.toml:1"]);
    assert_eq!(folder.run(&["check", "themes/valley.toml"]).stdout, "themes/valley.toml: config ok\n");
    assert_eq!(folder.run(&["check", "themes/level.toml"]).clean(), "themes/level.toml: level ok\n");
}

#[test]
fn colours_that_cannot_be_read_are_warned_of() {
    let theme = "accent = '#202060'\n[land]\nground = '#e0d0a0'\n[hero]\nspent_scarf = '#30c0f0'";
    let outcome = Folder::new().with("day.toml", theme).run(&["check", "day.toml"]);
    outcome.told(
        0,
        &["`accent` is too dark", "day.toml:3:1", "`land.ground` is too light", "`hero.spent_scarf`"],
    );
}
