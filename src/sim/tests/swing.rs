//! One rope on one ring: the pendulum, and what the player adds to it.

use std::f64::consts::TAU;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sim::World;

pub(super) const NO_AIDS: [&str; 1] =
    ["rope={ground_clearance=0,drag=0,wall_push=0,catch=0,release_boost=0}"];
pub(super) const RING: Vector = vector(20.5, 30.5);

/// A ring at (`x` + 0.5, 30.5) in open air, which the rope takes from any side.
fn ring_at(x: usize) -> Run {
    let row = format!("{}o{}", ".".repeat(x), ".".repeat(20.min(4095 - x)));
    Run::on(&format!("{row}\n{}P", ".\n".repeat(29))).set("rope.aim", "rings")
}

pub(super) fn ring() -> Run {
    ring_at(20)
}

pub(super) fn plain_rope() -> Run {
    ring().set_all(NO_AIDS)
}

/// At rest, 6 tiles from the ring and `angle` to the left of straight down.
pub(super) fn drawn_back(run: Run, angle: f64) -> Run {
    let ring = run.stage.rings[0].motion.track[0];
    run.centred(ring + direction(270.0 - angle) * 6.0)
}

/// As the height of the feet at which the player would be at rest.
pub(super) fn energy(world: &World) -> f64 {
    world.position().y + world.velocity().length_squared() / (2.0 * GRAVITY)
}

fn exact_period(length: f64, angle: f64) -> f64 {
    let (mean, _) =
        (0..9).fold((1.0, direction(angle / 2.0).x), |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt()));
    TAU * (length / GRAVITY).sqrt() / mean
}

#[test]
fn a_pure_pendulum_keeps_the_exact_period_and_its_energy_at_both_ends_of_the_widest_level() {
    for (x, slack) in [(20, "keep"), (20, "take_up"), (4085, "keep"), (4085, "take_up")] {
        for angle in [30.0, 60.0, 85.0] {
            let swing =
                drawn_back(ring_at(x).set_all(NO_AIDS).set("rope.slack", slack), angle).hold(ROPE, 2400);
            let across: Vec<f64> = swing
                .history
                .iter()
                .map(|world| world.position().x - swing.stage.rings[0].motion.track[0].x)
                .collect();
            let crossings: Vec<f64> = (across.windows(2).zip(0..))
                .filter(|(two, _)| two[0] < 0.0 && two[1] >= 0.0)
                .map(|(two, tick)| (f64::from(tick) + two[0] / (two[0] - two[1])) * DT)
                .collect();
            let period = (crossings[crossings.len() - 1] - crossings[0]) / (crossings.len() - 1) as f64;
            assert_near(period / exact_period(6.0, angle), 1.0, 0.002);

            let start = energy(&swing.history[0]);
            let drop = 6.0 * (1.0 - direction(angle).x);
            assert!(swing.most(|world| (energy(world) - start).abs()) / drop < 0.005, "{angle}° at {x}");
        }
    }
}

#[test]
fn attaching_along_the_swing_and_letting_go_keep_the_speed() {
    for run in [ring(), plain_rope()] {
        let attached = drawn_back(run, 0.0).moving(20.0, 0.0).press(ROPE);
        assert!(attached.saw(Event::Attached));
        assert_near(attached.velocity().length(), 20.0, 0.2);
        let held = attached.hold(ROPE, 5);
        let before = held.velocity();
        let released = held.wait(1);
        assert!(released.saw(Event::Released));
        assert_near(released.velocity().length() / before.length(), 1.0, 0.01);
    }
}

#[test]
fn no_series_of_throws_and_releases_gains_energy() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(7);
    let rings = format!("{}\n{}", "..o...".repeat(12), ".\n".repeat(4)).repeat(14) + "P";
    let mut throws = 0;
    for slack in ["keep", "take_up"] {
        let field =
            Run::on(&rings).set_all(NO_AIDS).set_all([format!("rope={{aim='rings',slack='{slack}'}}")]);
        for _ in 0..100 {
            let mut run = field
                .clone()
                .at(36.0, 60.0)
                .moving(random.random_range(-25.0..25.0), random.random_range(-9.0..9.0));
            for _ in 0..12 {
                run = run.hold(ROPE, random.random_range(1..60)).wait(random.random_range(1..12));
            }
            let mut lowest = f64::INFINITY;
            for world in run.history.iter().take_while(|world| world.deaths == 0) {
                lowest = lowest.min(energy(world));
                assert!(energy(world) < lowest + 0.02, "{} tiles gained", energy(world) - lowest);
            }
            throws += run.count("attached");
        }
    }
    assert!(throws > 1500);
}

#[test]
fn the_rope_pulls_and_never_pushes() {
    let above = plain_rope().set("rope.slack", "keep").centred(RING + vector(3.0, 4.0)).hold(ROPE, 60);
    assert!(above.moved().distance(vector(0.0, -GRAVITY * 0.25 / 2.0)) < 1e-6);
    assert!(!above.rope().is_taut() && above.rope().length() == 5.0);
    let fallen = above.hold(ROPE, 300);
    assert!(fallen.most(|world| (world.position() + vector(0.0, HALF.y)).distance(RING)) < 5.0 + 1e-6);
    assert!(fallen.count("snapped") > 0);
}

#[test]
fn slack_is_taken_up_to_the_nearest_approach() {
    assert_near(plain_rope().centred(RING + vector(3.0, 4.0)).hold(ROPE, 60).rope().length(), 3.0, 0.01);
}

#[test]
fn the_catch_turns_its_share_of_a_snap_along_the_arc() {
    // It snaps taut at (3, -4) after a fall of 8: 3/5 of the speed is along the arc.
    let speed = (2.0 * GRAVITY * 8.0).sqrt();
    for catch in [0.0, 0.5, 1.0] {
        let falling = plain_rope()
            .set_all([format!("rope={{slack='keep',catch={catch}}}")])
            .centred(RING + vector(3.0, 4.0));
        let caught = falling.until(ROPE, |now| now.rope().is_taut());
        assert_near(caught.velocity().length() / speed, 0.6 + 0.4 * catch, 0.02);
    }
}

#[test]
fn reeling_moves_at_its_speed_between_the_limits() {
    let reeling = drawn_back(plain_rope(), 0.0).hold(ROPE.with(Button::Up), 30).hold(ROPE, 120);
    assert_near(reeling.moved().y, 7.0 * 0.25, 1e-3);
    let short = reeling.hold(ROPE.with(Button::Up), 200);
    assert_near(short.rope().length(), 1.5, 1e-3);
    assert_near(short.hold(ROPE.with(Button::Down), 400).rope().length(), 11.0, 1e-3);
}

#[test]
fn the_length_chases_the_wanted_one_at_the_spring_rate() {
    for spring in [2.0, 6.0] {
        let nudged = drawn_back(plain_rope().set("rope.spring", spring), 0.0)
            .hold(ROPE, 9)
            .press(ROPE.with(Button::Up));
        let left = nudged.hold(ROPE, 29).rope().length() - (6.0 - 7.0 * DT);
        assert_near(left / (7.0 * DT), libm::exp(-spring * 0.25), 0.01);
    }
}

#[test]
fn reeling_in_keeps_angular_momentum() {
    let spin = |run: &Run| (run.centre() - RING).perp_dot(run.velocity());
    let weightless = plain_rope().set_all(["world.gravity=0.1", "rope.aid_limit=1000"]);
    let before = drawn_back(weightless, 0.0).moving(10.0, 0.0).hold(ROPE, 2);
    let after = before.clone().hold(ROPE.with(Button::Up), 400);
    assert!(after.rope().length() < 5.0);
    assert_near(spin(&after) / spin(&before), 1.0, 0.02);
}

#[test]
fn the_aids_fade_with_speed_and_never_take_any() {
    let weightless = drawn_back(ring().set_all(["world.gravity=0.1", "rope.drag=0"]), 0.0);
    let aided = ROPE.with(Button::Right).with(Button::Up);
    let from_a_run =
        weightless.clone().moving(15.0, 0.0).hold(aided, 600).most(|world| world.velocity().length());
    assert!((27.0..33.1).contains(&from_a_run), "{from_a_run}");
    assert_near(weightless.clone().moving(40.0, 0.0).hold(aided, 60).velocity().length(), 40.0, 0.4);
    for (speed, boost) in [(22.0, 4.0), (27.5, 2.0), (33.0, 0.0)] {
        let released = weightless.clone().moving(speed, 0.0).hold(ROPE, 20).press(JUMP);
        assert_near(released.velocity().length(), speed + boost, 0.05);
    }
}

#[test]
fn drag_takes_its_share_each_second() {
    let run = plain_rope().set_all(["world.gravity=0.1", "rope.drag=0.5"]);
    let slowed = drawn_back(run, 0.0).moving(20.0, 0.0).hold(ROPE, 120);
    assert_near(slowed.velocity().length() / 20.0, libm::exp(-0.5), 0.01);
}

#[test]
fn pumping_builds_a_swing_but_cannot_hover() {
    let mut pumped = drawn_back(plain_rope(), 0.0);
    for _ in 0..600 {
        let way = if pumped.velocity().x < 0.0 { Button::Left } else { Button::Right };
        pumped = pumped.press(ROPE.with(way));
    }
    assert!(pumped.height() > 4.0);
    // Held one way, it settles where the push along the arc, 12·cos, meets gravity's, 45·sin.
    let leaning = drawn_back(plain_rope().set("rope.drag", 2), 0.0).hold(ROPE.with(Button::Right), 1800);
    let arm = leaning.centre() - RING;
    assert_near(arm.x / -arm.y, 12.0 / GRAVITY, 0.005);
}

#[test]
fn a_slack_rope_leaves_the_player_free_to_steer() {
    let slack = plain_rope().set("rope.slack", "keep").centred(RING + vector(0.0, 6.0));
    assert_near(slack.hold(ROPE.with(Button::Left), 30).velocity().x, -20.0 * 0.25, 1e-6);
}

#[test]
fn a_fast_swing_loops_and_is_not_held_to_the_fall_cap() {
    let looped = drawn_back(plain_rope(), 0.0).moving(40.0, 0.0).hold(ROPE, 140);
    assert_near(looped.height(), 12.0, 0.01);
    assert!(looped.least(|world| world.velocity().y) < -30.0);
    assert!(looped.history[1..].iter().all(|world| world.rope().unwrap().is_taut() && world.facing == 1.0));
}

#[test]
fn a_rope_on_a_moving_platform_moves_with_it() {
    let crane =
        "[[platform]]\nsize = [4, 1]\npath = [[100, 21], [200, 21]]\nspeed = 3\n[config.rope]\ndrag = 0";
    let towed = Run::flat(crane).at(100.0, 14.0).moving(3.0, 0.0).hold(ROPE.with_aim(90.0), 600);
    assert_near(towed.rope().anchor().x, 115.0, 0.03);
    assert_near(towed.feet().x, 115.0, 0.1);
    assert_near(towed.clone().wait(1).velocity().x, 3.0, 0.1);
}

#[test]
fn a_player_let_down_by_the_reel_or_a_platform_has_its_speed() {
    let sinking = "[[platform]]\nsize = [4, 1]\npath = [[100, 91], [100, 21]]\nspeed = 3";
    assert_near(Run::flat(sinking).at(100.0, 84.0).hold(ROPE.with_aim(90.0), 240).velocity().y, -3.0, 0.01);
    assert_near(drawn_back(plain_rope(), 0.0).hold(ROPE.with(Button::Down), 75).velocity().y, -7.0, 0.1);
}

#[test]
fn a_plumb_drop_is_caught_to_neither_side() {
    let dropped = ring().set("rope.slack", "keep").centred(RING + vector(0.01, 5.0));
    assert!(dropped.until(ROPE, |now| now.rope().is_taut()).velocity().length() < 1.0);
}

#[test]
fn steering_on_a_slack_rope_adds_nothing_above_running_speed() {
    let slack = plain_rope().set("rope.slack", "keep").centred(RING + vector(-6.0, 3.0)).moving(12.0, 0.0);
    assert_eq!(slack.hold(ROPE.with(Button::Right), 30).velocity().x, 12.0);
}
