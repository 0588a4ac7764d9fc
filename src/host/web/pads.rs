//! The Gamepad API.

use strum::VariantArray;

use super::reply_text;
use crate::host::pad::{Binding, Layout, PadButton, PadDevice, PadState, RawInput, RawState, Target};

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    /// Takes a snapshot of the pads, and counts them.
    safe fn pads_poll() -> u32;
    /// Gives its slot, with its name as the reply.
    safe fn pad_identify(pad: u32) -> u32;
    safe fn pad_is_standard(pad: u32) -> bool;
    /// Past the last one, these two give NaN.
    safe fn pad_button(pad: u32, button: u32) -> f64;
    safe fn pad_axis(pad: u32, axis: u32) -> f64;
}

#[derive(Default)]
pub(crate) struct PadDevices;

impl PadDevices {
    pub(crate) fn poll(&mut self) -> Vec<PadDevice> {
        (0..pads_poll()).map(read).collect()
    }
}

fn read(pad: u32) -> PadDevice {
    let slot = pad_identify(pad).to_string();
    let name = reply_text();
    let is_known = pad_is_standard(pad);
    let exists = |(_, value): &(RawInput, f64)| !value.is_nan();
    let buttons = (0..).map(|at| (RawInput::Button(at), pad_button(pad, at))).take_while(exists);
    let axes = (0..).map(|at| (RawInput::Axis(at), pad_axis(pad, at))).take_while(exists);
    let mut raw = RawState::new();
    raw.extend(buttons.chain(axes));
    let state = PadState { usual: layout(is_known).read(&raw), raw };
    PadDevice { slot, make: name.clone(), name, is_known, states: vec![state] }
}

/// On a pad that is not standard, the third and fourth axes may be triggers.
fn layout(is_standard: bool) -> Layout {
    let buttons =
        PadButton::VARIANTS.iter().map(|&button| Target::Button(button)).zip((0..).map(RawInput::Button));
    let sticks = [Target::LeftX, Target::LeftY, Target::RightX, Target::RightY].into_iter();
    let axes = sticks.zip((0..if is_standard { 4 } else { 2 }).map(RawInput::Axis));
    Layout(buttons.chain(axes).map(|(target, input)| Binding::new(target, input)).collect())
}
