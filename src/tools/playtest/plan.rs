//! What a player means to press, and when.

use super::skill::Profile;
use crate::math::{DT, Seconds, Side, Speed, Vector};
use crate::sim::{Button, Input, World};

/// Ticks from the start of a plan.
pub(super) type Offset = u32;

pub(super) const KEYS: [Button; 7] =
    [Button::Left, Button::Right, Button::Up, Button::Down, Button::Jump, Button::Glide, Button::Rope];
/// A finger stays down, or up, for at least this long: 7.5 presses a second.
pub(super) const QUICKEST_TAP: Offset = 8;
/// An error can shorten that to this.
pub(super) const SHORTEST_TOUCH: Offset = 4;
/// A plan that stays on its foothold lasts at least this long, so that it meets an edge in time to jump.
pub(super) const SHORTEST_STAY: Offset = 48;
/// Slower than this, a place tells nothing about the time.
const SLOWEST_CUE: Speed = 2.0;
/// A cue moves a change by at most this much.
const CUE_REACH: Offset = 48;

/// The keys that are held from some tick on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Change {
    pub(super) at: Offset,
    pub(super) input: Input,
    /// Known once the change has been played.
    pub(super) cue: Option<Cue>,
}

/// Where a change was made. A player who comes by another way makes it on passing the same place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    place: Vector,
    heading: Vector,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plan {
    /// In order of time.
    pub(super) changes: Vec<Change>,
    /// It lasts at least this long, and then until the player has a foothold.
    pub(super) length: Offset,
}

impl Cue {
    pub(super) fn of(world: &World) -> Option<Self> {
        let heading = world.velocity();
        (heading.length() >= SLOWEST_CUE).then_some(Self { place: world.position(), heading })
    }

    /// `waited` and `planned` are the ticks since the change before: so far, and when the cue was noted.
    pub(super) fn is_due(self, world: &World, waited: Offset, planned: Offset) -> bool {
        let has_passed = (world.position() - self.place).dot(self.heading) >= 0.0;
        let goes_the_same_way = world.velocity().dot(self.heading) > 0.0;
        waited >= planned + CUE_REACH || (waited + CUE_REACH >= planned && has_passed && goes_the_same_way)
    }
}

impl Change {
    pub(super) fn new(at: Offset, input: Input) -> Self {
        Self { at, input, cue: None }
    }
}

impl Plan {
    pub(super) fn holding(input: Input, length: Offset) -> Self {
        Self { changes: vec![Change::new(0, input)], length }
    }

    /// The changes in `inputs`, which has one entry for each tick.
    pub(super) fn of(inputs: &[Input]) -> Self {
        let mut changes: Vec<Change> = (0..).zip(inputs).map(|(at, &input)| Change::new(at, input)).collect();
        changes.dedup_by_key(|change| change.input);
        Self { changes, length: inputs.len() as Offset }
    }

    /// What is held on each tick, by a player who held `held` before.
    pub(super) fn inputs(&self, held: Input) -> impl Iterator<Item = Input> {
        let mut changes = self.changes.iter().peekable();
        let mut input = held;
        (0..self.length).map(move |tick| {
            while let Some(change) = changes.next_if(|change| change.at <= tick) {
                input = change.input;
            }
            input
        })
    }

    pub(super) fn last_input(&self, held: Input) -> Input {
        self.changes.last().map_or(held, |change| change.input)
    }

    /// A jump that was still held as the plan began is no new jump to someone who does not hold it.
    pub(super) fn for_one_who_holds(&self, held: Input) -> Self {
        let mut plan = self.clone();
        let leftovers = plan.changes.iter_mut().take_while(|change| change.input.holds(Button::Jump));
        for change in leftovers.filter(|_| !held.holds(Button::Jump)) {
            change.input = change.input.without(Button::Jump);
        }
        plan
    }

    /// What is left of it after `ticks`.
    pub(super) fn after(&self, ticks: Offset) -> Self {
        let left = self.changes.iter().filter(|change| change.at >= ticks);
        Self {
            changes: left.map(|change| Change { at: change.at - ticks, ..*change }).collect(),
            length: self.length.saturating_sub(ticks),
        }
    }

    /// Adds `next` at its end.
    pub(super) fn extend(&mut self, next: &Self) {
        let start = self.length;
        self.changes.extend(next.changes.iter().map(|change| Change { at: start + change.at, ..*change }));
        self.length += next.length;
    }

    /// What its keys cost. The first change only says what was held before.
    pub(super) fn effort(&self, profile: &Profile) -> Seconds {
        let mut effort = self.changes.len().saturating_sub(1) as f64 * profile.key_cost;
        let ends = self.changes.iter().skip(1).map(|next| next.at).chain([self.length]);
        for (change, end) in self.changes.iter().zip(ends) {
            if reels(change.input) {
                effort += profile.reel_cost * f64::from(end.saturating_sub(change.at)) * DT;
            }
        }
        effort
    }
}

fn reels(input: Input) -> bool {
    input.holds(Button::Rope) && (input.holds(Button::Up) || input.holds(Button::Down))
}

/// The fingers, as far as they limit how soon the keys can change again.
#[derive(Clone, Copy)]
pub(super) struct Fingers {
    pub(super) held: Input,
    /// For each of `KEYS`, the first tick on which it can move.
    free: [Offset; KEYS.len()],
    quickest: Offset,
}

impl Fingers {
    pub(super) fn new(held: Input, quickest: Offset) -> Self {
        Self { held, free: [0; KEYS.len()], quickest }
    }

    pub(super) fn soonest(&self, input: Input) -> Offset {
        let moved = KEYS.iter().zip(self.free).filter(|&(&key, _)| input.holds(key) != self.held.holds(key));
        moved.map(|(_, free)| free).max().unwrap_or(0)
    }

    pub(super) fn change(&mut self, input: Input, at: Offset) {
        for (&key, free) in KEYS.iter().zip(&mut self.free) {
            if input.holds(key) != self.held.holds(key) {
                *free = at + self.quickest;
            }
        }
        self.held = input;
    }
}

pub(super) fn side_held(input: Input) -> Option<Side> {
    Side::of(f64::from(i8::from(input.holds(Button::Right)) - i8::from(input.holds(Button::Left))))
}

/// `input`, with left or right or neither.
pub(super) fn steered(input: Input, side: Option<Side>) -> Input {
    let neither = input.without(Button::Left).without(Button::Right);
    match side {
        Some(Side::Left) => neither.with(Button::Left),
        Some(Side::Right) => neither.with(Button::Right),
        None => neither,
    }
}
