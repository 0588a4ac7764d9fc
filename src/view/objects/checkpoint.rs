//! A checkpoint.

use macroquad::math::{Rect, Vec2, vec2};

use super::parts::{beam, block};
use super::{Art, Scene};
use crate::sim::{Checkpoint, Event};
use crate::view::motion::{ease_out, lerp, to_view};
use crate::view::palette::{CREAM, INK, Palette, STAR};
use crate::view::{Canvas, Tint};

impl Art for Checkpoint {
    fn depth(&self) -> u8 {
        30
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        let is_held = scene.world.checkpoint == Some(scene.name.index() as u16);
        let hoisted = is_held.then(|| scene.since(|event| matches!(event, Event::Checkpoint { .. })));
        canvas.placed(to_view(self.floor), 1.0, |canvas| {
            checkpoint(canvas, hoisted, scene.palette, scene.seconds)
        });
    }
}

/// A mast whose pennant is hoisted once reached. `hoisted` is the time since then.
fn checkpoint(canvas: &mut Canvas, hoisted: Option<f32>, palette: Palette, seconds: f32) {
    let raised = hoisted.map_or(0.0, |age| ease_out(age / 0.45));
    let dull = palette.stone.mix(CREAM, 0.45);
    let top = vec2(0.0, 2.05);
    canvas.glow(top, 1.8, STAR.faded(0.35 * raised));
    let flag = |side: f32| -> [Vec2; 7] {
        std::array::from_fn(|i| {
            let along = i as f32 / 6.0;
            let wave = (along * 5.0 - seconds * 7.0).sin() * 0.07 * along * (0.25 + raised * 0.75);
            let out = vec2(lerp(0.6, 0.95, raised), lerp(-0.3, -0.03, raised) * along) * along;
            vec2(0.04, lerp(0.95, 1.58, raised) + wave + side * lerp(0.25, 0.05, along)) + out
        })
    };
    let cloth: Vec<Vec2> = flag(1.0).into_iter().chain(flag(-1.0).into_iter().rev()).collect();
    canvas.outline(&cloth, 0.09, INK);
    let middle = flag(0.0);
    canvas.ribbon(&middle, |i| (lerp(0.5, 0.1, i as f32 / 6.0), dull.mix(palette.accent, raised)));
    beam(canvas, vec2(0.0, 0.1), top, 0.08, CREAM.mix(palette.stone, 0.2));
    block(canvas, Rect::new(-0.22, 0.02, 0.44, 0.18), 0.06, palette.timber);
    canvas.circle(top, 0.165, INK);
    canvas.circle(top, 0.12, dull.mix(STAR, raised));
}
