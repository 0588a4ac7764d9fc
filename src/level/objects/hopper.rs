//! `[[hopper]]`: a deadly creature.

use super::{Ink, Mark, Placeable, Shape, standing_on};
use crate::file::params;
use crate::math::{Bounds, Speed, Tiles, Vector, vector};

/// It may leap into the map from this far under it.
const LEAP: Tiles = 8.0;

params! {
    struct Hopper {
        /// Where its feet land.
        path: Vec<Vector> where 1..=256,
        /// The straight-line distance of a hop over its time. Slower hops higher.
        speed: Speed in 0.1..=200.0,
    }
}

impl Placeable for Hopper {
    fn template() -> &'static str {
        "path = [[0, 0], [4, 0]]\nspeed = 5.0"
    }

    fn body(&self) -> Bounds {
        standing_on(self.path[0])
    }

    fn footings(&self) -> &'static [&'static str] {
        &["path"]
    }

    fn marks(&self) -> Vec<Mark> {
        let stops =
            self.path.iter().map(|&centre| Mark::Guide(Shape::Disc { centre, radius: 0.15 }, Ink::Danger));
        let body =
            Mark::Body(Shape::Disc { centre: self.path[0] + Vector::Y * 0.4, radius: 0.4 }, Ink::Danger);
        stops.chain([Mark::Guide(Shape::Path(self.path.clone()), Ink::Danger), body]).collect()
    }

    fn reach(&self) -> Vector {
        vector(0.0, LEAP)
    }
}
