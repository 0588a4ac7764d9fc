//! Where the player comes back to after a death.

use super::{Effect, Object, Trigger, cells_of, standing};
use crate::level::{Cell, Level, Tile};
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::now::Now;

/// A checkpoint also notices a player who passes this many tiles over it.
const CHECKPOINT_REACH: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    /// The middle of the floor of its tile.
    pub(crate) floor: Vector,
    headroom: Tiles,
}

impl Object for Checkpoint {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |cell: Cell| {
            let is_open = |up: &i32| {
                matches!(
                    level.map.tile(cell.x, cell.y + up),
                    Tile::Empty | Tile::Collectible | Tile::Ring | Tile::Refill
                )
            };
            Self { floor: cell.floor(), headroom: (1..=CHECKPOINT_REACH).take_while(is_open).count() as f64 }
        };
        cells_of(Tile::Checkpoint, level).map(build).collect()
    }

    fn range(&self) -> Bounds {
        standing(self.floor, -0.05, 0.95 + self.headroom)
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Checkpoint)
    }
}
