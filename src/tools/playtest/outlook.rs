//! What one player adds to the atlas's costs: what they have learnt, and how tired they are of getting nowhere.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::station::StationKey;
use crate::math::{Factor, Seconds, Ticks};

/// An end counts as progress if it costs this much less than the mark.
pub(super) const PROGRESS: Seconds = 0.15;
/// Losing this much is a setback, and progress is counted afresh from there.
const SETBACK: Seconds = 4.0;
/// A risk that cannot be avoided is soon taken: after `GRACE`, each second of no progress adds this to staying put.
const FRETTING: Factor = 4.0;
const GRACE: Seconds = 0.3;
/// The same, for as long as a mover may yet bring a better chance.
const WAITING: Factor = 0.3;
/// This much progress calms a player by a factor of e.
const CALMING: Seconds = 0.7;
/// The share of a disappointment that is remembered.
const LEARNING: Factor = 0.5;
const LEAST_DISAPPOINTMENT: Seconds = 0.5;
const FED_UP: Seconds = 14.0;

pub(super) type Lessons = HashMap<StationKey, Seconds, FixedState>;

pub(super) struct Outlook {
    /// The cost from where they last stood.
    pub(super) here: Seconds,
    /// Stations that have proved dearer than the atlas said.
    lessons: Lessons,
    /// The least cost since the last setback, and when that was reached.
    pub(super) mark: Seconds,
    pub(super) marked: Ticks,
    /// What an end costs extra if it is no progress.
    impatience: Seconds,
    /// When that was last worked out.
    updated: Ticks,
}

impl Outlook {
    pub(super) fn new(here: Seconds, lessons: Lessons) -> Self {
        Self { here, lessons, mark: here, marked: Ticks::ZERO, impatience: 0.0, updated: Ticks::ZERO }
    }

    /// What it costs extra to aim for an end that the atlas prices at `cost`.
    pub(super) fn impatience_with(&self, cost: Seconds) -> Seconds {
        if cost > 0.0 && cost > self.mark - PROGRESS { self.impatience } else { 0.0 }
    }

    /// Between two legs, the player stands where the atlas says `cost`, if it knows. A mover may be worth `waiting` for.
    pub(super) fn take_stock(&mut self, cost: Option<Seconds>, waiting: Seconds, now: Ticks) {
        let passed = now.seconds() - std::mem::replace(&mut self.updated, now).seconds();
        self.here = cost.unwrap_or(self.here);
        if self.here < self.mark - PROGRESS {
            self.impatience *= libm::exp((self.here - self.mark) / CALMING);
            return self.set_mark(now);
        }
        let idle = now.seconds() - self.marked.seconds();
        let rate = if idle > GRACE + waiting { FRETTING } else { WAITING };
        self.impatience += rate * passed.min(idle - GRACE).max(0.0);
        if self.here > self.mark + SETBACK {
            self.set_mark(now);
        }
    }

    fn set_mark(&mut self, now: Ticks) {
        self.mark = self.here;
        self.marked = now;
    }

    /// Whether they have stayed for so long that the fault must be with the place.
    pub(super) fn is_fed_up(&self) -> bool {
        self.impatience > FED_UP
    }

    /// The costs have changed, so the mark means nothing.
    pub(super) fn think_again(&mut self) {
        self.mark = f64::INFINITY;
        self.impatience = 0.0;
    }

    pub(super) fn start_afresh(&mut self, now: Ticks) {
        self.think_again();
        self.marked = now;
    }

    /// From `key`, the best that was found cost `found`. That makes it less tempting next time.
    pub(super) fn learn(&mut self, key: StationKey, cost: Seconds, found: Seconds) {
        let disappointment = found - cost - self.lesson(&key) - self.impatience_with(cost);
        if disappointment > LEAST_DISAPPOINTMENT {
            *self.lessons.entry(key).or_default() += disappointment * LEARNING;
        }
    }

    pub(super) fn lesson(&self, key: &StationKey) -> Seconds {
        self.lessons.get(key).copied().unwrap_or(0.0)
    }
}
