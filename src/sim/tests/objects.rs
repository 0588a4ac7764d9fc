//! What the player touches: throwers, hazards, wind, checkpoints, collectibles and the goal.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn any_launcher_lands_the_feet_on_its_target_on_time() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(6);
    for _ in 0..300 {
        let offset = vector(random.random_range(3.0..60.0), random.random_range(-40.0..15.0));
        let offset = offset * vector(if random.random_bool(0.5) { 1.0 } else { -1.0 }, 1.0);
        let gravity: f64 = random.random_range(25.0..90.0);
        let time: f64 = random.random_range(1.3..3.0);
        let to = vector(100.0, 50.0) + offset;
        let speed = offset.length() / time;
        let tables = format!(
            "[[launcher]]\nat = [100, 50]\nto = {to}\nspeed = {speed}\n\
             [[platform]]\nsize = [1, 1]\npath = [{to}]\nspeed = 0\none_way = true\n[config.world]\ngravity = {gravity}"
        );
        let thrown = Run::flat(&tables).at(100.0, 50.0).until_seen(NOTHING, "launched");
        let landed = thrown.mark().until_landed(NOTHING);
        assert!(landed.feet().distance(to) <= 0.005 * offset.length(), "{} for {to}", landed.feet());
        assert_near(landed.time(), (to - landed.history[0].position()).length() / speed, DT);
    }
}

#[test]
fn a_launcher_reaches_a_target_straight_above() {
    let thrown = Run::flat("[[launcher]]\nat = [100.5, 1]\nto = [100.5, 11]\nspeed = 20").wait(1);
    assert!(thrown.wait(60).feet().distance(vector(100.5, 11.0)) < 1e-6);
}

#[test]
fn a_pad_throws_by_height_and_length_whatever_the_fall_cap() {
    for (height, length) in [(4.0, 7.0), (30.0, -50.0), (0.5, 20.0)] {
        let pad = Run::flat(&format!("[[pad]]\nat = [100.5, 1]\nheight = {height}\nlength = {length}"));
        let landed = pad.wait(1).until_landed(NOTHING);
        assert_as_typed(landed.height(), height);
        assert_as_typed(landed.moved().x, length);
        assert_eq!(landed.count("launched"), 1);
    }
}

#[test]
fn a_throw_is_left_alone_until_the_player_steers_against_it() {
    let thrown = Run::flat("[[pad]]\nat = [100.5, 1]\nheight = 6\nlength = 30").wait(1);
    assert_as_typed(thrown.clone().until_landed(RIGHT).moved().x, 30.0);
    assert!(thrown.until_landed(LEFT).moved().x < 5.0);
}

#[test]
fn a_hopper_flies_the_arc_to_each_point_and_back_and_kills() {
    let run = Run::flat("[[hopper]]\npath = [[92.5, 1], [96.5, 1], [100.5, 1]]\nspeed = 8");
    let feet_at = |time: f64| run.stage.hoppers[0].place(&Now::at_rest(time, &run.tuning));
    let apex = 1.0 + GRAVITY * 0.5 * 0.5 / 8.0;
    for (time, x, y) in [(0.25, 94.5, apex), (0.5, 96.5, 1.0), (1.25, 98.5, apex), (2.0, 92.5, 1.0)] {
        assert!(feet_at(time).distance(vector(x, y)) < 1e-9, "at {time} s");
    }
    assert_near(run.clone().until_seen(NOTHING, "died").time(), 0.95, 0.05);
    assert!(!run.hold(NOTHING.with(Button::NoDamage), 240).saw(Event::Died));
}

#[test]
fn wind_carries_a_glider_and_nobody_else() {
    let windy = Run::flat("[[wind]]\narea = [50, 10, 100, 300]\nvelocity = [6, 10]").at(100.0, 100.0);
    assert!(windy.clone().hold(GLIDE, 120).velocity().distance(vector(6.0, 10.0 - 3.0)) < 1e-9);
    assert_eq!(windy.clone().wait(120).velocity(), vector(0.0, -24.0));
    let fluttered = (0..20).fold(windy, |run, _| run.hold(GLIDE, 40).wait(1));
    assert!(fluttered.most(|world| world.velocity().x) <= 6.0 + 1e-9);
}

#[test]
fn a_one_way_platform_holds_from_above_only_and_can_be_dropped_through() {
    let on_top = Run::on("===\n...\n.P.\n###").until_landed(JUMP);
    assert_as_typed(on_top.height(), HEIGHT);
    assert_near(on_top.feet().y, 4.0, 1e-9);
    let dropped = on_top.wait(1).mark().press(JUMP.with(Button::Down)).until_landed(NOTHING);
    assert!(!dropped.saw(Event::Jumped) && dropped.feet().y < 1.001);
}

#[test]
fn spikes_lean_on_the_first_solid_among_floor_ceiling_left_and_right() {
    let cases = [
        ("P#.\n#^#\n.#.", 90.0),
        ("P#.\n#^#\n...", 270.0),
        ("P..\n#^#", 0.0),
        ("P..\n.^#", 180.0),
        ("P..\n.^.", 90.0),
    ];
    for (map, angle) in cases {
        assert!(Run::on(map).stage.spikes[0].facing.distance(direction(angle)) < 1e-9, "{map}");
    }
}

#[test]
fn a_death_comes_back_to_the_last_checkpoint_on_time_and_keeps_collectibles() {
    for hazard in ["P.C*.C..^.\n##########", "P.C*.C......\n#######....."] {
        let dead = Run::on(hazard).until_seen(RIGHT, "died");
        assert_eq!((dead.stance(), dead.count("checkpoint"), dead.count("collected")), (Stance::Dead, 2, 1));
        let back = dead.mark().until_seen(RIGHT, "respawned");
        assert_near(back.time(), 0.4, 1e-9);
        assert_eq!((back.feet(), back.stance()), (vector(5.5, 1.0), Stance::Ground));
        assert_eq!((back.world.deaths, back.world.collected.count()), (1, 1));
        assert_eq!(back.hold(LEFT, 60).count("collected"), 0);
    }
}

#[test]
fn nothing_is_missed_at_any_speed() {
    let dash = |map: &str| Run::on(map).moving(1500.0, 0.0).press(RIGHT);
    assert_eq!(dash("P..*..*.......\n##############").world.collected.count(), 2);
    assert!(dash("P....^........\n##############").saw(Event::Died));
    assert!(dash("P....G........\n##############").world.finished);
}

#[test]
fn the_goal_stops_the_clock_and_a_retry_starts_it_again() {
    let start = Run::on("P*..G\n#####");
    let done = start.clone().until_seen(RIGHT, "finished");
    assert_eq!(done.clone().hold(LEFT, 30).world.tick, done.world.tick);
    assert_eq!(done.press(NOTHING.with(Button::Retry)).wait(1).world, start.wait(1).world);
}

#[test]
fn an_edit_moves_the_player_only_if_they_no_longer_fit() {
    let before = Run::on(".....\nP....\n#####").at(2.5, 1.0);
    for (map, feet) in [("....#\nP....\n#####", vector(2.5, 1.0)), (".....\nP###.\n#####", vector(2.5, 2.0))]
    {
        let mut world = before.world;
        let after = Run::on(map);
        world.refit_after_reload(&after.stage, &after.tuning);
        assert_eq!(world.position(), feet);
    }
}

#[test]
fn standing_on_two_checkpoints_takes_one() {
    assert_eq!(Run::on("PCC\n###").at(2.0, 1.0).wait(9).count("checkpoint"), 1);
}

#[test]
fn after_an_edit_the_taken_stars_are_those_in_the_same_places() {
    let before = Run::on("....*\n.P*..\n#####").until_seen(RIGHT, "collected");
    let after = Run::on("..*.*\n*P*..\n#####");
    let mut world = before.world;
    world.rematch(&before.stage, &after.stage);
    assert_eq!([0, 1, 2, 3].map(|index| world.collected.has(index)), [false, true, false, false]);
}

#[test]
fn after_an_edit_the_rope_holds_the_same_platform_wherever_it_is_listed() {
    let beam = |x: u32| format!("[[platform]]\nsize = [4, 1]\npath = [[{x}, 9], [300, 9]]\nspeed = 1\n");
    let held = Run::flat(&beam(100)).hold(ROPE.with_aim(90.0), 9);
    let mut edited = Run::flat(&(beam(50) + &beam(100)));
    edited.world = held.world;
    edited.world.refit_after_reload(&edited.stage, &edited.tuning);
    assert_eq!(
        edited.hold(ROPE, 30).world.rope().map(|rope| rope.anchor()),
        Some(held.hold(ROPE, 30).rope().anchor())
    );
}
