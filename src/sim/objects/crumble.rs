//! A run of `%` in a row. It is solid in every way, until a moment after it is stood on, slid on or roped.

use super::{Object, cells_of};
use crate::level::{Cell, Level, Tile};
use crate::math::{Bounds, Ticks, Vector, vector};
use crate::sim::event::{Event, Events};
use crate::sim::machines::{Aspect, MachineState};
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;
use crate::sim::stimulus::{Change, Changes, Fate, Presence, Stimulus};
use crate::sim::tolerances::{FOOTHOLD, SKIN};

#[derive(Clone, Debug)]
pub(crate) struct Crumble {
    name: ObjectRef,
    bounds: Bounds,
}

impl Object for Crumble {
    fn all_in(level: &Level) -> Vec<Self> {
        let is_crumble = |x: i32, y: i32| level.map.tile(x, y) == Tile::Crumble;
        let firsts = cells_of(Tile::Crumble, level).filter(|cell| !is_crumble(cell.x - 1, cell.y));
        let run = |(index, first): (u32, Cell)| {
            let width = (first.x..).take_while(|&x| is_crumble(x, first.y)).count() as f64;
            let bounds = Bounds { min: first.corner(), max: first.corner() + vector(width, 1.0) };
            Self { name: ObjectRef::Crumble(index), bounds }
        };
        (0..).zip(firsts).map(run).collect()
    }

    fn range(&self) -> Bounds {
        self.bounds
    }

    fn block(&self, now: &Now) -> Option<Bounds> {
        (now.wear(self.name) < 1.0).then_some(self.bounds)
    }

    fn react(&self, _stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        let is_whole = now.machines.state(self.name, Aspect::Wear).is_none();
        let state = now.state_or_new(self.name, Aspect::Wear).filter(|_| is_whole);
        state
            .inspect(|_| events.push(Event::Cracked { at: self.bounds.centre() }))
            .map(Change::Set)
            .into_iter()
            .collect()
    }

    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        let keys = &now.tuning.crumble;
        let at = self.bounds.centre();
        let elapsed = now.since(state.since);
        if state.value < 1.0 {
            let delay = Ticks::nearest(keys.delay);
            state.value = if elapsed < delay { elapsed.seconds() / delay.seconds() } else { 1.0 };
            if state.value == 1.0 {
                state.since = now.tick;
                events.push(Event::Crumbled { at });
            }
            return Fate::Stays;
        }
        if elapsed < Ticks::nearest(keys.return_time)
            || player.is_some_and(|player| self.is_in_the_way_of(player))
        {
            return Fate::Stays;
        }
        events.push(Event::Restored { at });
        Fate::Rests
    }
}

impl Crumble {
    fn is_in_the_way_of(&self, player: &Presence) -> bool {
        // Standing on a neighbour, or against it, is not being in it. A rope is given more room.
        let rope_room = self.bounds.grown(Vector::splat(FOOTHOLD));
        let is_crossed = |(anchor, corners): (Vector, &[Vector])| {
            let starts = std::iter::once(&anchor).chain(corners);
            let ends = corners.iter().chain([&player.centre]);
            starts.zip(ends).any(|(&start, &end)| rope_room.crossed_by(start, end))
        };
        player.body.grown(Vector::splat(-SKIN / 2.0)).meets(self.bounds)
            || player.rope.is_some_and(is_crossed)
    }
}
