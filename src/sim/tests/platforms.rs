//! Riding moving platforms, and being pushed by them.

use super::*;

fn platform(path: &str, speed: f64) -> String {
    format!("[[platform]]\nsize = [4, 1]\npath = {path}\nspeed = {speed}\nwait = 1\n")
}

#[test]
fn a_platform_goes_there_and_back_and_waits_at_each_end() {
    let run = Run::flat(&platform("[[10, 5], [16, 5], [16, 8]]", 3.0));
    for (time, x, y) in [
        (1.0, 13.0, 5.0),
        (2.5, 16.0, 6.5),
        (3.9, 16.0, 8.0),
        (5.0, 16.0, 5.0),
        (7.5, 10.0, 5.0),
        (9.0, 13.0, 5.0),
    ] {
        assert!(run.stage.platforms[0].motion.at_time(time).distance(vector(x, y)) < 1e-9, "at {time} s");
    }
}

#[test]
fn the_feet_stay_on_a_lift_up_and_down_at_any_speed() {
    for speed in [1.0, 8.0, 40.0, 150.0] {
        for (one_way, end) in
            [(false, "[100, 25]"), (true, "[100, 25]"), (false, "[120, 20]"), (true, "[80, 20]")]
        {
            let lift = platform(&format!("[[100, 5], {end}]"), speed) + &format!("one_way = {one_way}");
            let ride = Run::flat(&lift).at(100.0, 5.0).wait(1200);
            let top =
                |world: &crate::sim::World| ride.stage.platforms[0].motion.at_time(world.tick.seconds());
            assert!(ride.was_always(Stance::Ground), "{lift}");
            assert!(ride.most(|world| world.position().distance(top(world))) < 1e-6, "{lift}");
        }
    }
}

#[test]
fn walking_on_a_platform_is_walking_whether_it_moves_or_has_stopped() {
    let wanted = Run::flat("").hold(RIGHT, 20).moved().x;
    let lift = Run::flat(&platform("[[100, 5], [100, 10]]", 5.0)).at(99.0, 5.0);
    for wait in [10, 130, 250] {
        let walked = lift.clone().wait(wait).mark().hold(RIGHT, 20);
        assert!(walked.was_always(Stance::Ground));
        assert_near(walked.moved().x, wanted, 1e-9);
    }
}

#[test]
fn a_rising_lift_adds_to_a_jump_and_a_sinking_one_takes_nothing() {
    let takeoff = Run::flat("").press(JUMP).velocity().y;
    let from = |end: &str| {
        Run::flat(&platform(&format!("[[100, 50], {end}]"), 5.0)).at(100.0, 50.0).wait(9).press(JUMP)
    };
    assert_near(from("[100, 90]").velocity().y, takeoff + 5.0, 1e-6);
    assert_near(from("[100, 10]").velocity().y, takeoff, 1e-6);
}

#[test]
fn a_jump_on_a_ferry_comes_down_where_it_left() {
    let ferry =
        Run::flat(&platform("[[100, 5], [200, 5]]", 6.0)).at(100.0, 5.0).wait(9).until_landed(JUMP).wait(30);
    assert_near(ferry.feet().x, ferry.stage.platforms[0].motion.at_time(ferry.world.tick.seconds()).x, 0.06);
}

#[test]
fn a_platform_pushes_the_player_and_a_crush_is_a_death() {
    let ram = platform("[[95, 2], [110, 2]]", 5.0);
    let pushed = Run::flat(&ram).wait(400);
    assert!(!pushed.saw(Event::Died));
    assert_near(pushed.feet().x, 112.0 + HALF.x, 1e-6);

    let against_a_wall = Run::flat(&(ram + &block([105.0, 1.0], [106.0, 9.0]))).until_seen(NOTHING, "died");
    assert!(against_a_wall.most(|world| world.position().x) <= 105.0 - HALF.x + 1e-9);
    let against_the_floor = Run::flat(&platform("[[100, 6], [100, 1]]", 5.0)).until_seen(NOTHING, "died");
    assert!(against_the_floor.least(|world| world.position().y) >= 1.0 - 1e-9);
    let lift = platform("[[100, 3], [100, 12]]", 5.0) + &block([90.0, 9.0], [110.0, 10.0]);
    let against_a_ceiling = Run::flat(&lift).at(100.0, 3.0).until_seen(NOTHING, "died");
    assert!(against_a_ceiling.most(|world| world.position().y) <= 9.0 - 2.0 * HALF.y + 1e-9);
}

#[test]
fn a_lift_that_sinks_into_the_floor_sets_the_player_down() {
    let down = Run::flat(&platform("[[100, 3], [100, -3]]", 4.0)).at(100.0, 3.0).wait(200);
    assert!(down.was_always(Stance::Ground));
    assert_near(down.feet().y, 1.0, 1e-9);
}

#[test]
fn leaving_a_platform_keeps_its_speed() {
    let ferry = platform("[[100, 5], [200, 5]]", 6.0) + &block([50.0, 12.0], [150.0, 13.0]);
    let aboard = Run::flat(&ferry).at(100.0, 5.0).wait(9);
    assert_near(aboard.clone().until_airborne(RIGHT).velocity().x, TOP + 6.0, 1e-6);
    assert_near(aboard.press(ROPE.with_aim(90.0)).velocity().x, 6.0, 0.02);

    let off_a_lift = Run::flat(&platform("[[100, 5], [100, 50]]", 5.0)).at(100.0, 5.0).until_airborne(RIGHT);
    assert_near(
        off_a_lift.wait(3).press(JUMP).velocity().y,
        Run::flat("").press(JUMP).velocity().y + 5.0,
        1e-6,
    );
}

#[test]
fn a_platform_pushes_the_player_up_a_slope_without_crushing() {
    let ram = "[[platform]]\nsize = [2, 6]\npath = [[97, 7], [105, 7]]\nspeed = 4\nwait = 9\n";
    let pushed = Run::flat(&format!("{ram}[[solid]]\npoints = [[102, 1], [122, 1], [122, 11]]")).wait(300);
    assert!(!pushed.saw(Event::Died));
    assert!(pushed.feet().distance(vector(106.0 + HALF.x, 1.0 + (4.0 + 2.0 * HALF.x) / 2.0)) < 1e-3);
}
