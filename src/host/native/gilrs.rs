//! Pads on Windows and macOS. On Linux gilrs would need udev's headers to build.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use strum::VariantArray;

use crate::host::pad::{Gamepad, PadButton};
use crate::math::vector;

fn gilrs_button(button: PadButton) -> Button {
    match button {
        PadButton::South => Button::South,
        PadButton::East => Button::East,
        PadButton::West => Button::West,
        PadButton::North => Button::North,
        PadButton::LeftBumper => Button::LeftTrigger,
        PadButton::RightBumper => Button::RightTrigger,
        PadButton::LeftTrigger => Button::LeftTrigger2,
        PadButton::RightTrigger => Button::RightTrigger2,
        PadButton::Select => Button::Select,
        PadButton::Start => Button::Start,
        PadButton::LeftStick => Button::LeftThumb,
        PadButton::RightStick => Button::RightThumb,
        PadButton::Up => Button::DPadUp,
        PadButton::Down => Button::DPadDown,
        PadButton::Left => Button::DPadLeft,
        PadButton::Right => Button::DPadRight,
    }
}

pub(in crate::host) struct PadDevices(Option<Gilrs>);

impl Default for PadDevices {
    fn default() -> Self {
        Self(GilrsBuilder::new().set_axis_to_btn(0.3, 0.25).build().ok())
    }
}

impl PadDevices {
    pub(in crate::host) fn poll(&mut self) -> Vec<Gamepad> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let mut pads = Vec::new();
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(tapped, _) => pads.push(holding(|button| button == tapped)),
                EventType::Disconnected => pads.push(Gamepad::gone()),
                _ => {}
            }
        }
        for (_, gamepad) in gilrs.gamepads() {
            let stick = |x, y| vector(gamepad.value(x).into(), gamepad.value(y).into());
            let mut pad = holding(|button| gamepad.is_pressed(button));
            pad.left_stick = stick(Axis::LeftStickX, Axis::LeftStickY);
            pad.right_stick = stick(Axis::RightStickX, Axis::RightStickY);
            pads.push(pad);
        }
        pads
    }
}

fn holding(is_held: impl Fn(Button) -> bool) -> Gamepad {
    let mut pad = Gamepad::default();
    for &button in PadButton::VARIANTS {
        pad.set(button, is_held(gilrs_button(button)));
    }
    pad
}
