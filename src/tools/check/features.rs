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

fn describe(index: usize, feature: Feature) -> MissingMove {
    let missing = |word, remedy| MissingMove { index, word, remedy };
    match feature {
        Feature::DoubleJump => missing("double_jump", "add an [[air_jumps]] entry that is not a glide"),
        Feature::Glide => missing("glide", "add an [[air_jumps]] curve with `glide = true`"),
        Feature::Wall => missing("wall", "set `wall.enabled = true`"),
        Feature::Rope => missing("rope", "set `rope.enabled = true`"),
        Feature::LongJump => missing("long_jump", "set `long_jump.enabled = true`"),
    }
}
