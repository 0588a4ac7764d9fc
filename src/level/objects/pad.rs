//! `[[pad]]`: a spring that throws by height and length.

use super::{Ink, Mark, Placeable, Shape, standing_on, too_fast};
use crate::config::Tuning;
use crate::file::{Fault, params};
use crate::math::{Bounds, Tiles, Vector, vector};

params! {
    #[derive(Copy)]
    struct JumpPad {
        /// The middle of its base. It is one tile wide.
        at: Vector,
        /// Height of the throw.
        height: Tiles in 0.01..=1000.0,
        /// Distance to the landing on level ground; negative is to the left.
        length: Tiles in -4096.0..=4096.0,
    }
}

impl Placeable for JumpPad {
    fn template() -> &'static str {
        "at = [0, 0]\nheight = 6.0\nlength = 0.0"
    }

    fn body(&self) -> Bounds {
        standing_on(self.at)
    }

    fn footings(&self) -> &'static [&'static str] {
        &["at"]
    }

    fn marks(&self) -> Vec<Mark> {
        let plate = Bounds::spanning(self.at - vector(0.5, 0.0), self.at + vector(0.5, 0.25));
        vec![Mark::Body(Shape::Box(plate), Ink::Machine)]
    }

    fn warnings(&self, tuning: &Tuning) -> Vec<Fault> {
        too_fast(
            "length",
            tuning.throw(self.height, self.length),
            "shorten `length`, or give it more `height`",
        )
    }

    fn throws_from(&self) -> Option<Vector> {
        Some(self.at)
    }
}
