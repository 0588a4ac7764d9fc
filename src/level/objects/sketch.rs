//! An object as a few plain shapes, for the editor and for pictures of a route.

use crate::math::{Bounds, Tiles, Vector};

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// A dashed line through these points.
    Path(Vec<Vector>),
    Box(Bounds),
    Disc {
        centre: Vector,
        radius: Tiles,
    },
    Arrow {
        from: Vector,
        to: Vector,
    },
}

/// What a shape stands for, which chooses its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Machine,
    Danger,
    Air,
    /// What the rope can hold, or the player can work.
    Hold,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// The object itself, filled in. The editor leaves it out, because it shows the real art.
    Body(Shape, Ink),
    /// Where the object goes, or what it does.
    Guide(Shape, Ink),
}
