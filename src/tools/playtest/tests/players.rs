//! The players use every move and machine, and the answer depends on the seed alone.

use std::ops::ControlFlow::Break;
use std::sync::Mutex;

use super::*;
use crate::sim::Event;

const PLAYERS: u32 = 3;

/// Every average player clears `course`, and each run has an event with this word.
#[track_caller]
fn assert_cleared_by(word: &str, course: &Course) {
    for run in runs(course, PLAYERS, Skill::Average.profile()) {
        let mut has_it = false;
        let end =
            course.play(&run.replay, |_, events| has_it |= events.iter().any(|event| event.word() == word));
        assert!(end.finished && has_it, "run {} has no `{word}`", run.number);
        assert_eq!((end.tick.seconds(), end.deaths as usize), (run.time, run.deaths.len()));
    }
}

/// A pit from x = 12, of this width, with room above it.
fn pit(width: usize, tables: &str, sets: &[&str]) -> Course {
    level(&format!("{}{}", "\n.".repeat(10), gaps(&[(width, 4)])), tables, sets)
}

#[test]
fn they_use_each_move() {
    assert_cleared_by("air_jumped", &pit(11, "", &[NO_LONG_JUMP, "air_jumps=[{kind='arc', scale=0.75}]"]));
    assert_cleared_by("glide_opened", &pit(22, "", &[]));
    assert_cleared_by("long_jumped", &pit(11, "", &[NO_CHAIN, "long_jump.length=13"]));
    let chimney = format!("\n#....G{}\n#.P.##\n######", "\n#...##".repeat(12));
    assert_cleared_by("wall_jumped", &level(&chimney, "", &[NO_ROPE]));
}

#[test]
fn they_cross_a_long_chain_of_swings() {
    let rings: String = (0..5).map(|ring| format!("[[ring]]\npath = [[{}, 10]]\n", 19 + ring * 14)).collect();
    assert_cleared_by("attached", &pit(70, &rings, &[NO_CHAIN]));
}

#[test]
fn they_wait_for_a_ferry() {
    let ferry = "[[platform]]\nsize = [3, 0.5]\npath = [[14, 1], [34, 1]]\nspeed = 5\nphase = 0.4";
    assert_cleared_by("landed", &pit(24, ferry, &ON_FOOT));
}

#[test]
fn they_set_off_a_lift_and_a_zip_line() {
    let lift =
        "[[platform]]\nsize = [3, 0.5]\npath = [[14, 1], [34, 1]]\nspeed = 6\nwait = 1\ndrive = 'touch'";
    assert_cleared_by("started", &pit(24, lift, &ON_FOOT));
    let zip = "[[ring]]\npath = [[14, 11], [46, 8]]\nspeed = 12\ndrive = 'weight'";
    assert_cleared_by("attached", &pit(38, zip, &[NO_CHAIN]));
}

#[test]
fn they_use_crumbling_stone_refills_and_launchers() {
    let stones = "\n.P..............................G.\nXXXXXX....%%....%%....%%....XXXXXX";
    assert_cleared_by("cracked", &level(stones, "", &ON_FOOT));
    let refills = "\n.............+....+....+\n.\n.P..............................G.\nXXXXXXXX.....................XXXXX";
    assert_cleared_by(
        "refilled",
        &level(refills, "", &[NO_LONG_JUMP, "air_jumps=[{kind='arc', scale=0.75}]"]),
    );
    assert_cleared_by("launched", &pit(24, "[[launcher]]\nat = [10, 1]\nto = [39, 1]\nspeed = 20", &ON_FOOT));
}

const GATED: &str = "
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    ..............................XXX...
    ..............................XXX...
    ..............................XXX...
    ..............................XXX...
    ..............................XXX...
    ....................................
    ....................................
    ................P.................G.
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
const GATE: &str = "[[platform]]\nsize = [1, 3]\npath = [[31.5, 4], [31.5, 7]]\nspeed = 8\nsignal = 'gate'\n";

#[test]
fn they_go_back_for_a_timed_switch_and_hurry() {
    let switch = "[[switch]]\nat = [1.5, 1]\nsignal = 'gate'\ntime = 3.5";
    let course = level(GATED, &format!("{GATE}{switch}"), &[]);
    assert_cleared_by("switched", &course);
    assert!((0..4).all(|seed| !blind::clears(&course, Chance::new(seed, ()))));
}

#[test]
fn they_wind_a_windlass_over_several_swings() {
    let windlass = "[[windlass]]\nat = [12, 8]\nsignal = 'gate'\nturn = 2000";
    assert_cleared_by("ratcheted", &level(GATED, &format!("{GATE}{windlass}"), &[]));
}

fn fingerprint(report: &Report, course: &Course) -> (Vec<table::Row>, Vec<String>) {
    (report.rows(course), report.runs.iter().map(|run| run.replay.to_text()).collect())
}

#[test]
fn a_seed_gives_one_answer_on_any_number_of_threads() {
    let course = pit(18, "[[ring]]\npath = [[20, 9]]", &[NO_CHAIN]);
    let answer = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let request = Request { players: 2, seed, budget: BUDGET };
        fingerprint(&pool.install(|| playtest(&course, request, &|_| Continue(()))).unwrap(), &course)
    };
    let alone = answer(1, 7);
    assert_eq!(alone, answer(5, 7));
    assert_ne!(alone, answer(2, 8));
}

#[test]
fn every_run_is_told_as_it_ends_and_a_listener_can_cancel() {
    let course = pit(4, "", &ON_FOOT);
    let request = Request { players: 2, ..Request::default() };
    let told = Mutex::new(0);
    let count = |news: News| {
        *told.lock().unwrap() += usize::from(matches!(news, News::Run(_)));
        Continue(())
    };
    assert_eq!(playtest(&course, request, &count).unwrap().runs.len(), *told.lock().unwrap());
    assert!(playtest(&course, request, &|_| Break(())).is_none());
    let at_a_run = |news: News| if matches!(news, News::Run(_)) { Break(()) } else { Continue(()) };
    assert!(playtest(&course, request, &at_a_run).is_none());
}

#[test]
fn a_player_who_gives_up_counts_as_not_cleared() {
    // The ferry leaves after 2.4 s and is back in five minutes, and this player takes 3 s to react.
    let ferry =
        "[[platform]]\nsize = [3, 0.5]\npath = [[13.5, 1], [26.5, 1]]\nspeed = 6\nwait = 300\nphase = 0.996";
    let course = pit(16, ferry, &ON_FOOT);
    let too_slow = Profile { reaction: 3.0, ..Skill::Novice.profile() };
    let report = Report { runs: runs(&course, 1, too_slow), ..Report::empty(&course) };
    assert_eq!(report.cleared(Skill::Average), 0.0);
    assert!(report.figures(Skill::Average).unwrap().time >= player::PATIENCE);
}

#[test]
fn the_stretches_share_out_every_death_and_second() {
    let map = gaps(&[(8, 8), (8, 8)]).replacen(&".".repeat(22), &format!("{}C", ".".repeat(21)), 1);
    let course = level(&map, "", &ON_FOOT);
    let report = test(&course, 2);
    let stretches = report.stretches(&course);
    assert_eq!(stretches.iter().map(|stretch| stretch.start.x).collect::<Vec<_>>(), [1.5, 23.5]);
    let deaths: f64 = stretches.iter().map(|&it| report.figures_in(it, Skill::Novice).unwrap().deaths).sum();
    assert!(deaths > 0.0 && (deaths - report.figures(Skill::Novice).unwrap().deaths).abs() < 1e-9);
    for run in &report.runs {
        let mut lost = false;
        course.play(&run.replay, |_, events| lost |= events.contains(&Event::Died));
        assert_eq!(run.clean_time < run.time, lost);
        assert_eq!(run.stays.iter().map(|stay| stay.ticks.0).sum::<u32>(), run.replay.length().0);
    }
}

#[test]
fn a_level_with_no_route_or_no_goal_says_so() {
    let report = test(&pit(12, "", &ON_FOOT), 1);
    assert_eq!((report.reach, report.cleared(Skill::Expert), report.medals()), (Reach::NoRoute, 0.0, None));
    assert!((11.0..13.0).contains(&report.farthest.x), "{}", report.farthest);
    assert_eq!(test(&level("\n.P.\nXXX", "", &[]), 1).reach, Reach::Sandbox);
}
