//! A switch, which turns a signal on for a time or for good.

use super::{Effect, Object, Trigger, standing};
use crate::level::Level;
use crate::math::{Bounds, Seconds, Ticks, Vector};
use crate::sim::event::{Event, Events};
use crate::sim::machines::{Aspect, MachineState, Signal};
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Change, Changes, Fate, Presence, Stimulus};

#[derive(Clone, Debug)]
pub(crate) struct Switch {
    name: ObjectRef,
    /// The middle of its base.
    pub(crate) at: Vector,
    pub(crate) signal: Signal,
    pub(crate) time: Option<Seconds>,
}

impl Switch {
    /// The share of its time that is left: 0 when it is off, and 1 when its signal is on for good.
    pub(crate) fn time_left(&self, now: &Now) -> f64 {
        match (now.machines.state(self.name, Aspect::Source(self.signal)), self.time) {
            _ if now.machines.latched.has(self.signal) => 1.0,
            (Some(state), Some(time)) => (1.0 - now.since(state.since).seconds() / time).max(0.0),
            _ => 0.0,
        }
    }
}

impl Object for Switch {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |(index, keys): (u32, &crate::level::Switch)| Self {
            name: ObjectRef::Switch(index),
            at: keys.at,
            signal: Signal::named(&keys.signal, level).expect("a switch sets its own signal"),
            time: keys.time,
        };
        (0..).zip(&level.switch).map(build).collect()
    }

    fn range(&self) -> Bounds {
        standing(self.at, 0.0, 1.0)
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Press)
    }

    /// Its time runs from the touch. Standing on it does not hold it on, but coming to it again starts the time again.
    fn react(&self, stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        let aspect = Aspect::Source(self.signal);
        let is_on = now.machines.state(self.name, aspect).is_some();
        let change = match self.time {
            _ if now.machines.latched.has(self.signal) => None,
            None => Some(Change::Latch(self.signal)),
            Some(_) if is_on && stimulus != (Stimulus::Touched { anew: true }) => None,
            Some(_) => now
                .state_or_new(self.name, aspect)
                .map(|_| Change::Set(MachineState::new(self.name, aspect, now.tick, 1.0))),
        };
        change.inspect(|_| events.push(Event::Switched { at: self.at })).into_iter().collect()
    }

    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        _player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        if self.time.is_some_and(|time| now.since(state.since) < Ticks::nearest(time)) {
            return Fate::Stays;
        }
        events.push(Event::SwitchedOff { at: self.at });
        Fate::Rests
    }
}
