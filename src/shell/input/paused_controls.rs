//! The controls as a pause found them, and whether the player has taken them up again.

use super::controls::TickMemory;
use super::{Action, Controls, Device, Inputs};
use crate::run::save::Settings;

/// A stick has been taken up again at this share of the run that it gave.
const NEARLY: f64 = 0.8;

/// Something that goes on acting for as long as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    Action(Action),
    AimStick,
}

impl Held {
    /// What a pause can interrupt, in the order that the prompt shows. Retry, respawn and pause act once.
    const INTERRUPTIBLE: [Self; 9] = [
        Self::Action(Action::Rope),
        Self::Action(Action::Glide),
        Self::Action(Action::Jump),
        Self::Action(Action::LongJump),
        Self::Action(Action::Left),
        Self::Action(Action::Right),
        Self::Action(Action::Up),
        Self::Action(Action::Down),
        Self::AimStick,
    ];

    /// Whether letting go of it ends a move for good. The others only steer.
    pub(crate) fn sustains_a_move(self) -> bool {
        matches!(self, Self::Action(Action::Rope | Action::Glide | Action::Jump | Action::LongJump))
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Action(action) => action.title(),
            Self::AimStick => "Aim",
        }
    }

    /// From 0 to 1. Only the run has values in between.
    fn strength(self, controls: &Controls, settings: &Settings) -> f64 {
        match self {
            Self::Action(action) if controls.is_down(action) => 1.0,
            Self::Action(Action::Left) => (-controls.stick_run(settings)).max(0.0),
            Self::Action(Action::Right) => controls.stick_run(settings).max(0.0),
            Self::Action(_) => 0.0,
            Self::AimStick => f64::from(controls.stick_aim().is_some()),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PausedControls(pub(super) Controls);

impl PausedControls {
    /// What must be held for play to go on as it was.
    pub(crate) fn held(&self, settings: &Settings) -> Vec<Held> {
        // If the assist was turned off meanwhile, a finger must take over from the toggle.
        let TickMemory { rope, glide, .. } = self.0.memory;
        let was_toggled = |held: Held| match held {
            Held::Action(Action::Rope) => rope.outlasts_the_button() && !settings.assists.rope_toggle,
            Held::Action(Action::Glide) => glide.outlasts_the_button() && !settings.assists.glide_toggle,
            _ => false,
        };
        let was_held = |held: &Held| held.strength(&self.0, settings) > 0.0 || was_toggled(*held);
        Held::INTERRUPTIBLE.into_iter().filter(was_held).collect()
    }
}

impl Inputs {
    /// The controls as they are. Lost focus lets go of everything, so then it is as they were just before.
    pub(crate) fn paused_controls(&self) -> PausedControls {
        self.frame.before_interruption.clone().unwrap_or_else(|| PausedControls(self.controls.clone()))
    }

    /// Call as a pause begins. What is down now still counts afterwards, if it stays down.
    pub(crate) fn carry_through_menus(&mut self) {
        self.controls.carry();
    }

    /// Makes the next tick follow the last one before the pause, with no trace of what was pressed in between.
    pub(crate) fn resume(&mut self, paused: &PausedControls) {
        let pressed = [self.frame.actions.as_slice(), &self.frame.touched].concat();
        self.controls.recall(paused.0.memory, &pressed, &self.bindings);
    }

    /// For a fresh start, where only the way of aiming carries over.
    pub(crate) fn resume_aim(&mut self, paused: &PausedControls) {
        self.controls.recall_aim(paused.0.memory.aim);
    }

    /// What to press for `held`: the very control that held it, unless the player has changed device since.
    pub(crate) fn label_since(&self, paused: &PausedControls, held: Held) -> &str {
        let Held::Action(action) = held else { return "Right stick" };
        match self.bindings.of(action, self.device).find(|&control| paused.0.holds(control)) {
            Some(control) => self.bindings.label(control),
            None if self.device == Device::Pad && !held.sustains_a_move() => "Stick",
            None => self.hint(action),
        }
    }

    /// What is held now, or was tapped in this frame, about as firmly as it was at the pause.
    pub(crate) fn held_since(&self, paused: &PausedControls, settings: &Settings) -> Vec<Held> {
        let is_held = |held: &Held| {
            let tapped = matches!(*held, Held::Action(action) if self.pressed(action));
            tapped || held.strength(&self.controls, settings) > NEARLY * held.strength(&paused.0, settings)
        };
        Held::INTERRUPTIBLE.into_iter().filter(is_held).collect()
    }
}
