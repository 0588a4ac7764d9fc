//! The best that the player has done, as `progress.toml` holds it.

use std::collections::BTreeSet;

use super::Stored;
use crate::file::{Problems, Source, params};
use crate::math::Ticks;
use crate::run::Course;
use crate::run::replay::hash_text;

params! {
    #[derive(Default)]
    struct Progress {
        best: Vec<Best> = default,
    }

    /// The bests under one set of conditions. Each figure may come from a different run.
    struct Best {
        /// The level's file name without `.toml`.
        level: String,
        level_hash: String,
        /// A hash of the config that it was played with.
        tuning: String,
        /// Whether that config differed from the built-in one.
        retuned: bool = default,
        assisted: bool = default,
        ticks: u32,
        collected: u32 = default,
        style: u32 = default,
    }
}

/// What must be the same for two runs to be compared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conditions {
    pub(crate) level: String,
    pub(crate) level_hash: String,
    pub(crate) tuning: String,
    pub(crate) retuned: bool,
    pub(crate) assisted: bool,
}

impl Conditions {
    pub(crate) fn of(course: &Course, assisted: bool) -> Self {
        Self {
            level: course.id.clone(),
            level_hash: hash_text(&course.level),
            tuning: format!("{:016x}", course.tuning.hash()),
            retuned: course.retuned,
            assisted,
        }
    }

    /// What a run under these conditions is marked with; none for a true run.
    pub(crate) fn mark(&self) -> Option<&'static str> {
        match (self.assisted, self.retuned) {
            (false, false) => None,
            (true, false) => Some("assisted"),
            (false, true) => Some("retuned"),
            (true, true) => Some("assisted, retuned"),
        }
    }
}

/// How a finished run went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub(crate) time: Ticks,
    pub(crate) collected: u32,
    pub(crate) style: u32,
}

impl Best {
    fn is_under(&self, conditions: &Conditions) -> bool {
        (&self.level, &self.level_hash, &self.tuning, self.assisted)
            == (&conditions.level, &conditions.level_hash, &conditions.tuning, conditions.assisted)
    }

    fn score(&self) -> Score {
        Score { time: Ticks(self.ticks), collected: self.collected, style: self.style }
    }
}

impl Progress {
    pub(crate) fn best(&self, conditions: &Conditions) -> Option<Score> {
        self.best.iter().find(|best| best.is_under(conditions)).map(Best::score)
    }

    /// Finished in any way, so that an assist or an update to the level never takes that back.
    pub(crate) fn has_cleared(&self, level: &str) -> bool {
        self.best.iter().any(|best| best.level == level)
    }

    pub(crate) fn levels_cleared(&self) -> usize {
        self.best.iter().map(|best| &best.level).collect::<BTreeSet<_>>().len()
    }

    pub(super) fn record(&mut self, conditions: &Conditions, score: Score) {
        let Score { time: Ticks(ticks), collected, style } = score;
        if let Some(best) = self.best.iter_mut().find(|best| best.is_under(conditions)) {
            best.ticks = best.ticks.min(ticks);
            best.collected = best.collected.max(collected);
            best.style = best.style.max(style);
        } else {
            let Conditions { level, level_hash, tuning, retuned, assisted } = conditions.clone();
            self.best.push(Best { level, level_hash, tuning, retuned, assisted, ticks, collected, style });
        }
    }

    /// Takes in what another running game has saved.
    pub(super) fn merge(&mut self, other: Self) {
        for best in other.best {
            let score = best.score();
            let Best { level, level_hash, tuning, retuned, assisted, .. } = best;
            self.record(&Conditions { level, level_hash, tuning, retuned, assisted }, score);
        }
    }
}

impl Stored for Progress {
    fn parse(source: &Source) -> Result<Self, Problems> {
        source.parse()
    }

    fn to_text(&self) -> String {
        super::versioned(self)
    }
}
