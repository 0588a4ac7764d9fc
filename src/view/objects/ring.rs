//! A ring.

use std::f32::consts::PI;

use macroquad::color::WHITE;
use macroquad::math::Vec2;

use super::{Art, Scene};
use crate::sim::{Object, Ring};
use crate::view::motion::to_view;
use crate::view::palette::{HOLD, INK};
use crate::view::{Canvas, Paint, Tint};

impl Art for Ring {
    fn depth(&self) -> u8 {
        80
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        if let Some(middle) = self.grip(&scene.now) {
            canvas.placed(to_view(middle), 1.0, |canvas| ring(canvas, scene.seconds));
        }
    }
}

pub(in crate::view) fn ring(canvas: &mut Canvas, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.3, HOLD.faded(0.3 + (seconds * 2.0).sin() * 0.05));
    canvas.ring(Vec2::ZERO, 0.33, 0.25, INK);
    canvas.ring(
        Vec2::ZERO,
        0.33,
        0.15,
        Paint::vertical((0.4, HOLD.mix(WHITE, 0.35)), (-0.4, HOLD.mix(INK, 0.15))),
    );
    canvas.arc(Vec2::ZERO, 0.34, (PI * 0.55, PI * 0.85), 0.05, WHITE);
}
