//! Rising and falling with nothing held but the stick: after a jump, a throw, a swing or a ledge.

use serde::Serialize;

use super::run::CurveCursor;
use super::wall::Wall;
use super::{Stance, StepContext};
use crate::config::{JumpArc, Tuning};
use crate::math::{Acceleration, DT, Seconds, Side, Speed, Ticks, Tiles, Vector, lerp, vector};
use crate::sim::Button;
use crate::sim::slide::{Body, Motion, SlideMode};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Flight {
    /// Under a jump's two gravities.
    Arc { arc: JumpArc, button: JumpButton, kind: ArcKind },
    /// Under world gravity and nothing else, until the player steers against it.
    Ballistic,
    /// Under world gravity, steered, and coasting when let go.
    Steerable,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum JumpButton {
    Held,
    /// With the rising gravity that the hold earned.
    LetGo(Acceleration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum ArcKind {
    Plain,
    Air,
    /// Steering returns gradually.
    Wall,
}

/// What a jump press still means for a moment after leaving something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Grace {
    Ground { lift: Speed },
    Wall(Wall),
    Rope,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Airborne {
    flight: Flight,
    age: Ticks,
    /// With the age at which it lapses.
    grace: Option<(Grace, Ticks)>,
    /// Whether letting go of the stick keeps the speed across, because a platform or a glide gave it.
    coasts: bool,
    cursor: CurveCursor,
}

impl Airborne {
    pub(super) fn new(flight: Flight) -> Self {
        Self { flight, age: Ticks::ZERO, grace: None, coasts: false, cursor: CurveCursor::default() }
    }

    pub(super) fn falling(tuning: &Tuning) -> Self {
        Self::unpowered(ArcKind::Plain, tuning)
    }

    /// Under the ground jump's gravities, with no button to let go of.
    pub(super) fn unpowered(kind: ArcKind, tuning: &Tuning) -> Self {
        let arc = tuning.jump_arc;
        Self::new(Flight::Arc { arc, button: JumpButton::LetGo(arc.rise_gravity), kind })
    }

    /// A jump that lifts the upward speed from `rising` to `takeoff`.
    pub(super) fn jumping(mut arc: JumpArc, kind: ArcKind, rising: Speed, takeoff: Speed) -> Self {
        // Letting go early must not leave the player lower than not jumping would have.
        if rising > 0.0 {
            arc.hop_gravity = arc.hop_gravity.min(arc.rise_gravity * (takeoff / rising) * (takeoff / rising));
        }
        Self::new(Flight::Arc { arc, button: JumpButton::Held, kind })
    }

    /// What is left of a jump after a glide that was let go on the way up. It rises no higher than the jump would have.
    pub(super) fn resumed(rise_gravity: Acceleration, tuning: &Tuning) -> Self {
        let arc = JumpArc { rise_gravity, fall_gravity: tuning.world.gravity, ..tuning.jump_arc };
        let flight = Flight::Arc { arc, button: JumpButton::LetGo(rise_gravity), kind: ArcKind::Plain };
        Self { coasts: true, ..Self::new(flight) }
    }

    pub(super) fn coast(&mut self) {
        self.coasts = true;
    }

    pub(super) fn with_grace(self, grace: Grace, time: Seconds) -> Self {
        Self { grace: Some((grace, Ticks::nearest(time))), ..self }
    }

    pub(super) fn grace(&self) -> Option<Grace> {
        self.grace.filter(|&(_, lapses)| self.age < lapses).map(|(grace, _)| grace)
    }

    pub(super) fn stance(&self, velocity: Vector) -> Stance {
        match self.flight {
            _ if velocity.y <= 0.0 => Stance::JumpDescent,
            Flight::Arc { kind: ArcKind::Air, .. } => Stance::DoubleJump,
            _ => Stance::JumpAscent,
        }
    }

    pub(super) fn rise_gravity(&self, tuning: &Tuning) -> Acceleration {
        match self.flight {
            Flight::Arc { arc, .. } => arc.rise_gravity,
            Flight::Ballistic | Flight::Steerable => tuning.world.gravity,
        }
    }

    pub(super) fn fall_gravity(&self, tuning: &Tuning) -> Acceleration {
        match self.flight {
            Flight::Arc { arc, .. } => arc.fall_gravity,
            Flight::Ballistic | Flight::Steerable => tuning.world.gravity,
        }
    }

    pub(super) fn motion(&mut self, body: &Body, context: &StepContext) -> Motion {
        let tuning = context.tuning;
        let intent = context.intent;
        let velocity = body.velocity;
        let age = self.age.seconds();
        self.age = self.age.next();
        if self.flight == Flight::Ballistic
            && intent.side().is_some_and(|side| Some(side) != Side::of(velocity.x))
        {
            self.flight = Flight::Steerable;
        }
        let (rise_gravity, coasts, authority) = match &mut self.flight {
            Flight::Ballistic => {
                let reached = velocity - vector(0.0, tuning.world.gravity * DT);
                return Motion {
                    path: (velocity + reached) * (DT / 2.0),
                    velocity: reached,
                    mode: SlideMode::Throw,
                };
            }
            Flight::Steerable => (tuning.world.gravity, true, 1.0),
            Flight::Arc { arc, button, kind } => {
                if *button == JumpButton::Held && !intent.holds(Button::Jump) {
                    *button = JumpButton::LetGo(arc.released_gravity(age / tuning.jump.max_hold));
                }
                let gravity =
                    if let JumpButton::LetGo(gravity) = *button { gravity } else { arc.rise_gravity };
                let is_locked = *kind == ArcKind::Wall && age < tuning.wall.steer_time;
                let regained = if is_locked { age / tuning.wall.steer_time } else { 1.0 };
                (gravity, self.coasts, regained * regained)
            }
        };
        let across = lerp(velocity.x, self.cursor.steer(velocity.x, coasts, body.centre, context), authority);
        let (rise, upward) = fall(velocity.y, rise_gravity, self.fall_gravity(tuning), tuning);
        Motion {
            path: vector((velocity.x + across) / 2.0 * DT, rise),
            velocity: vector(across, upward),
            mode: SlideMode::Fly { steering: intent.side() },
        }
    }
}

/// The rise and the upward speed after one tick. It moves by the mean speed, and splits the tick at the apex.
pub(super) fn fall(
    upward: Speed,
    rising: Acceleration,
    falling: Acceleration,
    tuning: &Tuning,
) -> (Tiles, Speed) {
    if upward > rising * DT {
        return ((upward - rising * DT / 2.0) * DT, upward - rising * DT);
    }
    let to_apex = upward.max(0.0) / rising;
    let rest = DT - to_apex;
    let from = upward.min(0.0);
    let cap = -tuning.fall.max_speed;
    let reached =
        if from < cap { cap.min(from + tuning.air.bleed * rest) } else { cap.max(from - falling * rest) };
    (upward * to_apex / 2.0 + (from + reached) / 2.0 * rest, reached)
}
