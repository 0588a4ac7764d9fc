//! Going on from one state: each move is held for a few beats, and the end of each beat is judged.

use super::Pace;
use super::frontier::{Frontier, Lead};
use super::guide::Guide;
use super::likeness::Likeness;
use super::moves::{Aiming, BEAT, LENGTHS, MOST_MOVES, changes, moves};
use super::tree::{Branch, Tree};
use crate::math::{DT, Seconds, Tiles, vector};
use crate::run::Course;
use crate::sim::{Events, Input, Stance, World};

/// Each key that goes down or up counts as this much time, which keeps a route from fidgeting.
const KEY_COST: Seconds = 0.012;
/// Routes are for a keyboard where they can be.
const AIM_COST: Seconds = 1.0;
/// A state is credited with the ground that its velocity would cover in this time.
const MOMENTUM: Seconds = 0.3;
/// And with this much of its speed in any direction, since a rope can turn it.
const ENERGY: Seconds = 0.05;
const AIR_JUMP_WORTH: Seconds = 0.1;

/// A branch that means something to the whole search.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) branch: Branch,
    /// For a finish, its score; else the guide's distance.
    pub(super) rank: Tiles,
}

impl Mark {
    /// Takes the place of `best` if it ranks lower.
    pub(super) fn challenge(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| self.rank < best.rank) {
            *best = Some(self);
        }
    }
}

pub(super) struct Findings {
    /// The state that was gone on from.
    pub(super) world: Box<World>,
    pub(super) leads: Vec<(Lead, Likeness)>,
    pub(super) finish: Option<Mark>,
    pub(super) farthest: Option<Mark>,
    pub(super) ticks: u64,
}

/// A lead, with the number that it will have in the tree.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) lead: Lead,
    pub(super) number: u32,
    pub(super) aiming: Aiming,
}

/// Only reads, so that any number can work at once and find the same.
pub(super) struct Scout<'a> {
    pub(super) course: &'a Course,
    pub(super) pace: Pace,
    pub(super) guide: &'a Guide,
    pub(super) tree: &'a Tree,
    pub(super) frontier: &'a Frontier,
}

impl Scout<'_> {
    pub(super) fn most_ticks(&self, task: &Task) -> u64 {
        self.tree.ticks_to(task.lead.branch) + MOST_MOVES as u64 * self.pace.longest_hold()
    }

    pub(super) fn explore(&self, task: &Task) -> Findings {
        let (branch, mut events) = (task.lead.branch, Events::default());
        let world = Box::new(self.tree.world(branch, self.course, &mut events));
        let moves = moves(&world, branch.input, task.aiming, self.pace, self.course);
        let ticks = self.tree.ticks_to(branch);
        let leads = Vec::with_capacity(moves.len() * usize::from(LENGTHS));
        let mut findings = Findings { world, leads, finish: None, farthest: None, ticks };
        for input in moves.into_iter().filter(|&input| input != branch.input || !task.lead.is_mid_hold) {
            self.hold(input, task, &mut findings, &mut events);
        }
        // Asked all at once, the waits for memory overlap.
        findings.leads.retain(|(lead, likeness)| self.frontier.wants(likeness, lead.score));
        findings
    }

    fn hold(&self, input: Input, task: &Task, findings: &mut Findings, events: &mut Events) {
        let Course { stage, tuning, .. } = self.course;
        let (mut world, speed) = (*findings.world, tuning.run.max_speed);
        let aiming = if input.aim().is_some() { AIM_COST } else { 0.0 };
        let fuss = f64::from(task.lead.fuss)
            + (KEY_COST * changes(task.lead.branch.input, input) as f64 + aiming) * speed;
        let (shortest, longest) = self.pace.beats(task.lead.branch.input, input).into_inner();
        for beats in 1..=longest {
            for _ in 0..BEAT.0 {
                world.step(stage, tuning, input, events);
            }
            findings.ticks += u64::from(BEAT.0);
            let agenda = self.guide.agenda(&world);
            let (branch, spent) =
                (Branch { parent: task.number, input, beats }, world.tick.seconds() * speed + fuss);
            if world.finished && agenda.missing == 0 {
                Mark { branch, rank: spent }.challenge(&mut findings.finish);
            }
            if world.finished || world.deaths > 0 {
                return;
            }
            if beats < shortest {
                continue;
            }
            let (centre, velocity) = (world.position() + vector(0.0, tuning.half.y), world.velocity());
            let distance = self.guide.distance(agenda, centre);
            Mark { branch, rank: distance }.challenge(&mut findings.farthest);

            let closing = (distance - self.guide.distance(agenda, centre + velocity * DT)) / DT;
            let pace = velocity.length();
            let jumps = if world.stance() == Stance::Swinging { 1 } else { world.air_jumps_left(tuning) };
            let credit = MOMENTUM * closing.max(-pace).min(pace)
                + ENERGY * pace
                + AIR_JUMP_WORTH * speed * jumps as f64;
            let lead = Lead {
                branch,
                is_mid_hold: beats < longest,
                fuss: fuss as f32,
                score: (spent + distance - credit) as f32,
            };
            let likeness = Likeness::of(&world, input, agenda, distance, self.course);
            findings.leads.push((lead, likeness));
        }
    }
}
