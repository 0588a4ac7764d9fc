//! Platforms and hoppers. Where each one is depends on the time and nothing else.

use super::{Edge, Surface};
use crate::config::Tuning;
use crate::level;
use crate::math::{Bounds, DT, Seconds, Speed, Ticks, Vector, vector};

/// When each point of a path is reached, going there and back.
#[derive(Clone, Debug)]
struct Timetable {
    arrivals: Vec<Seconds>,
    wait: Seconds,
}

/// The part of a path between the point `from` and the next.
struct Leg {
    from: usize,
    share: f64,
    duration: Seconds,
}

impl Timetable {
    fn new(path: &[Vector], speed: Speed, wait: Seconds) -> Self {
        let mut arrivals = vec![0.0];
        for pair in path.windows(2) {
            arrivals.push(arrivals[arrivals.len() - 1] + pair[0].distance(pair[1]) / speed);
        }
        Self { arrivals, wait }
    }

    fn one_way(&self) -> Seconds {
        self.arrivals[self.arrivals.len() - 1]
    }

    /// None for a path that is never travelled.
    fn period(&self) -> Option<Seconds> {
        (self.one_way().is_finite() && self.one_way() > 1e-9).then(|| 2.0 * (self.one_way() + self.wait))
    }

    /// It sets off at once, and waits on arriving at each end.
    fn leg_at(&self, time: Seconds) -> Option<Leg> {
        let period = self.period()?;
        let phase = time - (time / period).floor() * period;
        let along = phase.min(period - self.wait - phase).clamp(0.0, self.one_way());
        let from = self.arrivals.partition_point(|&arrival| arrival < along).max(1) - 1;
        let duration = self.arrivals[from + 1] - self.arrivals[from];
        Some(Leg {
            from,
            share: if duration > 0.0 { (along - self.arrivals[from]) / duration } else { 0.0 },
            duration,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub(crate) size: Vector,
    pub(crate) one_way: bool,
    pub(crate) path: Vec<Vector>,
    pub(super) speed: Speed,
    timetable: Timetable,
}

impl Platform {
    pub(super) fn new(keys: &level::Platform) -> Self {
        let timetable = Timetable::new(&keys.path, keys.speed, keys.wait);
        Self { size: keys.size, one_way: keys.one_way, path: keys.path.clone(), speed: keys.speed, timetable }
    }

    /// The time there and back; none if it stands still.
    pub(crate) fn period(&self) -> Option<Seconds> {
        self.timetable.period()
    }

    /// The middle of its top.
    pub(crate) fn top_at(&self, time: Seconds) -> Vector {
        let Some(leg) = self.timetable.leg_at(time) else { return self.path[0] };
        self.path[leg.from] + (self.path[leg.from + 1] - self.path[leg.from]) * leg.share
    }

    pub(crate) fn bounds(&self, tick: Ticks) -> Bounds {
        self.bounds_at(tick.seconds())
    }

    pub(super) fn bounds_at(&self, time: Seconds) -> Bounds {
        let top = self.top_at(time);
        self.hung_from(Bounds::spanning(top, top))
    }

    /// How far it moved during `tick`.
    pub(super) fn shift(&self, tick: Ticks) -> Vector {
        self.top_at(tick.seconds()) - self.top_at(tick.previous().seconds())
    }

    pub(super) fn velocity(&self, tick: Ticks) -> Vector {
        self.shift(tick) / DT
    }

    pub(super) fn faces(&self, tick: Ticks) -> impl Iterator<Item = Edge> + use<> {
        let (surface, count) = if self.one_way { (Surface::OneWay, 1) } else { (Surface::Rough, 4) };
        Edge::of_box(self.bounds(tick), surface).into_iter().take(count)
    }

    /// Everywhere that it ever is.
    pub(super) fn range(&self) -> Bounds {
        self.hung_from(Bounds::enclosing(self.path.iter().copied()))
    }

    fn hung_from(&self, top: Bounds) -> Bounds {
        Bounds {
            min: top.min - vector(self.size.x / 2.0, self.size.y),
            max: top.max + vector(self.size.x / 2.0, 0.0),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Hopper {
    pub(crate) path: Vec<Vector>,
    pub(super) speed: Speed,
    timetable: Timetable,
}

impl Hopper {
    /// Half its body.
    pub(crate) const HALF: Vector = vector(0.4, 0.4);

    pub(super) fn new(keys: &level::Hopper) -> Self {
        Self {
            path: keys.path.clone(),
            speed: keys.speed,
            timetable: Timetable::new(&keys.path, keys.speed, 0.0),
        }
    }

    /// The time there and back; none if it stands still.
    pub(crate) fn period(&self) -> Option<Seconds> {
        self.timetable.period()
    }

    pub(crate) fn feet_at(&self, time: Seconds, tuning: &Tuning) -> Vector {
        let Some(Leg { from, share, duration }) = self.timetable.leg_at(time) else { return self.path[0] };
        let above_the_line = tuning.world.gravity * duration * duration * share * (1.0 - share) / 2.0;
        self.path[from].lerp(self.path[from + 1], share) + vector(0.0, above_the_line)
    }

    /// Everywhere that it can be at `time`, under any gravity.
    pub(super) fn column_at(&self, time: Seconds) -> Bounds {
        let leg = self.timetable.leg_at(time);
        let below =
            leg.map_or(self.path[0], |leg| self.path[leg.from].lerp(self.path[leg.from + 1], leg.share));
        Self::column_over(Bounds::spanning(below, below))
    }

    /// Everywhere that it can ever be, under any gravity.
    pub(super) fn range(&self) -> Bounds {
        Self::column_over(Bounds::enclosing(self.path.iter().copied()))
    }

    fn column_over(ground: Bounds) -> Bounds {
        let ground = ground.grown(Self::HALF);
        ground.including(vector(ground.min.x, 1e9))
    }
}
