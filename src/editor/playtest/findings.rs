//! What a playtest has found that can be watched: where each thing is, and what it is called.

use super::Playtest;
use crate::editor::commands::Finding;
use crate::math::{Ticks, Tiles, Vector, sort_by};
use crate::run::Replay;
use crate::tools::playtest::{Press, Run};

/// Deaths this near to one another share a mark.
const ONE_SPOT: Tiles = 2.0;

/// A place where players died.
pub(super) struct DeathSpot {
    pub(super) place: Vector,
    pub(super) count: usize,
    /// The death that stands for them all.
    pub(super) first: Finding,
}

impl Playtest {
    /// With each one's place among all the runs.
    pub(super) fn shown_runs(&self) -> impl Iterator<Item = (usize, &Run)> {
        self.runs.iter().enumerate().filter(|(_, run)| !self.hidden.contains(&run.skill))
    }

    pub(super) fn tightest(&self) -> Option<&Press> {
        self.report()?.tightest.as_ref()
    }

    /// Of the skills that are shown, the deadliest first. A fall out of the map is marked at its edge.
    pub(super) fn death_spots(&self) -> Vec<DeathSpot> {
        let mut spots: Vec<DeathSpot> = Vec::new();
        for (run, death) in
            self.shown_runs().flat_map(|(at, run)| run.deaths.iter().map(move |death| (at, death)))
        {
            let place = death.place.max(Vector::ZERO);
            match spots.iter_mut().find(|spot| spot.place.distance(place) < ONE_SPOT) {
                Some(spot) => spot.count += 1,
                None => {
                    spots.push(DeathSpot { place, count: 1, first: Finding::Death { run, tick: death.tick } })
                }
            }
        }
        sort_by(&mut spots, |a, b| b.count.cmp(&a.count));
        spots
    }

    /// The mark within `reach` of `point`, and where it is.
    pub(in crate::editor) fn mark_near(&self, point: Vector, reach: Tiles) -> Option<(Finding, Vector)> {
        let traps = self.traps.iter().enumerate().map(|(at, trap)| (Finding::Trap(at), trap.place));
        let press = self.tightest().map(|press| (Finding::TightestPress, press.place));
        let deaths = self.death_spots().into_iter().map(|spot| (spot.first, spot.place));
        nearest(traps.chain(press).chain(deaths), point, reach).filter(|_| !self.is_stale)
    }

    /// The moment of a path that is within `reach` of `point`, and where it is.
    pub(in crate::editor) fn path_near(&self, point: Vector, reach: Tiles) -> Option<(Finding, Vector)> {
        let moments = self.shown_runs().flat_map(|(run, played)| {
            played
                .lives
                .iter()
                .flatten()
                .map(move |seen| (Finding::Path { run, tick: seen.tick }, seen.place))
        });
        nearest(moments, point, reach).filter(|_| !self.is_stale)
    }

    pub(super) fn moment(&self, finding: Finding) -> Option<(&Replay, Ticks)> {
        match finding {
            Finding::Path { run, tick } | Finding::Death { run, tick } => {
                Some((&self.runs.get(run)?.replay, tick))
            }
            Finding::Trap(at) => self.traps.get(at).map(|trap| (&trap.replay, trap.tick)),
            Finding::TightestPress => self.tightest().map(|press| (&press.replay, press.tick)),
        }
    }
}

fn nearest(
    places: impl Iterator<Item = (Finding, Vector)>,
    point: Vector,
    reach: Tiles,
) -> Option<(Finding, Vector)> {
    let near = places.filter(|(_, place)| place.distance(point) < reach);
    near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
}

/// Its key and its window, as in "press jump within 0.12 s".
pub(super) fn press_words(press: &Press) -> String {
    format!("{} within {:.2} s", press.action(), press.window)
}
