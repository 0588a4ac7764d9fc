//! No person was measured, but the figures must move the right way.

use super::*;
use crate::tools::playtest::report::Figures;

const PLAYERS: u32 = 12;

/// The mean of `measure` over players with this profile, all of whom must finish.
fn mean(course: &Course, profile: Profile, measure: impl Fn(&Run) -> f64) -> f64 {
    let runs = runs(course, PLAYERS, profile);
    assert!(runs.iter().all(|run| run.cleared));
    runs.iter().map(measure).sum::<f64>() / f64::from(PLAYERS)
}

fn deaths_of(course: &Course, profile: Profile) -> f64 {
    mean(course, profile, |run| run.deaths.len() as f64)
}

fn deaths(map: &str, tables: &str, sets: &[&str]) -> f64 {
    deaths_of(&level(map, tables, &[&ON_FOOT, sets].concat()), Skill::Average.profile())
}

/// By more than chance is likely to give: twice the standard error of the difference of two Poisson means.
#[track_caller]
fn assert_more(more: f64, fewer: f64) {
    println!("{more} against {fewer}");
    let chance = 2.0 * ((more + fewer) / f64::from(PLAYERS)).sqrt();
    assert!(more > fewer + chance, "{more} deaths against {fewer}");
}

#[test]
fn a_wider_gap_costs_more_deaths() {
    assert_more(deaths(&gaps(&[(8, 8); 2]), "", &[]), deaths(&gaps(&[(6, 8); 2]), "", &[]));
}

#[test]
fn a_narrower_landing_costs_more_deaths() {
    assert_more(deaths(&gaps(&[(6, 1); 4]), "", &[]), deaths(&gaps(&[(6, 6); 4]), "", &[]));
}

#[test]
fn a_faster_saw_costs_more_deaths() {
    let corridor = "
        XXXXXXXXXXXXXXXXXXXXXXXXXXXX
        .P........................G.
        XXXXXXXXXXXXXXXXXXXXXXXXXXXX";
    let saw = |x, speed| format!("[[saw]]\nradius = 1\npath = [[{x}, 1.5], [{x}, 6.5]]\nspeed = {speed}\n");
    let deaths_at = |speed: u32| deaths(corridor, &[7, 14, 21].map(|x| saw(x, speed)).concat(), &[]);
    assert_more(deaths_at(22), deaths_at(5));
}

#[test]
fn more_timing_error_costs_more_deaths() {
    let course = level(&gaps(&[(7, 8); 2]), "", &ON_FOOT);
    let deaths_at = |error| deaths_of(&course, Profile { error, ..Skill::Average.profile() });
    assert_more(deaths_at(0.11), deaths_at(0.04));
}

#[test]
fn coyote_time_switched_off_costs_more_deaths() {
    let map = gaps(&[(7, 8); 2]);
    assert_more(deaths(&map, "", &["jump.coyote_time=0"]), deaths(&map, "", &[]));
}

#[test]
fn a_checkpoint_costs_less_time() {
    let floor = format!("{}........XXXXXXXX........XXXXXXXX", "X".repeat(70));
    let time = |flag: char| {
        let map = format!("\n.P{}{flag}{}G.\n{floor}", ".".repeat(58), ".".repeat(39));
        let course = level(&map, "", &[&ON_FOOT[..], &["jump.coyote_time=0.07"]].concat());
        mean(&course, Skill::Average.profile(), |run| run.time)
    };
    let with = time('C');
    let without = time('.');
    // Each death saves the 59 tiles to the checkpoint, at 11 tiles a second, and two players in five at least die.
    assert!(with < without - 0.4 * 59.0 / 11.0, "{with} s against {without} s");
}

#[test]
fn a_flat_corridor_costs_no_deaths_and_little_more_than_the_run() {
    let course = level(&gaps(&[(0, 40)]), "", &[]);
    let report = test(&course, 3);
    let run = (course.stage.goals[0].floor.x - course.start().position().x) / 11.0;
    for skill in Skill::all() {
        let Figures { deaths, time } = report.figures(skill).unwrap();
        assert_eq!((report.cleared(skill), deaths), (1.0, 0.0));
        assert!(time < run + 0.6, "{skill:?} takes {time} s for a run of {run} s");
    }
    assert_eq!((report.blind_clears, report.tightest_window()), (1.0, Some(1.0)));
}

#[test]
fn the_skills_come_in_their_order() {
    let report = test(&level(&gaps(&[(8, 8), (8, 8)]), "", &ON_FOOT), PLAYERS);
    let [novice, average, expert] =
        [Skill::Novice, Skill::Average, Skill::Expert].map(|it| report.figures(it).unwrap());
    assert_more(novice.deaths, average.deaths);
    assert_more(average.deaths, expert.deaths);
    assert!(novice.time > average.time && average.time > expert.time);
    let medals = report.medals().unwrap();
    assert!(medals.gold < medals.silver && medals.silver < medals.bronze);
}
