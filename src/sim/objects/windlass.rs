//! A hold that the player winds by swinging on it, either way, as on a ratchet.

use super::Object;
use crate::level::Level;
use crate::math::{Bounds, DT, Degrees, Seconds, Ticks, Vector};
use crate::sim::event::{Event, Events};
use crate::sim::machines::{Aspect, MachineState, Signal};
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Change, Changes, Fate, Presence, Stimulus};

/// It clicks once for this much swing.
const NOTCH: Degrees = 20.0;

#[derive(Clone, Debug)]
pub(crate) struct Windlass {
    name: ObjectRef,
    pub(crate) axle: Vector,
    pub(crate) signal: Signal,
    pub(crate) turn: Degrees,
    pub(crate) unwind: Option<Seconds>,
}

impl Windlass {
    /// From 0 to 1. It is full once its signal is on for good, whatever turned that on.
    pub(crate) fn wound(&self, now: &Now) -> f64 {
        let own = now.machines.state(self.name, Aspect::Source(self.signal)).map_or(0.0, |state| state.value);
        if now.machines.latched.has(self.signal) { 1.0 } else { own }
    }
}

impl Object for Windlass {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |(index, keys): (u32, &crate::level::Windlass)| Self {
            name: ObjectRef::Windlass(index),
            axle: keys.at,
            signal: Signal::named(&keys.signal, level).expect("a windlass sets its own signal"),
            turn: keys.turn,
            unwind: keys.unwind,
        };
        (0..).zip(&level.windlass).map(build).collect()
    }

    fn range(&self) -> Bounds {
        Bounds::around(self.axle, Vector::splat(0.5))
    }

    fn place(&self, _now: &Now) -> Vector {
        self.axle
    }

    fn grip(&self, _now: &Now) -> Option<Vector> {
        Some(self.axle)
    }

    fn react(&self, stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        let state = now.state_or_new(self.name, Aspect::Source(self.signal));
        let (Stimulus::Held { turned }, Some(mut state)) = (stimulus, state) else { return Changes::new() };
        if now.machines.latched.has(self.signal) {
            return Changes::new();
        }
        let share = (state.value + turned / self.turn).min(1.0);
        let notch = |share: f64| (share * self.turn / NOTCH).floor();
        if share == 1.0 && state.value < 1.0 {
            events.push(Event::Wound { at: self.axle });
        } else if notch(share) > notch(state.value) {
            events.push(Event::Ratcheted { at: self.axle, share });
        }
        state.value = share;
        state.before = state.before.max(share);
        state.since = now.tick;
        let is_for_good = share == 1.0 && self.unwind.is_none();
        Changes::from_iter([if is_for_good { Change::Latch(self.signal) } else { Change::Set(state) }])
    }

    /// The ratchet holds for as long as the rope is on it.
    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        _player: Option<&Presence>,
        _events: &mut Events,
    ) -> Fate {
        if let Some(unwind) = self.unwind.filter(|_| now.since(state.since) > Ticks(1)) {
            state.value = (state.value - DT / unwind).max(0.0);
        }
        if state.value == 0.0 || now.machines.latched.has(self.signal) { Fate::Rests } else { Fate::Stays }
    }
}
