//! Stars that nobody can take.

use std::ops::ControlFlow;

use super::explore::Explorer;
use super::route::Watch;
use super::station::Footing;
use crate::math::Vector;
use crate::sim::World;
use crate::tools::solve::{Heuristic, Pace};

/// After this many, the rest that no leg took are listed without a search.
const MOST_FAILURES: usize = 10;

impl Explorer<'_> {
    /// Those that no leg took, and that the solver does not reach from the nearest ground either.
    pub(super) fn find_lost_stars(&mut self, watch: Watch) -> ControlFlow<(), Vec<Vector>> {
        let course = self.stations.course;
        let mut lost = Vec::new();
        for (star, place) in course.stage.collectibles.iter().map(|star| star.middle).enumerate() {
            if self.stars_taken[star] {
                continue;
            }
            watch(star as f64 / self.stars_taken.len() as f64)?;
            if lost.len() >= MOST_FAILURES || !self.reach_for(star, &Heuristic::toward(place, course)) {
                lost.push(place);
            }
        }
        ControlFlow::Continue(lost)
    }

    fn reach_for(&mut self, star: usize, heuristic: &Heuristic) -> bool {
        let grounds = self.atlas.stations.iter().filter(|station| station.key.footing == Footing::Ground);
        let visits = grounds.map(|station| station.visits[0]);
        let ways = visits.map(|visit| (visit, heuristic.way_left(&self.atlas.visit(visit).moment.world)));
        let nearest = ways.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(visit, _)| visit);
        let has_it = |world: &World| world.collected.has(star);
        // The way may begin somewhere far off and high up, which a search from the start will pass.
        for (from, budget) in [(nearest, self.short_search()), (0, 4 * self.short_search())] {
            if let Some(way) = self.search(from, heuristic, Pace::Sharp, budget, &has_it) {
                self.note_stars(from, &way);
                return true;
            }
        }
        false
    }
}
