//! The shapes that set something off when the player's box meets them.

use crate::math::{Bounds, Tiles, Vector, vector};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Zone {
    Box(Bounds),
    Disc {
        centre: Vector,
        radius: Tiles,
    },
    /// Everything behind a line through `front`. `heading` is the unit vector out of it.
    Behind {
        front: Vector,
        heading: Vector,
    },
}

impl Zone {
    /// The share of the straight path from `from` to `to` after which a box of this `half` size first meets it.
    pub(in crate::sim) fn met_by(self, half: Vector, from: Vector, to: Vector) -> Option<f64> {
        match self {
            Self::Box(bounds) => bounds.grown(half).entered_by(from, to),
            Self::Disc { centre, radius } => {
                // The box's centre meets the box rounded by the disc: two crossed boxes, and a circle at each corner.
                Bounds::around(centre, half + radius).entered_by(from, to)?;
                let cross = [vector(radius, 0.0), vector(0.0, radius)];
                let sides = cross.map(|more| Bounds::around(centre, half + more).entered_by(from, to));
                let corners = [vector(-1.0, -1.0), vector(1.0, -1.0), vector(1.0, 1.0), vector(-1.0, 1.0)];
                let corners =
                    corners.map(|corner| enters_circle(from - (centre + half * corner), to - from, radius));
                sides.into_iter().chain(corners).flatten().min_by(f64::total_cmp)
            }
            Self::Behind { front, heading } => {
                let [before, after] =
                    [from, to].map(|centre| (centre - front).dot(heading) - heading.abs().dot(half));
                if before < 0.0 { Some(0.0) } else { (after < 0.0).then(|| before / (before - after)) }
            }
        }
    }
}

/// `start` is counted from the circle's middle.
fn enters_circle(start: Vector, path: Vector, radius: Tiles) -> Option<f64> {
    let outside = start.length_squared() - radius * radius;
    if outside < 0.0 {
        return Some(0.0);
    }
    let closing = -start.dot(path);
    let discriminant = closing * closing - path.length_squared() * outside;
    let share = (closing > 0.0 && discriminant > 0.0).then(|| outside / (closing + discriminant.sqrt()))?;
    (share < 1.0).then_some(share)
}
