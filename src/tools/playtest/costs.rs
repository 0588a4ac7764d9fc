//! What the rest of the level costs from each station, to a player of some skill.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use foldhash::fast::FixedState;

use super::atlas::{Atlas, Link, Station, StationId, Target};
use super::skill::Profile;
use super::station::StationKey;
use crate::math::Seconds;

/// The regret that is expected of each change of keys in a flight that nobody has rehearsed.
const UNTRIED_CHANGE: Seconds = 0.2;
/// And on top of that, of a link that a rehearsal passed over.
const PASSED_OVER: Seconds = 1.5;
/// A foothold that is not in the atlas costs this much more than its neighbours do on average.
const UNCHARTED: Seconds = 0.5;

pub(super) struct Costs {
    /// By station. Infinite where no way to the goal is known.
    to_go: Vec<Seconds>,
    /// The sum and the count of those that are finite.
    neighbourhoods: HashMap<u64, (Seconds, u32), FixedState>,
    pub(super) profile: Profile,
}

/// Its time, its keys and its risk.
pub(super) fn link_cost(link: &Link, profile: &Profile) -> Seconds {
    let changes = if link.leg.has_flight { link.leg.plan.changes.len() as f64 } else { 0.0 };
    let regret = link.regret.unwrap_or(UNTRIED_CHANGE * changes);
    link.leg.cost(profile) + regret * profile.caution
}

fn cost_from(station: &Station, link: &Link, profile: &Profile) -> Seconds {
    let is_passed_over = station.is_rehearsed && link.regret.is_none() && link.leg.has_flight;
    link_cost(link, profile) + if is_passed_over { PASSED_OVER * profile.caution } else { 0.0 }
}

impl Costs {
    pub(super) fn new(atlas: &Atlas, profile: Profile) -> Self {
        let mut arrivals = vec![Vec::new(); atlas.stations.len()];
        let mut finishes = Vec::new();
        for (from, station) in (0..).zip(&atlas.stations) {
            for link in &station.links {
                let step = (from, cost_from(station, link, &profile));
                match link.to {
                    Target::Station(to) => arrivals[to as usize].push(step),
                    Target::Goal => finishes.push(step),
                    Target::Death => {}
                }
            }
        }
        let to_go = least_costs(&arrivals, finishes);
        let mut neighbourhoods = HashMap::<u64, (Seconds, u32), FixedState>::default();
        for (station, cost) in atlas.stations.iter().zip(&to_go).filter(|(_, cost)| cost.is_finite()) {
            let (sum, count) = neighbourhoods.entry(station.key.neighbourhood()).or_default();
            *sum += cost;
            *count += 1;
        }
        Self { to_go, neighbourhoods, profile }
    }

    pub(super) fn of(&self, station: StationId) -> Seconds {
        self.to_go[station as usize]
    }

    /// None where nothing like it is known.
    pub(super) fn at(&self, key: &StationKey, atlas: &Atlas) -> Option<Seconds> {
        let nearby = || {
            let &(sum, count) = self.neighbourhoods.get(&key.neighbourhood())?;
            Some(sum / f64::from(count) + UNCHARTED)
        };
        atlas.id(key).map(|station| self.of(station)).or_else(nearby)
    }

    /// The links from `station` that lead on to the goal, the cheapest first.
    pub(super) fn best_links<'a>(&self, station: &'a Station) -> impl Iterator<Item = &'a Link> + use<'a> {
        let beyond = |link: &Link| if let Target::Station(to) = link.to { self.of(to) } else { 0.0 };
        let priced =
            station.links.iter().map(|link| (cost_from(station, link, &self.profile) + beyond(link), link));
        let mut links: Vec<_> = priced.filter(|(cost, _)| cost.is_finite()).collect();
        links.sort_by(|a, b| a.0.total_cmp(&b.0));
        links.into_iter().map(|(_, link)| link)
    }

    /// For each station, how much dearer the best way through it is than the best of all.
    pub(super) fn detours(&self, atlas: &Atlas) -> Vec<Seconds> {
        let departures = |station: &Station| {
            let onward = station.links.iter().filter_map(|link| match link.to {
                Target::Station(to) => Some((to, cost_from(station, link, &self.profile))),
                Target::Goal | Target::Death => None,
            });
            onward.collect()
        };
        let steps: Vec<_> = atlas.stations.iter().map(departures).collect();
        let so_far = least_costs(&steps, vec![(Atlas::START, 0.0)]);
        so_far.iter().zip(&self.to_go).map(|(so_far, to_go)| so_far + to_go - self.of(Atlas::START)).collect()
    }
}

/// Dijkstra's method, from `sources` along `steps`.
fn least_costs(steps: &[Vec<(StationId, Seconds)>], sources: Vec<(StationId, Seconds)>) -> Vec<Seconds> {
    let mut costs = vec![f64::INFINITY; steps.len()];
    // The bits of positive floats sort as the floats do.
    let mut open: BinaryHeap<_> =
        sources.into_iter().map(|(id, cost)| Reverse((cost.to_bits(), id))).collect();
    while let Some(Reverse((bits, id))) = open.pop() {
        if costs[id as usize].is_finite() {
            continue;
        }
        let cost = f64::from_bits(bits);
        costs[id as usize] = cost;
        let onward = steps[id as usize].iter().filter(|(next, _)| costs[*next as usize].is_infinite());
        open.extend(onward.map(|&(next, step)| Reverse(((cost + step).to_bits(), next))));
    }
    costs
}
