//! Made-up devices, one for each layout that pads are known to have on Linux.

use evdev::{AbsoluteAxisCode as Abs, AbsoluteAxisEvent, BusType, InputId, KeyEvent};

use super::guess::{BTN_X, BTN_Y, MICROSOFT, SONY};
use super::*;
use crate::host::pad::{Gamepad, PadButton};
use crate::math::vector;

const NOBODY: u16 = 0x0079;
const VALVE: u16 = 0x28de;
const MIDDLE: i32 = 100;

/// A, B, X, Y, the bumpers, select, start, and the sticks' clicks.
const NAMED: [u16; 10] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13d, 0x13e];
const HAT: [(Abs, i32); 2] = [(Abs::ABS_HAT0X, 0), (Abs::ABS_HAT0Y, 0)];

struct Pad {
    inputs: Inputs,
    layout: Layout,
    is_known: bool,
}

impl Pad {
    /// Each axis beside the left stick comes with where it rests, from 0 to 200.
    fn new(vendor: u16, keys: impl IntoIterator<Item = u16>, axes: &[(Abs, i32)]) -> Self {
        let axis = |&(code, value): &(Abs, i32)| match HAT.contains(&(code, value)) {
            true => Axis { code, value, min: -1, max: 1 },
            false => Axis { code, value, min: 0, max: 2 * MIDDLE },
        };
        let axes = [(Abs::ABS_X, MIDDLE), (Abs::ABS_Y, MIDDLE)].iter().chain(axes).map(axis);
        let inputs = Inputs::new(keys.into_iter().map(|code| (KeyCode(code), false)), axes);
        let pad = Self {
            layout: guess::layout(&inputs, vendor),
            is_known: guess::is_known(&inputs, vendor),
            inputs,
        };
        assert_eq!(pad.now(), Gamepad::default(), "at rest");
        pad
    }

    /// With Z, RX, RY and RZ resting as given.
    fn with_six_axes(vendor: u16, keys: impl IntoIterator<Item = u16>, rests: [i32; 4]) -> Self {
        let axes = [Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RY, Abs::ABS_RZ].into_iter().zip(rests);
        Self::new(vendor, keys, &Vec::from_iter(axes.chain(HAT)))
    }

    fn wired(vendor: u16) -> Self {
        Self::with_six_axes(vendor, NAMED, [0, MIDDLE, MIDDLE, 0])
    }

    fn now(&self) -> Gamepad {
        self.layout.read(&self.inputs.state())
    }

    fn press(&mut self, code: KeyCode) -> Gamepad {
        self.inputs.hear(KeyEvent::new(code, 1).into());
        self.now()
    }

    fn push(&mut self, code: Abs, value: i32) -> Gamepad {
        self.inputs.hear(AbsoluteAxisEvent::new(code, value).into());
        self.now()
    }
}

#[test]
fn a_wired_xbox_pad_has_y_up_and_triggers_held_from_three_tenths() {
    let mut pad = Pad::wired(MICROSOFT);
    assert!(pad.is_known);
    assert_eq!(pad.push(Abs::ABS_X, 150).left_stick, vector(0.5, 0.0));
    assert_eq!(pad.push(Abs::ABS_RY, 0).right_stick, vector(0.0, 1.0));
    assert!(pad.push(Abs::ABS_HAT0Y, -1).holds(PadButton::Up) && !pad.now().holds(PadButton::Down));
    assert!(pad.push(Abs::ABS_HAT0X, 1).holds(PadButton::Right));
    assert!(!pad.push(Abs::ABS_RZ, 55).holds(PadButton::RightTrigger));
    assert!(pad.push(Abs::ABS_RZ, 65).holds(PadButton::RightTrigger));
}

#[test]
fn west_is_the_left_face_button_on_every_make() {
    assert!(Pad::wired(MICROSOFT).press(BTN_X).holds(PadButton::West));
    assert!(Pad::wired(SONY).press(BTN_Y).holds(PadButton::West));
}

#[test]
fn over_bluetooth_the_triggers_are_the_pedals() {
    let axes = [(Abs::ABS_Z, MIDDLE), (Abs::ABS_RZ, MIDDLE), (Abs::ABS_GAS, 0), (Abs::ABS_BRAKE, 0)];
    let mut pad = Pad::new(MICROSOFT, 0x130..0x13f, &axes);
    assert!(pad.is_known);
    assert_eq!(pad.push(Abs::ABS_Z, 200).right_stick, vector(1.0, 0.0));
    assert!(pad.push(Abs::ABS_GAS, 80).holds(PadButton::RightTrigger));
}

#[test]
fn z_and_rz_are_the_right_stick_when_they_rest_in_the_middle() {
    let mut pad = Pad::with_six_axes(NOBODY, 0x130..0x13e, [MIDDLE, 0, 0, MIDDLE]);
    assert_eq!(pad.push(Abs::ABS_RZ, 0).right_stick, vector(0.0, 1.0));
    assert!(pad.push(Abs::ABS_RX, 200).holds(PadButton::LeftTrigger));
    let axes = [Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RZ].map(|code| (code, MIDDLE));
    assert_eq!(Pad::new(NOBODY, NAMED, &axes).push(Abs::ABS_Z, 0).right_stick, vector(-1.0, 0.0));
}

#[test]
fn a_stick_that_read_zero_until_its_first_report_holds_no_trigger() {
    let mut pad = Pad::with_six_axes(NOBODY, 0x130..0x13e, [0, MIDDLE, MIDDLE, 0]);
    pad.push(Abs::ABS_Z, MIDDLE);
    assert_eq!(pad.push(Abs::ABS_RZ, MIDDLE), Gamepad::default());
}

#[test]
fn a_pad_numbered_from_btn_joystick_plays_and_like_one_in_another_order_asks_to_be_set_up() {
    let mut pad = Pad::new(NOBODY, 0x120..0x12c, &HAT);
    assert!(pad.press(BTN_JOYSTICK).holds(PadButton::South));
    assert!(pad.press(KeyCode(0x129)).holds(PadButton::Start));
    assert!(!pad.is_known);
    assert!(!Pad::new(NOBODY, 0x130..0x13d, &HAT).is_known);
}

#[test]
fn the_spare_buttons_are_a_cross_only_on_a_pad_that_has_no_other() {
    let spare = || 0x2c0..0x2c4;
    let triggers = [(Abs::ABS_RX, MIDDLE), (Abs::ABS_RY, MIDDLE), (Abs::ABS_HAT2X, 0), (Abs::ABS_HAT2Y, 0)];
    let mut deck = Pad::new(VALVE, NAMED.into_iter().chain(0x220..0x224).chain(spare()), &triggers);
    assert_eq!(deck.press(KeyCode::BTN_TRIGGER_HAPPY1), Gamepad::default());
    assert!(deck.press(KeyCode::BTN_DPAD_LEFT).holds(PadButton::Left));
    assert!(deck.push(Abs::ABS_HAT2X, 200).holds(PadButton::RightTrigger));
    let mut wireless = Pad::new(MICROSOFT, NAMED.into_iter().chain(spare()), &[]);
    assert!(wireless.press(KeyCode::BTN_TRIGGER_HAPPY1).holds(PadButton::Left));
}

#[test]
fn a_line_of_sdls_database_is_found_by_make_and_numbers_a_keyboards_key_last() {
    let guid = database::guid(&InputId::new(BusType::BUS_USB, 0x1234, 0xabcd, 0x0110));
    assert_eq!(guid, "0300000034120000cdab000010010000");
    let lines = "# Toys\n\
        0300000034120000cdab000010010000,Toy,a:b5,platform:Windows,\n\
        0300beef34120000cdab000000000000,Toy,a:b1,back:b2,platform:Linux,\n";
    let mut pad = Pad::new(NOBODY, [KeyCode::KEY_BACK.0, 0x120, 0x121], &[]);
    pad.layout = database::find(lines, &guid).unwrap();
    assert!(pad.press(KeyCode(0x121)).holds(PadButton::South));
    assert!(pad.press(KeyCode::KEY_BACK).holds(PadButton::Select));
    assert_eq!(database::find(lines, &guid.replace("cdab", "0000")), None);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn only_the_event_device_of_a_pad_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    for (name, keys) in [
        ("event0", "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n"),
        ("event1", "7cdb000000000000 0 0 0 0\n"),
        ("js0", "7cdb000000000000 0 0 0 0\n"),
        ("event2", "fff00000000 0 0 0 0\n"),
    ] {
        let capabilities = root.join("sys/class/input").join(name).join("device/capabilities");
        fs::create_dir_all(&capabilities).unwrap();
        fs::write(capabilities.join("key"), keys).unwrap();
    }
    let mut found = pad_paths(root);
    found.sort();
    assert_eq!(found, ["dev/input/event1", "dev/input/event2"].map(|name| root.join(name)));
}
