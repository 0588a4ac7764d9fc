//! Gamepads of any make, read as one pad in the standard layout.

mod layout;
mod learning;
mod raw;
mod standard;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use strum::VariantArray;

pub(super) use self::layout::{Binding, Span};
pub(crate) use self::layout::{Layout, Target};
pub(crate) use self::learning::Learning;
pub(crate) use self::raw::{RawInput, RawState};
pub(crate) use self::standard::{Gamepad, PadButton};

/// An axis nearer to its middle than this has been let go.
const CENTRED: f64 = 0.5;
/// The share of its travel at which a button or a trigger is held.
pub(super) const HELD: f64 = 0.3;

/// One pad that is plugged in, as the system reports it.
#[derive(Clone, Debug, Default)]
pub(crate) struct PadDevice {
    /// Tells it from the others for as long as it is plugged in.
    pub(crate) slot: String,
    /// The same for every pad of its make. A layout is kept under it.
    pub(crate) make: String,
    pub(crate) name: String,
    /// Whether the system's layout for it can be trusted, or is a guess.
    pub(crate) is_known: bool,
    /// Each since the last poll, the present one last.
    pub(crate) states: Vec<PadState>,
}

impl PadDevice {
    /// Whether a button has been down since the last poll.
    pub(crate) fn is_pressed(&self) -> bool {
        let mut inputs = self.states.iter().flat_map(|state| &state.raw);
        inputs.any(|(input, &value)| matches!(input, RawInput::Button(_)) && value > 0.5)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PadState {
    pub(crate) raw: RawState,
    /// What that is under the system's layout.
    pub(crate) usual: Gamepad,
}

/// Reads all pads as one, so that whichever is picked up just works.
#[derive(Default)]
pub(crate) struct PadReader {
    slots: BTreeMap<String, Slot>,
}

#[derive(Default)]
struct Slot {
    /// The player's own layout, under which the rest was seen.
    layout_text: Option<String>,
    layout: Option<Layout>,
    reported: Gamepad,
    /// The buttons that have been seen let go. No other counts, or a wrong layout could hold one for ever.
    freed: Gamepad,
    /// Likewise for each axis of the two sticks.
    centred: [bool; 4],
}

impl PadReader {
    /// Call once a frame. `layouts` are the player's own, by make. A tap between two polls is held for one.
    pub(crate) fn read(&mut self, devices: &[PadDevice], layouts: &BTreeMap<String, String>) -> Gamepad {
        let before = self.slots.len();
        self.slots.retain(|slot, _| devices.iter().any(|device| device.slot == *slot));
        let mut all = Gamepad::default();
        all.unplugged = self.slots.len() < before;
        for device in devices {
            let own = layouts.get(&device.make);
            let slot = self.slots.entry(device.slot.clone()).or_insert_with(|| Slot::of(device));
            if slot.layout_text.as_ref() != own {
                let layout = own.and_then(|text| Layout::parse(text).ok());
                *slot = Slot { layout_text: own.cloned(), layout, ..Slot::default() };
            }
            all = all.merged(slot.follow(&device.states));
        }
        all
    }
}

impl Slot {
    fn of(device: &PadDevice) -> Self {
        let mut slot = Self::default();
        // A browser shows a pad only once a button is down, and that press is meant.
        for button in [PadButton::South, PadButton::Start] {
            slot.freed.set(button, device.is_known);
        }
        slot
    }

    fn follow(&mut self, states: &[PadState]) -> Gamepad {
        let mut now = Gamepad::default();
        let mut tapped = Gamepad::default();
        for state in states {
            let standard = self.layout.as_ref().map_or(state.usual, |own| own.read(&state.raw));
            now = self.without_what_is_stuck(standard);
            for &button in PadButton::VARIANTS {
                let is_new = now.holds(button) && !self.reported.holds(button);
                tapped.set(button, is_new || tapped.holds(button));
            }
        }
        self.reported = now.merged(tapped);
        self.reported
    }

    fn without_what_is_stuck(&mut self, mut pad: Gamepad) -> Gamepad {
        for &button in PadButton::VARIANTS {
            self.freed.set(button, self.freed.holds(button) || !pad.holds(button));
            pad.set(button, self.freed.holds(button) && pad.holds(button));
        }
        let axes =
            [&mut pad.left_stick.x, &mut pad.left_stick.y, &mut pad.right_stick.x, &mut pad.right_stick.y];
        for (axis, centred) in axes.into_iter().zip(&mut self.centred) {
            *centred |= axis.abs() < CENTRED;
            *axis = if *centred { *axis } else { 0.0 };
        }
        pad
    }
}
