//! Ground that is built of wood: hulls, masts, jibs and barns.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::chunk::{Chunk, Segment, Substance};
use super::polygon::{clipped, sides};
use crate::view::dice::Dice;
use crate::view::motion::smoothstep;
use crate::view::palette::INK;
use crate::view::{Canvas, Tint};

/// A board's length and width, in tiles.
const BOARD: Vec2 = vec2(4.0, 0.5);

pub(super) fn colour(chunk: &Chunk, depth: f32) -> Color {
    let wood = chunk.palette.timber.mix(chunk.palette.stone, 0.45);
    wood.mix(chunk.palette.ground, 0.34 + 0.48 * smoothstep(-0.2, 1.0, depth))
}

pub(super) fn boards(canvas: &mut Canvas, chunk: &Chunk) {
    for cell in chunk.cells() {
        for (piece, _) in chunk.pieces(cell).into_iter().filter(|piece| piece.1 == Substance::Timber) {
            let middle = piece.iter().sum::<Vec2>() / piece.len() as f32;
            let open = |step: Vec2| !chunk.is_rock(middle + step);
            let is_post =
                open(Vec2::X * 1.6) && open(Vec2::NEG_X * 1.6) && !(open(Vec2::Y) && open(Vec2::NEG_Y));
            let (along, across) = if is_post { (Vec2::Y, Vec2::NEG_X) } else { (Vec2::X, Vec2::Y) };
            let first = ((cell.as_vec2() + 0.5).dot(across) / BOARD.y - 0.5).floor();
            for row in [first, first + 1.0] {
                board(canvas, chunk, &piece, along, row);
            }
        }
    }
}

/// As much of one row of boards as lies on `piece`. Boards meet only at whole tiles, so that is one board.
fn board(canvas: &mut Canvas, chunk: &Chunk, piece: &[Vec2], along: Vec2, row: f32) {
    let across = along.perp();
    let near = across * row * BOARD.y;
    let far = across * (row + 1.0) * BOARD.y;
    let part = clipped(piece.to_vec(), [(near, near + along), (far + along, far)]);
    if part.len() < 3 {
        return;
    }
    let middle = part.iter().sum::<Vec2>() / part.len() as f32;
    let tile = middle.dot(along).floor();
    let stagger = Dice::at(vec2(0.0, row), 8).pick(4) as f32;
    let tone = Dice::at(vec2(((tile + stagger) / BOARD.x).floor(), row), 9).between(0.0, 0.13);
    let lit = |at: Vec2| {
        (at, chunk.palette.horizon.mix(chunk.palette.timber, 0.6).faded(tone * (1.0 - chunk.depth(at) * 0.7)))
    };
    canvas.patch(&part.iter().copied().map(lit).collect::<Vec<_>>());

    let gap = INK.faded(0.45);
    let on = |point: Vec2, axis: Vec2, place: f32| (point.dot(axis) - place).abs() < 2e-3;
    for (a, b) in sides(&part).filter(|(a, b)| a.distance(*b) > 0.02) {
        if [a, b].iter().all(|&end| on(end, across, row * BOARD.y)) {
            canvas.stroke(&[a, b].map(|end| end + across * 0.03), 0.05, gap);
        } else if (tile + stagger).rem_euclid(BOARD.x) == 0.0
            && [a, b].iter().all(|&end| on(end, along, tile))
        {
            canvas.stroke(&[a, b].map(|end| end + along * 0.03), 0.045, gap);
            canvas.circle(a.midpoint(b) + along * 0.17, 0.035, gap);
        }
    }
}

/// The beam that frames a wall or an underside.
pub(super) fn frame(canvas: &mut Canvas, chunk: &Chunk, segment: &Segment) {
    let light = if segment.is_ceiling() { 0.05 } else { 0.25 };
    let beam = colour(chunk, 0.0).mix(chunk.palette.horizon.mix(chunk.palette.timber, 0.6), light);
    canvas.stroke(&segment.ends.map(|end| end - segment.normal * 0.12), 0.2, INK.faded(0.4));
    canvas.stroke(&segment.ends.map(|end| end - segment.normal * 0.09), 0.16, beam);
}
