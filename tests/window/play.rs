//! Playing, recording and watching.

use crate::harness::{Desktop, Fields, GAME};
use crate::{DASH, FLOOR};

fn count(rows: &[Fields], event: &str) -> usize {
    rows.iter().filter(|row| row.text("events").split(' ').any(|word| word == event)).count()
}

#[test]
fn from_the_title_the_player_runs_and_jumps() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = desktop.launch(&[]);
    game.expect("scene=title focus=Play");
    game.tap("Return");
    let start = game.expect("scene=play state=ground");
    game.xdo("keydown space");
    game.until("a rise", |status| status.number("y") > start.number("y") + 1.0);
    game.xdo("keyup space keydown Right");
    game.until("a run", |status| status.number("x") > start.number("x") + 2.0);
    game.xdo("keyup Right key Escape");
    let end = game.expect("scene=pause");
    game.choose("Quit");
    assert!(game.exit_status().success());

    let rows = desktop.trace(start.text("level"), "data/last-run.replay.toml");
    let last = rows.last().unwrap();
    assert_eq!(count(&rows, "jumped"), 1);
    assert!(last.number("x") > rows[0].number("x") + 2.0);
    // The replay ends just where the window did.
    assert_eq!(last.text("tick"), end.text("tick"));
    assert!(
        ["x", "y"].iter().all(|axis| (last.number(axis) - end.number(axis)).abs() < 0.001),
        "{last:?} {end:?}"
    );
}

#[test]
fn the_recording_is_written_however_the_game_ends() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    for exit in ["INT", "TERM", "HUP", "Quit", "Levels"] {
        let file = format!("{exit}.toml");
        let mut game = desktop.launch(&["play", "floor.toml", "--record", &file]);
        game.tap("space");
        game.wait_ticks(30);
        if exit.chars().all(char::is_uppercase) {
            game.signal(exit);
        } else {
            game.tap("Escape");
            game.choose(exit);
        }
        if exit == "Levels" {
            game.expect("scene=levels");
            game.signal("KILL");
        }
        assert_eq!(game.exit_status().success(), exit != "Levels", "{exit}");
        assert_eq!(count(&desktop.trace("floor.toml", &file), "jumped"), 1, "{exit}");
    }
}

#[test]
fn a_recording_that_cannot_be_written_is_status_1() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    desktop.write("runs/run.toml", "");
    let game = desktop.launch(&["play", "floor.toml", "--record", "runs/run.toml"]);
    std::fs::remove_dir_all(desktop.path("runs")).unwrap();
    desktop.write("runs", "in the way");
    game.signal("INT");
    assert_eq!(game.exit_status().code(), Some(1));
    assert!(desktop.read("stderr").contains("cannot write the recording to runs/run.toml"));
}

#[test]
fn a_recording_is_refused_before_play_if_it_has_no_folder_or_would_replace_a_level() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    for (path, why) in
        [("missing/run.toml", "no such folder"), (".", "a folder"), ("floor.toml", "not a replay")]
    {
        let output = desktop.command(GAME).args(["play", "floor.toml", "--record", path]).output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(why),
            "{path}"
        );
    }
    assert_eq!(desktop.read("floor.toml"), FLOOR);
}

#[test]
fn a_retry_and_an_assist_are_in_the_recording() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("dash.toml", DASH);
    desktop.write_settings("[assists]\nno_damage = true");
    let mut game = desktop.launch(&["play", "dash.toml", "--record", "run.toml"]);
    let waited = game.wait_ticks(240).number("tick");
    game.tap("r");
    game.until("the clock starting again", |status| status.number("tick") < waited);
    game.xdo("keydown Right");
    let finish = game.expect("scene=results cleared=1");
    game.quit();

    let rows = desktop.trace("dash.toml", "run.toml");
    assert_eq!(["retried", "collected", "finished"].map(|event| count(&rows, event)), [1, 1, 1]);
    assert!(desktop.read("run.toml").contains("no_damage"));
    let progress = desktop.read("data/progress.toml");
    assert!(
        progress.contains("assisted = true")
            && progress.contains(&format!("ticks = {}\n", finish.text("tick")))
    );
}

#[test]
fn the_mouse_aims_the_rope() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    let mut game =
        desktop.launch(&["play", "floor.toml", "--record", "run.toml", "--set", "rope.aim_assist=45"]);
    // The player faces right, where a rope thrown by key would go.
    game.xdo("mousemove 300 300 mousemove 0 0 mousedown 1");
    game.expect("state=swinging");
    game.quit();
    let rows = desktop.trace("floor.toml", "run.toml");
    assert_eq!(rows.last().unwrap().number("anchor_x"), 2.5);
}

#[test]
fn a_swing_outlasts_a_pause_with_the_fingers_lifted_and_a_clicked_resume() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    let holds = [("keydown x", "keyup x"), ("mousemove 300 300 mousemove 0 0 mousedown 1", "mouseup 1")];
    for (take, lift) in holds {
        let mut game =
            desktop.launch(&["play", "floor.toml", "--record", "run.toml", "--set", "rope.aim_assist=45"]);
        game.xdo(take);
        game.expect("state=swinging");
        game.tap("Escape");
        let paused = game.expect("scene=pause");
        game.xdo(&format!("{lift} mousemove {} click 1", paused.text("focus_at").replace(',', " ")));
        game.expect(&format!("scene=ready awaited=Rope tick={}", paused.text("tick")));
        game.xdo(take);
        assert_eq!(game.wait_ticks(30).text("state"), "swinging");
        game.quit();
        desktop.output("xdotool", &Vec::from_iter(lift.split(' ')));
        let rows = desktop.trace("floor.toml", "run.toml");
        assert_eq!(["attached", "released"].map(|event| count(&rows, event)), [1, 0], "{take}");
    }
}

#[test]
fn back_to_checkpoint_is_on_a_key_and_in_the_recording() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    let mut game = desktop.launch(&["play", "floor.toml", "--record", "run.toml"]);
    let start = game.expect("state=ground").number("x");
    game.xdo("keydown Right");
    let away = game.until("a run", |status| status.number("x") > start + 2.0);
    game.xdo("keyup Right key b");
    let back = game.until("the start again", |status| status.number("x") == start);
    assert!(back.number("tick") > away.number("tick"));
    game.quit();
    assert!(desktop.read("run.toml").contains("respawn"));
    assert_eq!(count(&desktop.trace("floor.toml", "run.toml"), "respawned"), 1);
}

#[test]
fn a_player_who_comes_back_over_a_pit_is_told_how_to_go_on() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("pit.toml", "map = '''\n...P....#\n........#\n#...#####\n'''");
    let mut game = desktop.launch(&["play", "pit.toml"]);
    game.expect("hint=Press_jump_or_a_direction");
    game.xdo("keydown Right");
    game.expect("state=ground hint=");
    game.xdo("keyup Right");
    game.quit();
}

#[test]
fn a_replay_can_be_paused_stepped_and_played_to_its_end() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    desktop.write("run.toml", "inputs = '''\n1200\n60 right\n'''");
    let mut game = desktop.launch(&["play", "floor.toml", "--replay", "run.toml"]);
    game.tap("Return r");
    game.expect("scene=replay tick=0");
    game.tap("Right Right Right");
    game.expect("tick=3");
    game.tap("Left");
    game.expect("tick=2");
    game.tap("Up Up Return");
    let end = game.expect("tick=1260");
    assert!((end.number("x") - desktop.trace("floor.toml", "run.toml")[1260].number("x")).abs() < 0.001);
    game.tap("Escape");
    assert!(game.exit_status().success());
}
