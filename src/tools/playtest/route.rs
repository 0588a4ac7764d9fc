//! Where plans made at random find no way on, the solver looks for one, and the atlas takes it in.

use std::ops::ControlFlow;

use super::atlas::{Atlas, VisitId};
use super::costs::Costs;
use super::explore::Explorer;
use super::skill::Skill;
use super::station::{Footing, LONGEST_WAIT};
use crate::math::{Ticks, Tiles};
use crate::sim::{Input, Stance, World};
use crate::tools::solve::{Heuristic, Objective, Pace, Quest, Request};

/// In ticks, for a search that has only one obstacle to pass.
const SHORT_SEARCH: u64 = 3_000_000;
/// Such a search ends on ground that is this much nearer to the goal than any yet.
const BRIDGE: Tiles = 6.0;

pub(super) type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

impl Explorer<'_> {
    /// Explores all that can be reached, and says whether that has a way to the goal.
    pub(super) fn find_a_route(&mut self, watch: Watch) -> ControlFlow<(), bool> {
        self.explore(watch)?;
        while !self.has_a_route() && !self.is_full() && self.bridge() {
            self.explore(watch)?;
        }
        for (pace, budget) in [(Pace::Gentle, self.budget / 8), (Pace::Sharp, self.budget)] {
            if self.has_a_route() {
                break;
            }
            let course = self.stations.course;
            let request = Request { objective: Objective::AnyFinish, pace, budget };
            let found = Quest::new(course.start(), &self.stations.heuristic)
                .pursue(course, request, |at| watch(at.share));
            watch(0.0)?;
            if found.stop.is_none() {
                self.adopt(0, &found.inputs);
                self.explore(watch)?;
            }
        }
        ControlFlow::Continue(self.has_a_route())
    }

    pub(super) fn short_search(&self) -> u64 {
        self.budget.min(SHORT_SEARCH)
    }

    fn has_a_route(&self) -> bool {
        self.leads_to_the_goal()
            && Costs::new(&self.atlas, Skill::Average.profile()).of(Atlas::START).is_finite()
    }

    /// Tries to get past whatever stops the farthest ground that is known.
    fn bridge(&mut self) -> bool {
        let atlas = &self.atlas;
        let grounded = (0..)
            .zip(&atlas.visits)
            .filter(|(_, it)| atlas.station(it.station).key.footing == Footing::Ground);
        let ways = grounded.map(|(id, visit)| (id, self.stations.heuristic.way_left(&visit.moment.world)));
        let Some((farthest, way)) = ways.min_by(|a, b| a.1.total_cmp(&b.1)) else { return false };
        let heuristic = &self.stations.heuristic;
        let is_met = |world: &World| {
            world.finished || (world.stance() == Stance::Ground && heuristic.way_left(world) < way - BRIDGE)
        };
        let had_goal = self.leads_to_the_goal();
        let found = self.search(farthest, heuristic, Pace::Gentle, self.short_search(), &is_met);
        found.inspect(|inputs| self.adopt(farthest, inputs)).is_some() && !had_goal
    }

    /// The keys from `visit` to a world that `is_met`, within a minute of play.
    pub(super) fn search(
        &self,
        visit: VisitId,
        heuristic: &Heuristic,
        pace: Pace,
        budget: u64,
        is_met: &(dyn Fn(&World) -> bool + Sync),
    ) -> Option<Vec<Input>> {
        let start = self.atlas.visit(visit).moment.world;
        let deadline = Ticks(start.tick.0 + Ticks::nearest(LONGEST_WAIT).0);
        let quest = Quest { start, heuristic, is_met: Some(is_met), deadline };
        let request = Request { objective: Objective::AnyFinish, pace, budget };
        let found = quest.pursue(self.stations.course, request, |_| ControlFlow::Continue(()));
        found.stop.is_none().then_some(found.inputs)
    }
}
