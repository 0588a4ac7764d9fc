//! Small pictures for menus, signs and the HUD. Each is drawn y down, about `size` tall.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::palette::{CREAM, HOLD, INK, SCARF, STAR};
use super::{Canvas, Paint, TextStyle, Tint};

/// A five-pointed star with its first point toward -y.
pub(crate) fn star(canvas: &mut Canvas, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
    let points: [Vec2; 10] = std::array::from_fn(|i| {
        centre
            + Vec2::from_angle(i as f32 * PI / 5.0 - FRAC_PI_2) * radius * if i % 2 == 0 { 1.0 } else { 0.54 }
    });
    canvas.fan(centre, &points, paint);
}

/// The collectible; only its shadow if not `taken`.
pub(crate) fn collectible(canvas: &mut Canvas, centre: Vec2, size: f32, taken: bool) {
    canvas.placed(centre, size, |canvas| {
        if taken {
            star(canvas, Vec2::ZERO, 0.62, INK);
            star(
                canvas,
                Vec2::ZERO,
                0.48,
                Paint::vertical((-0.48, STAR.mix(WHITE, 0.6)), (0.48, STAR.mix(SCARF, 0.55))),
            );
        } else {
            star(canvas, Vec2::ZERO, 0.52, CREAM.faded(0.22));
        }
    });
}

/// A medal of `metal` with as many `pips`, so that its rank reads without colour; with none, an empty place.
pub(crate) fn medal(canvas: &mut Canvas, centre: Vec2, size: f32, metal: Color, pips: u8) {
    canvas.placed(centre, size, |canvas| {
        let disc = vec2(0.0, 0.12);
        if pips == 0 {
            return canvas.ring(disc, 0.33, 0.06, CREAM.faded(0.22));
        }
        for (side, shade) in [(-1.0, 0.3), (1.0, 0.0)] {
            let ribbon =
                [(0.36, -0.5), (0.1, -0.5), (-0.12, -0.1), (0.14, -0.1)].map(|(x, y)| vec2(x * side, y));
            canvas.convex(&ribbon, SCARF.mix(INK, shade));
        }
        // The best has a crown of points too, so that it is never taken for silver.
        for point in (0..4).filter(|_| pips > 3) {
            let out = Vec2::from_angle((point as f32 + 0.5) * FRAC_PI_2);
            let corners = [out.perp() * 0.33, out * 0.62, -out.perp() * 0.33].map(|corner| disc + corner);
            canvas.outline(&corners, 0.07, INK);
            canvas.convex(&corners, metal.mix(WHITE, 0.6));
        }
        canvas.circle(disc, 0.41, INK);
        canvas.circle(
            disc,
            0.37,
            Paint::vertical((-0.25, metal.mix(WHITE, 0.5)), (0.49, metal.mix(INK, 0.2))),
        );
        canvas.circle(disc, 0.28, metal);
        let (spread, radius) = match pips {
            1 => (0.0, 0.18),
            2 | 3 => (0.135, 0.125),
            _ => (0.16, 0.105),
        };
        for pip in 0..pips {
            let angle = 2.0 * PI * f32::from(pip) / f32::from(pips) - if pips == 2 { 0.0 } else { FRAC_PI_2 };
            star(canvas, disc + Vec2::from_angle(angle) * spread, radius, metal.mix(INK, 0.6));
        }
    });
}

/// The mark of a level that was cleared with no medal.
pub(crate) fn tick(canvas: &mut Canvas, centre: Vec2, size: f32) {
    canvas.placed(centre, size, |canvas| {
        canvas.circle(Vec2::ZERO, 0.5, INK);
        canvas.circle(
            Vec2::ZERO,
            0.43,
            Paint::vertical((-0.4, HOLD.mix(WHITE, 0.35)), (0.4, HOLD.mix(INK, 0.15))),
        );
        for end in [vec2(-0.2, 0.01), vec2(0.21, -0.15)] {
            canvas.line(vec2(-0.05, 0.16), end, 0.11, INK);
        }
    });
}

pub(crate) fn padlock(canvas: &mut Canvas, centre: Vec2, size: f32, colour: Color) {
    canvas.placed(centre, size, |canvas| {
        canvas.arc(vec2(0.0, -0.2), 0.23, (PI - 0.6, 2.0 * PI + 0.6), 0.12, colour);
        canvas.rounded(Rect::new(-0.38, -0.1, 0.76, 0.56), 0.1, colour);
    });
}

/// An arrowhead pointing along `toward`.
pub(crate) fn chevron(canvas: &mut Canvas, centre: Vec2, size: f32, toward: Vec2, colour: Color) {
    let points =
        [vec2(-0.18, -0.36), vec2(0.18, 0.0), vec2(-0.18, 0.36)].map(|at| centre + toward.rotate(at) * size);
    canvas.stroke(&points, size * 0.2, colour);
}

pub(crate) fn key_cap_width(label: &str, size: f32) -> f32 {
    if arrow(label).is_some() { size } else { (key_style(size).width(label) + size * 0.5).max(size) }
}

/// A keyboard key with the middle of its left side at `left`. Returns its width.
/// The labels `←`, `→`, `↑` and `↓` are drawn as arrows.
pub(crate) fn key_cap(canvas: &mut Canvas, left: Vec2, size: f32, label: &str) -> f32 {
    let width = key_cap_width(label, size);
    let base = Rect::new(left.x, left.y - size / 2.0, width, size);
    let top = Rect { h: size * 0.86, ..base };
    canvas.rounded(base, size * 0.24, CREAM.mix(INK, 0.45));
    canvas.rounded(top, size * 0.24, CREAM);
    if let Some(toward) = arrow(label) {
        let point = |x: f32, y: f32| top.center() + toward.rotate(vec2(x, y)) * size;
        canvas.line(point(-0.2, 0.0), point(0.05, 0.0), size * 0.11, INK);
        canvas.convex(&[point(0.0, -0.2), point(0.28, 0.0), point(0.0, 0.2)], INK);
    } else {
        canvas.text(label, top.center(), key_style(size));
    }
    width
}

fn key_style(size: f32) -> TextStyle {
    TextStyle::new(size * 0.58, INK).centred()
}

fn arrow(label: &str) -> Option<Vec2> {
    match label {
        "←" => Some(Vec2::NEG_X),
        "→" => Some(Vec2::X),
        "↑" => Some(Vec2::NEG_Y),
        "↓" => Some(Vec2::Y),
        _ => None,
    }
}
