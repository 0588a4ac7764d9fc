//! The goal. Of a block of goal tiles, only the bottom-left one gets the bell.

use std::f32::consts::{PI, TAU};

use macroquad::color::WHITE;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::parts::{beam, block};
use super::{Art, Scene};
use crate::level::Tile;
use crate::sim::{Event, Goal};
use crate::view::dice::Dice;
use crate::view::motion::{curve, points, ring_down, to_view};
use crate::view::palette::{CREAM, GOLD, INK, Palette, SCARF, STAR};
use crate::view::{Canvas, Paint, Tint};

impl Art for Goal {
    fn depth(&self) -> u8 {
        20
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        let [x, y] = self.floor.to_array().map(|along| along as i32);
        let is_first =
            [(x - 1, y), (x, y - 1)].into_iter().all(|(x, y)| scene.stage.map.tile(x, y) != Tile::Goal);
        canvas.placed(to_view(self.floor), 1.0, |canvas| {
            if is_first {
                goal(canvas, scene.since(|event| event == Event::Finished), scene.palette, scene.seconds);
            } else {
                goal_light(canvas, scene.seconds);
            }
        });
    }
}

/// A bell under a roof. `rung` is the time since the level was finished.
fn goal(canvas: &mut Canvas, rung: f32, palette: Palette, seconds: f32) {
    let pivot = vec2(0.0, 2.3);
    canvas.rect(
        Rect::new(-0.8, 0.0, 1.6, 2.3),
        Paint::vertical((0.0, STAR.faded(0.5)), (2.3, STAR.faded(0.05))),
    );
    canvas.glow(vec2(0.0, 1.6), 3.0, STAR.faded(0.3));
    motes(canvas, 2.0, seconds);
    for side in [-1.0, 1.0] {
        beam(canvas, vec2(side * 0.85, 1.85), vec2(side * 0.45, 2.35), 0.09, palette.timber.mix(INK, 0.25));
        block(canvas, Rect::new(side * 0.85 - 0.09, 0.0, 0.18, 2.5), 0.03, palette.timber);
        block(canvas, Rect::new(side * 0.85 - 0.17, 0.02, 0.34, 0.3), 0.06, palette.stone.mix(CREAM, 0.45));
    }
    let swing = (seconds * 1.8).sin() * 0.07 + ring_down(rung, 1.5, 0.9) * 0.7;
    canvas.transformed(Affine2::from_angle_translation(swing, pivot), bell);
    canvas.convex(
        &points([(-1.0, 2.45), (1.0, 2.45), (1.0, 2.6), (0.0, 2.95), (-1.0, 2.6)]),
        palette.timber.mix(INK, 0.5),
    );
    beam(canvas, vec2(-1.0, 2.4), vec2(1.0, 2.4), 0.15, palette.timber);
    for (grow, colour) in [(0.09, INK), (0.0, palette.accent)] {
        for side in [-1.0, 1.0] {
            let eave: [Vec2; 6] = curve(vec2(0.0, 3.02), vec2(side * 0.55, 2.6), vec2(side * 1.3, 2.62));

            canvas.stroke(&eave, 0.17 + grow, colour);
            canvas.circle(eave[5], 0.085 + grow / 2.0, colour);
        }
        canvas.circle(vec2(0.0, 3.1), 0.14 + grow / 2.0, colour);
    }
}

fn bell(canvas: &mut Canvas) {
    canvas.circle(vec2(0.0, -0.9), 0.135, INK);
    canvas.circle(vec2(0.0, -0.9), 0.09, GOLD.mix(INK, 0.3));
    canvas.stroke(&points([(0.0, 0.0), (0.0, -0.2)]), 0.12, INK);
    let half =
        points([(0.09, -0.14), (0.2, -0.21), (0.26, -0.35), (0.28, -0.58), (0.33, -0.72), (0.42, -0.82)]);
    let outline: Vec<Vec2> =
        half.into_iter().chain(half.into_iter().rev().map(|at| at * vec2(-1.0, 1.0))).collect();
    canvas.outline(&outline, 0.09, INK);
    let shine = Paint::Gradient {
        from: (vec2(-0.35, 0.0), GOLD.mix(WHITE, 0.5)),
        to: (vec2(0.42, 0.0), GOLD.mix(SCARF, 0.7)),
    };
    canvas.fan(vec2(0.0, -0.7), &outline, shine);
    beam(canvas, vec2(-0.39, -0.82), vec2(0.39, -0.82), 0.07, GOLD);
    canvas.line(vec2(-0.14, -0.33), vec2(-0.17, -0.58), 0.05, WHITE.faded(0.8));
}

/// A goal tile that stands beside or over the one with the bell.
fn goal_light(canvas: &mut Canvas, seconds: f32) {
    canvas.glow(vec2(0.0, 0.5), 1.3, STAR.faded(0.22));
    motes(canvas, 1.0, seconds);
}

fn motes(canvas: &mut Canvas, height: f32, seconds: f32) {
    let mut dice = Dice::new(5);
    for _ in 0..(height * 4.0) as usize {
        let risen = (seconds * dice.between(0.25, 0.5) + dice.between(0.0, 1.0)).rem_euclid(1.0);
        let at = vec2(dice.spread(0.3) * height + (risen * TAU).sin() * 0.06, risen * height);
        canvas.circle(at, 0.055 * (risen * PI).sin(), CREAM);
    }
}
