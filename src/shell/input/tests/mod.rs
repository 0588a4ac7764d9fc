//! Signals in, and the inputs of ticks and the steps of menus out.

mod aim;
mod assists;
mod fingers;
mod pads;
mod presses;
mod rebinding;
mod wheel;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase;
use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Signal::{Down, Up};
use super::listener::pad_signals;
use super::*;
use crate::host::Gamepad;
use crate::run::save::Settings;
use crate::sim::{Button, Input};

const SCREEN: Vec2 = vec2(440.0, 950.0);
const LEFT: Control = Control::Key(KeyCode::Left);
const RIGHT: Control = Control::Key(KeyCode::Right);
const SPACE: Control = Control::Key(KeyCode::Space);
const X: Control = Control::Key(KeyCode::X);
const Z: Control = Control::Key(KeyCode::Z);
const CLICK: Control = Control::Mouse(MouseButton::Left);

#[derive(Default)]
struct Player {
    inputs: Inputs,
    settings: Settings,
    control_context: ControlContext,
}

impl Player {
    fn frame(&mut self, signals: &[Signal]) -> &mut Self {
        self.inputs.begin_frame(signals, &TouchLayout::on(SCREEN), 1.0 / 60.0);
        self
    }

    fn tick(&mut self) -> Input {
        self.inputs.controls.tick(self.control_context, &self.settings)
    }

    /// A `#` for each of the next ticks on which `button` is held.
    fn holds(&mut self, button: Button, ticks: usize) -> String {
        (0..ticks).map(|_| if self.tick().holds(button) { '#' } else { '.' }).collect()
    }

    fn navs(&self) -> Vec<Nav> {
        self.inputs.frame.navs.iter().copied().collect()
    }
}

fn sticks(left: (f32, f32), right: (f32, f32)) -> Signal {
    Signal::Sticks { left: left.into(), right: right.into() }
}

fn touch(finger: u64, phase: TouchPhase, at: Vec2) -> Signal {
    Signal::Touch { finger, phase, at }
}

fn button(action: Action) -> Vec2 {
    TouchLayout::on(SCREEN).buttons.iter().find(|button| button.0 == action).unwrap().1.centre
}
