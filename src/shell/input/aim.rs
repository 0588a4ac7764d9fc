//! Whether the mouse or the game aims the rope.
//!
//! The press that throws never changes this for its own throw, so a throw takes what the marker showed.

use macroquad::math::Vec2;

use super::Control;

/// How far the mouse must travel to take over the aim. A nudged desk is less.
const DELIBERATE_MOVE: f32 = 40.0;
/// After this many ticks the mouse is at rest, and the keys can take the aim back.
const POINTER_PATIENCE: u32 = 180;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    #[default]
    Automatic,
    Pointer,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aim {
    mode: Mode,
    /// The mode that takes over as soon as no throw is under way.
    next: Mode,
    /// Whether the player throws with the mouse's buttons. It then keeps the aim, however still it lies.
    clicks: bool,
    /// Where the pointer was when it last counted as moving.
    rest: Option<Vec2>,
    ticks_at_rest: u32,
}

impl Aim {
    pub(super) fn is_by_pointer(self) -> bool {
        self.mode == Mode::Pointer
    }

    /// Whether the next throw is likely to be a click, and not a key.
    pub(super) fn expects_a_click(self) -> bool {
        self.is_by_pointer() && (self.clicks || self.ticks_at_rest < POINTER_PATIENCE)
    }

    pub(super) fn move_pointer(&mut self, to: Vec2) {
        if self.rest.get_or_insert(to).distance(to) > DELIBERATE_MOVE {
            *self =
                Self { mode: Mode::Pointer, next: Mode::Pointer, rest: Some(to), ticks_at_rest: 0, ..*self };
        }
    }

    /// The pointer went to `at` for a menu, which says nothing about the aim.
    pub(super) fn park_pointer(&mut self, at: Option<Vec2>) {
        self.rest = at;
    }

    pub(super) fn press(&mut self, control: Control, throws: bool) {
        match control {
            Control::Mouse(_) => {
                self.clicks = true;
                self.next = Mode::Pointer;
            }
            Control::Pad(_) => self.leave_the_mouse(),
            Control::Key(_) => {
                self.clicks &= !throws;
                self.use_keys();
            }
        }
    }

    /// A pad or the touch screen is in use.
    pub(super) fn leave_the_mouse(&mut self) {
        self.clicks = false;
        self.next = Mode::Automatic;
    }

    pub(super) fn use_keys(&mut self) {
        if !self.clicks && self.ticks_at_rest >= POINTER_PATIENCE {
            self.next = Mode::Automatic;
        }
    }

    /// Call once a tick's input is made.
    pub(super) fn end_tick(&mut self, throwing: bool) {
        self.ticks_at_rest = self.ticks_at_rest.saturating_add(1);
        if !throwing {
            self.mode = self.next;
        }
    }
}
