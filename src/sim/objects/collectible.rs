//! A star.

use super::{Effect, Object, Trigger, cells_of};
use crate::level::{Level, Tile};
use crate::math::{Bounds, Vector};
use crate::sim::now::Now;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Collectible {
    pub(crate) middle: Vector,
}

impl Object for Collectible {
    fn all_in(level: &Level) -> Vec<Self> {
        cells_of(Tile::Collectible, level).map(|cell| Self { middle: cell.middle() }).collect()
    }

    fn range(&self) -> Bounds {
        Bounds::around(self.middle, Vector::splat(0.45))
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Collect)
    }
}
