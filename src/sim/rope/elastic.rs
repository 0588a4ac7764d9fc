//! An elastic rope. Stretched by s, it pulls with (g / sag) s, plus `damping` times the speed of stretching.
//!
//! The method is velocity Verlet: half a kick, a move, and half a kick from the new place. It keeps a bounce's energy.

use super::{Broke, Rope};
use crate::math::{DT, Tiles, Vector};
use crate::sim::geometry::clip;
use crate::sim::objects::Spring;
use crate::sim::query::CollisionQuery;
use crate::sim::slide::{Body, Contacts};

/// No fall stretches it by its longest length and this many sags. Only a mover that drags on a stuck player does.
const MOST_SAGS: f64 = 8.0;

impl Rope {
    pub(super) fn spring(&self, query: &CollisionQuery) -> Option<Spring> {
        query.stage.find(self.held()?)?.spring()
    }

    /// `arm` goes from the pivot to the player, and `velocity` is counted from the pivot.
    pub(super) fn spring_force(
        &self,
        spring: Spring,
        arm: Vector,
        velocity: Vector,
        query: &CollisionQuery,
    ) -> Vector {
        let stretch = self.stretch(arm);
        if stretch <= 0.0 {
            return Vector::ZERO;
        }
        let outward = arm.normalize_or_zero();
        let tension =
            query.tuning.world.gravity / spring.sag * stretch + spring.damping * velocity.dot(outward);
        -outward * tension.max(0.0)
    }

    /// `midway` is the velocity that the body moved with in this tick, counted from the pivot.
    pub(super) fn settle_elastic(
        &mut self,
        spring: Spring,
        body: &mut Body,
        midway: Vector,
        contacts: &Contacts,
        query: &CollisionQuery,
    ) -> Result<(), Broke> {
        let keys = &query.tuning.rope;
        let arm = body.centre - self.pivot();
        if self.stretch(arm) > keys.max_length + MOST_SAGS * spring.sag {
            return Err(Broke);
        }
        self.is_taut = self.stretch(arm) > 0.0;
        let kick = self.spring_force(spring, arm, midway, query) * (DT / 2.0);
        let kick = contacts.iter().fold(kick, |kick, contact| clip(kick, contact.normal));
        body.velocity = (body.velocity + kick).clamp_length_max(keys.max_speed);
        Ok(())
    }

    fn stretch(&self, arm: Vector) -> Tiles {
        self.wound() + arm.length() - self.length
    }
}
