//! A ring that the rope can hold: a tile, or a table that may move, stretch the rope or break.

use super::{Object, Spring, add_copies, cells_of};
use crate::level::{Level, Tile};
use crate::math::{Bounds, DT, Seconds, Ticks, Vector};
use crate::sim::event::{Event, Events};
use crate::sim::machines::{Aspect, MachineState};
use crate::sim::motion::Motion;
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Change, Changes, Fate, Presence, Stimulus};
use crate::sim::tolerances::ROUNDING;

const HALF: Vector = Vector::splat(0.5);

#[derive(Clone, Debug)]
pub(crate) struct Ring {
    name: ObjectRef,
    /// Of its middle.
    pub(crate) motion: Motion,
    spring: Option<Spring>,
    /// How long a brittle one can be held.
    pub(crate) lasts: Option<Seconds>,
}

impl Object for Ring {
    fn all_in(level: &Level) -> Vec<Self> {
        let tile = |(name, at)| Self { name, motion: Motion::still(at, name), spring: None, lasts: None };
        let places = cells_of(Tile::Ring, level).map(|cell| cell.middle());
        let mut all = (0..).map(ObjectRef::Ring).zip(places).map(tile).collect();
        for keys in &level.ring {
            let spring = keys.sag.map(|sag| Spring { sag, damping: keys.damping });
            let build = |name, motion| Self { name, motion, spring, lasts: keys.lasts };
            add_copies(&mut all, keys.movement(), level, ObjectRef::Ring, build);
        }
        all
    }

    fn range(&self) -> Bounds {
        self.motion.bounds().grown(HALF)
    }

    fn motion(&self) -> Option<&Motion> {
        Some(&self.motion)
    }

    fn range_at(&self, time: Seconds) -> Bounds {
        Bounds::around(self.motion.at_time(time), HALF)
    }

    fn grip(&self, now: &Now) -> Option<Vector> {
        (self.lasts.is_none() || now.wear(self.name) < 1.0).then(|| self.motion.place(now))
    }

    fn spring(&self) -> Option<Spring> {
        self.spring
    }

    fn react(&self, stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        let mut changes = Changes::from_iter(self.motion.react(stimulus, now, events));
        if let Some(lasts) = self.lasts
            && let Some(mut state) = now.state_or_new(self.name, Aspect::Wear)
        {
            if state.value == 0.0 {
                events.push(Event::Cracked { at: self.motion.place(now) });
            }
            let worn = state.value + DT / lasts;
            state.value = if worn > 1.0 - ROUNDING { 1.0 } else { worn };
            state.since = now.tick;
            changes.push(Change::Set(state));
        }
        changes
    }

    /// Left alone for `crumble.return_time`, a cracked or a broken ring is whole again.
    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        if state.aspect == Aspect::Travel {
            return self.motion.advance(state, now, player, events);
        }
        // Even with no time at all, the rope must first find it broken.
        if now.since(state.since) <= Ticks::nearest(now.tuning.crumble.return_time).max(Ticks(1)) {
            return Fate::Stays;
        }
        if state.value == 1.0 {
            events.push(Event::Restored { at: self.motion.place(now) });
        }
        Fate::Rests
    }
}
