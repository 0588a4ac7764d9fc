//! Which states are alike, at three grains: the patch of the level, the manner of being there, and near twins.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::guide::Agenda;
use crate::math::{Bounds, Seconds, Tiles, Vector};
use crate::run::Course;
use crate::sim::{Button, Input, Stance, Thing, World};

/// The guide's distance is cut into bands this wide, which the search opens one after another.
const BAND: Tiles = 2.0;
const PATCH: Tiles = 4.0;
const TWIN_PLACE: Tiles = 0.5;
const PIVOT_PLACE: Tiles = 2.0;
// Speeds are told apart in shares of the top running speed.
const MANNER_SPEED: f64 = 0.7;
const TWIN_SPEED: f64 = 0.25;
/// Within this of a platform's or a hopper's range, it matters what the time is.
const MOVER_REACH: Tiles = 4.0;
const MANNER_TIME: Seconds = 0.4;
const TWIN_TIME: Seconds = 0.15;

#[derive(Clone, Copy)]
pub(super) struct Likeness {
    pub(super) band: u32,
    pub(super) patch: u64,
    pub(super) manner: u64,
    pub(super) twin: u64,
}

impl Likeness {
    pub(super) fn of(world: &World, held: Input, agenda: Agenda, distance: Tiles, course: &Course) -> Self {
        let (place, stance) = (world.position(), world.stance());
        let pace = world.velocity() / course.tuning.run.max_speed;
        let jumps = world.air_jumps_left(&course.tuning);
        let [coarse_time, fine_time] = phases(world, course);
        let waiting = if stance == Stance::Ground { coarse_time } else { 0 };
        let footing =
            [Stance::Ground, Stance::Swinging, Stance::WallSlide].iter().position(|&it| it == stance);
        let pivot = world.rope().map_or(0, |rope| round(rope.pivot(), PIVOT_PLACE));
        let keys = (stance as u8, held.holds(Button::Jump), jumps as u8);

        let band = (distance / BAND) as u32;
        let patch = digest((band, agenda.next as u16, agenda.missing as u16, round(place, PATCH)));
        Self {
            band,
            patch,
            manner: digest((patch, footing, jumps, round(pace, MANNER_SPEED), waiting)),
            twin: digest((patch, keys, round(place, TWIN_PLACE), round(pace, TWIN_SPEED), pivot, fine_time)),
        }
    }
}

/// Where the movers nearby are in their rounds, coarsely and finely.
fn phases(world: &World, course: &Course) -> [u64; 2] {
    let (stage, mut phases) = (&course.stage, [0_u64; 2]);
    if stage.platforms.is_empty() && stage.hoppers.is_empty() {
        return phases;
    }
    stage.things_meeting(Bounds::around(world.position(), Vector::splat(MOVER_REACH)), |thing| {
        let period = match thing {
            Thing::Platform(index) => stage.platforms[index].period(),
            Thing::Hopper(index) => stage.hoppers[index].period(),
            _ => None,
        };
        if let Some(phase) = period.map(|period| world.tick.seconds() % period) {
            phases = [(phases[0], MANNER_TIME), (phases[1], TWIN_TIME)]
                .map(|(others, grain)| digest((others, (phase / grain) as u32)));
        }
    });
    phases
}

/// Both parts to the nearest `grain`, side by side in one number.
fn round(v: Vector, grain: f64) -> u64 {
    let [x, y] = (v / grain).to_array().map(|part| u64::from((part + f64::from(i32::MAX) + 0.5) as u32));
    x << 32 | y
}

fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
