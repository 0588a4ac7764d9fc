//! One thing that the player did.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use super::Control;

/// Places are in the units of [`Screen`](crate::shell::screen::Screen).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    Down(Control),
    Up(Control),
    /// The key that has just gone down has this printed on it.
    Typed(KeyCode, char),
    /// For a text box: any character, however it was typed.
    Text(char),
    Pointer(Vec2),
    /// In notches, or parts of one. Positive is away from the player.
    Wheel(f32),
    Touch {
        finger: u64,
        phase: TouchPhase,
        at: Vec2,
    },
    /// Both of a pad's sticks, y up, before the dead zone.
    Sticks {
        left: Vec2,
        right: Vec2,
    },
    /// The window lost focus or a pad was unplugged, so releases may never arrive.
    Interrupted,
}

impl Signal {
    /// With its place in units that are `factor` times as large.
    pub(crate) fn in_larger_units(self, factor: f32) -> Self {
        match self {
            Self::Pointer(at) => Self::Pointer(at / factor),
            Self::Touch { finger, phase, at } => Self::Touch { finger, phase, at: at / factor },
            _ => self,
        }
    }
}
