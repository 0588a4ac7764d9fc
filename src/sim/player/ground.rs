//! Standing and running.

use serde::Serialize;

use super::airborne::{Airborne, Grace};
use super::run::{CurveCursor, RunCurves};
use super::{State, StepContext};
use crate::math::{DT, Ticks, Tiles, Vector, vector};
use crate::sim::Event;
use crate::sim::geometry::{Hit, rightward};
use crate::sim::query::CollisionQuery;
use crate::sim::slide::{Body, Contacts, Motion, SlideMode};
use crate::sim::tolerances::{FOOTHOLD, ROUNDING, TOUCH};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Ground {
    pub(super) normal: Vector,
    pub(super) platform: Option<u16>,
    /// The platform's velocity, kept for `lift_left` after it slows.
    lift: Vector,
    lift_left: Ticks,
    cursor: CurveCursor,
}

impl Ground {
    pub(super) fn new(normal: Vector, platform: Option<u16>) -> Self {
        Self { normal, platform, lift: Vector::ZERO, lift_left: Ticks::ZERO, cursor: CurveCursor::default() }
    }

    pub(super) fn platform_velocity(&self, query: &CollisionQuery) -> Vector {
        query.platform_velocity(self.platform)
    }

    /// What the platform adds to a jump. Going down, it takes nothing away.
    pub(super) fn lift(&self) -> Vector {
        vector(self.lift.x, self.lift.y.max(0.0))
    }

    pub(super) fn feel_platform(&mut self, query: &CollisionQuery) {
        let velocity = self.platform_velocity(query);
        if self.lift_left == Ticks::ZERO || velocity.dot(self.lift) >= self.lift.length_squared() - 1e-6 {
            self.lift = velocity;
            self.lift_left = Ticks::nearest(query.tuning.jump.platform_memory);
        } else {
            self.lift_left = self.lift_left.previous();
        }
    }

    pub(super) fn motion(&mut self, body: &Body, context: &mut StepContext) -> Motion {
        let along = rightward(self.normal);
        let stick = context.intent.stick;
        let speed = body.velocity.dot(along);
        let was_turning = self.cursor.is_turning();
        let reached = self.cursor.run(speed, stick, &RunCurves::ground(self.normal, stick, context.tuning));
        if self.cursor.is_turning() && !was_turning {
            context.events.push(Event::Skidded);
        }
        Motion {
            path: along * ((speed + reached) / 2.0 * DT),
            velocity: along * reached,
            mode: SlideMode::Walk,
        }
    }

    /// Keeps the feet on ground that goes on from here, after a move by `path` and being `jostled` by platforms.
    pub(super) fn settle(
        &mut self,
        body: &mut Body,
        path: Vector,
        jostled: Vector,
        contacts: &Contacts,
        context: &StepContext,
    ) -> Option<State> {
        let query = context.query;
        let tuning = context.tuning;
        let normal =
            contacts.iter().rfind(|contact| contact.is_ground).map_or(self.normal, |contact| contact.normal);
        let run = path.length();
        let speed = body.velocity.dot(rightward(normal));
        let climb = (-normal.x * path.x.signum() * run).max(path.y).max(0.0);
        let shoved = jostled.y + jostled.x * tuning.steepest.y / tuning.steepest.x;
        let drop_to = |normal: Vector| climb + shoved + run * (normal.x / normal.y).abs() + TOUCH;
        let deepest = drop_to(tuning.steepest.perp());
        let launches = |footing: &Hit| {
            let falls_away = (footing.normal.x - normal.x) * speed > ROUNDING;
            let is_fast = speed.abs() > tuning.slope.launch_above * tuning.run.max_speed;
            falls_away && (is_fast || (body.velocity.y > 0.0 && ends_in_a_drop(body, deepest, query)))
        };
        let footing = query.footing(body.centre, deepest);
        let Some(footing) = footing.filter(|hit| -hit.travel.y <= drop_to(hit.normal) && !launches(hit))
        else {
            let grace = Grace::Ground { lift: self.lift().y };
            return Some(State::Airborne(
                Airborne::falling(tuning).with_grace(grace, tuning.jump.coyote_time),
            ));
        };
        body.advance(footing.travel, |_, _| None);
        self.normal = footing.normal;
        self.platform = footing.platform;
        body.velocity = rightward(self.normal) * speed;
        None
    }
}

/// The box could balance on a ramp's tip, so it is the ground under its leading corner that tells a ramp from a hill.
fn ends_in_a_drop(body: &Body, depth: Tiles, query: &CollisionQuery) -> bool {
    let half = query.tuning.half;
    let ahead = body.velocity.x.signum();
    let toe = body.centre + vector(ahead * (half.x + FOOTHOLD), 0.01 - half.y);
    query.cast_among(toe, Vector::splat(TOUCH), vector(0.0, -2.0 * depth - 0.1), |_, _| true).is_none()
}
