//! Files as each release wrote them. They are never edited: every later version must open them whole.
//!
//! The frozen saves are opened by the tests in `src/run/save`.

use crate::harness::{Folder, Outcome, project_file};

fn sample(name: &str) -> String {
    project_file(&format!("tests/formats/v1/{name}.toml"))
}

/// The outcome without its one warning, which must be that the recording is from the first physics.
#[track_caller]
fn of_first_physics(outcome: Outcome) -> Outcome {
    outcome.told(0, &["`physics` 1"]);
    assert_eq!(outcome.stderr.matches("warning:").count(), 1, "{}", outcome.stderr);
    Outcome { stderr: String::new(), ..outcome }
}

#[test]
fn the_first_config_still_sets_its_values() {
    let table = Folder::new().run(&["measure", "--config", &sample("config")]).table();
    let designed =
        |key: &str| table.0.iter().find(|row| row["quantity"] == key).map(|row| row["designed"].as_str());
    assert_eq!(
        ["jump.max_height", "run.max_speed", "air_jumps.0.height"].map(designed),
        ["3.50000", "11.00000", "2.62500"].map(Some)
    );
}

#[test]
fn the_first_level_and_recording_still_play_to_the_goal() {
    let folder = Folder::new();
    assert!(
        of_first_physics(folder.run(&["check", &sample("level"), &sample("replay")]))
            .clean()
            .contains("level ok")
    );
    let trace = of_first_physics(folder.run(&["trace", &sample("level"), &sample("replay")])).table();
    for event in ["jumped", "attached", "launched", "checkpoint", "collected", "retried", "finished"] {
        assert!(trace.0.iter().any(|row| row["events"].split(' ').any(|word| word == event)), "{event}");
    }
}

#[test]
fn a_recording_outlives_a_retuning_and_warns_of_a_changed_level_or_physics() {
    let [level, replay] = ["level", "replay"].map(|name| std::fs::read_to_string(sample(name)).unwrap());
    let retuned = Folder::new()
        .with("config.toml", "[run]\nmax_speed = 2")
        .with("levels/l.toml", &level)
        .with("r.toml", &replay);
    assert!(
        of_first_physics(retuned.run(&["trace", "l", "r.toml"])).table().last("events").ends_with("finished")
    );

    let renamed = retuned.with("levels/l.toml", level.replace("name = \"", "# A note.\nname = \"New "));
    of_first_physics(renamed.run(&["trace", "l", "r.toml"]));
    let changed = renamed.with("levels/l.toml", level.replace('*', "."));
    changed.run(&["trace", "l", "r.toml"]).told(0, &["warning", "`level_hash`"]);
    let older = changed.with("r.toml", replay.replace("physics = 1", "physics = 0"));
    older.run(&["check", "r.toml"]).told(0, &["warning", "`physics` 0"]);
}

#[test]
fn the_first_link_still_plays_to_the_goal_under_its_own_tuning() {
    let link = project_file("tests/formats/v1/link.txt");
    let trace =
        Folder::new().with("config.toml", "[run]\nmax_speed = 2").run(&["trace", &link, &link]).table();
    let recorded =
        of_first_physics(Folder::new().run(&["trace", &sample("level"), &sample("replay")])).table();
    assert!(trace.numbers("x").eq(recorded.numbers("x")) && trace.last("events").ends_with("finished"));
}
