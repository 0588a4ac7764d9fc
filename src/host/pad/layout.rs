//! Which raw input is which control, written as SDL writes it: `a:b0,dpup:h0.1,leftx:a0,lefttrigger:+a2`.

use std::fmt;

use super::{Gamepad, HELD, PadButton, RawInput, RawState};

/// As in SDL, a stick's second axis grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Button(PadButton),
    LeftX,
    LeftY,
    RightX,
    RightY,
}

const TARGETS: [(&str, Target); 20] = [
    ("a", Target::Button(PadButton::South)),
    ("b", Target::Button(PadButton::East)),
    ("x", Target::Button(PadButton::West)),
    ("y", Target::Button(PadButton::North)),
    ("leftshoulder", Target::Button(PadButton::LeftBumper)),
    ("rightshoulder", Target::Button(PadButton::RightBumper)),
    ("lefttrigger", Target::Button(PadButton::LeftTrigger)),
    ("righttrigger", Target::Button(PadButton::RightTrigger)),
    ("back", Target::Button(PadButton::Select)),
    ("start", Target::Button(PadButton::Start)),
    ("leftstick", Target::Button(PadButton::LeftStick)),
    ("rightstick", Target::Button(PadButton::RightStick)),
    ("dpup", Target::Button(PadButton::Up)),
    ("dpdown", Target::Button(PadButton::Down)),
    ("dpleft", Target::Button(PadButton::Left)),
    ("dpright", Target::Button(PadButton::Right)),
    ("leftx", Target::LeftX),
    ("lefty", Target::LeftY),
    ("rightx", Target::RightX),
    ("righty", Target::RightY),
];

/// How much of an axis is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::host) enum Span {
    Whole,
    Positive,
    Negative,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::host) struct Binding {
    pub(in crate::host) target: Target,
    pub(in crate::host) to: Span,
    pub(in crate::host) input: RawInput,
    pub(in crate::host) from: Span,
    pub(in crate::host) is_inverted: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout(pub(in crate::host) Vec<Binding>);

impl Span {
    /// Splits a leading `+` or `-` off.
    fn of(text: &str) -> (Self, &str) {
        let half = |span: Self| Some((span, text.strip_prefix(span.sign())?));
        half(Self::Positive).or(half(Self::Negative)).unwrap_or((Self::Whole, text))
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Whole => "",
            Self::Positive => "+",
            Self::Negative => "-",
        }
    }
}

impl Binding {
    pub(in crate::host) fn new(target: Target, input: RawInput) -> Self {
        Self { target, to: Span::Whole, input, from: Span::Whole, is_inverted: false }
    }

    fn parse(target: Target, to: Span, text: &str) -> Option<Self> {
        let (from, name) = Span::of(text.trim_end_matches('~'));
        let input = match name.split_at_checked(1)? {
            ("b", number) => RawInput::Button(number.parse().ok()?),
            ("a", number) => RawInput::Axis(number.parse().ok()?),
            ("h", numbers) => {
                let (hat, direction) = numbers.split_once('.')?;
                RawInput::Hat(hat.parse().ok()?, direction.parse().ok()?)
            }
            _ => return None,
        };
        Some(Self { target, to, input, from, is_inverted: text.ends_with('~') })
    }

    /// From 0 to 1. None if the pad has not reported the input.
    fn travel(self, raw: &RawState) -> Option<f64> {
        let value = raw.get(&self.input)? * if self.is_inverted { -1.0 } else { 1.0 };
        let travel = match (self.input, self.from) {
            (RawInput::Axis(_), Span::Whole) => (value + 1.0) / 2.0,
            (_, Span::Negative) => -value,
            _ => value,
        };
        Some(travel.clamp(0.0, 1.0))
    }

    pub(super) fn is_held(self, raw: &RawState) -> bool {
        self.travel(raw).is_some_and(|travel| travel > HELD)
    }

    /// What it adds to a stick's axis.
    pub(super) fn tilt(self, raw: &RawState) -> f64 {
        self.travel(raw).map_or(0.0, |travel| match self.to {
            Span::Whole => travel * 2.0 - 1.0,
            Span::Positive => travel,
            Span::Negative => -travel,
        })
    }
}

impl Layout {
    /// Passes over what the game has no use for, such as `guide`. The error is the part that cannot be read.
    pub(crate) fn parse(text: &str) -> Result<Self, &str> {
        let mut bindings = Vec::new();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            let (name, input) = part.split_once(':').ok_or(part)?;
            let (to, name) = Span::of(name);
            if let Some(&(_, target)) = TARGETS.iter().find(|(known, _)| *known == name && !input.is_empty())
            {
                bindings.push(Binding::parse(target, to, input).ok_or(part)?);
            }
        }
        Ok(Self(bindings))
    }

    pub(crate) fn read(&self, raw: &RawState) -> Gamepad {
        let mut pad = Gamepad::default();
        for binding in &self.0 {
            match binding.target {
                Target::Button(button) => pad.set(button, pad.holds(button) || binding.is_held(raw)),
                Target::LeftX => pad.left_stick.x += binding.tilt(raw),
                Target::LeftY => pad.left_stick.y -= binding.tilt(raw),
                Target::RightX => pad.right_stick.x += binding.tilt(raw),
                Target::RightY => pad.right_stick.y -= binding.tilt(raw),
            }
        }
        pad
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Binding { target, to, input, from, is_inverted } in &self.0 {
            let name = TARGETS.iter().find(|(_, known)| known == target).map_or("", |(name, _)| name);
            let input = match input {
                RawInput::Button(number) => format!("b{number}"),
                RawInput::Axis(number) => format!("a{number}"),
                RawInput::Hat(hat, direction) => format!("h{hat}.{direction}"),
            };
            write!(f, "{}{name}:{}{input}{},", to.sign(), from.sign(), if *is_inverted { "~" } else { "" })?;
        }
        Ok(())
    }
}
