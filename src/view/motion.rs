//! Easing shared by everything that animates, and the step from the simulation's numbers to the GPU's.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};

use crate::math::{Vector, vector};

pub(crate) fn to_view(point: Vector) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}

pub(super) fn to_sim(point: Vec2) -> Vector {
    vector(point.x.into(), point.y.into())
}

/// The share of the way to a target to go in `dt`, such that the frame rate does not matter.
pub(super) fn chase(rate: f32, dt: f32) -> f32 {
    1.0 - (-rate * dt).exp()
}

pub(super) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// 0 at `from` and 1 at `to`, with a soft start and end.
pub(super) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// From 0 to 1, quickly at first.
pub(super) fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// A struck spring `age` seconds on: starts at 1 and rings down to 0.
pub(super) fn ring_down(age: f32, hertz: f32, decay: f32) -> f32 {
    if age * decay > 8.0 { 0.0 } else { (-age * decay).exp() * (age * hertz * TAU).cos() }
}

/// The same angle, from -π to π.
pub(super) fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// `N` points along the curve from `from` to `to` that bends toward `pull`.
pub(super) fn curve<const N: usize>(from: Vec2, pull: Vec2, to: Vec2) -> [Vec2; N] {
    std::array::from_fn(|i| {
        let t = i as f32 / (N - 1) as f32;
        from.lerp(pull, t).lerp(pull.lerp(to, t), t)
    })
}

/// Pairs of numbers as points, to keep a shape's coordinates readable.
pub(super) fn points<const N: usize>(pairs: [(f32, f32); N]) -> [Vec2; N] {
    pairs.map(Vec2::from)
}
