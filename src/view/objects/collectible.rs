//! A star.

use macroquad::math::{Affine2, Vec2, vec2};

use super::{Art, Scene};
use crate::sim::Collectible;
use crate::view::motion::to_view;
use crate::view::palette::STAR;
use crate::view::{Canvas, Tint, icons};

impl Art for Collectible {
    fn depth(&self) -> u8 {
        90
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        if !scene.world.collected.has(scene.name.index()) {
            // A row of them bobs as a wave.
            let at = to_view(self.middle);
            canvas.placed(at, 1.0, |canvas| star(canvas, scene.seconds - at.x * 0.2));
        }
    }
}

fn star(canvas: &mut Canvas, seconds: f32) {
    let at = Vec2::Y * (seconds * 2.6).sin() * 0.07;
    canvas.glow(at, 0.95, STAR.faded(0.3));
    canvas.transformed(
        Affine2::from_scale_angle_translation(vec2(1.0, -1.0), (seconds * 1.7).sin() * 0.16, at),
        |canvas| {
            icons::collectible(canvas, Vec2::ZERO, 0.68, true);
        },
    );
}
