//! Keeps the second half of a double click, or a double tap, from the screen that the first half opened.

use macroquad::input::MouseButton;
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use super::{Control, Signal};

/// The longest gap that desktops take for a double click by default, in seconds.
pub(crate) const DOUBLE_CLICK_TIME: f32 = 0.5;
/// How far the second press may land from the first.
const MOUSE_SLIP: f32 = 12.0;
const FINGER_SLIP: f32 = 36.0;
const LEFT_BUTTON: Control = Control::Mouse(MouseButton::Left);

#[derive(Clone, Copy, Debug)]
struct Guard {
    at: Vec2,
    time_left: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct DoubleClick {
    pointer: Vec2,
    /// Where a button or finger went down or up in this frame.
    clicked_at: Option<Vec2>,
    guard: Option<Guard>,
    /// A finger whose landing was dropped. So is the rest of what it does.
    dropped_finger: Option<u64>,
}

impl DoubleClick {
    /// Call when the screen changes. If a click changed it, that place is guarded for a moment.
    pub(super) fn guard(&mut self) {
        if let Some(at) = self.clicked_at {
            self.guard = Some(Guard { at, time_left: DOUBLE_CLICK_TIME });
        }
    }

    pub(super) fn stand_down(&mut self) {
        self.guard = None;
    }

    /// A frame's signals, without the presses that were meant for the screen before.
    pub(super) fn filter(&mut self, signals: &[Signal], elapsed: f32) -> Vec<Signal> {
        self.clicked_at = None;
        let kept = signals.iter().copied().filter(|&signal| self.passes(signal)).collect();
        if let Some(guard) = &mut self.guard {
            guard.time_left -= elapsed;
        }
        self.guard.take_if(|guard| guard.time_left <= 0.0);
        kept
    }

    fn passes(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Pointer(at) => self.pointer = at,
            Signal::Down(LEFT_BUTTON) if self.guards(self.pointer, MOUSE_SLIP) => return false,
            Signal::Down(LEFT_BUTTON) | Signal::Up(LEFT_BUTTON) => self.clicked_at = Some(self.pointer),
            Signal::Down(_) => self.stand_down(),
            Signal::Touch { finger, phase: TouchPhase::Started, at } if self.guards(at, FINGER_SLIP) => {
                self.dropped_finger = Some(finger);
                return false;
            }
            Signal::Touch { finger, phase: TouchPhase::Started, .. } => {
                self.dropped_finger.take_if(|dropped| *dropped == finger);
            }
            Signal::Touch { finger, .. } if self.dropped_finger == Some(finger) => return false,
            Signal::Touch { phase: TouchPhase::Ended, at, .. } => self.clicked_at = Some(at),
            _ => {}
        }
        true
    }

    fn guards(&self, at: Vec2, slip: f32) -> bool {
        self.guard.is_some_and(|guard| guard.at.distance(at) <= slip)
    }
}
