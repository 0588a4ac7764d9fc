//! Where a search begins, and what ends it.

use super::heuristic::Heuristic;
use crate::math::Ticks;
use crate::run::MOST_TICKS;
use crate::sim::World;

#[derive(Clone, Copy)]
pub(crate) struct Quest<'a> {
    pub(crate) start: World,
    pub(crate) heuristic: &'a Heuristic,
    /// What ends it in place of the goal. It is asked after each beat, even of a player who has just died.
    pub(crate) is_met: Option<&'a (dyn Fn(&World) -> bool + Sync)>,
    /// Nothing after this tick is looked at.
    pub(crate) deadline: Ticks,
}

impl<'a> Quest<'a> {
    /// To the goal, however long that takes.
    pub(crate) fn new(start: World, heuristic: &'a Heuristic) -> Self {
        Self { start, heuristic, is_met: None, deadline: Ticks(MOST_TICKS) }
    }
}
