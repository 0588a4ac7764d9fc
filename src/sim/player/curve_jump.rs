//! A move whose velocity is drawn as curves: a glide, a hover, a jetpack.

use serde::Serialize;

use super::airborne::{Airborne, ArcKind, Flight, fall};
use super::run::Stride;
use super::{Stance, Tick};
use crate::config::{Blend, CurveMove, Move, Tuning};
use crate::math::{DT, Side, Ticks, Vector, lerp, vector};
use crate::sim::Button;
use crate::sim::geometry::clip;
use crate::sim::slide::{Body, Contacts, Manner, Motion};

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
    /// The velocity without the wind and without what `add` puts on top.
    own: Vector,
    wind: Vector,
    stride: Stride,
}

impl CurveJump {
    /// `began` is past zero for a glide that is taken up again.
    pub(super) fn new(
        entry: Option<u8>,
        keys: &CurveMove,
        began: Ticks,
        ahead: Side,
        body: &Body,
        tick: &Tick,
    ) -> Self {
        // Speed that the wind has already given is not given twice.
        let blowing = if keys.glide { tick.space.wind(body.centre) } else { Vector::ZERO };
        let wind = body.velocity.clamp(blowing.min(Vector::ZERO), blowing.max(Vector::ZERO));
        let own = body.velocity - wind;
        Self {
            entry,
            is_glide: keys.glide,
            ahead,
            time: began,
            began,
            entered_at: own,
            own,
            wind,
            stride: Stride::default(),
        }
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
    pub(super) fn ended(&self, tick: &Tick) -> Option<Airborne> {
        let is_held = tick.intent.holds(Button::Jump) || (self.is_glide && tick.intent.holds(Button::Glide));
        match (is_held && self.keys(tick.tuning).is_some_and(|keys| keys.lasts(self.time)), self.entry) {
            (true, _) => None,
            (false, _) if self.is_glide => Some(Airborne::new(Flight::Flung)),
            (false, Some(_)) => Some(Airborne::unpowered(ArcKind::Air, tick.tuning)),
            (false, None) => Some(Airborne::falling(tick.tuning)),
        }
    }

    pub(super) fn motion(&mut self, body: &Body, tick: &Tick) -> Motion {
        let (tuning, arc) = (tick.tuning, tick.tuning.jump_arc);
        let keys = self.keys(tuning).unwrap_or(&tuning.jump.curve);
        let (before, wind_before) = (self.own, self.wind);
        let across = self.stride.steer(before.x, self.is_glide, body.centre, tick);
        let (rise, upward) = fall(before.y, arc.rise_gravity, arc.fall_gravity, tuning);
        let mut path = vector((before.x + across) / 2.0 * DT, rise);
        self.own = vector(across, upward);

        let from = self.drawn(keys);
        self.time = self.time.next();
        let to = self.drawn(keys);
        let (drawn_path, mut on_top) = ((from + to) * (DT / 2.0), Vector::ZERO);
        match keys.blend {
            Blend::Add => (path, on_top) = (path + drawn_path, to),
            Blend::Override if keys.forward().is_some() => (path, self.own) = (drawn_path, to),
            Blend::Override => (path.y, self.own.y) = (drawn_path.y, to.y),
        }
        if self.is_glide {
            self.wind = self.wind.move_towards(tick.space.wind(body.centre), tuning.air.wind_grip * DT);
        }
        Motion {
            path: path + (wind_before + self.wind) * (DT / 2.0),
            velocity: self.own + on_top + self.wind,
            manner: Manner::Fly { steering: tick.intent.side() },
        }
    }

    /// What the curves say now, eased in.
    fn drawn(&self, keys: &CurveMove) -> Vector {
        let place = self.time.seconds() / keys.max_time;
        let forward =
            keys.forward().map_or(0.0, |(curve, speed)| curve.at(place) * speed * self.ahead.sign());
        let wanted = vector(forward, keys.vertical.at(place) * keys.vertical_speed);
        let held = self.time.seconds() - self.began.seconds();
        if held >= keys.ease_time {
            return wanted;
        }
        let (share, from) =
            (held / keys.ease_time, if keys.blend == Blend::Add { Vector::ZERO } else { self.entered_at });
        let eased = share * share * (3.0 - 2.0 * share);
        vector(lerp(from.x, wanted.x, eased), lerp(from.y, wanted.y, eased))
    }

    pub(super) fn settle(&mut self, contacts: &Contacts) {
        for contact in contacts {
            [self.own, self.entered_at] = [self.own, self.entered_at].map(|v| clip(v, contact.normal));
        }
    }
}
