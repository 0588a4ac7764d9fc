//! Speed along the ground and through the air.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn straight_curves() -> Run {
    Run::flat("")
        .set_all(["run={accelerate=[[0,0],[1,1]],time_to_max=1,brake=[[0,1],[1,0]],time_to_stop=0.5}"])
}

#[test]
fn any_run_starts_stops_and_turns_in_the_times_typed() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(5);
    let stage = Run::flat("");
    for round in 0..300 {
        let top: f64 = random.random_range(1.0..40.0);
        let [start, stop, turn] = [0; 3].map(|_| random.random_range(0.02..1.5));
        let [x, y]: [f64; 2] = [0; 2].map(|_| random.random_range(0.1..0.9));
        let (table, [push, brake, back], height) = match round % 2 {
            0 => ("run", ["accelerate", "brake", "turn"], 1.0),
            _ => ("air", ["forward", "release", "back"], 900.0),
        };
        let times = format!("time_to_max={start},time_to_stop={stop},time_to_turn={turn}");
        let curves = format!(
            "{push}=[[0,0],[{x},{y}],[1,1]],{brake}=[[0,1],[{x},{y}],[1,0]],{back}=[[0,1],[{y},{x}],[1,0]]"
        );
        let run =
            stage.clone().set_all([format!("run.max_speed={top}"), format!("{table}={{{times},{curves}}}")]);
        let fast = run.at(100.0, height).until(RIGHT, |now| now.velocity().x >= top);
        assert_near(fast.time(), start, DT);
        assert_eq!(fast.clone().hold(RIGHT, 9).velocity().x, top);
        for (held, time) in [(NOTHING, stop), (LEFT, turn)] {
            assert_near(fast.clone().mark().until(held, |now| now.velocity().x <= 0.0).time(), time, DT);
        }
    }
}

#[test]
fn a_curve_is_entered_where_it_matches_the_speed() {
    assert_near(straight_curves().moving(TOP / 2.0, 0.0).hold(RIGHT, 30).velocity().x, TOP * 0.75, 1e-3);
    assert_near(straight_curves().moving(TOP / 2.0, 0.0).wait(15).velocity().x, TOP * 0.25, 1e-3);
    assert_as_typed(straight_curves().hold(RIGHT, 120).moved().x, TOP / 2.0);
}

#[test]
fn a_stick_scales_the_top_speed() {
    let half = NOTHING.with_stick(-0.5);
    assert_eq!(Run::flat("").hold(half, 60).velocity().x, -TOP / 2.0);
    assert_eq!(Run::flat("").hold(LEFT, 60).hold(half, 60).velocity().x, -TOP / 2.0);
}

#[test]
fn a_quick_turn_skids_only_past_its_threshold() {
    let fast = Run::flat("").hold(RIGHT, 60);
    assert_eq!(fast.clone().hold(NOTHING.with_stick(-0.6), 30).count("skidded"), 1);
    assert_eq!(fast.hold(NOTHING.with_stick(-0.4), 30).count("skidded"), 0);
}

#[test]
fn the_figure_turns_at_its_turn_speed() {
    let turning = Run::flat("").set("player.turn_speed", 2).hold(LEFT, 30);
    assert_near(turning.world.facing, 0.0, 1e-9);
    assert_eq!(turning.hold(LEFT, 31).world.facing, -1.0);
}

#[test]
fn extra_speed_bleeds_off_at_its_rate_and_is_never_cut() {
    assert_near(Run::flat("").moving(30.0, 0.0).hold(RIGHT, 60).velocity().x, 30.0 - 14.0 / 2.0, 1e-6);
    for held in [RIGHT, NOTHING, LEAP, GLIDE] {
        let flying = Run::flat("").at(100.0, 500.0).moving(30.0, 0.0).hold(held, 120);
        assert_near(flying.velocity().x, 30.0 - 3.0, 1e-6);
    }
    let landed = Run::flat("").at(100.0, 2.0).moving(30.0, 0.0).until_landed(RIGHT);
    assert_near(landed.velocity().x, 30.0 - 3.0 * landed.time(), 1e-6);
}

#[test]
fn of_left_and_right_the_later_wins() {
    let both = LEFT.with(Button::Right);
    assert_eq!(Run::flat("").hold(RIGHT, 9).hold(both, 60).velocity().x, -TOP);
    assert_eq!(Run::flat("").hold(LEFT, 9).hold(both, 60).velocity().x, TOP);
}

#[test]
fn a_full_push_the_other_way_is_a_quick_turn_at_the_lowest_threshold() {
    let running = Run::flat("").set("run.turn_threshold", -1).hold(RIGHT, 60).mark();
    assert_near(running.until(LEFT, |now| now.velocity().x <= 0.0).time(), 0.05, DT);
}
