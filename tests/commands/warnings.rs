//! What `check` accepts, but warns of.

use std::fs;

use crate::harness::{Folder, project_file};

/// Five lines, and twenty tiles wide.
pub const ROOM: &str = "map = '''\n....................\n.P................G.\n####################\n'''\n";

#[track_caller]
pub fn warned(text: &str, line: usize, words: &[&str]) {
    let outcome = Folder::new().with("odd.toml", text).run(&["check", "odd.toml"]);
    outcome.told(0, &[&["warning: ", &format!("odd.toml:{line}:"), "help: "], words].concat());
    assert_eq!(outcome.stderr.matches("warning: ").count(), 1, "{}", outcome.stderr);
    assert!(outcome.stdout.ends_with(" ok\n"));
}

#[track_caller]
pub fn fine(text: &str) {
    Folder::new().with("fine.toml", text).run(&["check", "fine.toml"]).clean();
}

#[test]
fn any_object_outside_the_map_is_warned_of() {
    for (table, key, rest) in [
        ("pad", "at = [900, 1]", "height = 3\nlength = 0"),
        ("pad", "at = [5, -4]", "height = 3\nlength = 0"),
        ("pad", "at = [5, 300]", "height = 3\nlength = 0"),
        ("launcher", "at = [-3, 1]", "to = [5, 1]\nspeed = 9"),
        ("launcher", "to = [50, 1]", "at = [5, 1]\nspeed = 9"),
        ("prop", "at = [21, 1]", ""),
        ("sign", "at = [21, 1]", "text = 'Hi'"),
        ("wind", "area = [30, 0, 2, 2]", "velocity = [0, 5]"),
        ("solid", "points = [[30, 0], [33, 0], [33, 2]]", ""),
        ("facade", "points = [[0, -9], [3, -9], [3, -5]]", ""),
        ("platform", "path = [[24, 1], [26, 1]]", "size = [2, 1]\nspeed = 1"),
        ("platform", "path = [[9, 2], [120, 2]]", "size = [2, 1]\nspeed = 1"),
        ("hopper", "path = [[22, 1], [24, 1]]", "speed = 4"),
    ] {
        let name = format!("`{table}.0.{}`", key.split(' ').next().unwrap());
        warned(&format!("{ROOM}[[{table}]]\n{key}\n{rest}"), 7, &[&name, "outside the map", "0 to 20"]);
    }
    fine(&format!("{ROOM}[[wind]]\narea = [-5, -5, 10, 90]\nvelocity = [0, 5]\n[[prop]]\nat = [20, 6]"));
}

#[test]
fn a_value_in_frames_milliseconds_or_pixels_is_warned_of() {
    warned("[jump]\ncoyote_time = 6", 2, &["`jump.coyote_time`", "write 0.1,", "write 0.006"]);
    for key in [
        "jump.buffer_time",
        "jump.platform_memory",
        "jump.max_hold",
        "wall.coyote_time",
        "wall.steer_time",
        "rope.boost_time",
        "rope.refill_time",
        "run.time_to_max",
        "air.time_to_stop",
        "player.respawn_time",
        "jump.curve.ease_time",
    ] {
        warned(&format!("\n{key} = 9"), 2, &[key, "in seconds", "0.15"]);
    }
    for key in ["jump.corner_nudge", "jump.ledge_lift", "wall.reach"] {
        warned(&format!("{key} = 4"), 1, &[key, "in tiles", "0.25"]);
    }
    warned("[[air_jumps]]\nkind = 'arc'\nscale = 1\ntime_to_apex = 24", 4, &["`air_jumps.0.time_to_apex`"]);
    warned(&format!("{ROOM}[config.jump]\ncoyote_time = 6"), 7, &["coyote_time"]);
    let platform = "[[platform]]\nwait = 500\nsize = [2, 1]\npath = [[9, 2], [12, 2]]\nspeed = 1";
    warned(&format!("{ROOM}{platform}"), 7, &["`platform.0.wait`", "write 0.5"]);
    fine("jump.coyote_time = 0.3\nrun.time_to_stop = 2");
}

#[test]
fn a_word_in_braces_that_is_no_control_is_warned_of() {
    let sign = |text: &str| format!("{ROOM}[[sign]]\nat = [3, 1]\ntext = '{text}'");
    warned(&sign("Hold {grapple} to swing"), 8, &["`sign.0.text`", "`{grapple}`", "{rope}"]);
    for slip in ["{Jump}", "{jupm}", "{ jump }"] {
        warned(&sign(slip), 8, &["did you mean `{jump}`?"]);
    }
    warned(&sign("{no_damage}"), 8, &["no control"]);
    fine(&sign("{left}{right} {up} {down} ({jump}) {glide} {rope} {retry} {pause} {} :-{ {3}"));
}

#[test]
fn text_that_the_font_cannot_draw_is_warned_of() {
    warned(&format!("name = 'ถ้ำ'\n{ROOM}"), 1, &["`name`", "`ถ` (U+0E16)", "empty box"]);
    warned(&format!("{ROOM}[[sign]]\nat = [3, 1]\ntext = 'Mind the 🔥'"), 8, &["`sign.0.text`", "U+1F525"]);
    Folder::new()
        .with("洞窟.toml", ROOM)
        .run(&["check", "洞窟.toml"])
        .told(0, &["the file's name", "U+6D1E"]);
    fine(&format!(
        "name = 'Höhle “Été” – Łódź… Пещера Σπηλιά Động'\n{ROOM}[[sign]]\nat = [3, 1]\ntext = \"One\\n\\ttwo\""
    ));
}

#[test]
fn a_featured_machine_that_the_level_lacks_is_warned_of() {
    let featuring = format!("features = ['pad']\n{ROOM}");
    warned(&featuring, 1, &["`features` lists `pad`", "no such machine"]);
    fine(&(featuring + "[[pad]]\nat = [9, 1]\nheight = 2\nlength = 0"));
}

#[test]
fn a_medal_that_no_route_can_meet_is_warned_of() {
    let medals = |times: [f64; 3]| {
        format!("{ROOM}[medals]\ngold = {}\nsilver = {}\nbronze = {}\n", times[0], times[1], times[2])
    };
    // The goal is 17 tiles away, and the long jump, at 15.9 tiles a second, is the fastest move.
    warned(&medals([0.5, 5.0, 9.0]), 7, &["`medals.gold`", "no route can meet it"]);
    warned(&medals([0.1, 0.2, 0.3]), 7, &["`silver` and `bronze`"]);
    fine(&medals([1.1, 5.0, 9.0]));
    warned(&(medals([1.1, 5.0, 9.0]) + "platinum = 0.5"), 10, &["`medals.platinum` is 0.5 s"]);
    let slow = "[config]\nrun.max_speed = 2\nlong_jump.enabled = false\nwall.enabled = false";
    warned(&(medals([5.0, 9.0, 9.0]) + slow), 7, &["no route can meet it"]);
}

#[test]
fn a_featured_move_that_the_config_lacks_is_warned_of() {
    let only_a_glide = "air_jumps = [{ kind = 'curve', vertical = [[0, -1], [1, -1]], vertical_speed = 3, \
                        max_time = 1, blend = 'override', glide = true }]";
    for (feature, config) in [
        ("glide", "air_jumps = [{ kind = 'arc', scale = 1 }]"),
        ("double_jump", only_a_glide),
        ("wall", "wall.enabled = false"),
        ("rope", "rope.enabled = false"),
        ("long_jump", "long_jump.enabled = false"),
    ] {
        let level = format!("features = ['{feature}']\n{ROOM}");
        fine(&level);
        warned(&format!("{level}[config]\n{config}"), 1, &[&format!("`features` lists `{feature}`")]);
    }
}

#[test]
fn a_start_or_checkpoint_that_kills_is_warned_of() {
    let level = |floor: &str, rest: &str| format!("map = '''\n....C....\n.P.......\n{floor}\n'''\n{rest}");
    let platform = |path: &str| format!("[[platform]]\nsize = [2, 1]\npath = {path}\nspeed = 1");
    warned(&level("###...###", ""), 2, &["odd.toml:2:5", "checkpoint `C`", "falls out of the map"]);
    warned(&level("###^^^###", ""), 2, &["checkpoint `C`", "killed"]);
    warned(&level("...######", ""), 3, &["start `P`", "falls out of the map"]);
    warned(&level("#^#######", ""), 3, &["start `P`", "killed"]);
    warned(&level("#########", "[[hopper]]\npath = [[4.5, 1]]\nspeed = 1"), 2, &["killed"]);
    for path in ["[[4.5, 2.5]]", "[[4.2, 2.5], [4.8, 2.5]]"] {
        warned(&level("#########", &platform(path)), 2, &["a platform always covers it"]);
    }
    warned(&level("###......", &platform("[[4.5, 1], [8, 1]]")), 2, &["at some moments", "falls"]);

    fine(&level("#########", ""));
    fine(&level("###...###", &platform("[[4.5, 2]]")));
    fine(&level("#########", "[[pad]]\nat = [4.5, 1]\nheight = 3\nlength = 0"));
}

#[test]
fn nothing_that_ships_raises_a_warning() {
    let mut files =
        ["config.toml", "assets/default-config.toml", "assets/new-level.toml"].map(project_file).to_vec();
    for folder in ["levels", "presets"] {
        let paths = fs::read_dir(project_file(folder)).unwrap().map(|entry| entry.unwrap().path());
        files.extend(paths.filter(|path| path.is_file()).map(|path| path.display().to_string()));
    }
    let arguments: Vec<&str> = ["check"].into_iter().chain(files.iter().map(String::as_str)).collect();
    assert_eq!(Folder::new().run(&arguments).clean().lines().count(), files.len());
}
