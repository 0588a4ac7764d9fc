//! What a player has decided to press and can no longer take back, and when it really happens.

use super::chance::Chance;
use super::plan::{Change, Fingers, KEYS, Offset, Plan, SHORTEST_TOUCH};
use crate::math::{DT, Seconds, Ticks, sort_by};
use crate::sim::Input;

/// In standard deviations. A press is never so early that it comes before the decision.
const WORST_ERROR: f64 = 3.0;

/// The fingers that move in one change. Each change errs alone, so those of different keys can swap places.
#[derive(Clone, Copy)]
struct Stroke {
    from: Input,
    to: Input,
    meant: Offset,
    actual: Offset,
}

pub(super) struct Hands {
    error: Seconds,
    /// In the order in which they were meant. Their times count from the level's start.
    strokes: Vec<Stroke>,
    /// As they will be once every stroke is made.
    fingers: Fingers,
    held: Input,
    /// Whether a press has been seen to be early or late since this was last asked.
    has_slipped: bool,
}

impl Stroke {
    /// `error` is in seconds. It never comes before an earlier stroke of the same finger.
    fn new(change: &Change, error: Seconds, fingers: &mut Fingers) -> Self {
        let actual =
            change.at.saturating_add_signed((error / DT).round() as i32).max(fingers.soonest(change.input));
        let stroke = Self { from: fingers.held, to: change.input, meant: change.at, actual };
        fingers.change(change.input, actual);
        stroke
    }

    fn applied_to(self, held: Input) -> Input {
        let still = KEYS.into_iter().filter(|&key| self.from.holds(key) == self.to.holds(key));
        still.fold(self.to, |input, key| if held.holds(key) { input.with(key) } else { input.without(key) })
    }
}

/// `plan`, with each change out by the next of `errors`. `held` is what was held before it.
pub(super) fn with_errors(plan: &Plan, mut held: Input, errors: impl Iterator<Item = Seconds>) -> Plan {
    let mut fingers = Fingers::new(held, SHORTEST_TOUCH);
    let strokes =
        plan.changes.iter().zip(errors).map(|(change, error)| Stroke::new(change, error, &mut fingers));
    let mut strokes: Vec<Stroke> = strokes.collect();
    sort_by(&mut strokes, |a, b| a.actual.cmp(&b.actual));
    let change = |stroke: &Stroke| {
        held = stroke.applied_to(held);
        Change::new(stroke.actual, held)
    };
    let length = strokes.last().map_or(0, |last| last.actual + 1).max(plan.length);
    Plan { changes: strokes.iter().map(change).collect(), length }
}

impl Hands {
    pub(super) fn new(error: Seconds) -> Self {
        let fingers = Fingers::new(Input::NONE, SHORTEST_TOUCH);
        Self { error, strokes: Vec::new(), fingers, held: Input::NONE, has_slipped: false }
    }

    pub(super) fn order(&mut self, input: Input, meant: Ticks, chance: &mut Chance) {
        if input != self.fingers.held {
            let error = chance.normal().clamp(-WORST_ERROR, WORST_ERROR) * self.error;
            self.strokes.push(Stroke::new(&Change::new(meant.0, input), error, &mut self.fingers));
        }
    }

    /// What is held on the tick that follows `now`.
    pub(super) fn input(&mut self, now: Ticks) -> Input {
        for stroke in self.strokes.extract_if(.., |stroke| stroke.actual <= now.0) {
            self.held = stroke.applied_to(self.held);
            self.has_slipped |= stroke.actual != stroke.meant;
        }
        self.has_slipped |= self.strokes.first().is_some_and(|stroke| stroke.meant <= now.0);
        self.held
    }

    pub(super) fn let_go(&mut self) {
        *self = Self::new(self.error);
    }

    pub(super) fn take_slip(&mut self) -> bool {
        std::mem::take(&mut self.has_slipped)
    }

    /// The next `length` ticks after `now`, as the player believes that they will go.
    pub(super) fn as_meant(&self, now: Ticks, length: Offset) -> Plan {
        let mut fingers = Fingers::new(self.held, SHORTEST_TOUCH);
        let mut latest = 0;
        let change = |stroke: &Stroke| {
            let input = stroke.applied_to(fingers.held);
            latest = stroke.meant.saturating_sub(now.0).max(fingers.soonest(input)).max(latest);
            fingers.change(input, latest);
            Change::new(latest.min(length - 1), input)
        };
        Plan { changes: self.strokes.iter().map(change).collect(), length }
    }
}
