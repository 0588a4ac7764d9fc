//! A ring that the rope can hold.

use super::{Object, cells_of};
use crate::level::{Level, Tile};
use crate::math::{Bounds, Vector};
use crate::sim::now::Now;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ring {
    pub(crate) middle: Vector,
}

impl Object for Ring {
    fn all_in(level: &Level) -> Vec<Self> {
        cells_of(Tile::Ring, level).map(|cell| Self { middle: cell.middle() }).collect()
    }

    fn range(&self) -> Bounds {
        Bounds::around(self.middle, Vector::splat(0.5))
    }

    fn grip(&self, _now: &Now) -> Option<Vector> {
        Some(self.middle)
    }
}
