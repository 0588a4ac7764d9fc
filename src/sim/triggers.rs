//! What the player sets off by touching it.

use serde::Serialize;

use super::geometry::Space;
use super::track::{Share, Track};
use super::{Button, Event, Events, Hopper, Input, Stage, Thing, World};
use crate::level::Map;
use crate::math::{Bounds, Ticks, Tiles, Vector, vector};

/// Which collectibles have been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Collected([u64; Map::MOST_COLLECTIBLES / 64]);

impl Collected {
    pub(crate) fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// Those of `new` that stand where the taken ones stood in `old`.
    pub(super) fn matched_by_place(&self, old: &Stage, new: &Stage) -> Self {
        let mut matched = Self::default();
        let taken = old.collectibles.iter().enumerate().filter(|&(index, _)| self.has(index));
        // A stage lists them row by row, from the bottom.
        let order = |a: &Vector, b: &Vector| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x));
        for (_, place) in taken {
            if let Ok(index) = new.collectibles.binary_search_by(|other| order(other, place)) {
                matched.add(index);
            }
        }
        matched
    }
}

/// A pad or launcher throws once, and again only after the player has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize)]
pub(super) enum Thrower {
    Pad(u16),
    Launcher(u16),
}

/// What ends the player's own part in a tick. At the same moment, the first of these wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Outcome {
    Finish,
    Death,
    Throw(Thrower),
}

/// The player's box met something with this outcome.
#[derive(Clone, Copy)]
struct Meeting {
    when: Share,
    outcome: Outcome,
    /// Where the box's centre touches it at the end of the tick.
    zone: Bounds,
}

impl Space<'_> {
    /// Where `thing` kills at `tick`, if it does.
    fn hazard(&self, thing: Thing, tick: Ticks) -> Option<Bounds> {
        let margin = self.tuning.player.hazard_margin;
        match thing {
            Thing::Spikes(index) => Some(self.stage.spikes[index].bounds(margin)),
            Thing::Hopper(index) => {
                let feet = self.stage.hoppers[index].feet_at(tick.seconds(), self.tuning);
                Some(Bounds::around(feet + vector(0.0, Hopper::HALF.y), Hopper::HALF - margin))
            }
            _ => None,
        }
    }

    /// Whether the player's box would come within `reach` of a hazard on the way from one centre to another.
    pub(super) fn is_dangerous(&self, from: Vector, to: Vector, reach: Tiles) -> bool {
        let half = self.tuning.half + reach;
        let mut found = false;
        self.things(Bounds::spanning(from, to).grown(half), |thing| {
            found |=
                self.hazard(thing, self.tick).is_some_and(|hazard| hazard.grown(half).crossed_by(from, to));
        });
        found
    }

    /// When `track` meets `thing`, if that ends the player's part in the tick. A hazard's own motion is swept too.
    fn meeting(&self, thing: Thing, track: &Track) -> Option<Meeting> {
        let (outcome, bounds, shift) = match thing {
            Thing::Goal(_) => (Outcome::Finish, self.stage.range(thing), Vector::ZERO),
            Thing::Pad(index) => {
                (Outcome::Throw(Thrower::Pad(index as u16)), self.stage.range(thing), Vector::ZERO)
            }
            Thing::Launcher(index) => {
                (Outcome::Throw(Thrower::Launcher(index as u16)), self.stage.range(thing), Vector::ZERO)
            }
            _ => {
                let now = self.hazard(thing, self.tick)?;
                (Outcome::Death, now, now.min - self.hazard(thing, self.tick.previous())?.min)
            }
        };
        let zone = bounds.grown(self.tuning.half);
        Some(Meeting { when: track.enters(zone, shift)?, outcome, zone })
    }
}

impl World {
    /// Acts on what the box touched along `track`, in the order that it met them, however fast it went.
    pub(super) fn touch(&mut self, track: &Track, input: Input, space: &Space, events: &mut Events) {
        let half = space.tuning.half;
        let near = track.bounds().grown(half);
        let first = self.first_meeting(track, near, input, space);
        let last_moment = first.map_or(1.0, |meeting| meeting.when);
        space.things(near, |thing| {
            let is_touched = || {
                let when = track.enters(space.stage.range(thing).grown(half), Vector::ZERO);
                when.is_some_and(|when| when <= last_moment)
            };
            match thing {
                Thing::Collectible(index) if !self.collected.has(index) && is_touched() => {
                    self.collected.add(index);
                    events.push(Event::Collected { index: index as u16 });
                }
                Thing::Checkpoint(index) if self.checkpoint != Some(index as u16) && is_touched() => {
                    self.reach_checkpoint(index, space, events);
                }
                _ => {}
            }
        });
        if let Some(meeting) = first {
            self.go_back_to(meeting, track, space);
        }
        let has_fallen_out = self.player.centre(space.tuning).y + half.y < 0.0;
        match first.map(|meeting| meeting.outcome) {
            Some(Outcome::Finish) => self.finish(space.tuning, events),
            Some(Outcome::Death) => self.die(events),
            Some(Outcome::Throw(thrower)) => self.throw(thrower, space, events),
            None if has_fallen_out => self.die(events),
            None => {}
        }
    }

    fn first_meeting(&mut self, track: &Track, near: Bounds, input: Input, space: &Space) -> Option<Meeting> {
        let mut first: Option<Meeting> = None;
        let mut is_on_a_thrower = false;
        space.things(near, |thing| {
            let Some(meeting) = space.meeting(thing, track) else { return };
            let counts = match meeting.outcome {
                Outcome::Finish => true,
                Outcome::Death => !input.holds(Button::NoDamage),
                Outcome::Throw(thrower) => {
                    is_on_a_thrower = true;
                    self.thrower.is_none_or(|last| last != thrower && meeting.when > 0.0)
                }
            };
            if counts
                && first.is_none_or(|first| (meeting.when, meeting.outcome) < (first.when, first.outcome))
            {
                first = Some(meeting);
            }
        });
        self.thrower = self.thrower.filter(|_| is_on_a_thrower);
        first
    }

    /// A box that went right through something in one tick is put back where it met it.
    fn go_back_to(&mut self, meeting: Meeting, track: &Track, space: &Space) {
        let there = track.centre_at(meeting.when);
        let went_through = !meeting.zone.holds(self.player.centre(space.tuning));
        // A rope that is still held has been wound to where the box is now.
        let is_tied = meeting.outcome == Outcome::Finish && self.rope().is_some();
        if went_through && !is_tied && space.is_free(there) {
            self.player.feet = there - vector(0.0, space.tuning.half.y);
        }
    }

    fn reach_checkpoint(&mut self, index: usize, space: &Space, events: &mut Events) {
        // Standing between two, the player keeps the one that came first.
        let held = self.checkpoint.map(|held| space.stage.range(Thing::Checkpoint(held.into())));
        if held.is_some_and(|held| held.grown(space.tuning.half).holds(self.player.centre(space.tuning))) {
            return;
        }
        let floor = space.stage.checkpoints[index];
        let fits = space.has_room(floor + vector(0.0, space.tuning.half.y));
        (self.checkpoint, self.respawn) = (Some(index as u16), if fits { floor } else { self.position() });
        events.push(Event::Checkpoint { index: index as u16 });
    }

    fn throw(&mut self, thrower: Thrower, space: &Space, events: &mut Events) {
        let (from, velocity) = match thrower {
            Thrower::Pad(index) => {
                let pad = space.stage.pads[usize::from(index)];
                (pad.at, space.tuning.throw(pad.height, pad.length))
            }
            Thrower::Launcher(index) => {
                let launcher = space.stage.launchers[usize::from(index)];
                let offset = launcher.to - self.position();
                (launcher.at, space.tuning.lob(offset, offset.length().max(0.01) / launcher.speed))
            }
        };
        if self.rope().is_some() {
            events.push(Event::Released);
            self.style.end_swing(space.tuning, events);
        }
        self.thrower = Some(thrower);
        self.player.throw(velocity);
        events.push(Event::Launched { from });
    }
}
