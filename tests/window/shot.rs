//! `windlass shot` on levels at the limits.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;
use std::{fs, thread};

use crate::harness::{Desktop, GAME, Running};

const SIGTERM: i32 = 15;

/// Starts to draw the whole of a level that is full of `tile`.
fn shoot(desktop: &Desktop, tile: &str, side: usize, size: &str) -> Running {
    let rows = format!("{}\n", tile.repeat(side)).repeat(side);
    desktop.write("full.toml", &format!("map = '''\nP\n#\n{rows}'''"));
    let arguments = ["shot", "full.toml", "--whole", "--size", size, "--out", "full.png"];
    Running(desktop.command(GAME).env("LP_NUM_THREADS", "2").args(arguments).spawn().unwrap())
}

/// None once the process has ended.
fn peak_mebibytes(process: &Running) -> Option<u32> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u32>().ok()? / 1024)
}

#[test]
fn a_whole_level_takes_bounded_memory_however_full_it_is() {
    let Some(desktop) = Desktop::start() else { return };
    for (tile, side) in [("o", 256), ("^", 360)] {
        let mut process = shoot(&desktop, tile, side, "512x512");
        let mut peak = 0;
        while let Some(now) = peak_mebibytes(&process) {
            peak = now;
            thread::sleep(Duration::from_millis(20));
        }
        assert!(process.0.wait().unwrap().success());
        assert!((1..400).contains(&peak), "{peak} MiB for `{tile}`");
    }
}

#[test]
fn the_first_signal_ends_a_shot() {
    let Some(desktop) = Desktop::start() else { return };
    let mut process = shoot(&desktop, "o", 256, "8000x8000");
    desktop.output("xdotool", &["search", "--sync", "--name", "^Windlass$"]);
    // The window is there a moment before the drawing starts.
    thread::sleep(Duration::from_secs(1));
    desktop.output("sh", &["-c", &format!("kill -TERM {}", process.0.id())]);
    assert_eq!(process.0.wait().unwrap().signal(), Some(SIGTERM));
    assert!(!desktop.path("full.png").exists());
}
