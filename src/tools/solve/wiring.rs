//! Which squares of the terrain a signal opens or gives lift to.

use super::terrain::{Fill, Power, Terrain};
use crate::config::Tuning;
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::sim::{Now, Object, ObjectRef, Signal, Stage};

/// The room over a platform in which a player is taken to be using it.
const HEADROOM: Tiles = 2.0;
/// A box that only touches a square does not cover it.
const INSET: Tiles = 0.004;

/// Some of a level's first 64 signals. The search is not guided to the rest, and finds them only by trying.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct SignalSet(u64);

impl SignalSet {
    pub(super) fn of(Signal(index): Signal) -> Self {
        Self(1_u64.checked_shl(index.into()).unwrap_or(0))
    }

    pub(super) fn has(self, signal: Signal) -> bool {
        self.0 & Self::of(signal).0 != 0
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// For each square, the signals that a player who passes there depends on. Empty if no signal moves anything.
pub(super) fn wiring(stage: &Stage, tuning: &Tuning, terrain: &Terrain) -> Vec<SignalSet> {
    let followers: Vec<_> = stage
        .all()
        .filter_map(|(name, object)| Some((name, object, object.motion()?, object.follows()?)))
        .collect();
    if followers.is_empty() {
        return Vec::new();
    }
    let grid = terrain.grid;
    let unpowered = Terrain::on(grid, stage, tuning, Power::Off);
    let mut wiring = vec![SignalSet::default(); grid.count()];
    for (name, object, motion, signal) in followers {
        let mut wire = |square: usize| wiring[square] = wiring[square].with(SignalSet::of(signal));
        let around = object.range().grown(Vector::splat(tuning.rope.max_length));
        let is_lifted = |&square: &usize| terrain.fills[square] != unpowered.fills[square];
        grid.within(around).filter(is_lifted).for_each(&mut wire);
        match name {
            ObjectRef::Saw(_) => grid.within(object.range_at(0.0)).for_each(wire),
            ObjectRef::Platform(index) => {
                let platform = &stage.platforms[index as usize];
                let rest = platform.bounds(&Now::at_rest(0.0, tuning));
                let shift = motion.track[motion.track.len() - 1] - motion.track[0];
                let end = Bounds::around(rest.centre() + shift, rest.size() / 2.0);
                let range = platform.range();
                let deck = Bounds {
                    min: range.min + vector(0.0, platform.size.y),
                    max: range.max + vector(0.0, HEADROOM),
                };
                // Where it ends up is no way through, so a gate that a signal shuts is not sought out.
                let is_clear = |&square: &usize| !end.holds(grid.middle(square));
                grid.within(inset(deck)).filter(is_clear).for_each(&mut wire);
                if !platform.one_way {
                    grid.within(inset(rest)).for_each(wire);
                }
            }
            _ => {}
        }
    }
    wiring
}

/// Makes the solid platforms that follow `signal` a part of the terrain, where they rest.
pub(super) fn shut(signal: Signal, stage: &Stage, terrain: &mut Terrain) {
    for &follower in stage.followers(signal) {
        if let ObjectRef::Platform(index) = follower
            && let gate = &stage.platforms[index as usize]
            && !gate.one_way
        {
            let squares = terrain.grid.within(inset(gate.range_at(0.0)));
            squares.for_each(|square| terrain.fills[square] = Fill::Solid);
        }
    }
}

fn inset(bounds: Bounds) -> Bounds {
    bounds.grown(Vector::splat(-INSET))
}
