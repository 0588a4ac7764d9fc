//! All that an object needs to say where it is.

use super::machines::{Aspect, MachineState, Machines};
use super::object_ref::ObjectRef;
use crate::config::Tuning;
use crate::math::{Seconds, Ticks, lerp};

/// The end of a tick, or for a picture some moment during it.
#[derive(Clone, Copy)]
pub(crate) struct Now<'a> {
    pub(crate) tick: Ticks,
    /// From 0 at the tick's start to 1 at its end.
    pub(crate) blend: f64,
    /// The level's clock at that moment.
    pub(crate) seconds: Seconds,
    pub(crate) tuning: &'a Tuning,
    pub(crate) machines: &'a Machines,
}

impl<'a> Now<'a> {
    pub(crate) fn new(tick: Ticks, tuning: &'a Tuning, machines: &'a Machines) -> Self {
        Self { tick, blend: 1.0, seconds: tick.seconds(), tuning, machines }
    }

    /// At any time on the level's clock, with every machine at rest.
    pub(crate) fn at_rest(seconds: Seconds, tuning: &'a Tuning) -> Self {
        Self { seconds, ..Self::new(Ticks::nearest(seconds), tuning, &Machines::AT_REST) }
    }

    /// The state that `object` has, or else a new one at zero; none if there is no room for that.
    pub(super) fn state_or_new(&self, object: ObjectRef, aspect: Aspect) -> Option<MachineState> {
        let new =
            || self.machines.has_room_for(aspect).then(|| MachineState::new(object, aspect, self.tick, 0.0));
        self.machines.state(object, aspect).copied().or_else(new)
    }

    /// How far `object` is used up. At 1 it is gone.
    pub(crate) fn wear(&self, object: ObjectRef) -> f64 {
        self.machines.state(object, Aspect::Wear).map_or(0.0, |state| state.value)
    }

    /// Whole ticks from `tick` to the end of this one.
    pub(crate) fn since(&self, tick: Ticks) -> Ticks {
        Ticks(self.tick.0.saturating_sub(tick.0))
    }

    /// The start of the same tick.
    pub(crate) fn before(self) -> Self {
        Self { blend: 0.0, seconds: self.tick.previous().seconds(), ..self }
    }

    /// Part of the way through the same tick.
    pub(crate) fn during(self, blend: f64) -> Self {
        Self { blend, seconds: lerp(self.tick.previous().seconds(), self.tick.seconds(), blend), ..self }
    }
}
