//! Going on from one state: each move is held for a few beats, and the end of each beat is judged.

use std::ops::ControlFlow;

use super::Pace;
use super::frontier::{Candidate, Frontier};
use super::heuristic::Agenda;
use super::moves::{Aiming, BEAT, LENGTHS, MOST_MOVES, changes, moves};
use super::quest::Quest;
use super::state_key::{Classifier, StateKey};
use super::tree::{Branch, Tree};
use crate::math::{DT, Seconds, Speed, Ticks, Tiles, Vector, vector};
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
/// Holding on past the usual lengths costs at most this much running. At its full price, a long wait would come
/// after every way of fidgeting through it.
const DEAREST_OVERTIME: Tiles = 30.0;
/// Anything slower is standing still.
const LEAST_CREEP: Speed = 0.002;
/// Anything faster gets on well enough by holds of the usual lengths.
const FASTEST_CREEP: Speed = 5.0;
/// After this many beats of overtime, a hold gives one candidate for each motion group, since each is dear to replay.
const CLOSELY_WATCHED: u32 = 40;

/// A branch that means something to the whole search.
#[derive(Clone, Copy)]
pub(super) struct RankedBranch {
    pub(super) branch: Branch,
    /// For a finish, its score; else the heuristic's distance.
    pub(super) rank: Tiles,
}

impl RankedBranch {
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
    pub(super) candidates: Vec<(Candidate, StateKey)>,
    pub(super) finish: Option<RankedBranch>,
    pub(super) farthest: Option<RankedBranch>,
    pub(super) ticks: u64,
    /// The part of `ticks` spent on holding past the usual lengths.
    overtime: u64,
    /// The latest tick that was reached.
    pub(super) latest: Ticks,
}

/// A candidate, with the number that it will have in the tree.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) candidate: Candidate,
    pub(super) number: u32,
    pub(super) aiming: Aiming,
}

/// A state, and what the search makes of it.
struct RatedState {
    world: World,
    agenda: Agenda,
    distance: Tiles,
    state_key: StateKey,
}

/// Where a beat began, and the heuristic's distance there.
#[derive(Clone, Copy)]
struct Step {
    place: Vector,
    distance: Tiles,
}

/// Only reads, so that any number can work at once and find the same.
pub(super) struct Scout<'a> {
    pub(super) course: &'a Course,
    pub(super) pace: Pace,
    pub(super) quest: &'a Quest<'a>,
    pub(super) classifier: &'a Classifier<'a>,
    pub(super) tree: &'a Tree,
    pub(super) frontier: &'a Frontier,
    /// In ticks, for each task.
    pub(super) most_overtime: u64,
}

impl Scout<'_> {
    /// Without its overtime.
    pub(super) fn most_ticks(&self, task: &Task) -> u64 {
        self.tree.ticks_to(task.candidate.branch) + MOST_MOVES as u64 * self.pace.longest_hold()
    }

    pub(super) fn explore(&self, task: &Task) -> Findings {
        let branch = task.candidate.branch;
        let mut events = Events::default();
        let world = Box::new(self.tree.world(branch, self.course, &mut events));
        let moves = moves(&world, branch.input, task.aiming, self.pace, self.course);
        let ticks = self.tree.ticks_to(branch);
        let candidates = Vec::with_capacity(moves.len() * LENGTHS as usize);
        let latest = world.tick;
        let mut findings =
            Findings { world, candidates, finish: None, farthest: None, ticks, overtime: 0, latest };
        for input in moves.into_iter().filter(|&input| input != branch.input || !task.candidate.is_mid_hold) {
            self.hold(input, task, &mut findings, &mut events);
        }
        // Asked all at once, the waits for memory overlap.
        findings.candidates.retain(|(candidate, state_key)| self.frontier.wants(state_key, candidate.score));
        findings
    }

    /// Holds `input` for each of its usual lengths, and then for as long as it is slowly getting somewhere new.
    /// That is how the search waits, rides and creeps.
    fn hold(&self, input: Input, task: &Task, findings: &mut Findings, events: &mut Events) {
        let (shortest, longest) = self.pace.beats(task.candidate.branch.input, input).into_inner();
        let mut now = self.rate(*findings.world, task.candidate.branch.input);
        // The latest candidate that differed from the one before it. None stands for the hold's first state.
        let mut newest: Option<(StateKey, f32)> = None;
        let mut known = now.state_key;
        for beats in 1..=u32::MAX {
            let before = Step { place: now.world.position(), distance: now.distance };
            let branch = Branch { parent: task.number, input, beats };
            if self.play_beat(&mut now, branch, task, findings, events).is_break() {
                return;
            }
            if beats < shortest {
                continue;
            }
            RankedBranch { branch, rank: now.distance }.challenge(&mut findings.farthest);
            let overtime = beats.saturating_sub(longest);
            let is_sparse = overtime > CLOSELY_WATCHED;
            let is_new = if is_sparse {
                now.state_key.motion_group != known.motion_group
            } else {
                now.state_key.twin != known.twin
            };
            let mut candidate = self.candidate(&now, branch, overtime, task);
            if is_new {
                known = now.state_key;
                newest = Some((now.state_key, candidate.score));
            }
            if overtime > 0 {
                findings.overtime += u64::from(BEAT.0);
            }
            let holds_on = beats < longest
                || (findings.overtime + u64::from(BEAT.0) <= self.most_overtime
                    && self.is_worth_holding(input, &findings.world, before, &now, is_new)
                    && newest.is_none_or(|(state_key, score)| self.frontier.wants(&state_key, score)));
            if overtime == 0 || is_new || !holds_on {
                candidate.is_mid_hold = holds_on && !is_sparse;
                findings.candidates.push((candidate, now.state_key));
            }
            if !holds_on {
                return;
            }
        }
    }

    /// Plays the last beat of `branch`. It breaks if the run is over, one way or another.
    fn play_beat(
        &self,
        now: &mut RatedState,
        branch: Branch,
        task: &Task,
        findings: &mut Findings,
        events: &mut Events,
    ) -> ControlFlow<()> {
        let world = &mut now.world;
        for _ in 0..BEAT.0 {
            world.step(&self.course.stage, &self.course.tuning, branch.input, events);
        }
        findings.ticks += u64::from(BEAT.0);
        if world.tick > self.quest.deadline {
            return ControlFlow::Break(());
        }
        findings.latest = findings.latest.max(world.tick);
        now.agenda = self.quest.heuristic.agenda(world);
        if self.quest.is_met.map_or(world.finished && now.agenda.missing == 0, |is_met| is_met(world)) {
            let rank =
                world.tick.seconds() * self.course.tuning.run.max_speed + self.input_cost(branch.input, task);
            RankedBranch { branch, rank }.challenge(&mut findings.finish);
        }
        if world.finished || world.deaths > self.quest.start.deaths {
            return ControlFlow::Break(());
        }
        now.distance = self.quest.heuristic.distance(now.agenda, self.centre(world));
        now.state_key = self.classifier.state_key(world, branch.input, now.agenda, now.distance);
        ControlFlow::Continue(())
    }

    fn rate(&self, world: World, held: Input) -> RatedState {
        let agenda = self.quest.heuristic.agenda(&world);
        let distance = self.quest.heuristic.distance(agenda, self.centre(&world));
        RatedState {
            state_key: self.classifier.state_key(&world, held, agenda, distance),
            world,
            agenda,
            distance,
        }
    }

    /// `overtime` is in beats.
    fn candidate(&self, now: &RatedState, branch: Branch, overtime: u32, task: &Task) -> Candidate {
        let speed = self.course.tuning.run.max_speed;
        let input_cost = self.input_cost(branch.input, task);
        let price = f64::from(overtime) * BEAT.seconds() * speed;
        let excused = f64::from(task.candidate.excused) + (price - DEAREST_OVERTIME).max(0.0);
        let spent = now.world.tick.seconds() * speed + input_cost - excused;
        let score = spent + now.distance - self.credit(&now.world, now.agenda, now.distance);
        Candidate {
            branch,
            is_mid_hold: false,
            input_cost: input_cost as f32,
            excused: excused as f32,
            score: score as f32,
        }
    }

    /// What all the keys so far have cost, once `input` follows the task's.
    fn input_cost(&self, input: Input, task: &Task) -> Tiles {
        let aiming = if input.aim().is_some() { AIM_COST } else { 0.0 };
        let keys = KEY_COST * changes(task.candidate.branch.input, input) as f64;
        f64::from(task.candidate.input_cost) + (keys + aiming) * self.course.tuning.run.max_speed
    }

    /// Whether a hold that began in `start` has something to wait for, or is making slow headway.
    fn is_worth_holding(
        &self,
        input: Input,
        start: &World,
        before: Step,
        now: &RatedState,
        is_new: bool,
    ) -> bool {
        let world = &now.world;
        let place = world.position();
        if input == Input::NONE && world.stance() == Stance::Ground && world.velocity() == Vector::ZERO {
            let waited = world.tick.seconds() - start.tick.seconds();
            return waited < self.classifier.longest_wait(world);
        }
        let least = LEAST_CREEP * BEAT.seconds();
        let is_slow = place.distance(before.place) < FASTEST_CREEP * BEAT.seconds();
        let goes_on = place.distance(start.position()) > before.place.distance(start.position()) + least;
        let gains = now.distance < before.distance - least || place.y > before.place.y + least;
        goes_on && (!is_new || (is_slow && gains))
    }

    /// What a state's speed and air jumps are worth, in tiles of running.
    fn credit(&self, world: &World, agenda: Agenda, distance: Tiles) -> Tiles {
        let tuning = &self.course.tuning;
        let next = self.centre(world) + world.velocity() * DT;
        let closing = (distance - self.quest.heuristic.distance(agenda, next)) / DT;
        let pace = world.velocity().length();
        let jumps = if world.stance() == Stance::Swinging { 1 } else { world.air_jumps_left(tuning) };
        MOMENTUM * closing.max(-pace).min(pace)
            + ENERGY * pace
            + AIR_JUMP_WORTH * tuning.run.max_speed * jumps as f64
    }

    fn centre(&self, world: &World) -> Vector {
        world.position() + vector(0.0, self.course.tuning.half.y)
    }
}
