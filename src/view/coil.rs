//! A coiled spring, which machines and the elastic rope share.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::palette::INK;
use super::{Canvas, Tint};

/// A spring of so many `turns` round `spine`, which gives the point at each share of its length.
pub(super) fn coil(
    canvas: &mut Canvas,
    spine: impl Fn(f32) -> Vec2,
    turns: u8,
    radius: f32,
    width: f32,
    colour: Color,
) {
    let count = u16::from(turns) * 12;
    let along = (spine(1.0) - spine(0.0)).normalize_or_zero();
    let point = |step: u16| {
        let share = f32::from(step) / f32::from(count);
        let round = Vec2::from_angle(share * f32::from(turns) * TAU);
        spine(share) + (along.perp() * round.y + along * (round.x - 1.0) * 0.4) * radius
    };
    let wire: Vec<Vec2> = (0..=count).map(point).collect();
    canvas.stroke(&wire, width + 0.065, INK.faded(0.85));
    canvas.stroke(&wire, width, colour);
}
