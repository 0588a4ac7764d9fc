//! The inside of the terrain: rock that darkens with depth, and the stones in it.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::chunk::{Chunk, Substance};
use super::polygon::{SQUARE, boulder};
use super::{CHUNK, ice, rock, timber};
use crate::level::Tile;
use crate::theme::{GroundMaterial, Stonework};
use crate::view::dice::Dice;
use crate::view::motion::{points, smoothstep};
use crate::view::{Canvas, Tint};

fn rock_colour(chunk: &Chunk, substance: Substance, depth: f32) -> Color {
    match substance {
        Substance::Timber => timber::colour(chunk, depth),
        _ => chunk.stone(substance).mix(chunk.palette.ground, 0.3 + 0.7 * smoothstep(-0.3, 1.0, depth)),
    }
}

/// A place and its colour.
type Corner = (Vec2, Color);

/// In tiles. A strip overlaps its neighbours by this, as it does not share every corner with them.
const OVERLAP: f32 = 0.002;

/// Neighbouring tiles share their corners exactly and have no soft rim, so no line can show between them.
pub(super) fn body(canvas: &mut Canvas, chunk: &Chunk) {
    let mut rows = Rows { canvas, strip: None };
    for cell in chunk.cells() {
        let square = SQUARE.map(|corner| corner + cell.as_vec2());
        if chunk.tile(cell) == Tile::Slick {
            rows.add_tile(square, &|at| (at, ice::colour(chunk, chunk.depth(at))));
        }
        for (piece, substance) in chunk.pieces(cell) {
            let rock = |at: Vec2| (at, rock_colour(chunk, substance, chunk.depth(at)));
            if piece == square {
                rows.add_tile(square, &rock);
            } else {
                rows.end_strip();
                rows.canvas.patch(&piece.into_iter().map(rock).collect::<Vec<_>>());
            }
        }
    }
    rows.end_strip();
}

/// Paints tiles from left to right, and joins those whose colours do not change on the way.
struct Rows<'a> {
    canvas: &'a mut Canvas,
    strip: Option<[Corner; 4]>,
}

impl Rows<'_> {
    fn add_tile(&mut self, square: [Vec2; 4], shade: &dyn Fn(Vec2) -> Corner) {
        let [a, b, c, d] = square.map(shade);
        let middle = shade(square[0] + 0.5);
        let is_between = |one: Corner, other: Corner| {
            one.1.mix(other.1, 0.5).to_vec().abs_diff_eq(middle.1.to_vec(), 1.0 / 255.0)
        };
        let is_flat = is_between(a, c) && is_between(b, d);
        let is_even = is_flat && a.1 == b.1 && d.1 == c.1;
        match &mut self.strip {
            Some([_, bottom, top, _]) if is_even && [*bottom, *top] == [a, d] => [*bottom, *top] = [b, c],
            _ => {
                self.end_strip();
                match (is_even, is_flat) {
                    (true, _) => self.strip = Some([a, b, c, d]),
                    (false, true) => self.canvas.patch(&[a, b, c, d]),
                    (false, false) => self.canvas.patch(&[middle, a, b, c, d, a]),
                }
            }
        }
    }

    fn end_strip(&mut self) {
        let Some(mut corners) = self.strip.take() else { return };
        for (corner, way) in corners.iter_mut().zip([-1.0, -1.0, 1.0, 1.0]) {
            corner.0.y += way * OVERLAP;
        }
        self.canvas.patch(&corners);
    }
}

pub(super) fn texture(canvas: &mut Canvas, chunk: &Chunk) {
    match chunk.theme.terrain.stonework {
        Stonework::Bricks => masonry(canvas, chunk, vec2(1.1, 0.5), 0.09),
        Stonework::Blocks => masonry(canvas, chunk, vec2(1.7, 1.0), 0.1),
    }
    match chunk.theme.terrain.material {
        GroundMaterial::Stone => {}
        GroundMaterial::Earth => pebbles(canvas, chunk),
        GroundMaterial::Strata => rock::strata(canvas, chunk),
        GroundMaterial::Crags => rock::crags(canvas, chunk),
    }
    timber::boards(canvas, chunk);
    for cell in chunk.cells().filter(|&cell| chunk.tile(cell) == Tile::Slick) {
        ice::glints(canvas, chunk, cell);
        if chunk.theme.slick.frosted {
            ice::flaws(canvas, chunk, cell);
        }
    }
}

/// Stones crowd the surface and thin out, fainter, with depth.
fn stone_colour(chunk: &Chunk, substance: Substance, at: Vec2, dice: &mut Dice) -> Option<Color> {
    let depth = chunk.depth(at);
    let seam = (at.x * 0.55 + (at.y * 0.7).sin() * 2.0).sin() * (at.y * 0.8 + at.x * 0.2).sin();
    let shown = dice.chance(1.25 - depth * 1.25 + smoothstep(0.35, 0.8, seam) * 0.7);
    let lit = chunk.stone(substance).mix(chunk.palette.turf, dice.between(0.0, 0.13));
    shown
        .then(|| rock_colour(chunk, substance, depth).mix(lit, dice.between(0.45, 1.0) * (1.0 - depth * 0.8)))
}

fn masonry(canvas: &mut Canvas, chunk: &Chunk, block: Vec2, rounding: f32) {
    const MORTAR: f32 = 0.035;
    let origin = chunk.origin.as_vec2();
    for course in 0..(CHUNK as f32 / block.y) as usize {
        let y = origin.y + course as f32 * block.y;
        let stagger = (y / block.y).rem_euclid(2.0) * 0.5;
        let joint = |i: i32| (i as f32 + stagger + Dice::at(vec2(i as f32, y), 0).spread(0.2)) * block.x;
        for i in (origin.x / block.x) as i32 - 2..((origin.x + CHUNK as f32) / block.x) as i32 + 2 {
            let mut left = joint(i) + MORTAR;
            let mut right = joint(i + 1) - MORTAR;
            let middle = vec2((left + right) / 2.0, y + block.y / 2.0);
            let fits = |x: f32| {
                [y + MORTAR, y + block.y - MORTAR]
                    .into_iter()
                    .all(|y| chunk.substance(vec2(x, y)) == Some(Substance::Stone))
            };
            if !chunk.owns(middle) {
                continue;
            }
            while left < right && !fits(left - MORTAR) {
                left += 0.05;
            }
            while left < right && !fits(right + MORTAR) {
                right -= 0.05;
            }
            let mut dice = Dice::at(middle, 1);
            let whole =
                right - left > 0.2 && (1..4).all(|step| fits(left + (right - left) * step as f32 / 4.0));
            if whole && let Some(colour) = stone_colour(chunk, Substance::Stone, middle, &mut dice) {
                let stone = Rect::new(left, y + MORTAR, right - left, block.y - MORTAR * 2.0);
                canvas.rounded(stone, rounding, colour);
                if chunk.theme.terrain.weathered && stone.w > 1.0 {
                    weathering(canvas, chunk, stone, &mut dice);
                }
            }
        }
    }
}

/// A crack, or a carved sign that still glows.
fn weathering(canvas: &mut Canvas, chunk: &Chunk, stone: Rect, dice: &mut Dice) {
    let middle = stone.center();
    match dice.pick(12) {
        0..=2 => {
            let top = vec2(middle.x + dice.spread(0.25), stone.bottom());
            let crack = points([(0.0, 0.0), (0.09, -0.2), (-0.04, -0.33), (0.06, -0.58)]).map(|at| top + at);
            canvas.ribbon(&crack, |i| (0.06 - i as f32 * 0.017, chunk.palette.ground.faded(0.8)));
        }
        3 => {
            let carving = chunk.palette.horizon.mix(chunk.palette.turf, 0.3).faded(0.6);
            canvas.outline(
                &points([(0.0, 0.24), (0.17, 0.0), (0.0, -0.24), (-0.17, 0.0)]).map(|at| middle + at),
                0.045,
                carving,
            );
            for side in [-1.0, 1.0] {
                canvas.line(middle + Vec2::X * side * 0.27, middle + Vec2::X * side * 0.4, 0.045, carving);
            }
        }
        _ => {}
    }
}

fn pebbles(canvas: &mut Canvas, chunk: &Chunk) {
    for cell in chunk.cells() {
        let mut dice = Dice::at(cell.as_vec2(), 1);
        let big = vec2(0.5, 0.5) + dice.scatter(0.2);
        for (offset, size) in [(big, dice.between(0.14, 0.36)), (dice.scatter(0.1), dice.between(0.05, 0.12))]
        {
            let centre = cell.as_vec2() + offset + Vec2::X * (cell.y & 1) as f32 * 0.4;
            let outline = boulder(centre, vec2(1.2, 0.8) * size, &mut dice);
            if outline.iter().all(|&at| chunk.substance(at) == Some(Substance::Earth))
                && let Some(colour) = stone_colour(chunk, Substance::Earth, centre, &mut dice)
            {
                canvas
                    .convex(&outline, colour.mix(chunk.palette.horizon, 0.05 * (1.0 - chunk.depth(centre))));
            }
        }
    }
}
