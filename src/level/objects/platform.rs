//! `[[platform]]`: ground that moves.

use toml::Value;

use super::{Ink, Mark, Placeable, SMALLEST, SMALLEST_DRAWN, Shape, Wire, mover_params, numbers};
use crate::config::Tuning;
use crate::file::Fault;
use crate::math::{Bounds, vector};

mover_params! {
    struct Platform {
        /// Its width and height.
        size: Vector,
        /// Whether it is solid only from above, and lets the rope through. Left out, false.
        one_way: bool = default,
    }
}

impl Placeable for Platform {
    fn template() -> &'static str {
        "size = [3, 0.5]\npath = [[0, 0], [6, 0]]\nspeed = 3.0\nwait = 0.5"
    }

    fn body(&self) -> Bounds {
        self.hung_from(self.path[0])
    }

    fn marks(&self) -> Vec<Mark> {
        self.movement().marks(Ink::Machine, |top| Shape::Box(self.hung_from(top)))
    }

    fn errors(&self) -> Vec<Fault> {
        let mut faults = self.movement().errors(false);
        if self.size.min_element() < SMALLEST {
            faults.push(Fault::new(
                "size",
                "is too small",
                "use a width and a height of at least 0.01 tiles",
            ));
        }
        faults
    }

    fn warnings(&self, _tuning: &Tuning) -> Vec<Fault> {
        self.movement().warnings()
    }

    fn wire(&self) -> Option<Wire<'_>> {
        self.movement().wire()
    }

    fn knobs(&self) -> Vec<(&'static str, Vector)> {
        vec![("size", vector(self.body().max.x, self.body().min.y))]
    }

    fn knob_value(&self, _key: &str, to: Vector) -> Option<Value> {
        let size = (to - self.path[0]) * vector(2.0, -1.0);
        Some(numbers(&[size.max(Vector::splat(SMALLEST_DRAWN))]))
    }

    fn reach(&self) -> Vector {
        self.size * vector(0.5, 1.0)
    }
}

impl Platform {
    fn hung_from(&self, top: Vector) -> Bounds {
        Bounds::around(top - vector(0.0, self.size.y / 2.0), self.size / 2.0)
    }
}
