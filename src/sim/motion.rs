//! What moves a platform, a ring or a saw: the clock, a touch, the player's weight or a signal.

use std::f64::consts::TAU;

use super::event::{Event, Events};
use super::machines::{Aspect, MachineState, Signal};
use super::now::Now;
use super::object_ref::ObjectRef;
use super::stimulus::{Change, Fate, Presence, Stimulus};
use super::timetable::Timetable;
use super::tolerances::ROUNDING;
use super::way::Way;
use crate::level::{self, Level, Movement};
use crate::math::{Bounds, DT, Seconds, Speed, Tiles, Vector, angle_of, approach, lerp};

/// A trolley that is behind its load gains on it this fast, and does not leap there.
const CATCH_UP: Speed = 25.0;
/// An orbit's `track` is made of chords, and the arc bulges beyond them by less than this share of the radius.
const BULGE: f64 = 0.01;

/// A motion that the level's clock repeats for ever.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cycle {
    pub(crate) period: Seconds,
    /// The most that it ever has.
    pub(crate) speed: Speed,
    /// The greatest side of the box that its path fits in.
    pub(crate) span: Tiles,
}

#[derive(Clone, Debug)]
enum Pattern {
    ThereAndBack(Timetable),
    /// Round a closed way, and then a rest.
    Round,
    Rocking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drive {
    Still,
    Clock,
    Touch,
    Weight,
    Signal(Signal),
}

#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub(crate) drive: Drive,
    /// Its whole way, as a line.
    pub(crate) track: Vec<Vector>,
    /// What an orbit goes round.
    pub(crate) centre: Option<Vector>,
    name: ObjectRef,
    way: Way,
    pattern: Pattern,
    is_closed: bool,
    speed: Speed,
    /// The share of its way that it goes in a tick.
    step: f64,
    wait: Seconds,
    period: Seconds,
    /// How far into its cycle it starts.
    lead: Seconds,
}

impl Motion {
    /// One for each copy that the keys ask for. `name` is given the copy's number.
    pub(super) fn copies(keys: Movement, level: &Level, name: impl Fn(u32) -> ObjectRef) -> Vec<Self> {
        (0..).zip(keys.starts()).map(|(copy, start)| Self::new(keys, start, level, name(copy))).collect()
    }

    pub(super) fn still(at: Vector, name: ObjectRef) -> Self {
        Self {
            drive: Drive::Still,
            track: vec![at],
            centre: None,
            name,
            way: Way::Arc { centre: at, radius: 0.0, start: 0.0, sweep: 0.0 },
            pattern: Pattern::Round,
            is_closed: false,
            speed: 0.0,
            step: 0.0,
            wait: 0.0,
            period: 0.0,
            lead: 0.0,
        }
    }

    fn new(keys: Movement, start: Vector, level: &Level, name: ObjectRef) -> Self {
        let track = keys.track(start);
        let mut speed = keys.speed.unwrap_or(0.0);
        let (way, pattern, period) = match keys.orbit {
            Some(orbit) => {
                let arm = start - orbit.centre;
                let way = Way::Arc {
                    centre: orbit.centre,
                    radius: arm.length(),
                    start: angle_of(arm),
                    sweep: orbit.sweep(),
                };
                if keys.is_by_the_clock() || speed == 0.0 {
                    speed = orbit.top_speed(arm.length());
                }
                (
                    way,
                    if orbit.swing.is_some() { Pattern::Rocking } else { Pattern::Round },
                    orbit.period.abs(),
                )
            }
            None if keys.is_loop => {
                let way = Way::line(track.clone());
                let period = way.length() / speed + keys.wait;
                (way, Pattern::Round, period)
            }
            None => {
                let timetable = Timetable::new(keys.path, speed, keys.wait);
                let period = timetable.period().unwrap_or(0.0);
                (Way::line(track.clone()), Pattern::ThereAndBack(timetable), period)
            }
        };
        let drive = match (keys.signal, keys.drive) {
            _ if speed == 0.0 || way.length() < ROUNDING => Drive::Still,
            (Some(signal), _) => Signal::named(signal, level).map_or(Drive::Still, Drive::Signal),
            (None, level::Drive::Clock) if period > 0.0 => Drive::Clock,
            (None, level::Drive::Clock) => Drive::Still,
            (None, level::Drive::Touch) => Drive::Touch,
            (None, level::Drive::Weight) => Drive::Weight,
        };
        Self {
            drive,
            track: if drive == Drive::Still && keys.orbit.is_some() { vec![start] } else { track },
            centre: keys.orbit.map(|orbit| orbit.centre),
            name,
            is_closed: matches!(pattern, Pattern::Round),
            step: speed * DT / way.length().max(ROUNDING),
            way,
            pattern,
            speed,
            wait: keys.wait,
            period,
            lead: keys.phase * period,
        }
    }

    pub(crate) fn top_speed(&self) -> Speed {
        self.speed
    }

    /// Whether its way ends where it begins, so that it goes round.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The longest that it can take to go to its end and come home, once it is set off.
    pub(crate) fn round_trip(&self, tuning: &crate::config::Tuning) -> Seconds {
        let keys = &tuning.machine;
        keys.start_time
            + self.wait
            + self.way.length() / self.speed * (1.0 + 1.0 / keys.return_share.min(1.0))
    }

    /// Everywhere that its point can be.
    pub(super) fn bounds(&self) -> Bounds {
        let radius = self.centre.map_or(0.0, |centre| centre.distance(self.track[0]));
        Bounds::enclosing(self.track.iter().copied()).grown(Vector::splat(radius * BULGE))
    }

    pub(super) fn cycle(&self) -> Option<Cycle> {
        let span = self.bounds().size().max_element();
        (self.drive == Drive::Clock).then_some(Cycle { period: self.period, speed: self.speed, span })
    }

    /// Where the clock has it at `time`. What the clock does not move is at its start.
    pub(crate) fn at_time(&self, time: Seconds) -> Vector {
        if self.drive != Drive::Clock {
            return self.track[0];
        }
        let time = time + self.lead;
        let within_cycle = || time - (time / self.period).floor() * self.period;
        match &self.pattern {
            Pattern::ThereAndBack(timetable) => timetable.leg_at(time).map_or(self.track[0], |leg| {
                self.track[leg.from] + (self.track[leg.from + 1] - self.track[leg.from]) * leg.share
            }),
            Pattern::Round => self.way.at((within_cycle() * self.speed / self.way.length()).min(1.0)),
            Pattern::Rocking => self.way.at(libm::sin(TAU * within_cycle() / self.period)),
        }
    }

    /// The share of its way that a touch, a weight or a signal has taken it.
    pub(crate) fn share(&self, now: &Now) -> f64 {
        match (now.machines.state(self.name, Aspect::Travel), self.drive) {
            (Some(state), _) => lerp(state.before, state.value, now.blend),
            (None, Drive::Signal(signal)) => now.machines.signal(signal),
            (None, _) => 0.0,
        }
    }

    pub(crate) fn place(&self, now: &Now) -> Vector {
        match self.drive {
            Drive::Still | Drive::Clock => self.at_time(now.seconds),
            Drive::Touch | Drive::Weight | Drive::Signal(_) => self.way.at(self.share(now)),
        }
    }

    /// How far it moved during this tick.
    pub(crate) fn shift(&self, now: &Now) -> Vector {
        if self.drive == Drive::Still { Vector::ZERO } else { self.place(now) - self.place(&now.before()) }
    }

    pub(super) fn react(&self, stimulus: Stimulus, now: &Now, events: &mut Events) -> Option<Change> {
        let sets_off = matches!(
            (self.drive, stimulus),
            (Drive::Touch, Stimulus::StoodOn) | (Drive::Touch | Drive::Weight, Stimulus::Held { .. })
        );
        if !sets_off || now.machines.state(self.name, Aspect::Travel).is_some() {
            return None;
        }
        let state = now.state_or_new(self.name, Aspect::Travel)?;
        events.push(Event::Started { at: self.track[0] });
        Some(Change::Set(state))
    }

    /// A follower's next share, in the common case that it is between its ends and has nothing to tell.
    pub(super) fn cruised(&self, share: f64, wanted: f64) -> Option<f64> {
        let next = approach(share, wanted, self.step);
        let is_between = |share: f64| 0.0 < share && share < 1.0;
        (next != share && is_between(share) && is_between(next)).then_some(next)
    }

    pub(super) fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        let was_moving = state.value != state.before;
        let towing = player.filter(|player| player.holds == Some(self.name));
        state.before = state.value;
        let is_done = match (self.drive, towing) {
            (Drive::Touch, _) => {
                let share = self.after_a_touch(now.since(state.since).seconds(), now);
                // A closed way ends where it began, so it stays at its end.
                state.value = share.unwrap_or(if self.is_closed { 1.0 } else { 0.0 });
                share.is_none()
            }
            (Drive::Weight, Some(player)) => {
                state.value = self.towed(state.value, player, now);
                false
            }
            (Drive::Weight, None) => {
                state.value = approach(state.value, 0.0, self.step);
                true
            }
            (Drive::Signal(signal), _) => {
                state.value = approach(state.value, now.machines.signal(signal), self.step);
                true
            }
            (Drive::Still | Drive::Clock, _) => return Fate::Rests,
        };
        let is_moving = state.value != state.before;
        let is_at_an_end = |share: f64| share == 0.0 || share == 1.0;
        if is_moving && is_at_an_end(state.value) {
            events.push(Event::Stopped { at: self.way.at(state.value) });
        } else if is_moving
            && !was_moving
            && is_at_an_end(state.before)
            && matches!(self.drive, Drive::Signal(_))
        {
            events.push(Event::Started { at: self.way.at(state.before) });
        }
        if is_done && !is_moving { Fate::Rests } else { Fate::Stays }
    }

    /// It gathers speed, stops at the end, rests, and goes back slowly. None once it is home.
    fn after_a_touch(&self, time: Seconds, now: &Now) -> Option<f64> {
        let keys = &now.tuning.machine;
        let length = self.way.length();
        let gathering = self.speed * keys.start_time / 2.0;
        let arrival = if length < gathering {
            keys.start_time * (length / gathering).sqrt()
        } else {
            (length + gathering) / self.speed
        };
        let gone = if time < arrival.min(keys.start_time) {
            self.speed * time * time / (2.0 * keys.start_time)
        } else if time < arrival {
            self.speed * time - gathering
        } else if time < arrival + self.wait {
            length
        } else if self.is_closed {
            return None;
        } else {
            length - (time - arrival - self.wait) * self.speed * keys.return_share
        };
        (gone >= 0.0).then(|| (gone / length).min(1.0))
    }

    /// A trolley with no weight of its own keeps the rope square to its line, so the rope does no work on the player.
    fn towed(&self, share: f64, player: &Presence, now: &Now) -> f64 {
        let first_corner = player.rope.and_then(|(_, corners)| corners.first().copied());
        let falling = Vector::NEG_Y * now.tuning.world.gravity * DT / 2.0;
        let load = first_corner.unwrap_or(player.body.centre() + (player.velocity + falling) * DT);
        let most = (player.velocity.length() + CATCH_UP) * DT / self.way.length();
        approach(share, self.way.rolled(share, load), most)
    }
}

impl Signal {
    /// None if nothing in the level sets it.
    pub(super) fn named(name: &str, level: &Level) -> Option<Self> {
        level.signals.binary_search_by(|other| other.as_str().cmp(name)).ok().map(|index| Self(index as u16))
    }
}
