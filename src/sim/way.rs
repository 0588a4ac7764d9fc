//! A mover's path or orbit, with each point named by the share of the length that leads to it.

use super::tolerances::ROUNDING;
use crate::math::{Degrees, Tiles, Vector, direction};

#[derive(Clone, Debug)]
pub(super) enum Way {
    /// `reached[n]` is the length up to `points[n]`.
    Line {
        points: Vec<Vector>,
        reached: Vec<Tiles>,
    },
    Arc {
        centre: Vector,
        radius: Tiles,
        start: Degrees,
        sweep: Degrees,
    },
}

impl Way {
    pub(super) fn line(mut points: Vec<Vector>) -> Self {
        points.dedup();
        let mut reached = vec![0.0];
        for pair in points.windows(2) {
            reached.push(reached[reached.len() - 1] + pair[0].distance(pair[1]));
        }
        Self::Line { points, reached }
    }

    pub(super) fn length(&self) -> Tiles {
        match self {
            Self::Line { reached, .. } => reached[reached.len() - 1],
            Self::Arc { radius, sweep, .. } => radius * sweep.abs().to_radians(),
        }
    }

    /// An arc goes on beyond 0 and 1.
    pub(super) fn at(&self, share: f64) -> Vector {
        match self {
            Self::Line { points, .. } if points.len() == 1 => points[0],
            Self::Line { points, reached } => {
                let along = share * self.length();
                let leg = leg_at(reached, along);
                points[leg].lerp(points[leg + 1], (along - reached[leg]) / (reached[leg + 1] - reached[leg]))
            }
            Self::Arc { centre, radius, start, sweep } => {
                *centre + direction(start + sweep * share) * *radius
            }
        }
    }

    /// Where a light trolley at `share` comes to rest when it is pulled toward `target`. It rolls, and never jumps a gap.
    pub(super) fn rolled(&self, share: f64, target: Vector) -> f64 {
        let Self::Line { points, reached } = self else { return share };
        let last = points.len().saturating_sub(2);
        let beyond_start =
            |leg: usize| (target - points[leg]).dot((points[leg + 1] - points[leg]).normalize());
        let length_of = |leg: usize| reached[leg + 1] - reached[leg];
        let mut leg = leg_at(reached, share * self.length());
        if beyond_start(leg) > 0.0 {
            while leg < last && beyond_start(leg) >= length_of(leg) {
                leg += 1;
            }
        } else {
            while leg > 0 && beyond_start(leg) <= 0.0 {
                leg -= 1;
            }
        }
        ((reached[leg] + beyond_start(leg).clamp(0.0, length_of(leg))) / self.length().max(ROUNDING)).min(1.0)
    }
}

fn leg_at(reached: &[Tiles], along: Tiles) -> usize {
    reached.partition_point(|&length| length < along).clamp(1, reached.len() - 1) - 1
}
