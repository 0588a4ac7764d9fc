//! Where the player's box went during one tick, for finding what it met first.

use arrayvec::ArrayVec;

use super::geometry::Zone;
use crate::math::{Bounds, Vector};

/// A share of the tick, from 0 to 1.
pub(super) type Share = f64;

/// The box's centre at the start, at each turn and at the end, with the moment at which it was there.
#[derive(Default)]
pub(super) struct Track(ArrayVec<(Share, Vector), { Self::MOST_TURNS + 2 }>);

impl Track {
    pub(super) const MOST_TURNS: usize = 16;

    /// The simulation carries the box by `carried` and then moves it by `turns`, but the two happen together.
    pub(super) fn retrace(&mut self, carried: Vector, turns: &[Vector], end: Vector) {
        let first = turns.first().copied().unwrap_or(end);
        let points = &mut self.0;
        points.clear();
        points.push((0.0, first - carried));
        if turns.len() > 1 {
            let legs = || turns.windows(2).map(|leg| leg[0].distance(leg[1]));
            let length = legs().sum::<f64>() + end.distance(turns[turns.len() - 1]);
            let mut gone = 0.0;
            for (leg, &turn) in legs().zip(&turns[1..]) {
                gone += leg;
                let share = if length > 0.0 { gone / length } else { 0.0 };
                points.push((share, turn - carried * (1.0 - share)));
            }
        }
        points.push((1.0, end));
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::enclosing(self.0.iter().map(|&(_, point)| point))
    }

    /// When a box of this `half` size first meets a zone that moved by `shift` during the tick.
    pub(super) fn enters(&self, zone: Zone, half: Vector, shift: Vector) -> Option<Share> {
        let seen_from_the_zone = |(share, point): (Share, Vector)| point + shift * (1.0 - share);
        self.0.windows(2).find_map(|leg| {
            let along = zone.met_by(half, seen_from_the_zone(leg[0]), seen_from_the_zone(leg[1]))?;
            Some(leg[0].0 + (leg[1].0 - leg[0].0) * along)
        })
    }

    pub(super) fn centre_at(&self, share: Share) -> Vector {
        let leg = self.0.windows(2).find(|leg| share < leg[1].0);
        let within =
            |leg: &[(Share, Vector)]| leg[0].1.lerp(leg[1].1, (share - leg[0].0) / (leg[1].0 - leg[0].0));
        leg.map_or(self.0[self.0.len() - 1].1, within)
    }
}
