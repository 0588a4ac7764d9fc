//! Moves and machines that a level is built to need, and that it lacks.

use crate::config::Tuning;
use crate::file::{Fault, Problem};
use crate::level::{Feature, Level};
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
    let missing = |(index, &feature): (usize, &Feature)| {
        Some(MissingMove { index, word: feature.word(), remedy: how_to_add(feature, &course.tuning)? })
    };
    course.level.features.iter().enumerate().filter_map(missing).collect()
}

/// None if the tuning has the move, or if `feature` is a machine.
fn how_to_add(feature: Feature, tuning: &Tuning) -> Option<&'static str> {
    match feature {
        Feature::DoubleJump if tuning.chain.iter().all(|entry| entry.is_glide()) => {
            Some("add an [[air_jumps]] entry that is not a glide")
        }
        Feature::Glide if tuning.glide_entry.is_none() => {
            Some("add an [[air_jumps]] curve with `glide = true`")
        }
        Feature::Wall if !tuning.wall.enabled => Some("set `wall.enabled = true`"),
        Feature::Rope if !tuning.rope.enabled => Some("set `rope.enabled = true`"),
        Feature::LongJump if !tuning.long_jump.enabled => Some("set `long_jump.enabled = true`"),
        _ => None,
    }
}

pub(super) fn missing_machines(level: &Level) -> Vec<Fault> {
    let is_missing = |feature| level.without(feature).is_some_and(|rest| rest.identity == level.identity);
    let fault = |(index, feature): (usize, &Feature)| {
        let message = format!("`features` lists `{}`, but the level has no such machine", feature.word());
        Fault::new(format!("features.{index}").as_str(), message, "add one, or take it out of `features`")
    };
    level.features.iter().enumerate().filter(|&(_, &feature)| is_missing(feature)).map(fault).collect()
}
