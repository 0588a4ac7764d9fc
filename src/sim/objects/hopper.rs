//! A creature that hops along its path, and kills.

use super::{Effect, Object, Trigger};
use crate::level::Level;
use crate::math::{Bounds, Seconds, Speed, Vector, vector};
use crate::sim::geometry::Zone;
use crate::sim::motion::Cycle;
use crate::sim::now::Now;
use crate::sim::timetable::{Leg, Timetable};

#[derive(Clone, Debug)]
pub(crate) struct Hopper {
    path: Vec<Vector>,
    speed: Speed,
    timetable: Timetable,
}

impl Object for Hopper {
    fn all_in(level: &Level) -> Vec<Self> {
        let build = |keys: &crate::level::Hopper| Self {
            path: keys.path.clone(),
            speed: keys.speed,
            timetable: Timetable::new(&keys.path, keys.speed, 0.0),
        };
        level.hopper.iter().map(build).collect()
    }

    fn range(&self) -> Bounds {
        Self::column_over(Bounds::enclosing(self.path.iter().copied()))
    }

    fn cycle(&self) -> Option<Cycle> {
        let span = Bounds::enclosing(self.path.iter().copied()).size().max_element();
        Some(Cycle { period: self.timetable.period()?, speed: self.speed, span })
    }

    fn range_at(&self, time: Seconds) -> Bounds {
        let below = self.timetable.leg_at(time).map_or(self.path[0], |leg| self.on_the_line(&leg));
        Self::column_over(Bounds::enclosing([below]))
    }

    /// Its feet.
    fn place(&self, now: &Now) -> Vector {
        let Some(leg) = self.timetable.leg_at(now.seconds) else { return self.path[0] };
        let Leg { share, duration, .. } = leg;
        let above_the_line = now.tuning.world.gravity * duration * duration * share * (1.0 - share) / 2.0;
        self.on_the_line(&leg) + vector(0.0, above_the_line)
    }

    fn trigger(&self, now: &Now) -> Option<Trigger> {
        let feet = self.place(now);
        let zone =
            Bounds::around(feet + vector(0.0, Self::HALF.y), Self::HALF - now.tuning.player.hazard_margin);
        Some(Trigger { zone: Zone::Box(zone), shift: feet - self.place(&now.before()), effect: Effect::Kill })
    }
}

impl Hopper {
    /// Half its body.
    pub(crate) const HALF: Vector = vector(0.4, 0.4);

    fn on_the_line(&self, leg: &Leg) -> Vector {
        self.path[leg.from].lerp(self.path[leg.from + 1], leg.share)
    }

    /// How high it hops depends on the gravity, so its range has no top.
    fn column_over(ground: Bounds) -> Bounds {
        let ground = ground.grown(Self::HALF);
        ground.including(vector(ground.min.x, 1e9))
    }
}
