//! Pads on Windows and macOS. On Linux gilrs would need udev's headers to build.

use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder, MappingSource};
use strum::VariantArray;

use crate::host::pad::{Gamepad, HELD, PadButton, PadDevice, PadState, RawInput};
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

pub(crate) struct PadDevices(Option<Gilrs>);

impl Default for PadDevices {
    /// The default filters would add a dead zone to the player's own. A centred axis is half of a press to gilrs.
    fn default() -> Self {
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        Self(builder.set_axis_to_btn(0.65, 0.6).build().ok())
    }
}

impl PadDevices {
    pub(crate) fn poll(&mut self) -> Vec<PadDevice> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let mut presses = Vec::new();
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            if matches!(event.event, EventType::ButtonPressed(..)) {
                presses.push((event.id, state_of(gilrs.gamepad(event.id))));
            }
        }
        let device = |(id, pad): (_, gilrs::Gamepad)| {
            let earlier =
                presses.iter().filter(|(presser, _)| *presser == id).map(|(_, state)| state.clone());
            let [vendor, product] = [pad.vendor_id(), pad.product_id()].map(Option::unwrap_or_default);
            PadDevice {
                slot: id.to_string(),
                make: format!("{vendor:04x}-{product:04x}"),
                name: pad.name().to_owned(),
                is_known: is_xbox(pad)
                    || (pad.mapping_source() == MappingSource::SdlMappings && !has_half_axes(pad)),
                states: earlier.chain([state_of(pad)]).collect(),
            }
        };
        gilrs.gamepads().map(device).collect()
    }
}

/// Windows lays out an Xbox pad itself, and gilrs then gives it no UUID.
fn is_xbox(pad: gilrs::Gamepad) -> bool {
    pad.uuid() == [0; 16]
}

fn is_an_axis(pad: gilrs::Gamepad, code: Code) -> bool {
    !is_xbox(pad) && pad.deadzone(code).is_some()
}

/// Whether two buttons share an axis, as in `dpleft:-a0,dpright:+a0`. gilrs gives all of it to the last.
fn has_half_axes(pad: gilrs::Gamepad) -> bool {
    let is_on_an_axis = |button| pad.button_code(button).is_some_and(|code| is_an_axis(pad, code));
    let cross = [Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight];
    cross.into_iter().any(is_on_an_axis)
        || is_on_an_axis(Button::LeftTrigger2) != is_on_an_axis(Button::RightTrigger2)
}

fn state_of(pad: gilrs::Gamepad) -> PadState {
    let buttons = pad.state().buttons().map(|(code, it)| match is_an_axis(pad, code) {
        true => (RawInput::Axis(code.into_u32()), f64::from(it.value()) * 2.0 - 1.0),
        false => (RawInput::Button(code.into_u32()), it.is_pressed().into()),
    });
    let axes = pad.state().axes().map(|(code, it)| (RawInput::Axis(code.into_u32()), it.value().into()));
    let stick = |x, y| vector(pad.value(x).into(), pad.value(y).into());
    let mut usual = Gamepad::default();
    usual.left_stick = stick(Axis::LeftStickX, Axis::LeftStickY);
    usual.right_stick = stick(Axis::RightStickX, Axis::RightStickY);
    for &button in PadButton::VARIANTS {
        let Some(data) = pad.button_data(gilrs_button(button)) else { continue };
        usual.set(button, data.is_pressed() || (is_xbox(pad) && f64::from(data.value()) > HELD));
    }
    PadState { raw: buttons.chain(axes).collect(), usual }
}
