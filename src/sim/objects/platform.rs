//! A moving platform. What it does to the player is in `sim/platforms.rs`.

use super::{Cycle, Object};
use crate::level::Level;
use crate::math::{Bounds, DT, Seconds, Speed, Vector, vector};
use crate::sim::geometry::{Edge, Surface};
use crate::sim::now::Now;
use crate::sim::timetable::Timetable;

#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub(crate) size: Vector,
    pub(crate) one_way: bool,
    pub(crate) path: Vec<Vector>,
    speed: Speed,
    timetable: Timetable,
}

impl Object for Platform {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |keys: &crate::level::Platform| Self {
            size: keys.size,
            one_way: keys.one_way,
            path: keys.path.clone(),
            speed: keys.speed,
            timetable: Timetable::new(&keys.path, keys.speed, keys.wait),
        };
        level.platform.iter().map(build).collect()
    }

    fn range(&self) -> Bounds {
        self.hung_from(Bounds::enclosing(self.path.iter().copied()))
    }

    fn cycle(&self) -> Option<Cycle> {
        let span = Bounds::enclosing(self.path.iter().copied()).size().max_element();
        Some(Cycle { period: self.timetable.period()?, speed: self.speed, span })
    }

    fn range_at(&self, time: Seconds) -> Bounds {
        self.hung_from(Bounds::enclosing([self.top_at(time)]))
    }

    /// The middle of its top.
    fn place(&self, now: &Now) -> Vector {
        self.top_at(now.seconds)
    }
}

impl Platform {
    pub(crate) fn top_at(&self, time: Seconds) -> Vector {
        let Some(leg) = self.timetable.leg_at(time) else { return self.path[0] };
        self.path[leg.from] + (self.path[leg.from + 1] - self.path[leg.from]) * leg.share
    }

    pub(crate) fn bounds(&self, now: &Now) -> Bounds {
        self.hung_from(Bounds::enclosing([self.place(now)]))
    }

    /// How far it moved during this tick.
    pub(in crate::sim) fn shift(&self, now: &Now) -> Vector {
        self.place(now) - self.place(&now.before())
    }

    pub(in crate::sim) fn velocity(&self, now: &Now) -> Vector {
        self.shift(now) / DT
    }

    pub(in crate::sim) fn faces(&self, now: &Now) -> impl Iterator<Item = Edge> + use<> {
        let (surface, count) = if self.one_way { (Surface::OneWay, 1) } else { (Surface::Rough, 4) };
        Edge::of_box(self.bounds(now), surface).into_iter().take(count)
    }

    fn hung_from(&self, top: Bounds) -> Bounds {
        Bounds {
            min: top.min - vector(self.size.x / 2.0, self.size.y),
            max: top.max + vector(self.size.x / 2.0, 0.0),
        }
    }
}
