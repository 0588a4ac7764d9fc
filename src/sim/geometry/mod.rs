//! Outlines, and the spatial questions that the simulation asks of them.

mod index;
mod outline;
mod roamers;
mod sweep;
mod zone;

pub(super) use index::Index;
pub(super) use outline::outline;
pub(super) use roamers::{Roamer, Roamers};
pub(super) use sweep::Hit;
pub(crate) use zone::Zone;

use crate::math::{Bounds, Vector, vector};
use crate::sim::tolerances::ROUNDING;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// Takes the rope and a wall slide.
    Rough,
    Slick,
    /// Solid only to feet that come from above.
    OneWay,
}

/// One straight face. Going from `a` to `b`, the open air is on the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) a: Vector,
    pub(crate) b: Vector,
    /// Points out of the solid.
    pub(crate) normal: Vector,
    pub(crate) surface: Surface,
}

impl Edge {
    pub(super) fn new(a: Vector, b: Vector, surface: Surface) -> Self {
        let across = (b - a).perp();
        Self { a, b, normal: across / across.length(), surface }
    }

    /// The faces of an upright box, top first.
    pub(crate) fn of_box(Bounds { min, max }: Bounds, surface: Surface) -> [Self; 4] {
        let face = |a, b, normal| Self { a, b, normal, surface };
        [
            face(vector(min.x, max.y), max, Vector::Y),
            face(max, vector(max.x, min.y), Vector::X),
            face(vector(max.x, min.y), min, Vector::NEG_Y),
            face(min, vector(min.x, max.y), Vector::NEG_X),
        ]
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::spanning(self.a, self.b)
    }

    pub(super) fn is_solid(&self) -> bool {
        self.surface != Surface::OneWay
    }

    /// The share of `path` after which a ray from `from` meets this. Its ends count, so no ray slips through a crack.
    pub(crate) fn met_by(&self, from: Vector, path: Vector) -> Option<f64> {
        let along = self.b - self.a;
        let offset = self.a - from;
        let across = path.perp_dot(along);
        let time = offset.perp_dot(along) / across;
        let place = offset.perp_dot(path) / across;
        ((0.0..=1.0).contains(&time) && (-ROUNDING..=1.0 + ROUNDING).contains(&place)).then_some(time)
    }
}

/// The direction to the right along ground with this normal.
pub(super) fn rightward(normal: Vector) -> Vector {
    -normal.perp()
}

/// `v` without its part into a face with this normal.
pub(super) fn clip(v: Vector, normal: Vector) -> Vector {
    v - normal * v.dot(normal).min(0.0)
}
