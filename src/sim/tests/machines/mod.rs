//! The machines, with values from the maths.

mod fairness;
mod holds;
mod motion;
mod signals;
mod wear;

use super::*;
use crate::sim::{ObjectRef, World};

const TICKS: f64 = 120.0;
const RESPAWN: Input = NOTHING.with(Button::Respawn);

impl Run {
    /// Where `object` is in each world since the mark.
    fn places(&self, object: ObjectRef) -> Vec<Vector> {
        let place = |world: &World| self.stage.object(object).place(&world.now(&self.stage, &self.tuning));
        self.history.iter().map(place).collect()
    }

    fn place(&self, object: ObjectRef) -> Vector {
        self.stage.object(object).place(&self.world.now(&self.stage, &self.tuning))
    }

    /// Gives up this life, and waits for the next.
    fn reborn(self) -> Self {
        self.press(RESPAWN).until_seen(NOTHING, "respawned")
    }
}
