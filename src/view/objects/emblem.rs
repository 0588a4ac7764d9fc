//! Each signal's colour and shape, which its sources and followers all wear.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::Scene;
use crate::sim::Signal;
use crate::view::motion::points;
use crate::view::palette::{CREAM, GOLD, INK};
use crate::view::{Canvas, Tint};

/// None is near the colour of a hold, of danger or of the scarf.
const COLOURS: [Color; 5] =
    [GOLD, Color::from_hex(0x7db8ff), Color::from_hex(0xb4ee5a), Color::from_hex(0xcfa0ff), CREAM];

pub(super) fn colour(Signal(index): Signal) -> Color {
    COLOURS[usize::from(index) % COLOURS.len()]
}

/// A square lamp, `size` across, that shines as the signal rises.
pub(super) fn lamp(canvas: &mut Canvas, at: Vec2, size: f32, signal: Signal, scene: &Scene) {
    let strength = scene.now.machines.signal(signal) as f32;
    let colour = colour(signal);
    let square = |half: f32| Rect::new(-half, -half, half * 2.0, half * 2.0);
    canvas.placed(at, size, |canvas| {
        canvas.glow(Vec2::ZERO, 1.7, colour.faded(strength * 0.5));
        canvas.rounded(square(0.57), 0.2, INK);
        canvas.rounded(square(0.5), 0.15, colour);
        // Dark and light change places, so that on differs from off without colour.
        let is_full = strength >= 1.0;
        if !is_full {
            canvas.rounded(square(0.42), 0.1, INK.mix(colour, 0.1 + strength * 0.3));
        }
        canvas.placed(Vec2::ZERO, 0.3, |canvas| emblem(canvas, signal, if is_full { INK } else { colour }));
    });
}

/// Within a unit of the origin. Seven shapes and five colours come round together only after 35 signals.
pub(super) fn emblem(canvas: &mut Canvas, Signal(index): Signal, colour: Color) {
    match index % 7 {
        0 => canvas.convex(&points([(0.0, 1.1), (0.9, 0.0), (0.0, -1.1), (-0.9, 0.0)]), colour),
        1 => {
            for arm in [Vec2::X, Vec2::Y] {
                canvas.stroke(&[-arm, arm], 0.62, colour);
            }
        }
        2 => {
            for y in [-0.5, 0.5] {
                canvas.stroke(&[vec2(-0.9, y), vec2(0.9, y)], 0.55, colour);
            }
        }
        3 => {
            for y in [-0.9, 0.9] {
                canvas.convex(&[vec2(-0.85, y), vec2(0.85, y), vec2(0.0, -y * 0.2)], colour);
            }
        }
        4 => {
            for leaf in points([(0.0, 0.5), (-0.52, -0.4), (0.52, -0.4)]) {
                canvas.circle(leaf, 0.48, colour);
            }
        }
        5 => canvas.rounded(Rect::new(-0.75, -0.75, 1.5, 1.5), 0.1, colour),
        _ => canvas.stroke(&points([(-0.7, 0.9), (-0.7, -0.6), (0.7, -0.6), (0.7, 0.9)]), 0.55, colour),
    }
}
