//! What `check`, `measure` and `trace --svg` say of machines.

use std::fs;

use crate::HOP;
use crate::faults::refused;
use crate::harness::{Folder, project_file};
use crate::warnings::{ROOM, fine, warned};

/// The key that a test is about comes first, on this line.
const LINE: usize = 7;
const PATH: &str = "path = [[8, 5], [12, 5]]\nspeed = 2";
const POINT: &str = "path = [[8, 5]]";
const ORBIT: &str = "orbit = { centre = [10, 5], period = 4 }";
const MOVERS: [(&str, &str); 3] = [("platform", "size = [2, 1]"), ("ring", ""), ("saw", "")];
const SWITCH: &str = "[[switch]]\nat = [5, 1]\nsignal = 'gate'\n";
const FOLLOWER: &str = "[[ring]]\npath = [[8, 5], [12, 5]]\nspeed = 2\nsignal = 'gate'\n";

fn level(table: &str, lines: &[&str]) -> String {
    format!("{ROOM}[[{table}]]\n{}\n", lines.join("\n"))
}

fn orbit(keys: &str) -> String {
    format!("orbit = {{ centre = [10, 5], {keys} }}")
}

#[test]
fn a_movement_that_cannot_work_is_refused() {
    for (table, own) in MOVERS {
        let refuse = |lines: &[&str], line: usize, key: &str, words: &[&str]| {
            let text = level(table, &[lines, &[own]].concat());
            refused(text, line, &[&[format!("`{table}.0.{key}`").as_str()], words].concat());
        };
        refuse(&["path = [[8, 5], [12, 5]]"], LINE - 1, "speed", &["is missing", "add `speed`"]);
        refuse(&["drive = 'touch'", "signal = 'a'", PATH], LINE, "drive", &["beside a `signal`", "keep one"]);
        refuse(&["drive = 'tuoch'", PATH], LINE, "drive", &["touch"]);
        refuse(&["phase = 90", PATH], LINE, "phase", &["0 to 1"]);
        refuse(&[PATH, ORBIT], LINE, "path", &["several points", "keep the one point"]);
        refuse(&[ORBIT, "path = [[10, 5]]"], LINE, "orbit.centre", &["where it starts", "move the centre"]);
        for count in [0, 33] {
            refuse(
                &[&orbit(&format!("period = 4, count = {count}")), POINT],
                LINE,
                "orbit.count",
                &["1 to 32"],
            );
        }
        // A circle of radius 2 at 200 tiles a second takes 0.063 s.
        for period in ["period = 0", "period = -0.06"] {
            refuse(&[&orbit(period), POINT], LINE, "orbit.period", &["200 tiles/s", "lengthen the period"]);
        }
        fine(&level(table, &[&orbit("period = 0.07, count = 32"), POINT, own]));
        refuse(&[&orbit("period = 4, swing = 181"), POINT], LINE, "orbit.swing", &["180"]);
        if table == "ring" {
            refuse(&["drive = 'weight'", POINT, ORBIT], LINE, "drive", &["beside an `orbit`", "two points"]);
        } else {
            refuse(&["drive = 'weight'", PATH], LINE, "drive", &["only a ring", "use \"clock\""]);
        }
    }
}

#[test]
fn a_machines_own_key_out_of_range_is_refused() {
    let source = "at = [5, 1]\nsignal = 'a'";
    let long_name = format!("signal = '{}'", "a".repeat(65));
    for (table, key, rest, limit) in [
        ("ring", "sag = 0", POINT, "0.05"),
        ("ring", "damping = -1", POINT, "60"),
        ("ring", "lasts = 0", POINT, "0.01"),
        ("saw", "radius = 51", POINT, "50"),
        ("switch", "time = 0", source, "0.01"),
        ("switch", &long_name, "at = [5, 1]", "64"),
        ("windlass", "turn = 0.5", source, "36000"),
        ("windlass", "unwind = 0", "at = [5, 1]\nsignal = 'a'\nturn = 90", "0.01"),
        ("tide", "speed = 0", "from = [0, 0]\nto = [0, 9]", "0.01"),
        ("tide", "to = [0, 0]", "from = [0, 0]\nspeed = 1", "move `to`"),
    ] {
        let name = format!("`{table}.0.{}`", key.split(' ').next().unwrap());
        refused(level(table, &[key, rest]), LINE, &[&name, limit]);
    }
    refused(level("switch", &["at = [5, 1]"]), LINE - 1, &["`switch.0.signal` is missing"]);
    refused(level("windlass", &[source]), LINE - 1, &["`windlass.0.turn` is missing"]);
}

#[test]
fn a_key_with_no_effect_is_warned_of() {
    for (table, own) in MOVERS {
        let warn = |lines: &[&str], more: &str, key: &str, words: &[&str]| {
            let text = level(table, &[lines, &[own]].concat()) + more;
            warned(&text, LINE, &[&[format!("`{table}.0.{key}`").as_str()], words].concat());
        };
        warn(&["signal = 'gate'", POINT], SWITCH, "signal", &["nothing to move", "a second point"]);
        warn(&["phase = 0.5", "signal = 'gate'", PATH], SWITCH, "phase", &["only the clock", "remove it"]);
        warn(&["wait = 1", POINT, ORBIT], "", "wait", &["never rests", "remove it"]);
        if table == "saw" {
            warn(&["drive = 'touch'", PATH], "", "drive", &["never moves", "give it a `signal`"]);
        } else {
            warn(&["drive = 'touch'", POINT], "", "drive", &["nothing to move", "a second point"]);
        }
    }
    warned(&level("ring", &["damping = 1", POINT]), LINE, &["`ring.0.damping`", "add `sag`"]);
}

#[test]
fn a_signal_that_nothing_sets_or_follows_is_given_its_nearest_spelling() {
    let pair = format!("{SWITCH}{FOLLOWER}");
    fine(&format!("{ROOM}{pair}"));
    for (table, rest, wrong, remedy) in [
        ("switch", "at = [5, 1]", "nothing follows", "give a platform"),
        ("windlass", "at = [5, 5]\nturn = 90", "nothing follows", "give a platform"),
        ("saw", PATH, "nothing sets", "add a [[switch]]"),
        ("tide", "from = [0, 0]\nto = [0, 9]\nspeed = 1", "nothing sets", "add a [[switch]]"),
    ] {
        let key = format!("`{table}.0.signal`");
        warned(&level(table, &["signal = 'gate'", rest]), LINE, &[&key, wrong, remedy]);
        for slip in ["gaet", "Gate"] {
            let text = level(table, &[&format!("signal = '{slip}'"), rest]) + &pair;
            warned(&text, LINE, &[&key, wrong, "did you mean `gate`?"]);
        }
    }
}

#[test]
fn a_machines_time_in_frames_or_milliseconds_is_warned_of() {
    let source = "at = [5, 1]\nsignal = 'gate'";
    let period = orbit("period = -1500");
    for (table, key, lines, more) in [
        ("ring", "wait", ["wait = 1500", PATH], ""),
        ("saw", "wait", ["wait = 1500", PATH], ""),
        ("ring", "lasts", ["lasts = 1500", POINT], ""),
        ("saw", "orbit.period", [&period, POINT], ""),
        ("switch", "time", ["time = 1500", source], FOLLOWER),
        ("windlass", "unwind", ["unwind = 1500\nturn = 90", source], FOLLOWER),
    ] {
        warned(&(level(table, &lines) + more), LINE, &[&format!("`{table}.0.{key}`"), "25,", "1.5"]);
    }
    let keys = ["crumble.delay", "crumble.return_time", "refill.return_time", "machine.head_start"];
    for key in keys.into_iter().chain(["machine.start_time"]) {
        warned(&format!("{key} = 60"), 1, &[key, "write 1,", "write 0.06"]);
    }
    fine(&keys.map(|key| format!("{key} = 6\n")).concat());
}

#[test]
fn a_spawn_that_a_machine_makes_deadly_is_warned_of() {
    let level = |floor: &str, rest: &str| format!("map = '''\n.P......C..\n{floor}\n'''\n{rest}");
    let floor = "###########";
    let tide = |from: f64| format!("[[tide]]\nfrom = [{from}, 0]\nto = [11, 0]\nspeed = 2\n");
    warned(&level(floor, "[[saw]]\npath = [[8.5, 2]]"), 2, &["checkpoint `C`", "a saw"]);
    let passing = "[[saw]]\npath = [[8.5, 2], [8.5, 8]]\nspeed = 2";
    warned(&level(floor, passing), 2, &["at some moments", "a saw"]);
    warned(&level(floor, &tide(3.0)), 2, &["start `P`", "a tide", "`from`"]);
    warned(&level("#######%%%#", ""), 2, &["checkpoint `C`", "crumbles", "ground that stays"]);

    fine(&level("#######%%%#\n###########", ""));
    // However late a player comes back, the tide starts behind them again.
    fine(&level(floor, &(tide(-3.0) + "[[ring]]\npath = [[8.5, 2], [8.5, 8]]\nspeed = 0.5")));
}

#[test]
fn machines_are_limited_by_count() {
    for (table, keys, most) in [
        ("ring", POINT, 1024),
        ("saw", POINT, 1024),
        ("switch", "at = [5, 1]\nsignal = 'a'", 256),
        ("windlass", "at = [5, 5]\nsignal = 'a'\nturn = 90", 256),
        ("tide", "from = [0, -9]\nto = [0, -5]\nspeed = 1", 8),
    ] {
        let check = |count: usize| {
            let text = ROOM.to_owned() + &format!("[[{table}]]\n{keys}\n").repeat(count);
            Folder::new().with("many.toml", text).run(&["check", "many.toml"])
        };
        check(most).told(0, &[]);
        check(most + 1).told(1, &["many.toml:", &format!("`{table}`"), &most.to_string(), "help: "]);
    }
    for (tile, rows, words) in [("%", 64, "65536 crumbling tiles"), ("+", 4, "4096 refills")] {
        let check = |more: &str| {
            let tiles = format!("{}\n", tile.repeat(1024)).repeat(rows);
            let text = format!("map = '''\nP{more}\n#\n{tiles}'''");
            Folder::new().with("many.toml", text).run(&["check", "many.toml"])
        };
        check("").clean();
        check(tile).told(1, &["many.toml:", words, "help: "]);
    }
}

#[test]
fn the_keys_of_machines_measure_as_typed() {
    let keys = [
        "crumble.delay",
        "crumble.return_time",
        "refill.return_time",
        "machine.start_time",
        "machine.return_share",
        "machine.head_start",
    ];
    for values in [
        [0.5, 2.0, 2.0, 0.3, 0.5, 2.0],
        [0.137, 0.71, 1.003, 1.234, 10.0, 0.404],
        [0.0, 0.0, 0.0, 0.0, 0.01, 0.0],
        [60.0, 200.0, 150.0, 60.0, 3.0, 60.0],
    ] {
        let config: String =
            keys.iter().zip(values).map(|(key, value)| format!("{key} = {value}\n")).collect();
        let outcome = Folder::new().with("typed.toml", config).run(&["measure", "--config", "typed.toml"]);
        let rows: Vec<Vec<&str>> = outcome.stdout.lines().map(|row| row.split(',').collect()).collect();
        for ((row, key), typed) in rows[rows.len() - keys.len()..].iter().zip(keys).zip(values) {
            let [designed, measured] = [row[1], row[2]].map(|number| number.parse::<f64>().unwrap());
            let allowed = if row[3] == "s" { 1.0 / 120.0 + 1e-4 } else { 0.005 * typed };
            assert!(
                row[0] == key && designed == typed && (measured - typed).abs() <= allowed,
                "{key}: {row:?}"
            );
        }
    }
}

#[test]
fn every_machine_leaves_its_marks_in_a_picture() {
    let text = fs::read_to_string(project_file("tests/machines.toml")).unwrap();
    fine(&text);
    let shapes = |level: &str| {
        let folder = Folder::new().with("level.toml", level).with("hop.toml", HOP.replace("right", ""));
        folder.run(&["trace", "level.toml", "hop.toml", "--svg", "route.svg"]).told(0, &[]);
        folder.read("route.svg").matches('<').count()
    };
    let all = shapes(&text);
    let tables: Vec<&str> = text.split("\n\n").filter(|part| part.starts_with("[[")).collect();
    assert_eq!(tables.len(), 15);
    for table in tables {
        assert!(shapes(&text.replace(table, "")) < all, "{table}");
    }
    for tile in ['%', '+'] {
        assert_eq!(shapes(&text.replace(tile, ".")), all - 2, "{tile}");
    }
}
