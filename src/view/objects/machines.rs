//! What moves or throws the player: platforms, pads, launchers and hoppers; and loose crates.

use std::f32::consts::{PI, TAU};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::markers::{beam, block, plate};
use crate::view::dice::Dice;
use crate::view::motion::{points, ring_down};
use crate::view::palette::{CREAM, DANGER, GOLD, INK, Palette, SCARF, TIMBER};
use crate::view::{Canvas, Paint, Tint, icons};

const IRON: Color = Color::from_hex(0x7d85a8);

/// The cable that a platform runs along.
pub(super) fn track(canvas: &mut Canvas, path: &[Vec2], palette: Palette) {
    if path.len() < 2 {
        return;
    }
    let colour = palette.ground.mix(palette.stone, 0.6);
    canvas.stroke(path, 0.09, colour.faded(0.5));
    canvas.stroke(path, 0.035, palette.turf.mix(colour, 0.45));
    for &stop in path {
        canvas.circle(stop, 0.15, colour);
        canvas.circle(stop, 0.06, palette.turf.mix(colour, 0.45));
    }
}

/// A solid platform that fills `deck`, with a wheel that turns as it travels.
pub(super) fn platform(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let (top, middle) = (deck.bottom(), deck.center());
    block(canvas, deck, 0.1, Paint::vertical((top, TIMBER), (deck.y, TIMBER.mix(palette.ground, 0.5))));
    let planks = (deck.w / 0.6).round().clamp(1.0, 200.0);
    for joint in 1..planks as usize {
        let x = deck.x + deck.w * joint as f32 / planks;
        canvas.stroke(&points([(x, deck.y), (x, top)]), 0.03, INK.faded(0.4));
    }
    let (lip, strap) = (deck.h.min(0.3) / 2.0, deck.w.min(0.6) * 0.4);
    for x in [deck.x, deck.right() - strap] {
        canvas.rounded(Rect { x, w: strap, ..deck }, 0.08, IRON);
        canvas.circle(vec2(x + strap / 2.0, middle.y - lip / 3.0), 0.04, INK);
    }
    canvas.rounded(Rect { y: top - lip, h: lip, ..deck }, 0.07, palette.turf.mix(CREAM, 0.3));
    wheel(canvas, vec2(middle.x, middle.y - 0.08), (deck.w * 0.25).min(0.27), -(middle.x + middle.y) * 2.0);
}

/// The ruins' solid platform: a slab of masonry, borne up by the sign that glows on it.
pub(super) fn drifting_stone(canvas: &mut Canvas, deck: Rect, palette: Palette, seconds: f32) {
    let Palette { stone, ground, turf, horizon, .. } = palette;
    let (top, middle) = (deck.bottom(), deck.center() - Vec2::Y * deck.h.min(1.0) * 0.1);
    canvas.glow(vec2(middle.x, deck.y), deck.w.min(8.0) * 0.6, horizon.faded(0.35));
    block(canvas, deck, 0.14, ground);
    let (columns, rows) = ((deck.w / 1.5).round().clamp(1.0, 60.0), deck.h.round().clamp(1.0, 30.0));
    let size = deck.size() / vec2(columns, rows);
    for (column, row) in (0..=columns as u32).flat_map(|x| (0..rows as u32).map(move |y| (x, y))) {
        let start = (column as f32 - (row % 2) as f32 / 2.0) * size.x;
        let (left, right) = (start.max(0.0), (start + size.x).min(deck.w));
        let face = Rect::new(
            deck.x + left + 0.03,
            deck.y + row as f32 * size.y + 0.03,
            right - left - 0.06,
            size.y - 0.06,
        );
        if face.w > 0.1 && face.h > 0.0 {
            let light = Dice::at(vec2(column as f32, row as f32), 1).between(0.0, 0.2);
            canvas.rounded(face, 0.1, stone.mix(turf, light).mix(ground, (top - face.bottom()) * 0.2));
        }
    }
    let lip = deck.h.min(0.5) * 0.4;
    canvas.rounded(Rect { y: top - lip, h: lip, ..deck }, 0.08, turf);
    canvas.placed(middle, deck.h.min(deck.w).min(1.6) * 0.3, |canvas| {
        canvas.glow(Vec2::ZERO, 2.6, turf.faded(0.3 + (seconds * 2.0).sin() * 0.08));
        plate(canvas, &points([(0.0, 1.0), (0.7, 0.0), (0.0, -1.0), (-0.7, 0.0)]), turf.mix(CREAM, 0.6));
    });
}

fn wheel(canvas: &mut Canvas, hub: Vec2, radius: f32, turn: f32) {
    canvas.circle(hub, radius + 0.045, INK);
    canvas.ring(hub, radius - 0.035, 0.07, IRON.mix(CREAM, 0.3));
    for spoke in 0..3 {
        let reach = Vec2::from_angle(turn + spoke as f32 * PI / 3.0) * (radius - 0.04);
        canvas.stroke(&[hub - reach, hub + reach], 0.04, IRON.mix(CREAM, 0.3));
    }
}

/// A spring at the origin. `fired` is the time since it last threw the player along `aim`.
pub(super) fn pad(canvas: &mut Canvas, aim: Vec2, fired: f32, seconds: f32) {
    let top = vec2(0.0, 0.36) + aim * 0.45 * ring_down(fired, 4.5, 7.0).max(-0.3);
    let coil: [Vec2; 6] =
        std::array::from_fn(|i| top * (i as f32 / 5.0) + Vec2::X * if i % 2 == 0 { -0.2 } else { 0.2 });
    for (width, colour) in [(0.14, INK), (0.06, IRON.mix(CREAM, 0.5))] {
        for turn in coil.windows(2) {
            canvas.line(turn[0], turn[1], width, colour);
        }
    }
    block(canvas, Rect::new(-0.42, 0.0, 0.84, 0.09), 0.04, IRON);
    let half = Vec2::Y.lerp(aim, 0.35).normalize_or_zero().perp() * 0.4;
    beam(canvas, top - half, top + half, 0.17, SCARF);
    canvas.line(top - half * 0.35, top + half * 0.35, 0.17, CREAM);
    chevrons(canvas, vec2(0.0, 0.55), aim, seconds);
}

/// A cannon at the origin.
pub(super) fn launcher(canvas: &mut Canvas, aim: Vec2, fired: f32, seconds: f32) {
    let pivot = vec2(0.0, 0.42);
    let kick = ring_down(fired, 2.5, 8.0);
    canvas.transformed(Affine2::from_cols(aim, aim.perp(), pivot - aim * kick * 0.22), |canvas| {
        let shine = Paint::vertical(
            (0.34 * aim.x.signum(), IRON.mix(CREAM, 0.45)),
            (-0.34 * aim.x.signum(), IRON.mix(INK, 0.45)),
        );
        canvas.circle(Vec2::ZERO, 0.385, INK);
        plate(canvas, &points([(0.0, -0.34), (0.72, -0.27), (0.72, 0.27), (0.0, 0.34)]), shine);
        canvas.circle(Vec2::ZERO, 0.34, shine);
        block(canvas, Rect::new(0.66, -0.36, 0.17, 0.72), 0.07, SCARF);
        canvas.stroke(&points([(0.36, -0.3), (0.36, 0.3)]), 0.08, CREAM);
    });
    plate(canvas, &points([(-0.46, 0.02), (0.46, 0.02), (0.14, 0.46), (-0.14, 0.46)]), TIMBER);
    wheel(canvas, vec2(0.0, 0.24), 0.22, kick);
    chevrons(canvas, pivot + aim * 0.95, aim, seconds);
}

/// Arrowheads that drift the way a throw goes.
fn chevrons(canvas: &mut Canvas, from: Vec2, aim: Vec2, seconds: f32) {
    for i in 0..2 {
        let flown = (seconds * 0.9 + i as f32 / 2.0).rem_euclid(1.0);
        icons::chevron(canvas, from + aim * flown * 0.9, 0.45, aim, CREAM.faded((flown * PI).sin() * 0.85));
    }
}

/// A thorny creature round the origin. `stretch` is over 1 in mid-leap and under it on landing.
pub(super) fn hopper(canvas: &mut Canvas, stretch: f32, heading: f32, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.0, DANGER.faded(0.22));
    canvas.transformed(Affine2::from_scale(vec2(heading / stretch, stretch)), |canvas| {
        let thorns = |grow: f32| -> [Vec2; 22] {
            std::array::from_fn(|i| {
                let reach = if i % 2 == 0 { 0.58 + grow * 2.2 } else { 0.38 + grow };
                Vec2::from_angle(i as f32 * TAU / 22.0 + (seconds * 5.0).sin() * 0.08) * reach
            })
        };
        canvas.fan(Vec2::ZERO, &thorns(0.07), INK);
        canvas.fan(Vec2::ZERO, &thorns(0.0), DANGER.mix(WHITE, 0.8));
        canvas.circle(Vec2::ZERO, 0.345, Paint::vertical((0.35, DANGER), (-0.35, DANGER.mix(INK, 0.35))));
        for side in [-1.0, 1.0] {
            let eye = vec2(0.06 + side * 0.135, 0.02);
            canvas.circle(eye, 0.1, WHITE);
            canvas.circle(eye + vec2(0.03, -0.01), 0.05, INK);
            canvas.line(eye + vec2(side * 0.1, 0.13), eye + vec2(side * -0.1, 0.05), 0.065, INK);
        }
    });
}

/// A crate one unit wide round the origin; a `heavy` one is bound in iron.
pub(super) fn loose_crate(canvas: &mut Canvas, heavy: bool) {
    let (panel, frame) =
        if heavy { (IRON.mix(INK, 0.45), IRON) } else { (TIMBER.mix(INK, 0.25), TIMBER.mix(CREAM, 0.25)) };
    block(canvas, Rect::new(-0.47, -0.47, 0.94, 0.94), 0.08, panel);
    for x in [-0.14, 0.14] {
        canvas.stroke(&points([(x, -0.4), (x, 0.4)]), 0.035, INK.faded(0.4));
    }
    canvas.stroke(&points([(-0.38, -0.38), (0.38, 0.38)]), 0.15, frame);
    canvas.rounded_outline(Rect::new(-0.39, -0.39, 0.78, 0.78), 0.02, 0.15, frame);
    for corner in points([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]) {
        canvas.circle(corner * 0.38, 0.035, INK);
    }
}

/// The machine that the game is named for, with its axle at `axle` over the origin and its crank at `handle`.
pub(in crate::view) fn windlass(canvas: &mut Canvas, axle: Vec2, handle: Vec2) {
    let turn = (handle - axle).normalize_or_zero();
    for spoke in 0..8 {
        let way = Vec2::from_angle(spoke as f32 * TAU / 8.0).rotate(turn);
        beam(canvas, axle, axle + way * 0.68, 0.075, TIMBER.mix(CREAM, 0.2));
    }
    canvas.ring(axle, 0.52, 0.21, INK);
    canvas.ring(axle, 0.52, 0.12, GOLD);
    for side in [-1.0, 1.0] {
        beam(canvas, axle, vec2(axle.x + side * 0.42, 0.08), 0.12, TIMBER.mix(INK, 0.2));
    }
    block(canvas, Rect::new(axle.x - 0.6, 0.02, 1.2, 0.13), 0.05, TIMBER);
    beam(canvas, axle, handle, 0.08, IRON.mix(CREAM, 0.4));
    canvas.circle(axle, 0.12, INK);
    canvas.circle(axle, 0.075, GOLD);
}
