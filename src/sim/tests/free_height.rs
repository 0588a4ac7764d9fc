//! No rhythm of presses gains height that the tuning does not give.

use super::*;
use crate::math::Tiles;

const GLIDE_ALONE: &str = "air_jumps=[{kind='curve',vertical=[[0,-1],[1,-1]],vertical_speed=3,max_time=1,\
                           ease_time=0.15,infinite_hold=true,blend='override',glide=true}]";
/// Opening the glide once, just short of the top of a jump, eases over it by up to this much.
const ONE_OPENING: Tiles = 0.25;

/// `start` played on for `ticks` in every steady rhythm of jump or glide, with the other one held or not.
fn rhythms(start: &Run, held: Input, ticks: u32) -> impl Iterator<Item = (String, Run)> {
    let spans = [1, 2, 3, 6, 12, 19];
    let beats = spans.into_iter().flat_map(move |on| spans.map(|off| (on, off)));
    let hands = [
        (Button::Jump, held),
        (Button::Jump, held.with(Button::Glide)),
        (Button::Glide, held),
        (Button::Glide, held.with(Button::Jump)),
    ];
    beats.flat_map(move |beat| hands.map(|hand| (beat, hand))).map(move |((on, off), (tapped, rest))| {
        let beat = |run: Run, _| run.hold(rest.with(tapped), on).hold(rest, off);
        (
            format!("{tapped:?} {on} on, {off} off, over {rest:?}"),
            (0..ticks / (on + off)).fold(start.clone(), beat),
        )
    })
}

#[test]
fn no_rhythm_sinks_more_slowly_than_a_steady_glide() {
    for wind in [0.0, 2.5, 8.0] {
        let draught = format!("[[wind]]\narea = [0, 0, 400, 4000]\nvelocity = [0, {wind}]");
        let gliding = Run::flat(&draught).set_all([GLIDE_ALONE]).at(100.0, 2000.0).hold(GLIDE, 120).mark();
        for (rhythm, run) in rhythms(&gliding, NOTHING, 600) {
            assert!(run.moved().y <= (wind - 3.0) * run.time() + 1e-6, "{rhythm} in {wind}: {}", run.moved());
        }
    }
}

#[test]
fn no_rhythm_of_the_glide_stretches_a_jump_under_any_gravity() {
    for gravity in [5.0, GRAVITY] {
        let rising = Run::flat("").set_all([GLIDE_ALONE]).set("world.gravity", gravity).press(JUMP);
        for (rhythm, run) in rhythms(&rising, NOTHING, 100) {
            assert!(run.height() <= HEIGHT + ONE_OPENING, "{rhythm} under {gravity}: {}", run.height());
        }
    }
}

#[test]
fn a_glide_that_adds_lift_adds_it_once() {
    let adding = GLIDE_ALONE.replace("override", "add").replace("-1", "1").replace("0.15", "0");
    let falling = Run::flat("").set_all([adding]).at(100.0, 2000.0);
    // Thrown up at 3 tiles a second, under the gentlest gravity that there is.
    let most = 3.0 * 3.0 / (2.0 * GRAVITY);
    for (rhythm, run) in rhythms(&falling, NOTHING, 240) {
        assert!(run.height() <= most + 1e-6, "{rhythm}: {}", run.height());
    }
}

#[test]
fn one_face_is_no_ladder_however_it_leans() {
    for angle in [51.0, 60.0, 75.0, 90.0, 110.0] {
        let foot = vector(110.0, 1.0);
        let up = direction(angle);
        let face = format!("[[solid]]\npoints = [{foot}, [400, 1], {}]", foot + up * 200.0);
        let start = Run::flat(&face).set_all([GLIDE_ALONE]).at(108.0, 1.0);
        // A jump, the run turned up the face, and one wall jump with the upward part of its push.
        let gravity = 2.0 * 2.9 / (0.34 * 0.34);
        let takeoff = 2.0 * 2.9 / 0.34 + 13.0 * up.x.max(0.0);
        let most = HEIGHT + (TOP * TOP + takeoff * takeoff) / (2.0 * gravity) + ONE_OPENING;
        for (rhythm, run) in rhythms(&start, RIGHT, 900) {
            assert!(run.height() <= most, "{rhythm} at {angle}: {} over {most}", run.height());
        }
    }
}

#[test]
fn a_wall_that_moves_away_is_no_ladder_either() {
    let wall = "[[platform]]\nsize = [2, 200]\npath = [[103, 201], [300, 201]]\nspeed = 3";
    let start = Run::flat(wall).set_all([GLIDE_ALONE]).set("jump.platform_reach", 0);
    for (rhythm, run) in rhythms(&start, RIGHT, 900) {
        assert!(run.height() <= HEIGHT + 2.9 + 2.0 * ONE_OPENING, "{rhythm}: {}", run.height());
    }
}
