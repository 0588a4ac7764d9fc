//! What `trace` and `measure` print and draw.

use std::collections::BTreeSet;

use crate::harness::{Folder, Table, project_file};
use crate::{FLOOR, HOP};

fn frozen_trace(level: &str, inputs: &str, sets: &[&str]) -> Table {
    let folder =
        Folder::new().with("level.toml", level).with("replay.toml", format!("inputs = '''\n{inputs}\n'''"));
    let frozen = project_file("tests/formats/v1/config.toml");
    let sets = sets.iter().flat_map(|set| ["--set", set]);
    let arguments: Vec<&str> =
        ["trace", "level.toml", "replay.toml", "--config", &frozen].into_iter().chain(sets).collect();
    folder.run(&arguments).table()
}

#[test]
fn a_trace_has_the_fixed_columns_and_starts_at_row_0() {
    let text = Folder::new()
        .with("floor.toml", FLOOR)
        .with("hop.toml", HOP)
        .run(&["trace", "floor.toml", "hop.toml"])
        .clean();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("tick,x,y,vx,vy,state,anchor_x,anchor_y,rope_length,wraps,events,hash"));
    assert!(lines[1].starts_with("0,1.50000,1.00000,0.00000,0.00000,ground,,,,,,"));
    assert!(lines[32].starts_with("31,") && lines[32].contains(",jump_ascent,,,,,jumped,"));
    assert_eq!(lines.len(), 2 + 150);
}

#[test]
fn a_trace_shows_all_seven_states_and_ends_at_the_goal() {
    let level = format!("map = '''\n....o.....#\n{}GP........#\n###########\n'''", "..........#\n".repeat(9));
    let inputs =
        "50 jump\n1\n50 jump\n40 glide\n30 rope aim=55\n180 right\n20 right jump\n80 right\n600 left";
    let trace = frozen_trace(&level, inputs, &[]);
    let states: BTreeSet<&str> = trace.0.iter().map(|row| row["state"].as_str()).collect();
    let seven = ["ground", "jump_ascent", "jump_descent", "double_jump", "glide", "wall_slide", "swinging"];
    assert_eq!(states, BTreeSet::from(seven));
    let swing = trace.0.iter().find(|row| row["state"] == "swinging").unwrap();
    assert_eq!(
        ["anchor_x", "anchor_y", "wraps"].map(|column| swing[column].as_str()),
        ["4.50000", "11.50000", "0"]
    );
    assert!(trace.last("events").ends_with("finished") && trace.0.len() < 1051);
}

#[test]
fn a_trace_shows_the_worked_jump_heights() {
    let sets = ["jump.max_height=4", "jump.min_height=1", "jump.time_to_apex=0.4", "jump.max_hold=0.25"];
    for (held, height) in [(1, 1.148), (6, 1.838), (12, 2.554), (18, 3.148), (24, 3.625), (30, 4.0)] {
        let rise = frozen_trace(FLOOR, &format!("{held} jump\n99"), &sets).rise();
        assert!((rise / height - 1.0).abs() < 0.005, "{rise} for {held} ticks");
    }
}

#[test]
fn a_trace_shows_a_pendulum_with_the_exact_period() {
    // From the start, the ring is 3 across and 4 up: a length of 5 and a swing of 36.87°.
    let level = format!("map = '''\n....o....\n.\n.\n.\n.P\n{}'''", ".\n".repeat(3));
    let sets = ["player.height=1", "rope={ground_clearance=0,drag=0,wall_push=0,catch=0}"];
    let trace = frozen_trace(&level, "2400 rope", &sets);
    let speeds: Vec<f64> = trace.numbers("vx").collect();
    let turns: Vec<usize> =
        (1..speeds.len()).filter(|&tick| speeds[tick - 1] < 0.0 && speeds[tick] >= 0.0).collect();
    let period = turns[turns.len() - 1] as f64 / turns.len() as f64 / 120.0;
    let (mean, _) =
        (0..9).fold((1.0, 0.9_f64.sqrt()), |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt()));
    assert!(
        (period / (std::f64::consts::TAU * (5.0_f64 / 45.0).sqrt() / mean) - 1.0).abs() < 0.002,
        "{period}"
    );
}

#[test]
fn the_default_and_each_preset_measure_as_designed_and_the_presets_differ() {
    let mut apexes = Vec::new();
    for config in ["presets/tight.toml", "presets/heavy.toml", "presets/floaty.toml", "config.toml"] {
        let table = Folder::new().run(&["measure", "--config", &project_file(config)]).table();
        let typed: Vec<_> = table.0.iter().filter(|row| !row["designed"].is_empty()).collect();
        assert!(typed.len() >= 20 && table.0.iter().any(|row| row["quantity"] == "reach.gap.jump"));
        for row in typed {
            let [designed, measured] =
                ["designed", "measured"].map(|column| row[column].parse::<f64>().unwrap());
            let allowed = if row["unit"] == "s" { 1.0 / 120.0 + 1e-5 } else { 0.005 * designed.abs() };
            assert!((measured - designed).abs() <= allowed, "{config}: {row:?}");
            apexes.extend((row["quantity"] == "jump.time_to_apex").then_some(measured));
        }
    }
    apexes[..3].sort_by(f64::total_cmp);
    assert!(apexes[1] > 1.1 * apexes[0] && apexes[2] > 1.1 * apexes[1], "{apexes:?}");
}

#[test]
fn the_measured_gap_is_the_widest_that_a_jump_crosses() {
    let frozen = project_file("tests/formats/v1/config.toml");
    let table = Folder::new().run(&["measure", "--config", &frozen]).table();
    let gap: f64 =
        table.0.iter().find(|row| row["quantity"] == "reach.gap.jump").unwrap()["measured"].parse().unwrap();
    // Top speed for the times up and down, and the box's own width; the last step may start a tick short.
    let exact = 11.0 * (0.38 + 0.31) + 0.7;
    assert!((gap - exact).abs() < 11.0 / 120.0, "{gap}");
}

#[test]
fn the_plots_have_labelled_axes() {
    let folder = Folder::new();
    folder.run(&["measure", "--svg", "plots.svg"]).clean();
    let picture = folder.read("plots.svg");
    for label in ["distance (tiles)", "height (tiles)", "time (s)", "speed (tiles/s)", "run.accelerate"] {
        assert!(picture.contains(&format!(">{label}<")), "{label}");
    }
}

#[test]
fn a_name_stays_text_in_a_picture_and_in_an_error() {
    let name = r#"name = "<b>Café</b> & \u001b[31m\u0000""#;
    let folder = Folder::new().with("odd.toml", format!("{name}\n{FLOOR}")).with("hop.toml", HOP);
    folder.run(&["trace", "odd.toml", "hop.toml", "--svg", "route.svg"]).clean();
    let picture = folder.read("route.svg");
    assert!(picture.contains("&lt;b&gt;Café&lt;/b&gt; &amp; ") && !picture.contains(['\u{1b}', '\0']));

    let outcome = folder.with("odd.toml", "\"\\u001b[31m\" = 1").run(&["check", "odd.toml"]);
    outcome.told(1, &["unknown key"]);
    assert!(!outcome.stderr.contains('\u{1b}'));
}
