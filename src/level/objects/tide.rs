//! `[[tide]]`: a flood that chases the player.

use super::{Ink, Mark, Placeable, SMALLEST, Shape, Wire};
use crate::file::{Fault, params};
use crate::math::{Bounds, Speed, Tiles, Vector};

/// A front has no end, and this much of it is sketched to each side.
const SKETCHED: Tiles = 8.0;

params! {
    struct Tide {
        /// Where its front starts. The front is square to the line from here to `to`, and all behind it kills.
        from: Vector,
        /// Where its front stops.
        to: Vector,
        /// How fast it comes.
        speed: Speed in 0.01..=200.0,
        /// The name of a signal that starts it on reaching full. Left out, it starts with the level.
        signal: Option<String> where 0..=64,
    }
}

impl Tide {
    pub(crate) fn signal(&self) -> Option<&str> {
        self.signal.as_deref().filter(|name| !name.is_empty())
    }
}

impl Placeable for Tide {
    fn template() -> &'static str {
        "from = [0, 0]\nto = [0, 10]\nspeed = 2.0"
    }

    fn body(&self) -> Bounds {
        Bounds::around(self.from, Vector::splat(0.5))
    }

    fn marks(&self) -> Vec<Mark> {
        let across = (self.to - self.from).normalize_or_zero().perp() * SKETCHED;
        let front = |at: Vector| Shape::Path(vec![at - across, at + across]);
        let shapes = [front(self.from), front(self.to), Shape::Arrow { from: self.from, to: self.to }];
        shapes.into_iter().map(|shape| Mark::Guide(shape, Ink::Danger)).collect()
    }

    fn errors(&self) -> Vec<Fault> {
        let fault = Fault::new("to", "is where the tide starts", "move `to` the way that the tide comes");
        Vec::from_iter((self.from.distance(self.to) < SMALLEST).then_some(fault))
    }

    /// It may well start and end outside the map.
    fn reach(&self) -> Vector {
        Vector::INFINITY
    }

    fn wire(&self) -> Option<Wire<'_>> {
        self.signal().map(Wire::Follows)
    }
}
