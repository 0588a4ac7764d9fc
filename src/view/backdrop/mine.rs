//! A cavern over a lake of fire: columns of rock, a viaduct, headframes, and pillars with no top or bottom.

use std::f32::consts::{PI, TAU};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::layer::{Layer, PERIOD, STOREY, Sway, places, rolling};
use super::{BackdropFrame, UNDERFOOT, sky};
use crate::view::dice::Dice;
use crate::view::motion::points;
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

const LAKE_LEVEL: f32 = 0.74;
/// The lake sinks with the columns that stand in it.
const SHORE_NEARNESS: f32 = 0.04;
/// The roof is painted up to here, which stays off the screen when it sinks.
const OVERHEAD: f32 = -0.06;

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, horizon, .. } = frame.palette;
    let level = LAKE_LEVEL + frame.travel.y * SHORE_NEARNESS;
    let glare = blush.mix(horizon, 0.55 + (frame.seconds * 0.7).sin() * 0.05);
    sky::wash(canvas, frame, &[(0.0, zenith), (0.22, haze), (0.5, blush), (level, glare)]);
    sky::wash(canvas, frame, &[(level, horizon.mix(CREAM, 0.25)), (level + 0.035, horizon), (1.0, blush)]);
}

pub(super) fn layers(palette: Palette) -> Vec<Layer> {
    vec![far_shore(palette), viaduct(palette), workings(palette), pillars(palette)]
}

/// A stalagmite, or with its tip below its root a stalactite. A second paint is for its lit side.
fn spire(canvas: &mut Canvas, root: Vec2, tip: f32, half: f32, paints: &[Paint], dice: &mut Dice) {
    let lean = dice.spread(half * 0.2);
    let mut side = |out: f32| -> [Vec2; 6] {
        std::array::from_fn(|step| {
            let share = (step as f32 / 5.0 + dice.spread(0.06) * f32::from(step > 0)).min(1.0);
            let girth = 0.025 + (1.0 - share).powf(1.7) * dice.between(0.82, 1.0);
            vec2(root.x + lean * share + out * half * girth, root.y + (tip - root.y) * share)
        })
    };
    let left = side(-1.0);
    for (edge, &paint) in [side(1.0), side(-0.4)].into_iter().zip(paints) {
        let outline: Vec<Vec2> = left.into_iter().chain(edge.into_iter().rev()).collect();
        canvas.polygon(&outline, paint);
    }
}

/// The rock's two paints, from `top` at the roof to `foot` at the lake.
fn rock_paints(top: Color, foot: Color, light: Color) -> [Paint; 2] {
    [0.0, 0.14].map(|share| Paint::vertical((0.08, top), (LAKE_LEVEL, foot.mix(light, share))))
}

fn roof(layer: &mut Layer, seed: u64, count: u32, longest: f32, paint: Paint) {
    for (x, mut dice) in places(seed, count) {
        let length = longest * (0.3 + 0.7 * dice.between(0.0, 1.0).powi(2));
        let half = 0.05 + length * 0.17;
        layer.add(x, half, |canvas| {
            spire(canvas, vec2(x, OVERHEAD), OVERHEAD + length, half, &[paint], &mut dice)
        });
    }
}

fn far_shore(Palette { zenith, haze, blush, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(SHORE_NEARNESS);
    let paints = rock_paints(zenith.mix(haze, 0.25), blush.mix(horizon, 0.12), horizon);
    roof(&mut layer, 31, 28, 0.52, paints[0]);
    for (i, (x, mut dice)) in places(32, 18).enumerate() {
        let is_column = i % 3 == 0;
        let half = if is_column { dice.between(0.11, 0.16) } else { dice.between(0.04, 0.08) };
        layer.add(x, half * 1.3, |canvas| {
            if is_column {
                spire(canvas, vec2(x, OVERHEAD), 0.66, half * 1.2, &paints[..1], &mut dice);
            }
            let height = half * if is_column { 4.6 } else { 2.6 };
            spire(canvas, vec2(x, LAKE_LEVEL + 0.002), LAKE_LEVEL - height, half, &paints, &mut dice);
        });
    }
    for (x, mut dice) in places(33, 4) {
        layer.add(x, 0.25, |canvas| fall(canvas, x, dice.between(0.3, 0.46), paints, horizon, &mut dice));
    }
    for (x, mut dice) in places(34, 70) {
        let depth = dice.between(0.1, 1.0).powi(2);
        let radii = vec2(dice.between(0.02, 0.05) + depth * 0.04, 0.0012 + depth * 0.004);
        layer.add(x, 0.1, |canvas| {
            canvas.ellipse(vec2(x, LAKE_LEVEL + depth * 0.16), radii, blush.faded(0.6))
        });
    }
    layer
}

/// A bluff, down whose steps molten rock pours.
fn fall(canvas: &mut Canvas, x: f32, top: f32, [rock, _]: [Paint; 2], light: Color, dice: &mut Dice) {
    let at = |across: f32, down: f32| vec2(x + across, top + (LAKE_LEVEL - top) * down);
    let side = [(0.22, 1.0), (0.16, 0.6), (0.14, 0.1), (0.09, -0.12), (0.04, -0.15), (0.025, 0.0)];
    let left = side.map(|(across, down)| at(-across, down * dice.between(0.7, 1.0).max(down)));
    let bluff: Vec<Vec2> =
        left.into_iter().chain(side.into_iter().rev().map(|(across, down)| at(across, down))).collect();
    canvas.polygon(&bluff, rock);
    for (across, from, to, width) in
        [(0.0, 0.0, 0.42, 0.03), (0.028, 0.42, 1.0, 0.026), (-0.022, 0.42, 1.0, 0.012)]
    {
        let stream = [at(across, from), at(across, to)];
        canvas.stroke(
            &stream,
            width,
            Paint::vertical((stream[0].y, light.faded(0.75)), (stream[1].y, light.faded(0.5))),
        );
        canvas.ribbon(&stream, |end| (width * [0.5, 0.1][end], light.mix(CREAM, 0.25).faded(0.7)));
        canvas.ellipse(stream[1], vec2(width * 1.5, 0.004), light);
    }
    canvas.glow(vec2(x, LAKE_LEVEL), 0.13, light.faded(0.3));
}

fn lamp(canvas: &mut Canvas, at: Vec2, size: f32, light: Color) {
    canvas.glow(at, size * 7.0, light.faded(0.4));
    canvas.circle(at, size, light);
}

/// A tower of cross-braced timber from `top` down to `foot`, whose half-width grows by `splay`.
fn trestle(canvas: &mut Canvas, top: Vec2, foot: f32, half: f32, splay: f32, paint: Paint) {
    let bays = ((foot - top.y) / (half * 2.0 + splay)).ceil() as usize;
    let joint = |bay: usize, side: f32| {
        let share = bay as f32 / bays as f32;
        vec2(top.x + side * (half + splay * share), top.y + (foot - top.y) * share)
    };
    for side in [-1.0, 1.0] {
        canvas.stroke(&[joint(0, side), joint(bays, side)], half * 0.3, paint);
        for bay in 0..bays {
            canvas.stroke(&[joint(bay, side), joint(bay + 1, -side)], half * 0.15, paint);
        }
    }
}

fn viaduct(Palette { zenith, haze, blush, horizon, lamplight, .. }: Palette) -> Layer {
    const FOOT: f32 = 0.83;
    let mut layer = Layer::new(0.1);
    let paints = rock_paints(zenith, haze.mix(blush, 0.62), horizon);
    let timber = paints[0];
    roof(&mut layer, 35, 28, 0.36, paints[0]);
    for (start, end, deck) in [(0.2, 1.3, 0.63), (2.2, 3.1, 0.58), (3.9, 5.2, 0.66)] {
        let mut dice = Dice::new((start * 10.0) as u64);
        let bents = ((end - start) / 0.13_f32) as usize;
        layer.add(f32::midpoint(start, end), (end - start) / 2.0 + 0.2, |canvas| {
            canvas.stroke(&points([(start, deck), (end, deck)]), 0.007, timber);
            for bent in 1..bents {
                let x = start + (end - start) * bent as f32 / bents as f32;
                trestle(canvas, vec2(x, deck), FOOT, 0.012, 0.012, timber);
                canvas.stroke(
                    &points([(x - 0.06, deck), (x, deck + 0.045), (x + 0.06, deck)]),
                    0.003,
                    timber,
                );
                if bent % 2 == 1 {
                    canvas.stroke(&points([(x, deck), (x, deck - 0.03)]), 0.002, timber);
                    lamp(canvas, vec2(x, deck - 0.03), 0.003, lamplight);
                }
            }
            for wagon in 0..4 {
                let at = vec2(start + 0.3 + wagon as f32 * 0.036, deck - 0.004);
                canvas.circle(at - Vec2::Y * 0.013, 0.011, horizon.mix(blush, 0.3));
                let tub = points([(-0.016, -0.018), (0.016, -0.018), (0.011, 0.0), (-0.011, 0.0)]);
                canvas.convex(&tub.map(|corner| at + corner), timber);
            }
            for x in [start, end] {
                let reflection =
                    Paint::vertical((FOOT, haze.mix(blush, 0.62)), (FOOT + 0.07, blush.faded(0.0)));
                canvas.convex(
                    &points([
                        (x - 0.108, FOOT - 0.002),
                        (x + 0.108, FOOT - 0.002),
                        (x + 0.06, FOOT + 0.07),
                        (x - 0.06, FOOT + 0.07),
                    ]),
                    reflection,
                );
                spire(canvas, vec2(x, FOOT), deck - dice.between(0.2, 0.34), 0.12, &paints, &mut dice);
            }
        });
    }
    layer
}

fn workings(Palette { zenith, haze, blush, lamplight, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.19);
    let wave = rolling(41, 7.0);
    let crags = rolling(42, 41.0);
    let skyline = move |x: f32| 0.95 + wave(x) * 0.04 + crags(x) * 0.008;
    let rock = haze.mix(blush, 0.22);
    for (x, mut dice) in places(43, 5) {
        let foot = vec2(x, skyline(x) + 0.03);
        let height = dice.between(0.3, 0.37);
        layer.add(x, 0.35, |canvas| canvas.placed(foot, height, |canvas| headframe(canvas, rock, lamplight)));
        layer.add_moving(
            foot - Vec2::Y * height * 1.04,
            0.06,
            Sway::Spin(dice.between(0.5, 0.9)),
            |canvas| {
                canvas.ring(Vec2::ZERO, height * 0.15, 0.006, rock);
                for spoke in 0..4 {
                    let reach = Vec2::from_angle(spoke as f32 * PI / 4.0) * height * 0.15;
                    canvas.stroke(&[-reach, reach], 0.003, rock);
                }
            },
        );
    }
    layer.add_land(skyline, UNDERFOOT, |y| rock.mix(zenith, (y - 0.9) * 1.5));
    layer
}

/// A unit high, with its winding house. Its wheel is drawn apart, because it turns.
fn headframe(canvas: &mut Canvas, timber: Color, light: Color) {
    trestle(canvas, vec2(0.0, -0.9), 0.1, 0.09, 0.08, timber.into());
    canvas.stroke(&points([(-0.18, -0.88), (0.18, -0.88)]), 0.035, timber);
    canvas.stroke(&points([(-0.08, -0.9), (0.0, -1.04), (0.55, 0.1)]), 0.03, timber);
    canvas.stroke(&points([(0.11, -1.14), (0.78, -0.25)]), 0.007, timber);
    canvas.convex(&points([(0.52, 0.2), (0.52, -0.26), (0.76, -0.42), (1.0, -0.26), (1.0, 0.2)]), timber);
    canvas.stroke(&points([(0.92, 0.0), (0.92, -0.62)]), 0.06, timber);
    for x in [0.62, 0.73, 0.84] {
        canvas.rounded(Rect::new(x, -0.24, 0.05, 0.08), 0.01, light.faded(0.7));
    }
    lamp(canvas, vec2(-0.17, -0.82), 0.014, light);
}

/// These go on up for ever, so that a climb of any height has something to pass.
fn pillars(Palette { zenith, haze, blush, horizon, lamplight, .. }: Palette) -> Layer {
    const ROWS: usize = 40;
    let mut layer = Layer::new(0.3).endless(WHITE.mix(zenith, 0.5));
    let rock = haze.mix(blush, 0.08);
    for (i, (x, mut dice)) in places(44, 4).enumerate() {
        // A wave repeats with the layer's width, and so also with a storey that is stretched to it.
        let wave = |seed: u64, humps: f32| {
            let wave = rolling(seed + i as u64 * 8, humps);
            move |y: f32| wave(y * PERIOD / STOREY)
        };
        let girth = wave(0, 2.0);
        let ledges = [wave(1, 9.0), wave(2, 6.0), wave(3, 8.0)];
        let edge = |which: usize, y: f32| {
            vec2(x + [-1.0, -0.55, 1.0][which] * (0.068 + girth(y) * 0.035) + ledges[which](y) * 0.012, y)
        };
        layer.add(x, 0.3, |canvas| {
            let scaffold = x + 0.14;
            for bay in 0..8 {
                let top = bay as f32 * STOREY / 8.0;
                trestle(canvas, vec2(scaffold, top), top + STOREY / 8.0, 0.026, 0.0, rock.into());
                if bay % 2 == 1 {
                    let tip = vec2(scaffold + dice.between(0.06, 0.11), top);
                    canvas.stroke(&[vec2(x, top), tip], 0.008, rock);
                    canvas.stroke(
                        &[vec2(scaffold + 0.026, top + 0.05), tip, tip + Vec2::Y * 0.04],
                        0.003,
                        rock,
                    );
                    lamp(canvas, tip + Vec2::Y * 0.045, 0.006, lamplight);
                }
            }
            let [left, ridge, right]: [[Vec2; ROWS + 1]; 3] = std::array::from_fn(|which| {
                std::array::from_fn(|row| edge(which, row as f32 * STOREY / ROWS as f32))
            });
            let lit = rock.mix(horizon, 0.13);
            for (from, to, colour) in [(&left, &ridge, lit), (&ridge, &right, rock)] {
                for row in 0..ROWS {
                    canvas.patch(&[from[row], to[row], to[row + 1], from[row + 1]].map(|at| (at, colour)));
                }
            }
            for (line, colour) in [(&left, rock.mix(horizon, 0.3)), (&ridge, rock), (&right, rock)] {
                canvas.stroke(line, 0.003, colour);
            }
            for row in (1..ROWS - 1).filter(|&row| (row as f32 * TAU * 0.37).sin() > 0.4) {
                let bed = [ridge[row], ridge[row].lerp(right[row + 1], dice.between(0.3, 0.9))];
                canvas.ribbon(&bed, |end| ([0.006, 0.0][end], lit));
            }
        });
    }
    layer
}
