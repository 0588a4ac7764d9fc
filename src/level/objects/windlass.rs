//! `[[windlass]]`: a hold that the player winds by swinging on it.

use super::{Ink, Mark, Placeable, Shape, Wire};
use crate::file::params;
use crate::math::{Bounds, Degrees, Seconds, Vector};

params! {
    struct Windlass {
        /// Its axle, which the rope holds.
        at: Vector,
        /// The name of the signal that it raises.
        signal: String where 0..=64,
        /// How far the player must swing about it, either way, to wind it fully.
        turn: Degrees in 1.0..=36000.0,
        /// How long it takes to run back from full once it is let go. Left out, it holds.
        unwind: Option<Seconds> in 0.01..=3600.0,
    }
}

impl Placeable for Windlass {
    fn template() -> &'static str {
        "at = [0, 0]\nsignal = 'gate'\nturn = 240.0"
    }

    fn body(&self) -> Bounds {
        Bounds::around(self.at, Vector::splat(0.8))
    }

    fn marks(&self) -> Vec<Mark> {
        let disc = |radius| Shape::Disc { centre: self.at, radius };
        vec![Mark::Body(disc(0.8), Ink::Machine), Mark::Body(disc(0.35), Ink::Hold)]
    }

    fn wire(&self) -> Option<Wire<'_>> {
        Some(Wire::Sets(&self.signal))
    }
}
