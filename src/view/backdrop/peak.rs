//! Snowy peaks under the northern lights, with cableways over forests of pine.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::layer::{Layer, Sway, places, rolling};
use super::{BackdropFrame, UNDERFOOT, sky};
use crate::view::dice::Dice;
use crate::view::motion::{curve, points};
use crate::view::palette::Palette;
use crate::view::{Canvas, Paint, Tint};

const AURORA: Color = Color::from_hex(0x8cf59a);
/// Where the mountains are lost in mist.
const MIST_LEVEL: f32 = 0.76;

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, .. } = frame.palette;
    let mist = mist(frame.palette);
    sky::wash(canvas, frame, &[(0.0, zenith), (0.3, haze), (0.55, blush), (0.7, mist), (0.88, mist)]);
    sky::stars(canvas, frame, 36.0, 0.42);
    sky::aurora(canvas, frame, 0.2, AURORA.faded(0.5 + frame.lateness * 0.25), blush);
}

fn mist(palette: Palette) -> Color {
    palette.blush.mix(palette.horizon, 0.25)
}

pub(super) fn layers(palette: Palette) -> Vec<Layer> {
    vec![
        range(Layer::new(0.035), palette, 10, (0.16, 0.25), 0.5),
        range(Layer::new(0.07), palette, 7, (0.32, 0.5), 0.0).ending_at(0.86, mist(palette)),
        snowfields(palette),
        forest(palette),
    ]
}

/// `distance` is the share of their colour that is lost to the air.
fn range(mut layer: Layer, palette: Palette, count: u32, heights: (f32, f32), distance: f32) -> Layer {
    let Palette { haze, blush, horizon, turf, .. } = palette;
    let colours = [blush.mix(horizon, 0.6).mix(turf, 0.35), haze.mix(blush, 0.3).mix(turf, 0.1), haze];
    for (x, mut dice) in places(u64::from(count) + 50, count) {
        let height = dice.between(heights.0, heights.1);
        let paints =
            colours.map(|colour| Paint::vertical((0.2, colour.mix(blush, distance)), (1.0, mist(palette))));
        layer.add(x, height * 1.3, |canvas| {
            canvas.placed(vec2(x, MIST_LEVEL - height), height, |canvas| mountain(canvas, paints, &mut dice));
        });
    }
    layer
}

/// A unit high, with its summit at the origin.
fn mountain(canvas: &mut Canvas, [lit, shade, rock]: [Paint; 3], dice: &mut Dice) {
    const STEPS: usize = 10;
    let mut ridge = |lean: f32, roughness: f32| -> [Vec2; STEPS + 1] {
        let lean = lean * dice.between(0.8, 1.15);
        std::array::from_fn(|step| {
            let down = step as f32 / STEPS as f32;
            let jog = dice.between(0.2, 1.0) * roughness * [-1.0, 1.0][step % 2];
            vec2(lean * down.powf(1.2) + jog * f32::from(step > 0), down)
        })
    };
    let left = ridge(-1.05, 0.04);
    let spine = ridge(0.16, 0.055);
    let right = ridge(1.05, 0.04);
    let face = |one: &[Vec2], other: &[Vec2]| -> Vec<Vec2> {
        one.iter().rev().chain(&other[1..]).copied().collect()
    };
    canvas.polygon(&face(&spine, &right), shade);
    canvas.polygon(&face(&left, &spine), lit);
    canvas.stroke(&spine, 0.006, lit);
    // Gullies of shadow run down the lit face, and ribs of bare rock down the other.
    for step in 1..STEPS - 2 {
        for (from, to, paint) in [(&left, &spine, shade), (&right, &spine, rock), (&spine, &right, rock)] {
            if dice.chance(0.7) {
                let across = |step: usize, share: f32| from[step].lerp(to[step], share);
                let share = dice.between(0.12, 0.3);
                let gully = [
                    from[step],
                    across(step + 1, share),
                    across(step + 2, share + 0.06),
                    across(step + 1, share + 0.2 / (step as f32).sqrt()),
                ];
                canvas.polygon(&gully, paint);
            }
        }
    }
}

/// Tiers of boughs. If there is `snow`, it lies on their left.
fn pine(canvas: &mut Canvas, foot: Vec2, height: f32, needles: Color, snow: Option<Color>) {
    canvas.placed(foot, height, |canvas| {
        let tiers = if snow.is_some() { 4 } else { 2 };
        for tier in (0..tiers).rev() {
            let share = (tier + 1) as f32 / tiers as f32;
            let top = vec2(0.0, (share - 1.0 / tiers as f32) * 0.68 - 1.0);
            let hem = vec2(0.06 + share * 0.2, share * 0.95 - 0.92);
            let left = hem * vec2(-1.0, 1.0);
            canvas.convex(&[top, hem, left], needles);
            if let Some(snow) = snow {
                canvas.convex(&[top, top.lerp(hem, 0.35), top.lerp(left, 0.85)], snow);
            }
        }
    });
}

fn snowfields(palette: Palette) -> Layer {
    let Palette { haze, blush, horizon, lamplight, .. } = palette;
    let mut layer = Layer::new(0.16);
    let wave = rolling(61, 6.0);
    let skyline = move |x: f32| 0.78 + wave(x) * 0.045;
    let dark = haze.mix(blush, 0.4);
    let snow = blush.mix(horizon, 0.5);
    layer.add_land(skyline, 1.05, |y| snow.mix(blush, (y - 0.72) / 0.33));
    for (x, mut dice) in places(62, 22) {
        layer.add(x, 0.12, |canvas| {
            for _ in 0..4 {
                let x = x + dice.spread(0.07);
                pine(
                    canvas,
                    vec2(x, skyline(x) + dice.between(0.005, 0.05)),
                    dice.between(0.035, 0.06),
                    dark,
                    None,
                );
            }
        });
    }
    for (x, mut dice) in places(63, 3) {
        let foot = |x: f32| vec2(x, skyline(x) + 0.02);
        let heads =
            [(-0.55, 0.05), (0.0, 0.17), (0.55, 0.29)].map(|(aside, height)| vec2(x + aside, 0.76 - height));
        let heads = if dice.chance(0.5) { heads } else { heads.map(|head| vec2(2.0 * x - head.x, head.y)) };
        layer.add(x, 0.65, |canvas| {
            for head in heads {
                pylon(canvas, head, foot(head.x).y, dark);
            }
            canvas.placed(foot(heads[0].x), 0.04, |canvas| cabin(canvas, dark, snow, lamplight));
        });
        for &[from, to] in heads.array_windows() {
            let cable = curve::<9>(from, from.midpoint(to) + Vec2::Y * 0.05, to);
            layer.add(cable[4].x, 0.3, |canvas| canvas.stroke(&cable, 0.0018, dark));
            layer.add_moving(cable[3 + dice.pick(3) as usize], 0.03, Sway::Rock, |canvas| {
                canvas.stroke(&[Vec2::ZERO, Vec2::Y * 0.02], 0.002, dark);
                canvas.rounded(Rect::new(-0.016, 0.016, 0.032, 0.024), 0.006, dark);
                for x in [-0.011, 0.002] {
                    canvas.rect(Rect::new(x, 0.021, 0.009, 0.008), lamplight);
                }
            });
        }
    }
    layer
}

fn pylon(canvas: &mut Canvas, head: Vec2, foot: f32, iron: Color) {
    let leg = |side: f32, share: f32| head + vec2(side * 0.08, 1.0) * (foot - head.y) * share;
    canvas.stroke(&[head - Vec2::X * 0.016, head + Vec2::X * 0.016], 0.004, iron);
    for side in [-1.0, 1.0] {
        canvas.stroke(&[head, leg(side, 1.0)], 0.003, iron);
        for bay in 1..6 {
            canvas.stroke(&[leg(side, bay as f32 / 6.0), leg(-side, (bay + 1) as f32 / 6.0)], 0.0015, iron);
        }
    }
}

fn cabin(canvas: &mut Canvas, walls: Color, snow: Color, light: Color) {
    canvas.convex(&points([(-0.8, 0.1), (-0.8, -0.7), (0.0, -1.25), (0.8, -0.7), (0.8, 0.1)]), walls);
    canvas.stroke(&points([(-1.05, -0.6), (0.0, -1.3), (1.05, -0.6)]), 0.2, snow);
    canvas.glow(vec2(0.0, -0.3), 1.6, light.faded(0.25));
    for x in [-0.5, 0.15] {
        canvas.rect(Rect::new(x, -0.55, 0.35, 0.32), light);
    }
}

fn forest(Palette { haze, blush, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.33);
    let wave = rolling(64, 5.0);
    let skyline = move |x: f32| 1.0 + wave(x) * 0.045;
    let needles = haze.mix(blush, 0.2);
    let snow = blush.mix(horizon, 0.12);
    for (x, mut dice) in places(65, 50).filter(|&(x, _)| wave(x) < 0.35) {
        let height = dice.between(0.1, 0.24);
        layer.add(x, 0.08, |canvas| pine(canvas, vec2(x, skyline(x) + 0.015), height, needles, Some(snow)));
    }
    layer.add_land(skyline, UNDERFOOT, |y| needles.mix(haze, (y - 0.9) * 3.0));
    layer
}
