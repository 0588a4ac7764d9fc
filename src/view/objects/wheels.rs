//! The parts of wheels that turn. Each is drawn round its hub, with the arm that carries the mover along x.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::parts::spar;
use crate::view::palette::{BRONZE, CREAM, GOLD, INK, Palette, STAR};
use crate::view::{Canvas, Tint};

/// How much stouter than a small wheel's the timbers of one with this radius are.
pub(super) fn stoutness(radius: f32) -> f32 {
    (radius / 4.5).clamp(1.0, 2.6)
}

/// Cloth on a lattice, on the y side of the arm.
pub(super) fn sail(canvas: &mut Canvas, length: f32, wood: Color) {
    let root = (length * 0.25).max(0.7);
    let span = length - 0.75 - root;
    if span < 0.4 {
        return;
    }
    let stout = stoutness(length);
    let width = (length * 0.22).min(2.8);
    canvas.rounded(Rect::new(root, 0.0, span, width), 0.02, CREAM.mix(wood, 0.15).faded(0.6));
    let lath = wood.mix(INK, 0.25);
    let bays = (span / 0.55 / stout.sqrt()).round().clamp(1.0, 16.0);
    for bay in 0..=bays as u8 {
        let x = root + span * f32::from(bay) / bays;
        canvas.stroke(&[vec2(x, 0.0), vec2(x, width + 0.06)], 0.05 * stout.sqrt(), lath);
    }
    for y in [width / 2.0, width] {
        canvas.stroke(&[vec2(root, y), vec2(root + span, y)], 0.05 * stout, lath);
    }
}

/// `count` directions, evenly spaced, of which the first is x.
fn compass(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |i| Vec2::from_angle(f32::from(i) * TAU / f32::from(count)))
}

/// The double rim of a mill wheel, with its paddles.
pub(super) fn rim(canvas: &mut Canvas, radius: f32, wood: Color) {
    let depth = (radius * 0.16).min(1.0);
    let shade = wood.mix(INK, 0.3);
    for way in compass((radius * 0.4).clamp(1.0, 5.0) as u8 * 12) {
        canvas.stroke(&[way * (radius - depth), way * (radius + depth * 0.4)], 0.13, shade);
    }
    for (radius, width) in [(radius, 0.18), (radius - depth, 0.12)] {
        canvas.ring(Vec2::ZERO, radius, width + 0.06, wood.mix(INK, 0.55));
        canvas.ring(Vec2::ZERO, radius, width, wood);
    }
}

/// The wheel on a windlass's own axle: a sun in bronze, which lights up as it is `wound`.
pub(super) fn great_wheel(canvas: &mut Canvas, radius: f32, wound: f32, palette: Palette) {
    let metal = BRONZE.mix(GOLD, 0.35 + wound * 0.25).mix(palette.haze, 0.4 - wound * 0.3);
    let bright = metal.mix(STAR, 0.5);
    let shade = metal.mix(INK, 0.5);
    let light = GOLD.mix(STAR, wound);
    canvas.placed(Vec2::ZERO, radius, |canvas| {
        canvas.glow(Vec2::ZERO, 0.9, light.faded(0.12 + wound * 0.3));
        for (i, way) in compass(24).enumerate() {
            let root = way * 0.24;
            let aside = way.perp();
            // The rays of the sun, which widen outwards so that none is taken for a spike.
            let tip = way * if i % 2 == 0 { 0.42 } else { 0.53 };
            let ray = [root - aside * 0.008, tip - aside * 0.022, tip + aside * 0.022, root + aside * 0.008];
            canvas.convex(&ray, bright.mix(light, wound).faded(0.25 + wound * 0.35));
        }
        for way in compass(48) {
            canvas.stroke(&[way, way * 1.115], 0.075, shade);
            canvas.stroke(&[way, way * 1.105], 0.055, metal);
        }
        for way in compass(24).skip(1).step_by(2) {
            canvas.ring(way * 0.77, 0.125, 0.018, metal.mix(palette.haze, 0.35));
        }
        for (reach, width) in [(0.98, 0.14), (0.61, 0.05), (0.22, 0.05)] {
            canvas.ring(Vec2::ZERO, reach, width + 0.016, shade);
            canvas.ring(Vec2::ZERO, reach, width, metal);
            canvas.ring(Vec2::ZERO, reach + width * 0.4, width * 0.14, bright);
            canvas.ring(Vec2::ZERO, reach - width * 0.38, width * 0.2, metal.mix(shade, 0.5));
        }
        for (i, way) in compass(72).skip(1).step_by(2).enumerate() {
            let is_lit = (i as f32) < wound * 36.0;
            canvas.circle(way * 0.97, 0.022, if is_lit { CREAM } else { shade });
            if is_lit {
                canvas.glow(way * 0.97, 0.1, light.faded(0.5));
            }
        }
    });
}

/// A pair of spokes that meet at the rim, with braces between them.
pub(super) fn braced_arm(canvas: &mut Canvas, length: f32, wood: Color) {
    let stout = stoutness(length);
    let spread = (length * 0.12).min(0.36);
    for share in [0.3, 0.55] {
        let brace = vec2(length * share, spread * (1.0 - share));
        spar(canvas, &[brace, brace * vec2(1.0, -1.0)], 0.08, wood);
    }
    for side in [-spread, spread] {
        spar(canvas, &[vec2(0.0, side), Vec2::X * length], 0.12 * stout.sqrt(), wood);
    }
}
