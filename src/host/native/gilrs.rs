//! Pads on Windows and macOS. On Linux gilrs would need udev's headers to build.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use crate::host::pad::{Pad, PadButton};
use crate::math::vector;

/// In the order of [`PadButton::ALL`].
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub(in crate::host) struct PadDevices(Option<Gilrs>);

impl Default for PadDevices {
    fn default() -> Self {
        Self(GilrsBuilder::new().set_axis_to_btn(0.3, 0.25).build().ok())
    }
}

impl PadDevices {
    pub(in crate::host) fn poll(&mut self) -> Vec<Pad> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let mut pads = Vec::new();
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(tapped, _) => pads.push(holding(|button| button == tapped)),
                EventType::Disconnected => pads.push(Pad::gone()),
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

fn holding(is_held: impl Fn(Button) -> bool) -> Pad {
    let mut pad = Pad::default();
    for (ours, theirs) in PadButton::ALL.into_iter().zip(BUTTONS) {
        pad.set(ours, is_held(theirs));
    }
    pad
}
