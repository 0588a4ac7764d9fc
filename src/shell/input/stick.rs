//! Reads an analog stick, y up.

use macroquad::math::Vec2;

/// Worn sticks and diagonals never reach 1, and must still give a full run.
const FULL_TILT: f32 = 0.85;
/// Up or down takes a firm push, so that running never reels the rope or turns a jump into a long one.
const FIRM_PUSH: f32 = 0.6;
/// A stick that springs back passes through small angles that nobody meant.
const LEAST_AIM: f32 = 0.5;

/// From -1 to 1, rising from nothing at the edge of the dead zone.
pub(super) fn run(stick: Vec2, dead_zone: f32) -> f64 {
    let share = ((stick.x.abs() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0);
    f64::from(share.copysign(stick.x))
}

/// Whether the stick is pushed firmly along the unit vector `way`.
pub(super) fn pushed(stick: Vec2, way: Vec2) -> bool {
    stick.dot(way) > FIRM_PUSH
}

/// Degrees, if the stick is far enough over to mean it.
pub(super) fn aim(stick: Vec2) -> Option<f64> {
    (stick.length() > LEAST_AIM).then(|| f64::from(stick.y.atan2(stick.x).to_degrees()))
}
