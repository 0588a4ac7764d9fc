//! Anything that can be pressed, with its name in the settings and its label on screen.

use macroquad::input::{KeyCode, MouseButton};

use crate::host::PadButton;

/// What the player has in their hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

macro_rules! keys {
    ($($key:ident $(= $label:literal)?)*) => {
        &[$((Control::Key(KeyCode::$key), stringify!($key), [$($label,)? stringify!($key)][0])),*]
    };
}

/// Each control with its name and its label. The names are part of the settings format.
type Catalogue = &'static [(Control, &'static str, &'static str)];

/// The function keys are left out: fullscreen and the workbench use them.
const KEYS: Catalogue = keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 = "0" Key1 = "1" Key2 = "2" Key3 = "3" Key4 = "4" Key5 = "5" Key6 = "6" Key7 = "7" Key8 = "8" Key9 = "9"
    Left = "←" Right = "→" Up = "↑" Down = "↓" Space Enter Escape = "Esc" Tab Backspace
    Insert Delete Home End PageUp = "Page up" PageDown = "Page down" CapsLock = "Caps" Pause Menu
    Apostrophe = "'" Comma = "," Minus = "-" Period = "." Slash = "/" Semicolon = ";" Equal = "="
    LeftBracket = "[" RightBracket = "]" Backslash = "\\" GraveAccent = "`" World1 = "<" World2 = ">"
    LeftShift = "Shift" RightShift = "R Shift" LeftControl = "Ctrl" RightControl = "R Ctrl"
    LeftAlt = "Alt" RightAlt = "R Alt"
    Kp0 = "Num 0" Kp1 = "Num 1" Kp2 = "Num 2" Kp3 = "Num 3" Kp4 = "Num 4" Kp5 = "Num 5" Kp6 = "Num 6"
    Kp7 = "Num 7" Kp8 = "Num 8" Kp9 = "Num 9" KpDecimal = "Num ." KpDivide = "Num /" KpMultiply = "Num *"
    KpSubtract = "Num -" KpAdd = "Num +" KpEnter = "Num Enter"
};

const BUTTONS: Catalogue = &[
    (Control::Mouse(MouseButton::Left), "MouseLeft", "Click"),
    (Control::Mouse(MouseButton::Right), "MouseRight", "R click"),
    (Control::Mouse(MouseButton::Middle), "MouseMiddle", "M click"),
    (Control::Pad(PadButton::South), "PadSouth", "A"),
    (Control::Pad(PadButton::East), "PadEast", "B"),
    (Control::Pad(PadButton::West), "PadWest", "X"),
    (Control::Pad(PadButton::North), "PadNorth", "Y"),
    (Control::Pad(PadButton::LeftBumper), "PadLeftBumper", "LB"),
    (Control::Pad(PadButton::RightBumper), "PadRightBumper", "RB"),
    (Control::Pad(PadButton::LeftTrigger), "PadLeftTrigger", "LT"),
    (Control::Pad(PadButton::RightTrigger), "PadRightTrigger", "RT"),
    (Control::Pad(PadButton::LeftStick), "PadLeftStick", "L3"),
    (Control::Pad(PadButton::RightStick), "PadRightStick", "R3"),
    (Control::Pad(PadButton::Select), "PadSelect", "Select"),
    (Control::Pad(PadButton::Start), "PadStart", "Start"),
    (Control::Pad(PadButton::Left), "PadLeft", "←"),
    (Control::Pad(PadButton::Right), "PadRight", "→"),
    (Control::Pad(PadButton::Up), "PadUp", "↑"),
    (Control::Pad(PadButton::Down), "PadDown", "↓"),
];

impl Control {
    pub(super) fn named(name: &str) -> Option<Self> {
        KEYS.iter().chain(BUTTONS).find(|entry| entry.1.eq_ignore_ascii_case(name)).map(|entry| entry.0)
    }

    /// None for a key that cannot be bound.
    pub(crate) fn name(self) -> Option<&'static str> {
        KEYS.iter().chain(BUTTONS).find(|entry| entry.0 == self).map(|entry| entry.1)
    }

    /// What is printed on it, on a US keyboard or an Xbox pad.
    pub(super) fn usual_label(self) -> &'static str {
        KEYS.iter().chain(BUTTONS).find(|entry| entry.0 == self).map_or("?", |entry| entry.2)
    }

    pub(crate) fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Mouse(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }
}
