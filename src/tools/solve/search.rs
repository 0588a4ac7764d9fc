//! The search, in rounds: take a batch of candidates, scout them on every core, and file the findings in a fixed order.
//! Nothing depends on which thread did what, so the answer is the same on any machine.

use std::ops::ControlFlow;

use super::frontier::{Candidate, Frontier};
use super::moves::Aiming;
use super::quest::Quest;
use super::scout::{Findings, RankedBranch, Scout, Task};
use super::state_key::Classifier;
use super::tree::{Branch, Tree};
use super::{Objective, Pace, Progress, Request, Stop};
use crate::config::AimMode;
use crate::host::cores;
use crate::math::{Ticks, Tiles};
use crate::run::Course;
use crate::sim::Input;

const BATCH: usize = 192;
/// While the line is stuck, this many of a batch come from the patches that have had the fewest turns.
const NEGLECTED: usize = BATCH / 3;
/// How many bands the line passes in a round when any route will do.
const HASTY_BANDS: usize = 4;
/// Rounds spent looking for a better finish after the first.
const LAST_ROUNDS: u32 = 8;
/// A patch that has had this many turns is proving hard, so aimed throws are tried there too.
const TURNS_BEFORE_AIMING: u32 = 200;
/// Tables double as they grow, so this leaves room under 1 GiB.
const MOST_BYTES: usize = 640 << 20;

pub(crate) struct Pursuit {
    /// What meets the quest, or else what got farthest.
    pub(crate) inputs: Vec<Input>,
    pub(crate) stop: Option<Stop>,
    /// Simulated in all.
    pub(crate) ticks: u64,
}

impl Quest<'_> {
    /// Searches on every core. `watch` is called every few milliseconds, and may cancel.
    pub(crate) fn pursue(
        &self,
        course: &Course,
        request: Request,
        watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Pursuit {
        // From inside the pool, the thread that files each round's findings also scouts, and no third one competes.
        cores::enter(|| {
            let mut search = Search::new(course, self, request);
            let (inputs, stop) = search.run(watch);
            Pursuit { inputs, stop, ticks: search.ticks }
        })
    }
}

struct Search<'a> {
    course: &'a Course,
    request: Request,
    quest: &'a Quest<'a>,
    classifier: Classifier<'a>,
    tree: Tree,
    frontier: Frontier,
    finish: Option<RankedBranch>,
    farthest: Option<RankedBranch>,
    whole_way: Tiles,
    /// The latest tick of any state, which bounds the cost of replaying the answer.
    latest: Ticks,
    ticks: u64,
}

impl<'a> Search<'a> {
    fn new(course: &'a Course, quest: &'a Quest, request: Request) -> Self {
        Self {
            course,
            request,
            whole_way: quest.heuristic.way_left(&quest.start),
            quest,
            classifier: Classifier::new(course),
            tree: Tree::new(quest.start),
            frontier: Frontier::default(),
            finish: None,
            farthest: None,
            latest: Ticks::ZERO,
            ticks: 0,
        }
    }

    /// The inputs that finish the level, or else those that got farthest, and why it went no further.
    fn run(&mut self, watch: impl FnMut(Progress) -> ControlFlow<()>) -> (Vec<Input>, Option<Stop>) {
        let stop = self.rounds(watch).break_value().filter(|_| self.finish.is_none());
        (self.tree.inputs(self.finish.or(self.farthest).map_or(Branch::ROOT, |mark| mark.branch)), stop)
    }

    fn rounds(&mut self, mut watch: impl FnMut(Progress) -> ControlFlow<()>) -> ControlFlow<Stop> {
        let is_hasty = self.request.objective == Objective::AnyFinish;
        let (bands, mut last_rounds) = if is_hasty { (HASTY_BANDS, 0) } else { (1, LAST_ROUNDS) };
        let mut batch = vec![(Candidate::START, 0)];
        loop {
            self.round(&batch)?;
            let has_advanced = (0..bands).filter(|_| self.frontier.advance()).count() > 0;
            if self.finish.is_some() && (is_hasty || !has_advanced) {
                let Some(left) = last_rounds.checked_sub(1) else { return ControlFlow::Continue(()) };
                last_rounds = left;
            }
            watch(self.progress()).map_break(|()| Stop::Cancelled)?;
            if self.tree.bytes() + self.frontier.bytes() > MOST_BYTES {
                return ControlFlow::Break(Stop::Memory);
            }
            let is_stuck = !has_advanced && self.finish.is_none();
            let neglected = if is_stuck { NEGLECTED } else { 0 };
            batch = std::iter::from_fn(|| self.frontier.take_neglected()).take(neglected).collect();
            batch.extend(std::iter::from_fn(|| self.frontier.take()).take(BATCH - neglected));
            if batch.is_empty() && !has_advanced {
                return ControlFlow::Break(Stop::Exhausted);
            }
        }
    }

    fn round(&mut self, batch: &[(Candidate, u32)]) -> ControlFlow<Stop> {
        let needs_aim = self.course.tuning.rope.aim == AimMode::Pointer;
        let is_sharp = self.request.pace == Pace::Sharp;
        let task = |(number, &(candidate, turns))| {
            let aiming = if needs_aim || (is_sharp && turns > TURNS_BEFORE_AIMING) {
                Aiming::Free
            } else {
                Aiming::Keys
            };
            Task { candidate, number, aiming }
        };
        let tasks: Vec<Task> = (self.tree.next_number()..).zip(batch).map(task).collect();
        let findings = self.scout(&tasks);
        let is_whole = findings.len() == tasks.len();
        for (task, Findings { world, candidates, finish, farthest, .. }) in tasks.iter().zip(findings) {
            self.tree.grow(task.candidate.branch, world);
            candidates.iter().for_each(|(candidate, state_key)| self.frontier.add(*candidate, state_key));
            finish.into_iter().for_each(|mark| mark.challenge(&mut self.finish));
            farthest.into_iter().for_each(|mark| mark.challenge(&mut self.farthest));
        }
        if is_whole { ControlFlow::Continue(()) } else { ControlFlow::Break(Stop::Budget) }
    }

    /// Does as many of the tasks as the budget is sure to cover, with enough left to replay the answer.
    fn scout(&mut self, mut tasks: &[Task]) -> Vec<Findings> {
        let mut scout = Scout {
            course: self.course,
            pace: self.request.pace,
            quest: self.quest,
            classifier: &self.classifier,
            tree: &self.tree,
            frontier: &self.frontier,
            most_overtime: 0,
        };
        let mut findings: Vec<Findings> = Vec::with_capacity(tasks.len());
        loop {
            let replay = u64::from(self.latest.0.saturating_sub(self.quest.start.tick.0))
                + self.request.pace.longest_hold();
            let mut spare = self.request.budget.saturating_sub(self.ticks + replay);
            let fits =
                |task: &&Task| spare.checked_sub(scout.most_ticks(task)).map(|left| spare = left).is_some();
            let now = tasks.iter().take_while(fits).count();
            if now == 0 {
                return findings;
            }
            // One share is for the replay, which a long hold makes longer.
            scout.most_overtime = spare / (now as u64 + 1);
            let done = findings.len();
            findings.extend(cores::map(&tasks[..now], |task| scout.explore(task)));
            for found in &findings[done..] {
                self.ticks += found.ticks;
                self.latest = self.latest.max(found.latest);
            }
            tasks = &tasks[now..];
        }
    }

    fn progress(&self) -> Progress {
        let left = self.farthest.map_or(1.0, |mark| mark.rank / self.whole_way.max(1.0));
        Progress { ticks: self.ticks, share: (1.0 - left).max(0.0) }
    }
}
