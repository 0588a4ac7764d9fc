//! Walls and girders behind the play. They are hazy and have no lit edge, so none looks solid.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::CHUNK;
use super::fill::{SQUARE, left_of};
use super::site::{Site, sides};
use crate::level::{Facade, Material, Theme};
use crate::view::dice::Dice;
use crate::view::motion::to_view;
use crate::view::{Canvas, Tint};

const SIDE: f32 = CHUNK as f32;
const WINDOW: Vec2 = vec2(0.9, 1.5);

type Line = (Vec2, Vec2);

/// The part of one facade that is in one chunk.
struct Patch<'a> {
    site: &'a Site<'a>,
    corners: Vec<Vec2>,
    origin: Vec2,
    colour: Color,
}

pub(super) fn draw(canvas: &mut Canvas, site: &Site, facades: &[Facade], detailed: bool) {
    let (origin, palette) = (site.origin.as_vec2(), site.palette);
    for facade in facades {
        let corners = facade.points.iter().copied().map(to_view);
        let (low, high) =
            corners.clone().fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        if low.cmpgt(origin + SIDE).any() || high.cmplt(origin).any() {
            continue;
        }
        let colour = match facade.material {
            Material::Masonry => palette.stone.mix(palette.haze, 0.42),
            Material::Boards => palette.stone.mix(palette.haze, 0.3).mix(palette.horizon, 0.08),
            Material::Lattice => palette.stone.mix(palette.haze, 0.22),
        };
        let patch = Patch { site, corners: corners.collect(), origin, colour };
        match facade.material {
            Material::Lattice => patch.lattice(canvas),
            wall => patch.wall(canvas, wall, detailed),
        }
    }
}

impl Patch<'_> {
    fn wall(&self, canvas: &mut Canvas, material: Material, detailed: bool) {
        self.fill(canvas);
        self.border(canvas, 0.06);
        if !detailed {
            return;
        }
        let joint = self.colour.mix(self.site.palette.ground, 0.16);
        let mut rule = |from: Vec2, span: Vec2| self.rule(canvas, (from, from + span), 0.05, joint);
        for step in (0..CHUNK).map(|step| step as f32) {
            if material == Material::Boards {
                rule(self.origin + vec2(step + 0.5, 0.0), Vec2::Y * SIDE);
                continue;
            }
            rule(self.origin + vec2(0.0, step + 0.05), Vec2::X * SIDE);
            for block in 0..CHUNK / 2 {
                let foot = self.origin + vec2(block as f32 * 2.0 + step % 2.0 + 0.5, step + 0.05);
                rule(foot + Vec2::X * Dice::at(foot, 6).spread(0.3), Vec2::Y * 0.95);
            }
        }
        self.window(canvas, joint);
    }

    fn lattice(&self, canvas: &mut Canvas) {
        for step in (-CHUNK..CHUNK).step_by(2).map(|step| step as f32) {
            for (start, lean) in [(step, SIDE), (step + SIDE, -SIDE)] {
                let foot = self.origin + Vec2::X * start;
                self.rule(canvas, (foot, foot + vec2(lean, SIDE)), 0.11, self.colour);
            }
        }
        self.border(canvas, 0.22);
    }

    /// In level bands between the corners' heights, each of which is made of trapezoids.
    fn fill(&self, canvas: &mut Canvas) {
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
                let part = sides(&self.square()).fold(band, |part, side| left_of(&part, side));
                canvas.patch(&part.into_iter().map(|at| (at, self.colour)).collect::<Vec<_>>());
            }
        }
    }

    fn border(&self, canvas: &mut Canvas, width: f32) {
        for side in sides(&self.corners) {
            if let Some((from, to)) = self.in_chunk(side) {
                canvas.line(from, to, width, self.colour);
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
        let (mut dice, palette) = (Dice::at(self.origin, 7), self.site.palette);
        let sill = self.origin + vec2(3.0 + dice.pick(3) as f32, 1.3 + dice.pick(5) as f32);
        let is_on_wall = |at: Vec2| {
            self.crossings((at, at + Vec2::X)).iter().filter(|&&share| share < 0.0).count() % 2 == 1
        };
        let surround = SQUARE.map(|corner| sill + (corner - vec2(0.5, 0.25)) * vec2(2.4, 3.0));
        if !surround.into_iter().all(is_on_wall) || !self.site.is_clear(sill - Vec2::Y, 1.0, 3.0) {
            return;
        }
        let light = if self.site.theme == Theme::Ruins { palette.zenith } else { palette.horizon };
        let pane = Rect::new(sill.x - WINDOW.x / 2.0, sill.y, WINDOW.x, WINDOW.y);
        canvas.rounded(pane, 0.3, self.colour.mix(light, 0.42));
        canvas.rounded_outline(pane, 0.3, 0.1, frame);
        for half in [WINDOW * vec2(0.5, 0.0), WINDOW * vec2(0.0, 0.5)] {
            canvas.stroke(&[pane.center() - half, pane.center() + half], 0.07, frame);
        }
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
