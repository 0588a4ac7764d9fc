//! A `+`, which gives back the air jumps and then takes a while to return.

use super::{Effect, Object, Trigger, cells_of};
use crate::level::{Level, Tile};
use crate::math::{Bounds, Ticks, Vector};
use crate::sim::event::{Event, Events};
use crate::sim::machines::{Aspect, MachineState};
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Change, Changes, Fate, Presence, Stimulus};

#[derive(Clone, Debug)]
pub(crate) struct Refill {
    name: ObjectRef,
    pub(crate) middle: Vector,
}

impl Object for Refill {
    fn all_in(level: &Level) -> Vec<Self> {
        let cells = (0..).zip(cells_of(Tile::Refill, level));
        cells.map(|(index, cell)| Self { name: ObjectRef::Refill(index), middle: cell.middle() }).collect()
    }

    fn range(&self) -> Bounds {
        Bounds::around(self.middle, Vector::splat(0.5))
    }

    fn trigger(&self, now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Refill).filter(|_| now.wear(self.name) < 1.0)
    }

    fn react(&self, _stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        events.push(Event::Refilled { at: self.middle });
        let taken =
            now.state_or_new(self.name, Aspect::Wear).map(|state| MachineState { value: 1.0, ..state });
        taken.map(Change::Set).into_iter().collect()
    }

    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        _player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        if now.since(state.since) < Ticks::nearest(now.tuning.refill.return_time) {
            return Fate::Stays;
        }
        events.push(Event::Restored { at: self.middle });
        Fate::Rests
    }
}
