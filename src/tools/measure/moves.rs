//! Each typed height, time and speed.

use super::Measures;
use super::trial::{BRINK, CEILING, FLOOR, JUMP, LEFT, NOTHING, RIGHT, SKY, Trial, WALL};
use crate::config::{AirJump, Blend, CurveMove, JumpArc, JumpKind, TOP_SPEED, Tuning};
use crate::file::Unit;
use crate::math::{Acceleration, DT, Seconds, Speed, Ticks, Tiles, Vector, vector};
use crate::sim::{Button, Event, Input, Stance};

/// About the quickest that a person can press and let go.
pub(super) const TAP: Seconds = 0.08;

pub(super) fn measure(tuning: &Tuning, out: &mut Measures) {
    let run = &tuning.run;
    let air = &tuning.air;
    let running = Trial::at(FLOOR, tuning).hold(RIGHT, Ticks::nearest(run.time_to_max).0 + 2);
    out.add("run.max_speed", run.max_speed, Some(running.world.velocity().x), Unit::Speed);
    steering("run", FLOOR, [run.time_to_max, run.time_to_stop, run.time_to_turn], tuning, out);
    steering("air", SKY, [air.time_to_max, air.time_to_stop, air.time_to_turn], tuning, out);
    ground_jump(tuning, out);
    forgiveness(tuning, out);
    long_jump(tuning, out);
    fall(tuning, out);
    chain(tuning, out);
    wall(tuning, out);
    rope(tuning, out);
}

/// The last second of gathering speed, since a gentle gravity would take hours over all of it.
fn fall(tuning: &Tuning, out: &mut Measures) {
    let mut falling = Trial::at(SKY, tuning);
    let nearly = (tuning.fall.max_speed - tuning.jump_arc.fall_gravity).max(0.0);
    falling.world.set_velocity(vector(0.0, -nearly.min(TOP_SPEED)));
    let end = falling.until(NOTHING, |now| now.peek(NOTHING).velocity().y >= now.world.velocity().y);
    out.add("fall.max_speed", tuning.fall.max_speed, end.map(|end| -end.world.velocity().y), Unit::Speed);
}

fn steering(
    table: &str,
    start: Vector,
    [to_max, to_stop, to_turn]: [Seconds; 3],
    tuning: &Tuning,
    out: &mut Measures,
) {
    let fast = Trial::at(start, tuning).until(RIGHT, |now| now.world.velocity().x >= tuning.run.max_speed);
    let slow = |input| Some(fast.clone()?.mark().until(input, |now| now.world.velocity().x <= 0.0)?.time());
    out.add(&format!("{table}.time_to_max"), to_max, fast.as_ref().map(Trial::time), Unit::Seconds);
    out.add(&format!("{table}.time_to_stop"), to_stop, slow(NOTHING), Unit::Seconds);
    out.add(&format!("{table}.time_to_turn"), to_turn, slow(LEFT), Unit::Seconds);
}

/// A held jump from `start`, against its height and its times up and down.
fn arc(keys: [&str; 3], designed: [f64; 3], start: Option<Trial>, out: &mut Measures) {
    let top = start.and_then(|start| start.mark().until(JUMP, Trial::has_peaked));
    let down =
        top.clone().and_then(|top| Some(top.clone().until(JUMP, Trial::is_back_down)?.time() - top.time()));
    out.add(keys[0], designed[0], top.as_ref().map(Trial::height), Unit::Tiles);
    out.add(keys[1], designed[1], top.as_ref().map(Trial::time), Unit::Seconds);
    out.add(keys[2], designed[2], down, Unit::Seconds);
}

fn ground_jump(tuning: &Tuning, out: &mut Measures) {
    let jump = &tuning.jump;
    let standing = Trial::at(FLOOR, tuning);
    let height = |trial: Trial| trial.until(NOTHING, Trial::has_peaked).as_ref().map(Trial::height);
    let tap = Ticks::nearest(TAP);
    let tap_height = height(standing.clone().hold(JUMP, tap.0));
    if jump.kind == JumpKind::Curve {
        curve("jump.curve", &jump.curve, Some(standing), out);
        return out.add("jump.tap_height", None, tap_height, Unit::Tiles);
    }
    let keys = ["jump.max_height", "jump.time_to_apex", "jump.time_to_fall"];
    arc(keys, [jump.max_height, jump.time_to_apex, jump.time_to_fall], Some(standing.clone()), out);
    let JumpArc { takeoff, rise_gravity, hop_gravity, fall_gravity } = tuning.jump_arc;
    let mut scale = |key: &str, gravity: Acceleration, lost_in_a_tick: Speed| {
        let world = tuning.world.gravity;
        out.add(key, gravity / world, Some(lost_in_a_tick / DT / world), Unit::Factor);
    };
    scale("jump.rise_gravity_scale", rise_gravity, takeoff - standing.peek(JUMP).velocity().y);
    scale("jump.fall_gravity_scale", fall_gravity, -Trial::at(SKY, tuning).peek(NOTHING).velocity().y);
    // Only a buffered press can be let go before the take-off.
    let landing = Trial::at(FLOOR + Vector::Y * 0.05, tuning)
        .until(NOTHING, |now| now.peek(NOTHING).stance() == Stance::Ground);
    let hop = landing
        .map(|landing| landing.hold(JUMP, 1))
        .filter(Trial::is_grounded)
        .map(|landed| landed.mark().hold(NOTHING, 1));
    if let Some(hop) = hop.filter(|hop| hop.saw(Event::Jumped)) {
        // A hop that is over within one tick has no gravity to show.
        if !hop.has_peaked() {
            scale("jump.hop_gravity_scale", hop_gravity, takeoff - hop.world.velocity().y);
        }
        out.add("jump.min_height", jump.min_height, height(hop), Unit::Tiles);
    }
    out.add(
        "jump.tap_height",
        held_height(&tuning.jump_arc, tap.seconds(), jump.max_hold),
        tap_height,
        Unit::Tiles,
    );
}

/// The height of a jump that is let go after `held`, by the formula.
fn held_height(arc: &JumpArc, held: Seconds, max_hold: Seconds) -> Tiles {
    let left = (arc.takeoff - arc.rise_gravity * held).max(0.0);
    let while_held = (arc.takeoff * arc.takeoff - left * left) / (2.0 * arc.rise_gravity);
    while_held + left * left / (2.0 * arc.released_gravity(held / max_hold))
}

fn forgiveness(tuning: &Tuning, out: &mut Measures) {
    let near_the_brink = BRINK + Vector::X * (tuning.half.x - 0.01);
    let off = Trial::at(near_the_brink, tuning).until(RIGHT, |now| !now.is_grounded());
    let is_too_late = |now: &Trial| !now.clone().mark().hold(JUMP, 1).saw(Event::Jumped);
    let late = off
        .map(Trial::mark)
        .and_then(|off| if is_too_late(&off) { Some(off) } else { off.until(RIGHT, is_too_late) });
    out.add("jump.coyote_time", tuning.jump.coyote_time, late.as_ref().map(Trial::time), Unit::Seconds);
}

fn long_jump(tuning: &Tuning, out: &mut Measures) {
    let keys = &tuning.long_jump;
    if keys.enabled {
        let landed =
            Trial::at(FLOOR, tuning).hold(JUMP.with(Button::Down), 1).until(NOTHING, Trial::is_grounded);
        out.add("long_jump.height", keys.height, landed.as_ref().map(Trial::height), Unit::Tiles);
        out.add("long_jump.length", keys.length, landed.map(|landed| landed.moved().x), Unit::Tiles);
    }
}

fn chain(tuning: &Tuning, out: &mut Measures) {
    let jump = &tuning.jump;
    let mut falling = Some(Trial::at(SKY, tuning));
    for (at, entry) in tuning.air_jumps.iter().enumerate() {
        match entry {
            AirJump::Arc(keys) => {
                let names =
                    ["height", "time_to_apex", "time_to_fall"].map(|name| format!("air_jumps.{at}.{name}"));
                let up = keys.time_to_apex.unwrap_or(jump.time_to_apex);
                let down = keys.time_to_fall.unwrap_or(jump.time_to_fall);
                arc(
                    names.each_ref().map(String::as_str),
                    [jump.max_height * keys.scale, up, down],
                    falling.clone(),
                    out,
                );
            }
            AirJump::Curve(keys) => curve(&format!("air_jumps.{at}"), keys, falling.clone(), out),
        }
        falling = falling.and_then(|falling| falling.hold(JUMP, 1).until(NOTHING, Trial::has_peaked));
    }
}

/// The velocity at the end of the curves, and the height gained by then. With `add`, neither is typed anywhere.
fn curve(key: &str, keys: &CurveMove, start: Option<Trial>, out: &mut Measures) {
    let time =
        Ticks::nearest(if keys.infinite_hold { keys.max_time.max(keys.ease_time) } else { keys.max_time });
    let end = start.map(|start| start.mark().hold(JUMP, time.0.max(1)));
    let velocity = end.as_ref().map(|end| end.world.velocity());
    let place = time.seconds() / keys.max_time;
    let typed =
        |speed: f64| (keys.blend == Blend::Override && keys.ease_time <= time.seconds()).then_some(speed);
    let upward = typed(keys.vertical.at(place) * keys.vertical_speed);
    out.add(&format!("{key}.last_vertical_speed"), upward, velocity.map(|v| v.y), Unit::Speed);
    if let Some((forward, speed)) = keys.forward() {
        out.add(
            &format!("{key}.last_forward_speed"),
            typed(forward.at(place) * speed),
            velocity.map(|v| v.x),
            Unit::Speed,
        );
    }
    if !keys.glide {
        let top = end.and_then(|end| end.until(NOTHING, Trial::has_peaked));
        out.add(&format!("{key}.height"), None, top.as_ref().map(Trial::height), Unit::Tiles);
    }
}

fn wall(tuning: &Tuning, out: &mut Measures) {
    let keys = &tuning.wall;
    if !keys.enabled {
        return;
    }
    let sliding = Trial::at(WALL + vector(-tuning.half.x, 2000.0), tuning).hold(RIGHT, 1);
    let is_steady = |now: &Trial| now.peek(RIGHT).velocity().y >= now.world.velocity().y;
    let speed = sliding.clone().until(RIGHT, is_steady).map(|end| -end.world.velocity().y);
    out.add("wall.slide_speed", keys.slide_speed, speed, Unit::Speed);
    let top = sliding.mark().until(JUMP, Trial::has_peaked);
    out.add("wall.jump_height", keys.jump_height, top.as_ref().map(Trial::height), Unit::Tiles);
    out.add("wall.time_to_apex", keys.time_to_apex, top.as_ref().map(Trial::time), Unit::Seconds);
}

fn rope(tuning: &Tuning, out: &mut Measures) {
    let keys = &tuning.rope;
    let throw = Input::NONE.with(Button::Rope).with_aim(90.0);
    let below = |depth: Tiles| Trial::at(CEILING - Vector::Y * (depth + tuning.half.y), tuning);
    let mut caught = tuning.half.y;
    let mut missed = 2.0 * keys.max_length + tuning.half.y;
    if below(caught).peek(throw).rope().is_none() {
        return;
    }
    for _ in 0..30 {
        let depth = (caught + missed) / 2.0;
        if below(depth).peek(throw).rope().is_some() { caught = depth } else { missed = depth }
    }
    out.add("rope.max_length", keys.max_length, Some(caught), Unit::Tiles);
}
