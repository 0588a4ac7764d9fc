//! The one way that the player's box moves.

use arrayvec::ArrayVec;

use super::frame::Frame;
use super::geometry::{Hit, clip, rightward};
use super::query::CollisionQuery;
use super::track::Track;
use crate::config::TOP_SPEED;
use crate::math::{Bounds, DT, Side, Speed, Vector, invariant, vector};
use crate::sim::tolerances::{FOOTHOLD, ROUNDING, SAME_SPEED, TOUCH};

const MOST_BUMPS: usize = 5;

/// What happens on meeting something.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SlideMode {
    /// Follows the ground at the same speed, and stops at anything else.
    Walk,
    /// Slips round ceiling corners, and onto ledges on the side that is steered to.
    Fly { steering: Option<Side> },
    /// Stops exactly where it comes down.
    Throw,
    /// Slides along everything, with no aids.
    Glance,
}

/// What a state wants from one tick.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub(super) path: Vector,
    /// At the end of the tick, if nothing is in the way.
    pub(super) velocity: Vector,
    pub(super) mode: SlideMode,
}

#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub(super) normal: Vector,
    /// The speed into the face.
    pub(super) impact: Speed,
    pub(super) platform: Option<u16>,
    pub(super) is_ground: bool,
}

pub(super) type Contacts = ArrayVec<Contact, { MOST_BUMPS + 1 }>;

/// The player's box during a tick.
pub(super) struct Body {
    pub(super) centre: Vector,
    /// Counted from `frame`.
    pub(super) velocity: Vector,
    pub(super) frame: Frame,
    /// Each place where it turned since the rope last followed it, oldest first.
    pub(super) trail: ArrayVec<Vector, 64>,
    /// Each place where it turned since platforms carried it, oldest first.
    pub(super) turns: ArrayVec<Vector, { Track::MOST_TURNS }>,
}

impl Body {
    pub(super) fn new(centre: Vector, velocity: Vector, frame: Frame) -> Self {
        Self { centre, velocity, frame, trail: ArrayVec::new(), turns: ArrayVec::new() }
    }

    /// Counts the same motion from another frame.
    pub(super) fn reframe(&mut self, frame: Frame) {
        if let Some(change) = self.frame.change_to(frame) {
            self.velocity += change;
        }
        self.frame = frame;
    }

    /// Moves as far along `path` as is free, and says what stopped it.
    pub(super) fn advance(
        &mut self,
        path: Vector,
        cast: impl FnOnce(Vector, Vector) -> Option<Hit>,
    ) -> Option<Hit> {
        // With no room to note the turn it stays put, so that the rope never misses one.
        if path == Vector::ZERO || self.trail.try_push(self.centre).is_err() {
            return None;
        }
        // Turns beyond the last that fits are a hair long, and the track cuts across them.
        let _ = self.turns.try_push(self.centre);
        let hit = cast(self.centre, path);
        invariant!(hit.is_none_or(|hit| hit.time >= 0.0 && hit.normal.is_normalized()));
        self.centre += hit.map_or(path, |hit| hit.travel);
        hit
    }

    pub(super) fn slide(
        &mut self,
        Motion { path, velocity, mut mode }: Motion,
        query: &CollisionQuery,
    ) -> Contacts {
        let mut contacts = Contacts::new();
        let mut path = path.clamp_length_max(TOP_SPEED * DT);
        self.velocity = velocity.clamp_length_max(TOP_SPEED);
        for _ in 0..MOST_BUMPS {
            let Some(hit) = self.advance(path, |from, path| query.cast(from, path)) else { break };
            path *= 1.0 - hit.time;
            if self.slips_past(&hit, mode, query) {
                continue;
            }
            let normal = hit.normal;
            let is_ground = query.tuning.is_ground(hit.normal);
            let surface = query.platform_velocity(hit.platform);
            if matches!(mode, SlideMode::Fly { .. } | SlideMode::Throw) {
                self.take_frame_of(normal, is_ground, surface);
            }
            let drift = self.frame.drift_of(surface);
            let impact = (drift - self.velocity).dot(normal);
            let along = rightward(normal);
            match mode {
                SlideMode::Walk if is_ground => {
                    [path, self.velocity] = [path, self.velocity].map(|v| along * v.length().copysign(v.x));
                }
                SlideMode::Walk => {
                    path = Vector::ZERO;
                    self.velocity = following(self.velocity, normal, drift);
                }
                SlideMode::Fly { .. } | SlideMode::Throw if is_ground => {
                    path = if mode == SlideMode::Throw { Vector::ZERO } else { along * path.x };
                    self.velocity = along * landing_speed(self.velocity, along);
                    mode = SlideMode::Walk;
                }
                _ => {
                    let giving = normal * drift.dot(normal).min(0.0);
                    path = glance(path, normal, contacts.last());
                    self.velocity = glance(self.velocity - giving, normal, contacts.last()) + giving;
                }
            }
            contacts.push(Contact { normal, impact, platform: hit.platform, is_ground });
        }
        // Most ticks meet nothing, and a new list costs less than a copy of this one.
        if contacts.is_empty() {
            return Contacts::new();
        }
        self.notice_wedge(&mut contacts, query);
        contacts
    }

    /// In the air, a body moves with the last thing that it touched.
    fn take_frame_of(&mut self, normal: Vector, is_ground: bool, surface: Vector) {
        if is_ground {
            self.reframe(Frame::following(surface));
        } else if !self.frame.keeps_pace_with(normal, surface) {
            self.reframe(Frame::against(normal, surface));
        }
    }

    fn notice_wedge(&self, contacts: &mut Contacts, query: &CollisionQuery) {
        if contacts.len() > 1
            && self.velocity == Vector::ZERO
            && !contacts.iter().any(|contact| contact.is_ground)
            && let Some(hit) = query.footing(self.centre, TOUCH)
        {
            contacts.push(Contact {
                normal: hit.normal,
                platform: hit.platform,
                is_ground: true,
                ..contacts[0]
            });
        }
    }

    fn slips_past(&mut self, hit: &Hit, mode: SlideMode, query: &CollisionQuery) -> bool {
        let into = Side::of(-hit.normal.x).filter(|_| !query.tuning.is_ground(hit.normal));
        match (mode, into) {
            (SlideMode::Fly { .. }, None) if hit.normal.y < 0.0 => {
                self.nudge_round(hit, self.velocity.x, query)
            }
            (SlideMode::Walk, Some(side)) => self.lift_onto(hit, side, query),
            (SlideMode::Fly { steering }, Some(side)) if steering == into => self.lift_onto(hit, side, query),
            _ => false,
        }
    }

    /// The corner nudge: steps out from under the ceiling that was hit, but never against `heading`.
    pub(super) fn nudge_round(&mut self, hit: &Hit, heading: Speed, query: &CollisionQuery) -> bool {
        let face = hit.edge.bounds();
        let own = Bounds::around(self.centre, query.tuning.half);
        let left = face.min.x - own.max.x;
        let right = face.max.x - own.min.x;
        let shifts = if -left < right { [left, right] } else { [right, left] };
        (shifts.into_iter())
            .filter(|shift| shift.abs() <= query.tuning.jump.corner_nudge && shift * heading >= 0.0)
            .any(|shift| self.sidestep(vector(shift, 0.0), Vector::Y, query))
    }

    /// The ledge lift: steps up onto the face that was hit on this `side`.
    pub(super) fn lift_onto(&mut self, hit: &Hit, side: Side, query: &CollisionQuery) -> bool {
        let lift = hit.edge.bounds().max.y - (self.centre.y - query.tuning.half.y);
        (0.0..=query.tuning.jump.ledge_lift).contains(&lift)
            && self.sidestep(vector(0.0, lift), vector(side.sign(), 0.0), query)
    }

    /// Moves by `shift` and then a hair `onward`, if both are free.
    fn sidestep(&mut self, shift: Vector, onward: Vector, query: &CollisionQuery) -> bool {
        let steps = [(self.centre, shift), (self.centre + shift, onward * FOOTHOLD)];
        let is_free = steps.iter().all(|&(from, path)| query.cast(from, path).is_none());
        if is_free {
            for (_, path) in steps {
                self.advance(path, |_, _| None);
            }
        }
        is_free
    }
}

/// What is left of a walk into a wall: nothing, unless the wall is moving away by `drift`.
fn following(velocity: Vector, normal: Vector, drift: Vector) -> Vector {
    let receding = drift.dot(normal);
    let closing = velocity.dot(normal);
    if receding < -SAME_SPEED && closing < 0.0 {
        velocity * (receding / closing).min(1.0)
    } else {
        Vector::ZERO
    }
}

/// `v` along a face, or nothing if that leads into the face met before.
fn glance(v: Vector, normal: Vector, before: Option<&Contact>) -> Vector {
    let along = clip(v, normal);
    if before.is_some_and(|before| along.dot(before.normal) < -ROUNDING) { Vector::ZERO } else { along }
}

/// Speed across is always kept. Landing downhill adds some of the fall, but a drop from straight above stays put.
fn landing_speed(velocity: Vector, along: Vector) -> Speed {
    let across = velocity.x.abs();
    (velocity.dot(along) * velocity.x.signum()).clamp(across, 2.0 * across).copysign(velocity.x)
}
