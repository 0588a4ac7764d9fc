//! The level's changing state: a short list of the objects that are away from rest.

use serde::{Serialize, Serializer};

use super::object_ref::ObjectRef;
use crate::math::Ticks;

/// Which side of an object a state is about. One object may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Aspect {
    /// How far along its path it is.
    Travel,
}

/// What `since` and `value` mean is up to the object.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct MachineState {
    pub(crate) object: ObjectRef,
    pub(crate) aspect: Aspect,
    pub(crate) since: Ticks,
    pub(crate) value: f64,
    /// The value one tick earlier, which gives a mover its velocity and a picture its blend.
    pub(crate) before: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Machines {
    count: u8,
    states: [MachineState; Self::MOST],
}

impl Machines {
    /// So many can be away from rest at once. While the list is full, the others stay at rest.
    pub(crate) const MOST: usize = 48;

    pub(crate) const AT_REST: Self = {
        let unused = MachineState {
            object: ObjectRef::Platform(0),
            aspect: Aspect::Travel,
            since: Ticks::ZERO,
            value: 0.0,
            before: 0.0,
        };
        Self { count: 0, states: [unused; Self::MOST] }
    };

    /// Oldest first.
    pub(crate) fn active(&self) -> &[MachineState] {
        &self.states[..self.count.into()]
    }
}

impl PartialEq for Machines {
    fn eq(&self, other: &Self) -> bool {
        self.active() == other.active()
    }
}

impl Serialize for Machines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.active().serialize(serializer)
    }
}
