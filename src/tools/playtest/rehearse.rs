//! Finds what the likely legs really cost. A leg that was found by luck looks cheap until errors are played on it.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::atlas::{Atlas, Link, StationId};
use super::chance::Chance;
use super::costs::{Costs, link_cost};
use super::outlook::{Lessons, Outlook};
use super::plan::Plan;
use super::planner::{Effort, Planner, Situation};
use super::skill::Skill;
use super::station::Stations;

const ROUNDS: u32 = 6;
/// In each round, for each second that the level costs.
const STATIONS_A_SECOND: f64 = 3.0;
const MOST_VISITS: usize = 2;
const EFFORT: Effort = Effort { ideas: 8, variations: 8 };

/// `watch` is told the share that is done.
pub(super) fn rehearse(
    atlas: &mut Atlas,
    stations: &Stations,
    seed: u64,
    watch: impl Fn(f64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let profile = Skill::Average.profile();
    for round in 0..ROUNDS {
        let costs = Costs::new(atlas, profile);
        let due = most_likely(atlas, &costs);
        let links: Vec<_> =
            due.par_iter().map(|&station| best_links(station, atlas, &costs, stations, seed)).collect();
        for (station, links) in due.into_iter().zip(links) {
            atlas.stations[station as usize].is_rehearsed = true;
            links
                .into_iter()
                .for_each(|link| atlas.add_link(station, link, |link| link_cost(link, &profile)));
        }
        watch(f64::from(round + 1) / f64::from(ROUNDS))?;
    }
    ControlFlow::Continue(())
}

/// Of the stations that are not yet rehearsed, those nearest to the cheapest way.
fn most_likely(atlas: &Atlas, costs: &Costs) -> Vec<StationId> {
    let detours = (0..).zip(costs.detours(atlas));
    let mut due: Vec<_> =
        detours.filter(|&(id, detour)| detour.is_finite() && !atlas.station(id).is_rehearsed).collect();
    due.sort_by(|a, b| a.1.total_cmp(&b.1));
    let count = (costs.of(Atlas::START) * STATIONS_A_SECOND) as usize + 1;
    due.into_iter().take(count).map(|(id, _)| id).collect()
}

fn best_links(id: StationId, atlas: &Atlas, costs: &Costs, stations: &Stations, seed: u64) -> Vec<Link> {
    let mut links = Vec::new();
    let outlook = Outlook::new(costs.of(id), Lessons::default());
    // Among movers a link may work from one visit alone.
    for &visit in atlas.station(id).visits.iter().take(MOST_VISITS) {
        let situation = Situation::new(*atlas.visit(visit).moment, Plan::default(), stations);
        let planner = Planner { stations, atlas, costs, outlook: &outlook, situation: &situation };
        let mut chance = Chance::new(seed, ("rehearse", visit));
        let shortlist = planner.choose(planner.recall(id).collect(), outlook.here, EFFORT, &mut chance);
        for choice in [shortlist.flying, shortlist.staying].into_iter().flatten() {
            let regret = Some(choice.expected - choice.at_best);
            links.extend(atlas.target(choice.leg.end).map(|to| Link { to, leg: choice.leg, regret }));
        }
    }
    links
}
