//! What a pad holds, in the standard layout whatever the make.

use crate::math::Vector;

/// Named by place, in the order of the W3C standard gamepad. `South` is A on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// What a pad holds at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Gamepad {
    buttons: u16,
    /// Each axis from -1 to 1, y up, with no dead zone.
    pub(crate) left_stick: Vector,
    pub(crate) right_stick: Vector,
    /// A pad went away since the last poll.
    pub(crate) unplugged: bool,
}

impl Gamepad {
    pub(crate) const fn holds(self, button: PadButton) -> bool {
        self.buttons & button.bit() != 0
    }

    pub(crate) const fn set(&mut self, button: PadButton, held: bool) {
        self.buttons = if held { self.buttons | button.bit() } else { self.buttons & !button.bit() };
    }

    pub(super) fn merged(self, other: Self) -> Self {
        let farther = |a: Vector, b: Vector| if b.length_squared() > a.length_squared() { b } else { a };
        Self {
            buttons: self.buttons | other.buttons,
            left_stick: farther(self.left_stick, other.left_stick),
            right_stick: farther(self.right_stick, other.right_stick),
            unplugged: self.unplugged || other.unplugged,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vector;

    #[test]
    fn a_resting_pad_does_not_mask_the_one_in_use() {
        let resting = Gamepad { left_stick: vector(0.05, 0.0), ..Gamepad::default() };
        let mut in_use = Gamepad { left_stick: vector(-0.8, 0.0), ..Gamepad::default() };
        in_use.set(PadButton::South, true);
        assert_eq!(resting.merged(in_use), in_use);
        assert_eq!(in_use.merged(resting), in_use);
    }
}
