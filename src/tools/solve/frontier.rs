//! The states that wait to be tried, and whose turn it is.
//!
//! A line sweeps from the start to the goal, one band at a time, so that each part of the level gets the same care.
//! Behind the line, patches take turns: those near it first, and each turn puts a patch further back in the queue.
//! So where the way is blocked, the search spreads backward and sideways by itself. Within a patch, motion groups
//! take turns in the same way, the fastest first. While the line is stuck, some turns go to the patches that have had
//! the fewest, however far back they are, so that a long way round is found too.

use std::collections::{BTreeSet, HashMap};

use foldhash::fast::FixedState;

use super::state_key::StateKey;
use super::tree::Branch;

// All in tiles of running, as scores are.
const BAND_HANDICAP: f64 = 2.0;
const PATCH_TURN: f64 = 0.5;
const MOTION_GROUP_TURN: f64 = 3.0;
/// How much a patch's place in the queue depends on the score of its best state.
const MERIT: f64 = 1.0;
/// A twin is tried again only if it is better by this much.
const GAIN: f64 = 0.1;
/// A motion group keeps only its best few states waiting.
const MOST_WAITING: usize = 6;
/// Queues sort by whole numbers.
const PLACES_PER_TILE: f64 = 1024.0;

/// A state that has been reached and not yet gone on from.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) branch: Branch,
    /// Whether the same keys have been tried for longer too.
    pub(super) is_mid_hold: bool,
    /// What its keys have cost, beside time.
    pub(super) input_cost: f32,
    /// The part of its long holds that is not held against it.
    pub(super) excused: f32,
    /// The time so far, the input cost, and the guess at the rest. Lower is better.
    pub(super) score: f32,
}

impl Candidate {
    pub(super) const START: Self =
        Self { branch: Branch::ROOT, is_mid_hold: false, input_cost: 0.0, excused: 0.0, score: 0.0 };
}

/// A place in a queue, and the number of what stands there.
type QueueEntry = (i64, u32);

struct MotionGroup {
    /// Each with its twin's key, the best last.
    candidates: Vec<(Candidate, u64)>,
    patch: u32,
    turns: u32,
    queue_entry: Option<QueueEntry>,
}

struct Patch {
    motion_groups: BTreeSet<QueueEntry>,
    band: u32,
    turns: u32,
    queue_entry: Option<QueueEntry>,
    neglect_queue_entry: Option<QueueEntry>,
}

#[derive(Default)]
pub(super) struct Frontier {
    best_of_twins: HashMap<u64, f32, FixedState>,
    motion_group_numbers: HashMap<u64, u32, FixedState>,
    patch_numbers: HashMap<u64, u32, FixedState>,
    motion_groups: Vec<MotionGroup>,
    /// For each motion group, the score that a new candidate has to beat. Kept apart, it stays in the cache.
    bars: Vec<f32>,
    patches: Vec<Patch>,
    queue: BTreeSet<QueueEntry>,
    /// The same patches, by their turns alone.
    neglected: BTreeSet<QueueEntry>,
    /// The lowest band that is open; none before the first.
    line: Option<u32>,
    /// The band and number of each patch beyond the line.
    ahead: BTreeSet<(u32, u32)>,
}

impl Frontier {
    /// Whether `add` would keep such a candidate. Workers ask first, which leaves less for the one thread that adds.
    pub(super) fn wants(&self, state_key: &StateKey, score: f32) -> bool {
        self.motion_group_numbers
            .get(&state_key.motion_group)
            .is_none_or(|&number| score < self.bars[number as usize])
            && self.best_of_twins.get(&state_key.twin).is_none_or(|&best| score < best - GAIN as f32)
    }

    pub(super) fn add(&mut self, candidate: Candidate, state_key: &StateKey) {
        if !self.wants(state_key, candidate.score) {
            return;
        }
        let number = self.motion_group_number(state_key);
        let candidates = &mut self.motion_groups[number as usize].candidates;
        if self.best_of_twins.insert(state_key.twin, candidate.score).is_some() {
            candidates.retain(|&(_, twin)| twin != state_key.twin);
        }
        if candidates.len() == MOST_WAITING {
            self.best_of_twins.remove(&candidates.remove(0).1);
        }
        let place = candidates.partition_point(|(other, _)| other.score > candidate.score);
        candidates.reserve_exact(1);
        candidates.insert(place, (candidate, state_key.twin));
        if candidates.len() == MOST_WAITING {
            self.bars[number as usize] = candidates[0].0.score;
        }
        if place + 1 == candidates.len() {
            self.requeue_motion_group(number);
        }
    }

    /// The candidate whose turn it is, and how many turns its patch has had.
    pub(super) fn take(&mut self) -> Option<(Candidate, u32)> {
        self.take_from(self.queue.first()?.1)
    }

    /// The same, from the patch that has had the fewest turns.
    pub(super) fn take_neglected(&mut self) -> Option<(Candidate, u32)> {
        self.take_from(self.neglected.first()?.1)
    }

    fn take_from(&mut self, patch: u32) -> Option<(Candidate, u32)> {
        let patch = &mut self.patches[patch as usize];
        let number = patch.motion_groups.first()?.1;
        let motion_group = &mut self.motion_groups[number as usize];
        let (candidate, _) = motion_group.candidates.pop()?;
        self.bars[number as usize] = f32::INFINITY;
        patch.turns += 1;
        motion_group.turns += 1;
        let turns = patch.turns;
        self.requeue_motion_group(number);
        Some((candidate, turns))
    }

    /// Moves the line past the next band that has been reached. False if there is none.
    pub(super) fn advance(&mut self) -> bool {
        let Some(&(band, _)) = self.ahead.last() else { return false };
        self.line = Some(band);
        for (_, number) in self.ahead.split_off(&(band, 0)) {
            self.requeue_patch(number);
        }
        true
    }

    pub(super) fn bytes(&self) -> usize {
        let entry = size_of::<(u64, u32)>() + 1;
        let candidate_bytes = size_of::<(Candidate, u64)>();
        (self.best_of_twins.capacity() + self.motion_group_numbers.capacity()) * entry
            + self.motion_groups.len()
                * (size_of::<MotionGroup>() + 2 * size_of::<QueueEntry>() + MOST_WAITING * candidate_bytes)
    }

    fn motion_group_number(&mut self, state_key: &StateKey) -> u32 {
        *self.motion_group_numbers.entry(state_key.motion_group).or_insert_with(|| {
            let patch = *self.patch_numbers.entry(state_key.patch).or_insert_with(|| {
                let number = self.patches.len() as u32;
                let band = state_key.band;
                self.patches.push(Patch {
                    motion_groups: BTreeSet::new(),
                    band,
                    turns: 0,
                    queue_entry: None,
                    neglect_queue_entry: None,
                });
                if self.line.is_none_or(|line| band < line) {
                    self.ahead.insert((band, number));
                }
                number
            });
            self.bars.push(f32::INFINITY);
            self.motion_groups.push(MotionGroup {
                candidates: Vec::new(),
                patch,
                turns: 0,
                queue_entry: None,
            });
            self.motion_groups.len() as u32 - 1
        })
    }

    fn requeue_motion_group(&mut self, number: u32) {
        let motion_group = &mut self.motion_groups[number as usize];
        let rank = motion_group
            .candidates
            .last()
            .map(|(best, _)| f64::from(best.score) + MOTION_GROUP_TURN * f64::from(motion_group.turns));
        let patch = motion_group.patch;
        requeue(&mut self.patches[patch as usize].motion_groups, &mut motion_group.queue_entry, rank, number);
        self.requeue_patch(patch);
    }

    fn requeue_patch(&mut self, number: u32) {
        let patch = &mut self.patches[number as usize];
        let best = patch.motion_groups.first().filter(|_| self.line.is_some_and(|line| patch.band >= line));
        let handicap = BAND_HANDICAP * f64::from(patch.band) + PATCH_TURN * f64::from(patch.turns);
        let rank = best.map(|&(place, _)| handicap + MERIT * place as f64 / PLACES_PER_TILE);
        requeue(&mut self.queue, &mut patch.queue_entry, rank, number);
        let neglect = rank.map(|_| f64::from(patch.turns));
        requeue(&mut self.neglected, &mut patch.neglect_queue_entry, neglect, number);
    }
}

/// Gives `number` the place in `queue` for `rank`, or with no rank takes it out.
fn requeue(
    queue: &mut BTreeSet<QueueEntry>,
    queue_entry: &mut Option<QueueEntry>,
    rank: Option<f64>,
    number: u32,
) {
    let new = rank.map(|rank| ((rank * PLACES_PER_TILE) as i64, number));
    if new != *queue_entry {
        if let Some(old) = std::mem::replace(queue_entry, new) {
            queue.remove(&old);
        }
        queue.extend(new);
    }
}
