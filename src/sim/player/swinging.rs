//! On the rope: the forces that the player adds to it, and what a swing earns.

use serde::Serialize;

use super::StepContext;
use super::airborne::{Airborne, Flight, Grace};
use super::ground::Ground;
use super::run::{CurveCursor, RunCurves};
use crate::config::Tuning;
use crate::math::{DT, Degrees, Side, Ticks, Vector, angle_of, vector};
use crate::sim::frame::Frame;
use crate::sim::geometry::rightward;
use crate::sim::query::CollisionQuery;
use crate::sim::rope::{Broke, Pull};
use crate::sim::slide::{Body, Contacts, Motion};
use crate::sim::{Button, Event, Rope};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Touching {
    platform: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Swinging {
    pub(super) rope: Rope,
    taut_for: Ticks,
    /// How far it went round its anchor in this tick, taut and with no corner between.
    pub(super) turned: Degrees,
    /// The normal of the ground that the feet are on, if they are.
    pub(super) floor: Option<Vector>,
    /// What the box last met in this swing, if it still touches it.
    touching: Option<Touching>,
    cursor: CurveCursor,
}

impl Swinging {
    pub(super) fn new(rope: Rope, ground: Option<Ground>) -> Self {
        let floor = ground.map(|ground| ground.normal);
        let touching = ground.map(|ground| Touching { platform: ground.platform });
        Self { rope, taut_for: Ticks::ZERO, turned: 0.0, floor, touching, cursor: CurveCursor::default() }
    }

    /// That of whatever the box touches, or else of what the rope swings from.
    pub(super) fn frame(&self, query: &CollisionQuery) -> Frame {
        match self.touching {
            Some(touching) => Frame::following(query.platform_velocity(touching.platform)),
            None => Rope::frame_of(self.rope.pivot_object(), query),
        }
    }

    pub(super) fn platform_underfoot(&self) -> Option<u16> {
        self.floor.and(self.touching?.platform)
    }

    /// Whether the rope has been taut long enough to refill the air jumps and give the boost.
    pub(super) fn has_earned(&self, tuning: &Tuning) -> bool {
        self.taut_for > Ticks::ZERO && self.taut_for >= Ticks::nearest(tuning.rope.refill_time)
    }

    /// The flight after letting go. It lasts at least this tick, so that a jump which lets go finds its grace.
    pub(super) fn let_go(&self, tuning: &Tuning) -> Airborne {
        let flight = Airborne::new(Flight::Steerable);
        match self.floor {
            Some(_) => flight.with_grace(Grace::Ground { lift: 0.0 }, tuning.jump.coyote_time.max(DT)),
            // With no boost to give, only the press that lets go is the rope's; a later one is an air jump.
            None if self.has_earned(tuning) => {
                let after = if tuning.rope.release_boost > 0.0 { tuning.rope.boost_time } else { 0.0 };
                flight.with_grace(Grace::Rope, after + DT)
            }
            None => flight,
        }
    }

    pub(super) fn motion(
        &mut self,
        body: &mut Body,
        context: &mut StepContext,
    ) -> Result<(Motion, Pull), Broke> {
        let keys = &context.tuning.rope;
        let intent = context.intent;
        let mut force = vector(0.0, -context.tuning.world.gravity) + wall_push(body, context);
        match self.floor {
            _ if self.rope.is_taut() => {
                let along =
                    (body.centre - self.rope.pivot_before(body, context.query)).normalize_or_zero().perp();
                force += along * (along.x.max(0.0) * intent.stick * keys.pump);
            }
            Some(normal) => {
                let along = rightward(normal);
                let curves = RunCurves::ground(normal, intent.stick, context.tuning);
                let carried = body.frame.drift_of(self.frame(context.query).velocity);
                let speed = self.cursor.run((body.velocity - carried).dot(along), intent.stick, &curves);
                body.velocity = along * (speed + carried.x);
                force = force.project_onto_normalized(normal);
            }
            None if body.velocity.x * intent.stick < context.tuning.run.max_speed => {
                force.x += intent.stick * keys.steer
            }
            None => {}
        }
        if keys.drag > 0.0 {
            body.velocity *= libm::exp(-keys.drag * DT);
        }
        let reel = f64::from(i8::from(intent.holds(Button::Down)) - i8::from(intent.holds(Button::Up)));
        self.rope.constrain(body, force, reel, context.query, context.events)
    }

    pub(super) fn settle(
        &mut self,
        body: &mut Body,
        pull: &Pull,
        contacts: &Contacts,
        context: &mut StepContext,
    ) -> Result<(), Broke> {
        let tuning = context.tuning;
        self.rope.settle(body, pull, contacts, context.query, context.events)?;
        let floor = contacts.iter().rfind(|contact| contact.is_ground);
        self.floor = floor.map(|floor| floor.normal);
        self.touching = floor.or(contacts.last()).map(|contact| Touching { platform: contact.platform });
        self.turned = 0.0;
        if self.rope.is_taut() {
            self.taut_for = self.taut_for.next();
            let from = pull.start - self.rope.pivot();
            let to = body.centre - self.rope.pivot();
            let turn = angle_of(vector(from.dot(to), from.perp_dot(to))).abs();
            if self.rope.wraps() == 0 {
                self.turned = turn;
            }
            let in_danger = context.query.is_dangerous(body.centre, body.centre, tuning.style.danger_reach);
            context.style.swing(turn, body.velocity.length(), in_danger, tuning);
        }
        if let Some(blow) = contacts.iter().find(|hit| !hit.is_ground && hit.impact > tuning.rope.flip_speed)
        {
            context.events.push(Event::Flipped { normal: blow.normal });
            context.style.lose(context.events);
        }
        Ok(())
    }
}

/// Eases a fast swing away from the nearer wall.
fn wall_push(body: &Body, context: &StepContext) -> Vector {
    let keys = &context.tuning.rope;
    if keys.wall_push == 0.0 || body.velocity.length() <= keys.wall_push_speed {
        return Vector::ZERO;
    }
    let near =
        [Side::Left, Side::Right].map(|side| context.query.beside(body.centre, side, keys.wall_push_reach));
    let walls = near.into_iter().flatten().filter(|hit| !context.tuning.is_ground(hit.normal));
    walls.map(|hit| hit.normal * (keys.wall_push * (1.0 - hit.time))).sum()
}
