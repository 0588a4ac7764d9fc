//! Fills the atlas: from each visit, tries a few plans at random, and visits wherever they lead that is new.
//!
//! It works in rounds. A round is played on every core and filed in a fixed order, so the atlas is the same on any machine.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use foldhash::fast::FixedState;

use super::atlas::{Atlas, Link, Target, Visit, VisitId};
use super::chance::Chance;
use super::costs::link_cost;
use super::improvise::{improvise, plain_plans};
use super::leg::{End, Leg, Moment, Timing};
use super::plan::Plan;
use super::skill::Skill;
use super::station::{Footing, StationKey, Stations};
use crate::host::cores;
use crate::math::{Seconds, Tiles, Vector};
use crate::sim::{Events, Input};
use crate::tools::solve::digest;

const ROUND: usize = 256;
/// About 600 MB of worlds and links.
const MOST_VISITS: usize = 110_000;
/// A station is visited again if a mover near it is somewhere else, or there is this much more time in hand.
const TIME_GAINED: Seconds = 0.3;
const MOST_RETURNS: usize = 6;
/// Ground that is known from before some switch was pressed is explored again only this far back.
const FARTHEST_BACK: Tiles = 40.0;

pub(super) struct Explorer<'a> {
    pub(super) stations: &'a Stations<'a>,
    pub(super) atlas: Atlas,
    /// For each checkpoint and state of the level, the visit that is a respawn there.
    pub(super) respawns: BTreeMap<(u16, u64), VisitId>,
    /// Whether any leg has taken each star.
    pub(super) stars_taken: Vec<bool>,
    poses: HashSet<u64, FixedState>,
    /// The visits before this one have been gone on from.
    next: usize,
    pub(super) seed: u64,
    /// The most ticks for any one search by the solver.
    pub(super) budget: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    First,
    Second,
}

struct Finding {
    leg: Leg,
    /// Kept only if the atlas may want it.
    arrival: Option<Box<Moment>>,
    new_stars: Vec<usize>,
}

/// Later visits to a neighbourhood have less to find.
fn tries(footing: Footing, is_pioneer: bool) -> usize {
    let most = match footing {
        Footing::Ground | Footing::Lifted => 20,
        Footing::Wall | Footing::Rope => 12,
        Footing::Adrift => 6,
    };
    if is_pioneer || footing == Footing::Wall { most } else { most / 3 }
}

impl<'a> Explorer<'a> {
    pub(super) fn new(stations: &'a Stations<'a>, seed: u64, budget: u64) -> Self {
        let start = Moment::start(stations);
        let mut atlas = Atlas::default();
        atlas.add_visit(
            stations.key_of(&start.world),
            Box::new(start),
            None,
            stations.heuristic.way_left(&start.world),
        );
        Self {
            stations,
            atlas,
            respawns: BTreeMap::new(),
            stars_taken: vec![false; stations.course.stage.collectibles.len()],
            poses: HashSet::default(),
            next: 0,
            seed,
            budget,
        }
    }

    /// Whether it stopped for want of memory.
    pub(super) fn is_full(&self) -> bool {
        self.atlas.visits.len() >= MOST_VISITS
    }

    /// Until nothing is new. `watch` is told the share of the way that has been covered.
    pub(super) fn explore(&mut self, mut watch: impl FnMut(f64) -> ControlFlow<()>) -> ControlFlow<()> {
        let whole_way = self.atlas.visits[0].nearest.max(1.0);
        let mut nearest = whole_way;
        while self.next < self.atlas.visits.len() {
            let round: Vec<VisitId> =
                (self.next..self.atlas.visits.len()).take(ROUND).map(|id| id as VisitId).collect();
            self.next += round.len();
            self.go_on_from_all(&round, Pass::First);
            nearest = round.iter().map(|&visit| self.atlas.visit(visit).nearest).fold(nearest, f64::min);
            watch(1.0 - nearest / whole_way)?;
        }
        ControlFlow::Continue(())
    }

    /// Tries more plans from each of `visits`. What they find is left for `explore` to go on from.
    pub(super) fn look_again(&mut self, visits: &[VisitId]) {
        visits.chunks(ROUND).for_each(|round| self.go_on_from_all(round, Pass::Second));
    }

    fn go_on_from_all(&mut self, round: &[VisitId], pass: Pass) {
        let found = cores::map(round, |&visit| self.go_on_from(visit, pass));
        for (&visit, findings) in round.iter().zip(found) {
            findings.into_iter().for_each(|finding| _ = self.file(visit, finding, false));
        }
    }

    fn go_on_from(&self, id: VisitId, pass: Pass) -> Vec<Finding> {
        let visit = self.atlas.visit(id);
        let mut chance = Chance::new(self.seed, ("explore", id, pass));
        let footing = self.atlas.station(visit.station).key.footing;
        let count = tries(footing, visit.is_pioneer || pass == Pass::Second);
        let improvised = (0..count).map(|_| improvise(&visit.moment, self.stations, &mut chance));
        let play = |script: Plan| {
            let mut moment = *visit.moment;
            let leg = moment.play_leg(&script, Timing::ByClock, self.stations);
            let is_wanted = matches!(leg.end, End::Station(key) if self.wants(&key, &moment, visit));
            Finding { leg, new_stars: self.new_stars(&moment), arrival: is_wanted.then(|| Box::new(moment)) }
        };
        plain_plans(&visit.moment).into_iter().chain(improvised).map(play).collect()
    }

    fn new_stars(&self, moment: &Moment) -> Vec<usize> {
        let stars = 0..self.stars_taken.len();
        stars.filter(|&star| !self.stars_taken[star] && moment.world.collected.has(star)).collect()
    }

    fn wants(&self, key: &StationKey, arrival: &Moment, from: &Visit) -> bool {
        let world = &arrival.world;
        if self.is_full() {
            return false;
        }
        if Self::respawn_key(arrival).is_some_and(|key| !self.respawns.contains_key(&key)) {
            return true;
        }
        let Some(station) = self.atlas.id(key) else {
            return !self.poses.contains(&key.pose)
                || self.stations.heuristic.way_left(world) < from.nearest + FARTHEST_BACK;
        };
        let visits = &self.atlas.station(station).visits;
        let mut earlier = visits.iter().map(|&visit| &self.atlas.visit(visit).moment.world);
        if visits.len() >= MOST_RETURNS {
            false
        } else if let Some(time) = self.stations.time_in_hand(world) {
            earlier.all(|earlier| {
                self.stations.time_in_hand(earlier).is_some_and(|had| time > had + TIME_GAINED)
            })
        } else if key.footing == Footing::Ground {
            let phases = self.stations.movers.phases(world).coarse;
            visits.len() < 3 && earlier.all(|earlier| self.stations.movers.phases(earlier).coarse != phases)
        } else {
            false
        }
    }

    fn respawn_key(moment: &Moment) -> Option<(u16, u64)> {
        Some((moment.world.checkpoint?, digest(moment.world.machines.kept_latched())))
    }

    /// Gives the visit that it made, if any.
    fn file(&mut self, from: VisitId, finding: Finding, must_visit: bool) -> Option<VisitId> {
        let Finding { leg, arrival, new_stars } = finding;
        new_stars.into_iter().for_each(|star| self.stars_taken[star] = true);
        let mut made = None;
        if let (End::Station(key), Some(arrival)) = (leg.end, arrival)
            && (must_visit || self.wants(&key, &arrival, self.atlas.visit(from)))
        {
            let before = if must_visit { f64::INFINITY } else { self.atlas.visit(from).nearest };
            let nearest = self.stations.heuristic.way_left(&arrival.world).min(before);
            let visit = self.atlas.add_visit(key, arrival, Some((from, leg.plan.clone())), nearest);
            self.poses.insert(key.pose);
            self.respawn_from(visit);
            made = Some(visit);
        }
        if let Some(to) = self.atlas.target(leg.end) {
            let is_trusted = !matches!(leg.end, End::Station(key) if !key.footing.is_trusted());
            let visit = &mut self.atlas.visits[from as usize];
            if is_trusted && !visit.outcomes.contains(&to) {
                visit.outcomes.push(to);
            }
            let station = visit.station;
            let profile = Skill::Average.profile();
            self.atlas.add_link(station, Link { to, leg, regret: None }, |link| link_cost(link, &profile));
        }
        made
    }

    /// Visits the place where a death leads, if its checkpoint is new.
    fn respawn_from(&mut self, visit: VisitId) {
        let mut moment = *self.atlas.visit(visit).moment;
        let Some(key) = Self::respawn_key(&moment).filter(|key| !self.respawns.contains_key(key)) else {
            return;
        };
        let plan = moment.respawn(self.stations);
        let nearest = self.stations.heuristic.way_left(&moment.world);
        let station = self.stations.key_of(&moment.world);
        let respawn = self.atlas.add_visit(station, Box::new(moment), Some((visit, plan)), nearest);
        self.respawns.insert(key, respawn);
    }

    /// Takes in a way that the solver found from `visit`, as legs from foothold to foothold.
    pub(super) fn adopt(&mut self, mut visit: VisitId, inputs: &[Input]) {
        let mut moment = *self.atlas.visit(visit).moment;
        let mut rest = inputs;
        while !rest.is_empty() {
            let leg = moment.play_recorded(rest, self.stations);
            rest = &rest[leg.plan.length as usize..];
            let finding =
                Finding { leg, new_stars: self.new_stars(&moment), arrival: Some(Box::new(moment)) };
            let Some(next) = self.file(visit, finding, true) else { return };
            visit = next;
        }
    }

    /// Notes the stars that `inputs` take, from `visit`.
    pub(super) fn note_stars(&mut self, visit: VisitId, inputs: &[Input]) {
        let mut moment = *self.atlas.visit(visit).moment;
        let mut events = Events::default();
        inputs.iter().for_each(|&input| moment.step(input, self.stations, &mut events));
        self.new_stars(&moment).into_iter().for_each(|star| self.stars_taken[star] = true);
    }

    /// The foothold that seems nearest to the goal.
    pub(super) fn farthest(&self) -> Vector {
        let nearest = self.atlas.visits.iter().min_by(|a, b| a.nearest.total_cmp(&b.nearest));
        nearest.expect("the start is visited").moment.world.position()
    }

    pub(super) fn leads_to_the_goal(&self) -> bool {
        self.atlas.visits.iter().any(|visit| visit.outcomes.contains(&Target::Goal))
    }
}
