//! A spring that throws by height and length.

use super::{Effect, Object, Throw, Trigger, standing};
use crate::config::Tuning;
use crate::level::Level;
use crate::math::{Bounds, Vector};
use crate::sim::now::Now;

pub(crate) type JumpPad = crate::level::JumpPad;

impl Object for JumpPad {
    fn all_in(level: &Level) -> Vec<Self> {
        level.pad.clone()
    }

    /// It throws from its base, so that the height is the one typed.
    fn range(&self) -> Bounds {
        standing(self.at, 0.0, 0.001)
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Throw)
    }

    fn throw(&self, _feet: Option<Vector>, tuning: &Tuning) -> Option<Throw> {
        let velocity = tuning.throw(self.height, self.length);
        Some(Throw { from: self.at, velocity, time: 2.0 * velocity.y / tuning.world.gravity })
    }
}
