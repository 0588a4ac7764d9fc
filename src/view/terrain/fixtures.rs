//! The tiles that are neither ground nor air, and never move: one-way platforms and spikes.

use macroquad::color::WHITE;
use macroquad::math::{Affine2, IVec2, Rect, Vec2, vec2};

use super::site::Site;
use crate::level::Tile;
use crate::view::motion::points;
use crate::view::palette::{CREAM, DANGER, INK, Palette};
use crate::view::{Canvas, Tint};

pub(super) fn draw(canvas: &mut Canvas, site: &Site) {
    for cell in site.cells().filter(|&cell| site.tile(cell) == Tile::OneWay) {
        let top = cell.as_vec2() + vec2(0.5, 1.0);
        for side in [-1, 1] {
            if site.tile(cell + IVec2::X * side).is_block() {
                let brace = [top + vec2(side as f32 * 0.5, -0.75), top + vec2(side as f32 * -0.1, -0.15)];
                canvas.line(brace[0], brace[1], 0.17, INK);
                canvas.line(brace[0], brace[1], 0.08, site.palette.turf.mix(site.palette.stone, 0.6));
            }
        }
        slats(canvas, top, 1.0, site.palette);
    }
    for cell in site.cells().filter(|&cell| site.tile(cell) == Tile::Spikes) {
        let facing = site.spike_facing(cell);
        let base = cell.as_vec2() + 0.5 - facing * 0.5;
        canvas.transformed(Affine2::from_cols(-facing.perp(), facing, base), spikes);
    }
}

/// A one-way platform: thin slats on a cord, with gaps that say it can be jumped through.
pub(in crate::view) fn slats(canvas: &mut Canvas, top: Vec2, width: f32, palette: Palette) {
    let count = (width * 3.0).round().clamp(1.0, 600.0);
    let (pitch, left) = (width / count, top.x - width / 2.0);
    canvas.stroke(&points([(left, top.y - 0.1), (left + width, top.y - 0.1)]), 0.07, INK);
    for i in 0..count as usize {
        let slat = Rect::new(left + i as f32 * pitch + 0.05, top.y - 0.19, pitch - 0.1, 0.19);
        canvas.rounded(Rect::new(slat.x - 0.04, slat.y - 0.04, slat.w + 0.08, slat.h + 0.08), 0.09, INK);
        canvas.rounded(slat, 0.05, palette.horizon.mix(palette.turf, 0.5).mix(CREAM, 0.25));
    }
}

fn spikes(canvas: &mut Canvas) {
    canvas.glow(vec2(0.0, 0.2), 0.85, DANGER.faded(0.16));
    for (x, height) in [(-0.32, 0.52), (0.32, 0.52), (0.0, 0.68)] {
        let [left, tip, right, foot] = points([(x - 0.17, 0.0), (x, height), (x + 0.17, 0.0), (x, 0.0)]);
        canvas.convex(&[left - Vec2::X * 0.07, tip + Vec2::Y * 0.17, right + Vec2::X * 0.07], INK);
        canvas.convex(&[left, tip, right], DANGER);
        canvas.convex(&[left, tip, foot], DANGER.mix(WHITE, 0.42));
    }
}
