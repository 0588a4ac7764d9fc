//! The rope under the assist that makes it a toggle.

/// Ticks for which a toggled rope that caught nothing keeps trying.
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
pub(super) struct RopeToggle {
    state: State,
    was_held: bool,
}

impl RopeToggle {
    pub(super) fn is_on(self) -> bool {
        self.state != State::Off
    }

    pub(super) fn outlasts_the_button(self) -> bool {
        self.is_on() && !self.was_held
    }

    /// One tick with the assist on.
    pub(super) fn tick(&mut self, held: bool, on_the_rope: bool) {
        let pressed = held && !self.was_held;
        self.was_held = held;
        self.state = match (self.state, pressed, on_the_rope) {
            (State::Off, true, _) => State::Reaching { ticks_left: PATIENCE },
            (_, true, _) | (State::Off, ..) => State::Off,
            (_, false, true) => State::Holding,
            (State::Reaching { ticks_left }, ..) if held || ticks_left > 0 => {
                State::Reaching { ticks_left: ticks_left.saturating_sub(1) }
            }
            _ => State::Off,
        };
    }

    /// One tick with the assist off. It follows the button, so that turning the assist on in mid-swing keeps the rope.
    pub(super) fn follow(&mut self, held: bool) {
        self.was_held = held;
        self.state = if held { State::Reaching { ticks_left: 0 } } else { State::Off };
    }
}
