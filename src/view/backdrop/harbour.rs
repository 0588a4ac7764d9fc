//! A harbour at dusk: the sun on the sea, headlands, moored ships and a waterfront.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::layer::{Layer, Sway, places, rolling};
use super::{BackdropFrame, UNDERFOOT, sky};
use crate::view::dice::Dice;
use crate::view::motion::{curve, points, smoothstep};
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

const SEA_LEVEL: f32 = 0.6;
/// The sea's horizon sinks with the headlands that stand on it.
const HEADLANDS_NEARNESS: f32 = 0.05;

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, horizon, .. } = frame.palette;
    let level = SEA_LEVEL + frame.travel.y * HEADLANDS_NEARNESS;
    sky::wash(canvas, frame, &[(0.0, zenith), (0.32, haze), (0.48, blush), (level, horizon)]);
    sky::stars(canvas, frame, 40.0, 0.24 + frame.lateness * 0.24);

    let sun = vec2(frame.width * 0.66, level - 0.075 + frame.lateness.powi(2) * 0.13);
    canvas.glow(sun, 0.42, horizon.faded(0.36 - frame.lateness * 0.1));
    canvas.circle(
        sun,
        0.088,
        Paint::vertical((sun.y - 0.09, CREAM), (sun.y + 0.09, horizon.mix(CREAM, 0.3))),
    );

    let sea = [
        (level, blush.mix(horizon, 0.25)),
        (level + 0.07, haze.mix(blush, 0.2)),
        (1.0, zenith.mix(haze, 0.3)),
    ];
    sky::wash(canvas, frame, &sea);
    let mut dice = Dice::new(11);
    for row in 0..20 {
        let depth = row as f32 / 20.0;
        let shimmer = (frame.seconds * dice.between(0.7, 1.5) + row as f32 * 2.1).sin();
        let at =
            vec2(sun.x + dice.spread(0.07) * depth + shimmer * 0.008, level + 0.004 + depth.powf(1.4) * 0.2);
        let radii =
            vec2(dice.between(0.035, 0.085) * (1.0 - depth * 0.55) + shimmer * 0.008, 0.0016 + depth * 0.001);
        canvas.ellipse(
            at,
            radii,
            horizon.mix(CREAM, 0.5).faded((0.85 - depth * 0.75) * (1.0 - frame.lateness * 0.6)),
        );
    }
    sky::birds(canvas, frame, zenith.mix(haze, 0.25));
}

pub(super) fn layers(palette: Palette) -> Vec<Layer> {
    vec![clouds(palette), headlands(palette), ships(palette), waterfront(palette), quays(palette)]
}

fn clouds(Palette { zenith, haze, blush, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.02).drifting(0.003);
    for (x, mut dice) in places(1, 15) {
        let y = dice.between(0.13, 0.47);
        let length = dice.between(0.14, 0.3);
        let low = smoothstep(0.1, 0.5, y);
        let belly = haze.mix(blush, 0.2 + low).mix(horizon, low * 0.6);
        let top = zenith.mix(haze, 0.7 + low).mix(blush, low * 0.75);
        layer.add(x, 0.5, |canvas| {
            // Tapered and soft, so that none can be taken for a ledge.
            for (row, share) in [(-1.1, 0.4), (0.0, 0.95), (1.0, 0.6)] {
                let middle = vec2(x + dice.spread(0.09), y + row * 0.013);
                let half = vec2(length * share, 0.012);
                let wisp: Vec<Vec2> = (0..32)
                    .map(|i| Vec2::from_angle(i as f32 * std::f32::consts::TAU / 32.0))
                    .map(|unit| {
                        middle
                            + vec2(unit.x, unit.y * unit.y.abs() * if unit.y > 0.0 { 0.4 } else { 1.0 })
                                * half
                    })
                    .collect();
                canvas.polygon(
                    &wisp,
                    Paint::vertical(
                        (middle.y - half.y, top.faded(0.4)),
                        (middle.y + half.y, belly.faded(0.85)),
                    ),
                );
            }
        });
    }
    layer
}

fn headlands(Palette { haze, blush, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(HEADLANDS_NEARNESS);
    let far = rolling(5, 5.0);
    let near = rolling(9, 7.0);
    let crags = rolling(2, 37.0);
    // The land parts where the sun stands as a level begins.
    let bay = |x: f32| 1.0 - smoothstep(0.55, 1.0, x) * smoothstep(2.1, 1.55, x);
    let far = move |x: f32| SEA_LEVEL - (0.085 + far(x) * 0.05 + crags(x) * 0.007) * bay(x);
    layer.add_land(far, SEA_LEVEL, |y| haze.mix(blush, 0.4 + (y - 0.45) * 3.0));
    let near =
        move |x: f32| SEA_LEVEL + 0.012 - (0.045 + near(x) * 0.03 + crags(x + 1.0) * 0.005) * bay(x + 0.1);
    let shade = haze.mix(blush, 0.12);
    layer.add_land(near, SEA_LEVEL + 0.008, |_| shade);
    for x in [0.45, 3.4] {
        layer.add(x, 0.3, |canvas| {
            canvas.placed(vec2(x, near(x) + 0.004), 0.085, |canvas| lighthouse(canvas, shade, horizon))
        });
    }
    layer
}

fn lighthouse(canvas: &mut Canvas, shade: Color, light: Color) {
    let lamp = vec2(0.0, -0.9);
    for side in [-1.0, 1.0] {
        let beam = Paint::Gradient {
            from: (lamp, CREAM.faded(0.4)),
            to: (lamp + Vec2::X * side * 2.6, CREAM.faded(0.0)),
        };
        canvas.convex(&[lamp, lamp + vec2(side * 2.6, -0.25), lamp + vec2(side * 2.6, 0.25)], beam);
    }
    canvas.convex(&points([(-0.15, 0.1), (-0.09, -0.8), (0.09, -0.8), (0.15, 0.1)]), shade);
    canvas.convex(
        &points([(-0.12, -0.33), (-0.108, -0.52), (0.108, -0.52), (0.12, -0.33)]),
        shade.mix(light, 0.35),
    );
    canvas.line(vec2(-0.13, -0.8), vec2(0.13, -0.8), 0.05, shade);
    canvas.rounded(Rect::new(-0.065, -0.98, 0.13, 0.15), 0.02, CREAM);
    canvas.convex(&points([(-0.12, -0.97), (0.0, -1.12), (0.12, -0.97)]), shade);
    canvas.glow(lamp, 0.5, light.faded(0.5));
}

fn ships(Palette { zenith, haze, horizon, .. }: Palette) -> Layer {
    let mut layer = Layer::new(0.11);
    for (x, mut dice) in places(4, 70) {
        let at = vec2(x, SEA_LEVEL + dice.between(0.04, 0.3));
        let radii = vec2(dice.between(0.015, 0.05), 0.0013);
        layer.add(x, 0.06, |canvas| canvas.ellipse(at, radii, horizon.faded(0.22)));
    }
    for (i, (x, mut dice)) in places(6, 11).enumerate() {
        let (masts, size, y) = if i % 2 == 1 { (2 + dice.pick(2), 0.085, 0.675) } else { (1, 0.045, 0.645) };
        let hull = haze.mix(zenith, if masts > 1 { 0.36 } else { 0.18 });
        layer.add(x, 0.15, |canvas| {
            canvas.ellipse(vec2(x, y + 0.004), vec2(size * 0.95, 0.005), hull.faded(0.5))
        });
        layer.add_moving(vec2(x, y), 0.2, Sway::Rock, |canvas| {
            canvas.placed(Vec2::ZERO, size, |canvas| ship(canvas, masts, hull, haze.mix(horizon, 0.42)));
        });
    }
    layer
}

fn ship(canvas: &mut Canvas, masts: u32, hull: Color, cloth: Color) {
    let mut stay = vec![vec2(-0.95, -0.36)];
    for mast in 0..masts {
        let x = (mast as f32 + 0.5) / masts as f32 * 1.5 - 0.8;
        let height = if mast == masts / 2 { 1.95 } else { 1.6 };
        canvas.line(vec2(x, 0.0), vec2(x, -height), 0.035, hull);
        canvas.convex(&points([(x, -height), (x - 0.2, 0.05 - height), (x, 0.1 - height)]), hull);
        stay.push(vec2(x, 0.15 - height));
        if masts == 1 {
            let mut sail =
                curve::<7>(vec2(x - 0.06, -1.75), vec2(x - 0.7, -1.1), vec2(x - 0.85, -0.48)).to_vec();
            sail.push(vec2(x - 0.06, -0.42));
            canvas.convex(&sail, cloth);
            continue;
        }
        for (top, bottom, half) in [(0.86, 0.68, 0.14), (0.65, 0.46, 0.19), (0.43, 0.22, 0.23)] {
            let top = -height * top;
            let bottom = -height * bottom;
            let edge = |side: f32| {
                curve::<5>(
                    vec2(x + side * half * 0.8, top),
                    vec2(x + side * half + 0.1, (top + bottom) / 2.0),
                    vec2(x + side * half, bottom),
                )
            };
            let sail: Vec<Vec2> = edge(1.0).into_iter().chain(edge(-1.0).into_iter().rev()).collect();
            canvas.convex(&sail, cloth);
        }
    }
    let head = stay[stay.len() - 1];
    let bowsprit = vec2(1.4, -0.48);
    canvas.convex(&[head.lerp(bowsprit, 0.15), head.lerp(bowsprit, 0.88), vec2(head.x + 0.3, -0.48)], cloth);
    stay.push(bowsprit);
    canvas.stroke(&stay, 0.012, hull);
    canvas.line(vec2(0.8, -0.27), bowsprit, 0.035, hull);
    let body = [
        (-1.02, -0.4),
        (-0.6, -0.36),
        (-0.55, -0.24),
        (0.4, -0.22),
        (1.05, -0.36),
        (0.92, -0.12),
        (0.7, 0.04),
        (-0.82, 0.04),
    ];
    canvas.polygon(&points(body), hull);
}

fn waterfront(Palette { zenith, haze, horizon, .. }: Palette) -> Layer {
    const FOOT: f32 = 0.8;
    let mut layer = Layer::new(0.2);
    let top = haze.mix(zenith, 0.52);
    let mist = haze.mix(zenith, 0.42);
    let paint = Paint::vertical((0.4, top.mix(zenith, 0.15)), (FOOT, mist));
    let mut dice = Dice::new(21);
    for (start, end) in [(-0.15, 0.62), (1.75, 2.9), (3.7, 4.9)] {
        // The back row stands on the hill, so it is taller and paler.
        for (rise, paint) in [(0.15, Paint::from(haze.mix(zenith, 0.3))), (0.05, paint)] {
            let mut x = start + rise * 0.5;
            while x < end - rise {
                let hill = ((x - start) / (end - start) * std::f32::consts::PI).sin();
                let size = vec2(dice.between(0.05, 0.08), dice.between(0.06, 0.11) + hill * rise);
                let walls = Rect::new(x, FOOT - size.y, size.x, size.y);
                layer.add(x, 0.1, |canvas| house(canvas, walls, paint, horizon, &mut dice));
                x += size.x - 0.003;
            }
        }
        layer.add((start + end) / 2.0, end - start, |canvas| {
            let quay = Rect::new(start - 0.06, FOOT - 0.006, end - start + 0.14, 0.018);
            let reflection = Rect { y: FOOT, h: 0.09, ..quay };
            canvas.rect(reflection, Paint::vertical((FOOT, top.faded(0.7)), (FOOT + 0.09, top.faded(0.0))));
            canvas.rounded(quay, 0.004, top);
            for _ in 0..26 {
                let at = vec2(dice.between(start, end), FOOT + dice.between(0.02, 0.075));
                canvas.ellipse(at, vec2(dice.between(0.005, 0.014), 0.0012), horizon.faded(0.3));
            }
        });
    }
    layer
}

fn house(canvas: &mut Canvas, walls: Rect, paint: Paint, light: Color, dice: &mut Dice) {
    let left = walls.x;
    let right = walls.right();
    let middle = walls.center().x;
    let eaves = walls.y;
    canvas.convex(
        &points([(left, eaves), (right, eaves), (right, walls.bottom()), (left, walls.bottom())]),
        paint,
    );
    let eaves = eaves + 0.002;
    match dice.pick(9) {
        0 => {
            canvas.rounded(Rect::new(middle - 0.014, eaves - 0.06, 0.028, 0.07), 0.002, paint);
            canvas.convex(
                &points([
                    (middle - 0.018, eaves - 0.057),
                    (middle, eaves - 0.125),
                    (middle + 0.018, eaves - 0.057),
                ]),
                paint,
            );
            canvas.circle(vec2(middle, eaves - 0.04), 0.0065, light.faded(0.6));
        }
        1 | 2 => {
            for step in 1..4 {
                let inset = walls.w * 0.13 * step as f32;
                canvas.rounded(
                    Rect::new(left + inset, eaves - 0.012 * step as f32, walls.w - inset * 2.0, 0.016),
                    0.001,
                    paint,
                );
            }
        }
        _ => {
            let ridge = eaves - walls.w * dice.between(0.45, 0.7);
            canvas.convex(&points([(left - 0.005, eaves), (middle, ridge), (right + 0.005, eaves)]), paint);
            canvas.rounded(
                Rect::new(middle + walls.w * 0.18, ridge + 0.002, 0.008, eaves - ridge),
                0.001,
                paint,
            );
        }
    }
    for row in 0..((walls.h - 0.02) / 0.026) as usize {
        for column in [-1.0, 1.0] {
            if dice.chance(0.36) {
                let at = vec2(middle + column * walls.w * 0.2 - 0.0035, walls.y + 0.012 + row as f32 * 0.026);
                canvas.rounded(
                    Rect::new(at.x, at.y, 0.007, 0.011),
                    0.001,
                    light.faded(dice.between(0.35, 0.8)),
                );
            }
        }
    }
}

fn quays(Palette { zenith, haze, horizon, .. }: Palette) -> Layer {
    const DECK: f32 = 0.92;
    let mut layer = Layer::new(0.36);
    let timber = zenith.mix(haze, 0.36);
    for (x, mut dice) in places(8, 4) {
        let half = dice.between(0.22, 0.36);
        let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
        layer.add(x, 0.7, |canvas| {
            canvas.line(vec2(x - half, DECK), vec2(x + half, DECK), 0.014, timber);
            let piles = (half * 2.0 / 0.07) as usize;
            let pile = |i: usize| x - half + 0.012 + (half * 2.0 - 0.024) * i as f32 / piles as f32;
            for i in 0..=piles {
                canvas.line(vec2(pile(i), DECK - 0.02), vec2(pile(i), UNDERFOOT), 0.011, timber);
                if i < piles {
                    canvas.stroke(
                        &points([(pile(i), DECK + 0.06), (pile(i + 1), DECK + 0.01)]),
                        0.004,
                        timber,
                    );
                }
            }
            canvas.placed(vec2(x + side * half * 0.4, DECK), dice.between(0.27, 0.34), |canvas| {
                crane(canvas, side, timber, horizon);
            });
        });
    }
    layer
}

fn crane(canvas: &mut Canvas, side: f32, timber: Color, light: Color) {
    let at = |x: f32, y: f32| vec2(x * side, y);
    let top = at(0.0, -0.8);
    let tip = at(0.62, -0.98);
    canvas.line(Vec2::ZERO, top, 0.045, timber);
    canvas.line(at(0.0, -0.25), tip, 0.034, timber);
    for foot in [-0.2, 0.2] {
        canvas.line(at(foot, 0.0), at(0.0, -0.3), 0.025, timber);
    }
    canvas.stroke(&[at(-0.42, 0.0), top, tip], 0.008, timber);
    canvas.circle(tip, 0.03, timber);
    canvas.stroke(&[tip, at(0.62, -0.6)], 0.008, timber);
    canvas.outline(&[at(0.62, -0.6), at(0.55, -0.5), at(0.69, -0.5)], 0.008, timber);
    canvas.rounded(Rect::new(0.62 * side - 0.075, -0.5, 0.15, 0.13), 0.012, timber);
    for (x, y) in [(-0.62, -0.13), (-0.77, -0.13), (-0.68, -0.255)] {
        canvas.rounded(Rect::new(x * side - 0.07, y, 0.14, 0.13), 0.015, timber);
    }
    canvas.glow(at(-0.06, -0.6), 0.16, light.faded(0.4));
    canvas.circle(at(-0.06, -0.6), 0.016, light);
}
