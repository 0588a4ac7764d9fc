//! From what is held to what is meant.

use serde::Serialize;

use crate::math::{Side, Speed, Vector};
use crate::sim::{Button, Input};

/// Slower than this is drifting, not travelling.
const TRAVEL: Speed = 0.5;

/// What is remembered of the tick before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(in crate::sim) struct InputMemory {
    held: Input,
    /// Of left and right, the one pressed later.
    side: Option<Side>,
}

impl InputMemory {
    pub(in crate::sim) fn holding(held: Input) -> Self {
        Self { held, side: None }
    }

    pub(in crate::sim) fn read(&mut self, input: Input) -> Intent {
        let before = std::mem::replace(&mut self.held, input);
        let only = |left: bool, right: bool| Side::of(f64::from(i8::from(right) - i8::from(left)));
        let left = input.holds(Button::Left);
        let right = input.holds(Button::Right);
        let pressed = only(input.presses(Button::Left, before), input.presses(Button::Right, before));
        self.side = if left && right { pressed.or(self.side) } else { only(left, right) };
        Intent { input, before, stick: self.side.map_or_else(|| input.stick(), Side::sign) }
    }
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Intent {
    pub(in crate::sim) input: Input,
    before: Input,
    /// From -1 to 1.
    pub(in crate::sim) stick: f64,
}

impl Intent {
    pub(in crate::sim) fn holds(self, button: Button) -> bool {
        self.input.holds(button)
    }

    pub(in crate::sim) fn presses(self, button: Button) -> bool {
        self.input.presses(button, self.before)
    }

    /// Whether anything that moves the player was pressed on this tick.
    pub(in crate::sim) fn begins_a_move(self) -> bool {
        use Button::{Down, Glide, Jump, Left, Right, Rope, Up};
        let is_pushed_anew = self.input.stick() != 0.0 && self.input.stick() * self.before.stick() <= 0.0;
        is_pushed_anew
            || [Left, Right, Up, Down, Jump, Glide, Rope].into_iter().any(|button| self.presses(button))
    }

    pub(in crate::sim) fn side(self) -> Option<Side> {
        Side::of(self.stick)
    }

    /// The held direction, else the direction of travel, else the facing.
    pub(in crate::sim) fn ahead(self, velocity: Vector, facing: Side) -> Side {
        self.side().or(Side::of(velocity.x).filter(|_| velocity.x.abs() > TRAVEL)).unwrap_or(facing)
    }
}
