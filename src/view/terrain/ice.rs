//! Slick ground: ice or glass, smooth and shining, with nothing for a rope or a hand to catch on.

use macroquad::color::{Color, WHITE};
use macroquad::math::{IVec2, Vec2};

use super::chunk::{Chunk, Segment};
use super::polygon::{SQUARE, clipped};
use crate::sim::Surface;
use crate::view::dice::Dice;
use crate::view::motion::{points, smoothstep};
use crate::view::palette::INK;
use crate::view::{Canvas, Tint};

/// Thick ice is as dark as rock, so that it is never taken for the sky.
pub(super) fn colour(chunk: &Chunk, depth: f32) -> Color {
    let style = &chunk.theme.slick;
    let [face, inner, core] =
        [&style.face, &style.inner, &style.core].map(|blend| chunk.palette.blend(blend));
    face.mix(inner, depth * 2.2).mix(core, smoothstep(0.15, 1.0, depth))
}

/// The polished edge along a segment, grown by `grow`. It is thicker on top, and rounds the corners off.
fn bevel(canvas: &mut Canvas, segment: &Segment, grow: f32, colour: Color) {
    let (inset, width) = if segment.is_floor() { (0.11, 0.28) } else { (0.05, 0.15) };
    let along = (segment.ends[1] - segment.ends[0]).normalize_or_zero() * 0.05;
    let ends = [(0, along), (1, -along)]
        .map(|(i, back)| segment.ends[i] - segment.normal * inset + back * f32::from(segment.stops[i]));
    canvas.stroke(&ends, width + grow, colour);
    for (end, _) in ends.into_iter().zip(segment.stops).filter(|end| end.1) {
        canvas.circle(end, (width + grow) / 2.0, colour);
    }
}

pub(super) fn outline(canvas: &mut Canvas, segment: &Segment) {
    // Only its outer side may show, so it is drawn thin and moved out.
    let out = segment.normal * if segment.is_floor() { 0.0 } else { 0.03 };
    bevel(
        canvas,
        &Segment { ends: segment.ends.map(|end| end + out), ..*segment },
        if segment.is_floor() { 0.09 } else { 0.03 },
        INK,
    );
}

pub(super) fn glaze(canvas: &mut Canvas, chunk: &Chunk, detailed: bool) {
    let style = &chunk.theme.slick;
    let edge = chunk.palette.blend(&style.edge);
    let top = chunk.palette.blend(&style.top);
    for segment in chunk.segments().filter(|segment| segment.surface == Surface::Slick) {
        let light = if segment.is_ceiling() { edge } else { edge.mix(top, 0.55) };
        if segment.is_floor() && !style.frosted {
            bevel(canvas, segment, 0.0, colour(chunk, 0.0).mix(edge, 0.4));
            canvas.stroke(&segment.ends.map(|end| end - Vec2::Y * 0.03), 0.09, top);
            continue;
        }
        bevel(canvas, segment, 0.0, if segment.is_floor() { top } else { light });
        if detailed && segment.is_floor() {
            let mut dice = Dice::at(segment.at(0.5), 2);
            for share in [0.2, 0.5, 0.8] {
                let root = segment.at(share + dice.spread(0.05)) - Vec2::Y * 0.19;
                canvas.line(
                    root,
                    root - Vec2::Y * dice.between(0.0, 0.5).powi(2),
                    dice.between(0.24, 0.34),
                    top,
                );
            }
        }
    }
}

/// Bubbles and fine cracks, without which ice looks like a window.
pub(super) fn flaws(canvas: &mut Canvas, chunk: &Chunk, cell: IVec2) {
    let mut dice = Dice::at(cell.as_vec2(), 7);
    let middle = cell.as_vec2() + 0.5 + dice.scatter(0.1);
    let white = WHITE.faded(0.5 - chunk.depth(middle) * 0.4);
    match dice.pick(5) {
        0 => {
            for radius in [0.075, 0.045, 0.03] {
                canvas.circle(middle + dice.scatter(0.26), radius, white);
            }
        }
        1 => {
            let turn = Vec2::from_angle(dice.spread(3.0));
            let crack = points([(-0.38, 0.0), (-0.1, 0.08), (0.06, -0.06), (0.38, 0.04), (0.16, -0.3)])
                .map(|at| middle + turn.rotate(at));
            canvas.ribbon(&crack[..4], |i| ([0.01, 0.04, 0.04, 0.01][i], white));
            canvas.ribbon(&[crack[2], crack[4]], |i| ([0.035, 0.01][i], white));
        }
        _ => {}
    }
}

/// Slanting bands of light that run on from one tile of ice into the next.
pub(super) fn glints(canvas: &mut Canvas, chunk: &Chunk, cell: IVec2) {
    let corner = cell.as_vec2();
    let square = SQUARE.map(|offset| offset + corner);
    for diagonal in [cell.x - cell.y - 1, cell.x - cell.y] {
        let (start, width, strength) = match diagonal.rem_euclid(3) {
            0 => (0.2, 0.62, 0.16),
            1 => (0.0, 0.14, 0.2),
            _ => continue,
        };
        let foot = |offset: f32| corner + Vec2::X * ((diagonal - cell.x + cell.y) as f32 + offset);
        let edges =
            [(foot(start) + Vec2::ONE, foot(start)), (foot(start + width), foot(start + width) + Vec2::ONE)];
        let band = clipped(square.to_vec(), edges);
        let lit = |at: Vec2| (at, WHITE.faded(strength * (1.0 - chunk.depth(at) * 0.8)));
        canvas.patch(&band.into_iter().map(lit).collect::<Vec<_>>());
    }
}
