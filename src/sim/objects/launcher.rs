//! A cannon that throws the player to its target, from wherever they touch it.

use super::{Effect, Object, Throw, Trigger, standing};
use crate::config::Tuning;
use crate::level::Level;
use crate::math::{Bounds, Vector};
use crate::sim::now::Now;

pub(crate) type Launcher = crate::level::Launcher;

impl Object for Launcher {
    fn all_in(level: &Level) -> Vec<Self> {
        level.launcher.clone()
    }

    fn range(&self) -> Bounds {
        standing(self.at, 0.25, 0.75)
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        Trigger::still(self.range(), Effect::Throw)
    }

    fn throw(&self, feet: Option<Vector>, tuning: &Tuning) -> Option<Throw> {
        let offset = self.to - feet.unwrap_or(self.at);
        let time = offset.length().max(0.01) / self.speed;
        Some(Throw { from: self.at, velocity: tuning.lob(offset, time), time })
    }
}
