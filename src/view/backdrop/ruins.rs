//! Ruins in the night sky: the moon, an aurora, and broken temples afloat over a sea of cloud.

use std::f32::consts::{PI, TAU};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::layer::{Layer, PERIOD, Sway, places, rolling};
use super::{BackdropFrame, UNDERFOOT, sky};
use crate::view::dice::Dice;
use crate::view::motion::points;
use crate::view::palette::{CREAM, Palette, SCARF, STAR};
use crate::view::{Canvas, Paint, Tint};

const AURORA: Color = Color::from_hex(0x58d6b8);
const MOON_ACROSS: f32 = 0.72;
/// The sky at the game's end: heights, and the colour at each.
const MORNING: [(f32, u32); 4] = [(0.0, 0x34478f), (0.3, 0x8a6fb0), (0.55, 0xf29a94), (0.86, 0xffd9a0)];

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, horizon, turf, .. } = frame.palette;
    sky::wash(canvas, frame, &[(0.0, zenith), (0.4, haze), (0.6, blush), (0.78, horizon), (0.86, horizon)]);
    sky::stars(canvas, frame, 75.0, 0.68);
    sky::aurora(canvas, frame, 0.3, AURORA.faded(0.1 + frame.lateness * 0.26), horizon);

    let moon = vec2(frame.width * MOON_ACROSS, 0.42 - frame.lateness * 0.2);
    let face = turf.mix(CREAM, 0.45).mix(horizon, 0.3);
    canvas.glow(moon, 0.4, horizon.faded(0.5));
    canvas.placed(moon, 0.105, |canvas| {
        let lit = Paint::Gradient {
            from: (vec2(0.7, -0.7), face),
            to: (vec2(-0.75, 0.75), face.mix(horizon, 0.5)),
        };
        canvas.circle(Vec2::ZERO, 1.0, lit);
        let craters = [
            (-0.35, -0.3, 0.24),
            (0.3, 0.35, 0.17),
            (-0.2, 0.5, 0.11),
            (0.42, -0.38, 0.1),
            (-0.66, 0.18, 0.09),
            (0.08, -0.02, 0.07),
        ];
        for (x, y, radius) in craters {
            canvas.circle(vec2(x, y), radius, horizon.faded(0.2));
        }
    });
    if frame.dawn > 0.0 {
        sunrise(canvas, frame);
    }
}

/// The middle and radius of the sun, in screen heights, on a screen that is `width` of them wide.
pub(in crate::view) fn rising_sun(width: f32, dawn: f32) -> (Vec2, f32) {
    (vec2(width * MOON_ACROSS, 0.9 - dawn * 0.46), (width * 0.17).min(0.1))
}

fn sunrise(canvas: &mut Canvas, frame: BackdropFrame) {
    let bands = MORNING.map(|(y, colour)| (y, Color::from_hex(colour).faded((frame.dawn * 1.3).min(1.0))));
    sky::wash(canvas, frame, &bands);
    let (sun, radius) = rising_sun(frame.width, frame.dawn);
    canvas.glow(sun, 0.5, SCARF.faded(0.2));
    canvas.circle(
        sun,
        radius,
        Paint::vertical((sun.y - radius, WHITE), (sun.y + radius, STAR.mix(CREAM, 0.6))),
    );
}

/// The morning's light on the clouds and the ruins.
pub(super) fn daylight(canvas: &mut Canvas, frame: BackdropFrame) {
    let light = |strength: f32| Color::from_hex(0xffa89c).faded(strength * frame.dawn);
    sky::wash(canvas, frame, &[(0.25, light(0.0)), (0.6, light(0.5)), (1.0, light(0.42))]);
}

pub(super) fn layers(palette: Palette) -> Vec<Layer> {
    let Palette { haze, horizon, turf, .. } = palette;
    let moonlit = horizon.mix(turf, 0.35);
    vec![
        islands(Layer::new(0.04), 1, 14, (0.045, 0.075), (0.42, 0.62), horizon.mix(haze, 0.42), moonlit),
        cloud_bank(0.07, 0.745, 0.034, 0.92, moonlit, horizon.mix(haze, 0.2)),
        islands(Layer::new(0.13), 2, 7, (0.11, 0.16), (0.6, 0.72), haze.mix(horizon, 0.27), moonlit),
        cloud_bank(0.19, 0.83, 0.05, UNDERFOOT, horizon.mix(turf, 0.12), horizon.mix(haze, 0.55)),
        aqueducts(horizon.mix(haze, 0.6), horizon),
        cloud_bank(0.38, 0.94, 0.07, UNDERFOOT, horizon.mix(haze, 0.3), horizon.mix(haze, 0.55)),
    ]
}

fn cloud_bank(nearness: f32, level: f32, puff: f32, foot: f32, top: Color, bottom: Color) -> Layer {
    let mut layer = Layer::new(nearness).drifting(nearness * 0.02);
    let wave = rolling((level * 100.0) as u64, 7.0);
    let skyline = move |x: f32| level + wave(x) * puff * 0.5;
    let from = (level - puff * 1.4, top);
    let to = (foot + puff * 1.6, bottom);
    for (x, mut dice) in places((level * 50.0) as u64, (PERIOD / puff * 0.8) as u32) {
        let radii = vec2(1.3, 0.8) * puff * dice.between(0.55, 1.15);
        layer.add(x, radii.x, |canvas| {
            canvas.ellipse(vec2(x, skyline(x) + puff * 0.2), radii, Paint::vertical(from, to))
        });
    }
    let shade = |y: f32| top.mix(bottom, (y - from.0) / (to.0 - from.0));
    layer.add_land(skyline, foot, shade);
    layer.ending_at(foot, shade(foot))
}

fn islands(
    mut layer: Layer,
    seed: u64,
    count: u32,
    sizes: (f32, f32),
    heights: (f32, f32),
    stone: Color,
    light: Color,
) -> Layer {
    for (x, mut dice) in places(seed, count) {
        let size = dice.between(sizes.0, sizes.1);
        let y = dice.between(heights.0, heights.1);
        layer.add_moving(vec2(x, y), size * 1.6, Sway::Float, |canvas| {
            canvas
                .placed(Vec2::ZERO, size, |canvas| island(canvas, stone, stone.mix(light, 0.28), &mut dice));
        });
    }
    layer
}

fn island(canvas: &mut Canvas, stone: Color, lit: Color, dice: &mut Dice) {
    let keel: Vec<Vec2> = (0..=12)
        .map(|i| {
            let x = i as f32 / 6.0 - 1.0;
            let depth = (1.0 - x.abs()).powf(0.8)
                * if i % 2 == 0 { dice.between(0.8, 1.05) } else { dice.between(0.6, 0.8) };
            vec2(x, depth)
        })
        .collect();
    canvas.polygon(&keel, stone);
    canvas.polygon(&[&keel[6..], &[vec2(0.4, 0.0), vec2(0.22, 0.3)]].concat(), stone.mix(lit, 0.4));
    for _ in 0..3 {
        let at = vec2(dice.spread(0.9), dice.between(0.85, 1.25));
        let size = dice.between(0.04, 0.09);
        canvas.convex(
            &points([(-1.0, -0.5), (0.8, -0.7), (1.0, 0.1), (0.0, 1.2)]).map(|corner| at + corner * size),
            stone,
        );
    }
    match dice.pick(3) {
        0 => temple(canvas, stone, lit),
        1 => tower(canvas, stone, lit),
        _ => {
            canvas.arc(vec2(-0.25, -0.55), 0.3, (PI, TAU), 0.11, stone);
            for (x, height) in [(-0.55, 0.56), (0.05, 0.56), (0.42, 0.42), (0.72, 0.2)] {
                column(canvas, x, height, stone, lit);
            }
        }
    }
    canvas.ellipse(Vec2::ZERO, vec2(1.0, 0.07), stone.mix(lit, 0.4));
}

fn column(canvas: &mut Canvas, x: f32, height: f32, stone: Color, lit: Color) {
    canvas.stroke(&points([(x, 0.0), (x, -height)]), 0.1, stone);
    canvas.stroke(&points([(x + 0.037, 0.0), (x + 0.037, -height)]), 0.026, lit);
    canvas.stroke(&points([(x - 0.08, -height), (x + 0.08, -height)]), 0.045, stone);
}

fn temple(canvas: &mut Canvas, stone: Color, lit: Color) {
    for (i, height) in [0.68, 0.68, 0.68, 0.68, 0.45, 0.25].into_iter().enumerate() {
        column(canvas, i as f32 * 0.26 - 0.65, height, stone, lit);
    }
    let pediment = [
        (-0.8, -0.69),
        (-0.8, -0.8),
        (0.0, -1.1),
        (0.14, -1.04),
        (0.09, -0.92),
        (0.26, -0.82),
        (0.22, -0.69),
    ];
    canvas.polygon(&points(pediment), stone);
    canvas.stroke(&points([(-0.8, -0.8), (0.0, -1.1), (0.14, -1.04)]), 0.025, lit);
    canvas.stroke(&points([(-0.82, -0.06), (0.82, -0.06)]), 0.1, stone);
}

fn tower(canvas: &mut Canvas, stone: Color, lit: Color) {
    canvas.circle(vec2(-0.15, -1.0), 0.23, stone);
    canvas.arc(vec2(-0.15, -1.0), 0.215, (-PI * 0.5, 0.0), 0.03, lit);
    canvas.line(vec2(-0.15, -1.2), vec2(-0.15, -1.42), 0.025, stone);
    canvas.polygon(
        &points([
            (-0.42, 0.0),
            (-0.38, -1.0),
            (0.08, -1.0),
            (0.1, -0.45),
            (0.34, -0.45),
            (0.4, -0.3),
            (0.55, -0.26),
            (0.66, 0.0),
        ]),
        stone,
    );
    canvas.line(vec2(-0.43, -0.98), vec2(0.13, -0.98), 0.05, lit);
    for y in [-0.82, -0.45] {
        canvas.rounded(Rect::new(-0.2, y, 0.1, 0.19), 0.05, lit.mix(CREAM, 0.3));
    }
}

/// Runs of tall arches that rise out of the cloud and break off.
fn aqueducts(stone: Color, light: Color) -> Layer {
    const SPAN: f32 = 0.13;
    let mut layer = Layer::new(0.29);
    let lit = stone.mix(light, 0.4);
    for (x, mut dice) in places(9, 4) {
        let arches = 2 + dice.pick(3);
        let top = dice.between(0.7, 0.79);
        let right = x + arches as f32 * SPAN + 0.03;
        let mut wall = points([
            (x, 1.0),
            (x, top + 0.07),
            (x - 0.035, top + 0.035),
            (x - 0.02, top),
            (right - 0.05, top),
        ])
        .to_vec();
        wall.extend(points([
            (right - 0.04, top + 0.02),
            (right - 0.012, top + 0.028),
            (right, top + 0.07),
            (right, 1.0),
        ]));
        for arch in (0..arches).rev() {
            let centre = vec2(x + 0.015 + (arch as f32 + 0.5) * SPAN, top + 0.09);
            wall.push(vec2(centre.x + 0.05, 1.0));
            wall.extend((0..=14).map(|i| centre + Vec2::from_angle(-PI * i as f32 / 14.0) * 0.05));
            wall.push(vec2(centre.x - 0.05, 1.0));
        }
        layer.add(x, 0.7, |canvas| {
            canvas.polygon(&wall, Paint::vertical((top, stone), (1.0, stone.mix(light, 0.25))));
            for stump in 0..arches {
                let foot = vec2(x + 0.015 + stump as f32 * SPAN, top + 0.002);
                let height = dice.between(0.015, 0.085);
                let shaft = [(-0.011, 0.0), (-0.01, -height), (0.01, 0.012 - height), (0.011, 0.0)];
                canvas.convex(&points(shaft).map(|corner| foot + corner), stone);
            }
            for arch in 0..arches {
                let centre = vec2(x + 0.015 + (arch as f32 + 0.5) * SPAN, top + 0.09);
                canvas.arc(centre, 0.058, (PI, TAU), 0.003, lit.faded(0.5));
                let vine = centre + vec2(dice.spread(0.03), -0.05);
                canvas.ribbon(
                    &[vine, vine + vec2(0.003, 0.04), vine + vec2(0.0, dice.between(0.06, 0.12))],
                    |i| (0.005 - i as f32 * 0.002, stone),
                );
            }
        });
    }
    layer
}
