//! From the kernel's codes (`linux/input-event-codes.h`) to the standard layout.

use crate::host::pad::{Pad, PadButton};

const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const SYN_DROPPED: u16 = 3;

pub(super) const BTN_SOUTH: u16 = 0x130;
const BTN_X: u16 = 0x133;
const BTN_Y: u16 = 0x134;

/// The last four are how older drivers report a wireless Xbox pad's cross.
const BUTTONS: [(u16, PadButton); 18] = [
    (BTN_SOUTH, PadButton::South),
    (0x131, PadButton::East),
    (0x136, PadButton::LeftBumper),
    (0x137, PadButton::RightBumper),
    (0x138, PadButton::LeftTrigger),
    (0x139, PadButton::RightTrigger),
    (0x13a, PadButton::Select),
    (0x13b, PadButton::Start),
    (0x13d, PadButton::LeftStick),
    (0x13e, PadButton::RightStick),
    (0x220, PadButton::Up),
    (0x221, PadButton::Down),
    (0x222, PadButton::Left),
    (0x223, PadButton::Right),
    (0x2c0, PadButton::Left),
    (0x2c1, PadButton::Right),
    (0x2c2, PadButton::Up),
    (0x2c3, PadButton::Down),
];

const ABS_X: u16 = 0;
const ABS_Y: u16 = 1;
const ABS_Z: u16 = 2;
const ABS_RX: u16 = 3;
const ABS_RY: u16 = 4;
const ABS_RZ: u16 = 5;
const ABS_GAS: u16 = 9;
const ABS_BRAKE: u16 = 10;
const ABS_HAT0X: u16 = 16;
const ABS_HAT0Y: u16 = 17;
const AXES: usize = 18;

/// Their drivers name the face buttons by place; the others by an Xbox pad's letters.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A trigger rests at -1. It is held from 30% of its travel, as in the browser.
const TRIGGER_HELD: f64 = -0.4;

/// One `input_event`.
#[derive(Clone, Copy)]
pub(super) struct Report {
    pub(super) kind: u16,
    pub(super) code: u16,
    pub(super) value: i32,
}

impl Report {
    pub(super) fn is_overflow(self) -> bool {
        (self.kind, self.code) == (EV_SYN, SYN_DROPPED)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Axis {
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
    buttons: Vec<(u16, PadButton)>,
    axes: [Option<Axis>; AXES],
    keys: Pad,
    /// As last taken.
    reported: Pad,
    /// Buttons that went down since then.
    tapped: Pad,
}

impl Decoder {
    pub(super) fn new(vendor: u16, axis: impl Fn(u16) -> Option<Axis>) -> Self {
        let (west, north) = if matches!(vendor, SONY | NINTENDO) { (BTN_Y, BTN_X) } else { (BTN_X, BTN_Y) };
        Self {
            buttons: [&BUTTONS[..], &[(west, PadButton::West), (north, PadButton::North)]].concat(),
            axes: std::array::from_fn(|code| axis(code as u16)),
            keys: Pad::default(),
            reported: Pad::default(),
            tapped: Pad::default(),
        }
    }

    /// Forgets what it heard, in favour of the device's present state.
    pub(super) fn restart(&mut self, is_down: impl Fn(u16) -> bool, axis: impl Fn(u16) -> Option<Axis>) {
        self.axes = std::array::from_fn(|code| axis(code as u16));
        (self.keys, self.tapped) = Default::default();
        for &(_, button) in self.buttons.iter().filter(|&&(code, _)| is_down(code)) {
            self.keys.set(button, true);
        }
    }

    pub(super) fn hear(&mut self, Report { kind, code, value }: Report) {
        if let (EV_KEY, Some(&(_, button))) = (kind, self.buttons.iter().find(|(key, _)| *key == code)) {
            self.keys.set(button, value != 0);
        } else if let (EV_ABS, Some(Some(axis))) = (kind, self.axes.get_mut(usize::from(code))) {
            axis.value = value;
        }
        let now = self.now();
        for button in
            PadButton::ALL.into_iter().filter(|&button| now.holds(button) && !self.reported.holds(button))
        {
            self.tapped.set(button, true);
        }
    }

    pub(super) fn take(&mut self) -> Pad {
        self.reported = self.now().merged(std::mem::take(&mut self.tapped));
        self.reported
    }

    fn now(&self) -> Pad {
        let axis = |code: u16| self.axes[usize::from(code)].map(Axis::signed);
        let stick = |x, y| crate::math::vector(axis(x).unwrap_or(0.0), -axis(y).unwrap_or(0.0));
        // Over Bluetooth, many pads put the right stick on Z and the triggers on the pedals.
        let ([right_x, right_y], [left_trigger, right_trigger]) = match axis(ABS_RX) {
            Some(_) => ([ABS_RX, ABS_RY], [ABS_Z, ABS_RZ]),
            None => ([ABS_Z, ABS_RZ], [ABS_BRAKE, ABS_GAS]),
        };
        let hat = stick(ABS_HAT0X, ABS_HAT0Y);
        let mut pad = self.keys;
        (pad.left_stick, pad.right_stick) = (stick(ABS_X, ABS_Y), stick(right_x, right_y));
        for (button, held) in [
            (PadButton::LeftTrigger, axis(left_trigger) > Some(TRIGGER_HELD)),
            (PadButton::RightTrigger, axis(right_trigger) > Some(TRIGGER_HELD)),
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
    use super::*;
    use crate::math::vector;

    const MICROSOFT: u16 = 0x045e;

    fn pad_with(vendor: u16, sticks: [u16; 4], triggers: [u16; 2]) -> Decoder {
        Decoder::new(vendor, |code| match code {
            _ if sticks.contains(&code) => Some(Axis { value: 100, min: 0, max: 200 }),
            _ if triggers.contains(&code) => Some(Axis { value: 0, min: 0, max: 255 }),
            ABS_HAT0X | ABS_HAT0Y => Some(Axis { value: 0, min: -1, max: 1 }),
            _ => None,
        })
    }

    fn wired(vendor: u16) -> Decoder {
        pad_with(vendor, [ABS_X, ABS_Y, ABS_RX, ABS_RY], [ABS_Z, ABS_RZ])
    }

    fn after(decoder: &mut Decoder, reports: &[(u16, u16, i32)]) -> Pad {
        reports.iter().for_each(|&(kind, code, value)| decoder.hear(Report { kind, code, value }));
        decoder.take()
    }

    #[test]
    fn sticks_run_from_minus_one_to_one_with_y_up() {
        assert_eq!(wired(MICROSOFT).take(), Pad::default());
        let pad = after(
            &mut wired(MICROSOFT),
            &[(EV_ABS, ABS_X, 150), (EV_ABS, ABS_RY, 0), (EV_ABS, ABS_HAT0Y, -1)],
        );
        assert_eq!((pad.left_stick, pad.right_stick), (vector(0.5, 0.0), vector(0.0, 1.0)));
        assert!(pad.holds(PadButton::Up) && !pad.holds(PadButton::Down));
    }

    #[test]
    fn the_right_stick_and_triggers_are_found_in_both_layouts() {
        assert!(after(&mut wired(MICROSOFT), &[(EV_ABS, ABS_RZ, 90)]).holds(PadButton::RightTrigger));
        assert!(!after(&mut wired(MICROSOFT), &[(EV_ABS, ABS_RZ, 60)]).holds(PadButton::RightTrigger));
        let mut bluetooth = pad_with(MICROSOFT, [ABS_X, ABS_Y, ABS_Z, ABS_RZ], [ABS_BRAKE, ABS_GAS]);
        assert_eq!(bluetooth.take(), Pad::default());
        let pad = after(&mut bluetooth, &[(EV_ABS, ABS_Z, 200), (EV_ABS, ABS_GAS, 255)]);
        assert!(pad.right_stick == vector(1.0, 0.0) && pad.holds(PadButton::RightTrigger));
    }

    #[test]
    fn west_is_the_left_face_button_on_every_make() {
        assert!(after(&mut wired(MICROSOFT), &[(EV_KEY, BTN_X, 1)]).holds(PadButton::West));
        assert!(after(&mut wired(SONY), &[(EV_KEY, BTN_Y, 1)]).holds(PadButton::West));
    }

    #[test]
    fn a_tap_between_two_polls_is_held_for_exactly_one() {
        let mut pad = wired(MICROSOFT);
        assert!(after(&mut pad, &[(EV_KEY, BTN_SOUTH, 1), (EV_KEY, BTN_SOUTH, 0)]).holds(PadButton::South));
        assert!(!pad.take().holds(PadButton::South));
    }
}
