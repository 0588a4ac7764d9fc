//! Where a search begins, and what ends it.

use std::ops::ControlFlow;

use super::heuristic::Heuristic;
use super::search::Search;
use super::{Progress, Request, Stop};
use crate::math::Ticks;
use crate::run::{Course, MOST_TICKS};
use crate::sim::{Input, World};

#[derive(Clone, Copy)]
pub(crate) struct Quest<'a> {
    pub(crate) start: World,
    pub(crate) heuristic: &'a Heuristic,
    /// What ends it in place of the goal. It is asked after each beat, even of a player who has just died.
    pub(crate) is_met: Option<&'a (dyn Fn(&World) -> bool + Sync)>,
    /// Nothing after this tick is looked at.
    pub(crate) deadline: Ticks,
}

pub(crate) struct Pursuit {
    /// What meets the quest, or else what got farthest.
    pub(crate) inputs: Vec<Input>,
    pub(crate) stop: Option<Stop>,
    /// Simulated in all.
    pub(crate) ticks: u64,
}

impl<'a> Quest<'a> {
    /// To the goal, however long that takes.
    pub(crate) fn new(start: World, heuristic: &'a Heuristic) -> Self {
        Self { start, heuristic, is_met: None, deadline: Ticks(MOST_TICKS) }
    }

    /// Searches on all of rayon's threads. `watch` is called every few milliseconds, and may cancel.
    pub(crate) fn pursue(
        &self,
        course: &Course,
        request: Request,
        watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Pursuit {
        // From inside the pool, the thread that files each round's findings also scouts, and no third one competes.
        rayon::scope(|_| {
            let mut search = Search::new(course, self, request);
            let (inputs, stop) = search.run(watch);
            Pursuit { inputs, stop, ticks: search.ticks }
        })
    }
}
