//! What stands in the snow.

use macroquad::math::{Vec2, vec2};

use super::super::polygon::boulder;
use super::{foliage, old_stone};
use crate::view::dice::Dice;
use crate::view::motion::points;
use crate::view::palette::Palette;
use crate::view::{Canvas, Tint};

pub(super) fn pine(canvas: &mut Canvas, palette: Palette, height: f32) {
    let needles = foliage(palette).mix(palette.ground, 0.25);
    let snow = palette.turf.mix(palette.blush, 0.3);
    canvas.placed(Vec2::ZERO, height, |canvas| {
        canvas.stroke(&points([(0.0, 0.0), (0.0, 0.3)]), 0.06, palette.timber.mix(palette.ground, 0.65));
        for (hem, half) in [(0.14, 0.29), (0.33, 0.24), (0.52, 0.18), (0.71, 0.12)] {
            let top = vec2(0.0, hem + 0.29);
            let at = |across: f32, down: f32| top + vec2(across * half, down * -0.29);
            let bough = [
                top,
                at(-0.45, 0.55),
                at(-1.0, 0.95),
                at(-0.4, 1.08),
                at(0.4, 1.08),
                at(1.0, 0.95),
                at(0.45, 0.55),
            ];
            canvas.fan(at(0.0, 0.7), &bough, needles);
            let cap = [
                top,
                at(-0.47, 0.55),
                at(-0.85, 0.84),
                at(-0.35, 0.8),
                at(-0.1, 0.62),
                at(0.25, 0.72),
                at(0.47, 0.55),
            ];
            canvas.fan(at(0.0, 0.4), &cap, snow);
        }
    });
}

pub(super) fn cairn(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let stone = old_stone(palette);
    for (y, half, shade) in [(0.1, 0.33, 0.3), (0.34, 0.25, 0.1), (0.54, 0.18, 0.25), (0.69, 0.12, 0.0)] {
        let outline = boulder(vec2(dice.spread(0.03), y), vec2(half, 0.07 + half * 0.25), dice);
        canvas.convex(&outline, stone.mix(palette.ground, shade));
    }
    canvas.ellipse(vec2(0.0, 0.77), vec2(0.12, 0.05), palette.turf);
}
