//! Everything the player did during a frame, in the order they did it.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use strum::VariantArray;

use super::Control;
use crate::host::{Gamepad, Gamepads, PadButton, wheel_notches};

/// Places are in the units of [`Screen`](crate::shell::screen::Screen).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    Down(Control),
    Up(Control),
    /// Pressing this key alone typed this.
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

/// macroquad's own polling forgets the order of a frame's events and merges its taps.
pub(crate) struct Listener {
    subscription: usize,
    pads: Gamepads,
    pad: Gamepad,
}

impl Listener {
    pub(crate) fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self { subscription: register_input_subscriber(), pads: Gamepads::default(), pad: Gamepad::default() }
    }

    /// The signals since the last call, with `pixels_per_unit` device pixels to a unit.
    pub(crate) fn gather(&mut self, pixels_per_unit: f32) -> Vec<Signal> {
        let mut frame = SignalCollector { signals: Vec::new(), pixels_per_unit, key: None, character: None };
        repeat_all_miniquad_input(&mut frame, self.subscription);
        // macroquad reports a release when the pointer comes back into the window with a button still held.
        for button in [MouseButton::Left, MouseButton::Right].into_iter().filter(|&b| is_mouse_button_down(b))
        {
            frame.signals.retain(|&signal| signal != Signal::Up(Control::Mouse(button)));
        }
        let pad = self.pads.poll();
        frame.signals.extend(pad_signals(std::mem::replace(&mut self.pad, pad), pad));
        frame.signals
    }
}

/// What changed between two polls.
pub(super) fn pad_signals(before: Gamepad, now: Gamepad) -> impl Iterator<Item = Signal> {
    let changed =
        PadButton::VARIANTS.iter().copied().filter(move |&button| before.holds(button) != now.holds(button));
    let edge = move |button| if now.holds(button) { Signal::Down } else { Signal::Up }(Control::Pad(button));
    let [left, right] = [now.left_stick, now.right_stick].map(|stick| vec2(stick.x as f32, stick.y as f32));
    let moved = (before.left_stick, before.right_stick) != (now.left_stick, now.right_stick);
    let unplugged = now.unplugged.then_some(Signal::Interrupted);
    unplugged.into_iter().chain(changed.map(edge)).chain(moved.then_some(Signal::Sticks { left, right }))
}

struct SignalCollector {
    signals: Vec<Signal>,
    pixels_per_unit: f32,
    /// A key and its character come one after the other, in an order that depends on the platform.
    key: Option<KeyCode>,
    character: Option<char>,
}

impl SignalCollector {
    fn pair_up(&mut self, modifiers: KeyMods) {
        if let (Some(key), Some(character)) = (self.key, self.character) {
            self.key = None;
            self.character = None;
            // With two presses in one frame there is no telling whose character this is.
            let presses =
                self.signals.iter().filter(|signal| matches!(signal, Signal::Down(Control::Key(_))));
            if modifiers == KeyMods::default() && presses.count() == 1 {
                self.signals.push(Signal::Typed(key, character));
            }
        }
    }
}

impl EventHandler for SignalCollector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is ignored: it is wrongly set on the first press after a key was let go out of focus.
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.signals.push(Signal::Down(Control::Key(key)));
        self.key = Some(key);
        self.pair_up(modifiers);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.signals.push(Signal::Text(character));
        self.character = Some(character);
        self.pair_up(modifiers);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.signals.push(Signal::Up(Control::Key(key)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.signals.push(Signal::Pointer(vec2(x, y) / self.pixels_per_unit));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.signals.push(Signal::Down(Control::Mouse(button)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.signals.push(Signal::Up(Control::Mouse(button)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.signals.push(Signal::Wheel(wheel_notches(y)));
    }

    fn window_minimized_event(&mut self) {
        self.signals.push(Signal::Interrupted);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.signals.push(Signal::Touch { finger, phase, at: vec2(x, y) / self.pixels_per_unit });
    }
}
