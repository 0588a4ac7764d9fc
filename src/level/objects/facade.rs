//! `[[facade]]`: scenery behind the play.

use super::Placeable;
use crate::file::{choice, params};
use crate::math::{Bounds, Vector};

params! {
    struct Facade {
        /// Its corners in order. It may be dented.
        points: Vec<Vector> where 3..=64,
        /// What it is built of. Left out, masonry.
        material: Material = default,
    }
}

impl Placeable for Facade {
    fn template() -> &'static str {
        "points = [[0, 0], [4, 0], [4, 6], [0, 6]]"
    }

    fn body(&self) -> Bounds {
        Bounds::enclosing(self.points.iter().copied())
    }

    fn is_backdrop(&self) -> bool {
        true
    }
}

choice! {
    #[derive(Default)]
    enum Material { #[default] Masonry = "masonry", Boards = "boards", Lattice = "lattice", Sailcloth = "sailcloth", }
}
