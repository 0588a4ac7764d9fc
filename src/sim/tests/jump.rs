//! The ground jump and the long jump.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn worked_example() -> Run {
    Run::flat("").set_all([
        "jump.max_height=4",
        "jump.min_height=1",
        "jump.time_to_apex=0.4",
        "jump.max_hold=0.25",
    ])
}

/// Only a buffered press can be let go before the take-off.
fn shortest_hop(run: Run) -> f64 {
    run.at(100.0, 1.02).moving(0.0, -5.0).press(JUMP).mark().until_apex(NOTHING).height()
}

#[test]
fn the_worked_heights_come_out() {
    for (held, height) in
        [(1, 1.148), (6, 1.838), (12, 2.554), (18, 3.148), (24, 3.625), (30, 4.0), (45, 4.0)]
    {
        assert_as_typed(worked_example().hold(JUMP, held).until_apex(NOTHING).height(), height);
    }
    assert_as_typed(shortest_hop(worked_example()), 1.0);
}

#[test]
fn any_tuning_jumps_as_typed_and_a_longer_hold_is_never_lower() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(3);
    let stage = Run::flat("");
    for _ in 0..300 {
        let height: f64 = random.random_range(0.5..20.0);
        let up: f64 = random.random_range(0.15..1.2);
        let down: f64 = random.random_range(0.15..1.2);
        let least = height * random.random_range(0.1..1.0);
        let hold = up * random.random_range(0.1..1.0);
        let run = stage.clone().set_all([
            format!("jump={{max_height={height},min_height={least},time_to_apex={up},time_to_fall={down},max_hold={hold}}}"),
            "fall.max_speed=1000".to_owned(),
        ]);
        let top = run.clone().until_apex(JUMP);
        assert_as_typed(top.height(), height);
        assert_near(top.time(), up, DT);
        assert_near(top.until_landed(JUMP).time(), up + down, DT);

        // A hop of a few ticks peaks between two of them, up to g·dt²/8 over the higher.
        let unseen = (4.0 * height * height / (up * up)) / (2.0 * least) * DT * DT / 8.0;
        assert_near(shortest_hop(run.clone()), least, least * 0.005 + unseen);
        let holds = (1..=(up / DT) as u32).step_by(random.random_range(1..8));
        let heights: Vec<f64> =
            holds.map(|ticks| run.clone().hold(JUMP, ticks).until_apex(NOTHING).height()).collect();
        assert!(heights.is_sorted_by(|lower, higher| *lower <= higher + 1e-9), "{heights:?}");
    }
}

#[test]
fn any_long_jump_has_the_height_and_length_typed() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(4);
    let stage = Run::flat("");
    for _ in 0..300 {
        let height: f64 = random.random_range(0.5..12.0);
        let length: f64 = random.random_range(1.0..60.0);
        let gravity: f64 = random.random_range(10.0..120.0);
        let run = stage.clone().set_all([
            format!("long_jump={{height={height},length={length}}}"),
            format!("world.gravity={gravity}"),
        ]);
        let held = if random.random_bool(0.5) { RIGHT } else { NOTHING };
        let landed = run.press(JUMP.with(Button::Down)).until_landed(held);
        assert_as_typed(landed.height(), height);
        assert_as_typed(landed.moved().x, length);
        assert_near(landed.time(), 2.0 * (2.0 * height / gravity).sqrt(), DT);
    }
}

#[test]
fn a_long_jump_goes_the_way_held_and_keeps_greater_speed() {
    let long = JUMP.with(Button::Down);
    assert_as_typed(Run::flat("").press(long.with(Button::Left)).until_landed(NOTHING).moved().x, -9.0);
    assert_eq!(Run::flat("").moving(30.0, 0.0).press(long).velocity().x, 30.0);
    assert!(!Run::flat("").set("long_jump.enabled", false).press(long).saw(Event::LongJumped));
}

#[test]
fn a_fall_off_a_ledge_has_the_falling_gravity_up_to_the_cap() {
    let falling = Run::flat("").at(100.0, 200.0).wait(12);
    assert_near(falling.velocity().y, -2.0 * HEIGHT / (0.31 * 0.31) * 0.1, 1e-9);
    assert_eq!(falling.stance(), Stance::JumpDescent);
    assert_eq!(falling.wait(200).least(|world| world.velocity().y), -24.0);
}

#[test]
fn a_ceiling_ends_the_rise() {
    let under = Run::flat(&block([90.0, 3.0], [110.0, 4.0])).until_apex(JUMP);
    assert_near(under.height(), 2.0 - 2.0 * HALF.y, 1e-9);
}

#[test]
fn the_ground_jump_can_be_a_curve() {
    let curve = "jump={kind='curve',curve={vertical=[[0,1],[1,0]],vertical_speed=12,max_time=0.5}}";
    let top = Run::flat("").set_all([curve]).until_apex(JUMP);
    assert_as_typed(top.height(), 12.0 * 0.5 / 2.0);
    assert_near(top.time(), 0.5, DT);
    assert!(top.saw(Event::Jumped) && top.history[1].stance() == Stance::JumpAscent);
}

/// Each way to end each state, followed by a rest and a jump.
#[test]
fn nothing_is_left_over_from_any_state() {
    let map = "\
        ......o.......#\n..............#\n..............#\n..............#\n..............#\n..............#\n\
        ..............#\nP.............#\n###############";
    let fresh = Run::with(map, "[[pad]]\nat = [3.5, 1]\nheight = 2\nlength = -2");
    let high = || fresh.clone().at(9.0, 4.0);
    let states = [
        (Stance::Ground, fresh.clone().at(9.0, 1.0).hold(RIGHT, 9), RIGHT),
        (Stance::JumpAscent, fresh.clone().at(9.0, 1.0).hold(JUMP, 3), JUMP),
        (Stance::JumpDescent, high().wait(3), NOTHING),
        (Stance::DoubleJump, high().hold(JUMP, 3), JUMP),
        (Stance::Glide, high().hold(GLIDE, 9), GLIDE),
        (Stance::WallSlide, high().at(14.0 - HALF.x, 6.0).hold(RIGHT, 9), RIGHT),
        (Stance::Swinging, high().hold(ROPE.with_aim(122.0), 30), ROPE),
    ];
    let chain = |run: Run| {
        let flight = run.mark().hold(JUMP, 20).wait(1).hold(JUMP, 40).wait(1).hold(JUMP, 30);
        flight.history.iter().map(|world| (world.velocity().y, world.stance())).collect::<Vec<_>>()
    };
    for (stance, run, held) in states {
        assert_eq!(run.stance(), stance);
        let endings = [
            ("land", run.clone()),
            ("die", run.clone().wait(1).carried_to(vector(5.0, -9.0)).until_seen(held, "died")),
            ("retry", run.clone().press(held.with(Button::Retry))),
            (
                "launch",
                run.clone()
                    .wait(1)
                    .carried_to(vector(3.5, 1.0))
                    .moving(0.0, 0.0)
                    .until_seen(NOTHING, "launched"),
            ),
            ("rope", run.clone().wait(1).hold(ROPE.with_aim(80.0), 2).hold(ROPE.with(Button::Left), 20)),
        ];
        for (ending, run) in endings {
            assert_eq!(
                chain(run.wait(400).carried_to(fresh.feet())),
                chain(fresh.clone()),
                "{stance:?}, ended by {ending}"
            );
        }
    }
}

#[test]
fn a_fall_that_is_already_over_the_cap_bleeds_off_and_is_not_cut() {
    assert_near(Run::flat("").at(100.0, 200.0).moving(0.0, -40.0).wait(120).velocity().y, -40.0 + 3.0, 1e-9);
}
