//! The frame of reference that the player moves in.
//!
//! The player's velocity is counted from the frame, and the frame itself carries them. So every move on or against a
//! platform at a steady speed is the same sum as on still ground.

use serde::Serialize;

use super::query::CollisionQuery;
use crate::math::{Bounds, DT, Tiles, Vector};
use crate::sim::tolerances::SAME_SPEED;

/// Deeper than any level.
const ALL_THE_WAY_DOWN: Tiles = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Frame {
    pub(super) velocity: Vector,
    /// The whole velocity of what it follows, of which `velocity` may be only a part.
    source: Vector,
}

impl Frame {
    pub(super) const STILL: Self = Self { velocity: Vector::ZERO, source: Vector::ZERO };

    pub(super) fn following(source: Vector) -> Self {
        Self { velocity: source, source }
    }

    /// Only as much of `source` as is along `normal`: brushing past a lift's side is no ride.
    pub(super) fn against(normal: Vector, source: Vector) -> Self {
        Self { velocity: normal * source.dot(normal), source }
    }

    /// A platform that goes down takes nothing from a jump or a glide.
    pub(super) fn without_sinking(self) -> Self {
        Self { velocity: self.velocity.with_y(self.velocity.y.max(0.0)), ..self }
    }

    pub(super) fn is_still(self) -> bool {
        self.velocity == Vector::ZERO
    }

    /// What is added to a velocity when it is counted from `other` instead; none if that is only wavering.
    pub(super) fn change_to(self, other: Self) -> Option<Vector> {
        Some(self.velocity - other.velocity).filter(|change| change.abs().max_element() >= SAME_SPEED)
    }

    /// The velocity of something as seen from here; zero if it keeps pace.
    pub(super) fn drift_of(self, velocity: Vector) -> Vector {
        Self::following(velocity).change_to(self).unwrap_or_default()
    }

    /// How far it carries the player in a tick.
    pub(super) fn shift(self) -> Vector {
        self.velocity * DT
    }

    /// Whether it keeps its distance from a face with this normal and velocity.
    pub(super) fn keeps_pace_with(self, normal: Vector, velocity: Vector) -> bool {
        (velocity - self.velocity).dot(normal).abs() < SAME_SPEED
    }

    /// Whether a platform that still goes at its speed is under the player or within `jump.platform_reach`.
    pub(super) fn has_a_source_near(self, centre: Vector, query: &CollisionQuery) -> bool {
        let mut near = Bounds::around(centre, query.tuning.half + query.tuning.jump.platform_reach);
        near.min.y = -ALL_THE_WAY_DOWN;
        let mut found = false;
        query.platforms(near, |platform| {
            found |= platform.velocity().abs_diff_eq(self.source, SAME_SPEED)
                && platform.bounds_before.meets(near);
        });
        found
    }
}
