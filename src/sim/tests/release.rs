//! Letting go of the rope, and what a swing earns.

use super::swing::{drawn_back, plain_rope, ring};
use super::*;

#[test]
fn a_jump_lets_go_with_the_boost_and_also_just_after_a_release() {
    let swinging = drawn_back(ring(), 60.0).hold(ROPE, 80);
    for (ticks_since, boost) in [(0, 4.0), (12, 4.0), (13, 0.0)] {
        let before = swinging.clone().wait(ticks_since);
        let held = if ticks_since == 0 { ROPE } else { NOTHING };
        let jumped = before.clone().press(held.with(Button::Jump));
        assert_eq!(jumped.saw(Event::Boosted), boost > 0.0);
        if boost > 0.0 {
            assert_near(jumped.velocity().length() - before.wait(1).velocity().length(), boost, 0.05);
            assert_eq!(jumped.hold(held, 9).count("attached"), 1, "a held button does not throw again");
        }
    }
}

#[test]
fn only_a_rope_that_has_been_taut_a_moment_refills_the_chain() {
    let spent = drawn_back(ring(), 0.0).press(JUMP).moving(0.0, 0.0);
    for (ticks, left) in [(17, 0), (18, 1)] {
        assert_eq!(spent.clone().hold(ROPE, ticks).world.air_jumps_left(&spent.tuning), left);
    }
}

#[test]
fn the_boost_from_a_slow_swing_goes_upward() {
    assert!(drawn_back(ring(), 0.0).moving(1.0, 0.0).hold(ROPE, 20).press(JUMP).velocity().y > 3.0);
}

#[test]
fn a_jump_off_a_rope_that_has_not_earned_the_boost_is_an_air_jump() {
    let jumped = drawn_back(ring(), 0.0).hold(ROPE, 17).press(JUMP);
    assert!(jumped.saw(Event::AirJumped) && !jumped.saw(Event::Boosted));
}

#[test]
fn with_no_boost_a_jump_only_lets_go() {
    let swinging = drawn_back(plain_rope(), 60.0).hold(ROPE, 80);
    assert_eq!(
        swinging.clone().hold(ROPE.with(Button::Jump), 9).velocity(),
        swinging.clone().wait(9).velocity()
    );
    assert!(swinging.wait(1).press(JUMP).saw(Event::AirJumped));
}
