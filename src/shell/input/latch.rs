//! Carries presses from frames to ticks, which come at different rates.

use strum::EnumCount;

use super::Action;

/// More changes than this between two ticks are a stall's backlog, not play.
const MOST_WAITING: u8 = 4;

/// One button as the ticks see it. Each change waits for a tick of its own, so none is lost or doubled.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latch {
    seen: bool,
    waiting: u8,
}

impl Latch {
    /// Whether the button is down now, whatever the ticks have seen so far.
    pub(super) fn is_down(self) -> bool {
        self.seen != (self.waiting % 2 == 1)
    }

    pub(super) fn set(&mut self, down: bool) {
        if down != self.is_down() {
            // One fewer is one more with a whole tap dropped.
            self.waiting = if self.waiting < MOST_WAITING { self.waiting + 1 } else { self.waiting - 1 };
        }
    }

    /// Whether the button is held on the next tick.
    pub(super) fn tick(&mut self) -> bool {
        if self.waiting > 0 {
            self.waiting -= 1;
            self.seen = !self.seen;
        }
        self.seen
    }
}

/// One for each action.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latches([Latch; Action::COUNT]);

impl Latches {
    pub(super) fn of(&mut self, action: Action) -> &mut Latch {
        &mut self.0[action as usize]
    }

    pub(super) fn is_down(&self, action: Action) -> bool {
        self.0[action as usize].is_down()
    }
}
