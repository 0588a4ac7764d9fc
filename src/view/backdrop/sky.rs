//! What the skies share: the graded wash, stars, clouds, birds, an aurora and motes.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::BackdropFrame;
use crate::theme::MoteStyle;
use crate::view::dice::Dice;
use crate::view::draw::Shading;
use crate::view::palette::CREAM;
use crate::view::{Canvas, Detail, Paint, Tint};

/// Bands of colour across the screen, from one height and colour to the next.
pub(super) fn wash(canvas: &mut Canvas, frame: BackdropFrame, stops: &[(f32, Color)]) {
    let is_opaque = stops.iter().all(|(_, colour)| colour.a >= 1.0);
    let whole = [Rect::new(0.0, 0.0, frame.width, frame.floor)];
    // The openings overlap a little, which would show through anything else.
    let (shading, openings) =
        if is_opaque { (Shading::Solid, frame.openings) } else { (Shading::Hard, &whole[..]) };
    canvas.shaded(&shading, |canvas| {
        for pair in stops.windows(2) {
            let band = Rect::new(0.0, pair[0].0, frame.width, pair[1].0.min(frame.floor) - pair[0].0);
            for part in openings.iter().filter_map(|opening| opening.intersect(band)) {
                canvas.rect(part, Paint::vertical(pair[0], pair[1]));
            }
        }
    });
}

/// Twinkling stars, `count` to a screen's height of width, fading out at the height `down_to`.
pub(super) fn stars(canvas: &mut Canvas, frame: BackdropFrame, count: f32, down_to: f32) {
    let count = if canvas.detail == Detail::Low { count / 4.0 } else { count };
    let mut dice = Dice::new(7);
    for i in 0..(frame.width * count) as usize {
        let at = vec2((i as f32 + dice.spread(2.0)) / count, dice.between(0.0, down_to));
        let twinkle = 0.75 + 0.25 * (frame.seconds * dice.between(0.8, 2.6) + i as f32).sin();
        let radius = 0.0009 + dice.between(0.0, 1.0).powi(4) * 0.0016;
        canvas.circle(at, radius, CREAM.faded(twinkle * (1.0 - at.y / down_to).sqrt() * 0.8));
    }
}

/// A heap of cloud with a flat base centred on `base`.
pub(super) fn cumulus(
    canvas: &mut Canvas,
    base: Vec2,
    size: Vec2,
    dice: &mut Dice,
    top: Color,
    bottom: Color,
) {
    let count = 5 + dice.pick(3);
    let puffs: Vec<(Vec2, f32)> = (0..count)
        .map(|i| {
            let along = i as f32 / (count - 1) as f32;
            let radius = size.y * (0.2 + 0.5 * (along * PI).sin() * dice.between(0.55, 1.0));
            (vec2((along - 0.5) * size.x * 0.8, size.y * 0.18 - radius * 0.9), radius)
        })
        .collect();
    let first = puffs[0];
    let last = puffs[puffs.len() - 1];
    let left = first.0.x - first.1;
    let right = last.0.x + last.1;
    let outline: Vec<Vec2> = (0..=90)
        .map(|step| {
            // Closer together at the ends, where the outline is steep.
            let x = left + (right - left) * (1.0 - (step as f32 / 90.0 * PI).cos()) / 2.0;
            let tops = puffs.iter().filter(|(at, radius)| (x - at.x).abs() < *radius);
            let rise = tops.map(|(at, radius)| at.y - (radius * radius - (x - at.x).powi(2)).sqrt());
            let least = if step % 90 == 0 { 0.0 } else { -0.002 };
            base + vec2(x, rise.fold(least, f32::min))
        })
        .collect();
    canvas.polygon(&outline, Paint::vertical((base.y - size.y * 1.2, top), (base.y, bottom)));
}

/// A few birds crossing the sky.
pub(super) fn birds(canvas: &mut Canvas, frame: BackdropFrame, colour: Color) {
    let mut dice = Dice::new(3);
    for i in 0..7 {
        let flock = if i < 4 { vec2(0.5, 0.3) } else { vec2(1.9, 0.2) };
        let start = flock + dice.scatter(1.0) * vec2(0.11, 0.04);
        let x =
            (start.x + frame.seconds * 0.014 - frame.travel.x * 0.08).rem_euclid(frame.width.max(2.6) + 0.2);
        let flap = (frame.seconds * dice.between(4.0, 5.5) + i as f32 * 2.0).sin();
        let wings = [(-1.0, -0.1 - flap * 0.4), (-0.5, -0.35 - flap * 0.15), (0.0, 0.0)].map(Vec2::from);
        let shape = [wings[0], wings[1], wings[2], wings[1] * vec2(-1.0, 1.0), wings[0] * vec2(-1.0, 1.0)];
        canvas.placed(vec2(x - 0.1, start.y), dice.between(0.007, 0.011), |canvas| {
            canvas.ribbon(&shape, |i| ([0.08, 0.22, 0.28, 0.22, 0.08][i], colour));
        });
    }
}

/// A curtain of light whose hem waves about the height `level`. It fades upwards from `glow` into `fringe`.
pub(super) fn aurora(canvas: &mut Canvas, frame: BackdropFrame, level: f32, glow: Color, fringe: Color) {
    const STEPS: usize = 64;
    if canvas.detail == Detail::Low {
        return;
    }
    let time = frame.seconds;
    let fold = |step: usize| {
        let x = frame.width * step as f32 / STEPS as f32;
        // Each level has folds of its own.
        let along = x + frame.travel.x * 0.015 + (level - 0.3) * 9.0;
        let hem =
            level + (along * 2.6 + time * 0.09).sin() * 0.07 + (along * 6.3 - time * 0.14).sin() * 0.022;
        let rays = 0.8 + 0.2 * (along * 31.0 + time * 0.5).sin() * (along * 13.0 - time * 0.3).sin();
        let strength = (0.55 + 0.45 * (along * 2.2 + 0.9 + time * 0.05).sin()) * rays;
        [
            (vec2(x, hem + 0.025), glow.faded(0.0)),
            (vec2(x, hem), glow.faded(strength)),
            (vec2(x + 0.015, hem - 0.07), glow.mix(fringe.faded(glow.a), 0.5).faded(strength * 0.55)),
            (vec2(x + 0.04, hem - 0.2 * rays), fringe.faded(0.0)),
        ]
        .map(|(at, colour)| (at - Vec2::X * 0.04 * (1.0 - step as f32 / STEPS as f32), colour))
    };
    for step in 0..STEPS {
        let left = fold(step);
        let right = fold(step + 1);
        for band in 0..3 {
            canvas.patch(&[left[band], right[band], right[band + 1], left[band + 1]]);
        }
    }
}

/// What is adrift just behind the level. Specks are pollen or fireflies, by the world's colours.
pub(super) fn motes(canvas: &mut Canvas, frame: BackdropFrame, style: MoteStyle) {
    let (to_a_screen, velocity) = match style {
        MoteStyle::Specks => (9.0, vec2(-0.012, -0.006)),
        MoteStyle::Sparks => (20.0, vec2(0.012, -0.06)),
        MoteStyle::Snow => (48.0, vec2(-0.025, 0.06)),
    };
    let mut dice = Dice::new(13);
    let field = vec2(frame.width + 0.1, 1.1);
    for i in 0..(field.x * to_a_screen) as usize {
        let home = dice.scatter(1.0) * field;
        let nearness = dice.between(0.4, 0.7);
        let time = frame.seconds + i as f32 * 5.0;
        let drift =
            velocity * time * nearness * 1.8 + vec2((time * 0.7).sin() * 0.01, (time * 0.9).cos() * 0.008);
        let at = (home + drift + vec2(-frame.travel.x, frame.altitude) * nearness).rem_euclid(field) - 0.05;
        let shine = (time * 0.6).sin().max(0.0);
        match style {
            MoteStyle::Specks => {
                let colour = frame.palette.turf.mix(CREAM, 0.6);
                canvas.glow(at, 0.018 * nearness, colour.faded(shine * 0.35));
                canvas.circle(at, 0.0034 * nearness, colour.faded(shine * 0.7));
            }
            MoteStyle::Sparks => {
                let colour = frame.palette.horizon.faded((0.35 + shine) * (0.3 + at.y));
                canvas.glow(at, 0.02 * nearness, colour.faded(0.5));
                canvas.ellipse(at, vec2(0.003, 0.005) * nearness, colour.mix(CREAM, shine * 0.4));
            }
            MoteStyle::Snow => {
                canvas.circle(at, 0.008 * nearness * nearness, frame.palette.turf.faded(nearness))
            }
        }
    }
}
