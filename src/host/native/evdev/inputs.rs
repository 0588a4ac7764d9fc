//! A device's keys and axes, numbered as SDL numbers them, so that its layouts fit.

use evdev::{AbsoluteAxisCode as Abs, EventSummary, InputEvent, KeyCode};

use crate::host::pad::{RawInput, RawState};

/// The first code of a joystick's buttons.
pub(super) const BTN_JOYSTICK: KeyCode = KeyCode::BTN_TRIGGER;

#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) code: Abs,
    pub(super) value: i32,
    pub(super) min: i32,
    pub(super) max: i32,
}

pub(super) struct Inputs {
    /// Each with whether it is down.
    keys: Vec<(KeyCode, bool)>,
    axes: Vec<Axis>,
    hats: Vec<Axis>,
}

impl Axis {
    fn signed(self) -> f64 {
        let [value, min, max] = [self.value, self.min, self.max].map(f64::from);
        if min < max { ((value - min) / (max - min) * 2.0 - 1.0).clamp(-1.0, 1.0) } else { 0.0 }
    }

    /// Some drivers put a touch pad or a trigger on a hat's codes.
    fn is_of_a_hat(&self) -> bool {
        (Abs::ABS_HAT0X.0..=Abs::ABS_HAT3Y.0).contains(&self.code.0) && [self.min, self.max] == [-1, 1]
    }
}

impl Inputs {
    /// Both come in the order of their codes.
    pub(super) fn new(keys: impl Iterator<Item = (KeyCode, bool)>, axes: impl Iterator<Item = Axis>) -> Self {
        let (mut keys, low_keys): (Vec<_>, Vec<_>) = keys.partition(|(code, _)| code.0 >= BTN_JOYSTICK.0);
        keys.extend(low_keys);
        let (hats, axes) = axes.partition(Axis::is_of_a_hat);
        Self { keys, axes, hats }
    }

    pub(super) fn button(&self, code: KeyCode) -> Option<RawInput> {
        self.keys.iter().position(|&(key, _)| key == code).map(|at| RawInput::Button(at as u32))
    }

    /// With where it is now.
    pub(super) fn axis(&self, code: Abs) -> Option<(RawInput, f64)> {
        let at = self.axes.iter().position(|axis| axis.code == code)?;
        Some((RawInput::Axis(at as u32), self.axes[at].signed()))
    }

    pub(super) fn has_a_hat(&self) -> bool {
        !self.hats.is_empty()
    }

    pub(super) fn hear(&mut self, event: InputEvent) {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                self.keys.iter_mut().filter(|(key, _)| *key == code).for_each(|key| key.1 = value != 0);
            }
            EventSummary::AbsoluteAxis(_, code, value) => {
                let all = self.axes.iter_mut().chain(&mut self.hats);
                all.filter(|axis| axis.code == code).for_each(|axis| axis.value = value);
            }
            _ => {}
        }
    }

    pub(super) fn state(&self) -> RawState {
        let buttons =
            (0..).zip(&self.keys).map(|(at, &(_, is_down))| (RawInput::Button(at), f64::from(is_down)));
        let axes = (0..).zip(&self.axes).map(|(at, axis)| (RawInput::Axis(at), axis.signed()));
        let hats = (0..).zip(&self.hats).flat_map(|(at, axis)| {
            let [low, high] = if axis.code.0 % 2 == 0 { [8, 2] } else { [1, 4] };
            [(low, axis.value < 0), (high, axis.value > 0)]
                .map(|(direction, is_held)| (RawInput::Hat(at / 2, direction), f64::from(is_held)))
        });
        buttons.chain(axes).chain(hats).collect()
    }
}
