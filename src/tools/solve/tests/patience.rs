//! Tunings far from the usual, and levels that take waiting, riding or going back.

use super::*;
use crate::math::Seconds;

const HURDLE: &str = "
    ........
    ........
    P..X...G
    XXXXXXXX";

/// How long the first route takes that the default budget finds.
#[track_caller]
fn time(map: &str, tables: &str, sets: &[&str]) -> Seconds {
    let request = Request::new(Objective::AnyFinish, DEFAULT_BUDGET);
    let outcome = solve(&level(map, tables, sets), request, |_| Continue(()));
    assert!(outcome.stop.is_none() && outcome.end.deaths == 0, "{outcome}");
    outcome.end.tick.seconds()
}

/// A pit from x = 4 to x = 76, which no leap clears.
fn pit() -> String {
    let gap = ".".repeat(72);
    stack(&[(&format!("P...{gap}...G"), 1), (&format!("XXXX{gap}XXXX"), 1)])
}

fn platform(path: &str, speed: f64, wait: Seconds) -> String {
    format!("[[platform]]\nsize = [2, 0.5]\npath = {path}\nspeed = {speed}\nwait = {wait}\none_way = true")
}

#[test]
fn a_very_slow_run_gets_along_a_corridor_and_over_a_hurdle() {
    assert!(time("\nXXXXXXX\nX.P.G.X\nXXXXXXX", "", &["run.max_speed=1", NO_LONG_JUMP]) > 1.1);
    assert!(time(HURDLE, "", &["run.max_speed=0.05", NO_ROPE, NO_LONG_JUMP]) > 6.0 / 0.05);
}

#[test]
fn a_very_slow_start_or_jump_is_seen_through() {
    time(HURDLE, "", &["run.time_to_max=40", "air.time_to_max=40", NO_LONG_JUMP]);
    time(HURDLE, "", &["run.max_speed=0.5", "jump.time_to_apex=8", "jump.time_to_fall=8", NO_LONG_JUMP]);
}

#[test]
fn a_very_fast_run_lands_on_narrow_steps() {
    let map = "
        ..........................G.......
        .........................XXX......
        ..................................
        ..................................
        ..................................
        .................XX...............
        ..................................
        ..................................
        ..................................
        .........XX.......................
        ..................................
        P.................................
        XXX^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^";
    for speed in ["run.max_speed=80", "run.max_speed=400"] {
        time(map, "", &[speed]);
    }
}

#[test]
fn a_slow_lift_is_ridden_all_the_way_up() {
    let map = stack(&[("...........G", 1), (".........XXX", 40), ("P........XXX", 1), ("XXXXXXXXXXXX", 1)]);
    // The last 7 tiles can be jumped.
    assert!(
        time(&map, &platform("[[7.5, 1.5], [7.5, 41]]", 0.25, 0.0), &[NO_ROPE, NO_LONG_JUMP]) > 33.0 / 0.25
    );
}

#[test]
fn a_slow_ferry_is_waited_for() {
    assert!(time(&pit(), &platform("[[75, 1], [5, 1]]", 0.6, 0.0), &[NO_CHAIN]) > 55.0 / 0.6);
}

#[test]
fn a_ferry_s_long_rest_is_sat_out() {
    assert!(time(&pit(), &platform("[[75, 1], [5, 1]]", 6.0, 200.0), &[NO_CHAIN]) > 200.0);
}

#[test]
fn a_ferry_that_never_comes_close_is_leapt_to() {
    assert!(time(&pit(), &platform("[[68, 1], [12, 1]]", 2.0, 0.0), &[NO_CHAIN]) > 50.0 / 2.0);
}

#[test]
fn a_long_slow_updraught_is_glided_up() {
    let map =
        stack(&[("...................G", 4), ("....................", 40), ("..........P.........", 1)]);
    let map = map + "\nXXXXXXXXXXXXXXXXXXXX";
    // The glide sinks at 3 tiles a second.
    for rise in [2.0, 0.3] {
        let wind = format!("[[wind]]\narea = [0, 0, 3, 50]\nvelocity = [0, {}]", 3.0 + rise);
        assert!(time(&map, &wind, &[ONLY_A_GLIDE]) > 30.0 / rise);
    }
}

#[test]
fn a_route_may_first_lead_a_long_way_from_the_goal() {
    // The wall by the start looks like a short cut, and is too high.
    let air = ".".repeat(300);
    let roof = "X".repeat(300);
    let map = stack(&[
        (&format!("....{air}..G"), 1),
        (&format!("....{roof}.XX"), 1),
        (&format!("....{air}.XX"), 6),
        (&format!("....{air}PXX"), 1),
        (&format!("XXXX{roof}XXX"), 1),
    ]);
    let pad = "[[pad]]\nat = [1.5, 1]\nheight = 10\nlength = 4";
    assert!(time(&map, pad, &[NO_LONG_JUMP]) > 2.0 * 290.0 / 11.0);
}

#[test]
fn long_holds_never_overspend_the_budget() {
    let course = level(&pit(), &platform("[[75, 1], [5, 1]]", 0.6, 0.0), &[]);
    for budget in [1000, 20_000, 50_000, 300_000] {
        let outcome = solve(&course, Request::new(Objective::AnyFinish, budget), |_| Continue(()));
        assert!(outcome.ticks <= budget, "{} of {budget}", outcome.ticks);
    }
}
