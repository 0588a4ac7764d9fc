//! What the player sets off by touching it.

use serde::Serialize;

use super::geometry::Space;
use super::{Button, Event, Events, Hopper, Input, Thing, World};
use crate::level::Map;
use crate::math::{Bounds, Tiles, Vector, vector};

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
}

/// A pad or launcher throws once, and again only after the player has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Thrower {
    Pad(u16),
    Launcher(u16),
}

impl Space<'_> {
    /// Where `thing` kills, if it does.
    fn hazard(&self, thing: Thing) -> Option<Bounds> {
        let margin = self.tuning.player.hazard_margin;
        match thing {
            Thing::Spikes(index) => Some(self.stage.spikes[index].bounds(margin)),
            Thing::Hopper(index) => {
                let feet = self.stage.hoppers[index].feet_at(self.tick.seconds(), self.tuning);
                Some(Bounds::around(feet + vector(0.0, Hopper::HALF.y), Hopper::HALF - margin))
            }
            _ => None,
        }
    }

    /// Whether the player's box would come within `reach` of a hazard on the way from one centre to another.
    pub(super) fn is_dangerous(&self, from: Vector, to: Vector, reach: Tiles) -> bool {
        let (half, mut found) = (self.tuning.half + reach, false);
        self.things(Bounds::spanning(from, to).grown(half), |thing| {
            found |= self.hazard(thing).is_some_and(|hazard| hazard.grown(half).crossed_by(from, to));
        });
        found
    }

    /// The sum of the winds at `point`.
    pub(super) fn wind(&self, point: Vector) -> Vector {
        let mut total = Vector::ZERO;
        self.things(Bounds::spanning(point, point), |thing| match thing {
            Thing::Wind(index) if self.stage.range(thing).holds(point) => {
                total += self.stage.winds[index].velocity
            }
            _ => {}
        });
        total
    }
}

impl World {
    /// Acts on everything that the box touched on its way from the centre `from`, however fast it went.
    pub(super) fn touch(&mut self, from: Vector, input: Input, space: &Space, events: &mut Events) {
        let (half, to) = (space.tuning.half, self.player.centre(space.tuning));
        let (mut thrower, mut at_goal) = (None, false);
        space.things(Bounds::spanning(from, to).grown(half), |thing| {
            let touched = || space.stage.range(thing).grown(half).crossed_by(from, to);
            match thing {
                Thing::Collectible(index) if !self.collected.has(index) && touched() => {
                    self.collected.add(index);
                    events.push(Event::Collected { index: index as u16 });
                }
                Thing::Checkpoint(index) if self.checkpoint != Some(index as u16) && touched() => {
                    self.reach_checkpoint(index, space, events);
                }
                Thing::Pad(index) if touched() => thrower = Some(Thrower::Pad(index as u16)),
                Thing::Launcher(index) if touched() => thrower = Some(Thrower::Launcher(index as u16)),
                Thing::Goal(_) => at_goal |= touched(),
                _ => {}
            }
        });
        if at_goal {
            self.finish(space.tuning, events);
        } else if to.y + half.y < 0.0 || (!input.holds(Button::NoDamage) && space.is_dangerous(from, to, 0.0))
        {
            self.die(events);
        } else if thrower != std::mem::replace(&mut self.thrower, thrower)
            && let Some(thrower) = thrower
        {
            self.throw(thrower, space, events);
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
        self.player.throw(velocity);
        events.push(Event::Launched { from });
    }
}
