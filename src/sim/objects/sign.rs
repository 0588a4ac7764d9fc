//! Words in the level, which nothing touches.

use super::{Object, standing};
use crate::level::Level;
use crate::math::Bounds;

pub(crate) type Sign = crate::level::Sign;

impl Object for Sign {
    fn all_in(level: &Level) -> Vec<Self> {
        level.sign.clone()
    }

    fn range(&self) -> Bounds {
        standing(self.at, 0.0, 1.0)
    }

    fn is_tangible(&self) -> bool {
        false
    }
}
