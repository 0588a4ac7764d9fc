//! A moving platform. What it does to the player is in `sim/platforms.rs`.

use super::{Object, add_copies};
use crate::level::Level;
use crate::math::{Bounds, DT, Seconds, Vector, vector};
use crate::sim::geometry::{Edge, Surface};
use crate::sim::motion::Motion;
use crate::sim::now::Now;
use crate::sim::object_ref::ObjectRef;

#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub(crate) size: Vector,
    pub(crate) one_way: bool,
    /// Of the middle of its top.
    pub(crate) motion: Motion,
}

impl Object for Platform {
    fn all_in(level: &Level) -> Vec<Self> {
        let mut all = Vec::new();
        for keys in &level.platform {
            let build = |_, motion| Self { size: keys.size, one_way: keys.one_way, motion };
            add_copies(&mut all, keys.movement(), level, ObjectRef::Platform, build);
        }
        all
    }

    fn range(&self) -> Bounds {
        self.hung_from(self.motion.bounds())
    }

    fn motion(&self) -> Option<&Motion> {
        Some(&self.motion)
    }

    fn range_at(&self, time: Seconds) -> Bounds {
        self.hung_from(Bounds::enclosing([self.motion.at_time(time)]))
    }
}

impl Platform {
    pub(crate) fn bounds(&self, now: &Now) -> Bounds {
        self.hung_from(Bounds::enclosing([self.motion.place(now)]))
    }

    pub(in crate::sim) fn placed(&self, index: u16, now: &Now) -> PlacedPlatform {
        let top = self.motion.place(now);
        let top_before = self.motion.place(&now.before());
        PlacedPlatform {
            index,
            one_way: self.one_way,
            bounds: self.hung_from(Bounds::enclosing([top])),
            bounds_before: self.hung_from(Bounds::enclosing([top_before])),
            shift: top - top_before,
        }
    }

    fn hung_from(&self, top: Bounds) -> Bounds {
        Bounds {
            min: top.min - vector(self.size.x / 2.0, self.size.y),
            max: top.max + vector(self.size.x / 2.0, 0.0),
        }
    }
}

/// A platform during one tick, which asks after it many times.
#[derive(Clone, Copy)]
pub(in crate::sim) struct PlacedPlatform {
    pub(in crate::sim) index: u16,
    pub(in crate::sim) one_way: bool,
    /// At the end of the tick.
    pub(in crate::sim) bounds: Bounds,
    pub(in crate::sim) bounds_before: Bounds,
    pub(in crate::sim) shift: Vector,
}

impl PlacedPlatform {
    pub(in crate::sim) fn velocity(&self) -> Vector {
        self.shift / DT
    }

    pub(in crate::sim) fn faces(&self) -> impl Iterator<Item = Edge> + use<> {
        let (surface, count) = if self.one_way { (Surface::OneWay, 1) } else { (Surface::Rough, 4) };
        Edge::of_box(self.bounds, surface).into_iter().take(count)
    }
}
