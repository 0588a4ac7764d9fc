//! Two tunings, A and B, each with its own unsaved changes and its own history. One of them is in play.

use toml::Table;

use super::history::{Direction, History};
use super::tuner;
use crate::config::Tweaks;
use crate::file::Problems;
use crate::shell::context::Context;
use crate::shell::session::Session;

#[derive(Clone, Copy, Default, PartialEq, strum::Display)]
pub(super) enum Slot {
    #[default]
    A,
    B,
}

impl Slot {
    pub(super) fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// The changes themselves are in the [`Context`], where quitting finds them.
#[derive(Default)]
pub(super) struct Comparison {
    pub(super) in_play: Slot,
    history: History,
    other_history: History,
}

/// Whether the tuning that is not in play has changes that saving the one in play would not keep.
pub(super) fn has_other_changes(context: &Context) -> bool {
    context.other_tuning.count() > 0 && differ(context)
}

pub(super) fn differ(context: &Context) -> bool {
    context.other_tuning != Tweaks::of(&context.library.layers)
}

impl Comparison {
    /// Ends a step of the history. Call whenever no drag is under way.
    pub(super) fn settle(&mut self, context: &Context) {
        self.history.settle(Tweaks::of(&context.library.layers));
    }

    pub(super) fn can_step(&self, direction: Direction) -> bool {
        self.history.next(direction).is_some()
    }

    pub(super) fn step(
        &mut self,
        direction: Direction,
        session: &mut Session,
        context: &mut Context,
    ) -> Result<(), Problems> {
        self.settle(context);
        if let Some(next) = self.history.next(direction) {
            tuner::install(next, session, &mut context.library)?;
            self.history.step(direction);
        }
        Ok(())
    }

    /// Puts the other tuning in play, if it works in this level.
    pub(super) fn switch(&mut self, session: &mut Session, context: &mut Context) -> Result<(), Problems> {
        self.settle(context);
        let leaving = Tweaks::of(&context.library.layers);
        tuner::install(&context.other_tuning, session, &mut context.library)?;
        context.other_tuning = leaving;
        self.in_play = self.in_play.other();
        std::mem::swap(&mut self.history, &mut self.other_history);
        Ok(())
    }

    /// Makes the other tuning the same as this one. It is a step of that tuning's history.
    pub(super) fn copy_to_other(&mut self, context: &mut Context) {
        context.other_tuning = Tweaks::of(&context.library.layers);
        self.other_history.settle(context.other_tuning.clone());
    }

    /// A save has turned the files' config from `old` into `new`. What was kept as changes to it must play as it did.
    pub(super) fn follow_save(&mut self, old: &Table, new: &Table, context: &mut Context) {
        let restated = |tweaks: &Tweaks| {
            let mut restated = Tweaks::between(new, old);
            restated.amend(tweaks.clone(), new);
            restated
        };
        // With no changes of its own it stands for the saved values, whatever they become.
        if context.other_tuning.count() > 0 {
            context.other_tuning = restated(&context.other_tuning);
        }
        self.history.restate(Tweaks::of(&context.library.layers), restated);
        self.other_history.restate(context.other_tuning.clone(), restated);
    }
}
