//! Which states are alike, at three grains: by patch of the level, by motion group, and as near twins.

use super::digest::{digest, round};
use super::heuristic::Agenda;
use super::machines::Machines;
use super::movers::Movers;
use crate::math::{Factor, Seconds, Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Button, Input, Stance, World};

/// The heuristic's distance is cut into bands this wide, which the search opens one after another.
const BAND: Tiles = 2.0;
const PATCH: Tiles = 4.0;
const PIVOT_PLACE: Tiles = 2.0;
/// Twins stand within this share of the player's size or of a jump's height, and within the limits below.
const TWIN_SHARE: Factor = 0.75;
const FINEST_TWIN_PLACE: Tiles = 0.1;
const COARSEST_TWIN_PLACE: Tiles = 0.5;
/// Across, they are also within this much running, so that even a slow jump gets from one to another.
const TWIN_RUN: Seconds = 0.25;
// Speeds are told apart in shares of the usual speed along each axis.
const MOTION_GROUP_SPEED: Factor = 0.7;
const TWIN_SPEED: Factor = 0.25;
/// The usual speed up or down, as a share of a jump's take-off.
const USUAL_RISE: Factor = 0.6;
/// Above this many times the usual speed, the grain grows with the speed.
const FAST: Factor = 3.0;

/// A state's group at each grain. A motion group shares a patch, a footing, air jumps and roughly a velocity.
#[derive(Clone, Copy)]
pub(super) struct StateKey {
    pub(super) band: u32,
    pub(super) patch: u64,
    pub(super) motion_group: u64,
    pub(super) twin: u64,
}

/// How finely states are told apart, in one level under one tuning.
pub(super) struct Classifier<'a> {
    course: &'a Course,
    movers: Movers<'a>,
    machines: Machines<'a>,
    twin_place: Vector,
    usual_speed: Vector,
}

impl<'a> Classifier<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        let tuning = &course.tuning;
        let smallest = tuning.player.width.min(tuning.player.height).min(tuning.jump.max_height);
        let side = (smallest * TWIN_SHARE).clamp(FINEST_TWIN_PLACE, COARSEST_TWIN_PLACE);
        Self {
            course,
            movers: Movers::new(course),
            machines: Machines::new(course),
            twin_place: vector(side.min(tuning.run.max_speed * TWIN_RUN), side),
            usual_speed: vector(tuning.run.max_speed, tuning.jump_arc.takeoff * USUAL_RISE),
        }
    }

    pub(super) fn state_key(&self, world: &World, held: Input, agenda: Agenda, distance: Tiles) -> StateKey {
        let place = world.position();
        let stance = world.stance();
        let pace = (world.velocity() / self.usual_speed).map(compress);
        let jumps = world.air_jumps_left(&self.course.tuning);
        let phases = self.movers.phases(world);
        let machines = self.machines.phases(world);
        let waiting = if stance == Stance::Ground { phases.coarse ^ machines.coarse } else { 0 };
        let footing =
            [Stance::Ground, Stance::Swinging, Stance::WallSlide].iter().position(|&it| it == stance);
        let pivot = world.rope().map_or(0, |rope| round(rope.pivot(), PIVOT_PLACE));
        let keys = (stance as u8, held.holds(Button::Jump), jumps as u8);

        let band = (distance / BAND) as u32;
        let progress = (agenda.next, agenda.missing as u16, self.machines.lasting(world));
        let patch = digest((band, progress, round(place, PATCH)));
        let motion = (round(place / self.twin_place, 1.0), round(pace, TWIN_SPEED));
        StateKey {
            band,
            patch,
            motion_group: digest((patch, footing, jumps, round(pace, MOTION_GROUP_SPEED), waiting)),
            twin: digest((patch, keys, motion, pivot, phases.fine ^ machines.fine)),
        }
    }

    /// How long the player can stand still before there is nothing new to see.
    pub(super) fn longest_wait(&self, world: &World) -> Seconds {
        self.movers.longest_wait(world.position()).max(self.machines.longest_wait(world))
    }
}

/// Keeps the count of speeds small where a throw or a swing is far faster than the run.
fn compress(pace: Factor) -> Factor {
    if pace.abs() <= FAST { pace } else { (FAST * (1.0 + libm::log(pace.abs() / FAST))).copysign(pace) }
}
