//! Moves that a level is built to need, and that its tuning lacks.

use crate::config::Tuning;
use crate::file::{Fault, Problem};
use crate::level::Feature;
use crate::run::Course;

/// A word of a level's `features` that the tuning has no move for.
pub(crate) struct MissingMove {
    /// Its place in the list.
    index: usize,
    pub(crate) word: &'static str,
    remedy: &'static str,
}

impl MissingMove {
    pub(crate) fn warning(&self, course: &Course) -> Problem {
        let message = format!("`features` lists `{}`, but the config has no such move", self.word);
        let remedy = format!("{}, or take it out of `features` if the level can do without", self.remedy);
        course.level.warning(&Fault::new(format!("features.{}", self.index).as_str(), message, remedy))
    }
}

pub(crate) fn missing_moves(course: &Course) -> Vec<MissingMove> {
    let features = course.level.features.iter().enumerate();
    let missing = features.filter(|&(_, &feature)| !has(&course.tuning, feature));
    missing.map(|(index, &feature)| describe(index, feature)).collect()
}

fn has(tuning: &Tuning, feature: Feature) -> bool {
    match feature {
        Feature::DoubleJump => tuning.chain.iter().any(|entry| !entry.is_glide()),
        Feature::Glide => tuning.glide_entry.is_some(),
        Feature::Wall => tuning.wall.enabled,
        Feature::Rope => tuning.rope.enabled,
        Feature::LongJump => tuning.long_jump.enabled,
    }
}

/// As `features` lists it.
pub(crate) fn feature_word(feature: Feature) -> &'static str {
    match feature {
        Feature::DoubleJump => "double_jump",
        Feature::Glide => "glide",
        Feature::Wall => "wall",
        Feature::Rope => "rope",
        Feature::LongJump => "long_jump",
    }
}

fn describe(index: usize, feature: Feature) -> MissingMove {
    let remedy = match feature {
        Feature::DoubleJump => "add an [[air_jumps]] entry that is not a glide",
        Feature::Glide => "add an [[air_jumps]] curve with `glide = true`",
        Feature::Wall => "set `wall.enabled = true`",
        Feature::Rope => "set `rope.enabled = true`",
        Feature::LongJump => "set `long_jump.enabled = true`",
    };
    MissingMove { index, word: feature_word(feature), remedy }
}
