//! The one way that the player's box moves.

use arrayvec::ArrayVec;

use super::geometry::{Hit, Space, TOUCH, clip, rightward};
use crate::config::TOP_SPEED;
use crate::math::{Bounds, DT, Side, Speed, Vector, vector};

const MOST_BUMPS: usize = 5;
/// How far past a corner the box is put, so that it stands on it or clears it.
const FOOTHOLD: f64 = TOUCH * 10.0;

/// What happens on meeting something.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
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
    pub(super) manner: Manner,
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
    pub(super) velocity: Vector,
    /// Each place where it turned since the rope last followed it, oldest first.
    pub(super) trail: ArrayVec<Vector, 32>,
}

impl Body {
    pub(super) fn new(centre: Vector, velocity: Vector) -> Self {
        Self { centre, velocity, trail: ArrayVec::new() }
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
        let hit = cast(self.centre, path);
        self.centre += hit.map_or(path, |hit| hit.travel);
        hit
    }

    pub(super) fn slide(&mut self, Motion { path, velocity, mut manner }: Motion, space: &Space) -> Contacts {
        let mut contacts = Contacts::new();
        let mut path = path.clamp_length_max(TOP_SPEED * DT);
        self.velocity = velocity.clamp_length_max(TOP_SPEED);
        for _ in 0..MOST_BUMPS {
            let Some(hit) = self.advance(path, |from, path| space.cast(from, path)) else { break };
            path *= 1.0 - hit.time;
            if self.slips_past(&hit, manner, space) {
                continue;
            }
            let (normal, is_ground) = (hit.normal, space.tuning.is_ground(hit.normal));
            let impact = -self.velocity.dot(normal);
            let along = rightward(normal);
            match manner {
                Manner::Walk if is_ground => {
                    [path, self.velocity] = [path, self.velocity].map(|v| along * v.length().copysign(v.x));
                }
                Manner::Walk => [path, self.velocity] = [Vector::ZERO; 2],
                Manner::Fly { .. } | Manner::Throw if is_ground => {
                    path = if manner == Manner::Throw { Vector::ZERO } else { along * path.x };
                    (self.velocity, manner) = (along * landing_speed(self.velocity, along), Manner::Walk);
                }
                _ => {
                    [path, self.velocity] = [path, self.velocity].map(|v| glance(v, normal, contacts.last()))
                }
            }
            contacts.push(Contact { normal, impact, platform: hit.platform, is_ground });
        }
        self.notice_wedge(&mut contacts, space);
        contacts
    }

    fn notice_wedge(&self, contacts: &mut Contacts, space: &Space) {
        if contacts.len() > 1
            && self.velocity == Vector::ZERO
            && !contacts.iter().any(|contact| contact.is_ground)
            && let Some(hit) = space.footing(self.centre, TOUCH)
        {
            contacts.push(Contact {
                normal: hit.normal,
                platform: hit.platform,
                is_ground: true,
                ..contacts[0]
            });
        }
    }

    /// The corner nudge and the ledge lift.
    fn slips_past(&mut self, hit: &Hit, manner: Manner, space: &Space) -> bool {
        let (keys, face) = (&space.tuning.jump, hit.edge.bounds());
        let own = Bounds::around(self.centre, space.tuning.half);
        let into = Side::of(-hit.normal.x).filter(|_| !space.tuning.is_ground(hit.normal));
        match (manner, into) {
            (Manner::Fly { .. }, None) if hit.normal.y < 0.0 => {
                let (left, right) = (face.min.x - own.max.x, face.max.x - own.min.x);
                let heading = self.velocity.x;
                let shifts = if -left < right { [left, right] } else { [right, left] };
                (shifts.into_iter())
                    .filter(|shift| shift.abs() <= keys.corner_nudge && shift * heading >= 0.0)
                    .any(|shift| self.sidestep(vector(shift, 0.0), Vector::Y, space))
            }
            (Manner::Walk | Manner::Fly { .. }, Some(side)) => {
                let lift = face.max.y - own.min.y;
                (manner == Manner::Walk || manner == Manner::Fly { steering: Some(side) })
                    && (0.0..=keys.ledge_lift).contains(&lift)
                    && self.sidestep(vector(0.0, lift), vector(side.sign(), 0.0), space)
            }
            _ => false,
        }
    }

    /// Moves by `shift` and then a hair `onward`, if both are free.
    fn sidestep(&mut self, shift: Vector, onward: Vector, space: &Space) -> bool {
        let steps = [(self.centre, shift), (self.centre + shift, onward * FOOTHOLD)];
        let is_free = steps.iter().all(|&(from, path)| space.cast(from, path).is_none());
        if is_free {
            for (_, path) in steps {
                self.advance(path, |_, _| None);
            }
        }
        is_free
    }
}

/// `v` along a face, or nothing if that leads into the face met before.
fn glance(v: Vector, normal: Vector, before: Option<&Contact>) -> Vector {
    let along = clip(v, normal);
    if before.is_some_and(|before| along.dot(before.normal) < -1e-9) { Vector::ZERO } else { along }
}

/// Speed across is always kept. Landing downhill adds some of the fall, but a drop from straight above stays put.
fn landing_speed(velocity: Vector, along: Vector) -> Speed {
    let across = velocity.x.abs();
    (velocity.dot(along) * velocity.x.signum()).clamp(across, 2.0 * across).copysign(velocity.x)
}
