//! A guess at how much of the level is left, from anywhere in it.

use super::Objective;
use super::errands::{Errands, Leg};
use super::field::DistanceField;
use super::terrain::Terrain;
use crate::host::cores;
use crate::math::{Tiles, Vector, sort_by, vector};
use crate::run::Course;
use crate::sim::World;

/// Over all fields together. It bounds their memory and the time taken to make them.
const MOST_SQUARES: usize = 16_000_000;
/// A field that also says which signals it depends on takes this many times the memory.
const WIRED_SIZE: usize = 3;
const MOST_REORDERINGS: usize = 8;

pub(crate) struct Heuristic {
    terrain: Terrain,
    /// To each collectible that is wanted, and last to the goal.
    fields: Vec<DistanceField>,
    /// `legs[a][b]` is the way from collectible `a` down field `b`.
    legs: Vec<Vec<Tiles>>,
    /// The collectibles in the order that seems shortest.
    order: Vec<usize>,
    /// Where each wanted collectible is.
    stars: Vec<Vector>,
    errands: Errands,
    /// From the player's feet to their middle.
    raise: Vector,
}

/// What a player has still to do.
#[derive(Clone, Copy)]
pub(super) struct Agenda {
    pub(super) next: Leg,
    /// How many wanted collectibles are not yet taken.
    pub(super) missing: usize,
    /// The way from the end of that leg to the goal.
    beyond: Tiles,
}

impl Heuristic {
    pub(crate) fn new(course: &Course, objective: Objective) -> Self {
        let stage = &course.stage;
        let stars: Vec<Vector> = stage.collectibles.iter().map(|star| star.middle).collect();
        let goals: Vec<Vector> = stage.goals.iter().map(|goal| goal.floor + vector(0.0, 0.5)).collect();
        Self::through(if objective == Objective::CollectAll { &stars } else { &[] }, &goals, course)
    }

    /// With `place` standing in for the goal.
    pub(crate) fn toward(place: Vector, course: &Course) -> Self {
        Self::through(&[], &[place], course)
    }

    fn through(wanted: &[Vector], goals: &[Vector], course: &Course) -> Self {
        let stage = &course.stage;
        let size = match Errands::count(stage) {
            0 => wanted.len() + 1,
            errands => (wanted.len() + 1 + errands) * WIRED_SIZE,
        };
        let mut terrain = Terrain::new(stage, &course.tuning, MOST_SQUARES / size);
        let errands = Errands::new(course, &mut terrain);
        let targets: Vec<&[Vector]> = wanted.chunks(1).chain([goals]).collect();
        let fields =
            cores::map(&targets, |targets| DistanceField::toward(targets, &terrain, &errands.wiring));
        let legs_from = |&from: &Vector| fields.iter().map(|field| field.at(from, &terrain)).collect();
        let start = course.start().position() + vector(0.0, 0.5);
        let legs: Vec<Vec<Tiles>> = wanted.iter().chain([&start]).map(legs_from).collect();
        let raise = vector(0.0, course.tuning.half.y);
        Self { order: short_order(&legs), stars: wanted.to_vec(), terrain, fields, legs, errands, raise }
    }

    pub(super) fn agenda(&self, world: &World) -> Agenda {
        let goal = self.order.len();
        let missing = self.order.iter().copied().filter(|&index| !world.collected.has(index));
        if !self.errands.is_empty() {
            return self.agenda_with_errands(world, missing);
        }
        let mut agenda = Agenda { next: Leg::Target(goal), missing: 0, beyond: 0.0 };
        let mut later = goal;
        for star in missing.rev() {
            agenda.next = Leg::Target(star);
            agenda.missing += 1;
            agenda.beyond += self.legs[star][later];
            later = star;
        }
        agenda
    }

    /// Which errands are left depends on where the player is: one who is through a gate needs its switch no more.
    fn agenda_with_errands(&self, world: &World, missing: impl Iterator<Item = usize> + Clone) -> Agenda {
        let goal = self.order.len();
        let mut plan = self.errands.plan(world, world.position() + self.raise);
        for target in missing.clone().chain([goal]) {
            // Nothing follows the goal, so its place is not needed.
            let end = self.stars.get(target).copied().unwrap_or_default();
            self.errands.extend(&mut plan, Leg::Target(target), &self.fields[target], end, &self.terrain);
        }
        Agenda {
            next: plan.first.unwrap_or(Leg::Target(goal)),
            missing: missing.count(),
            beyond: plan.beyond,
        }
    }

    /// As if every gate were open.
    pub(crate) fn straight_to_the_goal(&self, place: Vector) -> Tiles {
        self.fields[self.order.len()].at(place, &self.terrain)
    }

    /// In tiles of running.
    pub(crate) fn way_left(&self, world: &World) -> Tiles {
        self.distance(self.agenda(world), world.position() + self.raise)
    }

    /// The way left for a player whose middle is at `centre`, in tiles of running.
    pub(super) fn distance(&self, agenda: Agenda, centre: Vector) -> Tiles {
        let leg = match agenda.next {
            Leg::Target(target) => self.fields[target].at(centre, &self.terrain),
            Leg::Errand(errand) => self.errands.field(errand).at(centre, &self.terrain),
            Leg::Winding => 0.0,
        };
        leg + agenda.beyond
    }
}

/// Puts each stop where it adds least, again and again. The last row of `legs` is the start; the last column, the goal.
fn short_order(legs: &[Vec<Tiles>]) -> Vec<usize> {
    let ends = legs.len() - 1;
    let mut stops: Vec<usize> = (0..ends).collect();
    sort_by(&mut stops, |&a, &b| legs[ends][a].total_cmp(&legs[ends][b]));
    let mut order = vec![ends, ends];
    for &stop in stops.iter().cycle().take(ends * MOST_REORDERINGS) {
        order.retain(|&other| other != stop);
        let added = |at: usize| {
            let before = order[at - 1];
            let after = order[at];
            legs[before][stop] + legs[stop][after] - legs[before][after]
        };
        let best = (1..order.len()).min_by(|&a, &b| added(a).total_cmp(&added(b)));
        order.insert(best.unwrap_or(1), stop);
    }
    order[1..=ends].to_vec()
}
