//! Things that stand on the terrain, or hang from it or on a wall. They are muted, so none looks solid.

mod mine;
mod mountain;
mod wall;

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::chunk::{Chunk, Segment, Substance};
use super::polygon::boulder;
use super::trim::MOSS;
use crate::level::Material;
use crate::sim::Surface;
use crate::theme::{HangingDecor, LowDecor, TallDecor};
use crate::view::dice::Dice;
use crate::view::motion::{curve, points};
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

/// How far decor may reach beyond its chunk, in tiles.
pub(super) const REACH: f32 = 4.5;

pub(super) fn draw(canvas: &mut Canvas, chunk: &Chunk) {
    wall::draw(canvas, chunk);
    for segment in
        chunk.segments().filter(|segment| segment.surface == Surface::Rough && segment.normal.x == 0.0)
    {
        let mut dice = Dice::at(segment.at(0.5), 5);
        let flip = vec2(if dice.chance(0.5) { 1.0 } else { -1.0 }, 1.0);
        canvas.transformed(Affine2::from_scale_angle_translation(flip, 0.0, segment.at(0.5)), |canvas| {
            if let Some(gap) = mine::propped_gap(chunk, segment) {
                mine::pit_prop(canvas, chunk.palette, gap * segment.normal.y);
            } else if segment.is_floor() {
                standing(canvas, chunk, segment, &mut dice);
            } else {
                hanging(canvas, chunk, segment, &mut dice);
            }
        });
    }
}

fn standing(canvas: &mut Canvas, chunk: &Chunk, segment: &Segment, dice: &mut Dice) {
    let base = segment.at(0.5);
    let palette = chunk.palette;
    let style = &chunk.theme.decor;
    let roomy = segment.stops == [false; 2];
    let substance = chunk.substance_of(segment);
    let indoors = || chunk.facades_behind(base + Vec2::Y).any(|facade| facade.material != Material::Lattice);
    // Nothing grows indoors or on a floor that was built, and a deck has no street lamps.
    let unnatural = substance.is_some_and(|substance| substance != Substance::natural(chunk.theme));
    let built = substance == Some(Substance::Timber) || (style.outdoors_only && (unnatural || indoors()));
    // Tall things keep to every seventh tile, and low things to the odd ones between, so none collide.
    let slot = (base.x.floor() as i32 + base.y as i32 * 3).rem_euclid(7);
    if built {
        if slot % 3 == 1 && roomy && dice.chance(0.55) && chunk.is_clear(base, 0.9, 1.0) {
            let are_sacks = style.sack_share > 0.0 && dice.chance(style.sack_share as f32);
            let stores = if are_sacks { sacks } else { barrels };
            stores(canvas, palette, dice);
        }
    } else if slot == 0 && roomy && dice.chance(0.72) && chunk.is_clear(base, 1.2, 4.0) {
        match style.tall {
            TallDecor::StreetLamp => street_lamp(canvas, palette),
            TallDecor::Tree => tree(canvas, palette, dice),
            TallDecor::Column => column(canvas, palette, dice),
            TallDecor::PitLamp => mine::pit_lamp(canvas, palette),
            TallDecor::Pine => mountain::pine(canvas, palette, dice.between(2.8, 3.9)),
        }
    } else if slot % 2 == 1 && dice.chance(0.6) && chunk.is_clear(base, if roomy { 0.9 } else { 0.4 }, 1.0) {
        let chosen = if roomy { dice.pick(style.low.len() as u32) } else { 0 };
        match style.low[chosen as usize] {
            LowDecor::Bollard => bollard(canvas, palette, 0.0),
            LowDecor::Barrels => barrels(canvas, palette, dice),
            LowDecor::Railing => railing(canvas, palette),
            LowDecor::Flowers => flowers(canvas, palette, dice),
            LowDecor::Bush => bush(canvas, palette, dice),
            LowDecor::Fence => fence(canvas, palette, dice),
            LowDecor::Moonflowers => moonflowers(canvas, palette, dice),
            LowDecor::Rubble => rubble(canvas, palette, dice),
            LowDecor::Balustrade => balustrade(canvas, palette, dice),
            LowDecor::Crystals => {
                mine::crystals(canvas, palette.blend(&chunk.theme.terrain.ore), palette, dice)
            }
            LowDecor::Tools => mine::tools(canvas, palette, dice),
            LowDecor::Cairn => mountain::cairn(canvas, palette, dice),
            LowDecor::Sapling => mountain::pine(canvas, palette, dice.between(0.9, 1.4)),
        }
    }
}

fn hanging(canvas: &mut Canvas, chunk: &Chunk, segment: &Segment, dice: &mut Dice) {
    let base = segment.at(0.5);
    let palette = chunk.palette;
    if !chunk.is_clear(base, 0.45, -2.0) {
        return;
    }
    let style = &chunk.theme.decor;
    let is_timber = chunk.substance_of(segment) == Some(Substance::Timber);
    match if is_timber { HangingDecor::Lanterns } else { style.hanging } {
        HangingDecor::Lanterns => lantern_or_flags(canvas, palette, segment, dice),
        HangingDecor::Stalactites if base.x.rem_euclid(5.0) < 1.0 && dice.chance(0.4) => {
            hung_lantern(canvas, palette)
        }
        HangingDecor::Stalactites => {
            drips(canvas, palette.stone.mix(palette.haze, 0.3), palette.blush, 0.36, dice)
        }
        HangingDecor::Icicles => {
            drips(canvas, palette.horizon.faded(0.55), palette.turf.faded(0.8), 0.15, dice)
        }
        HangingDecor::Vines => {
            if dice.chance(style.vine_share as f32) {
                vine(canvas, palette.blend(&style.vine_colour), dice);
            }
        }
    }
}

fn lantern_or_flags(canvas: &mut Canvas, palette: Palette, segment: &Segment, dice: &mut Dice) {
    let x = segment.at(0.5).x;
    if x.rem_euclid(5.0) < 1.0 && dice.chance(0.5) {
        hung_lantern(canvas, palette);
    } else if x.rem_euclid(2.0) < 1.0 && dice.chance(0.4) && segment.stops == [false; 2] {
        let swag: [Vec2; 9] = curve(vec2(-0.9, 0.0), vec2(0.0, -dice.between(0.8, 1.3)), vec2(0.9, 0.0));
        canvas.stroke(&swag, 0.04, iron(palette));
        for (i, &knot) in swag.iter().enumerate().skip(2).step_by(2).take(3) {
            let cloth = palette.stone.mix(if i == 4 { palette.horizon } else { palette.haze }, 0.55);
            canvas.rounded(Rect::new(knot.x - 0.11, knot.y - 0.3, 0.22, 0.3), 0.07, cloth);
        }
    }
}

fn hung_lantern(canvas: &mut Canvas, palette: Palette) {
    canvas.stroke(&points([(0.0, 0.0), (0.0, -0.6)]), 0.035, iron(palette));
    lantern(canvas, vec2(0.0, -0.8), palette);
}

/// Stalactites or icicles. Their ends are round, since what is pointed kills.
fn drips(canvas: &mut Canvas, root: Color, end: Color, width: f32, dice: &mut Dice) {
    if dice.chance(0.55) {
        return;
    }
    for (x, longest) in [(-0.25, 0.45), (0.02, 1.15), (0.27, 0.6)] {
        let tip = vec2(x + dice.spread(0.06), -longest * dice.between(0.4, 1.0));
        let spine = [0.0, 0.3, 0.7, 1.0].map(|share| vec2(tip.x, tip.y * share));
        canvas.ribbon(&spine, |i| (width * [1.0, 0.6, 0.42, 0.3][i], root.mix(end, i as f32 / 3.0)));
        canvas.circle(tip, width * 0.15, end);
    }
}

fn iron(palette: Palette) -> Color {
    palette.stone.mix(palette.ground, 0.35)
}

fn foliage(palette: Palette) -> Color {
    MOSS.mix(palette.ground, 0.38).mix(palette.turf, 0.16)
}

fn old_stone(palette: Palette) -> Color {
    palette.stone.mix(palette.horizon, 0.2)
}

fn lantern(canvas: &mut Canvas, at: Vec2, palette: Palette) {
    canvas.glow(at, 1.7, palette.lamplight.faded(0.36));
    let glass =
        points([(-0.11, -0.19), (0.11, -0.19), (0.17, 0.15), (-0.17, 0.15)]).map(|corner| at + corner);
    canvas.convex(&glass, palette.lamplight.mix(CREAM, 0.55));
    canvas.outline(&glass, 0.045, iron(palette));
    canvas
        .convex(&points([(-0.25, 0.14), (0.25, 0.14), (0.0, 0.34)]).map(|corner| at + corner), iron(palette));
}

fn street_lamp(canvas: &mut Canvas, palette: Palette) {
    canvas.line(Vec2::ZERO, vec2(0.0, 0.5), 0.2, iron(palette));
    canvas.line(Vec2::ZERO, vec2(0.0, 2.75), 0.09, iron(palette));
    canvas.arc(vec2(0.3, 2.75), 0.3, (0.0, PI), 0.07, iron(palette));
    canvas.line(vec2(-0.18, 2.2), vec2(0.18, 2.2), 0.06, iron(palette));
    lantern(canvas, vec2(0.6, 2.45), palette);
}

fn bollard(canvas: &mut Canvas, palette: Palette, x: f32) {
    canvas.rounded(Rect::new(x - 0.1, -0.1, 0.2, 0.56), 0.04, iron(palette));
    canvas.line(vec2(x - 0.09, 0.48), vec2(x + 0.09, 0.48), 0.13, iron(palette));
    for y in [0.2, 0.28] {
        canvas.line(
            vec2(x - 0.1, y - 0.01),
            vec2(x + 0.1, y + 0.01),
            0.05,
            palette.stone.mix(palette.turf, 0.4),
        );
    }
}

fn railing(canvas: &mut Canvas, palette: Palette) {
    canvas.stroke(
        &curve::<9>(vec2(-0.7, 0.36), vec2(0.0, 0.0), vec2(0.7, 0.36)),
        0.045,
        palette.stone.mix(palette.turf, 0.25),
    );
    bollard(canvas, palette, -0.7);
    bollard(canvas, palette, 0.7);
}

fn barrels(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let wood = palette.stone.mix(palette.timber, 0.35);
    for (x, height) in [(0.26, dice.between(0.45, 0.6)), (-0.26, 0.74)] {
        let stave = |side: f32| {
            curve::<5>(
                vec2(x + side * 0.2, 0.0),
                vec2(x + side * 0.36, height / 2.0),
                vec2(x + side * 0.2, height),
            )
        };
        let outline: Vec<Vec2> = stave(1.0).into_iter().chain(stave(-1.0).into_iter().rev()).collect();
        canvas.convex(
            &outline,
            Paint::Gradient { from: (vec2(x + 0.3, 0.0), wood), to: (vec2(x - 0.3, 0.0), palette.stone) },
        );
        for y in [height * 0.25, height * 0.75] {
            canvas.stroke(&points([(x - 0.265, y), (x + 0.265, y)]), 0.05, iron(palette));
        }
    }
}

fn sacks(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    for (x, height, light) in [(0.3, dice.between(0.5, 0.62), 0.36), (-0.2, dice.between(0.65, 0.8), 0.5)] {
        let cloth = palette.stone.mix(palette.horizon, light);
        let paint = Paint::vertical((0.0, cloth.mix(palette.stone, 0.4)), (height, cloth));
        canvas.rounded(Rect::new(x - 0.29, -0.1, 0.58, height + 0.1), 0.24, paint);
        canvas.convex(
            &points([(x, height - 0.12), (x + 0.15, height + 0.16), (x - 0.15, height + 0.16)]),
            cloth,
        );
        canvas.line(vec2(x - 0.08, height), vec2(x + 0.08, height), 0.05, palette.stone);
    }
}

fn tree(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let crown = vec2(dice.spread(0.25), dice.between(2.4, 2.9));
    let leaves = foliage(palette).mix(palette.haze, 0.12);
    let bark = palette.stone.mix(leaves, 0.35);
    canvas.ribbon(&curve::<6>(Vec2::ZERO, vec2(-0.15, 1.2), crown), |i| {
        ([0.4, 0.26, 0.22, 0.2, 0.17, 0.12][i], bark)
    });
    canvas.ribbon(&curve::<4>(vec2(-0.03, 1.1), vec2(0.5, 1.4), crown + vec2(0.65, -0.4)), |i| {
        (0.14 - i as f32 * 0.02, bark)
    });
    let clumps =
        [(-0.72, -0.25, 0.58), (0.74, -0.2, 0.6), (0.0, -0.2, 0.6), (-0.36, 0.42, 0.66), (0.38, 0.48, 0.62)]
            .map(|(x, y, radius)| (crown + vec2(x, y) + dice.scatter(0.08), radius));
    let paint = Paint::vertical((crown.y - 0.9, leaves), (crown.y + 1.3, leaves.mix(palette.turf, 0.45)));
    for (at, radius) in clumps {
        canvas.circle(at, radius, paint);
    }
    for (at, radius) in clumps {
        canvas.arc(at, radius * 0.62, (PI * 0.35, PI * 0.8), 0.07, leaves.mix(palette.turf, 0.6).faded(0.6));
    }
}

fn bush(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let paint = Paint::vertical((-0.3, foliage(palette)), (0.9, foliage(palette).mix(palette.turf, 0.5)));
    for (x, y, radius) in [(-0.45, 0.12, 0.3), (0.42, 0.14, 0.33), (0.0, 0.28, 0.43)] {
        canvas.circle(vec2(x, y), radius * dice.between(0.85, 1.1), paint);
    }
}

fn flowers(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    for x in [-0.24, 0.0, 0.22] {
        let head = vec2(x * 1.3 + dice.spread(0.04), dice.between(0.26, 0.52));
        canvas.stroke(&curve::<4>(vec2(x, 0.0), vec2(x, head.y * 0.6), head), 0.035, foliage(palette));
        for petal in 0..5 {
            canvas.circle(head + Vec2::from_angle(petal as f32 * PI * 0.4) * 0.055, 0.042, CREAM);
        }
        canvas.circle(head, 0.035, palette.turf);
    }
}

fn fence(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let wood = palette.stone.mix(palette.horizon, 0.22);
    for y in [0.26, 0.52] {
        canvas.line(
            vec2(-0.88, y + dice.spread(0.04)),
            vec2(0.88, y + dice.spread(0.04)),
            0.07,
            wood.mix(palette.stone, 0.4),
        );
    }
    for x in [-0.68, 0.0, 0.68] {
        canvas.line(vec2(x, 0.0), vec2(x + dice.spread(0.05), dice.between(0.62, 0.74)), 0.11, wood);
    }
}

fn column(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let stone = old_stone(palette);
    let whole = dice.chance(0.45);
    let height = if whole { 3.4 } else { dice.between(1.3, 2.6) };
    let lit = Paint::Gradient {
        from: (vec2(-0.3, 0.0), stone.mix(palette.ground, 0.3)),
        to: (vec2(0.3, 0.0), stone.mix(palette.turf, 0.12)),
    };
    let shaft = [
        (-0.3, 0.0),
        (0.3, 0.0),
        (0.26, height),
        (0.1, height + 0.14),
        (0.0, height + 0.04),
        (-0.26, height + 0.26),
    ];
    canvas.polygon(&points(shaft), lit);
    for x in [-0.15, 0.0, 0.15] {
        canvas.stroke(&points([(x, 0.3), (x * 0.9, height - 0.1)]), 0.04, palette.ground.faded(0.3));
    }
    canvas.rounded(Rect::new(-0.44, -0.1, 0.88, 0.34), 0.06, stone);
    if whole {
        canvas.rounded(Rect::new(-0.5, height + 0.08, 1.0, 0.24), 0.05, stone.mix(palette.turf, 0.1));
        for x in [-0.36, 0.36] {
            canvas.circle(vec2(x, height), 0.15, stone);
        }
        canvas
            .placed(vec2(0.3, height + 0.1), 1.0, |canvas| vine(canvas, MOSS.mix(palette.haze, 0.35), dice));
    }
}

fn balustrade(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    let stone = old_stone(palette);
    for (x, height) in [(-0.66, 0.62), (-0.24, 0.62), (0.18, 0.62), (0.6, dice.between(0.25, 0.4))] {
        canvas.stroke(&points([(x, 0.0), (x, height)]), 0.1, stone.mix(palette.ground, 0.2));
        canvas.ellipse(vec2(x, 0.2), vec2(0.11, 0.14), stone.mix(palette.ground, 0.2));
    }
    canvas.convex(&points([(-0.85, 0.6), (0.42, 0.6), (0.32, 0.74), (-0.85, 0.74)]), stone);
}

fn rubble(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    for (x, size, shade) in [(-0.2, 0.36, 0.25), (0.3, 0.24, 0.0), (-0.6, 0.14, 0.05)] {
        canvas.convex(
            &boulder(vec2(x, size * 0.45), vec2(1.1, 0.85) * size, dice),
            old_stone(palette).mix(palette.ground, shade),
        );
    }
}

fn moonflowers(canvas: &mut Canvas, palette: Palette, dice: &mut Dice) {
    canvas.glow(vec2(0.0, 0.35), 0.9, palette.horizon.faded(0.45));
    for x in [-0.2, 0.0, 0.2] {
        let head = vec2(x * 1.7, dice.between(0.28, 0.6));
        canvas.stroke(
            &curve::<5>(vec2(x * 0.4, 0.0), vec2(x * 0.5, head.y * 1.2), head),
            0.035,
            MOSS.mix(palette.haze, 0.3),
        );
        canvas.ellipse(head, vec2(0.055, 0.075), palette.turf);
    }
}

fn vine(canvas: &mut Canvas, colour: Color, dice: &mut Dice) {
    let x = dice.spread(0.25);
    let leaves = 2 + dice.pick(6) as usize;
    let phase = dice.between(0.0, 6.0);
    let stem: Vec<Vec2> =
        (0..=leaves).map(|i| vec2(x + (i as f32 * 1.1 + phase).sin() * 0.05, i as f32 * -0.24)).collect();
    canvas.stroke(&stem, 0.04, colour);
    for (i, &node) in stem.iter().enumerate().skip(1) {
        let out = vec2(if i % 2 == 0 { 1.0 } else { -1.0 }, -0.7) * (0.2 - i as f32 * 0.008);
        let bulge = out.perp() * 0.3;
        canvas.convex(&[node, node + out * 0.4 + bulge, node + out, node + out * 0.4 - bulge], colour);
    }
}
