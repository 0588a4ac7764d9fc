//! Air that carries a glider. Only a glider asks for it, through `Stage::wind_at`.

use super::Object;
use crate::level::Level;
use crate::math::Bounds;

pub(crate) type Wind = crate::level::Wind;

impl Object for Wind {
    fn all_in(level: &Level) -> Vec<Self> {
        level.wind.clone()
    }

    fn range(&self) -> Bounds {
        self.area.bounds()
    }

    fn is_tangible(&self) -> bool {
        false
    }
}
