//! A deadly blade.

use super::{Effect, Object, Trigger, add_copies};
use crate::level::Level;
use crate::math::{Bounds, Seconds, Tiles, Vector};
use crate::sim::geometry::Zone;
use crate::sim::motion::Motion;
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;

#[derive(Clone, Debug)]
pub(crate) struct Saw {
    pub(crate) radius: Tiles,
    /// Of its middle.
    pub(crate) motion: Motion,
}

impl Object for Saw {
    fn all_in(level: &Level) -> Vec<Self> {
        let mut all = Vec::new();
        for keys in &level.saw {
            let build = |_, motion| Self { radius: keys.radius(), motion };
            add_copies(&mut all, keys.movement(), level, ObjectRef::Saw, build);
        }
        all
    }

    fn range(&self) -> Bounds {
        self.motion.bounds().grown(Vector::splat(self.radius))
    }

    fn motion(&self) -> Option<&Motion> {
        Some(&self.motion)
    }

    fn range_at(&self, time: Seconds) -> Bounds {
        Bounds::around(self.motion.at_time(time), Vector::splat(self.radius))
    }

    fn trigger(&self, now: &Now) -> Option<Trigger> {
        let centre = self.motion.place(now);
        let radius = (self.radius - now.tuning.player.hazard_margin).max(0.0);
        let shift = centre - self.motion.place(&now.before());
        Some(Trigger { zone: Zone::Disc { centre, radius }, shift, effect: Effect::Kill })
    }
}
