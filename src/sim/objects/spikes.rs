//! A tile of spikes.

use super::{Effect, Object, Trigger, cells_of};
use crate::level::{Cell, Level, Map, Tile};
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::sim::now::Now;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spikes {
    pub(crate) cell: Cell,
    /// The way that they point.
    pub(crate) facing: Vector,
}

impl Spikes {
    /// From their base to their tips.
    pub(crate) const HEIGHT: Tiles = 0.65;

    pub(crate) fn at(map: &Map, cell: Cell) -> Self {
        let leans = |&(x, y): &(i32, i32)| map.tile(cell.x - x, cell.y - y).is_block();
        let (x, y) = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find(leans).unwrap_or((0, 1));
        Self { cell, facing: vector(x.into(), y.into()) }
    }

    /// Their art, less `margin` all round.
    fn bounds(self, margin: Tiles) -> Bounds {
        let base = self.cell.middle() - self.facing / 2.0;
        let across = self.facing.perp() / 2.0;
        Bounds::spanning(base - across, base + across + self.facing * Self::HEIGHT)
            .grown(Vector::splat(-margin))
    }
}

impl Object for Spikes {
    fn all_in(level: &Level) -> Vec<Self> {
        cells_of(Tile::Spikes, level).map(|cell| Self::at(&level.map, cell)).collect()
    }

    fn range(&self) -> Bounds {
        self.bounds(0.0)
    }

    fn trigger(&self, now: &Now) -> Option<Trigger> {
        Trigger::still(self.bounds(now.tuning.player.hazard_margin), Effect::Kill)
    }
}
