//! The level's changing state: a short list of the objects that are away from rest, and the signals that are on for good.

use serde::{Serialize, Serializer};

use super::object_ref::ObjectRef;
use crate::math::{Ticks, Vector, invariant};

/// A signal's place among the names that the level's switches and windlasses set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Signal(pub(crate) u16);

/// One bit for each signal that a level can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Latches([u64; 8]);

impl Latches {
    const NONE: Self = Self([0; 8]);

    pub(crate) fn has(&self, Signal(index): Signal) -> bool {
        self.0[usize::from(index / 64)] >> (index % 64) & 1 == 1
    }

    fn add(&mut self, Signal(index): Signal) {
        self.0[usize::from(index / 64)] |= 1 << (index % 64);
    }
}

/// Which side of an object a state is about. One object may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Aspect {
    /// The value is the share of its path that it has gone.
    Travel,
    /// The value is how far it is used up. At 1 it is gone, until it comes back.
    Wear,
    /// The value is what it gives this signal.
    Source(Signal),
    /// A tide that a signal has started.
    Flood,
}

impl Aspect {
    /// For a source, one bit, which some other signals share.
    fn mark(self) -> u64 {
        if let Self::Source(Signal(index)) = self { 1 << (index % 64) } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct MachineState {
    pub(crate) object: ObjectRef,
    pub(crate) aspect: Aspect,
    /// When it was last set off.
    pub(crate) since: Ticks,
    /// From 0 to 1.
    pub(crate) value: f64,
    /// For travel, the value one tick earlier. For a source, the most that it has lately given.
    pub(crate) before: f64,
}

impl MachineState {
    const UNUSED: Self = Self::new(ObjectRef::Platform(0), Aspect::Travel, Ticks::ZERO, 0.0);

    pub(super) const fn new(object: ObjectRef, aspect: Aspect, since: Ticks, value: f64) -> Self {
        Self { object, aspect, since, value, before: value }
    }
}

/// Up to `N` states, oldest first, with no heap.
#[derive(Clone, Copy)]
struct States<const N: usize> {
    count: u8,
    /// The `Aspect::mark` of each, joined, so that a signal with no source needs no search.
    marks: u64,
    slots: [MachineState; N],
}

impl<const N: usize> States<N> {
    const NONE: Self = Self { count: 0, marks: 0, slots: [MachineState::UNUSED; N] };

    /// Does nothing if there is no room.
    fn push(&mut self, state: MachineState) {
        if let Some(slot) = self.slots.get_mut(usize::from(self.count)) {
            *slot = state;
            self.count += 1;
            self.marks |= state.aspect.mark();
        }
    }
}

impl<const N: usize> std::ops::Deref for States<N> {
    type Target = [MachineState];

    fn deref(&self) -> &[MachineState] {
        &self.slots[..self.count.into()]
    }
}

impl<const N: usize> FromIterator<MachineState> for States<N> {
    fn from_iter<I: IntoIterator<Item = MachineState>>(states: I) -> Self {
        let mut all = Self::NONE;
        states.into_iter().for_each(|state| all.push(state));
        all
    }
}

impl<const N: usize> PartialEq for States<N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<const N: usize> std::fmt::Debug for States<N> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (**self).fmt(f)
    }
}

impl<const N: usize> Serialize for States<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

/// When and where the player last came back from a death.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Life {
    pub(crate) since: Ticks,
    /// None at the level's start.
    pub(crate) checkpoint: Option<Vector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Machines {
    active: States<{ Self::MOST }>,
    pub(crate) latched: Latches,
    pub(crate) life: Life,
    /// What a death goes back to: the sources, floods and latches at the last checkpoint.
    kept: States<{ Self::MOST_KEPT }>,
    kept_latched: Latches,
}

impl Machines {
    /// So many states fit. While they are all taken nothing more is set off, and what follows a signal goes there at once.
    pub(crate) const MOST: usize = 48;
    /// Wear takes no more of them than this, so that crumbling stone cannot starve a gate.
    const MOST_WEAR: usize = 28;
    const MOST_KEPT: usize = 16;

    pub(crate) const AT_REST: Self = Self {
        active: States::NONE,
        latched: Latches::NONE,
        life: Life { since: Ticks::ZERO, checkpoint: None },
        kept: States::NONE,
        kept_latched: Latches::NONE,
    };

    /// Oldest first.
    pub(crate) fn active(&self) -> &[MachineState] {
        &self.active
    }

    /// The signals that a death leaves on for good.
    pub(crate) fn kept_latched(&self) -> Latches {
        self.kept_latched
    }

    pub(crate) fn state(&self, object: ObjectRef, aspect: Aspect) -> Option<&MachineState> {
        self.active.iter().find(|state| state.object == object && state.aspect == aspect)
    }

    /// From 0 to 1: the greatest that any of its sources gives.
    pub(crate) fn signal(&self, signal: Signal) -> f64 {
        if self.latched.has(signal) {
            return 1.0;
        }
        if self.active.marks & Aspect::Source(signal).mark() == 0 {
            return 0.0;
        }
        let mut most = 0.0;
        for state in self.active.iter().filter(|state| state.aspect == Aspect::Source(signal)) {
            if state.value == 1.0 {
                return 1.0;
            }
            most = state.value.max(most);
        }
        most
    }

    pub(super) fn has_room_for(&self, aspect: Aspect) -> bool {
        let worn = || self.active.iter().filter(|state| state.aspect == Aspect::Wear).count();
        self.active.len() < Self::MOST && (aspect != Aspect::Wear || worn() < Self::MOST_WEAR)
    }

    pub(super) fn set(&mut self, state: MachineState) {
        match self.active.iter().position(|old| old.object == state.object && old.aspect == state.aspect) {
            Some(at) => self.replace(at, state),
            None => self.active.push(state),
        }
    }

    pub(super) fn replace(&mut self, at: usize, state: MachineState) {
        invariant!((0.0..=1.0).contains(&state.value));
        self.active.slots[at] = state;
        self.active.marks |= state.aspect.mark();
    }

    /// Moves a state of travel on to `share`.
    pub(super) fn travel(&mut self, at: usize, share: f64) {
        let slot = &mut self.active.slots[at];
        slot.before = std::mem::replace(&mut slot.value, share);
    }

    pub(super) fn remove(&mut self, at: usize) {
        self.active.slots.copy_within(at + 1..self.active.count.into(), at);
        self.active.count -= 1;
        self.active.marks = self.active.iter().fold(0, |marks, state| marks | state.aspect.mark());
    }

    pub(super) fn latch(&mut self, signal: Signal) {
        self.latched.add(signal);
    }

    /// Remembers what a death must put back. Everything else is safer at rest.
    pub(super) fn keep(&mut self) {
        let matters = |state: &MachineState| matches!(state.aspect, Aspect::Source(_) | Aspect::Flood);
        self.kept = self.active.iter().copied().filter(matters).collect();
        self.kept_latched = self.latched;
    }

    /// Goes back to what was kept, with each source as high as it had been and its whole time to run.
    pub(super) fn restore(&mut self, life: Life) {
        let afresh = |state: &MachineState| {
            MachineState::new(state.object, state.aspect, life.since, state.value.max(state.before))
        };
        self.active = self.kept.iter().map(afresh).collect();
        self.latched = self.kept_latched;
        self.life = life;
    }

    /// The same state under the numbers that an edit has given to objects and signals. What is gone is dropped.
    pub(super) fn renumbered(
        &self,
        object: impl Fn(ObjectRef) -> Option<ObjectRef>,
        signals: &[Option<Signal>],
    ) -> Self {
        let state = |state: &MachineState| {
            let aspect = match state.aspect {
                Aspect::Source(Signal(old)) => Aspect::Source((*signals.get(usize::from(old))?)?),
                aspect => aspect,
            };
            Some(MachineState { object: object(state.object)?, aspect, ..*state })
        };
        let latches = |old: &Latches| {
            let mut new = Latches::NONE;
            let on = (0..).zip(signals).filter(|&(index, _)| old.has(Signal(index)));
            on.filter_map(|(_, &signal)| signal).for_each(|signal| new.add(signal));
            new
        };
        Self {
            active: self.active.iter().filter_map(state).collect(),
            latched: latches(&self.latched),
            life: self.life,
            kept: self.kept.iter().filter_map(state).collect(),
            kept_latched: latches(&self.kept_latched),
        }
    }
}
