//! Wind, shown by the gusts that ride it.

use std::f32::consts::{PI, TAU};

use arrayvec::ArrayVec;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::{Art, Scene, rect};
use crate::sim::Wind;
use crate::view::dice::Dice;
use crate::view::motion::{smoothstep, to_view};
use crate::view::{Canvas, Detail, Tint, icons};

const AIR: Color = Color::from_hex(0x6fb4ff);
/// Each gust is edged in this, to show against a pale sky too.
const EDGE: Color = Color::from_hex(0x2a5a9c);
/// Each square of this side is home to one gust, in tiles.
const CELL: f32 = 1.7;
/// How far a gust goes in its life.
const TRAVEL: f32 = 4.0;
/// No part of a gust is further than this from its middle.
const GUST_REACH: f32 = 1.4;
/// The most straight pieces in a gust.
const STEPS: usize = 24;
/// About the most gusts that are drawn of one wind, however far out the view is.
const MOST_GUSTS: f32 = 500.0;

impl Art for Wind {
    fn depth(&self) -> u8 {
        0
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        gusts(canvas, rect(self.area.bounds()), to_view(self.velocity), rect(scene.view), scene.seconds);
    }

    /// A thousand, one over another, would be a gigabyte of triangles.
    fn most_in_view(&self) -> usize {
        64
    }
}

/// Draws the part of `area` that is in `view`.
fn gusts(canvas: &mut Canvas, area: Rect, velocity: Vec2, view: Rect, seconds: f32) {
    let Some(seen) = area.intersect(view) else { return };
    // The haze fades across the wind's edge, and the narrower that is, the less there is to draw.
    let fade = if canvas.detail == Detail::Low { 0.6 } else { 1.0 };
    let core = (area.size() - 2.0 * fade).max(Vec2::splat(0.1));
    let haze = Rect::new(area.x + fade, area.y + fade, core.x, core.y);
    canvas.shadow(haze, 1.5, 2.5 * fade - 0.6, AIR.faded(0.24));
    let along = velocity.normalize_or_zero();
    let pace = velocity.length().clamp(1.0, 14.0) / TRAVEL * 0.6;
    let cell = CELL * (seen.w * seen.h / (CELL * CELL * MOST_GUSTS)).sqrt().log2().ceil().max(0.0).exp2();
    let low = ((seen.point() - TRAVEL / 2.0) / cell).floor().as_ivec2();
    let high = ((seen.point() + seen.size() + TRAVEL / 2.0) / cell).ceil().as_ivec2();
    let inside = |at: Vec2| {
        smoothstep(0.0, 0.5, (at - area.point()).min(area.point() + area.size() - at).min_element())
    };
    for corner in
        (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| vec2(x as f32, y as f32) * cell))
    {
        let mut dice = Dice::at(corner, 6);
        let home = corner + dice.scatter(cell / 2.0);
        let life = (seconds * pace + dice.between(0.0, 1.0)).rem_euclid(1.0);
        let strength = (life * PI).sin();
        let kind = dice.pick(4);
        let side = dice.spread(1.0).signum();
        let place = |run: f32| {
            // Every other gust loops the loop half-way.
            let turn = if kind.is_multiple_of(2) { smoothstep(-0.7, 0.7, run) * TAU } else { 0.0 };
            let sway = (run * 1.5 + home.x).sin() * 0.08 + (1.0 - turn.cos()) * 0.24 * side;
            home + along * (run + turn.sin() * 0.3) + along.perp() * sway
        };
        if canvas.detail == Detail::Low && kind.is_multiple_of(2) {
            continue;
        }
        let head = (life - 0.5) * TRAVEL;
        let at = place(head);
        if at.distance(at.clamp(seen.point(), seen.point() + seen.size())) > GUST_REACH {
            continue;
        }
        if kind == 1 {
            let shown = strength * inside(at);
            if shown == 0.0 {
                continue;
            }
            icons::chevron(canvas, at - along * 0.09, 0.75, along, EDGE.faded(shown * 0.7));
            icons::chevron(canvas, at, 0.7, along, WHITE.faded(shown));
            continue;
        }
        // The steps are short only in a loop.
        let run_at = |share: f32| head + 0.7 - share * 1.38;
        let shares: ArrayVec<f32, { STEPS + 1 }> = (0..=STEPS)
            .map(|step| (step, step as f32 / STEPS as f32))
            .filter(|&(step, share)| step % 6 == 0 || kind.is_multiple_of(2) && run_at(share).abs() < 0.7)
            .map(|(_, share)| share)
            .collect();
        let gust: ArrayVec<Vec2, { STEPS + 1 }> = shares.iter().map(|&share| place(run_at(share))).collect();
        if gust.iter().any(|&at| area.contains(at)) {
            for (width, colour) in [(0.2, EDGE.faded(0.55)), (0.1, WHITE)] {
                canvas.ribbon(&gust, |i| {
                    (width * (1.0 - shares[i] * 0.96), colour.faded(strength * inside(gust[i])))
                });
            }
        }
    }
}
