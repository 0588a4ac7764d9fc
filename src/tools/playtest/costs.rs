//! What the rest of the level costs from each station, to a player of some skill.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use foldhash::fast::FixedState;

use super::atlas::{Atlas, Link, Station, StationId, Target};
use super::skill::Profile;
use super::station::StationKey;
use crate::math::{Seconds, Tiles, Vector, sort_by};

/// The regret that is expected of each change of keys in a flight that nobody has rehearsed.
const UNTRIED_CHANGE: Seconds = 0.2;
/// And on top of that, of a link that a rehearsal passed over.
const PASSED_OVER: Seconds = 1.5;
/// A way that does not work for a player costs them this more, if it begins within `BLOCKED` of them.
const TOLL: Seconds = 8.0;
const BLOCKED: Tiles = 16.0;
/// A foothold that is not in the atlas costs this much more than its neighbours do on average.
const UNCHARTED: Seconds = 0.5;

/// What a player adds to the links that have let them down.
type Tolls = HashMap<(StationKey, Target), Seconds, FixedState>;

#[derive(Clone)]
pub(super) struct Costs {
    /// By station. Infinite where no way to the goal is known.
    to_go: Vec<Seconds>,
    /// Of those that are finite, by neighbourhood.
    neighbourhoods: Means,
    /// Of the regrets that were rehearsed, by crossing. The least of many rough measures is mostly luck, and would
    /// draw players to one spot, so no link counts as safer than this.
    crossings: Means,
    tolls: Tolls,
    pub(super) profile: Profile,
}

#[derive(Clone, Default)]
struct Means(HashMap<u64, (Seconds, u32), FixedState>);

impl Means {
    fn add(&mut self, key: u64, value: Seconds) {
        let (sum, count) = self.0.entry(key).or_default();
        *sum += value;
        *count += 1;
    }

    fn of(&self, key: u64) -> Option<Seconds> {
        self.0.get(&key).map(|&(sum, count)| sum / f64::from(count))
    }
}

/// Its time, its keys and its risk, judged alone.
pub(super) fn link_cost(link: &Link, profile: &Profile) -> Seconds {
    let changes = if link.leg.has_flight { link.leg.plan.changes.len() as f64 } else { 0.0 };
    link.leg.cost(profile) + link.regret.unwrap_or(UNTRIED_CHANGE * changes) * profile.caution
}

impl Costs {
    pub(super) fn new(atlas: &Atlas, profile: Profile) -> Self {
        Self::with_tolls(atlas, profile, Tolls::default())
    }

    /// For a player at `key` and `place`, who cannot get below the cost `stuck_at` though the atlas says that they can.
    /// Every way below it from near there is made dearer, so that another is taken if there is one.
    pub(super) fn rethought(
        &self,
        atlas: &Atlas,
        key: &StationKey,
        place: Vector,
        stuck_at: Seconds,
    ) -> Self {
        let mut tolls = self.tolls.clone();
        let is_near = |station: &Station| {
            station.key.progress == key.progress && station.place.distance(place) < BLOCKED
        };
        let behind =
            (0..).zip(&atlas.stations).filter(|&(id, station)| self.of(id) >= stuck_at && is_near(station));
        for (_, station) in behind {
            for link in station.links.iter().filter(|link| self.beyond(link) < stuck_at) {
                *tolls.entry((station.key, link.to)).or_default() += TOLL;
            }
        }
        Self::with_tolls(atlas, self.profile, tolls)
    }

    fn with_tolls(atlas: &Atlas, profile: Profile, tolls: Tolls) -> Self {
        let mut costs = Self {
            to_go: Vec::new(),
            neighbourhoods: Means::default(),
            crossings: Means::default(),
            tolls,
            profile,
        };
        for link in atlas.stations.iter().flat_map(|station| &station.links) {
            if let Some((regret, crossing)) = link.regret.zip(link.leg.crossing()) {
                costs.crossings.add(crossing, regret);
            }
        }
        let mut arrivals = vec![Vec::new(); atlas.stations.len()];
        let mut finishes = Vec::new();
        for (from, station) in (0..).zip(&atlas.stations) {
            for link in &station.links {
                let step = (from, costs.step(station, link));
                match link.to {
                    Target::Station(to) => arrivals[to as usize].push(step),
                    Target::Goal => finishes.push(step),
                    Target::Death => {}
                }
            }
        }
        costs.to_go = least_costs(&arrivals, finishes);
        for (station, &cost) in atlas.stations.iter().zip(&costs.to_go).filter(|(_, cost)| cost.is_finite()) {
            costs.neighbourhoods.add(station.key.neighbourhood(), cost);
        }
        costs
    }

    /// A link's cost, in the light of the others like it.
    fn step(&self, station: &Station, link: &Link) -> Seconds {
        let usual = link.leg.crossing().and_then(|crossing| self.crossings.of(crossing));
        let doubt = match link.regret {
            Some(own) => usual.map_or(0.0, |usual| (usual - own).max(0.0)),
            None if station.is_rehearsed && link.leg.has_flight => usual.unwrap_or(0.0) + PASSED_OVER,
            None => usual.unwrap_or(0.0),
        };
        let toll = self.tolls.get(&(station.key, link.to)).copied().unwrap_or(0.0);
        link_cost(link, &self.profile) + doubt * self.profile.caution + toll
    }

    fn beyond(&self, link: &Link) -> Seconds {
        if let Target::Station(to) = link.to { self.of(to) } else { 0.0 }
    }

    pub(super) fn of(&self, station: StationId) -> Seconds {
        self.to_go[station as usize]
    }

    /// None where nothing like it is known.
    pub(super) fn at(&self, key: &StationKey, atlas: &Atlas) -> Option<Seconds> {
        let nearby = || Some(self.neighbourhoods.of(key.neighbourhood())? + UNCHARTED);
        atlas.id(key).map(|station| self.of(station)).or_else(nearby)
    }

    /// The links from `station` that lead on to the goal, the cheapest first.
    pub(super) fn best_links<'a>(&self, station: &'a Station) -> impl Iterator<Item = &'a Link> + use<'a> {
        let priced = station.links.iter().map(|link| (self.step(station, link) + self.beyond(link), link));
        let mut links: Vec<_> = priced.filter(|(cost, _)| cost.is_finite()).collect();
        sort_by(&mut links, |a, b| a.0.total_cmp(&b.0));
        links.into_iter().map(|(_, link)| link)
    }

    /// For each station, how much dearer the best way through it is than the best of all.
    pub(super) fn detours(&self, atlas: &Atlas) -> Vec<Seconds> {
        let departures = |station: &Station| {
            let onward = station.links.iter().filter_map(|link| match link.to {
                Target::Station(to) => Some((to, self.step(station, link))),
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
