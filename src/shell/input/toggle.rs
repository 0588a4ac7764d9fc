//! The rope or the glide, under the assist that makes it a toggle.

use crate::sim::{Button, Input};

/// Ticks for which a toggle that has not taken effect keeps trying.
const PATIENCE: u8 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Off,
    Reaching {
        ticks_left: u8,
    },
    Holding,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Toggle {
    state: State,
    was_held: bool,
}

impl Toggle {
    fn is_on(self) -> bool {
        self.state != State::Off
    }

    pub(super) fn outlasts_the_button(self) -> bool {
        self.is_on() && !self.was_held
    }

    /// One tick of `input`, with `button` held for as long as the toggle is on.
    pub(super) fn apply(
        &mut self,
        button: Button,
        input: Input,
        is_assisted: bool,
        is_in_effect: bool,
    ) -> Input {
        if is_assisted {
            self.tick(input.holds(button), is_in_effect);
        } else {
            self.follow(input.holds(button));
        }
        if self.is_on() { input.with(button) } else { input.without(button) }
    }

    fn tick(&mut self, held: bool, is_in_effect: bool) {
        let pressed = held && !self.was_held;
        self.was_held = held;
        self.state = match (self.state, pressed, is_in_effect) {
            (State::Off, true, _) => State::Reaching { ticks_left: PATIENCE },
            (_, true, _) | (State::Off, ..) => State::Off,
            (_, false, true) => State::Holding,
            (State::Reaching { ticks_left }, ..) if held || ticks_left > 0 => {
                State::Reaching { ticks_left: ticks_left.saturating_sub(1) }
            }
            _ => State::Off,
        };
    }

    /// With the assist off it follows the button, so that turning the assist on in mid-swing keeps the rope.
    fn follow(&mut self, held: bool) {
        self.was_held = held;
        self.state = if held { State::Reaching { ticks_left: 0 } } else { State::Off };
    }
}
