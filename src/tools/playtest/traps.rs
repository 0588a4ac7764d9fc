//! Places that a player can reach and never leave, and checkpoints that never let them go on.
//!
//! A station is free if real play from it is known to reach the goal, a death or free ground. Each that is not is
//! handed to the solver, and it is a trap if that finds no way out either. This is evidence, and not proof.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::atlas::{Atlas, StationId, Target, VisitId};
use super::costs::Costs;
use super::explore::Explorer;
use super::route::Watch;
use super::skill::Skill;
use super::station::Footing;
use crate::math::{Bounds, Ticks, Vector};
use crate::run::Replay;
use crate::sim::{Input, Stance, World};
use crate::tools::solve::Pace;

/// The search ends after this many, since each takes a whole search to show.
pub(super) const MOST_TRAPS: usize = 20;
/// A trap's replay stays there this long, to be seen.
const LINGER: Ticks = Ticks(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TrapKind {
    /// From here there is neither the goal nor a death.
    NoWayOut,
    /// A checkpoint that kills whatever is pressed.
    DeadlyCheckpoint,
    /// A checkpoint where the player can live, but not get on.
    DeadEnd,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trap {
    pub(crate) kind: TrapKind,
    /// The player's feet, once they are caught.
    pub(crate) place: Vector,
    /// Round all the footholds that are part of it.
    pub(crate) extent: Bounds,
    /// From the level's start into the trap.
    pub(crate) replay: Replay,
    /// When the replay is in it.
    pub(crate) tick: Ticks,
}

impl TrapKind {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::NoWayOut => "a place with no way on and no way to die",
            Self::DeadlyCheckpoint => "a checkpoint that kills whatever is pressed",
            Self::DeadEnd => "a checkpoint that leads nowhere",
        }
    }
}

impl Explorer<'_> {
    pub(super) fn find_traps(&mut self, watch: Watch) -> ControlFlow<(), Vec<Trap>> {
        let mut traps = Vec::new();
        let mut caught = Vec::new();
        self.find_wells(&mut traps, &mut caught, watch)?;
        self.find_bad_checkpoints(&mut traps, watch)?;
        ControlFlow::Continue(traps)
    }

    /// `caught` gathers the stations that are part of a trap.
    fn find_wells(
        &mut self,
        traps: &mut Vec<Trap>,
        caught: &mut Vec<StationId>,
        watch: Watch,
    ) -> ControlFlow<()> {
        let mut escaped = Vec::new();
        let mut free = free_stations(&self.atlas, &escaped);
        let mut next = 0;
        while next < self.atlas.stations.len() && traps.len() < MOST_TRAPS {
            let id = next as StationId;
            next += 1;
            let station = self.atlas.station(id);
            if free[id as usize] || !station.key.footing.is_trusted() || caught.contains(&id) {
                continue;
            }
            watch(next as f64 / self.atlas.stations.len() as f64)?;
            let visit = station.visits[0];
            let deaths = self.atlas.visit(visit).moment.world.deaths;
            let is_free = |world: &World| {
                let station = || self.atlas.id(&self.stations.key_of(world));
                world.stance() == Stance::Ground && station().is_some_and(|id| free[id as usize])
            };
            let is_out = |world: &World| world.finished || world.deaths > deaths || is_free(world);
            if let Some(way_out) =
                self.search(visit, &self.stations.heuristic, Pace::Sharp, self.short_search(), &is_out)
            {
                escaped.push(visit);
                self.adopt(visit, &way_out);
                self.explore(|_| watch(0.0))?;
                free = free_stations(&self.atlas, &escaped);
                continue;
            }
            let region = self.region(id, &free);
            let extent = Bounds::enclosing(region.iter().map(|&id| self.atlas.station(id).place));
            caught.extend(&region);
            match traps.iter_mut().find(|trap| trap.extent.grown(Vector::splat(0.5)).meets(extent)) {
                Some(known) => known.extent = known.extent.including(extent.min).including(extent.max),
                None => {
                    traps.push(Trap { extent, ..self.trap(TrapKind::NoWayOut, self.resting_visit(&region)) })
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The trusted stations that `first` leads to, itself included, as far as they are not free.
    fn region(&self, first: StationId, free: &[bool]) -> Vec<StationId> {
        let mut region = vec![first];
        let mut next = 0;
        while let Some(&id) = region.get(next) {
            next += 1;
            for link in &self.atlas.station(id).links {
                match link.to {
                    Target::Station(to) if !free[to as usize] && !region.contains(&to) => region.push(to),
                    _ => {}
                }
            }
        }
        region.retain(|&id| self.atlas.station(id).key.footing.is_trusted());
        region
    }

    /// The first on the ground, if the region has any.
    fn resting_visit(&self, region: &[StationId]) -> VisitId {
        let stations = region.iter().map(|&id| self.atlas.station(id));
        let best = stations.min_by_key(|station| station.key.footing != Footing::Ground);
        best.expect("a region holds its first station").visits[0]
    }

    fn find_bad_checkpoints(&mut self, traps: &mut Vec<Trap>, watch: Watch) -> ControlFlow<()> {
        let respawns: Vec<VisitId> = self.respawns.values().copied().collect();
        let mut costs = Costs::new(&self.atlas, Skill::Average.profile());
        for respawn in respawns {
            let visit = self.atlas.visit(respawn);
            let start = visit.moment.world;
            let is_pressed = self.stations.time_in_hand(&start).is_some();
            let is_known =
                traps.iter().any(|trap| trap.extent.grown(Vector::splat(0.5)).holds(start.position()));
            if (costs.of(visit.station).is_finite() && !is_pressed) || is_known || traps.len() >= MOST_TRAPS {
                continue;
            }
            watch(1.0)?;
            // With time pressing, a station does not say whether this player is early enough.
            let has_got_on = |world: &World| {
                let cost = || self.atlas.id(&self.stations.key_of(world)).map(|id| costs.of(id));
                let is_safe = self.stations.time_in_hand(world).is_none()
                    || (world.checkpoint != start.checkpoint && cost() < Some(costs.of(visit.station)));
                world.finished
                    || (world.stance() == Stance::Ground && is_safe && cost().is_some_and(f64::is_finite))
            };
            if let Some(way_on) = self.search(
                respawn,
                &self.stations.heuristic,
                Pace::Sharp,
                2 * self.short_search(),
                &has_got_on,
            ) {
                self.adopt(respawn, &way_on);
                self.explore(|_| watch(1.0))?;
                costs = Costs::new(&self.atlas, Skill::Average.profile());
                continue;
            }
            let is_ground = |to: &Target| matches!(to, Target::Station(id) if self.atlas.station(*id).key.footing == Footing::Ground);
            let can_rest = !is_pressed && visit.outcomes.iter().any(is_ground);
            traps.push(
                self.trap(if can_rest { TrapKind::DeadEnd } else { TrapKind::DeadlyCheckpoint }, respawn),
            );
        }
        ControlFlow::Continue(())
    }

    fn trap(&self, kind: TrapKind, visit: VisitId) -> Trap {
        let world = &self.atlas.visit(visit).moment.world;
        let place = world.position();
        let rest = std::iter::repeat_n(Input::NONE, LINGER.0 as usize);
        let replay = self.stations.course.recording(self.atlas.inputs_to(visit).into_iter().chain(rest));
        Trap { kind, place, extent: Bounds::spanning(place, place), replay, tick: world.tick }
    }
}

/// By station. The visits in `escaped` are known to be free.
fn free_stations(atlas: &Atlas, escaped: &[VisitId]) -> Vec<bool> {
    let mut leading_to = vec![Vec::new(); atlas.stations.len()];
    let mut open = escaped.to_vec();
    for (id, visit) in (0..).zip(&atlas.visits) {
        for outcome in &visit.outcomes {
            match outcome {
                Target::Station(station) => leading_to[*station as usize].push(id),
                Target::Goal | Target::Death => open.push(id),
            }
        }
    }
    let mut free = vec![false; atlas.stations.len()];
    let mut is_done = vec![false; atlas.visits.len()];
    while let Some(id) = open.pop() {
        if std::mem::replace(&mut is_done[id as usize], true) {
            continue;
        }
        let visit = atlas.visit(id);
        // Back to checkpoint is no way out: it is what a trapped player is left with.
        let way_in = visit.way_in.as_ref().filter(|_| !visit.is_a_respawn());
        open.extend(way_in.map(|(before, _)| before));
        if atlas.station(visit.station).key.footing.is_trusted() {
            free[visit.station as usize] = true;
            open.append(&mut leading_to[visit.station as usize]);
        }
    }
    free
}
