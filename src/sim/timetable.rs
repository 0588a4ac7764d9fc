//! Going along a path at a steady speed, there and back.

use super::tolerances::ROUNDING;
use crate::math::{Seconds, Speed, Vector};

/// When each point of a path is reached, going there and back.
#[derive(Clone, Debug)]
pub(super) struct Timetable {
    arrivals: Vec<Seconds>,
    wait: Seconds,
}

/// The part of a path between the point `from` and the next.
pub(super) struct Leg {
    pub(super) from: usize,
    pub(super) share: f64,
    pub(super) duration: Seconds,
}

impl Timetable {
    pub(super) fn new(path: &[Vector], speed: Speed, wait: Seconds) -> Self {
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
    pub(super) fn period(&self) -> Option<Seconds> {
        (self.one_way().is_finite() && self.one_way() > ROUNDING).then(|| 2.0 * (self.one_way() + self.wait))
    }

    /// It sets off at once, and waits on arriving at each end.
    pub(super) fn leg_at(&self, time: Seconds) -> Option<Leg> {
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
