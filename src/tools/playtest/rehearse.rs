//! Finds what the likely legs really cost. A leg that was found by luck looks cheap until errors are played on it.

use std::collections::HashSet;
use std::ops::ControlFlow;

use foldhash::fast::FixedState;

use super::atlas::{Atlas, Link, StationId, Target, VisitId};
use super::chance::Chance;
use super::costs::{Costs, link_cost};
use super::explore::Explorer;
use super::outlook::{Lessons, Outlook};
use super::plan::{Offset, Plan};
use super::planner::{Effort, Planner, Situation};
use super::route::Watch;
use super::skill::Skill;
use super::station::Stations;
use crate::host::cores;
use crate::math::{Seconds, Tiles, Vector, sort_by};

const ROUNDS: u32 = 5;
/// In each round, for each second that the level costs.
const STATIONS_A_SECOND: f64 = 3.0;
const MOST_VISITS: usize = 2;
/// A rehearsal begins this long before its station, so that a press can be early as well as late.
const LEAD: Offset = 16;
const EFFORT: Effort = Effort { ideas: 8, variations: 8 };
/// Round a leg of the best way whose regret is over this, other ways are looked for, as far as `SURROUNDINGS`.
const RISKY: Seconds = 0.8;
const SURROUNDINGS: Tiles = 10.0;
/// From at most this many visits in a round, for each second that the level costs.
const SECOND_LOOKS_A_SECOND: f64 = 4.0;

impl Explorer<'_> {
    pub(super) fn rehearse(&mut self, watch: Watch) -> ControlFlow<()> {
        let profile = Skill::Average.profile();
        let mut looked_again = HashSet::<VisitId, FixedState>::default();
        for round in 0..ROUNDS {
            let progress = || watch(f64::from(round) / f64::from(ROUNDS));
            progress()?;
            let mut costs = Costs::new(&self.atlas, profile);
            let most = (costs.of(Atlas::START) * SECOND_LOOKS_A_SECOND) as usize;
            let near_risks =
                near_risks(&self.atlas, &costs).into_iter().filter(|&visit| looked_again.insert(visit));
            let near_risks: Vec<VisitId> = near_risks.take(most).collect();
            if !near_risks.is_empty() {
                self.look_again(&near_risks);
                self.explore(|_| progress())?;
                costs = Costs::new(&self.atlas, profile);
            }
            let due = most_likely(&self.atlas, &costs);
            let rehearse =
                |&station: &StationId| best_links(station, &self.atlas, &costs, self.stations, self.seed);
            let links = cores::map(&due, rehearse);
            for (station, links) in due.into_iter().zip(links) {
                self.atlas.stations[station as usize].is_rehearsed = true;
                links
                    .into_iter()
                    .for_each(|link| self.atlas.add_link(station, link, |link| link_cost(link, &profile)));
            }
        }
        ControlFlow::Continue(())
    }
}

/// The first visit to each station round a risky leg of the best way, the nearest first.
fn near_risks(atlas: &Atlas, costs: &Costs) -> Vec<VisitId> {
    let mut risks = Vec::new();
    let mut from = atlas.station(Atlas::START);
    while let Some(link) = costs.best_links(from).next() {
        let Target::Station(to) = link.to else { break };
        let to = atlas.station(to);
        if link.regret.is_some_and(|regret| regret > RISKY) {
            risks.push(from.place.midpoint(to.place));
        }
        from = to;
    }
    let gap = |place: Vector| risks.iter().map(|risk| risk.distance(place)).fold(f64::INFINITY, f64::min);
    let mut near: Vec<_> =
        atlas.stations.iter().map(|station| (gap(station.place), station.visits[0])).collect();
    near.retain(|&(gap, _)| gap < SURROUNDINGS);
    sort_by(&mut near, |a, b| a.0.total_cmp(&b.0));
    near.into_iter().map(|(_, visit)| visit).collect()
}

/// Of the stations that are not yet rehearsed, those nearest to the cheapest way.
fn most_likely(atlas: &Atlas, costs: &Costs) -> Vec<StationId> {
    let detours = (0..).zip(costs.detours(atlas));
    let mut due: Vec<_> =
        detours.filter(|&(id, detour)| detour.is_finite() && !atlas.station(id).is_rehearsed).collect();
    sort_by(&mut due, |a, b| a.1.total_cmp(&b.1));
    let count = (costs.of(Atlas::START) * STATIONS_A_SECOND) as usize + 1;
    due.into_iter().take(count).map(|(id, _)| id).collect()
}

fn best_links(id: StationId, atlas: &Atlas, costs: &Costs, stations: &Stations, seed: u64) -> Vec<Link> {
    let mut links = Vec::new();
    let outlook = Outlook::new(costs.of(id), Lessons::default());
    // Among movers a link may work from one visit alone.
    for &visit in atlas.station(id).visits.iter().take(MOST_VISITS) {
        let situation = approaching(visit, atlas, stations);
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

fn approaching(visit: VisitId, atlas: &Atlas, stations: &Stations) -> Situation {
    let visit = atlas.visit(visit);
    let Some((before, way)) = visit.way_in.as_ref().filter(|_| !visit.is_a_respawn()) else {
        return Situation::new(*visit.moment, Plan::default(), stations);
    };
    let earlier = way.length.saturating_sub(LEAD);
    let seen =
        Situation::new(*atlas.visit(*before).moment, Plan { length: earlier, ..way.clone() }, stations).root;
    Situation::new(seen, way.after(earlier), stations)
}
