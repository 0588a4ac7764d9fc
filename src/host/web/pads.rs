//! The Gamepad API.

use strum::VariantArray;

use crate::host::pad::{Gamepad, PadButton};
use crate::math::vector;

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    /// Takes a snapshot of the pads, and counts them.
    safe fn pads_poll() -> u32;
    safe fn pad_holds(pad: u32, button: u32) -> bool;
    safe fn pad_axis(pad: u32, axis: u32) -> f64;
}

#[derive(Default)]
pub(in crate::host) struct PadDevices {
    count: u32,
}

impl PadDevices {
    pub(in crate::host) fn poll(&mut self) -> Vec<Gamepad> {
        let before = std::mem::replace(&mut self.count, pads_poll());
        (0..self.count).map(read).chain((self.count < before).then(Gamepad::gone)).collect()
    }
}

fn read(index: u32) -> Gamepad {
    let stick = |x| vector(pad_axis(index, x), -pad_axis(index, x + 1));
    let mut pad = Gamepad::default();
    pad.left_stick = stick(0);
    pad.right_stick = stick(2);
    for &button in PadButton::VARIANTS {
        pad.set(button, pad_holds(index, button as u32));
    }
    pad
}
