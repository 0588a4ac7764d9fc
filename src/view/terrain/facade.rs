//! Walls and girders behind the play. They are hazy and have no lit edge, so none looks solid.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::CHUNK;
use super::bay::{Bay, is_hall};
use super::chunk::Chunk;
use super::polygon::{SQUARE, around, clipped, sides};
use crate::level::{Facade, Material};
use crate::math::{Bounds, sort_by};
use crate::view::dice::Dice;
use crate::view::motion::{smoothstep, to_sim, to_view};
use crate::view::{Canvas, Tint};

const SIDE: f32 = CHUNK as f32;
/// In one chunk. A thousand, one over another, would be a gigabyte of triangles.
const MOST_LAYERS: usize = 64;

type Line = (Vec2, Vec2);

/// The part of one facade that is in one chunk.
struct FacadePart<'a> {
    chunk: &'a Chunk<'a>,
    corners: Vec<Vec2>,
    /// Its windows.
    holes: Vec<Vec<Vec2>>,
    origin: Vec2,
    colour: Color,
}

pub(super) fn draw(canvas: &mut Canvas, chunk: &Chunk, facades: &[Facade], detailed: bool) {
    let origin = chunk.origin.as_vec2();
    let bounds = Bounds::spanning(to_sim(origin), to_sim(origin + SIDE));
    let in_chunk = |facade: &&Facade| Bounds::enclosing(facade.points.iter().copied()).meets(bounds);
    let bay = detailed.then(|| Bay::of(chunk)).flatten();
    for facade in facades.iter().filter(in_chunk).take(MOST_LAYERS) {
        let own_bay = bay.as_ref().filter(|bay| std::ptr::eq(bay.facade, facade));
        let part = FacadePart {
            chunk,
            corners: facade.points.iter().copied().map(to_view).collect(),
            holes: own_bay.map(Bay::holes).unwrap_or_default(),
            origin,
            colour: chunk.facade_colour(facade.material),
        };
        match facade.material {
            Material::Lattice => part.lattice(canvas),
            Material::Sailcloth => part.sail(canvas),
            Material::Masonry | Material::Boards => part.wall(canvas, facade, detailed),
        }
    }
}

impl FacadePart<'_> {
    fn wall(&self, canvas: &mut Canvas, facade: &Facade, detailed: bool) {
        let pieces = self.pieces();
        if detailed {
            self.courses(canvas, &pieces, facade);
            self.joints(canvas, facade.material, self.chunk.palette.ground.faded(0.16));
        } else {
            self.fill(canvas, &pieces);
        }
        match facade.material {
            _ if !is_hall(facade) => {}
            Material::Boards => self.framing(canvas),
            _ => self.arcade(canvas),
        }
        self.border(canvas, 0.24, self.shade(0.24));
    }

    fn shade(&self, share: f32) -> Color {
        self.colour.mix(self.chunk.palette.ground, share)
    }

    fn lit(&self, share: f32) -> Color {
        self.colour.mix(self.chunk.palette.horizon, share)
    }

    /// Gives each block or board a tone of its own, and shades the wall where solid ground stands against it.
    fn courses(&self, canvas: &mut Canvas, pieces: &[Vec<Vec2>], facade: &Facade) {
        // The corners of a hall's bays are in shadow.
        let gloom = if is_hall(facade) { 0.26 } else { 0.0 };
        let gloom = |at: Vec2| gloom * smoothstep(1.5, 5.7, at.distance(self.origin + SIDE / 2.0));
        for corner in self.chunk.cells().map(|cell| cell.as_vec2()) {
            let owner = match facade.material {
                Material::Boards => vec2(corner.x, self.origin.y),
                _ => vec2(((corner.x + corner.y.rem_euclid(2.0)) / 2.0).floor(), corner.y),
            };
            let tone = Dice::at(owner, 6).between(0.0, 1.0).powi(2) * 0.15;
            let shade = |at: Vec2| {
                (at, self.shade(tone + gloom(at) + 0.1 * smoothstep(0.75, 0.0, self.chunk.depth(at))))
            };
            let square = SQUARE.map(|offset| corner + offset);
            let mut parts: Vec<_> =
                pieces.iter().map(|piece| clipped(piece.clone(), sides(&square))).collect();
            for hole in self.holes.iter().filter(|&hole| !clipped(hole.clone(), sides(&square)).is_empty()) {
                parts = parts.into_iter().flat_map(|part| around(part, hole)).collect();
            }
            for part in parts {
                canvas.patch(&part.into_iter().map(shade).collect::<Vec<_>>());
            }
        }
    }

    /// Draws lines that are given from the chunk's bottom left corner, and their mirror images.
    fn mirrored(&self, canvas: &mut Canvas, line: [(f32, f32); 2], width: f32, colour: Color) {
        for flip in [0.0, 1.0] {
            let [from, to] = line.map(|(x, y)| self.origin + vec2(x + flip * (SIDE - 2.0 * x), y));
            self.rule(canvas, (from, to), width, colour);
        }
    }

    /// Posts, a beam and knee braces. Each chunk has half of the post at either side.
    fn framing(&self, canvas: &mut Canvas) {
        let beam = self.shade(0.4);
        let shadow = self.chunk.palette.ground.faded(0.13);
        self.mirrored(canvas, [(0.0, 7.2), (4.0, 7.2)], 0.55, shadow);
        self.mirrored(canvas, [(0.42, 0.0), (0.42, 7.0)], 0.24, shadow);
        self.mirrored(canvas, [(0.2, 5.3), (2.3, 7.6)], 0.3, self.shade(0.43));
        self.mirrored(canvas, [(0.0, 7.72), (4.0, 7.72)], 0.54, beam);
        self.mirrored(canvas, [(0.15, 0.0), (0.15, SIDE)], 0.34, beam);
        self.mirrored(canvas, [(0.28, 0.0), (0.28, 7.45)], 0.06, self.shade(0.18));
        self.mirrored(canvas, [(0.0, 5.3), (0.33, 5.3)], 0.16, self.shade(0.58));
        self.mirrored(canvas, [(0.5, 7.72), (0.62, 7.72)], 0.12, self.shade(0.6));
    }

    /// Piers, and an arch between them. Each chunk has half of the pier at either side.
    fn arcade(&self, canvas: &mut Canvas) {
        const STONES: u8 = 7;
        const SPRING: f32 = 4.2;
        let shadow = self.chunk.palette.ground.faded(0.2);
        let on_arch = |radius: f32, stone: f32| {
            let way = Vec2::from_angle(stone * FRAC_PI_2 / f32::from(STONES)) * radius;
            (SIDE / 2.0 - way.x, SPRING + way.y)
        };
        self.mirrored(canvas, [(0.25, 0.0), (0.25, SIDE)], 0.54, self.lit(0.02));
        self.mirrored(canvas, [(0.66, 0.0), (0.66, SPRING)], 0.3, shadow);
        if [1.0, 4.0, 7.0].into_iter().all(|x| self.covers(self.origin + vec2(x, 6.5))) {
            for stone in (0..STONES).map(f32::from) {
                self.mirrored(canvas, [on_arch(3.1, stone), on_arch(3.1, stone + 1.0)], 0.34, shadow);
                let light = 0.02 + stone % 2.0 * 0.05;
                self.mirrored(
                    canvas,
                    [on_arch(3.5, stone + 0.04), on_arch(3.5, stone + 0.96)],
                    0.52,
                    self.lit(light),
                );
            }
        }
        self.mirrored(canvas, [(0.0, SPRING - 0.4), (0.6, SPRING - 0.4)], 0.16, shadow);
        self.mirrored(canvas, [(0.0, SPRING - 0.17), (0.9, SPRING - 0.17)], 0.32, self.lit(0.08));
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
        sort_by(&mut heights, f32::total_cmp);
        heights.dedup();
        for (&low, &high) in heights.iter().zip(heights.iter().skip(1)) {
            let at = |(a, b): Line, y: f32| vec2(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y);
            let mut spans: Vec<Line> = sides(&self.corners)
                .filter(|(a, b)| a.y.min(b.y) <= low && a.y.max(b.y) >= high)
                .map(|side| (at(side, low), at(side, high)))
                .collect();
            sort_by(&mut spans, |a, b| (a.0.x + a.1.x).total_cmp(&(b.0.x + b.1.x)));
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

    fn covers(&self, at: Vec2) -> bool {
        self.crossings((at, at + Vec2::X)).iter().filter(|&&share| share < 0.0).count() % 2 == 1
    }

    /// Where the endless line through `line` crosses the outline or a hole's, in order, as shares of its length.
    fn crossings(&self, (from, to): Line) -> Vec<f32> {
        let aside = |point: Vec2| (to - from).perp_dot(point - from);
        let mut shares: Vec<f32> = sides(&self.corners)
            .chain(self.holes.iter().flat_map(|hole| sides(hole)))
            .filter(|&(a, b)| (aside(a) >= 0.0) != (aside(b) >= 0.0))
            .map(|(a, b)| a.lerp(b, aside(a) / (aside(a) - aside(b))))
            .map(|point| (point - from).dot(to - from) / from.distance_squared(to))
            .collect();
        sort_by(&mut shares, f32::total_cmp);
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
