//! What the player holds during one tick, exactly as fine as a replay can write it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::math::Degrees;

/// Something that is either held or not. Each is one word in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Button {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Glide,
    Rope,
    /// Starts the level again, clock and all.
    Retry,
    /// Assist: spikes and hoppers do no harm.
    NoDamage,
    /// Assist: the chain of air jumps never runs out.
    EndlessJumps,
    /// An assist that acts outside the simulation is on: game speed, a toggle, or skipping ahead.
    Assisted,
    /// Gives up this life, to come back at the last checkpoint.
    Respawn,
    /// Makes a jump from the ground a long jump, as `down` does, but never a drop through a platform.
    Long,
    /// Assist: the bottom of the level throws the player back up.
    NoFalls,
}

impl Button {
    /// Each one with its word.
    pub(crate) fn words() -> impl Iterator<Item = (Self, &'static str)> {
        Self::VARIANTS.iter().map(|&button| (button, button.into()))
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

const STICK_STEPS: f64 = 1000.0;
const AIM_STEPS_PER_DEGREE: f64 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Input {
    buttons: u16,
    stick: i16,
    aim: Option<u16>,
}

impl Input {
    pub(crate) const NONE: Self = Self { buttons: 0, stick: 0, aim: None };

    pub(crate) const fn with(self, button: Button) -> Self {
        Self { buttons: self.buttons | button.bit(), ..self }
    }

    pub(crate) const fn without(self, button: Button) -> Self {
        Self { buttons: self.buttons & !button.bit(), ..self }
    }

    /// An analog run from -1 to 1, rounded to thousandths. `left` and `right` override it.
    pub(crate) fn with_stick(self, stick: f64) -> Self {
        Self { stick: (stick.clamp(-1.0, 1.0) * STICK_STEPS).round() as i16, ..self }
    }

    /// An explicit aim, rounded to hundredths of a degree.
    pub(crate) fn with_aim(self, aim: Degrees) -> Self {
        let steps = (aim * AIM_STEPS_PER_DEGREE).round().rem_euclid(360.0 * AIM_STEPS_PER_DEGREE);
        Self { aim: Some(steps as u16), ..self }
    }

    pub(crate) const fn without_aim(self) -> Self {
        Self { aim: None, ..self }
    }

    pub(crate) const fn holds(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    /// Held now, and not on the tick `before`.
    pub(crate) const fn presses(self, button: Button, before: Self) -> bool {
        self.holds(button) && !before.holds(button)
    }

    pub(crate) fn stick(self) -> f64 {
        f64::from(self.stick) / STICK_STEPS
    }

    /// From 0 up to 360.
    pub(crate) fn aim(self) -> Option<Degrees> {
        self.aim.map(|steps| f64::from(steps) / AIM_STEPS_PER_DEGREE)
    }

    pub(crate) const fn is_assisted(self) -> bool {
        self.holds(Button::NoDamage)
            || self.holds(Button::NoFalls)
            || self.holds(Button::EndlessJumps)
            || self.holds(Button::Assisted)
    }
}
