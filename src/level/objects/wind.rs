//! `[[wind]]`: air that carries a glider.

use toml::Value;

use super::{Area, Ink, Mark, Placeable, SMALLEST_DRAWN, Shape, numbers, too_fast};
use crate::config::Tuning;
use crate::file::{Fault, params};
use crate::math::{Bounds, Seconds, Vector};

/// Its arrow is as long as the way that it carries a glider in this time.
const ARROW_TIME: Seconds = 0.25;

params! {
    #[derive(Copy)]
    struct Wind {
        /// Its bottom-left corner and its size.
        area: Area,
        /// Added to a glider's own velocity, in tiles/s.
        velocity: Vector,
    }
}

impl Placeable for Wind {
    fn template() -> &'static str {
        "area = [0, 0, 4, 8]\nvelocity = [0, 10]"
    }

    fn body(&self) -> Bounds {
        self.area.bounds()
    }

    fn marks(&self) -> Vec<Mark> {
        let arrow = Shape::Arrow { from: self.body().centre(), to: self.arrow_tip() };
        let area = Shape::Box(self.body());
        vec![Mark::Body(area.clone(), Ink::Air), Mark::Guide(area, Ink::Air), Mark::Guide(arrow, Ink::Air)]
    }

    fn errors(&self) -> Vec<Fault> {
        let fault =
            Fault::new("area", "is empty", "use [x, y, width, height] with a positive width and height");
        Vec::from_iter((self.body().size().min_element() <= 0.0).then_some(fault))
    }

    fn warnings(&self, _tuning: &Tuning) -> Vec<Fault> {
        too_fast("velocity", self.velocity, "use a slower wind")
    }

    fn knobs(&self) -> Vec<(&'static str, Vector)> {
        vec![("area", self.body().max), ("velocity", self.arrow_tip())]
    }

    fn knob_value(&self, key: &str, to: Vector) -> Option<Value> {
        let body = self.body();
        Some(match key {
            "area" => numbers(&[body.min, (to - body.min).max(Vector::splat(SMALLEST_DRAWN))]),
            _ => numbers(&[(to - body.centre()) / ARROW_TIME]),
        })
    }

    fn is_backdrop(&self) -> bool {
        true
    }
}

impl Wind {
    fn arrow_tip(&self) -> Vector {
        self.body().centre() + self.velocity * ARROW_TIME
    }
}
