//! Points for swinging well.

use serde::Serialize;

use super::{Event, Events};
use crate::config::Tuning;
use crate::math::{Degrees, Speed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Style {
    /// Points that are safe.
    pub(crate) banked: u32,
    /// The points of the swings in the chain, before it multiplies them.
    pub(crate) pending: u32,
    /// Clean swings since the last landing.
    pub(crate) chain: u32,
    arc: Degrees,
    points: f64,
}

impl Style {
    /// Counts one tick of the present swing.
    pub(super) fn swing(&mut self, turn: Degrees, speed: Speed, in_danger: bool, tuning: &Tuning) {
        let daring = if in_danger { tuning.style.danger_bonus } else { 1.0 };
        self.arc += turn;
        self.points += turn * tuning.style.points_per_degree * daring * speed / tuning.run.max_speed;
    }

    pub(super) fn end_swing(&mut self, tuning: &Tuning, events: &mut Events) {
        let points = self.points.round() as u32;
        if self.arc >= tuning.style.min_arc && points > 0 {
            self.pending = self.pending.saturating_add(points);
            self.chain += 1;
            events.push(Event::Styled { points });
        }
        self.arc = 0.0;
        self.points = 0.0;
    }

    pub(super) fn bank(&mut self, events: &mut Events) {
        if self.chain > 0 {
            let points = self.pending.saturating_mul(self.chain);
            *self = Self { banked: self.banked.saturating_add(points), ..Self::default() };
            events.push(Event::StyleBanked { points });
        }
    }

    pub(super) fn lose(&mut self, events: &mut Events) {
        if self.chain > 0 {
            events.push(Event::StyleLost);
        }
        *self = Self { banked: self.banked, ..Self::default() };
    }
}
