//! A move whose velocity is drawn as curves: a glide, a hover, a jetpack.

use serde::Serialize;

use super::airborne::{Airborne, ArcKind, Flight, fall};
use super::run::CurveCursor;
use super::{Stance, StepContext};
use crate::config::{Blend, CurveMove, Move, Tuning};
use crate::math::{Acceleration, DT, Seconds, Side, Ticks, Vector, lerp, vector};
use crate::sim::Button;
use crate::sim::geometry::clip;
use crate::sim::slide::{Body, Contacts, Motion, SlideMode};

/// How a curve jump is entered.
pub(super) struct Entrance {
    /// Past zero for a glide that is taken up again.
    pub(super) began: Ticks,
    pub(super) ahead: Side,
    /// Of the flight that it interrupts.
    pub(super) rise_gravity: Acceleration,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct CurveJump {
    /// Its place in the chain; none for the ground jump.
    entry: Option<u8>,
    is_glide: bool,
    ahead: Side,
    /// How far along the curves it is, and how far it was when this hold began.
    pub(super) time: Ticks,
    began: Ticks,
    entered_at: Vector,
    rise_gravity: Acceleration,
    /// The velocity without the wind and without what `add` puts on top.
    own: Vector,
    wind: Vector,
    cursor: CurveCursor,
}

impl CurveJump {
    pub(super) fn new(
        entry: Option<u8>,
        keys: &CurveMove,
        start: Entrance,
        body: &Body,
        context: &StepContext,
    ) -> Self {
        // Speed that the wind has already given is not given twice.
        let blowing = if keys.glide { context.query.stage.wind_at(body.centre) } else { Vector::ZERO };
        let wind = body.velocity.clamp(blowing.min(Vector::ZERO), blowing.max(Vector::ZERO));
        let own = body.velocity - wind;
        let mut curve = Self {
            entry,
            is_glide: keys.glide,
            ahead: start.ahead,
            time: start.began,
            began: start.began,
            entered_at: own,
            rise_gravity: start.rise_gravity,
            own,
            wind,
            cursor: CurveCursor::default(),
        };
        // Nor is what `add` left on top when the glide was let go.
        if curve.is_taken_up_again() && keys.blend == Blend::Add {
            curve.own -= curve.wanted(keys);
        }
        curve
    }

    fn is_taken_up_again(&self) -> bool {
        self.began > Ticks::ZERO
    }

    fn held_for(&self) -> Seconds {
        self.time.seconds() - self.began.seconds()
    }

    pub(super) fn is_entry(&self, entry: u8) -> bool {
        self.entry == Some(entry)
    }

    /// After a change of frame that adds `change` to the velocity. Upward, a glider loses that as it does a wind.
    pub(super) fn recount(&mut self, change: Vector) {
        self.own.x += change.x;
        self.entered_at.x += change.x;
        self.wind.y += change.y;
    }

    /// None only if the config has changed under it.
    pub(super) fn keys<'a>(&self, tuning: &'a Tuning) -> Option<&'a CurveMove> {
        match self.entry.map(|entry| tuning.chain.get(usize::from(entry))) {
            None => Some(&tuning.jump.curve),
            Some(Some(Move::Curve(keys))) => Some(keys),
            Some(_) => None,
        }
    }

    pub(super) fn is_glide(&self) -> bool {
        self.is_glide
    }

    pub(super) fn stance(&self, velocity: Vector) -> Stance {
        match self.entry {
            _ if self.is_glide => Stance::Glide,
            _ if velocity.y < 0.0 => Stance::JumpDescent,
            Some(_) => Stance::DoubleJump,
            None => Stance::JumpAscent,
        }
    }

    /// The flight that follows, once the move is let go or has run out.
    pub(super) fn ended(&self, context: &StepContext) -> Option<Airborne> {
        let is_held =
            context.intent.holds(Button::Jump) || (self.is_glide && context.intent.holds(Button::Glide));
        match (is_held && self.keys(context.tuning).is_some_and(|keys| keys.lasts(self.time)), self.entry) {
            (true, _) => None,
            (false, _) if self.is_glide && self.still_rises_from_a_jump(context.tuning) => {
                Some(Airborne::resumed(self.rise_gravity, context.tuning))
            }
            (false, _) if self.is_glide => Some(Airborne::new(Flight::Steerable)),
            (false, Some(_)) => Some(Airborne::unpowered(ArcKind::Air, context.tuning)),
            (false, None) => Some(Airborne::falling(context.tuning)),
        }
    }

    fn still_rises_from_a_jump(&self, tuning: &Tuning) -> bool {
        let keeps_its_own = |keys: &CurveMove| keys.blend == Blend::Add || self.held_for() < keys.ease_time;
        self.entered_at.y > 0.0 && self.own.y > 0.0 && self.keys(tuning).is_some_and(keeps_its_own)
    }

    pub(super) fn motion(&mut self, body: &Body, context: &StepContext) -> Motion {
        let tuning = context.tuning;
        let arc = context.tuning.jump_arc;
        let keys = self.keys(tuning).unwrap_or(&tuning.jump.curve);
        let before = self.own;
        let wind_before = self.wind;
        let across = self.cursor.steer(before.x, self.is_glide, body.centre, context);
        let (rise, upward) = fall(before.y, arc.rise_gravity, arc.fall_gravity, tuning);
        let mut path = vector((before.x + across) / 2.0 * DT, rise);
        self.own = vector(across, upward);

        let from = self.drawn(keys);
        self.time = self.time.next();
        let to = self.drawn(keys);
        let drawn_path = (from + to) * (DT / 2.0);
        let mut on_top = Vector::ZERO;
        match keys.blend {
            Blend::Add => {
                path += drawn_path;
                on_top = to;
            }
            Blend::Override if keys.forward().is_some() => {
                path = drawn_path;
                self.own = to;
            }
            Blend::Override => {
                path.y = drawn_path.y;
                self.own.y = to.y;
            }
        }
        let blowing = if self.is_glide { context.query.stage.wind_at(body.centre) } else { self.wind };
        self.wind = self.wind.move_towards(blowing, tuning.air.wind_grip * DT);
        let mut motion = Motion {
            path: path + (wind_before + self.wind) * (DT / 2.0),
            velocity: self.own + on_top + self.wind,
            mode: SlideMode::Fly { steering: context.intent.side() },
        };
        if self.is_taken_up_again() && keys.blend == Blend::Override && self.held_for() < keys.ease_time {
            let steady = self.wanted(keys).y + self.wind.y.max(blowing.y);
            self.forbid_climbing(&mut motion, body.velocity.y, steady);
        }
        motion
    }

    /// Easing in holds the speed for a moment, so opening the glide again and again would climb. While it eases, the
    /// speed stays under the `steady` one of the glide, or else under what it was, less gravity if it was rising.
    fn forbid_climbing(&mut self, motion: &mut Motion, before: f64, steady: f64) {
        let unaided = if before > 0.0 { before - self.rise_gravity * DT } else { before };
        let most = steady.max(unaided);
        if motion.velocity.y > most {
            self.own.y -= motion.velocity.y - most;
            motion.velocity.y = most;
            motion.path.y = motion.path.y.min((before + most) / 2.0 * DT);
        }
    }

    /// What the curves say now.
    fn wanted(&self, keys: &CurveMove) -> Vector {
        let place = self.time.seconds() / keys.max_time;
        let forward =
            keys.forward().map_or(0.0, |(curve, speed)| curve.at(place) * speed * self.ahead.sign());
        vector(forward, keys.vertical.at(place) * keys.vertical_speed)
    }

    /// The same, eased in.
    fn drawn(&self, keys: &CurveMove) -> Vector {
        let wanted = self.wanted(keys);
        let adds = keys.blend == Blend::Add;
        if self.held_for() >= keys.ease_time || (adds && self.is_taken_up_again()) {
            return wanted;
        }
        let share = self.held_for() / keys.ease_time;
        let from = if adds { Vector::ZERO } else { self.entered_at };
        let eased = share * share * (3.0 - 2.0 * share);
        vector(lerp(from.x, wanted.x, eased), lerp(from.y, wanted.y, eased))
    }

    pub(super) fn settle(&mut self, contacts: &Contacts) {
        for contact in contacts {
            [self.own, self.entered_at] = [self.own, self.entered_at].map(|v| clip(v, contact.normal));
        }
    }
}
