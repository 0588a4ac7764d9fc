//! `[[platform]]`: ground that moves.

use toml::Value;

use super::{Ink, Mark, Placeable, SMALLEST, SMALLEST_DRAWN, Shape, numbers};
use crate::file::{Fault, params};
use crate::math::{Bounds, Seconds, Speed, Vector, vector};

params! {
    struct Platform {
        /// Its width and height.
        size: Vector,
        /// Where the middle of its top goes, there and back. One point stands still.
        path: Vec<Vector> where 1..=256,
        /// Its speed along the path.
        speed: Speed in 0.0..=200.0,
        /// Its rest at each end. Left out, none.
        wait: Seconds = default in 0.0..=3600.0,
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
        let stops =
            self.path[1..].iter().map(|&top| Mark::Guide(Shape::Box(self.hung_from(top)), Ink::Machine));
        let track = Mark::Guide(Shape::Path(self.path.clone()), Ink::Machine);
        stops.chain([track, Mark::Body(Shape::Box(self.body()), Ink::Machine)]).collect()
    }

    fn errors(&self) -> Vec<Fault> {
        let fault = Fault::new("size", "is too small", "use a width and a height of at least 0.01 tiles");
        Vec::from_iter((self.size.min_element() < SMALLEST).then_some(fault))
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
