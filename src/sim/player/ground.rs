//! Standing and running.

use serde::Serialize;

use super::airborne::{Airborne, Grace};
use super::run::{Gait, Stride};
use super::{State, Tick};
use crate::math::{DT, Ticks, Tiles, Vector, vector};
use crate::sim::Event;
use crate::sim::geometry::{Hit, Space, TOUCH, rightward};
use crate::sim::slide::{Body, Contacts, Manner, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Ground {
    pub(super) normal: Vector,
    pub(super) platform: Option<u16>,
    /// The platform's velocity, kept for `lift_left` after it slows.
    lift: Vector,
    lift_left: Ticks,
    stride: Stride,
}

impl Ground {
    pub(super) fn new(normal: Vector, platform: Option<u16>) -> Self {
        Self { normal, platform, lift: Vector::ZERO, lift_left: Ticks::ZERO, stride: Stride::default() }
    }

    pub(super) fn platform_velocity(&self, space: &Space) -> Vector {
        space.platform_velocity(self.platform)
    }

    /// What the platform adds to a jump. Going down, it takes nothing away.
    pub(super) fn lift(&self) -> Vector {
        vector(self.lift.x, self.lift.y.max(0.0))
    }

    pub(super) fn feel_platform(&mut self, space: &Space) {
        let velocity = self.platform_velocity(space);
        if self.lift_left == Ticks::ZERO || velocity.dot(self.lift) >= self.lift.length_squared() - 1e-6 {
            (self.lift, self.lift_left) = (velocity, Ticks::nearest(space.tuning.jump.platform_memory));
        } else {
            self.lift_left = self.lift_left.previous();
        }
    }

    pub(super) fn motion(&mut self, body: &Body, tick: &mut Tick) -> Motion {
        let (along, stick) = (rightward(self.normal), tick.intent.stick);
        let (speed, was_turning) = (body.velocity.dot(along), self.stride.is_turning());
        let reached = self.stride.run(speed, stick, &Gait::ground(self.normal, stick, tick.tuning));
        if self.stride.is_turning() && !was_turning {
            tick.events.push(Event::Skidded);
        }
        Motion {
            path: along * ((speed + reached) / 2.0 * DT),
            velocity: along * reached,
            manner: Manner::Walk,
        }
    }

    /// Keeps the feet on ground that goes on from here, after a move by `path` and being `jostled` by platforms.
    pub(super) fn settle(
        &mut self,
        body: &mut Body,
        path: Vector,
        jostled: Vector,
        contacts: &Contacts,
        tick: &Tick,
    ) -> Option<State> {
        let (space, tuning) = (tick.space, tick.tuning);
        let normal =
            contacts.iter().rfind(|contact| contact.is_ground).map_or(self.normal, |contact| contact.normal);
        let (run, speed) = (path.length(), body.velocity.dot(rightward(normal)));
        let climb = (-normal.x * path.x.signum() * run).max(path.y).max(0.0);
        let shoved = jostled.y + jostled.x * tuning.steepest.y / tuning.steepest.x;
        let drop_to = |normal: Vector| climb + shoved + run * (normal.x / normal.y).abs() + TOUCH;
        let deepest = drop_to(tuning.steepest.perp());
        let launches = |footing: &Hit| {
            let falls_away = (footing.normal.x - normal.x) * speed > 1e-9;
            let is_fast = speed.abs() > tuning.slope.launch_above * tuning.run.max_speed;
            falls_away && (is_fast || (body.velocity.y > 0.0 && ends_in_a_drop(body, deepest, space)))
        };
        let footing = space.footing(body.centre, deepest);
        let Some(footing) = footing.filter(|hit| -hit.travel.y <= drop_to(hit.normal) && !launches(hit))
        else {
            let grace = Grace::Ground { lift: self.lift().y };
            return Some(State::Airborne(
                Airborne::falling(tuning).with_grace(grace, tuning.jump.coyote_time),
            ));
        };
        body.advance(footing.travel, |_, _| None);
        (self.normal, self.platform) = (footing.normal, footing.platform);
        body.velocity = rightward(self.normal) * speed;
        None
    }
}

/// The box could balance on a ramp's tip, so it is the ground under its leading corner that tells a ramp from a hill.
fn ends_in_a_drop(body: &Body, depth: Tiles, space: &Space) -> bool {
    let (half, ahead) = (space.tuning.half, body.velocity.x.signum());
    let toe = body.centre + vector(ahead * (half.x + 10.0 * TOUCH), 0.01 - half.y);
    space.cast_among(toe, Vector::splat(TOUCH), vector(0.0, -2.0 * depth - 0.1), |_, _| true).is_none()
}
