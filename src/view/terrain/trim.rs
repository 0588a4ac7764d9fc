//! The terrain's edges: a dark rim, cornerstones, and a lit top of planks, grass or marble.

use macroquad::color::Color;
use macroquad::math::{IVec2, Rect, Vec2, vec2};

use super::polygon::boulder;
use super::site::{Fabric, Facet, Site};
use super::{ice, timber};
use crate::level::Tile;
use crate::sim::Surface;
use crate::theme::{Stonework, Topping};
use crate::view::dice::Dice;
use crate::view::palette::{CREAM, INK, Palette};
use crate::view::{Canvas, Paint, Tint};

pub(super) const MOSS: Color = Color::from_hex(0x4d9a94);

/// A band along a facet, `drop` below it, rounded where the facet's line stops.
fn band(canvas: &mut Canvas, facet: &Facet, drop: f32, width: f32, colour: Color) {
    let width = width * (0.45 + 0.55 * facet.normal.y.abs().max(f32::from(!facet.is_floor())));
    let offset = Vec2::NEG_Y * drop;
    canvas.stroke(&facet.ends.map(|end| end + offset), width, colour);
    for end in facet.last_ends() {
        canvas.circle(end + offset, width / 2.0, colour);
    }
}

pub(super) fn rim(canvas: &mut Canvas, site: &Site, detailed: bool) {
    let Palette { ground, stone, turf, horizon, .. } = site.palette;
    for cell in site.cells().filter(|&cell| site.tile(cell) == Tile::Slick) {
        for step in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
            let middle = cell.as_vec2() + 0.5;
            let out = step.as_vec2() * 0.5;
            if site.is_rock(middle + out * 1.1) {
                canvas.line(middle + out - out.perp(), middle + out + out.perp(), 0.09, ground);
            }
        }
    }
    for facet in site.facets() {
        let sheen = stone.mix(horizon.mix(turf, 0.5), 0.24);
        if site.fabric_of(facet) == Some(Fabric::Timber) {
            timber::frame(canvas, site, facet);
        } else if facet.surface == Surface::Rough && !facet.is_ceiling() {
            canvas.stroke(&facet.ends.map(|end| end - facet.normal * 0.075), 0.09, sheen);
        }
    }
    for facet in site.facets() {
        band(canvas, facet, 0.0, 0.09, ground.mix(INK, 0.5));
    }
    for facet in site.facets().filter(|facet| facet.surface == Surface::Rough) {
        if facet.is_floor() {
            canvas.stroke(&facet.ends.map(|end| end - Vec2::Y * 0.33), 0.22 * facet.normal.y, INK.faded(0.3));
        } else if detailed && facet.normal.x * facet.normal.y == 0.0 {
            edging(canvas, site, facet);
        }
    }
    for facet in site.facets() {
        if facet.surface == Surface::Slick {
            ice::outline(canvas, facet);
        } else if facet.is_floor() {
            band(canvas, facet, 0.12, 0.38, ground.mix(INK, 0.5));
        }
    }
}

/// Stones that stand a little proud of a wall or ceiling, so that no edge is ruler-straight.
fn edging(canvas: &mut Canvas, site: &Site, facet: &Facet) {
    let Some(fabric @ (Fabric::Earth | Fabric::Stone)) = site.fabric_of(facet) else { return };
    let Palette { ground, turf, horizon, .. } = site.palette;
    let stone = site.stone(fabric);
    let mut dice = Dice::at(facet.at(0.5), 2);
    let count = if site.theme.terrain.stonework == Stonework::Blocks && !facet.is_ceiling() { 1 } else { 2 };
    if facet.ends[0].distance(facet.ends[1]) < 0.99 {
        return;
    }
    for i in 0..count {
        let on_edge = facet.at((i as f32 + 0.5) / count as f32);
        let long = ((on_edge.x + on_edge.y) * count as f32).rem_euclid(2.0) < 1.0;
        let inward = if long && !facet.is_ceiling() { 0.48 } else { 0.3 } + dice.spread(0.03);
        let proud = dice.between(0.0, 0.06);
        let centre = on_edge + facet.normal * (proud - inward) / 2.0;
        let half = facet.normal.abs() * (inward + proud) / 2.0
            + facet.normal.perp().abs() * (0.5 / count as f32 - 0.03);
        let light = if facet.is_ceiling() { dice.between(0.0, 0.06) } else { dice.between(0.08, 0.22) };
        let lit = stone.mix(horizon.mix(turf, 0.4), light);
        let paint = Paint::vertical((centre.y + half.y, lit), (centre.y - half.y, lit.mix(ground, 0.3)));
        if !site.is_rock(on_edge - facet.normal * inward) {
            continue;
        }
        if fabric == Fabric::Earth {
            let outline = boulder(centre, half * dice.between(0.95, 1.25), &mut dice);
            canvas.outline(&outline, 0.1, ground);
            canvas.convex(&outline, paint);
        } else {
            let around =
                |half: Vec2| Rect::new(centre.x - half.x, centre.y - half.y, half.x * 2.0, half.y * 2.0);
            canvas.rounded(around(half + 0.05), 0.13, ground);
            canvas.rounded(around(half), 0.09, paint);
        }
    }
}

fn topping(facet: &Facet, site: &Site) -> Topping {
    match site.fabric_of(facet).unwrap_or(Fabric::natural(site.theme)) {
        Fabric::Earth => site.theme.terrain.earth_top,
        Fabric::Stone => site.theme.terrain.stone_top,
        Fabric::Timber => Topping::Planks,
    }
}

/// A topping's lit colour and its shaded one.
fn colours(topping: Topping, site: &Site) -> (Color, Color) {
    let Palette { stone, turf, .. } = site.palette;
    match topping {
        Topping::Planks => {
            let wood = site.palette.blend(&site.theme.terrain.planks);
            (wood, wood.mix(stone, 0.42))
        }
        Topping::Grass => (turf, turf.mix(MOSS.mix(INK, 0.35), 0.55)),
        Topping::Marble => (turf, turf.mix(stone, 0.48)),
    }
}

pub(super) fn tops(canvas: &mut Canvas, site: &Site, detailed: bool) {
    ice::glaze(canvas, site, detailed);
    let floors = || {
        let floors = site.facets().filter(|facet| facet.surface == Surface::Rough && facet.is_floor());
        floors.map(|facet| (facet, topping(facet, site)))
    };
    for (facet, topping) in floors() {
        let shade = colours(topping, site).1;
        band(canvas, facet, 0.12, 0.28, shade);
        if detailed && topping == Topping::Grass {
            let mut dice = Dice::at(facet.at(0.5), 3);
            for share in [0.17, 0.5, 0.83] {
                canvas.ellipse(facet.at(share) - Vec2::Y * 0.24, vec2(0.19, dice.between(0.09, 0.2)), shade);
            }
        }
    }
    for (facet, topping) in floors() {
        band(
            canvas,
            facet,
            0.045,
            0.13,
            colours(topping, site).0.mix(site.palette.horizon.mix(CREAM, 0.5), 0.12),
        );
    }
    for (facet, topping) in floors().filter(|_| detailed) {
        let mut dice = Dice::at(facet.at(0.5), 4);
        let (lit, shade) = colours(topping, site);
        match topping {
            Topping::Planks => planks(canvas, facet, shade, &mut dice),
            Topping::Grass => grass(canvas, facet, lit, 5, &mut dice),
            Topping::Marble => marble(canvas, facet, shade, &mut dice),
        }
    }
}

fn planks(canvas: &mut Canvas, facet: &Facet, wood: Color, dice: &mut Dice) {
    let dark = wood.mix(INK, 0.55);
    if dice.chance(0.6) {
        let joint = facet.at(dice.between(0.25, 0.75));
        canvas.stroke(&[joint + Vec2::Y * 0.02, joint - Vec2::Y * 0.26], 0.035, dark);
        for side in [-0.1, 0.1] {
            canvas.circle(joint + facet.normal.perp() * side - Vec2::Y * 0.18, 0.022, dark);
        }
    } else {
        let start = dice.between(0.05, 0.4);
        let drop = Vec2::Y * dice.between(0.16, 0.2);
        canvas.stroke(&[facet.at(start) - drop, facet.at(start + 0.5) - drop], 0.022, dark.faded(0.6));
    }
}

fn grass(canvas: &mut Canvas, facet: &Facet, colour: Color, blades: u32, dice: &mut Dice) {
    let tuft = dice.between(0.2, 0.8);
    for blade in 0..blades {
        let (share, tall) =
            if blade < 3 { (tuft + blade as f32 * 0.06, 0.26) } else { (dice.between(0.05, 0.95), 0.14) };
        let root = facet.at(share) - Vec2::Y * 0.03;
        let tip =
            vec2((blade as f32 - 1.0).min(1.0) * 0.07 + dice.spread(0.04), tall * dice.between(0.6, 1.1));
        canvas
            .ribbon(&[root, root + tip * vec2(0.3, 0.6), root + tip], |i| ([0.07, 0.055, 0.015][i], colour));
    }
}

fn marble(canvas: &mut Canvas, facet: &Facet, shade: Color, dice: &mut Dice) {
    for share in [0.125, 0.375, 0.625, 0.875] {
        let notch = facet.at(share) - Vec2::Y * 0.17;
        canvas.stroke(&[notch, notch - Vec2::Y * 0.09], 0.07, shade.mix(INK, 0.45));
    }
    if dice.chance(0.3) {
        canvas.line(facet.at(0.15) - Vec2::Y * 0.02, facet.at(0.85) - Vec2::Y * 0.02, 0.13, MOSS);
        for share in [0.3, 0.45, 0.62] {
            let root = facet.at(share) - Vec2::Y * 0.03;
            canvas.line(root, root - Vec2::Y * dice.between(0.06, 0.36), 0.13, MOSS);
        }
        grass(canvas, facet, MOSS, 3, dice);
    }
}
