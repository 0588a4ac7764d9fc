//! The machine that the game is named for.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::parts::{IRON, beam, block};
use crate::view::palette::{CREAM, GOLD, INK, TIMBER};
use crate::view::{Canvas, Tint};

/// With its axle at `axle` over the origin and its crank at `handle`.
pub(in crate::view) fn windlass(canvas: &mut Canvas, axle: Vec2, handle: Vec2) {
    let turn = (handle - axle).normalize_or_zero();
    for spoke in 0..8 {
        let way = Vec2::from_angle(spoke as f32 * TAU / 8.0).rotate(turn);
        beam(canvas, axle, axle + way * 0.68, 0.075, TIMBER.mix(CREAM, 0.2));
    }
    canvas.ring(axle, 0.52, 0.21, INK);
    canvas.ring(axle, 0.52, 0.12, GOLD);
    for side in [-1.0, 1.0] {
        beam(canvas, axle, vec2(axle.x + side * 0.42, 0.08), 0.12, TIMBER.mix(INK, 0.2));
    }
    block(canvas, Rect::new(axle.x - 0.6, 0.02, 1.2, 0.13), 0.05, TIMBER);
    beam(canvas, axle, handle, 0.08, IRON.mix(CREAM, 0.4));
    canvas.circle(axle, 0.12, INK);
    canvas.circle(axle, 0.075, GOLD);
}

impl super::Art for crate::sim::Windlass {
    fn depth(&self) -> u8 {
        75
    }

    fn draw(&self, canvas: &mut Canvas, scene: &super::Scene) {
        canvas.placed(crate::view::motion::to_view(self.axle), 1.0, |canvas| {
            super::ring(canvas, scene.seconds)
        });
    }
}
