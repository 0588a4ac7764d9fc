//! `[[switch]]`: turns a signal on.

use super::{Ink, Mark, Placeable, Shape, Wire, standing_on};
use crate::file::params;
use crate::math::{Bounds, Seconds, Vector, vector};

params! {
    struct Switch {
        /// The middle of its base.
        at: Vector,
        /// The name of the signal that it turns on.
        signal: String where 0..=64,
        /// How long it stays on. Left out, for good.
        time: Option<Seconds> in 0.01..=3600.0,
    }
}

impl Placeable for Switch {
    fn template() -> &'static str {
        "at = [0, 0]\nsignal = 'gate'"
    }

    fn body(&self) -> Bounds {
        standing_on(self.at)
    }

    fn footings(&self) -> &'static [&'static str] {
        &["at"]
    }

    fn marks(&self) -> Vec<Mark> {
        let base = Bounds::spanning(self.at - vector(0.4, 0.0), self.at + vector(0.4, 0.3));
        let knob = Shape::Disc { centre: self.at + vector(0.0, 0.7), radius: 0.25 };
        vec![Mark::Body(Shape::Box(base), Ink::Machine), Mark::Body(knob, Ink::Hold)]
    }

    fn wire(&self) -> Option<Wire<'_>> {
        Some(Wire::Sets(&self.signal))
    }
}
