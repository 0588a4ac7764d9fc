//! A jump pad.

use macroquad::math::{Rect, Vec2, vec2};

use super::parts::{IRON, beam, block, chevrons};
use super::{Art, Scene};
use crate::math::vector;
use crate::sim::{Event, JumpPad};
use crate::view::motion::{ring_down, to_view};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Tint};

impl Art for JumpPad {
    fn depth(&self) -> u8 {
        60
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        // A parabola leaves the ground at a slope of four heights to a length.
        let aim = to_view(vector(self.length, self.height * 4.0)).normalize_or(Vec2::Y);
        let fired = scene.since(|event| event == Event::Launched { from: self.at });
        canvas.placed(to_view(self.at), 1.0, |canvas| pad(canvas, aim, fired, scene));
    }
}

/// A spring at the origin. `fired` is the time since it last threw the player along `aim`.
fn pad(canvas: &mut Canvas, aim: Vec2, fired: f32, scene: &Scene) {
    let top = vec2(0.0, 0.36) + aim * 0.45 * ring_down(fired, 4.5, 7.0).max(-0.3);
    let coil: [Vec2; 6] =
        std::array::from_fn(|i| top * (i as f32 / 5.0) + Vec2::X * if i % 2 == 0 { -0.2 } else { 0.2 });
    for (width, colour) in [(0.14, INK), (0.06, IRON.mix(CREAM, 0.5))] {
        for turn in coil.windows(2) {
            canvas.line(turn[0], turn[1], width, colour);
        }
    }
    block(canvas, Rect::new(-0.42, 0.0, 0.84, 0.09), 0.04, IRON);
    let half = Vec2::Y.lerp(aim, 0.35).normalize_or_zero().perp() * 0.4;
    beam(canvas, top - half, top + half, 0.17, scene.palette.accent);
    canvas.line(top - half * 0.35, top + half * 0.35, 0.17, CREAM);
    chevrons(canvas, vec2(0.0, 0.55), aim, scene.seconds);
}
