//! The best that the player has done, as `progress.toml` holds it.

use std::collections::BTreeSet;

use super::medal::Award;
use super::stored::{Stored, versioned};
use crate::file::{Problems, Source, params};
use crate::level::Medal;
use crate::math::Ticks;
use crate::run::Course;
use crate::run::replay::{PHYSICS, hash_text};

/// The physics of the first release, whose rows do not name it.
const FIRST_PHYSICS: u32 = 1;

params! {
    #[derive(Default)]
    struct Progress {
        best: Vec<Row> = default,
    }

    /// The bests under one set of conditions. Each figure may come from a different run.
    struct Row {
        /// The level's file name without `.toml`.
        level: String,
        level_hash: String,
        /// A hash of the config that it was played with.
        tuning: String,
        /// The version of the physics. Left out, 1.
        physics: Option<u32>,
        /// Whether that config differed from the game's true tuning.
        retuned: bool = default,
        assisted: bool = default,
        ticks: u32,
        collected: u32 = default,
        style: u32 = default,
        /// The best medal that a run won when it was played. The first release left it out.
        medal: Option<Award>,
    }
}

/// What must be the same for two runs to be compared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conditions {
    pub(crate) level: String,
    pub(crate) level_hash: String,
    pub(crate) tuning: String,
    pub(crate) physics: u32,
    pub(crate) retuned: bool,
    pub(crate) assisted: bool,
}

impl Conditions {
    pub(crate) fn of(course: &Course, assisted: bool) -> Self {
        Self {
            level: course.id.clone(),
            level_hash: hash_text(&course.level),
            tuning: format!("{:016x}", course.tuning.identity()),
            physics: PHYSICS,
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

    /// `retuned` is left out, because it only says how the tuning stood to one release's true tuning.
    pub(super) fn differ_at_most_in_physics(&self, other: &Self) -> bool {
        self.level == other.level
            && self.level_hash == other.level_hash
            && self.tuning == other.tuning
            && self.assisted == other.assisted
    }
}

/// How a finished run went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub(crate) time: Ticks,
    pub(crate) collected: u32,
    pub(crate) style: u32,
    /// By the level's times on the day.
    pub(crate) medal: Option<Medal>,
}

impl Score {
    /// The better of each figure.
    pub(super) fn best_with(self, other: Self) -> Self {
        Self {
            time: self.time.min(other.time),
            collected: self.collected.max(other.collected),
            style: self.style.max(other.style),
            medal: self.medal.max(other.medal),
        }
    }
}

/// The best figures under some conditions. The conditions and the time name the files of the fastest run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Best {
    pub(crate) conditions: Conditions,
    pub(crate) score: Score,
}

impl Best {
    /// Whether it was set in the layout that `course` has, whatever the tuning or the physics.
    pub(crate) fn is_in_layout_of(&self, course: &Course) -> bool {
        self.conditions.level_hash == hash_text(&course.level)
    }

    /// What it won, or what it would win today if that is better. Today's times say nothing of another layout.
    pub(crate) fn medal(&self, course: &Course) -> Option<Medal> {
        let times = course.level.medals.filter(|_| self.is_in_layout_of(course));
        self.score.medal.max(Medal::earned(self.score.time, times))
    }

    pub(super) fn ghost_file(&self) -> String {
        format!("{}.ghost.toml", self.file_stem())
    }

    pub(super) fn replay_file(&self) -> String {
        format!("{}.replay.toml", self.file_stem())
    }

    /// No two runs share a name, so writing one never touches another.
    fn file_stem(&self) -> String {
        let Conditions { level, level_hash, tuning, physics, retuned, assisted } = &self.conditions;
        let assisted = if *assisted { "-assisted" } else { "" };
        let rest = match (*physics, retuned) {
            (FIRST_PHYSICS, false) => String::new(),
            (FIRST_PHYSICS, true) => format!("-retuned-{tuning}"),
            _ => format!("-{tuning}-{physics}-{}", self.score.time.0),
        };
        format!("best/{level}-{level_hash}{assisted}{rest}")
    }
}

impl From<Row> for Best {
    fn from(row: Row) -> Self {
        let Row { level, level_hash, tuning, physics, retuned, assisted, ticks, collected, style, medal } =
            row;
        let time = Ticks(ticks);
        let medal = medal.unwrap_or_else(|| Award::in_first_release(&level_hash, time)).medal();
        let physics = physics.unwrap_or(FIRST_PHYSICS);
        Self {
            conditions: Conditions { level, level_hash, tuning, physics, retuned, assisted },
            score: Score { time, collected, style, medal },
        }
    }
}

impl From<Best> for Row {
    fn from(best: Best) -> Self {
        let Conditions { level, level_hash, tuning, physics, retuned, assisted } = best.conditions;
        let Score { time: Ticks(ticks), collected, style, medal } = best.score;
        let medal = Some(Award::of(medal));
        let physics = Some(physics).filter(|&physics| physics != FIRST_PHYSICS);
        Self { level, level_hash, tuning, physics, retuned, assisted, ticks, collected, style, medal }
    }
}

impl Row {
    fn is_under(&self, conditions: &Conditions) -> bool {
        self.level == conditions.level
            && self.level_hash == conditions.level_hash
            && self.tuning == conditions.tuning
            && self.physics.unwrap_or(FIRST_PHYSICS) == conditions.physics
            && self.assisted == conditions.assisted
    }
}

impl Progress {
    /// Under exactly these conditions.
    pub(crate) fn best(&self, conditions: &Conditions) -> Option<Score> {
        let row = self.best.iter().find(|row| row.is_under(conditions))?;
        Some(Best::from(row.clone()).score)
    }

    /// Under any conditions, the earliest first.
    pub(super) fn bests_in(&self, level: &str) -> impl DoubleEndedIterator<Item = Best> {
        self.best.iter().filter(move |row| row.level == level).cloned().map(Best::from)
    }

    /// Finished in any way, so that an assist or an update to the level never takes that back.
    pub(crate) fn has_cleared(&self, level: &str) -> bool {
        self.best.iter().any(|row| row.level == level)
    }

    /// In any one run, so that an assist or an update never shuts what the stars have opened.
    pub(crate) fn most_collected(&self, level: &str) -> u32 {
        self.best.iter().filter(|row| row.level == level).map(|row| row.collected).max().unwrap_or(0)
    }

    pub(crate) fn levels_cleared(&self) -> usize {
        self.best.iter().map(|row| &row.level).collect::<BTreeSet<_>>().len()
    }

    pub(super) fn record(&mut self, new: Best) {
        match self.best.iter_mut().find(|row| row.is_under(&new.conditions)) {
            Some(row) => {
                let old = Best::from(row.clone());
                *row = Best { score: old.score.best_with(new.score), ..old }.into();
            }
            None => self.best.push(new.into()),
        }
    }

    /// Takes in what another running game has saved.
    pub(super) fn merge(&mut self, other: Self) {
        other.best.into_iter().for_each(|row| self.record(row.into()));
    }
}

impl Stored for Progress {
    fn parse(source: &Source) -> Result<Self, Problems> {
        source.parse()
    }

    fn to_text(&self) -> String {
        versioned(self)
    }
}
