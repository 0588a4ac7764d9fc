//! Undo and redo for one tuning.

use crate::config::Tweaks;

/// Older steps are forgotten.
const MOST_STEPS: usize = 500;

#[derive(Default)]
pub(super) struct History {
    back: Vec<Tweaks>,
    /// The changes as the last whole step left them.
    settled: Tweaks,
    forward: Vec<Tweaks>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Undo,
    Redo,
}

impl History {
    /// Makes one step of all that has happened since the last call.
    pub(super) fn settle(&mut self, now: Tweaks) {
        if now != self.settled {
            self.back.push(std::mem::replace(&mut self.settled, now));
            self.back.drain(..self.back.len().saturating_sub(MOST_STEPS));
            self.forward.clear();
        }
    }

    /// Where a step would lead.
    pub(super) fn next(&self, direction: Direction) -> Option<&Tweaks> {
        match direction {
            Direction::Undo => self.back.last(),
            Direction::Redo => self.forward.last(),
        }
    }

    pub(super) fn step(&mut self, direction: Direction) {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.back, &mut self.forward),
            Direction::Redo => (&mut self.forward, &mut self.back),
        };
        to.extend(from.pop().map(|next| std::mem::replace(&mut self.settled, next)));
    }

    /// Rewrites every step, and takes `now` as the present without making a step of it.
    pub(super) fn restate(&mut self, now: Tweaks, restated: impl Fn(&Tweaks) -> Tweaks) {
        self.back.iter_mut().chain(&mut self.forward).for_each(|step| *step = restated(step));
        self.settled = now;
    }
}
