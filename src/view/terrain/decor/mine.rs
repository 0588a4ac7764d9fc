//! What miners leave, and what they dig for.

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::super::chunk::{Chunk, Segment};
use super::super::polygon::chip;
use super::{REACH, iron, lantern};
use crate::level::Tile;
use crate::view::dice::Dice;
use crate::view::motion::{curve, points};
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Tint};

/// A pit prop may stand in every so many columns of tiles.
const PROP_PITCH: f32 = 7.0;

fn wood(palette: Palette) -> Color {
    palette.timber.mix(palette.haze, 0.45).mix(palette.ground, 0.3)
}

/// The distance from this floor or ceiling to the one that faces it, if a pit prop stands between them.
pub(super) fn propped_gap(chunk: &Chunk, segment: &Segment) -> Option<f32> {
    let base = segment.at(0.5);
    let tile = |step: i32| chunk.tile_at(base + segment.normal * (step as f32 + 0.5));
    if !chunk.theme.decor.pit_props || base.x.floor().rem_euclid(PROP_PITCH) != 3.0 || tile(-1) != Tile::Solid
    {
        return None;
    }
    let gap = (0..=(REACH * 2.0) as i32).find(|&step| tile(step) != Tile::Empty)?;
    (gap >= 3 && tile(gap) == Tile::Solid).then_some(gap as f32)
}

/// The nearer half of a prop whose other end is `gap` above. Each end draws its own, to keep within reach.
pub(super) fn pit_prop(canvas: &mut Canvas, palette: Palette, gap: f32) {
    let wood = wood(palette);
    let out = gap.signum();
    if gap < 0.0 {
        canvas.stroke(&points([(-0.9, 0.0), (0.0, -1.0), (0.9, 0.0)]), 0.16, wood.mix(palette.ground, 0.2));
    }
    canvas.stroke(&[Vec2::ZERO, Vec2::Y * gap / 2.0], 0.36, wood);
    canvas.stroke(&points([(-0.12, 0.0), (-0.12, gap / 2.0)]), 0.08, wood.mix(palette.horizon, 0.2));
    canvas.stroke(&points([(-0.2, out * 1.1), (0.2, out * 1.1)]), 0.12, iron(palette));
    canvas.stroke(&points([(-0.45, out * 0.1), (0.45, out * 0.1)]), 0.24, wood);
}

pub(super) fn pit_lamp(canvas: &mut Canvas, palette: Palette) {
    let wood = wood(palette);
    canvas.stroke(&points([(0.0, 0.0), (0.05, 3.0)]), 0.2, wood);
    canvas.stroke(&points([(-0.2, 2.75), (0.95, 2.8)]), 0.15, wood);
    canvas.stroke(&points([(0.04, 2.15), (0.5, 2.78)]), 0.09, wood);
    canvas.stroke(&points([(0.8, 2.8), (0.8, 2.4)]), 0.035, iron(palette));
    lantern(canvas, vec2(0.8, 2.2), palette);
}

/// Their ends are blunt, since what is pointed kills.
pub(super) fn crystals(canvas: &mut Canvas, colour: Color, palette: Palette, dice: &mut Dice) {
    canvas.glow(vec2(0.0, 0.25), 1.1, colour.faded(0.25));
    for (lean, tallest) in [(0.6, 0.45), (-0.55, 0.55), (0.05, 0.8)] {
        let height = tallest * dice.between(0.65, 1.0);
        canvas.transformed(Affine2::from_angle_translation(lean, vec2(-lean * 0.15, -0.05)), |canvas| {
            let prism = points([
                (-0.07, 0.0),
                (-0.12, height - 0.09),
                (-0.05, height),
                (0.05, height),
                (0.12, height - 0.09),
                (0.07, 0.0),
            ]);
            canvas.convex(&prism, colour.mix(palette.stone, 0.45));
            canvas.convex(&[prism[0], prism[1], prism[2], Vec2::ZERO], colour.mix(CREAM, 0.15));
        });
    }
}

/// A pick in a heap of spoil, and a pail.
pub(super) fn tools(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let steel = palette.stone.mix(CREAM, 0.2);
    canvas.line(vec2(-0.3, 0.1), vec2(-0.05, 0.85), 0.06, wood(palette).mix(palette.turf, 0.25));
    let head = curve::<5>(vec2(-0.38, 0.85), vec2(0.0, 0.98), vec2(0.22, 0.64));
    canvas.ribbon(&head, |i| ([0.04, 0.08, 0.1, 0.08, 0.04][i], steel));
    for (x, size) in [(-0.35, 0.3), (-0.65, 0.17), (-0.05, 0.16)] {
        canvas.convex(&chip(vec2(x, size * 0.3), Vec2::splat(size), dice), palette.stone.mix(steel, size));
    }
    canvas.ring(vec2(0.5, 0.33), 0.16, 0.03, steel);
    canvas.rounded(Rect::new(0.32, -0.05, 0.36, 0.4), 0.05, palette.stone);
}
