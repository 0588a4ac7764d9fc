//! Keyboard, mouse, pad and touch. Only [`Listener`] needs a window.

mod aim;
mod bindings;
mod control;
mod controls;
mod double_click;
mod latch;
mod listener;
mod navigation;
mod paused_controls;
mod signal;
mod stick;
#[cfg(test)]
mod tests;
mod toggle;
mod touch;
mod wheel;

use std::collections::VecDeque;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

pub(crate) use bindings::{Action, Bindings};
pub(crate) use control::{Control, Device};
pub(crate) use controls::{ControlContext, Controls};
pub(crate) use double_click::DOUBLE_CLICK_TIME;
use double_click::DoubleClick;
pub(crate) use listener::Listener;
pub(crate) use navigation::Nav;
use navigation::Navigation;
pub(crate) use paused_controls::{Held, PausedControls};
pub(crate) use signal::Signal;
pub(crate) use touch::{Disc, Fingers, TouchControl, TouchLayout};

use crate::host::{self, PadButton, PadDevice};

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::LeftControl, KeyCode::RightControl, KeyCode::LeftSuper, KeyCode::RightSuper];

/// What happened since the last frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct FrameInput {
    pub(crate) pressed: Vec<Control>,
    /// Pressed by a key or button.
    actions: Vec<Action>,
    /// Pressed by a finger, at the place where play shows their buttons.
    touched: Vec<Action>,
    /// The characters, for a name.
    pub(crate) typed: String,
    /// Ctrl+V, or Cmd+V. The Ctrl may have come up again within the frame.
    pub(crate) pasted: bool,
    pub(crate) navs: VecDeque<Nav>,
    /// Focus or a pad was lost.
    pub(crate) interrupted: bool,
    before_interruption: Option<PausedControls>,
}

/// The state of every device, and what it means to the game and to a menu.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs {
    pub(crate) bindings: Bindings,
    pub(crate) controls: Controls,
    pub(crate) frame: FrameInput,
    /// As their drivers report them, for setting one up.
    pub(crate) pads: Vec<PadDevice>,
    /// The one used last, which hints follow.
    pub(crate) device: Device,
    down: Vec<Control>,
    /// Whether the player has done anything yet.
    begun: bool,
    navigation: Navigation,
    double_click: DoubleClick,
}

impl Inputs {
    pub(crate) fn new(bindings: Bindings) -> Self {
        let device = if host::is_touch_screen() { Device::Touch } else { Device::Keyboard };
        Self { bindings, device, ..Self::default() }
    }

    /// Call first in a frame. Leaves out the second half of a double click whose first half changed the screen.
    pub(crate) fn without_double_clicks(&mut self, signals: &[Signal], elapsed: f32) -> Vec<Signal> {
        self.double_click.filter(signals, elapsed)
    }

    /// For a screen that wants the next press however soon it comes, and bears a double click by itself.
    pub(crate) fn allow_double_click(&mut self) {
        self.double_click.stand_down();
    }

    pub(crate) fn begin_frame(&mut self, signals: &[Signal], layout: &TouchLayout, elapsed: f32) {
        self.frame = FrameInput::default();
        let repeating = self.navigation.pass(elapsed);
        for &signal in signals {
            self.receive(signal, layout);
        }
        // After a slow frame the release may have come long before the repeat fell due.
        if !signals.iter().any(|signal| matches!(signal, Signal::Up(_))) {
            self.frame.navs.extend(repeating);
        }
    }

    fn receive(&mut self, signal: Signal, layout: &TouchLayout) {
        let is_commanding = COMMAND_KEYS.iter().any(|&key| self.down.contains(&Control::Key(key)));
        match signal {
            // The keyboard's own repeat.
            Signal::Down(control) if self.down.contains(&control) => return,
            Signal::Down(control) => {
                self.frame.pasted |= control == Control::Key(KeyCode::V) && is_commanding;
                self.down.push(control);
                self.device = control.device();
                self.frame.pressed.push(control);
                self.frame.actions.extend(Action::all().filter(|&a| self.bindings.does(control, a)));
            }
            Signal::Up(control) => self.down.retain(|&down| down != control),
            Signal::Typed(key, character) => {
                self.frame.pasted |= character == 'v' && key != KeyCode::V && is_commanding;
                self.bindings.learn_label(key, character);
            }
            Signal::Touch { .. } => self.device = Device::Touch,
            Signal::Sticks { left, right } if stick::aim(left).or(stick::aim(right)).is_some() => {
                self.device = Device::Pad;
            }
            // A window loses focus by itself as it opens in fullscreen, which is no reason to pause.
            Signal::Interrupted => {
                self.down.clear();
                self.frame.interrupted = self.begun;
                self.frame.before_interruption.get_or_insert_with(|| PausedControls(self.controls.clone()));
            }
            Signal::Pointer(at) if at.distance(self.pointer()) > 4.0 && self.device == Device::Pad => {
                self.device = Device::Keyboard;
            }
            Signal::Text(character) => self.frame.typed.push(character),
            Signal::Sticks { .. } | Signal::Pointer(_) | Signal::Wheel(_) => {}
        }
        self.begun |= !self.down.is_empty() || self.device != Device::Keyboard;
        let touched = Vec::from_iter(Action::all().filter(|&action| self.controls.fingers.hold(action)));
        self.controls.receive(signal, &self.bindings, layout);
        let newly_touched =
            |action: &Action| self.controls.fingers.hold(*action) && !touched.contains(action);
        self.frame.touched.extend(Action::all().filter(newly_touched));
        self.frame.navs.extend(self.navigation.receive(signal, &self.bindings));
    }

    /// Keeps the second half of a double click from what this frame's click has uncovered.
    pub(crate) fn guard_double_click(&mut self) {
        self.double_click.guard();
    }

    /// What has been pressed so far has done its job, and does not carry over into a new scene or menu.
    pub(crate) fn spend(&mut self) {
        self.frame = FrameInput::default();
        self.navigation.forget();
        self.double_click.guard();
        self.controls.leave_menu(&self.bindings);
    }

    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.keyed(action) || self.frame.touched.contains(&action)
    }

    /// Pressed by a key or button. A menu asks this, because the touch buttons are not on show there.
    pub(crate) fn keyed(&self, action: Action) -> bool {
        self.frame.actions.contains(&action)
    }

    /// The key that opens and closes the tuning panel. It cannot be rebound.
    pub(crate) fn panel_key_pressed(&self) -> bool {
        self.frame.pressed.contains(&Control::Key(KeyCode::F1))
    }

    /// What removes a level from the list. It cannot be rebound.
    pub(crate) fn remove_pressed(&self) -> bool {
        self.frame
            .pressed
            .iter()
            .any(|control| matches!(control, Control::Key(KeyCode::Delete) | Control::Pad(PadButton::West)))
    }

    pub(crate) fn compare_key_pressed(&self) -> bool {
        self.frame.pressed.contains(&Control::Key(KeyCode::F6))
    }

    pub(crate) fn pointer(&self) -> Vec2 {
        self.navigation.pointer
    }

    /// The label of the control that does `action` on the device in use.
    pub(crate) fn hint(&self, action: Action) -> &str {
        if self.device == Device::Touch {
            return match action {
                Action::Left => "←",
                Action::Right => "→",
                Action::Up => "↑",
                Action::Down => "↓",
                _ => action.title(),
            };
        }
        let bound = || self.bindings.of(action, self.device);
        let clicks = self.controls.memory.aim.expects_a_click();
        let likeliest = bound().find(|bound| matches!(bound, Control::Mouse(_)) == clicks);
        likeliest.or(bound().next()).map_or("Pause menu", |control| self.bindings.label(control))
    }

    /// The labels of confirm and back; none under a finger, which needs no hints.
    pub(crate) fn menu_hints(&self) -> Option<[&str; 2]> {
        let controls = match self.device {
            Device::Keyboard => [KeyCode::Enter, KeyCode::Escape].map(Control::Key),
            Device::Pad => [PadButton::South, PadButton::East].map(Control::Pad),
            Device::Touch => return None,
        };
        Some(controls.map(Control::usual_label))
    }
}
