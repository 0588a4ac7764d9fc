//! Planted traps, each beside a twin that is mended.

use std::ops::RangeInclusive;

use super::*;
use crate::tools::playtest::traps::TrapKind::{self, DeadEnd, DeadlyCheckpoint, NoWayOut};

/// For a way out that takes a swing, or a race.
const LARGE_BUDGET: u64 = 3 * BUDGET;

fn traps_in(course: &Course, budget: u64) -> Vec<Trap> {
    explored(course, budget, |mut explorer| explorer.find_traps(&|_| Continue(())).continue_value().unwrap())
}

/// In `course` there is this one trap, somewhere in `across`, and in `twin` none.
#[track_caller]
fn assert_found(kind: TrapKind, across: RangeInclusive<f64>, course: &Course, twin: &Course) {
    assert_found_within(BUDGET, kind, across, course, twin);
}

#[track_caller]
fn assert_found_within(
    budget: u64,
    kind: TrapKind,
    across: RangeInclusive<f64>,
    course: &Course,
    twin: &Course,
) {
    let traps = traps_in(course, budget);
    let found: Vec<_> = traps.iter().map(|trap| (trap.kind, trap.place)).collect();
    assert!(matches!(found[..], [(it, place)] if it == kind && across.contains(&place.x)), "{found:?}");

    let trap = &traps[0];
    let replay = crate::run::Replay::parse(Source::new("trap.toml", &trap.replay.to_text())).unwrap();
    let mut there = None;
    let end = course.for_replay(&replay).unwrap().play(&replay, |world, _| {
        there = there.or((world.tick == trap.tick).then(|| world.position()));
    });
    assert_eq!(there, Some(trap.place));
    assert!(!end.finished);
    assert!(kind != NoWayOut || across.contains(&end.position().x));

    assert_eq!(traps_in(twin, budget).iter().map(|trap| (trap.kind, trap.place)).collect::<Vec<_>>(), []);
}

/// Ground with a slick well from x = 6 to 10, whose floor is at y = 1 and holds `floor`. It is ten tiles deep.
fn well(lid: &str, floor: &str) -> String {
    let shaft = "\nXXXXXX....XXXXXX".repeat(8);
    format!("\n.P............G.\nXXXXXX{lid}XXXXXX{shaft}\nXXXXXX{floor}XXXXXX\nXXXXXXXXXXXXXXXX")
}

const IN_THE_WELL: RangeInclusive<f64> = 6.0..=10.0;

#[track_caller]
fn assert_well(tables: &str, twin_tables: &str) {
    let map = well("....", "....");
    assert_found(NoWayOut, IN_THE_WELL, &level(&map, tables, &[]), &level(&map, twin_tables, &[]));
}

#[test]
fn a_slick_well() {
    let with = |floor| level(&well("....", floor), "", &[]);
    assert_found(NoWayOut, IN_THE_WELL, &with("...."), &with("...^"));
}

#[test]
fn a_one_way_drop_beside_a_wall_that_is_no_ladder() {
    let map = |step: &str| {
        let cliff = |row| format!("\n{}######", if row % 3 == 2 { step } else { "............" });
        format!("\n.............P..G.{}\n##################", (0..12).map(cliff).collect::<String>())
    };
    let with = |step| level(&map(step), "", &[NO_ROPE]);
    assert_found(NoWayOut, 0.0..=12.0, &with("............"), &with("..........=="));
}

const HALL: &str = "
    XXXXXXXXXXXXXXXXXXXX
    ..............XXX...
    ..............XXX...
    ..............XXX...
    ....................
    ....................
    ......P...........G.
    XXXXXXXXXXXXXXXXXXXX";
const PORTCULLIS: &str =
    "[[platform]]\nsize = [1, 2.5]\npath = [[15.5, 6.5], [15.5, 3.5]]\nspeed = 20\nsignal = 'shut'\n";

#[test]
fn a_gate_that_shuts_for_good() {
    let with =
        |time| level(HALL, &format!("{PORTCULLIS}[[switch]]\nat = [1.5, 1]\nsignal = 'shut'\n{time}"), &[]);
    assert_found(NoWayOut, 0.0..=15.0, &with(""), &with("time = 4"));
}

#[test]
fn a_windlass_that_winds_the_way_shut() {
    let windlass = "[[windlass]]\nat = [4, 6]\nsignal = 'shut'\nturn = 60\n";
    let with = |unwind| level(HALL, &format!("{PORTCULLIS}{windlass}{unwind}"), &[]);
    assert_found(NoWayOut, 0.0..=15.0, &with(""), &with("unwind = 3"));
}

#[test]
fn a_spent_brittle_ring() {
    let ring =
        |back| format!("[[ring]]\npath = [[8, 12]]\nlasts = 2.5\n[config.crumble]\nreturn_time = {back}");
    let with = |back| level(&well("....", "...."), &ring(back), &[]);
    assert_found_within(LARGE_BUDGET, NoWayOut, IN_THE_WELL, &with(3600), &with(2));
}

#[test]
fn a_lift_that_leaves_for_good() {
    let lift = "[[platform]]\nsize = [2, 0.5]\npath = [[9, 1.5], [9, 11]]\nspeed = 6\none_way = true\n";
    let switch = "signal = 'up'\n[[switch]]\nat = [6.5, 1]\nsignal = 'up'\n";
    assert_well(&format!("{lift}{switch}"), &format!("{lift}{switch}time = 3"));
}

#[test]
fn a_pad_that_throws_too_low() {
    let pad = |height| format!("[[pad]]\nat = [8, 1]\nheight = {height}\nlength = 0");
    assert_well(&pad(4), &pad(11));
}

#[test]
fn an_updraught_that_stops_short() {
    let wind = |height| format!("[[wind]]\narea = [6, 1, 4, {height}]\nvelocity = [0, 10]");
    assert_well(&wind(4), &wind(12));
}

#[test]
fn a_cellar_under_a_crumbling_floor() {
    let cellar = well("%%%%", "....");
    let chute = cellar.replace("\nXXXXXXXXXXXXXXXX", "\nXXXXXX....XXXXXX");
    assert_found(NoWayOut, IN_THE_WELL, &level(&cellar, "", &[NO_ROPE]), &level(&chute, "", &[NO_ROPE]));
}

#[test]
fn a_cellar_that_is_dropped_into_through_planks() {
    let map = well("====", "....");
    let shelf = "[[platform]]\nsize = [2, 0.5]\npath = [[7, 6]]\none_way = true";
    assert_found(NoWayOut, IN_THE_WELL, &level(&map, "", &[]), &level(&map, shelf, &[]));
}

#[test]
fn a_wedge_with_no_floor() {
    let map = well("....", "....");
    let sides =
        "[[solid]]\npoints = [[6, 1], [8, 1], [6, 11]]\n[[solid]]\npoints = [[8, 1], [10, 1], [10, 11]]";
    assert_found(
        NoWayOut,
        IN_THE_WELL,
        &level(&map, sides, &[NO_ROPE, NO_WALL]),
        &level(&map, sides, &[NO_ROPE]),
    );
}

#[test]
fn a_launcher_into_a_walled_yard() {
    let map = format!("{}\n.G..P.....X.....\nXXXXXXXXXXXXXXXX", "\n..........X.....".repeat(11));
    let launcher = |at, to| format!("[[launcher]]\nat = [{at}, 1]\nto = [{to}, 1]\nspeed = 3\n");
    let over = launcher(7.5, 13.0);
    let both = format!("{over}{}", launcher(15.3, 5.5));
    assert_found(NoWayOut, 11.0..=16.0, &level(&map, &over, &[]), &level(&map, &both, &[]));
}

#[test]
fn a_checkpoint_over_spikes() {
    let chute = well("....", "^^^^");
    let mut rows: Vec<&str> = chute.lines().collect();
    rows[9] = "XXXXXX.C..XXXXXX";
    let mended = chute.replace(".P............G.", ".P.........C..G.");
    assert_found(DeadlyCheckpoint, IN_THE_WELL, &level(&rows.join("\n"), "", &[]), &level(&mended, "", &[]));
}

#[test]
fn a_checkpoint_that_the_tide_always_catches() {
    let map = format!("\n.P........C{}G.\n{}", ".".repeat(50), "X".repeat(63));
    let with =
        |speed| level(&map, &format!("[[tide]]\nfrom = [-400, 0]\nto = [63, 0]\nspeed = {speed}"), &ON_FOOT);
    assert_found_within(LARGE_BUDGET, DeadlyCheckpoint, 10.0..=11.0, &with(30), &with(9));
}

#[test]
fn a_checkpoint_that_leads_nowhere() {
    let with = |floor| level(&well("....", floor), "", &[]);
    assert_found(DeadEnd, IN_THE_WELL, &with("C..^"), &with("...^"));
}

#[test]
fn two_wells_are_two_traps() {
    let twice = |row: &str| format!("{}{}\n", row.replace('G', "."), row.replace('P', "."));
    let map: String = well("....", "....").lines().map(twice).collect();
    let places: Vec<f64> = traps_in(&level(&map, "", &[]), BUDGET).iter().map(|trap| trap.place.x).collect();
    assert!(
        matches!(places[..], [a, b] if IN_THE_WELL.contains(&a) && IN_THE_WELL.contains(&(b - 16.0))),
        "{places:?}"
    );
}

#[test]
fn only_the_star_that_is_walled_in_is_lost() {
    let map = "
        ..*.............
        ................
        ........XXX.....
        ........X*X.....
        ........XXX.....
        .P...*........G.
        XXXXXXXXXXXXXXXX";
    let lost =
        explored(&level(map, "", &[]), BUDGET, |mut explorer| explorer.find_lost_stars(&|_| Continue(())));
    assert_eq!(lost, Continue(vec![crate::math::vector(9.5, 3.5)]));
}
