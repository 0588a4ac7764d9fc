//! A guess at how much of the level is left, from anywhere in it.

use rayon::prelude::*;

use super::Objective;
use super::field::DistanceField;
use super::terrain::Terrain;
use crate::math::{Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::World;

/// Over all fields together. It bounds their memory and the time taken to make them.
const MOST_SQUARES: usize = 16_000_000;
const MOST_REORDERINGS: usize = 8;

pub(super) struct Heuristic {
    terrain: Terrain,
    /// To each collectible that is wanted, and last to the goal.
    fields: Vec<DistanceField>,
    /// `legs[a][b]` is the way from collectible `a` down field `b`.
    legs: Vec<Vec<Tiles>>,
    /// The collectibles in the order that seems shortest.
    order: Vec<usize>,
}

/// What a player has still to do.
#[derive(Clone, Copy)]
pub(super) struct Agenda {
    /// The field to follow now.
    pub(super) next: usize,
    /// How many wanted collectibles are not yet taken.
    pub(super) missing: usize,
    /// The way from the end of that field to the goal.
    beyond: Tiles,
}

impl Heuristic {
    pub(super) fn new(course: &Course, objective: Objective) -> Self {
        let stage = &course.stage;
        let stars: Vec<Vector> = stage.collectibles.iter().map(|star| star.middle).collect();
        let wanted = if objective == Objective::CollectAll { &stars[..] } else { &[] };
        let terrain = Terrain::new(stage, &course.tuning, MOST_SQUARES / (wanted.len() + 1));
        let goals: Vec<Vector> = stage.goals.iter().map(|goal| goal.floor + vector(0.0, 0.5)).collect();
        let targets: Vec<&[Vector]> = wanted.chunks(1).chain([&goals[..]]).collect();
        let fields: Vec<DistanceField> =
            targets.par_iter().map(|targets| DistanceField::toward(targets, &terrain)).collect();
        let legs_from = |&from: &Vector| fields.iter().map(|field| field.at(from, &terrain)).collect();
        let legs: Vec<Vec<Tiles>> = wanted.iter().chain([&stage.map.start.middle()]).map(legs_from).collect();
        Self { order: short_order(&legs), terrain, fields, legs }
    }

    pub(super) fn agenda(&self, world: &World) -> Agenda {
        let at_goal = Agenda { next: self.order.len(), missing: 0, beyond: 0.0 };
        let missing = self.order.iter().filter(|&&index| !world.collected.has(index));
        missing.rfold(at_goal, |later, &next| Agenda {
            next,
            missing: later.missing + 1,
            beyond: later.beyond + self.legs[next][later.next],
        })
    }

    /// The way left for a player whose middle is at `centre`, in tiles of running.
    pub(super) fn distance(&self, agenda: Agenda, centre: Vector) -> Tiles {
        self.fields[agenda.next].at(centre, &self.terrain) + agenda.beyond
    }
}

/// Puts each stop where it adds least, again and again. The last row of `legs` is the start; the last column, the goal.
fn short_order(legs: &[Vec<Tiles>]) -> Vec<usize> {
    let ends = legs.len() - 1;
    let mut stops: Vec<usize> = (0..ends).collect();
    stops.sort_by(|&a, &b| legs[ends][a].total_cmp(&legs[ends][b]));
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
