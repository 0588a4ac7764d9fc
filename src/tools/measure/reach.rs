//! How wide a gap and how high a wall each combination of moves can take.

use super::Measures;
use super::moves::TAP;
use super::trial::{BRINK, JUMP, NOTHING, RIGHT, Trial, WALL};
use crate::config::Tuning;
use crate::file::Unit;
use crate::math::{Ticks, Tiles, Vector};
use crate::sim::{Button, Input, Stance};

const LEAP: Input = RIGHT.with(Button::Jump);

/// When the next move starts.
type Cue = fn(&Trial) -> bool;
const AT_THE_TOP: Cue = |now| now.has_peaked();
const AT_THE_LAST_MOMENT: Cue = |now| now.is_back_down();

#[derive(Clone, Copy)]
struct Combination {
    name: &'static str,
    takeoff: Input,
    air_jumps: bool,
    glide: bool,
}

pub(super) fn measure(tuning: &Tuning, out: &mut Measures) {
    let run_up = (tuning.run.max_speed * (tuning.run.time_to_max + 0.1)).min(BRINK.x - 10.0);
    let is_last_step = |now: &Trial| now.peek(RIGHT).stance() != Stance::Ground;
    let Some(brink) = Trial::at(BRINK - Vector::X * run_up, tuning).until(RIGHT, is_last_step) else {
        return;
    };
    let brink = brink.mark();
    let tap = brink.clone().hold(LEAP, Ticks::nearest(TAP).0).until(RIGHT, Trial::is_back_down);
    add_gap("tap", tap, tuning, out);
    for combination in combinations(tuning) {
        let tries =
            [AT_THE_TOP, AT_THE_LAST_MOMENT].map(|cue| cross(brink.clone(), combination, cue, tuning));
        let distance = |end: &Option<Trial>| end.as_ref().map_or(f64::INFINITY, |end| end.moved().x);
        let farthest = tries.into_iter().max_by(|a, b| distance(a).total_cmp(&distance(b)));
        add_gap(combination.name, farthest.flatten(), tuning, out);
    }
    walls(brink, tuning, out);
}

fn combinations(tuning: &Tuning) -> impl Iterator<Item = Combination> {
    let long = LEAP.with(Button::Down);
    let all = [
        ("jump", LEAP, false, false),
        ("jump+air_jumps", LEAP, true, false),
        ("jump+glide", LEAP, false, true),
        ("jump+air_jumps+glide", LEAP, true, true),
        ("long_jump", long, false, false),
        ("long_jump+air_jumps", long, true, false),
        ("long_jump+glide", long, false, true),
        ("long_jump+air_jumps+glide", long, true, true),
    ];
    let all = all.into_iter().map(|(name, takeoff, air_jumps, glide)| Combination {
        name,
        takeoff,
        air_jumps,
        glide,
    });
    all.filter(move |moves| {
        (moves.takeoff != long || tuning.long_jump.enabled)
            && (!moves.air_jumps || tuning.chain.iter().any(|entry| !entry.is_glide()))
            && (!moves.glide || tuning.glide_entry.is_some())
    })
}

/// Plays the moves, and ends where the feet come back down to the take-off's level.
fn cross<'a>(brink: Trial<'a>, moves: Combination, cue: Cue, tuning: &Tuning) -> Option<Trial<'a>> {
    let mut flight = brink.hold(moves.takeoff, 1);
    if moves.air_jumps {
        flight = use_air_jumps(flight, cue, tuning)?;
    }
    let last = if moves.glide { RIGHT.with(Button::Glide) } else { LEAP };
    flight.until(LEAP, Trial::has_peaked)?.until(last, Trial::is_back_down)
}

/// Ends on the tick of the last press.
fn use_air_jumps<'a>(mut flight: Trial<'a>, cue: Cue, tuning: &Tuning) -> Option<Trial<'a>> {
    for _ in 0..tuning.chain.len() {
        if flight.world.air_jumps_left(tuning) > 0 {
            flight = flight.until(LEAP, cue)?.hold(RIGHT, 1).hold(LEAP, 1);
        }
    }
    Some(flight)
}

/// From edge to edge: the box stands with its heel on one and lands with its toe on the other.
fn add_gap(name: &'static str, end: Option<Trial>, tuning: &Tuning, out: &mut Measures) {
    let gap = end.as_ref().map(|end| end.world.position().x + tuning.half.x - BRINK.x);
    out.add(&format!("reach.gap.{name}"), None, gap, Unit::Tiles);
    out.arcs.extend(end.map(|end| (name, end.path.iter().map(|&feet| feet - end.path[0]).collect())));
}

fn walls(brink: Trial, tuning: &Tuning, out: &mut Measures) {
    let top = |flight: Option<Trial>| flight?.until(LEAP, Trial::has_peaked).as_ref().map(Trial::height);
    let jump = brink.hold(LEAP, 1);
    out.add("reach.wall.jump", None, top(Some(jump.clone())), Unit::Tiles);
    if jump.world.air_jumps_left(tuning) > 0 {
        out.add("reach.wall.jump+air_jumps", None, top(use_air_jumps(jump, AT_THE_TOP, tuning)), Unit::Tiles);
    }
    if tuning.wall.enabled {
        let height = if tuning.wall.ladder { None } else { climb(tuning) };
        out.add("reach.wall.jump+wall_jump+air_jumps", None, height, Unit::Tiles);
    }
}

/// Up one wall, off it, and back with the air jumps: the highest that the feet come to it again.
fn climb(tuning: &Tuning) -> Option<Tiles> {
    let foot = WALL - Vector::X * tuning.half.x;
    let off = Trial::at(foot, tuning).until(JUMP, Trial::has_peaked)?.hold(NOTHING, 1).hold(LEAP, 1);
    let back = use_air_jumps(off, AT_THE_TOP, tuning)?
        .until(LEAP, |now| now.world.wall_side().is_some() || now.is_grounded())?;
    Some(
        back.path
            .iter()
            .filter(|feet| feet.x > foot.x - 1e-3)
            .map(|feet| feet.y - foot.y)
            .fold(0.0, f64::max),
    )
}
