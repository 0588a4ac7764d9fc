//! A moving box against one edge, exactly.

use super::{Edge, Surface};
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::tolerances::{ROUNDING, SKIN, TOUCH};

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Hit {
    /// The share of the path that was free.
    pub(in crate::sim) time: f64,
    /// The move that leaves the box exactly touching.
    pub(in crate::sim) travel: Vector,
    /// The way that the box is pushed back. At an edge's end it is not the edge's own normal.
    pub(in crate::sim) normal: Vector,
    pub(in crate::sim) edge: Edge,
    pub(in crate::sim) platform: Option<u16>,
    /// Whether only a corner of the box meets only the very end of an upright or level face.
    pub(in crate::sim) grazes: bool,
}

impl Hit {
    /// Whether the box met the edge's flat, not one of its ends.
    pub(in crate::sim) fn is_on_face(&self) -> bool {
        self.normal.dot(self.edge.normal) > 1.0 - ROUNDING
    }

    /// At the same moment, a graze comes last, since that face may be hidden in a seam between two solids. Then ground
    /// comes before a wall, a face before an end, and grip before none.
    pub(in crate::sim) fn comes_before(&self, other: &Self) -> bool {
        if (self.time - other.time).abs() > ROUNDING {
            return self.time < other.time;
        }
        let rank =
            |hit: &Self| (!hit.grazes, hit.normal.y, hit.is_on_face(), hit.edge.surface == Surface::Rough);
        rank(self) > rank(other)
    }
}

impl Edge {
    /// The box's centre hits the edge grown by the box: a shape bounded by three pairs of parallel lines.
    pub(in crate::sim) fn sweep(&self, centre: Vector, half: Vector, path: Vector) -> Option<Hit> {
        let mut entry = f64::NEG_INFINITY;
        let mut exit = f64::INFINITY;
        let mut normal = Vector::ZERO;
        let mut gap = 0.0;
        for (axis, low, high) in self.slabs(centre, half) {
            let rate = path.dot(axis);
            if rate == 0.0 {
                if low + SKIN >= 0.0 || high - SKIN <= 0.0 {
                    return None;
                }
                continue;
            }
            let (near, far, facing) = if rate > 0.0 { (low, high, -axis) } else { (-high, -low, axis) };
            let enters = (near + SKIN) / rate.abs();
            let leaves = (far - SKIN) / rate.abs();
            if enters > entry {
                entry = enters;
                normal = facing;
                gap = near;
            }
            exit = exit.min(leaves);
        }
        // A box that starts well inside is let out: that is how it leaves a one-way platform.
        let hits = entry < exit && entry <= 1.0 && exit > 0.0 && gap > -TOUCH;
        // Nothing reaches a face from behind, or end on: that would be a ledge inside a flat wall.
        if !hits || normal.dot(self.normal) <= 0.0 || (!self.is_solid() && normal != Vector::Y) {
            return None;
        }
        let time = gap.max(0.0) / -path.dot(normal);
        let travel = path * time - normal * gap.min(0.0);
        let Bounds { min, max } = self.bounds().grown(half);
        let overlap = (centre + travel - min).min(max - centre - travel);
        let grazes = normal == self.normal && overlap.max_element() < SKIN;
        Some(Hit { time, travel, normal, edge: *self, platform: None, grazes })
    }

    /// Whether the edge passes through the box, more deeply than a touch.
    pub(in crate::sim) fn cuts(&self, centre: Vector, half: Vector) -> bool {
        self.slabs(centre, half).all(|(_, low, high)| low < -TOUCH / 10.0 && high > TOUCH / 10.0)
    }

    /// Each axis that could part the two, with the span on it that the centre must keep out of.
    fn slabs(&self, centre: Vector, half: Vector) -> impl Iterator<Item = (Vector, Tiles, Tiles)> {
        let Bounds { min, max } = self.bounds().grown(half);
        let low = min - centre;
        let high = max - centre;
        let middle = (self.a - centre).dot(self.normal);
        let reach = self.normal.abs().dot(half);
        let leans = self.normal.x != 0.0 && self.normal.y != 0.0;
        [
            (Vector::Y, low.y, high.y),
            (Vector::X, low.x, high.x),
            (self.normal, middle - reach, middle + reach),
        ]
        .into_iter()
        .take(if leans { 3 } else { 2 })
    }
}
