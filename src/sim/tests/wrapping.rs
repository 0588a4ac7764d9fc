//! The rope round corners and against walls.

use super::swing::{NO_AIDS, RING, drawn_back, energy};
use super::*;

/// The ring, with `tables` round it and no aids.
fn ring_and(tables: &str) -> Run {
    Run::with(&format!("{}o{0}\n{}P", ".".repeat(20), ".\n".repeat(29)), tables)
        .set_all(NO_AIDS)
        .set("rope.aim", "rings")
}

/// A peg whose lower left corner is 3 tiles under the ring.
const PEG: Vector = vector(RING.x, RING.y - 3.0);

fn peg() -> Run {
    ring_and(&format!("[[solid]]\npoints = [{PEG}, {}, {}]", PEG + vector(0.2, 0.3), PEG + vector(0.1, 0.4)))
}

fn swing_right(run: Run) -> Run {
    run.hold(ROPE, 9).until(ROPE, |now| now.velocity().x <= 0.0)
}

fn swing_left(run: Run) -> Run {
    run.hold(ROPE, 9).until(ROPE, |now| now.velocity().x >= 0.0)
}

#[test]
fn a_swing_round_galileos_peg_rises_as_high_as_it_fell_and_keeps_its_length() {
    for (angle, slack) in [(30.0, "keep"), (55.0, "keep"), (30.0, "take_up"), (55.0, "take_up")] {
        let mut run = drawn_back(peg().set("rope.slack", slack), angle);
        let start = run.feet().y;
        let drop = 6.0 * (1.0 - direction(angle).x);
        for swing in 1..=10 {
            run = swing_right(run);
            assert_eq!((run.rope().wraps(), run.rope().pivot()), (1, PEG));
            assert_near(run.feet().y, start, 0.01 * drop);
            run = swing_left(run);
            assert_eq!((run.rope().wraps(), run.count("wrapped"), run.count("unwrapped")), (0, swing, swing));
        }
        assert!(run.most(|world| world.rope().map_or(0.0, |rope| (rope.length() - 6.0).abs())) < 0.01);
        assert!(run.most(|world| (energy(world) - start).abs()) < 0.002 * drop);
    }
}

#[test]
fn a_sticky_rope_never_unwraps() {
    let back = swing_left(swing_right(drawn_back(peg().set("rope.wrap", "sticky"), 40.0)));
    assert_eq!((back.rope().pivot(), back.count("unwrapped")), (PEG, 0));
    assert_near(back.centre().distance(PEG), 3.0, 1e-6);
}

#[test]
fn zones_break_wrap_or_pass_by_the_distance_to_the_corner() {
    let past_the_peg = |within: f64, beyond: f64| {
        let zones = format!("rope={{wrap='zones',break_within={within},pass_beyond={beyond}}}");
        drawn_back(peg().set_all([zones]), 40.0).until(ROPE, |now| now.centre().x > RING.x + 1.0)
    };
    assert!(past_the_peg(3.1, 9.0).saw(Event::RopeBroke));
    assert_eq!(past_the_peg(2.9, 3.1).rope().wraps(), 1);
    let passed = past_the_peg(1.0, 2.9);
    assert_eq!((passed.rope().wraps(), passed.count("wrapped")), (0, 0));
}

#[test]
fn the_rope_wraps_on_tiles_slick_tiles_and_slopes_but_not_on_one_way_platforms() {
    for (tile, wraps) in [('#', true), ('X', true), ('/', true), ('\\', true), ('=', false)] {
        let map = format!("..........o.........\n.\n.\n...........{tile}\n{}P", ".\n".repeat(9));
        let run = Run::on(&map).set_all(NO_AIDS).set("rope.aim", "rings");
        let swung = swing_right(drawn_back(run, 50.0));
        assert_eq!(
            swung.rope().pivot(),
            if wraps { vector(11.0, 10.0) } else { vector(10.5, 13.5) },
            "{tile}"
        );
    }
}

#[test]
fn several_corners_come_and_go_in_one_tick() {
    // Six corners on an arc of radius 20, each half a degree on from the last.
    let hub = PEG + vector(20.0, 0.0);
    let corners: Vec<String> =
        (0..6).map(|at| (hub + direction(180.0 + 0.25 * f64::from(at)) * 20.0).to_string()).collect();
    let drum = format!("[[solid]]\npoints = [{}, {}]", corners.join(", "), PEG + vector(0.3, 0.2));
    let there = swing_right(drawn_back(ring_and(&drum), 55.0));
    let back = swing_left(there.clone());
    let wraps: Vec<i32> =
        back.history[1..].iter().map(|world| world.rope().unwrap().wraps() as i32).collect();
    let changes = || wraps.windows(2).map(|two| two[1] - two[0]);
    assert!(changes().max() >= Some(3) && changes().min() <= Some(-3), "{wraps:?}");
    assert_eq!((there.rope().wraps(), back.rope().wraps()), (6, 0));
    assert_near(back.feet().y, back.history[0].position().y, 0.03);
}

fn beside_a_wall(x: f64) -> Run {
    ring_and(&block([RING.x + x, 1.0], [RING.x + x + 1.0, 40.0]))
}

#[test]
fn a_fast_hit_on_a_wall_flips_and_a_slow_one_does_not() {
    // From 60° the speed at the bottom is 16.4 tiles/s, and from 30° it is 8.5.
    assert_eq!(drawn_back(beside_a_wall(0.5), 60.0).hold(ROPE, 120).count("flipped"), 1);
    assert_eq!(drawn_back(beside_a_wall(0.5), 30.0).hold(ROPE, 120).count("flipped"), 0);
}

#[test]
fn the_wall_pushes_only_a_fast_swing_and_at_rest_the_player_hangs_straight() {
    let near = beside_a_wall(0.6).set_all(["rope={wall_push=25,slack='keep'}"]);
    assert!(drawn_back(near.clone(), 0.0).hold(ROPE, 240).moved().length() < 1e-9);
    let pushed = |speed: f64| drawn_back(near.clone(), 0.0).moving(0.0, speed).press(ROPE).velocity().x;
    assert_eq!(pushed(7.9), 0.0);
    assert_near(pushed(8.1), -25.0 * (1.0 - 0.25) * DT, 1e-3);
}

#[test]
fn the_player_slides_up_a_wall_when_reeled_in() {
    let wall = Run::flat(&block([100.0, 1.0], [101.0, 90.0])).at(100.0 - HALF.x, 40.0);
    let hauled = wall.hold(ROPE.with_aim(87.0), 9).hold(ROPE.with(Button::Up), 240);
    assert_near(hauled.rope().length(), 1.5, 0.01);
    assert!(hauled.most(|world| world.position().x) <= 100.0 - HALF.x + 1e-5 && hauled.moved().y > 4.0);
}

#[test]
fn a_rope_that_has_passed_through_one_corner_wraps_on_the_next() {
    let next = RING + direction(300.0) * 4.5;
    let pegs = block([PEG.x, PEG.y], [PEG.x + 0.1, PEG.y + 0.1])
        + &block([next.x, next.y], [next.x + 0.1, next.y + 0.1]);
    let zones = ring_and(&pegs).set_all(["rope={wrap='zones',break_within=0,pass_beyond=2}"]);
    assert_eq!(swing_right(drawn_back(zones, 35.0)).rope().points().collect::<Vec<_>>(), [RING, next]);
}
