//! Looks for a route through a level, by pressing real keys in the real simulation.

mod digest;
mod errands;
mod field;
mod frontier;
mod heuristic;
mod machines;
mod movers;
mod moves;
mod quest;
mod scout;
mod search;
mod state_key;
mod terrain;
#[cfg(test)]
mod tests;
mod tree;
mod wiring;

use std::fmt;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub(crate) use self::digest::{digest, round};
pub(crate) use self::heuristic::Heuristic;
pub(crate) use self::movers::Movers;
pub(crate) use self::quest::Quest;
use self::search::Pursuit;
use crate::run::{Course, Replay};
use crate::sim::World;

/// In ticks.
pub(crate) const DEFAULT_BUDGET: u64 = 200_000_000;

/// What a route has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// Reach the goal; the first route found will do.
    AnyFinish,
    FastFinish,
    /// Take every collectible on the way to the goal.
    CollectAll,
}

/// How quick the hands are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// As fast as a person's can be.
    Sharp,
    /// As in ordinary play on a keyboard: fewer and longer presses, whole swings, and no reeling.
    Gentle,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) objective: Objective,
    pub(crate) pace: Pace,
    /// The most ticks to simulate, the last replay included.
    pub(crate) budget: u64,
}

impl Request {
    pub(crate) fn new(objective: Objective, budget: u64) -> Self {
        Self { objective, pace: Pace::Sharp, budget }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Simulated so far.
    pub(crate) ticks: u64,
    /// How much of the way the farthest state has come, from 0 to 1.
    pub(crate) share: f64,
}

/// Why a search ended with no route. None of these shows that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stop {
    Budget,
    Memory,
    Exhausted,
    Cancelled,
    NoGoal,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Budget => "the budget ran out",
            Self::Memory => "the memory budget ran out",
            Self::Exhausted => "the search was exhausted",
            Self::Cancelled => "the search was cancelled",
            Self::NoGoal => "the search was exhausted, as the level has no goal `G`",
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    /// None if the route meets its objective.
    pub(crate) stop: Option<Stop>,
    /// To the goal, or else to the farthest place reached.
    pub(crate) route: Replay,
    /// Where playing `route` from the start ends.
    pub(crate) end: World,
    /// Simulated in all.
    pub(crate) ticks: u64,
}

/// Searches on every core. `watch` is called every few milliseconds, and may cancel.
pub(crate) fn solve(
    course: &Course,
    request: Request,
    watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
) -> Outcome {
    if course.stage.goals.is_empty() {
        return Outcome { stop: Some(Stop::NoGoal), route: Replay::default(), end: course.start(), ticks: 0 };
    }
    let heuristic = Heuristic::new(course, request.objective);
    let Pursuit { inputs, stop, ticks } =
        Quest::new(course.start(), &heuristic).pursue(course, request, watch);
    let route = Replay::from_inputs(inputs).starting_at(course.from);
    let end = course.play(&route, |_, _| {});
    let has_all = end.collected.count() as usize == course.stage.collectibles.len();
    let is_done = end.finished && (has_all || request.objective != Objective::CollectAll);
    assert!(is_done || stop.is_some(), "a route that was found did not replay: the simulation is not pure");
    Outcome { stop, route, end, ticks: ticks + u64::from(end.tick.0) }
}

impl Outcome {
    /// Why the search ended with no route, and how far it got. None if it found one.
    pub(crate) fn shortfall(&self) -> Option<String> {
        let place = self.end.position();
        Some(format!(
            "{}; the farthest place reached was ({:.1}, {:.1}); {} ticks simulated",
            self.stop?, place.x, place.y, self.ticks
        ))
    }
}

/// One line, for a person.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = self.end.tick;
        match self.shortfall() {
            None => write!(
                f,
                "finished in {:.2} s (tick {}); {} ticks simulated",
                time.seconds(),
                time.0,
                self.ticks
            ),
            Some(shortfall) => write!(f, "no route found: {shortfall}"),
        }
    }
}
