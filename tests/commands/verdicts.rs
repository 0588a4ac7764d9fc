//! The report of `check --solve`: the config first, a verdict for each file, and a count last.

use crate::harness::Folder;

const STROLL: &str = "map = '''\nP........G\nXXXXXXXXXX\n'''\n";
const SEALED: &str = "map = '''\nXXXX.\nXP.XG\nXXXXX\n'''\n";

fn game() -> Folder {
    Folder::new().with("game/config.toml", "[jump]\n\nmax_height = 2").with("game/levels/a.toml", STROLL)
}

#[test]
fn the_config_in_force_is_named_first() {
    let folder = Folder::new().with("levels/a.toml", STROLL).with("weak.toml", "");
    let first_line = |folder: &Folder, flags: &[&str]| {
        let outcome = folder.run(&[&["check", "--solve", "levels/a.toml"], flags].concat());
        outcome.stderr.lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line(&folder, &[]), "config in force: the built-in one");
    assert_eq!(
        first_line(&folder.with("config.toml", ""), &["--config", "weak.toml", "--set", "run.max_speed=9"]),
        "config in force: the built-in one, then config.toml, then weak.toml, then --set run.max_speed=9"
    );
}

#[test]
fn another_config_in_the_levels_own_folder_is_warned_of() {
    let folder = game().with("still.toml", "inputs = '1'");
    for line in [
        "check --solve game/levels/a.toml",
        "check game/levels/a.toml",
        "solve game/levels/a.toml",
        "trace game/levels/a.toml still.toml",
    ] {
        let outcome = folder.run(&Vec::from_iter(line.split(' ')));
        outcome.told(0, &["warning", "config.toml:3:", "not in force", "`jump.max_height`", "--config"]);
    }
    folder.run(&["check", "game/levels/a.toml", "--config", "game/config.toml"]).clean();
    let same = folder.with("game/config.toml", "camera.shake = 0");
    same.run(&["check", "game/levels/a.toml"]).clean();
    let broken = same.with("game/config.toml", "[jump");
    broken.run(&["check", "game/levels/a.toml"]).told(0, &["warning", "not in force"]);
}

#[test]
fn the_verdict_comes_first_and_a_count_last() {
    let folder = Folder::new().with("a.toml", STROLL).with("b.toml", SEALED).with("c.toml", "map = 'G'");
    let outcome = folder.run(&["check", "--solve", "a.toml", "b.toml"]);
    let lines: Vec<&str> = outcome.stdout.lines().collect();
    assert_eq!((outcome.status, lines.len()), (Some(3), 2));
    assert!(lines[0].starts_with("a.toml: level ok, finished in "), "{lines:?}");
    assert!(lines[1].starts_with("b.toml: no route found: the search was exhausted"), "{lines:?}");
    assert_eq!(outcome.stderr.lines().last(), Some("2 files: 1 ok, 1 with no route"));

    let folder = folder.with("d.toml", "jump.coyote_time = 6");
    let outcome = folder.run(&["check", "a.toml", "c.toml", "d.toml"]);
    assert_eq!(outcome.stderr.lines().last(), Some("3 files: 2 ok, 1 with errors; 1 warning"));
}

#[test]
fn a_missing_move_is_told_before_the_search_and_named_in_the_verdict() {
    let featuring = |map: &str| format!("features = ['glide']\n{map}[config]\nair_jumps = []");
    let folder = Folder::new().with("a.toml", featuring(STROLL)).with("b.toml", featuring(SEALED));
    let failed = folder.run(&["check", "--solve", "b.toml"]);
    failed.told(3, &["b.toml:1:", "`features` lists `glide`"]);
    assert!(failed.stdout.starts_with("b.toml: no route found: it features `glide`, which the config lacks"));
    assert!(folder.run(&["solve", "b.toml"]).stderr.starts_with("warning: `features` lists `glide`"));
    folder.run(&["check", "--solve", "a.toml"]).told(0, &["`features` lists `glide`"]);
}

#[test]
fn solve_without_a_feature_fails_only_if_the_level_needs_it() {
    let gated = "map = '''\nXXXXXXXXX\nP.......G\n#########\n'''
        switch = [{ at = [2, 1], signal = 'gate' }]
        platform = [{ size = [1, 1], path = [[5.5, 2], [5.5, 3]], speed = 8, signal = 'gate' }]";
    let folder = Folder::new().with("a.toml", gated);
    let without = |feature| folder.run(&["solve", "a.toml", "--budget", "2000000", "--without", feature]);
    without("rope").told(0, &["finished in"]);
    without("switch").told(3, &["no route found"]);
    without("swich").told(2, &["similar value exists: 'switch'"]);
}

#[test]
fn a_medal_that_the_fastest_route_found_misses_is_warned_of() {
    // The goal is two tiles away in a straight line. The way round is over 20, at 16 a second or less.
    let map = "map = '''\nXXXXXXXXXXXXX\nP............\nXXXXXXXXXXXX.\nG............\nXXXXXXXXXXXXX\n'''";
    let with_gold = |gold: f64| {
        Folder::new().with("a.toml", format!("{map}\n[medals]\ngold = {gold}\nsilver = 9\nbronze = 9"))
    };
    with_gold(1.0).run(&["check", "a.toml"]).clean();
    let outcome = with_gold(1.0).run(&["check", "--solve", "a.toml"]);
    outcome.told(0, &["a.toml:9:", "`medals.gold` is 1 s", "the fastest route found takes"]);
    assert!(outcome.stdout.starts_with("a.toml: level ok, finished in "));
    assert!(!with_gold(4.0).run(&["check", "--solve", "a.toml"]).stderr.contains("warning"));
}
