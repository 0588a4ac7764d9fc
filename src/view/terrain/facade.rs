//! Walls and girders behind the play. They are hazy and have no lit edge, so none looks solid.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::CHUNK;
use super::chunk::Chunk;
use super::polygon::{SQUARE, clipped, sides};
use crate::level::{Facade, Material};
use crate::math::Bounds;
use crate::view::dice::Dice;
use crate::view::motion::{smoothstep, to_sim, to_view};
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

const SIDE: f32 = CHUNK as f32;
/// In one chunk. A thousand, one over another, would be a gigabyte of triangles.
const MOST_LAYERS: usize = 64;
/// Its width, and its height up to where the arch begins.
const WINDOW: Vec2 = vec2(1.3, 1.4);

type Line = (Vec2, Vec2);

/// The part of one facade that is in one chunk.
struct FacadePart<'a> {
    chunk: &'a Chunk<'a>,
    corners: Vec<Vec2>,
    origin: Vec2,
    colour: Color,
}

pub(super) fn draw(canvas: &mut Canvas, chunk: &Chunk, facades: &[Facade], detailed: bool) {
    let origin = chunk.origin.as_vec2();
    let bounds = Bounds::spanning(to_sim(origin), to_sim(origin + SIDE));
    let in_chunk = |facade: &&Facade| Bounds::enclosing(facade.points.iter().copied()).meets(bounds);
    for facade in facades.iter().filter(in_chunk).take(MOST_LAYERS) {
        let corners = facade.points.iter().copied().map(to_view);
        let colour = colour(chunk, facade.material);
        let patch = FacadePart { chunk, corners: corners.collect(), origin, colour };
        match facade.material {
            Material::Lattice => patch.lattice(canvas),
            Material::Sailcloth => patch.sail(canvas),
            wall => patch.wall(canvas, wall, detailed),
        }
    }
}

fn colour(chunk: &Chunk, material: Material) -> Color {
    let Palette { haze, horizon, .. } = chunk.palette;
    let colours = &chunk.theme.facade;
    match material {
        Material::Masonry => chunk.palette.blend(&colours.masonry),
        Material::Boards => chunk.palette.blend(&colours.boards),
        Material::Lattice => chunk.palette.blend(&colours.lattice),
        Material::Sailcloth => haze.mix(horizon.mix(CREAM, 0.4), 0.45),
    }
}

impl FacadePart<'_> {
    fn wall(&self, canvas: &mut Canvas, material: Material, detailed: bool) {
        let pieces = self.pieces();
        self.fill(canvas, &pieces);
        let joint = self.colour.mix(self.chunk.palette.ground, 0.2);
        if detailed {
            self.weathering(canvas, &pieces, material);
            self.joints(canvas, material, joint);
        }
        self.border(canvas, 0.2, self.colour.mix(self.chunk.palette.ground, 0.14));
        if detailed {
            self.window(canvas, joint.mix(self.chunk.palette.ground, 0.15));
        }
    }

    /// Gives each block or board a tone of its own, and shades the wall where solid ground stands against it.
    fn weathering(&self, canvas: &mut Canvas, pieces: &[Vec<Vec2>], material: Material) {
        for corner in self.chunk.cells().map(|cell| cell.as_vec2()) {
            let owner = match material {
                Material::Boards => vec2(corner.x, 0.0),
                _ => vec2(((corner.x + corner.y.rem_euclid(2.0)) / 2.0).floor(), corner.y),
            };
            let tone = Dice::at(owner, 6).between(0.0, 1.0).powi(2) * 0.13;
            let shade = |at: Vec2| {
                (
                    at,
                    self.chunk.palette.ground.faded(tone + 0.3 * smoothstep(0.75, 0.0, self.chunk.depth(at))),
                )
            };
            let square = SQUARE.map(|offset| corner + offset);
            for piece in pieces {
                let part = clipped(piece.clone(), sides(&square));
                canvas.patch(&part.into_iter().map(shade).collect::<Vec<_>>());
            }
        }
    }

    fn joints(&self, canvas: &mut Canvas, material: Material, colour: Color) {
        let mut rule = |from: Vec2, span: Vec2, width: f32| {
            self.rule(canvas, (self.origin + from, self.origin + from + span), width, colour);
        };
        for step in (0..CHUNK).map(|step| step as f32) {
            if material == Material::Boards {
                rule(vec2(step + 0.02, 0.0), Vec2::Y * SIDE, 0.05);
                continue;
            }
            rule(vec2(0.0, step + 0.02), Vec2::X * SIDE, 0.05);
            for block in 0..CHUNK / 2 {
                rule(vec2(block as f32 * 2.0 + step % 2.0 + 0.02, step), Vec2::Y, 0.05);
            }
        }
    }

    fn sail(&self, canvas: &mut Canvas) {
        self.fill(canvas, &self.pieces());
        let seam = self.colour.mix(self.chunk.palette.stone, 0.22);
        for step in (0..CHUNK).step_by(2).map(|step| step as f32) {
            let start = self.origin + Vec2::Y * step;
            self.rule(canvas, (start, start + vec2(SIDE, 2.0)), 0.05, seam);
        }
        self.border(canvas, 0.14, seam);
    }

    fn fill(&self, canvas: &mut Canvas, pieces: &[Vec<Vec2>]) {
        for piece in pieces {
            canvas.patch(&piece.iter().map(|&at| (at, self.colour)).collect::<Vec<_>>());
        }
    }

    fn lattice(&self, canvas: &mut Canvas) {
        for step in (-CHUNK..CHUNK).step_by(2).map(|step| step as f32) {
            for (start, lean) in [(step, SIDE), (step + SIDE, -SIDE)] {
                let foot = self.origin + Vec2::X * start;
                self.rule(canvas, (foot, foot + vec2(lean, SIDE)), 0.11, self.colour);
            }
        }
        self.border(canvas, 0.22, self.colour);
    }

    /// Convex pieces that cover it: level bands between the corners' heights, each made of trapezoids.
    fn pieces(&self) -> Vec<Vec<Vec2>> {
        let mut pieces = Vec::new();
        let mut heights: Vec<f32> =
            self.corners.iter().map(|corner| corner.y.clamp(self.origin.y, self.origin.y + SIDE)).collect();
        heights.sort_by(f32::total_cmp);
        heights.dedup();
        for (&low, &high) in heights.iter().zip(heights.iter().skip(1)) {
            let at = |(a, b): Line, y: f32| vec2(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y);
            let mut spans: Vec<Line> = sides(&self.corners)
                .filter(|(a, b)| a.y.min(b.y) <= low && a.y.max(b.y) >= high)
                .map(|side| (at(side, low), at(side, high)))
                .collect();
            spans.sort_by(|a, b| (a.0.x + a.1.x).total_cmp(&(b.0.x + b.1.x)));
            for [left, right] in spans.as_chunks().0 {
                let band = vec![left.0, right.0, right.1, left.1];
                pieces.push(clipped(band, sides(&self.square())));
            }
        }
        pieces
    }

    fn border(&self, canvas: &mut Canvas, width: f32, colour: Color) {
        for side in sides(&self.corners) {
            if let Some((from, to)) = self.in_chunk(side) {
                canvas.line(from, to, width, colour);
            }
        }
    }

    /// Draws as much of `line` as is on this patch.
    fn rule(&self, canvas: &mut Canvas, line: Line, width: f32, colour: Color) {
        let Some((from, to)) = self.in_chunk(line) else { return };
        for &[start, end] in self.crossings((from, to)).as_chunks().0 {
            if start < 1.0 && end > 0.0 {
                canvas.stroke(
                    &[start.max(0.0), end.min(1.0)].map(|share| from.lerp(to, share)),
                    width,
                    colour,
                );
            }
        }
    }

    /// At most one to a chunk, and only where there is bare wall all round it.
    fn window(&self, canvas: &mut Canvas, frame: Color) {
        let palette = self.chunk.palette;
        let sills =
            [3.2, 1.2, 5.2, 2.2, 4.2, 0.2].into_iter().flat_map(|y| [4.0, 2.0, 6.0].map(|x| vec2(x, y)));
        let Some(sill) = sills.map(|sill| self.origin + sill).find(|&sill| self.has_room(sill)) else {
            return;
        };
        let half = WINDOW.x / 2.0;
        let arch = (0..=12).map(|step| Vec2::Y * WINDOW.y + Vec2::from_angle(step as f32 * PI / 12.0) * half);
        let pane: Vec<Vec2> = arch.chain([-half, half].map(|x| vec2(x, 0.0))).map(|at| sill + at).collect();
        let light = palette.horizon.mix(CREAM, 0.15);
        // The next chunk's wall would cut off a glow that reached it.
        let within = sill + Vec2::Y - self.origin;
        canvas.glow(sill + Vec2::Y, within.min(SIDE - within).min_element().min(2.6), light.faded(0.13));
        let top = palette.haze.mix(self.colour, 0.15);
        let foot = light.mix(self.colour, 0.25);
        canvas.convex(&pane, Paint::vertical((sill.y + WINDOW.y + half, top), (sill.y, foot)));
        canvas.outline(&pane, 0.16, frame);
        canvas.stroke(&[sill, sill + Vec2::Y * (WINDOW.y + half)], 0.07, frame);
        for (y, reach, width) in
            [(WINDOW.y, half, 0.07), (WINDOW.y / 2.0, half, 0.05), (0.0, half + 0.15, 0.2)]
        {
            canvas.line(sill + vec2(-reach, y), sill + vec2(reach, y), width, frame);
        }
    }

    fn has_room(&self, sill: Vec2) -> bool {
        let is_bare_wall = |at: Vec2| {
            self.crossings((at, at + Vec2::X)).iter().filter(|&&share| share < 0.0).count() % 2 == 1
                && !self.chunk.materials_behind(at).any(|material| material == Material::Lattice)
        };
        let surround = SQUARE.map(|corner| sill + (corner - vec2(0.5, 0.25)) * vec2(2.4, 3.6));
        surround.into_iter().chain([sill]).all(is_bare_wall) && self.chunk.is_clear(sill - Vec2::Y, 1.0, 4.0)
    }

    /// Where the endless line through `line` crosses the outline, in order, as shares of its length.
    fn crossings(&self, (from, to): Line) -> Vec<f32> {
        let aside = |point: Vec2| (to - from).perp_dot(point - from);
        let mut shares: Vec<f32> = sides(&self.corners)
            .filter(|&(a, b)| (aside(a) >= 0.0) != (aside(b) >= 0.0))
            .map(|(a, b)| a.lerp(b, aside(a) / (aside(a) - aside(b))))
            .map(|point| (point - from).dot(to - from) / from.distance_squared(to))
            .collect();
        shares.sort_by(f32::total_cmp);
        shares
    }

    fn in_chunk(&self, line: Line) -> Option<Line> {
        let clipped = sides(&self.square()).try_fold(line, |(from, to), (a, b)| {
            match [from, to].map(|point| (b - a).perp_dot(point - a)) {
                [start, end] if start < 0.0 && end < 0.0 => None,
                [start, end] if start < 0.0 => Some((from.lerp(to, start / (start - end)), to)),
                [start, end] if end < 0.0 => Some((from, from.lerp(to, start / (start - end)))),
                _ => Some((from, to)),
            }
        });
        clipped.filter(|(from, to)| from.distance(*to) > 1e-3)
    }

    fn square(&self) -> [Vec2; 4] {
        SQUARE.map(|corner| self.origin + corner * SIDE)
    }
}
