//! The tiles that are neither ground nor air, and never move: one-way platforms and spikes.

use macroquad::color::WHITE;
use macroquad::math::{Affine2, IVec2, Vec2, vec2};

use super::chunk::Chunk;
use crate::level::Tile;
use crate::view::motion::{curve, points};
use crate::view::palette::{CREAM, DANGER, INK, Palette};
use crate::view::{Canvas, Tint};

pub(super) fn draw(canvas: &mut Canvas, chunk: &Chunk, glowing: bool) {
    for cell in chunk.cells().filter(|&cell| chunk.tile(cell) == Tile::OneWay) {
        let top = cell.as_vec2() + vec2(0.5, 1.0);
        for side in [-1, 1] {
            if chunk.tile(cell + IVec2::X * side).is_block() {
                let brace = [top + vec2(side as f32 * 0.5, -0.75), top + vec2(side as f32 * -0.1, -0.15)];
                canvas.line(brace[0], brace[1], 0.17, INK);
                canvas.line(brace[0], brace[1], 0.08, chunk.palette.timber.mix(chunk.palette.stone, 0.4));
            }
        }
        let ends = [IVec2::NEG_X, IVec2::X].map(|step| chunk.tile(cell + step) != Tile::OneWay);
        board(canvas, top, 1.0, ends, chunk.palette);
    }
    for cell in chunk.cells().filter(|&cell| chunk.tile(cell) == Tile::Spikes) {
        let facing = chunk.spike_facing(cell);
        let base = cell.as_vec2() + 0.5 - facing * 0.5;
        canvas
            .transformed(Affine2::from_cols(-facing.perp(), facing, base), |canvas| spikes(canvas, glowing));
    }
}

/// A one-way platform: a thin board, open beneath but for the swags of rope that it is lashed with.
pub(in crate::view) fn board(canvas: &mut Canvas, top: Vec2, width: f32, ends: [bool; 2], palette: Palette) {
    let left = top.x - width / 2.0;
    let right = top.x + width / 2.0;
    let count = width.round().clamp(1.0, 600.0);
    let lit = palette.turf.mix(CREAM, 0.45);
    let pitch = width / count;
    let wood = palette.timber.mix(palette.stone, 0.2);
    let bays = || (0..count as usize).map(|bay| left + bay as f32 * pitch);
    for x in bays() {
        let at = |share: f32, drop: f32| vec2(x + pitch * share, top.y - drop);
        let swag: [Vec2; 7] = curve(at(0.06, 0.18), at(0.5, 0.62), at(0.94, 0.18));
        canvas.stroke(&swag, 0.09, INK.faded(0.7));
        canvas.stroke(&swag, 0.04, wood.mix(CREAM, 0.5));
    }
    for (drop, thickness, colour) in [(0.1, 0.3, INK), (0.1, 0.21, wood), (0.04, 0.09, lit)] {
        // The round of a free end stays within the platform's true width.
        let tips = [(left, ends[0], 0.1), (right, ends[1], -0.1)]
            .map(|(x, free, inset)| (vec2(if free { x + inset } else { x }, top.y - drop), free));
        canvas.stroke(&tips.map(|tip| tip.0), thickness, colour);
        for (tip, _) in tips.into_iter().filter(|tip| tip.1) {
            canvas.circle(tip, thickness / 2.0, colour);
        }
    }
    for x in bays() {
        canvas.stroke(
            &points([(x + pitch / 2.0, top.y), (x + pitch / 2.0, top.y - 0.21)]),
            0.03,
            INK.faded(0.5),
        );
    }
}

fn spikes(canvas: &mut Canvas, glowing: bool) {
    if glowing {
        canvas.glow(vec2(0.0, 0.2), 0.85, DANGER.faded(0.16));
    }
    for (x, height) in [(-0.32, 0.52), (0.32, 0.52), (0.0, 0.68)] {
        let [left, tip, right, foot] = points([(x - 0.17, 0.0), (x, height), (x + 0.17, 0.0), (x, 0.0)]);
        canvas.convex(&[left - Vec2::X * 0.07, tip + Vec2::Y * 0.17, right + Vec2::X * 0.07], INK);
        canvas.convex(&[left, tip, right], DANGER);
        canvas.convex(&[left, tip, foot], DANGER.mix(WHITE, 0.72));
    }
}
