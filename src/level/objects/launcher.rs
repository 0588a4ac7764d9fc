//! `[[launcher]]`: a cannon that throws the player to a target.

use super::{Ink, Mark, Placeable, SMALLEST, Shape, standing_on, too_fast};
use crate::config::Tuning;
use crate::file::{Fault, params};
use crate::math::{Bounds, Speed, Vector};

params! {
    #[derive(Copy)]
    struct Launcher {
        /// Where it stands.
        at: Vector,
        /// Where the player's feet come down.
        to: Vector,
        /// The straight-line distance over the time of flight. Slower arcs higher.
        speed: Speed in 0.1..=1000.0,
    }
}

impl Placeable for Launcher {
    fn template() -> &'static str {
        "at = [0, 0]\nto = [10, 0]\nspeed = 10.0"
    }

    fn body(&self) -> Bounds {
        standing_on(self.at)
    }

    fn footings(&self) -> &'static [&'static str] {
        &["at", "to"]
    }

    fn marks(&self) -> Vec<Mark> {
        vec![
            Mark::Body(Shape::Path(vec![self.at, self.to]), Ink::Machine),
            Mark::Body(Shape::Disc { centre: self.at + Vector::Y * 0.3, radius: 0.4 }, Ink::Machine),
            Mark::Guide(Shape::Disc { centre: self.to, radius: 0.15 }, Ink::Machine),
        ]
    }

    fn errors(&self) -> Vec<Fault> {
        let fault =
            Fault::new("to", "is where the launcher stands", "move `to` away from `at`, or use a [[pad]]");
        Vec::from_iter((self.at.distance(self.to) < SMALLEST).then_some(fault))
    }

    fn warnings(&self, tuning: &Tuning) -> Vec<Fault> {
        let offset = self.to - self.at;
        let velocity = tuning.lob(offset, offset.length() / self.speed);
        too_fast("speed", velocity, "raise `speed`: a slower throw must go higher")
    }

    fn throws_from(&self) -> Option<Vector> {
        Some(self.at)
    }
}
