//! The states that wait to be tried, and whose turn it is.
//!
//! A line sweeps from the start to the goal, one band at a time, so that each part of the level gets the same care.
//! Behind the line, patches take turns: those near it first, and each turn puts a patch further back in the queue.
//! So where the way is blocked, the search spreads backward and sideways by itself. Within a patch, manners take
//! turns in the same way, the fastest first. While the line is stuck, some turns go to the patches that have had the
//! fewest, however far back they are, so that a long way round is found too.

use std::collections::{BTreeSet, HashMap};

use foldhash::fast::FixedState;

use super::likeness::Likeness;
use super::tree::Branch;

// All in tiles of running, as scores are.
const BAND_HANDICAP: f64 = 2.0;
const PATCH_TURN: f64 = 0.5;
const MANNER_TURN: f64 = 3.0;
/// How much a patch's place in the queue depends on the score of its best state.
const MERIT: f64 = 1.0;
/// A twin is tried again only if it is better by this much.
const GAIN: f64 = 0.1;
/// A manner keeps only its best few states waiting.
const MOST_WAITING: usize = 6;
/// Queues sort by whole numbers.
const PLACES_PER_TILE: f64 = 1024.0;

/// A state that has been reached and not yet gone on from.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub(super) branch: Branch,
    /// Whether the same keys have been tried for longer too.
    pub(super) is_mid_hold: bool,
    /// What its keys have cost, beside time.
    pub(super) fuss: f32,
    /// The part of its long holds that is not held against it.
    pub(super) excused: f32,
    /// The time so far, the fuss, and the guess at the rest. Lower is better.
    pub(super) score: f32,
}

impl Lead {
    pub(super) const START: Self =
        Self { branch: Branch::ROOT, is_mid_hold: false, fuss: 0.0, excused: 0.0, score: 0.0 };
}

/// A place in a queue, and the number of what stands there.
type Ticket = (i64, u32);

struct Manner {
    /// Each with its twin's key, the best last.
    leads: Vec<(Lead, u64)>,
    patch: u32,
    turns: u32,
    ticket: Option<Ticket>,
}

struct Patch {
    manners: BTreeSet<Ticket>,
    band: u32,
    turns: u32,
    ticket: Option<Ticket>,
    neglect_ticket: Option<Ticket>,
}

#[derive(Default)]
pub(super) struct Frontier {
    best_of_twins: HashMap<u64, f32, FixedState>,
    manner_numbers: HashMap<u64, u32, FixedState>,
    patch_numbers: HashMap<u64, u32, FixedState>,
    manners: Vec<Manner>,
    /// For each manner, the score that a new lead has to beat. Kept apart, it stays in the cache.
    bars: Vec<f32>,
    patches: Vec<Patch>,
    queue: BTreeSet<Ticket>,
    /// The same patches, by their turns alone.
    neglected: BTreeSet<Ticket>,
    /// The lowest band that is open; none before the first.
    line: Option<u32>,
    /// The band and number of each patch beyond the line.
    ahead: BTreeSet<(u32, u32)>,
}

impl Frontier {
    /// Whether `add` would keep such a lead. Workers ask first, which leaves less for the one thread that adds.
    pub(super) fn wants(&self, likeness: &Likeness, score: f32) -> bool {
        self.manner_numbers.get(&likeness.manner).is_none_or(|&number| score < self.bars[number as usize])
            && self.best_of_twins.get(&likeness.twin).is_none_or(|&best| score < best - GAIN as f32)
    }

    pub(super) fn add(&mut self, lead: Lead, likeness: &Likeness) {
        if !self.wants(likeness, lead.score) {
            return;
        }
        let number = self.manner_number(likeness);
        let leads = &mut self.manners[number as usize].leads;
        if self.best_of_twins.insert(likeness.twin, lead.score).is_some() {
            leads.retain(|&(_, twin)| twin != likeness.twin);
        }
        if leads.len() == MOST_WAITING {
            self.best_of_twins.remove(&leads.remove(0).1);
        }
        let place = leads.partition_point(|(other, _)| other.score > lead.score);
        leads.reserve_exact(1);
        leads.insert(place, (lead, likeness.twin));
        if leads.len() == MOST_WAITING {
            self.bars[number as usize] = leads[0].0.score;
        }
        if place + 1 == leads.len() {
            self.requeue_manner(number);
        }
    }

    /// The lead whose turn it is, and how many turns its patch has had.
    pub(super) fn take(&mut self) -> Option<(Lead, u32)> {
        self.take_from(self.queue.first()?.1)
    }

    /// The same, from the patch that has had the fewest turns.
    pub(super) fn take_neglected(&mut self) -> Option<(Lead, u32)> {
        self.take_from(self.neglected.first()?.1)
    }

    fn take_from(&mut self, patch: u32) -> Option<(Lead, u32)> {
        let patch = &mut self.patches[patch as usize];
        let number = patch.manners.first()?.1;
        let manner = &mut self.manners[number as usize];
        let (lead, _) = manner.leads.pop()?;
        self.bars[number as usize] = f32::INFINITY;
        patch.turns += 1;
        manner.turns += 1;
        let turns = patch.turns;
        self.requeue_manner(number);
        Some((lead, turns))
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
        let (entry, lead) = (size_of::<(u64, u32)>() + 1, size_of::<(Lead, u64)>());
        (self.best_of_twins.capacity() + self.manner_numbers.capacity()) * entry
            + self.manners.len() * (size_of::<Manner>() + 2 * size_of::<Ticket>() + MOST_WAITING * lead)
    }

    fn manner_number(&mut self, likeness: &Likeness) -> u32 {
        *self.manner_numbers.entry(likeness.manner).or_insert_with(|| {
            let patch = *self.patch_numbers.entry(likeness.patch).or_insert_with(|| {
                let (number, band) = (self.patches.len() as u32, likeness.band);
                self.patches.push(Patch {
                    manners: BTreeSet::new(),
                    band,
                    turns: 0,
                    ticket: None,
                    neglect_ticket: None,
                });
                if self.line.is_none_or(|line| band < line) {
                    self.ahead.insert((band, number));
                }
                number
            });
            self.bars.push(f32::INFINITY);
            self.manners.push(Manner { leads: Vec::new(), patch, turns: 0, ticket: None });
            self.manners.len() as u32 - 1
        })
    }

    fn requeue_manner(&mut self, number: u32) {
        let manner = &mut self.manners[number as usize];
        let rank = manner
            .leads
            .last()
            .map(|(best, _)| f64::from(best.score) + MANNER_TURN * f64::from(manner.turns));
        let patch = manner.patch;
        requeue(&mut self.patches[patch as usize].manners, &mut manner.ticket, rank, number);
        self.requeue_patch(patch);
    }

    fn requeue_patch(&mut self, number: u32) {
        let patch = &mut self.patches[number as usize];
        let best = patch.manners.first().filter(|_| self.line.is_some_and(|line| patch.band >= line));
        let handicap = BAND_HANDICAP * f64::from(patch.band) + PATCH_TURN * f64::from(patch.turns);
        let rank = best.map(|&(place, _)| handicap + MERIT * place as f64 / PLACES_PER_TILE);
        requeue(&mut self.queue, &mut patch.ticket, rank, number);
        let neglect = rank.map(|_| f64::from(patch.turns));
        requeue(&mut self.neglected, &mut patch.neglect_ticket, neglect, number);
    }
}

/// Gives `number` the place in `queue` for `rank`, or with no rank takes it out.
fn requeue(queue: &mut BTreeSet<Ticket>, ticket: &mut Option<Ticket>, rank: Option<f64>, number: u32) {
    let new = rank.map(|rank| ((rank * PLACES_PER_TILE) as i64, number));
    if new != *ticket {
        if let Some(old) = std::mem::replace(ticket, new) {
            queue.remove(&old);
        }
        queue.extend(new);
    }
}
