//! Each kindness, from both sides of its edge.

use super::*;

#[test]
fn a_late_jump_works_only_within_coyote_time() {
    let ledge = Run::flat(&block([90.0, 40.0], [100.0, 41.0])).at(99.0, 41.0);
    let off = ledge.clone().until_airborne(RIGHT);
    assert!(off.clone().wait(11).press(JUMP).saw(Event::Jumped));
    assert!(off.wait(12).press(JUMP).saw(Event::AirJumped));
    assert!(!ledge.set("jump.coyote_time", 0).until_airborne(RIGHT).press(JUMP).saw(Event::Jumped));
}

#[test]
fn a_jump_has_no_coyote_time_after_it() {
    assert_eq!(Run::flat("").press(JUMP).wait(1).press(JUMP).count("jumped"), 1);
}

#[test]
fn an_early_press_jumps_only_within_the_buffer() {
    let falling = Run::flat("").set_all(["air_jumps=[]", "jump.buffer_time=0.1"]).at(100.0, 6.0);
    let fall = falling.clone().until_landed(NOTHING).history.len() as u32 - 1;
    let jumps = |run: Run, early: u32| run.wait(fall - early).press(JUMP).wait(30).saw(Event::Jumped);
    assert!(jumps(falling.clone(), 12));
    assert!(!jumps(falling.clone(), 13));
    assert!(!jumps(falling.set("jump.buffer_time", 0), 1));
}

#[test]
fn a_press_just_above_safe_ground_waits_for_it() {
    let press = |run: Run, height: f64| run.at(1.5, 1.0 + height).moving(0.0, -15.0).hold(JUMP, 20).events;
    assert!(matches!(press(Run::on("P..\n###"), 1.2)[..], [Event::Landed { .. }, Event::Jumped]));
    assert_eq!(press(Run::on("P..\n###"), 1.3), [Event::AirJumped]);
    assert_eq!(press(Run::on("P^.\n###"), 1.2), [Event::AirJumped]);
}

#[test]
fn a_head_slips_round_a_corner_only_within_the_nudge() {
    let under = |overlap: f64| Run::flat(&block([90.0, 3.0], [100.0, 4.0])).at(100.0 + HALF.x - overlap, 1.0);
    let slipped = under(0.39).until_apex(JUMP);
    assert_as_typed(slipped.height(), HEIGHT);
    assert_near(slipped.moved().x, 0.39, 1e-9);
    assert!(under(0.41).until_apex(JUMP).height() < 1.1);
    assert!(under(0.01).set("jump.corner_nudge", 0).until_apex(JUMP).height() < 1.1);
}

#[test]
fn feet_are_lifted_onto_a_ledge_only_within_the_lift() {
    let lands_on = |short_by: f64| {
        let run = Run::flat(&block([100.0, 1.0], [110.0, 9.0])).at(99.64, 9.0 - short_by).moving(TOP, 0.0);
        run.until_landed(RIGHT).feet().y
    };
    assert_near(lands_on(0.24), 9.0, 1e-9);
    assert_near(lands_on(0.26), 1.0, 1e-9);
}

#[test]
fn a_wall_jump_works_only_within_reach_of_the_wall() {
    let beside = |gap: f64| Run::flat(&block([100.0, 1.0], [101.0, 90.0])).at(100.0 - HALF.x - gap, 50.0);
    assert!(beside(0.24).press(JUMP).saw(Event::WallJumped));
    assert!(beside(0.26).press(JUMP).saw(Event::AirJumped));
}

#[test]
fn a_late_wall_jump_works_only_within_its_coyote_time() {
    let wall = Run::flat(&block([100.0, 1.0], [101.0, 90.0])).set("wall.reach", 0.01);
    let sliding = wall.at(100.0 - HALF.x, 50.0).hold(RIGHT, 9);
    assert!(sliding.clone().hold(LEFT, 11).press(JUMP).saw(Event::WallJumped));
    assert!(sliding.hold(LEFT, 12).press(JUMP).saw(Event::AirJumped));
}

#[test]
fn spikes_are_smaller_than_their_art_by_the_margin() {
    let dies_at = |x: f64| Run::on("P..^\n####").at(x - HALF.x, 1.0).wait(1).saw(Event::Died);
    assert!(!dies_at(3.145));
    assert!(dies_at(3.155));
}

#[test]
fn a_platform_lends_its_speed_for_a_moment_after_it_stops() {
    let ferry = "[[platform]]\nsize = [4, 1]\npath = [[100, 9], [106, 9]]\nspeed = 6\nwait = 5";
    let arrived = Run::flat(ferry).at(100.0, 9.0).wait(120);
    assert_near(arrived.clone().wait(13).press(JUMP).velocity().x, 6.0, 1e-6);
    assert_eq!(arrived.wait(15).press(JUMP).velocity().x, 0.0);
}

#[test]
fn no_nudge_or_lift_goes_against_the_player() {
    let corner = Run::flat(&block([90.0, 3.0], [100.0, 4.0])).at(100.0 + HALF.x - 0.1, 2.0);
    assert!(corner.moving(-3.0, 15.0).hold(LEFT, 20).height() < 0.1);
    let ledge = Run::flat(&block([100.0, 1.0], [110.0, 9.0])).at(99.64, 8.9);
    assert_near(ledge.moving(TOP, 0.0).until_landed(NOTHING).feet().y, 1.0, 1e-9);
}
