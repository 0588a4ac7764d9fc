//! What passes between the player and a machine.

use arrayvec::ArrayVec;

use super::machines::{MachineState, Signal};
use super::object_ref::ObjectRef;
use crate::math::{Bounds, Degrees, Vector};

/// What the player did to an object during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stimulus {
    /// The box met its trigger. `anew` is false if it was already there when the tick began.
    Touched {
        anew: bool,
    },
    StoodOn,
    SlidOn,
    /// The rope holds it, and went this far round it while taut.
    Held {
        turned: Degrees,
    },
}

/// More in one tick than fit here are lost.
pub(super) type Stimuli = ArrayVec<(ObjectRef, Stimulus), 16>;

/// What an object asks for in answer to a stimulus.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Set(MachineState),
    /// Turns a signal on for good.
    Latch(Signal),
}

pub(crate) type Changes = ArrayVec<Change, 2>;

/// What becomes of a state after a tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Stays,
    /// The object is back at rest, and needs no state.
    Rests,
}

/// A living player, as the machines find them when a tick begins.
pub(crate) struct Presence<'a> {
    pub(super) body: Bounds,
    /// Counted from the level.
    pub(super) velocity: Vector,
    pub(super) holds: Option<ObjectRef>,
    pub(super) centre: Vector,
    /// The rope's anchor, and each corner that it is wound on, from the anchor on.
    pub(super) rope: Option<(Vector, &'a [Vector])>,
}
