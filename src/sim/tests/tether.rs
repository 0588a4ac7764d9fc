//! The rope near the ground.

use super::*;

#[test]
fn a_throw_from_standing_lifts_the_player_into_a_swing_that_clears_the_floor() {
    for ceiling in [6.0, 8.0, 9.5] {
        let swing = Run::flat(&block([50.0, ceiling], [150.0, 20.0])).hold(ROPE, 40).mark().hold(ROPE, 400);
        let anchor = swing.rope().anchor();
        assert!(swing.most(|world| world.position().x) > anchor.x + 1.0, "it swings past the anchor");
        assert!(swing.least(|world| world.position().y) > 1.3, "under a ceiling at {ceiling}");
        assert_near(
            swing.least(
                |world| if (world.position().x - anchor.x).abs() < 0.1 { world.position().y } else { 9.0 },
            ),
            1.8,
            0.1,
        );
        let start = Run::flat(&block([50.0, ceiling], [150.0, 20.0])).hold(ROPE, 200);
        assert!(
            start.longest_step() < 25.0 * DT
                && start.history[1].position().distance(start.history[0].position()) < 0.02
        );
    }
}

/// Standing, on a ring too low to swing from that is 6 tiles to the right.
fn by_a_low_ring() -> Run {
    Run::on("......o......\nP\n#############").set_all(["rope={aim='rings',slack='keep',drag=0}"])
}

#[test]
fn a_low_hold_is_a_tether_that_leaves_the_player_to_run_and_jump() {
    let held = by_a_low_ring().hold(ROPE, 60);
    assert!(held.moved().length() < 1e-3);
    let running = held.hold(ROPE.with(Button::Right), 20);
    assert_near(running.velocity().x, TOP, 1e-6);
    assert_as_typed(running.mark().until_apex(ROPE.with(Button::Jump)).height(), HEIGHT);
}

#[test]
fn the_ground_refills_the_chain_under_a_slack_rope_too() {
    let spent = by_a_low_ring().at(1.0, 1.2).press(JUMP).moving(3.0, 0.0);
    assert_eq!(spent.world.air_jumps_left(&spent.tuning), 0);
    let down = spent.hold(ROPE, 20);
    assert!(down.history[1..].iter().all(|world| !world.rope().unwrap().is_taut()));
    assert_eq!(down.world.air_jumps_left(&down.tuning), 1);
}

#[test]
fn a_ferry_carries_a_player_whose_rope_is_slack() {
    let ferry = "[[platform]]\nsize = [2, 1]\npath = [[0.5, 1], [9, 1]]\nspeed = 4";
    let aboard =
        Run::with("......o......\nP\n.", ferry).set("rope", "{aim='rings',slack='keep'}").hold(ROPE, 120);
    assert_near(aboard.feet().x, 4.5, 0.1);
    assert!(aboard.world.rope().is_some());
}
