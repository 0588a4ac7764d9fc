//! Which of a level's bests hold for the level as it is today, and which are from an earlier version.

use super::{Best, Conditions, Saves};
use crate::run::{Course, Replay};

/// What the player has done in one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) plain: Option<Best>,
    pub(crate) assisted: Option<Best>,
    /// The latest from before the level, its tuning or the physics changed; without assists if there is one.
    pub(crate) earlier: Option<Best>,
}

/// The run that the player races.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rival {
    /// Set in this level under this tuning, so that its replay plays here.
    Current(Best),
    Earlier(Best),
    /// Set under the true tuning, while the level is retuned.
    Untuned(Best),
}

impl Rival {
    pub(crate) fn best(&self) -> &Best {
        match self {
            Self::Current(best) | Self::Earlier(best) | Self::Untuned(best) => best,
        }
    }
}

impl Standing {
    /// The one to show first.
    pub(crate) fn foremost(&self) -> Option<&Best> {
        self.plain.as_ref().or(self.assisted.as_ref()).or(self.earlier.as_ref())
    }

    pub(crate) fn is_only_earlier(&self) -> bool {
        self.plain.is_none() && self.assisted.is_none() && self.earlier.is_some()
    }
}

impl Saves {
    pub(crate) fn standing(&self, course: &Course) -> Standing {
        let plain = Conditions::of(course, false);
        let assisted = Conditions { assisted: true, ..plain.clone() };
        let mut standing = Standing::default();
        for best in self.progress.bests_in(&course.id) {
            if self.holds(&best, course, &plain) {
                standing.plain = Some(combined(standing.plain, best));
            } else if self.holds(&best, course, &assisted) {
                standing.assisted = Some(combined(standing.assisted, best));
            } else if is_a_forerunner(&best.conditions, &plain) {
                let keeps_plain = standing.earlier.as_ref().is_some_and(|old| !old.conditions.assisted);
                if !(keeps_plain && best.conditions.assisted) {
                    standing.earlier = Some(best);
                }
            }
        }
        standing
    }

    /// The best with the same assists, or else the nearest thing to it.
    pub(crate) fn rival(&self, course: &Course, is_assisted: bool) -> Option<Rival> {
        let Standing { plain, assisted, earlier } = self.standing(course);
        let current = if is_assisted { assisted.or(plain) } else { plain.or(assisted) };
        let is_true = |best: &Best| best.conditions.mark().is_none();
        let untuned = || self.progress.bests_in(&course.id).rfind(is_true).map(Rival::Untuned);
        current.map(Rival::Current).or(earlier.map(Rival::Earlier)).or_else(untuned)
    }

    pub(super) fn current_best(&self, course: &Course, conditions: &Conditions) -> Option<Best> {
        let holding = self.progress.bests_in(&course.id).filter(|best| self.holds(best, course, conditions));
        holding.fold(None, |so_far, best| Some(combined(so_far, best)))
    }

    /// A best from other physics holds if its replay still reaches the goal on the same tick.
    fn holds(&self, best: &Best, course: &Course, today: &Conditions) -> bool {
        let finishes_alike = |replay: Replay| {
            let end = course.play(&replay, |_, _| {});
            end.finished && end.tick == best.score.time
        };
        best.conditions.differ_at_most_in_physics(today)
            && (best.conditions.physics == today.physics
                || self.files.peek(&best.replay_file()).is_some_and(finishes_alike))
    }
}

/// A true run is an earlier version of a true run. A retuned one is only that of a run under the same tuning.
fn is_a_forerunner(old: &Conditions, today: &Conditions) -> bool {
    old.tuning == today.tuning || !(old.retuned || today.retuned)
}

/// The best of each figure, with the files of the faster.
fn combined(so_far: Option<Best>, new: Best) -> Best {
    let Some(old) = so_far else { return new };
    let score = old.score.best_with(new.score);
    let faster = if new.score.time < old.score.time { new } else { old };
    Best { score, conditions: faster.conditions }
}
