//! Every station that exploring has found, and the legs that join them.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::leg::{End, Leg, Moment};
use super::plan::Plan;
use super::station::StationKey;
use crate::math::{Seconds, Tiles, Vector};
use crate::sim::{Button, Input};

const PIONEERS: u32 = 3;

pub(super) type StationId = u32;
pub(super) type VisitId = u32;

pub(super) struct Station {
    pub(super) key: StationKey,
    pub(super) place: Vector,
    /// The first is the one that found it.
    pub(super) visits: Vec<VisitId>,
    /// The best that is known to each place.
    pub(super) links: Vec<Link>,
    pub(super) is_rehearsed: bool,
}

/// A world that was really reached at a station.
pub(super) struct Visit {
    pub(super) moment: Box<Moment>,
    pub(super) station: StationId,
    /// The visit before it, and the keys from there. The start has none.
    pub(super) way_in: Option<(VisitId, Plan)>,
    /// The least that the solver's guess at the way left has been, on the way here.
    pub(super) nearest: Tiles,
    /// Whether it is among the first in its neighbourhood.
    pub(super) is_pioneer: bool,
    /// Where legs from this very world have ended, unless on a wall or a rope.
    pub(super) outcomes: Vec<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Goal,
    Death,
    Station(StationId),
}

#[derive(Clone)]
pub(super) struct Link {
    pub(super) to: Target,
    pub(super) leg: Leg,
    /// What timing errors add to its cost on average. None until it is rehearsed.
    pub(super) regret: Option<Seconds>,
}

#[derive(Default)]
pub(super) struct Atlas {
    pub(super) stations: Vec<Station>,
    pub(super) visits: Vec<Visit>,
    ids: HashMap<StationKey, StationId, FixedState>,
    neighbourhood_visits: HashMap<u64, u32, FixedState>,
}

impl Visit {
    pub(super) fn is_a_respawn(&self) -> bool {
        self.way_in.as_ref().is_some_and(|(_, way)| way.changes[0].input.holds(Button::Respawn))
    }
}

impl Atlas {
    pub(super) const START: StationId = 0;

    pub(super) fn id(&self, key: &StationKey) -> Option<StationId> {
        self.ids.get(key).copied()
    }

    pub(super) fn station(&self, id: StationId) -> &Station {
        &self.stations[id as usize]
    }

    pub(super) fn visit(&self, id: VisitId) -> &Visit {
        &self.visits[id as usize]
    }

    pub(super) fn target(&self, end: End) -> Option<Target> {
        match end {
            End::Goal => Some(Target::Goal),
            End::Death => Some(Target::Death),
            End::Station(key) => self.id(&key).map(Target::Station),
        }
    }

    /// Makes the station too, if it is new.
    pub(super) fn add_visit(
        &mut self,
        key: StationKey,
        moment: Box<Moment>,
        way_in: Option<(VisitId, Plan)>,
        nearest: Tiles,
    ) -> VisitId {
        let station = *self.ids.entry(key).or_insert_with(|| {
            let place = moment.world.position();
            self.stations.push(Station {
                key,
                place,
                visits: Vec::new(),
                links: Vec::new(),
                is_rehearsed: false,
            });
            self.stations.len() as StationId - 1
        });
        let id = self.visits.len() as VisitId;
        self.stations[station as usize].visits.push(id);
        let neighbours = self.neighbourhood_visits.entry(key.neighbourhood()).or_default();
        *neighbours += 1;
        let is_pioneer = *neighbours <= PIONEERS;
        self.visits.push(Visit { moment, station, way_in, nearest, is_pioneer, outcomes: Vec::new() });
        id
    }

    /// Keeps the link if none to the same place is rehearsed or cheaper.
    pub(super) fn add_link(&mut self, from: StationId, link: Link, cost: impl Fn(&Link) -> Seconds) {
        if link.to == Target::Death || link.to == Target::Station(from) {
            return;
        }
        let links = &mut self.stations[from as usize].links;
        let rank = |link: &Link| (link.regret.is_none(), cost(link));
        match links.iter_mut().find(|known| known.to == link.to) {
            Some(known) if rank(&link) < rank(known) => *known = link,
            Some(_) => {}
            None => links.push(link),
        }
    }

    /// What is held on each tick from the level's start to `visit`.
    pub(super) fn inputs_to(&self, visit: VisitId) -> Vec<Input> {
        let back = std::iter::successors(self.visit(visit).way_in.as_ref(), |(before, _)| {
            self.visit(*before).way_in.as_ref()
        });
        let ways: Vec<_> = back.collect();
        ways.iter().rev().flat_map(|(before, plan)| plan.inputs(self.visit(*before).moment.held)).collect()
    }
}
