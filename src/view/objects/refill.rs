//! A refill: a winged charm in the colour that the scarf has while an air jump is left.

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::lines::countdown;
use super::parts::{beam, block};
use super::{Art, Scene};
use crate::sim::{Event, Refill};
use crate::view::motion::{ring_down, to_view};
use crate::view::palette::CREAM;
use crate::view::{Canvas, Tint, icons};

impl Art for Refill {
    fn depth(&self) -> u8 {
        85
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let middle = to_view(self.middle);
        if scene.now.wear(scene.name) >= 1.0 {
            let returned = scene.share_returned(scene.now.tuning.refill.return_time);
            countdown(canvas, middle, 0.46, returned, scene.palette.scarf);
            return arrows(canvas, middle, 0.45);
        }
        let back = scene.since(|event| event == Event::Restored { at: self.middle });
        let seconds = scene.seconds + middle.x * 0.3;
        let at = middle + Vec2::Y * (seconds * 3.0).sin() * 0.06;
        canvas.placed(at, 1.0 - ring_down(back, 3.0, 9.0) * 0.6, |canvas| {
            charm(canvas, scene.palette.scarf, seconds)
        });
    }
}

fn charm(canvas: &mut Canvas, scarf: Color, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.2, scarf.faded(0.35));
    let flap = (seconds * 6.0).sin() * 0.08;
    for side in [-1.0, 1.0] {
        for tip in [vec2(0.56, -0.02), vec2(0.66, 0.2)] {
            beam(canvas, vec2(side * 0.25, -0.05), vec2(side * tip.x, tip.y + flap), 0.13, CREAM);
        }
    }
    canvas.transformed(Affine2::from_angle(std::f32::consts::FRAC_PI_4), |canvas| {
        block(canvas, Rect::new(-0.32, -0.32, 0.64, 0.64), 0.15, scarf);
    });
    arrows(canvas, Vec2::ZERO, 1.0);
}

fn arrows(canvas: &mut Canvas, middle: Vec2, opacity: f32) {
    for y in [-0.09, 0.11] {
        icons::chevron(canvas, middle + Vec2::Y * y, 0.42, Vec2::Y, CREAM.faded(opacity));
    }
}
