//! A valley of mills in low golden light: mountains, fields, turning sails and woods.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::layer::{Layer, PERIOD, Sway, places, rolling};
use super::{BackdropFrame, UNDERFOOT, sky};
use crate::math::sort_by;
use crate::view::dice::Dice;
use crate::view::motion::points;
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

const WOODS: Color = Color::from_hex(0x2f6b62);

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, horizon, .. } = frame.palette;
    sky::wash(canvas, frame, &[(0.0, zenith), (0.3, haze), (0.43, blush), (0.56, horizon), (0.8, horizon)]);
    let sun = vec2(frame.width * 0.27, 0.22 + frame.lateness * 0.2);
    canvas.glow(sun, 0.4, horizon.faded(0.3));
    canvas.circle(sun, 0.05 + frame.lateness * 0.02, CREAM);
    sky::birds(canvas, frame, zenith.mix(WOODS, 0.5));
}

pub(super) fn layers(palette: Palette) -> Vec<Layer> {
    vec![clouds(palette), mountains(palette), fields(palette), mill_hills(palette), woods(palette)]
}

fn clouds(Palette { haze, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.02).drifting(0.005);
    for (x, mut dice) in places(12, 12) {
        let y = dice.between(0.16, 0.42);
        let width = dice.between(0.16, 0.4);
        let top = CREAM.mix(haze, 0.18);
        let belly = haze.mix(horizon, y * 1.3);
        layer.add(x, 0.3, |canvas| {
            sky::cumulus(canvas, vec2(x, y), vec2(width, width * 0.27), &mut dice, top, belly)
        });
    }
    layer
}

fn mountains(Palette { zenith, haze, horizon, .. }: Palette) -> Layer {
    const FOOT: f32 = 0.76;
    let mut layer = Layer::new(0.05);
    let mist = haze.mix(horizon, 0.62);
    let shade = |colour: Color| Paint::vertical((0.3, colour), (FOOT - 0.06, mist));
    let rock = haze.mix(zenith, 0.42);
    let mut peaks: Vec<(f32, f32, Dice)> =
        places(3, 17).map(|(x, mut dice)| (x, dice.between(0.2, 0.38), dice)).collect();
    sort_by(&mut peaks, |a, b| b.1.total_cmp(&a.1));
    for (x, height, mut dice) in peaks {
        let peak = vec2(x, FOOT - 0.06 - height);
        let mut slope = |lean: f32| -> Vec<Vec2> {
            let step = |i: usize| vec2(lean, 1.0) * height * i as f32 / 7.0;
            (1..=7).map(|i| peak + step(i) + Vec2::X * dice.spread(0.07) * height).collect()
        };
        let left = slope(-1.3);
        let spine = slope(0.15);
        let right = slope(1.3);
        let face = |one: &[Vec2], other: &[Vec2]| -> Vec<Vec2> {
            one.iter().rev().chain([&peak]).chain(other).copied().collect()
        };
        layer.add(x, 0.6, |canvas| {
            // The shaded face runs a little under the lit one, or the sky would show between them.
            let under: Vec<Vec2> =
                spine.iter().zip(&left).map(|(&spine, &left)| spine.lerp(left, 0.05)).collect();
            canvas.polygon(&face(&under, &right), shade(rock));
            canvas.polygon(&face(&left, &spine), shade(rock.mix(horizon, 0.3)));
            if height > 0.28 {
                for (side, colour) in [(&right, CREAM.mix(rock, 0.55)), (&left, CREAM.mix(rock, 0.12))] {
                    let hem = |share: f32, lift: f32| side[1].lerp(spine[1], share) - Vec2::Y * lift * height;
                    let snow = [
                        peak,
                        side[0],
                        hem(0.3, 0.04),
                        hem(0.5, 0.11),
                        hem(0.7, 0.0),
                        spine[0].lerp(spine[1], 0.4),
                        spine[0],
                    ];
                    canvas.polygon(&snow, colour);
                }
            }
        });
    }
    layer.add_land(|_| FOOT - 0.062, FOOT + 0.06, |_| mist);
    layer
}

fn fields(Palette { haze, horizon, turf, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.11);
    let wave = rolling(14, 8.0);
    let skyline = move |x: f32| 0.645 + wave(x) * 0.035;
    let top = haze.mix(turf, 0.25).mix(WOODS, 0.16);
    let mist = haze.mix(horizon, 0.5);
    for (x, mut dice) in places(15, 60) {
        layer.add(x, 0.03, |canvas| {
            tree(canvas, vec2(x, skyline(x) + 0.006), dice.between(0.02, 0.034), top, &mut dice)
        });
    }
    for (x, mut dice) in places(16, 9) {
        mill(
            &mut layer,
            vec2(x, skyline(x) + 0.005),
            dice.between(0.05, 0.065),
            top.mix(WOODS, 0.12),
            horizon,
            &mut dice,
        );
    }
    layer.add_land(skyline, 0.92, |y| top.mix(mist, (y - 0.6) / 0.32));
    for (x, mut dice) in places(17, 12) {
        // Strips of crop that follow the hill.
        let half = dice.between(0.1, 0.2);
        let crop = if dice.chance(0.6) { horizon } else { turf };
        layer.add_ornament(x, 0.3, |canvas| {
            for row in 1..5 {
                let strip: [Vec2; 13] = std::array::from_fn(|i| {
                    let x = x + half * (i as f32 / 6.0 - 1.0) + row as f32 * 0.015;
                    vec2(x, skyline(x) + row as f32 * 0.015)
                });
                canvas.ribbon(&strip, |i| {
                    (0.008 * (i as f32 / 24.0 * TAU).sin().max(0.0).sqrt(), crop.faded(0.4))
                });
            }
        });
    }
    layer.ending_at(0.92, mist)
}

fn mill_hills(Palette { haze, horizon, turf, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.21);
    let wave = rolling(31, 6.0);
    let skyline = move |x: f32| 0.755 + wave(x) * 0.055;
    let top = haze.mix(WOODS, 0.45).mix(turf, 0.14);
    let mist = haze.mix(horizon, 0.15).mix(WOODS, 0.12);
    for (x, mut dice) in places(18, 34) {
        let foot = vec2(x, skyline(x) + 0.01);
        layer.add(x, 0.06, |canvas| {
            tree(canvas, foot, dice.between(0.045, 0.085), top.mix(WOODS, 0.12), &mut dice)
        });
    }
    for (x, mut dice) in places(19, 6) {
        mill(
            &mut layer,
            vec2(x, skyline(x) + 0.014),
            dice.between(0.16, 0.21),
            top.mix(WOODS, 0.25),
            horizon,
            &mut dice,
        );
    }
    layer.add_land(skyline, UNDERFOOT, |y| top.mix(mist, (y - 0.66) / 0.54));
    layer
}

fn woods(Palette { haze, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.36);
    let wave = rolling(8, 5.0);
    let skyline = move |x: f32| 0.9 + wave(x) * 0.04;
    let leaves = WOODS.mix(haze, 0.36);
    for (x, mut dice) in places(20, 26) {
        layer.add(x, 0.12, |canvas| {
            tree(canvas, vec2(x, skyline(x) + 0.02), dice.between(0.09, 0.18), leaves, &mut dice)
        });
    }
    for (x, mut dice) in places(21, (PERIOD * 14.0) as u32) {
        layer.add(x, 0.05, |canvas| {
            canvas.circle(vec2(x, skyline(x) + 0.012), dice.between(0.022, 0.042), leaves)
        });
    }
    layer.add_land(skyline, UNDERFOOT, |_| leaves);
    layer
}

/// A poplar or an oak.
fn tree(canvas: &mut Canvas, foot: Vec2, height: f32, colour: Color, dice: &mut Dice) {
    canvas.placed(foot, height, |canvas| {
        canvas.stroke(&points([(0.0, 0.1), (0.0, -0.5)]), 0.06, colour);
        if dice.chance(0.45) {
            canvas.ellipse(vec2(0.0, -0.72), vec2(0.14, 0.52), colour);
        } else {
            for (x, y, radius) in [(-0.2, -0.48, 0.2), (0.2, -0.5, 0.22), (0.0, -0.68, 0.26)] {
                canvas.circle(vec2(x, y) + dice.scatter(0.03), radius, colour);
            }
        }
    });
}

fn mill(layer: &mut Layer, foot: Vec2, height: f32, colour: Color, light: Color, dice: &mut Dice) {
    layer.add(foot.x, height, |canvas| {
        canvas.placed(foot, height, |canvas| {
            canvas.convex(&points([(-0.27, 0.15), (-0.14, -0.86), (0.14, -0.86), (0.27, 0.15)]), colour);
            canvas.convex(
                &points([(-0.27, 0.15), (-0.14, -0.86), (-0.06, -0.86), (-0.12, 0.15)]),
                colour.mix(light, 0.22),
            );
            canvas.ellipse(vec2(0.0, -0.88), vec2(0.17, 0.15), colour);
            canvas.line(vec2(-0.33, -0.3), vec2(0.33, -0.3), 0.03, colour);
            for y in [-0.2, -0.58] {
                canvas.rounded(Rect::new(0.0, y, 0.07, 0.11), 0.035, colour.mix(light, 0.5));
            }
        });
    });
    let hub = foot + vec2(0.0, -0.9) * height;
    layer.add_moving(hub, height, Sway::Spin(dice.between(0.3, 0.5)), |canvas| {
        for arm in 0..4 {
            let turn = Affine2::from_scale_angle_translation(
                Vec2::splat(height),
                arm as f32 * FRAC_PI_2,
                Vec2::ZERO,
            );
            canvas.transformed(turn, |canvas| {
                let sail = points([(0.16, 0.0), (0.76, 0.0), (0.76, 0.19), (0.16, 0.14)]);
                canvas.convex(&sail, colour.mix(light, 0.5));
                canvas.outline(&sail, 0.012, colour);
                for slat in [0.31, 0.46, 0.61] {
                    canvas.stroke(&points([(slat, 0.0), (slat, 0.127 + slat / 12.0)]), 0.009, colour);
                }
                canvas.line(Vec2::ZERO, vec2(0.8, 0.0), 0.028, colour);
            });
        }
        canvas.circle(Vec2::ZERO, height * 0.04, colour.mix(light, 0.4));
    });
}
