//! Live reload, the tuning panel and the level editor, with real files, keys and mouse.

use std::fs;

use crate::FLOOR;
use crate::harness::{Desktop, Fields, GAME, Game};

fn config(height: f64) -> String {
    format!("[jump]\nmax_height = {height}\n")
}

/// Makes a full jump, and returns its height. A frame can miss the top, so time is wound back to find it.
fn jump_height(game: &mut Game) -> f64 {
    let ground = game.expect("state=ground").number("y");
    game.xdo("keydown space");
    game.until("a rise", |status| status.number("y") > ground + 0.5);
    game.expect("state=ground");
    game.xdo("keyup space key F1");
    game.expect("workbench=open");
    game.tap("F3");
    let rewound = game.until("the path ahead", |status| status.number("top_ahead") > ground);
    game.tap("F1");
    game.expect("workbench=closed");
    rewound.number("top_ahead") - ground
}

#[test]
fn the_next_jump_follows_each_save_of_the_config_and_a_mistake_changes_nothing() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("levels/floor.toml", FLOOR);
    desktop.write("config.toml", &config(2.0));
    let mut game = desktop.launch(&["play", "floor"]);
    let start = game.expect("state=ground");
    let mut jumps = |status: &str, height: f64| {
        game.expect(status);
        let jumped = jump_height(&mut game);
        assert!((jumped - height).abs() < 0.01, "after {status}: {jumped}, not {height}");
    };
    jumps("reloads=0", 2.0);

    desktop.write("config.toml", &config(3.0));
    jumps("reloads=1", 3.0);

    desktop.write("config.toml.tmp", &config(1.5));
    fs::rename(desktop.path("config.toml.tmp"), desktop.path("config.toml")).unwrap();
    jumps("reloads=2", 1.5);

    desktop.write("config.toml", "[jump]\nmax_hei");
    jumps("reloads=2 file_problems=1", 1.5);

    desktop.write("config.toml", &config(2.5));
    jumps("reloads=3 file_problems=0", 2.5);
    assert_eq!(game.expect("scene=play").text("x"), start.text("x"));
    game.quit();
}

#[test]
fn closing_the_window_on_a_value_that_is_still_being_typed_asks_and_saves_it() {
    let Some(desktop) = Desktop::start() else { return };
    let Some(_manager) = desktop.window_manager() else { return };
    desktop.write("levels/floor.toml", FLOOR);
    desktop.write("config.toml", "[world]\ngravity = 30.0 # light\n");
    let mut game = desktop.launch(&["play", "floor"]);
    game.resize(900, 600);
    game.expect("state=ground");
    game.tap("F1");
    game.expect("workbench=open");
    // The heading World, and then the box beside Gravity.
    for place in ["60 89", "318 135"] {
        game.wait_ticks(60);
        game.xdo(&format!("getwindowfocus mousemove --window %1 {place} click 1"));
    }
    game.expect("typing=true");
    // The keys, the loss of focus and the request to close all arrive in one frame, as on a slow machine.
    game.signal("STOP");
    game.xdo("type 4,5");
    game.tap("alt+F4");
    game.signal("CONT");
    game.expect("scene=unsaved_tuning tweaks=1");
    game.choose("Save_and_quit");
    assert!(game.exit_status().success());
    assert_eq!(desktop.read("config.toml"), "[world]\ngravity = 4.5 # light\n");
}

/// The xdotool words that put the pointer in the middle of a tile.
fn on_tile(editor: &Fields, x: u32, y: u32) -> String {
    let along = |tiles: u32| (f64::from(tiles) + 0.5) * editor.number("tile_size");
    format!(
        "mousemove {:.0} {:.0}",
        editor.number("origin_x") + along(x),
        editor.number("origin_y") - along(y)
    )
}

#[test]
fn a_level_painted_with_the_mouse_is_saved_and_solved() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = desktop.launch(&["edit", "new.toml"]);
    game.resize(800, 600);
    let editor = game.expect("scene=editor window=800x600 unsaved=false");
    let drag = |button: u32, from: (u32, u32), to: (u32, u32)| {
        format!(
            "{} mousedown {button} {} mouseup {button}",
            on_tile(&editor, from.0, from.1),
            on_tile(&editor, to.0, to.1)
        )
    };
    // A ledge with the brush, a pit with the rectangle, and a goal on the ledge in place of the old one.
    game.xdo(&drag(1, (12, 4), (16, 4)));
    game.xdo(&format!("key r {}", drag(3, (8, 0), (47, 2))));
    game.xdo(&format!("key b key g {} click 1 key ctrl+s", on_tile(&editor, 15, 5)));
    let bottom = [
        format!("{:.<48}", "...............G"),
        format!("{:.<48}", "............#####"),
        format!("{:.<48}", ""),
        format!("{:.<48}", "...P"),
        format!("{:.<48}", "########"),
        format!("{:.<48}", "########"),
    ];
    game.until("the painted level on disk", |_| desktop.read("new.toml").contains(&bottom.join("\n")));
    game.tap("ctrl+Return");
    game.expect("search=found unsaved=false");

    game.xdo(&format!("{} key Return", on_tile(&editor, 13, 8)));
    let landed = game.expect("scene=try_out state=ground");
    assert!((landed.number("x") - 13.5).abs() < 0.2 && (landed.number("y") - 5.0).abs() < 0.01, "{landed:?}");
    game.tap("Return");
    game.expect("scene=editor");
    game.tap("Escape");
    assert!(game.exit_status().success());

    desktop.write("route.toml", &desktop.output(GAME, &["solve", "new.toml"]));
    assert!(desktop.trace("new.toml", "route.toml").last().unwrap().text("events").contains("finished"));
}

#[test]
fn what_is_copied_in_one_running_editor_is_pasted_in_another() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("first.toml", "map = '''\nPo*o\n####\n'''\n");
    let mut first = desktop.launch(&["edit", "first.toml"]);
    first.expect("scene=editor window=640x360");
    // Its saving shows that the copy was made, and its new title tells the windows apart.
    first.tap("ctrl+a ctrl+x ctrl+s");
    first.until("the cut on disk", |_| desktop.read("first.toml").contains("P..."));
    first.xdo("getwindowfocus set_window --name First");

    desktop.write("second.toml", &format!("map = '''\n{}P\n'''\n", "..........\n".repeat(6)));
    let mut second = desktop.launch(&["edit", "second.toml"]);
    second.until("its first frames", |status| {
        status.text("window") == "640x360" && status.text("map") == "10x7"
    });
    second.tap("ctrl+v");
    second.until("the paste in hand", |status| status.text("pasting") == "true");
    second.xdo("mousemove 380 160 click 1 key ctrl+s");
    second.until("the paste on disk", |_| desktop.read("second.toml").contains("o*o"));
    second.quit();
    first.quit();
}
