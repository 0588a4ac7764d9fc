//! Ropes on rings that move, roll or stretch.

use std::f64::consts::TAU;

use super::*;
use crate::sim::tests::swing::{NO_AIDS, energy};

const RING: ObjectRef = ObjectRef::Ring(0);
const START: Vector = vector(100.0, 200.0);

/// Level with nothing, 6 tiles from a ring at `START` and `angle` to the left of straight down.
fn under(ring: &str, angle: f64) -> Run {
    Run::flat(&format!("[[ring]]\n{ring}"))
        .set("rope.aim", "rings")
        .centred(START + direction(270.0 - angle) * 6.0)
}

#[test]
fn a_swing_on_a_ring_at_a_steady_velocity_is_the_still_rings_swing_shifted() {
    let play =
        |run: Run| run.hold(ROPE, 400).hold(ROPE.with(Button::Right), 400).hold(ROPE.with(Button::Up), 400);
    let still = play(under(&format!("path = [{START}]"), 60.0));
    for velocity in [vector(8.0, 0.0), vector(-5.0, 12.0), vector(3.0, -15.0)] {
        let ring = format!("path = [{START}, {}]\nspeed = {}", START + velocity * 11.0, velocity.length());
        let moving = play(under(&ring, 60.0).moving(velocity.x, velocity.y));
        for (still, moving) in still.history.iter().zip(&moving.history) {
            let shifted = still.position() + velocity * still.tick.seconds();
            assert!(moving.position().distance(shifted) < 0.01, "at {velocity}, {:?}", still.tick);
        }
        let released = moving.press(NOTHING).velocity() - still.clone().press(NOTHING).velocity();
        assert!(released.distance(velocity) < 0.01, "it hands over {released} of {velocity}");
    }
}

#[test]
fn a_crane_starts_when_it_is_roped_and_flings_the_player() {
    let crane = format!("path = [{START}, [100, 220]]\nspeed = 20\nwait = 5\ndrive = 'touch'");
    let hauled = under(&crane, 0.0).set_all(NO_AIDS).until_seen(ROPE, "stopped");
    assert_as_typed(hauled.until_apex(NOTHING).height(), 20.0 + 20.0 * 20.0 / (2.0 * GRAVITY));
}

#[test]
fn a_zip_line_ends_at_the_speed_that_its_drop_gives() {
    for (way, entry) in [
        (vector(40.0, -10.0), 0.0),
        (vector(30.0, -20.0), 9.0),
        (vector(50.0, 0.0), 11.0),
        (vector(20.0, 2.0), 18.0),
    ] {
        let along = way.normalize();
        let line = format!("[[ring]]\npath = [{START}, {}]\nspeed = 8\ndrive = 'weight'", START + way);
        let hanging =
            Run::flat(&line).set_all(NO_AIDS).set("rope.aim", "rings").centred(START - along.perp() * 4.0);
        let end = hanging.moving(along.x * entry, along.y * entry).until_seen(ROPE, "stopped");
        let wanted = (entry * entry - 2.0 * GRAVITY * way.y).sqrt();
        assert_near(end.velocity().length(), wanted, wanted * 0.01);

        let swinging = end.mark().hold(ROPE, 12);
        assert_eq!(swinging.rope().anchor(), START + way, "the end stops the trolley");
        assert_near(energy(&swinging.world), energy(&swinging.history[0]), 0.02);
        assert_eq!(
            swinging.wait((way.length() / 8.0 * TICKS) as u32 + 2).place(RING),
            START,
            "let go, it returns"
        );
    }
}

#[test]
fn a_zip_line_that_sags_keeps_the_players_energy_through_its_bend() {
    let line = format!("path = [{START}, [120, 192], [140, 196]]\nspeed = 8\ndrive = 'weight'");
    let ride = under(&line, 40.0).set_all(NO_AIDS).until_seen(ROPE, "stopped");
    assert_near(energy(&ride.world), energy(&ride.history[0]), 0.05);
}

#[test]
fn an_elastic_rope_sags_as_typed_and_bounces_with_the_period_that_follows() {
    for sag in [0.2, 1.5, 6.0] {
        let resting = under(&format!("path = [{START}]\nsag = {sag}\ndamping = 6"), 0.0).hold(ROPE, 2400);
        assert_as_typed(-resting.moved().y, sag);

        let bouncing =
            under(&format!("path = [{START}]\nsag = {sag}"), 0.0).set_all(NO_AIDS).hold(ROPE, 2400);
        let lowest = |pair: &&[World]| pair[0].velocity().y < 0.0 && pair[1].velocity().y >= 0.0;
        let times: Vec<f64> =
            bouncing.history.windows(2).filter(lowest).map(|pair| pair[1].tick.seconds()).collect();
        assert_as_typed(
            (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64,
            TAU * (sag / GRAVITY).sqrt(),
        );
        assert_as_typed(
            bouncing.history[0].position().y - bouncing.least(|world| world.position().y),
            2.0 * sag,
        );
    }
}

#[test]
fn an_undamped_elastic_swing_keeps_its_energy() {
    for (sag, angle) in [(0.3, 80.0), (1.5, 60.0), (4.0, 85.0), (1.0, 130.0)] {
        let swing = under(&format!("path = [{START}]\nsag = {sag}"), angle).set_all(NO_AIDS).hold(ROPE, 2400);
        let whole = |world: &World| {
            let stretch = (world.player.centre(&swing.tuning).distance(START) - 6.0).max(0.0);
            energy(world) + stretch * stretch / (2.0 * sag)
        };
        // Counted from hanging at rest.
        let spare = whole(&swing.history[0]) - (START.y - 6.0 - HALF.y - sag / 2.0);
        assert!(swing.most(whole) - swing.least(whole) < 0.01 * spare, "sag {sag} from {angle}");
    }
}

#[test]
fn the_aim_leads_a_moving_ring_and_the_marker_is_where_the_rope_takes_hold() {
    // They stand equally far to each side of the aim, which is 50 degrees. One is closing on it, and one leaving.
    let ring = |angle: f64| {
        let from = vector(100.5, 1.0 + HALF.y) + direction(angle) * 8.0;
        format!("[[ring]]\npath = [{from}, {}]\nspeed = 6\n", from + direction(angle + 90.0) * 9.0)
    };
    for (tables, closing) in [(ring(65.0) + &ring(35.0), 1), (ring(35.0) + &ring(65.0), 0)] {
        let standing = Run::flat(&tables);
        let marked = standing.world.rope_target(&standing.stage, &standing.tuning, ROPE);
        let thrown = standing.press(ROPE);
        assert_eq!(thrown.rope().held(), Some(ObjectRef::Ring(closing)));
        assert_eq!(marked, Some(thrown.rope().anchor()));
    }
    let crane = format!("path = [{START}, [120, 200]]\nspeed = 5\ndrive = 'touch'");
    let dropped = under(&crane, 0.0).hold(ROPE, 50).wait(2);
    let marked = dropped.world.rope_target(&dropped.stage, &dropped.tuning, ROPE);
    assert_eq!(marked, Some(dropped.press(ROPE).rope().anchor()));
}
