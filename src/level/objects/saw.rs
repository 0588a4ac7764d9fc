//! `[[saw]]`: a deadly blade.

use toml::Value;

use super::{Ink, Mark, Placeable, SMALLEST_DRAWN, Shape, Wire, mover_params};
use crate::config::Tuning;
use crate::file::Fault;
use crate::math::{Bounds, Tiles};

mover_params! {
    struct Saw {
        /// From its middle to the tips of its teeth. Left out, 1.
        radius: Option<Tiles> in 0.1..=50.0,
    }
}

impl Saw {
    pub(crate) fn radius(&self) -> Tiles {
        self.radius.unwrap_or(1.0)
    }
}

impl Placeable for Saw {
    fn template() -> &'static str {
        "radius = 1.0\npath = [[0, 0], [6, 0]]\nspeed = 4.0"
    }

    fn body(&self) -> Bounds {
        Bounds::around(self.path[0], Vector::splat(self.radius()))
    }

    fn marks(&self) -> Vec<Mark> {
        self.movement().marks(Ink::Danger, |centre| Shape::Disc { centre, radius: self.radius() })
    }

    fn errors(&self) -> Vec<Fault> {
        self.movement().errors(false)
    }

    fn warnings(&self, _tuning: &Tuning) -> Vec<Fault> {
        let mut faults = self.movement().warnings();
        if self.drive == Drive::Touch {
            let wrong = "is \"touch\", but a saw cannot be stood on or roped, so it never moves";
            faults.push(Fault::new("drive", wrong, "give it a `signal`, and put a [[switch]] in the way"));
        }
        faults
    }

    fn reach(&self) -> Vector {
        Vector::splat(self.radius())
    }

    fn knobs(&self) -> Vec<(&'static str, Vector)> {
        vec![("radius", self.path[0] + Vector::Y * self.radius())]
    }

    fn knob_value(&self, _key: &str, to: Vector) -> Option<Value> {
        let hundredths = (to.distance(self.path[0]).max(SMALLEST_DRAWN) * 100.0).round();
        Some(Value::Float(hundredths / 100.0))
    }

    fn wire(&self) -> Option<Wire<'_>> {
        self.movement().wire()
    }
}
