//! All that an object needs to say where it is.

use super::machines::Machines;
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

    /// The start of the same tick.
    pub(crate) fn before(self) -> Self {
        Self { blend: 0.0, seconds: self.tick.previous().seconds(), ..self }
    }

    /// Part of the way through the same tick.
    pub(crate) fn during(self, blend: f64) -> Self {
        Self { blend, seconds: lerp(self.tick.previous().seconds(), self.tick.seconds(), blend), ..self }
    }
}
