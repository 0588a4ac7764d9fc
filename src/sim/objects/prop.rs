//! Where a loose crate starts. It moves beside the world, in `sim/props.rs`.

use super::{Object, standing};
use crate::level::Level;
use crate::math::Bounds;

pub(crate) type Prop = crate::level::Prop;

impl Object for Prop {
    fn all_in(level: &Level) -> Vec<Self> {
        level.prop.clone()
    }

    fn range(&self) -> Bounds {
        standing(self.at, 0.0, 1.0)
    }

    fn is_tangible(&self) -> bool {
        false
    }
}
