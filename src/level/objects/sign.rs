//! `[[sign]]`: words in the level.

use super::{Placeable, standing_on};
use crate::file::params;
use crate::math::{Bounds, Vector};

params! {
    struct Sign {
        /// The middle of its base.
        at: Vector,
        /// What it says. {left}, {right}, {up}, {down}, {jump}, {glide}, {rope} and {retry} show the bound control.
        text: String where 0..=1000,
    }
}

impl Placeable for Sign {
    fn template() -> &'static str {
        "at = [0, 0]\ntext = 'Press {jump} to jump'"
    }

    fn body(&self) -> Bounds {
        standing_on(self.at)
    }

    fn footings(&self) -> &'static [&'static str] {
        &["at"]
    }
}
