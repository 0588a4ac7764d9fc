//! The inside of bare rock: folded beds with ore in them, or the facets of a crag.

use macroquad::math::{Vec2, vec2};

use super::chunk::{Chunk, Substance};
use super::polygon::{chip, clipped, sides};
use crate::view::dice::Dice;
use crate::view::palette::CREAM;
use crate::view::{Canvas, Paint, Tint};

/// The mean thickness of a bed, in tiles.
const BED: f32 = 0.75;

/// How far the beds are lifted at `x`.
fn fold(x: f32) -> f32 {
    (x * 0.19).sin() * 1.1 + (x * 0.47 + 1.0).sin() * 0.25
}

/// The bottom of a bed at `x`. Beds thicken and pinch, but never cross.
fn bedding(bed: f32, x: f32) -> Vec2 {
    vec2(x, (bed + (bed * 2.4).sin() * 0.2 + (x * 0.8 + bed * 4.1).sin() * 0.17) * BED + fold(x))
}

pub(super) fn strata(canvas: &mut Canvas, chunk: &Chunk) {
    for cell in chunk.cells() {
        let corner = cell.as_vec2();
        for (piece, _) in chunk.pieces(cell).into_iter().filter(|piece| piece.1 == Substance::Earth) {
            let lowest = ((corner.y - fold(corner.x + 0.5)) / BED).floor() - 1.0;
            for step in 0..4 {
                bed(canvas, chunk, &piece, corner.x, lowest + step as f32);
            }
        }
    }
    for cell in chunk.cells() {
        ore(canvas, chunk, cell.as_vec2() + 0.5);
    }
}

/// As much of one bed as lies on `piece`, which is in the column of tiles that starts at `x`.
fn bed(canvas: &mut Canvas, chunk: &Chunk, piece: &[Vec2], x: f32, bed: f32) {
    let palette = chunk.palette;
    let floor = (bedding(bed, x), bedding(bed, x + 1.0));
    let part = clipped(piece.to_vec(), [floor, (bedding(bed + 1.0, x + 1.0), bedding(bed + 1.0, x))]);
    let mut dice = Dice::at(vec2(0.0, bed), 10);
    let colour = palette.stone.mix(palette.horizon, dice.between(0.0, 1.0).powi(3) * 0.35);
    let strength = dice.between(0.35, 0.9);
    let shown = |at: Vec2| 1.0 - chunk.depth(at) * 0.78;
    if bed.rem_euclid(2.0) == 0.0 {
        canvas.patch(&part.iter().map(|&at| (at, colour.faded(strength * shown(at)))).collect::<Vec<_>>());
    }
    let is_on_floor = |at: Vec2| (floor.1 - floor.0).perp_dot(at - floor.0).abs() < 2e-3;
    for (a, b) in sides(&part).filter(|&(a, b)| is_on_floor(a) && is_on_floor(b) && a.distance(b) > 0.02) {
        canvas.stroke(&[a, b], 0.06, palette.ground.faded(0.8));
        let root = a.lerp(b, 0.5);
        let mut dice = Dice::at(root, 11);
        let crack = [root, root + vec2(dice.spread(0.12), 0.25), root + vec2(dice.spread(0.2), 0.6)];
        if dice.chance(0.4) && chunk.depth(root) < 0.9 && chunk.is_rock(crack[2]) {
            canvas.ribbon(&crack, |i| (0.07 - i as f32 * 0.025, palette.ground.faded(0.8)));
        }
    }
}

/// Nuggets, which gather in veins.
fn ore(canvas: &mut Canvas, chunk: &Chunk, middle: Vec2) {
    let vein = (middle.x * 0.31 + middle.y * 0.62).sin() * (middle.x * 0.23 - middle.y * 0.17).sin();
    let mut dice = Dice::at(middle, 12);
    if !dice.chance((vein - 0.72) * 4.0) {
        return;
    }
    let colour = chunk
        .palette
        .blend(&chunk.theme.terrain.ore)
        .mix(chunk.palette.ground, 0.15 + chunk.depth(middle) * 0.4);
    for size in [0.17, 0.1, 0.06] {
        let outline = chip(middle + dice.scatter(0.35), vec2(1.2, 0.85) * size, &mut dice);
        if outline.iter().all(|&at| chunk.substance(at) == Some(Substance::Earth)) {
            canvas.convex(&outline, colour);
            canvas.convex(&outline[..3], colour.mix(CREAM, 0.3));
        }
    }
}

pub(super) fn crags(canvas: &mut Canvas, chunk: &Chunk) {
    let palette = chunk.palette;
    let is_crag = |at: Vec2| chunk.substance(at) == Some(Substance::Earth);
    let joint = |at: Vec2| at + Dice::at(at, 13).scatter(1.0) * vec2(0.3, 0.55);
    // Each block is two tiles high, and every other column of them is a tile higher.
    for cell in chunk.cells().filter(|cell| (cell.x + cell.y) % 2 == 0) {
        let corner = cell.as_vec2();
        let around = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0), (0.0, 1.0)];
        let outline = around.map(|(x, y)| joint(corner + vec2(x, y)));
        let Some(heart) = [1.0, 0.5, 1.5].map(|y| corner + vec2(0.5, y)).into_iter().find(|&at| is_crag(at))
        else {
            continue;
        };
        let outline = outline.map(|at| {
            let mut drawn_in = (1..9).rev().map(|step| heart.lerp(at, step as f32 * 0.11));
            drawn_in.find(|&at| is_crag(at)).unwrap_or(heart)
        });
        let mut dice = Dice::at(corner, 14);
        let shown = dice.between(0.3, 1.0) * (1.0 - chunk.depth(heart) * 0.88);
        if shown > 0.07 && sides(&outline).all(|(a, b)| is_crag(a.midpoint(b))) {
            let lit = palette.stone.mix(palette.horizon, dice.between(0.0, 0.22)).faded(shown);
            canvas.fan(heart, &outline, Paint::vertical((corner.y, lit.faded(0.35)), (corner.y + 2.0, lit)));
            canvas.convex(&[outline[4], outline[5], heart], palette.horizon.faded(shown * 0.13));
        }
    }
}
