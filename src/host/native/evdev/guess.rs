//! A pad's layout, from the kernel's codes (`linux/input-event-codes.h`) and from where its axes rest.

use evdev::{AbsoluteAxisCode as Abs, KeyCode};
use strum::VariantArray;

use super::inputs::Inputs;
use crate::host::pad::{Binding, Layout, PadButton, RawInput, Span, Target};

/// The drivers of these two name the face buttons by place; the others by an Xbox pad's letters.
pub(super) const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
pub(super) const MICROSOFT: u16 = 0x045e;

const BUTTONS: [(KeyCode, PadButton); 14] = [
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
];

/// How older drivers report a wireless Xbox pad's cross. On a pad that has a cross elsewhere, they are grips.
const SPARE_BUTTONS: [(KeyCode, PadButton); 4] = [
    (KeyCode::BTN_TRIGGER_HAPPY1, PadButton::Left),
    (KeyCode::BTN_TRIGGER_HAPPY2, PadButton::Right),
    (KeyCode::BTN_TRIGGER_HAPPY3, PadButton::Up),
    (KeyCode::BTN_TRIGGER_HAPPY4, PadButton::Down),
];

/// The kernel's other names for `BTN_NORTH` and `BTN_WEST`.
pub(super) const BTN_X: KeyCode = KeyCode::BTN_NORTH;
pub(super) const BTN_Y: KeyCode = KeyCode::BTN_WEST;

const PEDALS: [Abs; 2] = [Abs::ABS_BRAKE, Abs::ABS_GAS];
const ZS: [Abs; 2] = [Abs::ABS_Z, Abs::ABS_RZ];
const RS: [Abs; 2] = [Abs::ABS_RX, Abs::ABS_RY];
/// Where the Steam Deck's driver puts the triggers.
const THIRD_HAT: [Abs; 2] = [Abs::ABS_HAT2Y, Abs::ABS_HAT2X];

/// Two axes, each with where it rests.
type Pair = [(RawInput, f64); 2];

/// Whether a driver has named its buttons. The generic one only counts them off, through `BTN_C` and `BTN_Z`.
pub(super) fn is_known(inputs: &Inputs, vendor: u16) -> bool {
    let has = |code| inputs.button(code).is_some();
    let is_xbox_over_bluetooth = vendor == MICROSOFT && pair(inputs, PEDALS).is_some();
    has(KeyCode::BTN_SOUTH) && (!has(KeyCode::BTN_C) || is_xbox_over_bluetooth)
}

pub(super) fn layout(inputs: &Inputs, vendor: u16) -> Layout {
    let buttons = buttons(inputs, vendor).into_iter();
    let buttons = buttons.map(|(input, button)| Binding::new(Target::Button(button), input));
    Layout(buttons.chain(axes(inputs, is_known(inputs, vendor))).collect())
}

fn buttons(inputs: &Inputs, vendor: u16) -> Vec<(RawInput, PadButton)> {
    let hat = [(1, PadButton::Up), (2, PadButton::Right), (4, PadButton::Down), (8, PadButton::Left)];
    let hat = hat.map(|(direction, button)| (RawInput::Hat(0, direction), button));
    if inputs.button(KeyCode::BTN_SOUTH).is_none() {
        let counted = (0..12).map(RawInput::Button).zip(PadButton::VARIANTS.iter().copied());
        return counted.chain(hat).collect();
    }
    let face = match vendor {
        SONY | NINTENDO => [(BTN_Y, PadButton::West), (BTN_X, PadButton::North)],
        _ => [(BTN_X, PadButton::West), (BTN_Y, PadButton::North)],
    };
    let has_a_cross = inputs.has_a_hat() || inputs.button(KeyCode::BTN_DPAD_UP).is_some();
    let named = BUTTONS.into_iter().chain(face).chain(SPARE_BUTTONS.into_iter().filter(|_| !has_a_cross));
    named.filter_map(|(code, button)| Some((inputs.button(code)?, button))).chain(hat).collect()
}

fn axes(inputs: &Inputs, is_known: bool) -> Vec<Binding> {
    let rests_at_an_end = |axes: &Pair| axes.iter().all(|(_, rest)| rest.abs() > 0.8);
    let [zs, rs] = [ZS, RS].map(|codes| pair(inputs, codes));
    let named_triggers = pair(inputs, PEDALS).or(pair(inputs, THIRD_HAT));
    let triggers = named_triggers.or([zs, rs].into_iter().flatten().find(rests_at_an_end));
    let right_stick = [rs, zs].into_iter().flatten().find(|&stick| Some(stick) != triggers);
    // A stick that was taken for two triggers rests in their middle, which must not hold them.
    let is_sure = named_triggers.is_some() || (is_known && right_stick.is_some());
    let trigger_span = if is_sure { Span::Whole } else { Span::Positive };
    let pairs = [
        (pair(inputs, [Abs::ABS_X, Abs::ABS_Y]), [Target::LeftX, Target::LeftY], Span::Whole),
        (right_stick, [Target::RightX, Target::RightY], Span::Whole),
        (triggers, [PadButton::LeftTrigger, PadButton::RightTrigger].map(Target::Button), trigger_span),
    ];
    let bind = |(axes, targets, from): (Option<Pair>, [Target; 2], Span)| {
        let axes = axes.into_iter().flatten().zip(targets);
        axes.map(move |((input, _), target)| Binding { from, ..Binding::new(target, input) })
    };
    pairs.into_iter().flat_map(bind).collect()
}

fn pair(inputs: &Inputs, [first, second]: [Abs; 2]) -> Option<Pair> {
    Some([inputs.axis(first)?, inputs.axis(second)?])
}
