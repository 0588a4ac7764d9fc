//! `[[ring]]`: a hold for the rope that moves, stretches or breaks.

use super::{Ink, Mark, Placeable, Shape, Wire, mover_params};
use crate::config::Tuning;
use crate::file::Fault;
use crate::math::{Bounds, Rate, Tiles};

mover_params! {
    struct Ring {
        /// Makes the rope elastic: it stretches this far under the player hanging at rest.
        sag: Option<Tiles> in 0.05..=50.0,
        /// How fast an elastic rope's bounce dies away. Left out, it never does.
        damping: Rate = default in 0.0..=60.0,
        /// Makes it brittle: it breaks after being held this long.
        lasts: Option<Seconds> in 0.01..=3600.0,
    }
}

impl Placeable for Ring {
    fn template() -> &'static str {
        "path = [[0, 0], [8, 0]]\nspeed = 4.0"
    }

    fn body(&self) -> Bounds {
        Bounds::around(self.path[0], Vector::splat(0.5))
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = self.movement().marks(Ink::Hold, |centre| Shape::Disc { centre, radius: 0.35 });
        let sagging = |sag: Tiles| Shape::Arrow { from: self.path[0], to: self.path[0] - Vector::Y * sag };
        marks.extend(self.sag.map(|sag| Mark::Guide(sagging(sag), Ink::Hold)));
        marks
    }

    fn errors(&self) -> Vec<Fault> {
        self.movement().errors(true)
    }

    fn warnings(&self, _tuning: &Tuning) -> Vec<Fault> {
        let mut faults = self.movement().warnings();
        if self.damping != 0.0 && self.sag.is_none() {
            faults.push(Fault::new("damping", "has no effect without `sag`", "add `sag`, or remove it"));
        }
        faults
    }

    fn wire(&self) -> Option<Wire<'_>> {
        self.movement().wire()
    }
}
