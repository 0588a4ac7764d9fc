//! A flood whose front comes at a steady speed, and kills all behind it.

use super::{Effect, Object, Trigger};
use crate::level::Level;
use crate::math::{Bounds, Speed, Ticks, Tiles, Vector};
use crate::sim::event::{Event, Events};
use crate::sim::geometry::Zone;
use crate::sim::machines::{Aspect, MachineState, Signal};
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Fate, Presence};

/// Farther than any player gets from the map.
const EVERYWHERE: Tiles = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    WithTheLevel,
    /// None for a name that nothing sets.
    OnSignal(Option<Signal>),
}

#[derive(Clone, Debug)]
pub(crate) struct Tide {
    name: ObjectRef,
    pub(crate) from: Vector,
    /// The unit vector that it comes along.
    pub(crate) heading: Vector,
    pub(crate) length: Tiles,
    pub(crate) speed: Speed,
    start: Start,
}

impl Tide {
    /// When it last set off; none while it waits for its signal.
    pub(crate) fn set_off(&self, now: &Now) -> Option<Ticks> {
        match self.start {
            Start::WithTheLevel => Some(now.machines.life.since),
            Start::OnSignal(_) => now.machines.state(self.name, Aspect::Flood).map(|state| state.since),
        }
    }

    pub(crate) fn is_coming(&self, now: &Now) -> bool {
        self.set_off(now).is_some() && self.come(now) < self.length
    }

    /// How far its front is from `from`. After a death it sets off `machine.head_start` behind the checkpoint.
    pub(crate) fn come(&self, now: &Now) -> Tiles {
        let Some(since) = self.set_off(now) else { return 0.0 };
        let life = now.machines.life;
        let behind = self.speed * now.tuning.machine.head_start + now.tuning.half.max_element() * 2.0;
        let checkpoint = life.checkpoint.filter(|_| since == life.since);
        let start = checkpoint.map_or(0.0, |feet| (feet - self.from).dot(self.heading) - behind);
        (start + self.speed * (now.seconds - since.seconds()).max(0.0)).min(self.length)
    }
}

impl Object for Tide {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |(index, keys): (u32, &crate::level::Tide)| Self {
            name: ObjectRef::Tide(index),
            from: keys.from,
            heading: (keys.to - keys.from).normalize(),
            length: keys.from.distance(keys.to),
            speed: keys.speed,
            start: keys
                .signal()
                .map_or(Start::WithTheLevel, |name| Start::OnSignal(Signal::named(name, level))),
        };
        (0..).zip(&level.tide).map(build).collect()
    }

    fn range(&self) -> Bounds {
        Bounds::around(self.from, Vector::splat(EVERYWHERE))
    }

    /// A point of its front.
    fn place(&self, now: &Now) -> Vector {
        self.from + self.heading * self.come(now)
    }

    fn trigger(&self, now: &Now) -> Option<Trigger> {
        let front = self.place(now);
        let kind_front = front - self.heading * now.tuning.player.hazard_margin;
        let zone = Zone::Behind { front: kind_front, heading: self.heading };
        Some(Trigger { zone, shift: front - self.place(&now.before()), effect: Effect::Kill })
    }

    fn follows(&self) -> Option<Signal> {
        if let Start::OnSignal(signal) = self.start { signal } else { None }
    }

    /// Once its signal has been full, nothing stops it.
    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        _player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        if state.aspect == Aspect::Flood {
            return Fate::Stays;
        }
        let is_full = self.follows().is_some_and(|signal| now.machines.signal(signal) == 1.0);
        if !is_full || self.set_off(now).is_some() {
            return Fate::Rests;
        }
        *state = MachineState::new(self.name, Aspect::Flood, state.since, 0.0);
        events.push(Event::Started { at: self.from });
        Fate::Stays
    }
}
