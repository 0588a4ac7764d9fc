//! The pages as a train of cogs. Each finished world sets its own turning, and the last winds up the sun.

use std::f32::consts::{PI, TAU};

use macroquad::color::WHITE;
use macroquad::math::Vec2;

use crate::view::palette::{CREAM, GOLD, INK, SCARF, STAR};
use crate::view::{Canvas, Paint, Tint};

const WIDEST: f32 = 330.0;
const SPACING: f32 = 31.0;
const TEETH: u8 = 8;

/// Each `lit` goes from 0 to 1 as a world is finished.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Cog {
        lit: f32,
        is_shown: bool,
    },
    Sun {
        lit: f32,
    },
    /// A page outside the campaign.
    Dot {
        is_shown: bool,
    },
}

pub(super) fn draw(canvas: &mut Canvas, middle: Vec2, parts: &[Part], time: f32) {
    let spacing = (WIDEST / parts.len() as f32).min(SPACING);
    for (place, &part) in parts.iter().enumerate() {
        let at = middle + Vec2::X * (place as f32 - (parts.len() as f32 - 1.0) / 2.0) * spacing;
        // Neighbours turn opposite ways, half a tooth apart, so that they mesh.
        let turn = |time: f32| if place % 2 == 0 { time } else { PI / f32::from(TEETH) - time };
        canvas.placed(at, spacing / 2.0, |canvas| match part {
            Part::Cog { lit, is_shown } => cog(canvas, lit, turn(time * lit.ceil()), is_shown),
            Part::Sun { lit } => sun(canvas, lit, turn(time * lit.ceil())),
            Part::Dot { is_shown: true } => canvas.circle(Vec2::ZERO, 0.42, CREAM),
            Part::Dot { is_shown: false } => canvas.circle(Vec2::ZERO, 0.24, CREAM.faded(0.45)),
        });
    }
}

fn spokes(turn: f32) -> impl Iterator<Item = Vec2> {
    (0..TEETH).map(move |tooth| Vec2::from_angle(turn + f32::from(tooth) * TAU / f32::from(TEETH)))
}

fn cog(canvas: &mut Canvas, lit: f32, turn: f32, is_shown: bool) {
    let metal = INK.mix(CREAM, 0.34).mix(GOLD, lit);
    canvas.glow(Vec2::ZERO, 2.2, STAR.faded(0.3 * lit));
    for (grow, colour) in [(0.09, INK), (0.0, metal)] {
        for spoke in spokes(turn) {
            canvas.stroke(&[spoke * 0.6, spoke * (1.1 + grow)], 0.32 + grow * 2.0, colour);
        }
        canvas.circle(Vec2::ZERO, 0.82 + grow, colour);
    }
    canvas.circle(Vec2::ZERO, if is_shown { 0.58 } else { 0.3 }, INK);
    if is_shown {
        canvas.circle(Vec2::ZERO, 0.4, CREAM);
    }
}

fn sun(canvas: &mut Canvas, lit: f32, turn: f32) {
    let unlit = INK.mix(CREAM, 0.2);
    let light = Paint::vertical((-0.6, unlit.mix(WHITE, lit)), (0.6, unlit.mix(STAR.mix(SCARF, 0.5), lit)));
    canvas.glow(Vec2::ZERO, 4.5, STAR.faded(0.7 * lit));
    for spoke in spokes(turn) {
        canvas.line(spoke * 0.8, spoke * 1.0, 0.3, INK);
        canvas.line(spoke * 0.8, spoke * 1.0, 0.14, INK.mix(CREAM, 0.34).mix(STAR, lit));
    }
    canvas.circle(Vec2::ZERO, 0.64, INK);
    canvas.circle(Vec2::ZERO, 0.55, light);
}
