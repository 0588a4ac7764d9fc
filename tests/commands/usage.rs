//! Flags, exit statuses, and where files are found.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::harness::{Folder, GAME, Outcome};
use crate::{FLOOR, HOP};

fn height(value: f64) -> String {
    format!("jump = {{ max_height = {value}, min_height = 0.1 }}\n")
}

#[test]
fn help_and_version_work_and_bad_usage_is_status_2() {
    let folder = Folder::new();
    let help = folder.run(&["--help"]).clean();
    for command in ["play", "edit", "shot", "check", "trace", "measure", "solve", "init"] {
        assert!(help.contains(&format!("\n  {command} ")), "{command}");
        assert!(folder.run(&[command, "--help"]).clean().contains("--set <KEY=VALUE>"));
    }
    assert_eq!(folder.run(&["--version"]).clean(), format!("windlass {}\n", env!("CARGO_PKG_VERSION")));
    for wrong in [&["fly"][..], &["check"], &["trace", "playground"], &["measure", "--fast"]] {
        folder.run(wrong).told(2, &["error:"]);
    }
}

#[test]
fn later_configs_win() {
    let mut folder = Folder::new().with("levels/floor.toml", FLOOR).with("hop.toml", HOP);
    let mut arguments = vec!["trace", "floor", "hop.toml"];
    let rises = |folder: &Folder, arguments: &[&str], wanted: f64| {
        let rise = folder.run(arguments).table().rise();
        assert!((rise / wanted - 1.0).abs() < 0.005, "{rise} for {wanted}");
    };
    folder = folder.with("config.toml", height(1.0));
    rises(&folder, &arguments, 1.0);
    folder = folder.with("hop.toml", format!("{HOP}[config]\n{}", height(1.5)));
    rises(&folder, &arguments, 1.5);
    folder = folder.with("chosen.toml", height(2.0));
    arguments.extend(["--config", "chosen.toml"]);
    rises(&folder, &arguments, 2.0);
    folder = folder.with("levels/floor.toml", format!("{FLOOR}[config]\n{}", height(2.5)));
    rises(&folder, &arguments, 2.5);
    arguments.extend(["--set", "jump.max_height=9", "--set", "jump.max_height=3"]);
    rises(&folder, &arguments, 3.0);
}

#[test]
fn a_config_with_no_levels_beside_it_is_someone_elses() {
    Folder::new().with("config.toml", "[server]\nport = 80").run(&["measure"]).clean();
}

#[test]
fn a_built_in_level_opens_by_name_from_any_folder() {
    let folder = Folder::new().with("hop.toml", HOP);
    assert_eq!(folder.run(&["trace", "playground", "hop.toml"]).table().last("tick"), "150");
    folder.run(&["trace", "playgruond", "hop.toml"]).told(1, &["did you mean `playground`?"]);
    folder.run(&["trace", "playground", "gone.toml"]).told(1, &["gone.toml", "cannot read"]);
}

#[test]
fn a_bad_set_names_the_flag_and_the_remedy() {
    for (set, said) in [
        ("jump.max_hieght=4", "did you mean `max_height`?"),
        ("jump.max_height", "KEY=VALUE"),
        ("jump.max_height=3,5", "not a comma"),
        ("jump.max_height=high", "a number from"),
        ("air_jumps.99.scale=1", "counted from 0"),
        ("rope.aim=ring", "did you mean \"rings\"?"),
    ] {
        Folder::new().run(&["measure", "--set", set]).told(1, &[&format!("--set {set}"), said]);
    }
}

#[test]
fn check_tells_the_kinds_of_file_apart_and_lists_every_problem() {
    let folder = Folder::new().with("a.toml", "").with("b.toml", FLOOR).with("c.toml", HOP);
    let listed = folder.run(&["check", "a.toml", "b.toml", "c.toml"]).clean();
    assert_eq!(listed, "a.toml: config ok\nb.toml: level ok\nc.toml: replay ok\n");

    let folder =
        folder.with("a.toml", "[jump]\nmax_height = -1\nhold = 2").with("c.toml", "inputs = '1 rihgt'");
    let outcome = folder.run(&["check", "a.toml", "b.toml", "c.toml"]);
    outcome.told(1, &["a.toml:2:", "a.toml:3:", "c.toml:1:"]);
    assert_eq!(outcome.stdout, "b.toml: level ok\n");
}

#[test]
fn a_fall_cap_that_cuts_into_the_typed_fall_is_a_warning() {
    let folder = Folder::new().with("slow.toml", "[fall]\nmax_speed = 2");
    folder
        .run(&["check", "slow.toml"])
        .told(0, &["warning", "slow.toml:2:", "fall.max_speed", "time_to_fall"]);
}

#[test]
fn a_trace_streams_and_a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new().with("floor.toml", FLOOR).with("day.toml", "inputs = '10368000'");
    let mut command = folder.command(GAME);
    command.args(["trace", "floor.toml", "day.toml"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .nth(1)
            .unwrap()
            .unwrap()
            .starts_with("0,1.50000,")
    );
    Outcome::from(child.wait_with_output().unwrap()).clean();
}

#[test]
fn a_picture_that_cannot_be_written_is_an_error() {
    Folder::new()
        .run(&["measure", "--svg", "nowhere/plot.svg"])
        .told(1, &["nowhere/plot.svg", "cannot write"]);
}
