//! From the kernel's codes (`linux/input-event-codes.h`) to the standard layout.

use evdev::{AbsoluteAxisCode as Abs, EventSummary, InputEvent, KeyCode};
use strum::VariantArray;

use crate::host::pad::{Gamepad, PadButton};
use crate::math::vector;

/// The last four are how older drivers report a wireless Xbox pad's cross.
const BUTTONS: [(KeyCode, PadButton); 18] = [
    (KeyCode::BTN_SOUTH, PadButton::South),
    (KeyCode::BTN_EAST, PadButton::East),
    (KeyCode::BTN_TL, PadButton::LeftBumper),
    (KeyCode::BTN_TR, PadButton::RightBumper),
    (KeyCode::BTN_TL2, PadButton::LeftTrigger),
    (KeyCode::BTN_TR2, PadButton::RightTrigger),
    (KeyCode::BTN_SELECT, PadButton::Select),
    (KeyCode::BTN_START, PadButton::Start),
    (KeyCode::BTN_THUMBL, PadButton::LeftStick),
    (KeyCode::BTN_THUMBR, PadButton::RightStick),
    (KeyCode::BTN_DPAD_UP, PadButton::Up),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
    (KeyCode::BTN_TRIGGER_HAPPY1, PadButton::Left),
    (KeyCode::BTN_TRIGGER_HAPPY2, PadButton::Right),
    (KeyCode::BTN_TRIGGER_HAPPY3, PadButton::Up),
    (KeyCode::BTN_TRIGGER_HAPPY4, PadButton::Down),
];

/// The kernel's other names for `BTN_NORTH` and `BTN_WEST`.
const BTN_X: KeyCode = KeyCode::BTN_NORTH;
const BTN_Y: KeyCode = KeyCode::BTN_WEST;

/// The axes that pads do not agree on.
struct AxisLayout {
    right_stick: [Abs; 2],
    left_trigger: Abs,
    right_trigger: Abs,
}

const WIRED: AxisLayout = AxisLayout {
    right_stick: [Abs::ABS_RX, Abs::ABS_RY],
    left_trigger: Abs::ABS_Z,
    right_trigger: Abs::ABS_RZ,
};
/// Over Bluetooth, many pads put the right stick on Z and the triggers on the pedals.
const BLUETOOTH: AxisLayout = AxisLayout {
    right_stick: [Abs::ABS_Z, Abs::ABS_RZ],
    left_trigger: Abs::ABS_BRAKE,
    right_trigger: Abs::ABS_GAS,
};

/// Their drivers name the face buttons by place; the others by an Xbox pad's letters.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A trigger rests at -1. It is held from 30% of its travel, as in the browser.
const TRIGGER_HELD: f64 = -0.4;

#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) code: Abs,
    pub(super) value: i32,
    pub(super) min: i32,
    pub(super) max: i32,
}

impl Axis {
    fn signed(self) -> f64 {
        let [value, min, max] = [self.value, self.min, self.max].map(f64::from);
        ((value - min) / (max - min) * 2.0 - 1.0).clamp(-1.0, 1.0)
    }
}

pub(super) struct Decoder {
    buttons: Vec<(KeyCode, PadButton)>,
    axes: Vec<Axis>,
    keys: Gamepad,
    /// As last taken.
    reported: Gamepad,
    /// Buttons that went down since then.
    tapped: Gamepad,
}

impl Decoder {
    pub(super) fn new(vendor: u16, axes: Vec<Axis>) -> Self {
        let face_buttons = match vendor {
            SONY | NINTENDO => [(BTN_Y, PadButton::West), (BTN_X, PadButton::North)],
            _ => [(BTN_X, PadButton::West), (BTN_Y, PadButton::North)],
        };
        Self {
            buttons: [&BUTTONS[..], &face_buttons].concat(),
            axes,
            keys: Gamepad::default(),
            reported: Gamepad::default(),
            tapped: Gamepad::default(),
        }
    }

    /// Forgets what it heard, in favour of the device's present state.
    pub(super) fn restart(&mut self, is_down: impl Fn(KeyCode) -> bool, axes: Vec<Axis>) {
        self.axes = axes;
        self.keys = Gamepad::default();
        self.tapped = Gamepad::default();
        for &(_, button) in self.buttons.iter().filter(|&&(code, _)| is_down(code)) {
            self.keys.set(button, true);
        }
    }

    pub(super) fn hear(&mut self, event: InputEvent) {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                if let Some(&(_, button)) = self.buttons.iter().find(|(key, _)| *key == code) {
                    self.keys.set(button, value != 0);
                }
            }
            EventSummary::AbsoluteAxis(_, code, value) => {
                if let Some(axis) = self.axes.iter_mut().find(|axis| axis.code == code) {
                    axis.value = value;
                }
            }
            _ => {}
        }
        let now = self.now();
        for button in PadButton::VARIANTS
            .iter()
            .copied()
            .filter(|&button| now.holds(button) && !self.reported.holds(button))
        {
            self.tapped.set(button, true);
        }
    }

    pub(super) fn take(&mut self) -> Gamepad {
        self.reported = self.now().merged(std::mem::take(&mut self.tapped));
        self.reported
    }

    fn now(&self) -> Gamepad {
        let axis = |code| self.axes.iter().find(|axis| axis.code == code).map(|axis| axis.signed());
        let stick = |[x, y]: [_; 2]| vector(axis(x).unwrap_or(0.0), -axis(y).unwrap_or(0.0));
        let layout = if axis(Abs::ABS_RX).is_some() { WIRED } else { BLUETOOTH };
        let hat = stick([Abs::ABS_HAT0X, Abs::ABS_HAT0Y]);
        let mut pad = self.keys;
        pad.left_stick = stick([Abs::ABS_X, Abs::ABS_Y]);
        pad.right_stick = stick(layout.right_stick);
        for (button, held) in [
            (PadButton::LeftTrigger, axis(layout.left_trigger) > Some(TRIGGER_HELD)),
            (PadButton::RightTrigger, axis(layout.right_trigger) > Some(TRIGGER_HELD)),
            (PadButton::Left, hat.x < -0.5),
            (PadButton::Right, hat.x > 0.5),
            (PadButton::Down, hat.y < -0.5),
            (PadButton::Up, hat.y > 0.5),
        ] {
            pad.set(button, held || pad.holds(button));
        }
        pad
    }
}

#[cfg(test)]
mod tests {
    use evdev::{AbsoluteAxisEvent, KeyEvent};

    use super::*;

    const MICROSOFT: u16 = 0x045e;

    fn pad_with(vendor: u16, sticks: [Abs; 4], triggers: [Abs; 2]) -> Decoder {
        let sticks = sticks.map(|code| Axis { code, value: 100, min: 0, max: 200 });
        let triggers = triggers.map(|code| Axis { code, value: 0, min: 0, max: 255 });
        let hat = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|code| Axis { code, value: 0, min: -1, max: 1 });
        Decoder::new(vendor, [&sticks[..], &triggers, &hat].concat())
    }

    fn wired(vendor: u16) -> Decoder {
        pad_with(vendor, [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY], [Abs::ABS_Z, Abs::ABS_RZ])
    }

    fn key(code: KeyCode, value: i32) -> InputEvent {
        KeyEvent::new(code, value).into()
    }

    fn moved(code: Abs, value: i32) -> InputEvent {
        AbsoluteAxisEvent::new(code, value).into()
    }

    fn after(decoder: &mut Decoder, events: &[InputEvent]) -> Gamepad {
        events.iter().for_each(|&event| decoder.hear(event));
        decoder.take()
    }

    #[test]
    fn sticks_run_from_minus_one_to_one_with_y_up() {
        assert_eq!(wired(MICROSOFT).take(), Gamepad::default());
        let pad = after(
            &mut wired(MICROSOFT),
            &[moved(Abs::ABS_X, 150), moved(Abs::ABS_RY, 0), moved(Abs::ABS_HAT0Y, -1)],
        );
        assert_eq!((pad.left_stick, pad.right_stick), (vector(0.5, 0.0), vector(0.0, 1.0)));
        assert!(pad.holds(PadButton::Up) && !pad.holds(PadButton::Down));
    }

    #[test]
    fn the_right_stick_and_triggers_are_found_in_both_layouts() {
        assert!(after(&mut wired(MICROSOFT), &[moved(Abs::ABS_RZ, 90)]).holds(PadButton::RightTrigger));
        assert!(!after(&mut wired(MICROSOFT), &[moved(Abs::ABS_RZ, 60)]).holds(PadButton::RightTrigger));
        let mut bluetooth = pad_with(
            MICROSOFT,
            [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RZ],
            [Abs::ABS_BRAKE, Abs::ABS_GAS],
        );
        assert_eq!(bluetooth.take(), Gamepad::default());
        let pad = after(&mut bluetooth, &[moved(Abs::ABS_Z, 200), moved(Abs::ABS_GAS, 255)]);
        assert!(pad.right_stick == vector(1.0, 0.0) && pad.holds(PadButton::RightTrigger));
    }

    #[test]
    fn west_is_the_left_face_button_on_every_make() {
        assert!(after(&mut wired(MICROSOFT), &[key(BTN_X, 1)]).holds(PadButton::West));
        assert!(after(&mut wired(SONY), &[key(BTN_Y, 1)]).holds(PadButton::West));
    }

    #[test]
    fn a_tap_between_two_polls_is_held_for_exactly_one() {
        let mut pad = wired(MICROSOFT);
        assert!(
            after(&mut pad, &[key(KeyCode::BTN_SOUTH, 1), key(KeyCode::BTN_SOUTH, 0)])
                .holds(PadButton::South)
        );
        assert!(!pad.take().holds(PadButton::South));
    }

    #[test]
    fn after_lost_events_only_what_the_device_reports_is_held() {
        let mut pad = wired(MICROSOFT);
        pad.hear(key(KeyCode::BTN_SOUTH, 1));
        pad.restart(|code| code == KeyCode::BTN_EAST, Vec::new());
        let held = pad.take();
        assert!(held.holds(PadButton::East) && !held.holds(PadButton::South));
    }
}
