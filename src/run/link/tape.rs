//! A run's inputs in columns, which deflate to about half of what a replay's lines do.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::run::Replay;
use crate::sim::{Button, Input};

const STICK_STEPS: f64 = 1000.0;
const AIM_STEPS_PER_DEGREE: f64 = 100.0;

/// Each column has an entry for each span of ticks in which nothing changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tape {
    ticks: Vec<u32>,
    /// A bit for each button, in the order of their declaration.
    buttons: Vec<u16>,
    sticks: Vec<i16>,
    aims: Vec<Option<u16>>,
}

impl Tape {
    pub(super) const LONGEST: Ticks = Ticks(30 * 60 * TICKS_PER_SECOND);

    pub(super) fn of(replay: &Replay) -> Self {
        let mut tape = Self::default();
        for &(ticks, input) in replay.spans() {
            tape.ticks.push(ticks);
            tape.buttons.push(bits().filter(|&(_, button)| input.holds(button)).map(|(bit, _)| bit).sum());
            tape.sticks.push((input.stick() * STICK_STEPS).round() as i16);
            tape.aims.push(input.aim().map(|aim| (aim * AIM_STEPS_PER_DEGREE).round() as u16));
        }
        tape
    }

    pub(super) fn is_sound(&self) -> bool {
        let length: u64 = self.ticks.iter().copied().map(u64::from).sum();
        let columns = [self.buttons.len(), self.sticks.len(), self.aims.len()];
        columns == [self.ticks.len(); 3] && length <= u64::from(Self::LONGEST.0)
    }

    pub(super) fn replay(&self) -> Replay {
        let span = |at: usize| std::iter::repeat_n(self.input(at), self.ticks[at] as usize);
        Replay::from_inputs((0..self.ticks.len()).flat_map(span))
    }

    fn input(&self, at: usize) -> Input {
        let held = bits().filter(|(bit, _)| self.buttons[at] & bit != 0);
        let input = held.fold(Input::NONE, |input, (_, button)| input.with(button));
        let input = input.with_stick(f64::from(self.sticks[at]) / STICK_STEPS);
        self.aims[at].map_or(input, |aim| input.with_aim(f64::from(aim) / AIM_STEPS_PER_DEGREE))
    }
}

fn bits() -> impl Iterator<Item = (u16, Button)> {
    Button::VARIANTS.iter().enumerate().map(|(place, &button)| (1 << place, button))
}
