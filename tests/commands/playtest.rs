//! `playtest`, and `solve --from`.

use crate::harness::{Folder, Outcome};

const ON_FOOT: &str =
    "[config]\nair_jumps = []\nrope.enabled = false\nwall.enabled = false\nlong_jump.enabled = false\n";
const GAP: &str = "map = '''\n.P...........G.\nXXXXXX....XXXXX\n'''\n";
const WELL: &str = "map = '''
.P........G.
XXXX..XXXXXX
XXXX..XXXXXX
XXXX..XXXXXX
XXXX..XXXXXX
XXXX..XXXXXX
XXXX..XXXXXX
XXXXXXXXXXXX
'''
";
const QUICK: [&str; 4] = ["--players", "2", "--budget", "300000"];

fn folder() -> Folder {
    Folder::new()
        .with("levels/gap.toml", format!("{GAP}{ON_FOOT}"))
        .with("levels/well.toml", format!("{WELL}{ON_FOOT}"))
}

fn playtest(folder: &Folder, arguments: &[&str]) -> Outcome {
    folder.run(&[&["playtest"], arguments, &QUICK].concat())
}

#[track_caller]
fn value<'a>(outcome: &'a Outcome, level: &str, quantity: &str) -> &'a str {
    let start = format!("{level},{quantity},");
    let rest = outcome.stdout.lines().find_map(|line| line.strip_prefix(&start));
    rest.and_then(|rest| rest.split(',').next())
        .unwrap_or_else(|| panic!("no {start} in\n{}", outcome.stdout))
}

#[test]
fn it_prints_every_promised_quantity_and_says_that_the_players_are_simulated() {
    let outcome = playtest(&folder(), &["levels/gap.toml"]);
    outcome.told(0, &["tightest press: press jump", "no trap found", "simulated", "No person was measured"]);
    assert_eq!(outcome.stdout.lines().next(), Some("level,quantity,value,unit"));
    assert!(outcome.stdout.lines().all(|line| line.split(',').count() == 4));
    let number = |quantity: &str| value(&outcome, "gap", quantity).parse::<f64>().unwrap();
    for skill in ["novice", "average", "expert"] {
        assert_eq!(number(&format!("cleared.{skill}")), 1.0);
        assert!(number(&format!("deaths.{skill}")) >= 0.0);
        // The goal is eleven tiles from the start.
        assert!(number(&format!("time.{skill}")) > 1.0);
    }
    assert!((0.0..1.0).contains(&number("tightest_window")));
    assert!((0.0..=1.0).contains(&number("blind_clears")));
    assert_eq!(number("traps"), 0.0);
    assert!(number("medal.gold") < number("medal.silver") && number("medal.silver") < number("medal.bronze"));
}

#[test]
fn a_trap_in_a_folder_exits_3_with_a_picture_and_a_replay_that_leads_there() {
    let folder = folder();
    let outcome =
        playtest(&folder, &["levels", "--traps", "out/traps", "--runs", "runs", "--svg", "all.svg"]);
    outcome.told(3, &["trap 1: a place with no way on and no way to die", "evidence, not proof"]);
    assert_eq!([value(&outcome, "gap", "traps"), value(&outcome, "well", "traps")], ["0", "1"]);
    let caught = folder.run(&["trace", "levels/well.toml", "out/traps/well.trap-1.toml"]).table();
    assert_eq!(caught.last("y"), "1.00000");
    let run = folder.run(&["trace", "levels/gap.toml", "runs/gap.average-2.toml"]).table();
    assert!(run.last("events").contains("finished"));
    let picture = folder.read("all.svg");
    assert!(picture.contains(">trap 1<") && picture.contains("press jump: 0."));
}

#[test]
fn no_route_exits_3_and_keeps_its_rows() {
    let outcome = playtest(&folder(), &["levels/gap.toml", "--set", "run.max_speed=2"]);
    outcome.told(3, &["no route found"]);
    assert_eq!(
        [value(&outcome, "gap", "cleared.expert"), value(&outcome, "gap", "medal.gold")],
        ["0.00000", ""]
    );
}

#[test]
fn against_another_config_it_says_what_changed() {
    let folder = folder().with("slow.toml", "run.max_speed = 2");
    let broken = playtest(&folder, &["levels/gap.toml", "--config", "slow.toml", "--against", "built-in"]);
    broken.told(3, &["gap: NO LONGER FINISHABLE"]);
    assert_eq!([value(&broken, "gap", "before.finishable"), value(&broken, "gap", "finishable")], ["1", "0"]);
    playtest(&folder, &["levels/gap.toml", "--against", "slow.toml"])
        .told(0, &["where no route was found before"]);
    playtest(&folder, &["levels/gap.toml", "--against", "built-in"]).told(0, &["about as hard"]);
}

#[test]
fn a_name_stays_text_in_the_csv_and_the_picture() {
    let level = format!("name = '<script>&'\n{GAP}{ON_FOOT}");
    let folder = Folder::new().with("=1+1,x.toml", level);
    let outcome = playtest(&folder, &["./=1+1,x.toml", "--svg", "out.svg"]);
    assert_eq!(value(&outcome, "\"'=1+1,x\"", "traps"), "0");
    assert!(folder.read("out.svg").contains("&lt;script&gt;&amp;"));
}

#[test]
fn bad_input_is_refused_before_anything_is_played() {
    let folder = folder().with("bad.toml", "map = '''\n.P.?\n'''");
    for (arguments, word) in [
        (&["levels/gap.toml", "bad.toml"][..], "bad.toml:2"),
        (&["levels/gap.toml", "--against", "missing.toml"], "missing.toml"),
        (&["levels/gap.toml", "--svg", "nowhere/out.svg"], "cannot write"),
        (&["levels/gap.toml", "--traps", "bad.toml"], "cannot write"),
    ] {
        let outcome = playtest(&folder, arguments);
        outcome.told(1, &[word]);
        assert_eq!(outcome.stdout, "");
    }
    folder.run(&["playtest", "levels/gap.toml", "--players", "0"]).told(2, &["--players"]);
    folder.run(&["playtest", "levels/gap.toml", "--players", "1001"]).told(2, &["1000"]);
}

#[test]
fn a_route_from_elsewhere_says_where_it_starts_and_plays_from_there() {
    let folder = folder();
    let solve = |from| folder.run(&["solve", "levels/well.toml", "--from", from, "--budget", "300000"]);
    let beyond = solve("7.5,7");
    beyond.told(0, &["finished in"]);
    let folder = folder.with("route.toml", &beyond.stdout);
    let trace = folder.run(&["trace", "levels/well.toml", "route.toml"]).table();
    assert_eq!(trace.numbers("x").next(), Some(7.5));
    assert!(trace.last("events").contains("finished"));

    let solve = |from| folder.run(&["solve", "levels/well.toml", "--from", from, "--budget", "300000"]);
    solve("5, 1").told(3, &["no route found"]);
    solve("7.5,6.5").told(0, &["no room there", "(7.50, 7.00)"]);
    solve("10,2").told(1, &["inside a solid"]);
    solve("-3,7").told(1, &["outside the level", "12,8"]);
    solve("7,5,7").told(2, &["two numbers"]);
    solve("nan,1").told(2, &["two numbers"]);
}
