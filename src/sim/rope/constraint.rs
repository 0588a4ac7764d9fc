//! Keeping the player inside the circle without gaining or losing energy.
//!
//! The method is RATTLE: half a kick, a move, a correction along the *old* radius, half a kick, and no outward
//! speed. Clamping to the new circle instead loses most of a swing's energy in twenty seconds.

use super::{Broke, Rope, is_a_trolley};
use crate::config::Tuning;
use crate::math::{DT, Speed, Tiles, Vector, invariant, lerp};
use crate::sim::query::CollisionQuery;
use crate::sim::slide::{Body, Contacts, Motion, SlideMode};
use crate::sim::tolerances::{MOST_STRETCH, ROUNDING, TOUCH};
use crate::sim::{Event, Events};

/// A softer snap than this makes no sound.
const SNAP: Speed = 2.0;
/// The catch fades out as the share of the speed that is along the arc falls below this: a plumb drop has no side.
const PLUMB: f64 = 0.15;

/// What the first half of a rope's tick leaves for the second.
pub(in crate::sim) struct Pull {
    /// Where the body's centre was.
    pub(in crate::sim) start: Vector,
    velocity: Vector,
    force: Vector,
    pivot: Vector,
    pivot_velocity: Vector,
    length_before: Tiles,
    /// How fast the free length grows.
    pay_out: Speed,
    is_reeling_out: bool,
    held_back: bool,
}

impl Rope {
    /// The motion of a body under `force`, kept within the circle.
    pub(in crate::sim) fn constrain(
        &mut self,
        body: &mut Body,
        force: Vector,
        reel: f64,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(Motion, Pull), Broke> {
        self.unwind_lost_corners(body.trail.first().copied().unwrap_or(body.centre), query, events)?;
        self.follow(body, query, events)?;
        let wraps_before = self.wraps();
        let length_before = self.length;
        let used_before = self.wound();
        let drift = self.drift(body, query);
        let pivot_before = self.pivot_before(body, query);
        let stretch = (body.centre.distance(pivot_before) - self.free_length()).max(0.0);
        self.ride(body.centre, query, events)?;
        self.adjust(body, reel, query);

        let pivot = self.pivot();
        let same_pivot = self.wraps() == wraps_before;
        let pivot_velocity = if same_pivot { drift } else { Vector::ZERO };
        let drawn_in = if same_pivot { self.wound() - used_before } else { 0.0 };
        let arm_before = body.centre - pivot + pivot_velocity * DT;

        let spring = self.spring(query);
        let springing =
            spring.map(|spring| self.spring_force(spring, arm_before, body.velocity - pivot_velocity, query));
        let mut velocity = body.velocity + force * (DT / 2.0);
        if let Some(springing) = springing {
            velocity += springing * (DT / 2.0);
        }
        // Stretch from before is left to `tighten`; here it would become speed.
        let arm = body.centre + velocity * DT - pivot;
        let radius = self.free_length() + stretch;
        let held_back = spring.is_none() && arm.length() > radius;
        if held_back {
            let inward = -arm_before.normalize_or_zero();
            let correction = match distance_to_circle(arm, inward, radius) {
                Some(distance) => inward * distance,
                None => arm.clamp_length_max(radius) - arm,
            };
            velocity += correction / DT;
        }
        let most = query.tuning.rope.max_speed;
        let motion = Motion {
            path: velocity.clamp_length_max(most) * DT,
            velocity: velocity + force * (DT / 2.0),
            mode: SlideMode::Glance,
        };
        let pay_out = (self.length - length_before - drawn_in) / DT;
        let start = body.centre;
        let velocity = body.velocity;
        let is_reeling_out = reel > 0.0;
        Ok((
            motion,
            Pull {
                start,
                velocity,
                force,
                pivot,
                pivot_velocity,
                length_before,
                pay_out,
                is_reeling_out,
                held_back,
            },
        ))
    }

    /// The pivot's velocity in the body's frame.
    fn drift(&self, body: &Body, query: &CollisionQuery) -> Vector {
        body.frame.drift_of(query.velocity_of(self.pivot_object()))
    }

    /// Where the pivot was when this tick began, carried along with the body.
    pub(in crate::sim) fn pivot_before(&self, body: &Body, query: &CollisionQuery) -> Vector {
        self.pivot_now(query) - self.drift(body, query) * DT
    }

    /// After the slide: wraps, puts the body back on the circle, and takes its outward speed.
    pub(in crate::sim) fn settle(
        &mut self,
        body: &mut Body,
        pull: &Pull,
        contacts: &Contacts,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(), Broke> {
        self.follow(body, query, events)?;
        if let Some(spring) = self.spring(query) {
            let midway = (body.centre - pull.start) / DT - pull.pivot_velocity;
            return self.settle_elastic(spring, body, midway, contacts, query);
        }
        // The step was made round the old pivot, so it ends a hair off the new circle, on either side.
        let changed_pivot = pull.held_back && contacts.is_empty() && self.pivot() != pull.pivot;
        let wall = self
            .tighten(body, changed_pivot, query, events)?
            .or(contacts.last().map(|contact| contact.normal));
        let arm = body.centre - self.pivot();
        let excess = arm.length() - (self.length - self.wound());
        if excess > MOST_STRETCH + (pull.length_before - self.length).max(0.0) {
            return Err(Broke);
        }
        let was_taut = std::mem::replace(&mut self.is_taut, pull.held_back && excess > -TOUCH);
        if excess > TOUCH {
            self.stall(excess, pull.length_before);
        } else if !pull.held_back {
            self.take_up((-excess).max(0.0), pull.is_reeling_out, query);
        }
        if self.is_taut {
            let keep = match (was_taut, changed_pivot) {
                _ if !contacts.is_empty() => 0.0,
                (false, _) => query.tuning.rope.catch,
                (true, true) => 1.0,
                (true, false) => 0.0,
            };
            restrain(body, arm.normalize_or_zero(), pull, keep, wall);
            let impact = (pull.velocity - pull.pivot_velocity).dot(arm.normalize_or_zero());
            if !was_taut && impact > SNAP {
                events.push(Event::Snapped { impact });
            }
        }
        invariant!(self.length > 0.0 && self.length.is_finite());
        let is_towing = self.pivot_object().is_some_and(|object| is_a_trolley(object, query));
        if pull.pivot_velocity == Vector::ZERO || is_towing {
            fade_aids(body, pull, query.tuning);
        }
        body.velocity = body.velocity.clamp_length_max(query.tuning.rope.max_speed);
        Ok(())
    }

    /// Draws a body that is outside the circle back onto it, along a wall if need be, and returns that wall's normal.
    fn tighten(
        &mut self,
        body: &mut Body,
        from_inside_too: bool,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<Option<Vector>, Broke> {
        let mut wall: Option<Vector> = None;
        for _ in 0..3 {
            let arm = body.centre - self.pivot();
            let radius = self.free_length();
            let excess = arm.length() - radius;
            if excess.abs() < ROUNDING || (excess < 0.0 && (!from_inside_too || wall.is_some())) {
                break;
            }
            let path = match wall.map(|normal| normal.perp() * -normal.perp().dot(arm).signum()) {
                None => arm.normalize_or_zero() * -excess,
                Some(along) => match distance_to_circle(arm, along, radius) {
                    Some(distance) => along * distance.min(query.tuning.rope.max_speed * DT),
                    None => break,
                },
            };
            wall = body.advance(path, |from, path| query.cast(from, path)).map(|hit| hit.normal).or(wall);
            self.follow(body, query, events)?;
        }
        Ok(wall)
    }
}

/// Takes the speed along `outward` that the rope does not allow, and turns the share `keep` of it along the arc.
fn restrain(body: &mut Body, outward: Vector, pull: &Pull, keep: f64, wall: Option<Vector>) {
    let allowed = pull.pay_out + pull.pivot_velocity.dot(outward);
    let excess = body.velocity.dot(outward) - allowed;
    if excess > 0.0 {
        body.velocity -= outward * excess;
    }
    if let Some(normal) = wall.filter(|&normal| body.velocity.dot(normal) < 0.0) {
        let along_wall = body.velocity.reject_from_normalized(normal);
        body.velocity = if along_wall.dot(outward) > allowed.max(0.0) { Vector::ZERO } else { along_wall };
    } else if keep > 0.0 {
        let free_speed_squared =
            pull.velocity.length_squared() + 2.0 * pull.force.dot(body.centre - pull.start);
        let around = body.velocity.dot(outward.perp());
        let radial = body.velocity.dot(outward);
        let whole = (free_speed_squared - radial * radial).max(0.0).sqrt();
        if whole > around.abs() || keep == 1.0 {
            let sure = (around.abs() / (PLUMB * whole).max(ROUNDING)).min(1.0);
            body.velocity =
                outward * radial + outward.perp() * lerp(around.abs(), whole, keep * sure).copysign(around);
        }
    }
}

/// At high speed, takes back the energy that pumping or a shortening rope added in this tick, and never more.
fn fade_aids(body: &mut Body, pull: &Pull, tuning: &Tuning) {
    let gravity = Vector::NEG_Y * tuning.world.gravity;
    let speed = body.velocity.length();
    let is_aided = pull.force != gravity || pull.pay_out < 0.0;
    let unaided_squared = pull.velocity.length_squared() + 2.0 * gravity.dot(body.centre - pull.start);
    let share = tuning.aid_share(speed);
    if is_aided && share < 1.0 && unaided_squared < speed * speed {
        body.velocity *= lerp(unaided_squared.max(0.0), speed * speed, share).sqrt() / speed;
    }
}

/// How far a point at `arm` from the pivot must go along the unit vector `way` to come onto the circle.
fn distance_to_circle(arm: Vector, way: Vector, radius: Tiles) -> Option<Tiles> {
    let toward = -arm.dot(way);
    let aside = arm.perp_dot(way);
    let half_chord_squared = radius * radius - aside * aside;
    (toward > 0.0 && half_chord_squared >= 0.0).then(|| toward - half_chord_squared.sqrt())
}
