//! What the player makes for: rings, stars, checkpoints and the goal. Each is drawn y up, at the origin.

use std::f32::consts::{PI, TAU};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use crate::view::dice::Dice;
use crate::view::motion::{curve, ease_out, lerp, points, ring_down};
use crate::view::palette::{CREAM, GOLD, HOLD, INK, Palette, SCARF, STAR, TIMBER};
use crate::view::{Canvas, Paint, Tint, icons};

/// A line with the dark outline that all things the player can touch have.
pub(super) fn beam(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, colour: Color) {
    canvas.line(from, to, width + 0.09, INK);
    canvas.line(from, to, width, colour);
}

pub(super) fn block(canvas: &mut Canvas, rect: Rect, radius: f32, paint: impl Into<Paint>) {
    canvas.rounded(
        Rect::new(rect.x - 0.045, rect.y - 0.045, rect.w + 0.09, rect.h + 0.09),
        radius + 0.045,
        INK,
    );
    canvas.rounded(rect, radius, paint);
}

pub(super) fn plate(canvas: &mut Canvas, corners: &[Vec2], paint: impl Into<Paint>) {
    canvas.outline(corners, 0.09, INK);
    canvas.convex(corners, paint);
}

pub(in crate::view) fn ring(canvas: &mut Canvas, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.3, HOLD.faded(0.3 + (seconds * 2.0).sin() * 0.05));
    canvas.ring(Vec2::ZERO, 0.33, 0.25, INK);
    canvas.ring(
        Vec2::ZERO,
        0.33,
        0.15,
        Paint::vertical((0.4, HOLD.mix(WHITE, 0.35)), (-0.4, HOLD.mix(INK, 0.15))),
    );
    canvas.arc(Vec2::ZERO, 0.34, (PI * 0.55, PI * 0.85), 0.05, WHITE);
}

/// A collectible.
pub(super) fn star(canvas: &mut Canvas, seconds: f32) {
    let at = Vec2::Y * (seconds * 2.6).sin() * 0.07;
    canvas.glow(at, 0.95, STAR.faded(0.3));
    canvas.transformed(
        Affine2::from_scale_angle_translation(vec2(1.0, -1.0), (seconds * 1.7).sin() * 0.16, at),
        |canvas| {
            icons::collectible(canvas, Vec2::ZERO, 0.68, true);
        },
    );
}

/// A mast whose pennant is hoisted once reached. `hoisted` is the time since then.
pub(super) fn checkpoint(canvas: &mut Canvas, hoisted: Option<f32>, palette: Palette, seconds: f32) {
    let raised = hoisted.map_or(0.0, |age| ease_out(age / 0.45));
    let (dull, top) = (palette.stone.mix(CREAM, 0.45), vec2(0.0, 2.05));
    canvas.glow(top, 1.8, STAR.faded(0.35 * raised));
    let flag = |side: f32| -> [Vec2; 7] {
        std::array::from_fn(|i| {
            let along = i as f32 / 6.0;
            let wave = (along * 5.0 - seconds * 7.0).sin() * 0.07 * along * (0.25 + raised * 0.75);
            let out = vec2(lerp(0.6, 0.95, raised), lerp(-0.3, -0.03, raised) * along) * along;
            vec2(0.04, lerp(0.95, 1.58, raised) + wave + side * lerp(0.25, 0.05, along)) + out
        })
    };
    let cloth: Vec<Vec2> = flag(1.0).into_iter().chain(flag(-1.0).into_iter().rev()).collect();
    canvas.outline(&cloth, 0.09, INK);
    let middle = flag(0.0);
    canvas.ribbon(&middle, |i| (lerp(0.5, 0.1, i as f32 / 6.0), dull.mix(SCARF, raised)));
    beam(canvas, vec2(0.0, 0.1), top, 0.08, CREAM.mix(palette.stone, 0.2));
    block(canvas, Rect::new(-0.22, 0.02, 0.44, 0.18), 0.06, TIMBER);
    canvas.circle(top, 0.165, INK);
    canvas.circle(top, 0.12, dull.mix(STAR, raised));
}

/// A bell under a roof. `rung` is the time since the level was finished.
pub(super) fn goal(canvas: &mut Canvas, rung: f32, palette: Palette, seconds: f32) {
    let pivot = vec2(0.0, 2.3);
    canvas.rect(
        Rect::new(-0.8, 0.0, 1.6, 2.3),
        Paint::vertical((0.0, STAR.faded(0.5)), (2.3, STAR.faded(0.05))),
    );
    canvas.glow(vec2(0.0, 1.6), 3.0, STAR.faded(0.3));
    motes(canvas, 2.0, seconds);
    for side in [-1.0, 1.0] {
        beam(canvas, vec2(side * 0.85, 1.85), vec2(side * 0.45, 2.35), 0.09, TIMBER.mix(INK, 0.25));
        block(canvas, Rect::new(side * 0.85 - 0.09, 0.0, 0.18, 2.5), 0.03, TIMBER);
        block(canvas, Rect::new(side * 0.85 - 0.17, 0.02, 0.34, 0.3), 0.06, palette.stone.mix(CREAM, 0.45));
    }
    let swing = (seconds * 1.8).sin() * 0.07 + ring_down(rung, 1.5, 0.9) * 0.7;
    canvas.transformed(Affine2::from_angle_translation(swing, pivot), bell);
    canvas.convex(
        &points([(-1.0, 2.45), (1.0, 2.45), (1.0, 2.6), (0.0, 2.95), (-1.0, 2.6)]),
        TIMBER.mix(INK, 0.5),
    );
    beam(canvas, vec2(-1.0, 2.4), vec2(1.0, 2.4), 0.15, TIMBER);
    for (grow, colour) in [(0.09, INK), (0.0, SCARF)] {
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
pub(super) fn goal_light(canvas: &mut Canvas, seconds: f32) {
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

pub(super) fn signpost(canvas: &mut Canvas) {
    beam(canvas, vec2(0.0, 0.05), vec2(0.0, 0.6), 0.09, TIMBER.mix(INK, 0.25));
    block(canvas, Rect::new(-0.38, 0.48, 0.76, 0.48), 0.08, TIMBER.mix(CREAM, 0.35));
    for (y, end) in [(0.8, 0.22), (0.65, 0.08)] {
        canvas.line(vec2(-0.22, y), vec2(end, y), 0.05, TIMBER.mix(INK, 0.5));
    }
}
