//! The terrain's edges: a dark rim, cornerstones, and a lit top of planks, grass, marble, gravel or snow.

use macroquad::color::Color;
use macroquad::math::{IVec2, Rect, Vec2, vec2};

use super::chunk::{Chunk, Segment, Substance};
use super::polygon::{boulder, chip};
use super::{ice, timber};
use crate::level::Tile;
use crate::sim::Surface;
use crate::theme::{GroundMaterial, Stonework, Topping};
use crate::view::dice::Dice;
use crate::view::palette::{CREAM, INK, Palette};
use crate::view::{Canvas, Paint, Tint};

pub(super) const MOSS: Color = Color::from_hex(0x4d9a94);

/// A band along a segment, `drop` below it, rounded where the segment's line stops.
fn band(canvas: &mut Canvas, segment: &Segment, drop: f32, width: f32, colour: Color) {
    let width = width * (0.45 + 0.55 * segment.normal.y.abs().max(f32::from(!segment.is_floor())));
    let offset = Vec2::NEG_Y * drop;
    canvas.stroke(&segment.ends.map(|end| end + offset), width, colour);
    for end in segment.last_ends() {
        canvas.circle(end + offset, width / 2.0, colour);
    }
}

pub(super) fn rim(canvas: &mut Canvas, chunk: &Chunk, detailed: bool) {
    let Palette { ground, stone, turf, horizon, .. } = chunk.palette;
    let underlight = chunk.theme.terrain.underlight as f32;
    for cell in chunk.cells().filter(|&cell| chunk.tile(cell) == Tile::Slick) {
        for step in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
            let middle = cell.as_vec2() + 0.5;
            let out = step.as_vec2() * 0.5;
            if chunk.is_rock(middle + out * 1.1) {
                canvas.line(middle + out - out.perp(), middle + out + out.perp(), 0.09, ground);
            }
        }
    }
    for segment in chunk.segments() {
        let sheen = stone.mix(horizon.mix(turf, 0.5), 0.24);
        if chunk.substance_of(segment) == Some(Substance::Timber) {
            timber::frame(canvas, chunk, segment);
        } else if segment.surface == Surface::Rough && !segment.is_ceiling() {
            canvas.stroke(&segment.ends.map(|end| end - segment.normal * 0.075), 0.09, sheen);
        } else if segment.surface == Surface::Rough && underlight > 0.0 {
            canvas.stroke(
                &segment.ends.map(|end| end - segment.normal * 0.075),
                0.09,
                horizon.faded(underlight),
            );
        }
    }
    for segment in chunk.segments() {
        band(canvas, segment, 0.0, 0.09, ground.mix(INK, 0.5));
    }
    for segment in chunk.segments().filter(|segment| segment.surface == Surface::Rough) {
        if segment.is_floor() {
            canvas.stroke(
                &segment.ends.map(|end| end - Vec2::Y * 0.33),
                0.22 * segment.normal.y,
                INK.faded(0.3),
            );
        } else if detailed && segment.normal.x * segment.normal.y == 0.0 {
            edging(canvas, chunk, segment);
        }
    }
    for segment in chunk.segments() {
        if segment.surface == Surface::Slick {
            ice::outline(canvas, segment);
        } else if segment.is_floor() {
            band(canvas, segment, 0.12, 0.38, ground.mix(INK, 0.5));
        }
    }
}

/// Stones that stand a little proud of a wall or ceiling, so that no edge is ruler-straight.
fn edging(canvas: &mut Canvas, chunk: &Chunk, segment: &Segment) {
    let Some(substance @ (Substance::Earth | Substance::Stone)) = chunk.substance_of(segment) else { return };
    let Palette { ground, turf, horizon, .. } = chunk.palette;
    let stone = chunk.stone(substance);
    let mut dice = Dice::at(segment.at(0.5), 2);
    let count =
        if chunk.theme.terrain.stonework == Stonework::Blocks && !segment.is_ceiling() { 1 } else { 2 };
    if segment.ends[0].distance(segment.ends[1]) < 0.99 {
        return;
    }
    for i in 0..count {
        let on_edge = segment.at((i as f32 + 0.5) / count as f32);
        let long = ((on_edge.x + on_edge.y) * count as f32).rem_euclid(2.0) < 1.0;
        let inward = if long && !segment.is_ceiling() { 0.48 } else { 0.3 } + dice.spread(0.03);
        let proud = dice.between(0.0, 0.06);
        let centre = on_edge + segment.normal * (proud - inward) / 2.0;
        let half = segment.normal.abs() * (inward + proud) / 2.0
            + segment.normal.perp().abs() * (0.5 / count as f32 - 0.03);
        let light = if segment.is_ceiling() { dice.between(0.0, 0.06) } else { dice.between(0.08, 0.22) };
        let lit = stone.mix(horizon.mix(turf, 0.4), light);
        let underlight = chunk.theme.terrain.underlight as f32 * if segment.is_ceiling() { 1.0 } else { 0.5 };
        let underside = lit.mix(ground, 0.3).mix(horizon, underlight);
        let paint = Paint::vertical((centre.y + half.y, lit), (centre.y - half.y, underside));
        if !chunk.is_rock(on_edge - segment.normal * inward) {
            continue;
        }
        if substance == Substance::Earth {
            let radii = half * dice.between(0.95, 1.25);
            let outline: &[Vec2] = match chunk.theme.terrain.material {
                GroundMaterial::Strata | GroundMaterial::Crags => &chip(centre, radii * 1.15, &mut dice),
                GroundMaterial::Stone | GroundMaterial::Earth => &boulder(centre, radii, &mut dice),
            };
            canvas.outline(outline, 0.1, ground);
            canvas.convex(outline, paint);
        } else {
            let around =
                |half: Vec2| Rect::new(centre.x - half.x, centre.y - half.y, half.x * 2.0, half.y * 2.0);
            canvas.rounded(around(half + 0.05), 0.13, ground);
            canvas.rounded(around(half), 0.09, paint);
        }
    }
}

fn topping(segment: &Segment, chunk: &Chunk) -> Topping {
    match chunk.substance_of(segment).unwrap_or(Substance::natural(chunk.theme)) {
        Substance::Earth => chunk.theme.terrain.earth_top,
        Substance::Stone => chunk.theme.terrain.stone_top,
        Substance::Timber => Topping::Planks,
    }
}

/// A topping's lit colour and its shaded one.
fn colours(topping: Topping, chunk: &Chunk) -> (Color, Color) {
    let Palette { stone, turf, .. } = chunk.palette;
    match topping {
        Topping::Planks => {
            let wood = chunk.palette.blend(&chunk.theme.terrain.planks);
            (wood, wood.mix(stone, 0.42))
        }
        Topping::Grass => (turf, turf.mix(MOSS.mix(INK, 0.35), 0.55)),
        Topping::Marble | Topping::Gravel => (turf, turf.mix(stone, 0.48)),
        Topping::Snow => (turf, turf.mix(chunk.palette.haze, 0.24)),
    }
}

pub(super) fn tops(canvas: &mut Canvas, chunk: &Chunk, detailed: bool) {
    ice::glaze(canvas, chunk, detailed);
    let floors = || {
        let floors =
            chunk.segments().filter(|segment| segment.surface == Surface::Rough && segment.is_floor());
        floors.map(|segment| (segment, topping(segment, chunk)))
    };
    for (segment, topping) in floors() {
        let shade = colours(topping, chunk).1;
        band(canvas, segment, 0.12, 0.28, shade);
        if detailed && matches!(topping, Topping::Grass | Topping::Snow) {
            let lump = if topping == Topping::Snow { vec2(1.25, 1.6) } else { Vec2::ONE };
            let mut dice = Dice::at(segment.at(0.5), 3);
            for share in [0.17, 0.5, 0.83] {
                canvas.ellipse(
                    segment.at(share) - Vec2::Y * 0.24,
                    vec2(0.19, dice.between(0.09, 0.2)) * lump,
                    shade,
                );
            }
        }
    }
    for (segment, topping) in floors() {
        band(
            canvas,
            segment,
            0.045,
            0.13,
            colours(topping, chunk).0.mix(chunk.palette.horizon.mix(CREAM, 0.5), 0.12),
        );
    }
    for (segment, topping) in floors().filter(|_| detailed) {
        let mut dice = Dice::at(segment.at(0.5), 4);
        let (lit, shade) = colours(topping, chunk);
        match topping {
            Topping::Planks => planks(canvas, segment, shade, &mut dice),
            Topping::Grass => grass(canvas, segment, lit, 5, &mut dice),
            Topping::Marble => marble(canvas, segment, shade, &mut dice),
            Topping::Gravel => gravel(canvas, segment, lit, shade, &mut dice),
            Topping::Snow => snow(canvas, segment, lit, &mut dice),
        }
    }
}

fn planks(canvas: &mut Canvas, segment: &Segment, wood: Color, dice: &mut Dice) {
    let dark = wood.mix(INK, 0.55);
    if dice.chance(0.6) {
        let joint = segment.at(dice.between(0.25, 0.75));
        canvas.stroke(&[joint + Vec2::Y * 0.02, joint - Vec2::Y * 0.26], 0.035, dark);
        for side in [-0.1, 0.1] {
            canvas.circle(joint + segment.normal.perp() * side - Vec2::Y * 0.18, 0.022, dark);
        }
    } else {
        let start = dice.between(0.05, 0.4);
        let drop = Vec2::Y * dice.between(0.16, 0.2);
        canvas.stroke(&[segment.at(start) - drop, segment.at(start + 0.5) - drop], 0.022, dark.faded(0.6));
    }
}

fn grass(canvas: &mut Canvas, segment: &Segment, colour: Color, blades: u32, dice: &mut Dice) {
    let tuft = dice.between(0.2, 0.8);
    for blade in 0..blades {
        let (share, tall) =
            if blade < 3 { (tuft + blade as f32 * 0.06, 0.26) } else { (dice.between(0.05, 0.95), 0.14) };
        let root = segment.at(share) - Vec2::Y * 0.03;
        let tip =
            vec2((blade as f32 - 1.0).min(1.0) * 0.07 + dice.spread(0.04), tall * dice.between(0.6, 1.1));
        canvas
            .ribbon(&[root, root + tip * vec2(0.3, 0.6), root + tip], |i| ([0.07, 0.055, 0.015][i], colour));
    }
}

fn marble(canvas: &mut Canvas, segment: &Segment, shade: Color, dice: &mut Dice) {
    for share in [0.125, 0.375, 0.625, 0.875] {
        let notch = segment.at(share) - Vec2::Y * 0.17;
        canvas.stroke(&[notch, notch - Vec2::Y * 0.09], 0.07, shade.mix(INK, 0.45));
    }
    if dice.chance(0.3) {
        canvas.line(segment.at(0.15) - Vec2::Y * 0.02, segment.at(0.85) - Vec2::Y * 0.02, 0.13, MOSS);
        for share in [0.3, 0.45, 0.62] {
            let root = segment.at(share) - Vec2::Y * 0.03;
            canvas.line(root, root - Vec2::Y * dice.between(0.06, 0.36), 0.13, MOSS);
        }
        grass(canvas, segment, MOSS, 3, dice);
    }
}

fn gravel(canvas: &mut Canvas, segment: &Segment, lit: Color, shade: Color, dice: &mut Dice) {
    for (share, drop, colour) in
        [(0.25, 0.25, shade), (0.75, 0.27, shade), (dice.between(0.2, 0.8), 0.17, lit.mix(shade, 0.5))]
    {
        let radii = vec2(1.5, 0.9) * dice.between(0.3, 0.6) * drop;
        canvas.convex(&chip(segment.at(share) - Vec2::Y * drop, radii, dice), colour);
    }
}

fn snow(canvas: &mut Canvas, segment: &Segment, colour: Color, dice: &mut Dice) {
    for share in [0.25, 0.75] {
        let drop = Vec2::Y * dice.between(0.07, 0.14);
        let ends = [share - 0.16, share + 0.16].map(|share| segment.at(share) - drop);
        canvas.line(ends[0], ends[1], drop.y * 2.0 + 0.06, colour);
    }
}
