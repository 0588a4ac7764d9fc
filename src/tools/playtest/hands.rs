//! What a player has decided to press and can no longer take back, and when it really happens.

use std::collections::VecDeque;

use super::chance::Chance;
use super::plan::{Change, Fingers, Offset, Plan, SHORTEST_TOUCH};
use crate::math::{DT, Seconds, Ticks};
use crate::sim::Input;

/// In standard deviations. A press is never so early that it comes before the decision.
const WORST_ERROR: f64 = 3.0;

struct Order {
    input: Input,
    meant: Ticks,
    actual: Ticks,
}

pub(super) struct Hands {
    error: Seconds,
    orders: VecDeque<Order>,
    /// As they will be once every order is carried out.
    fingers: Fingers,
    held: Input,
    /// Whether a press has been seen to be early or late since this was last asked.
    has_slipped: bool,
}

impl Hands {
    pub(super) fn new(error: Seconds) -> Self {
        let fingers = Fingers::new(Input::NONE, SHORTEST_TOUCH);
        Self { error, orders: VecDeque::new(), fingers, held: Input::NONE, has_slipped: false }
    }

    pub(super) fn order(&mut self, input: Input, meant: Ticks, chance: &mut Chance) {
        if input == self.fingers.held {
            return;
        }
        let error = chance.normal().clamp(-WORST_ERROR, WORST_ERROR) * self.error / DT;
        let actual = meant.0.saturating_add_signed(error.round() as i32).max(self.fingers.soonest(input));
        self.fingers.change(input, actual);
        self.orders.push_back(Order { input, meant, actual: Ticks(actual) });
    }

    /// What is held on the tick that follows `now`.
    pub(super) fn input(&mut self, now: Ticks) -> Input {
        while let Some(order) = self.orders.pop_front_if(|order| order.actual <= now) {
            self.held = order.input;
            self.has_slipped |= order.actual != order.meant;
        }
        self.has_slipped |= self.orders.front().is_some_and(|order| order.meant <= now);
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
        let change = |order: &Order| {
            let at = order.meant.0.saturating_sub(now.0).max(fingers.soonest(order.input));
            fingers.change(order.input, at);
            Change::new(at.min(length - 1), order.input)
        };
        Plan { changes: self.orders.iter().map(change).collect(), length }
    }
}
