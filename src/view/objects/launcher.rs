//! A launcher.

use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::parts::{IRON, block, chevrons, plate, wheel};
use super::{Art, Scene};
use crate::math::Vector;
use crate::sim::{Event, Launcher};
use crate::view::motion::{points, ring_down, to_view};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Paint, Tint};

impl Art for Launcher {
    fn depth(&self) -> u8 {
        70
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let drop = scene.now.tuning.world.gravity * (self.at.distance(self.to) / self.speed).powi(2) / 2.0;
        let aim = to_view(self.to - self.at + Vector::Y * drop).normalize_or(Vec2::Y);
        let fired = scene.since(|event| event == Event::Launched { from: self.at });
        canvas.placed(to_view(self.at), 1.0, |canvas| launcher(canvas, aim, fired, scene));
    }
}

/// A cannon at the origin.
fn launcher(canvas: &mut Canvas, aim: Vec2, fired: f32, scene: &Scene) {
    let pivot = vec2(0.0, 0.42);
    let kick = ring_down(fired, 2.5, 8.0);
    canvas.transformed(Affine2::from_cols(aim, aim.perp(), pivot - aim * kick * 0.22), |canvas| {
        let shine = Paint::vertical(
            (0.34 * aim.x.signum(), IRON.mix(CREAM, 0.45)),
            (-0.34 * aim.x.signum(), IRON.mix(INK, 0.45)),
        );
        canvas.circle(Vec2::ZERO, 0.385, INK);
        plate(canvas, &points([(0.0, -0.34), (0.72, -0.27), (0.72, 0.27), (0.0, 0.34)]), shine);
        canvas.circle(Vec2::ZERO, 0.34, shine);
        block(canvas, Rect::new(0.66, -0.36, 0.17, 0.72), 0.07, scene.palette.accent);
        canvas.stroke(&points([(0.36, -0.3), (0.36, 0.3)]), 0.08, CREAM);
    });
    plate(canvas, &points([(-0.46, 0.02), (0.46, 0.02), (0.14, 0.46), (-0.14, 0.46)]), scene.palette.timber);
    wheel(canvas, vec2(0.0, 0.24), 0.22, kick);
    chevrons(canvas, pivot + aim * 0.95, aim, scene.seconds);
}
