//! The end of a level.

use super::{Effect, Object, Trigger, cells_of, standing};
use crate::level::{Level, Tile};
use crate::math::{Bounds, Vector};
use crate::sim::now::Now;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    /// The middle of the floor of its tile.
    pub(crate) floor: Vector,
}

impl Object for Goal {
    fn all_in(level: &Level) -> Vec<Self> {
        cells_of(Tile::Goal, level).map(|cell| Self { floor: cell.floor() }).collect()
    }

    fn range(&self) -> Bounds {
        standing(self.floor, 0.0, 1.0).grown(Vector::splat(-0.05))
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Finish)
    }
}
