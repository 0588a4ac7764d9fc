//! Files over a stated limit are refused in little memory, and files at it are read.

use crate::harness::{Folder, GAME, Outcome};

/// `check`, under a cap of 512 MiB where the system has one.
fn check(folder: &Folder, file: &str) -> Outcome {
    if !cfg!(target_os = "linux") {
        return folder.run(&["check", file]);
    }
    folder
        .command("sh")
        .args(["-c", "ulimit -v 524288 && exec \"$0\" check \"$1\"", GAME, file])
        .output()
        .unwrap()
        .into()
}

fn check_text(text: String) -> Outcome {
    check(&Folder::new().with("big.toml", text), "big.toml")
}

fn map(width: usize, height: usize, tile: &str) -> String {
    format!("map = '''\nP\n{}'''\n", format!("{}\n", tile.repeat(width)).repeat(height - 1))
}

#[test]
fn a_file_over_16_mib_is_refused() {
    let comment = |bytes: usize| "#".repeat(bytes);
    check_text(comment(16 << 20)).clean();
    check_text(comment((16 << 20) + 1)).told(1, &["16 MiB"]);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    check(&Folder::new(), "/dev/zero").told(1, &["16 MiB"]);
}

#[test]
fn a_map_is_limited_by_side_and_by_area() {
    for (width, height) in [(4096, 2), (1, 4096), (2000, 1000)] {
        check_text(map(width, height, "#")).clean();
    }
    for (width, height) in [(4097, 2), (1, 4097), (2000, 1001), (1, 8_000_000)] {
        check_text(map(width, height, "#")).told(1, &["4096 tiles a side and 2000000 in all"]);
    }
}

#[test]
fn a_map_is_limited_by_how_intricate_it_is() {
    // Each lone tile has four faces.
    let lone_tiles = |rows: usize| {
        format!("map = '''\nP\n{}'''", format!("{0}\n.{0}\n", "#.".repeat(1000)).repeat(rows / 2))
    };
    check_text(lone_tiles(350)).clean();
    check_text(lone_tiles(998)).told(1, &["1400000 straight faces"]);
}

#[test]
fn objects_are_limited_by_count() {
    check_text(map(1024, 2, "*").replace("*\n", "*\n#\n")).clean();
    check_text(map(1025, 2, "*")).told(1, &["1024 collectibles"]);
    let props = |count: usize| map(9, 2, "#") + &"[[prop]]\nat = [4, 1]\n".repeat(count);
    check_text(props(256)).clean();
    check_text(props(257)).told(1, &["`prop`", "256"]);
    check_text(props(700_000)).told(1, &["the limit of 500000 keys"]);
}

#[test]
fn a_replay_is_limited_to_24_hours() {
    check_text("inputs = '10368000'".to_owned()).clean();
    for inputs in ["10368000\n1", "99999999999999999999999"] {
        check_text(format!("inputs = '''{inputs}'''")).told(1, &["24 hours"]);
    }
}

#[test]
fn deep_nesting_is_refused() {
    for nested in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{b = ".repeat(50_000)),
        "a.".repeat(100_000) + "a = 1",
    ] {
        check_text(nested).told(1, &["big.toml", "nest"]);
    }
}

#[test]
fn a_file_of_nothing_but_mistakes_stops_at_a_hundred() {
    check_text(map(2000, 1000, "?")).told(1, &["stopped after 100 problems"]);
}
