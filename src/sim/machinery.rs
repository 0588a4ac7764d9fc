//! Working the machines: moving each state on a tick, passing on what the player did, and waking what follows a signal.

use super::event::Events;
use super::machines::{Aspect, MachineState, Machines, Signal};
use super::motion::Drive;
use super::now::Now;
use super::object_ref::ObjectRef;
use super::stage::Stage;
use super::stimulus::{Change, Fate, Presence, Stimulus};
use crate::config::Tuning;
use crate::math::Ticks;

pub(super) struct Machinery<'a> {
    pub(super) machines: &'a mut Machines,
    pub(super) stage: &'a Stage,
    pub(super) tuning: &'a Tuning,
    pub(super) tick: Ticks,
}

impl Machinery<'_> {
    /// Only what is away from rest costs anything.
    pub(super) fn advance(&mut self, player: Option<&Presence>, events: &mut Events) {
        let clock = Now::new(self.tick, self.tuning, &Machines::AT_REST);
        let mut at = 0;
        // The followers of one signal stand together, so it is looked up once for them all.
        let mut last_signal = None;
        while let Some(state) = self.machines.active().get(at) {
            if let Some(share) = self.cruised(state, &mut last_signal) {
                self.machines.travel(at, share);
                at += 1;
                continue;
            }
            last_signal = None;
            let mut state = *state;
            let now = Now { machines: self.machines, ..clock };
            let object = self.stage.find(state.object);
            let before = state.value;
            let fate = object.map_or(Fate::Rests, |object| object.advance(&mut state, &now, player, events));
            let changed = signal_of(state.aspect).filter(|_| fate == Fate::Rests || state.value != before);
            self.changing(changed, |machines| match fate {
                Fate::Stays => machines.replace(at, state),
                Fate::Rests => machines.remove(at),
            });
            at += usize::from(fate == Fate::Stays);
        }
    }

    /// Most states are of followers on their way, and they need none of the general work.
    fn cruised(&self, state: &MachineState, last_signal: &mut Option<(Signal, f64)>) -> Option<f64> {
        if state.aspect != Aspect::Travel {
            return None;
        }
        let motion = self.stage.motion_of(state.object)?;
        let Drive::Signal(signal) = motion.drive else { return None };
        last_signal.take_if(|last| last.0 != signal);
        let (_, wanted) = last_signal.get_or_insert_with(|| (signal, self.machines.signal(signal)));
        motion.cruised(state.value, *wanted)
    }

    pub(super) fn stimulate(&mut self, object: ObjectRef, stimulus: Stimulus, events: &mut Events) {
        let now = Now::new(self.tick, self.tuning, self.machines);
        for change in self.stage.object(object).react(stimulus, &now, events) {
            match change {
                Change::Set(state) => self.changing(signal_of(state.aspect), |machines| machines.set(state)),
                Change::Latch(signal) => self.changing(Some(signal), |machines| machines.latch(signal)),
            }
        }
    }

    /// A follower at rest stands where its signal says. So when that changes, it needs a state to say where it was.
    fn changing(&mut self, signal: Option<Signal>, change: impl FnOnce(&mut Machines)) {
        let Some(signal) = signal else { return change(self.machines) };
        let old = self.machines.signal(signal);
        change(self.machines);
        if self.machines.signal(signal) == old {
            return;
        }
        for &follower in self.stage.followers(signal) {
            if self.machines.state(follower, Aspect::Travel).is_none() {
                self.machines.set(MachineState::new(follower, Aspect::Travel, self.tick, old));
            }
        }
    }
}

fn signal_of(aspect: Aspect) -> Option<Signal> {
    if let Aspect::Source(signal) = aspect { Some(signal) } else { None }
}

/// `machines` after an edit that turned `old` into `new`. An object is the same if it covers the same ground, or else
/// if it has the same number in a list of the same length. A signal is the same if it has the same name.
pub(super) fn rematched(machines: &Machines, old: &Stage, new: &Stage) -> Machines {
    let same_object = |name: ObjectRef| {
        let range = old.find(name)?.range();
        if new.find(name).is_some_and(|object| object.range() == range) {
            return Some(name);
        }
        let mut found = None;
        new.objects_meeting(range, &mut |other| {
            if other.is_same_kind(name) && new.object(other).range() == range {
                found = Some(other);
            }
        });
        found.or((old.count_like(name) == new.count_like(name)).then_some(name))
    };
    let same_signal = |name| new.signals.binary_search(name).ok().map(|index| Signal(index as u16));
    machines.renumbered(same_object, &old.signals.iter().map(same_signal).collect::<Vec<_>>())
}
