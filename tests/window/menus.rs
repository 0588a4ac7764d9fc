//! Menus, and what they keep from one start to the next.

use crate::harness::Desktop;
use crate::{DASH, FLOOR};

#[test]
fn a_designers_level_is_listed_and_its_best_is_kept() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("config.toml", "");
    desktop.write("levels/zz-dash.toml", DASH);
    let mut game = desktop.launch(&[]);
    game.choose("Levels");
    game.expect("scene=levels cleared=0");
    game.tap("Left");
    game.expect("focus=zz-dash");
    game.tap("Return");
    game.expect("scene=play level=zz-dash");
    game.xdo("keydown Right");
    game.expect("scene=results");
    game.xdo("keyup Right");
    game.signal("KILL");
    game.exit_status();
    desktop.launch(&[]).expect("scene=title cleared=1 focus=Play");
}

#[test]
fn a_key_rebound_with_the_mouse_works_after_a_restart() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    let mut game = desktop.launch(&[]);
    for (label, next) in [("Settings", "settings"), ("Keyboard_and_mouse", "controls"), ("Jump", "listening")]
    {
        game.move_to(label);
        let place = game.status().unwrap().text("focus_at").replace(',', " ");
        game.xdo(&format!("key Up mousemove {place} click 1"));
        game.expect(&format!("scene={next}"));
    }
    game.tap("m");
    game.expect("scene=controls jump_key=M");
    game.quit();

    let mut game = desktop.launch(&["play", "floor.toml"]);
    let start = game.expect("jump_key=M state=ground");
    game.xdo("keydown m");
    game.until("a jump", |status| status.number("y") > start.number("y") + 1.0);
}

#[test]
fn an_unreadable_save_is_kept_aside_and_the_player_is_told() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("data/progress.toml", "[[best]\nlevel =");
    let mut game = desktop.launch(&[]);
    game.until("a notice", |status| status.number("notices") >= 1.0);
    game.quit();
    assert_eq!(desktop.read("data/progress.toml.unreadable"), "[[best]\nlevel =");
    assert!(desktop.read("stderr").contains("progress.toml.unreadable"));
}

#[test]
fn a_shared_link_opens_from_the_clipboard_and_from_the_command_line() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("dash.toml", DASH);
    let mut game = desktop.launch(&["play", "dash.toml"]);
    game.xdo("keydown Right");
    game.expect("scene=results focus=Retry");
    game.xdo("keyup Right");
    game.choose("Share");
    let time = game.expect("scene=share").text("time").to_owned();
    game.choose("Save_it_as_a_file");
    game.until("the file", |status| status.text("news").starts_with("Saved"));
    game.choose("Copy_the_link");
    game.until("the copy", |status| status.text("news").starts_with("Copied"));
    game.tap("Escape");
    game.expect("scene=results");
    game.choose("Levels");
    game.expect("scene=levels");
    game.tap("ctrl+v");
    game.expect(&format!("scene=play to_beat={time}"));
    game.quit();

    let link = desktop.read("data/shared/dash.link.txt");
    desktop.launch(&["play", link.trim()]).expect(&format!("scene=play to_beat={time}"));
}
