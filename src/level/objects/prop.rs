//! `[[prop]]`: a loose crate.

use super::{Placeable, standing_on};
use crate::file::params;
use crate::math::{Bounds, Factor, Vector};

params! {
    #[derive(Copy)]
    struct Prop {
        /// The middle of its base.
        at: Vector,
        /// Heavier props shove lighter ones aside. Left out, 1.
        mass: Option<Factor> in 0.001..=1000000.0,
    }
}

impl Placeable for Prop {
    fn template() -> &'static str {
        "at = [0, 0]"
    }

    fn body(&self) -> Bounds {
        standing_on(self.at)
    }

    fn footings(&self) -> &'static [&'static str] {
        &["at"]
    }
}
