//! Parts that the objects share. Each is drawn y up.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::view::palette::{CREAM, INK, Palette};
use crate::view::{Canvas, Paint, Tint, icons};

pub(super) const IRON: Color = Color::from_hex(0x7d85a8);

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

/// The cable that a mover runs along.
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

pub(super) fn wheel(canvas: &mut Canvas, hub: Vec2, radius: f32, turn: f32) {
    canvas.circle(hub, radius + 0.045, INK);
    canvas.ring(hub, radius - 0.035, 0.07, IRON.mix(CREAM, 0.3));
    for spoke in 0..3 {
        let reach = Vec2::from_angle(turn + spoke as f32 * PI / 3.0) * (radius - 0.04);
        canvas.stroke(&[hub - reach, hub + reach], 0.04, IRON.mix(CREAM, 0.3));
    }
}

/// Arrowheads that drift the way a throw goes.
pub(super) fn chevrons(canvas: &mut Canvas, from: Vec2, aim: Vec2, seconds: f32) {
    for i in 0..2 {
        let flown = (seconds * 0.9 + i as f32 / 2.0).rem_euclid(1.0);
        icons::chevron(canvas, from + aim * flown * 0.9, 0.45, aim, CREAM.faded((flown * PI).sin() * 0.85));
    }
}

/// A gear with blunt teeth, since what is pointed kills.
pub(super) fn cog(canvas: &mut Canvas, hub: Vec2, radius: f32, turn: f32, colour: Color) {
    for (grow, colour) in [(0.04, colour.mix(INK, 0.7)), (0.0, colour)] {
        for pair in 0..4 {
            let reach = Vec2::from_angle(turn + pair as f32 * PI / 4.0) * (radius + grow);
            canvas.stroke(&[hub - reach, hub + reach], radius * 0.36 + grow * 2.0, colour);
        }
        canvas.circle(hub, radius * 0.78 + grow, colour);
    }
}

/// A small, quick offset for what is about to give way or set off.
pub(super) fn tremble(seconds: f32, size: f32) -> Vec2 {
    Vec2::new((seconds * 67.0).sin(), (seconds * 53.0).cos() * 0.6) * size
}

/// A line with a soft edge, for what the player cannot touch.
pub(super) fn spar(canvas: &mut Canvas, line: &[Vec2], width: f32, colour: Color) {
    canvas.stroke(line, width + 0.06, colour.mix(INK, 0.55));
    canvas.stroke(line, width, colour);
}
