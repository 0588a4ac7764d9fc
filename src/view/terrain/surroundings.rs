//! What lies beyond the map: slick walls to either side, and below it water, cloud or lava.

use macroquad::math::{Rect, Vec2, vec2};

use crate::math::Bounds;
use crate::theme::DepthsSurface;
use crate::view::motion::to_view;
use crate::view::palette::{INK, Setting};
use crate::view::{Canvas, Detail, Paint, Tint};

/// How far above lava its light shows, in tiles.
const GLARE: f32 = 2.5;

pub(in crate::view) fn draw_side_walls(canvas: &mut Canvas, setting: &Setting, width: f32, view: Bounds) {
    let palette = setting.palette();
    let slick = &setting.theme.slick;
    let low = to_view(view.min);
    let high = to_view(view.max);
    for (wall, out, beyond) in [(0.0, -1.0, low.x), (width, 1.0, high.x)] {
        if (beyond - wall) * out > 0.01 {
            let across = |from: f32, to: f32| Rect::new(from, low.y, to - from, high.y - low.y);
            let face = wall + out * 1.2;
            let sheen = Paint::Gradient {
                from: (vec2(wall, 0.0), palette.blend(&slick.inner).mix(palette.ground, 0.35)),
                to: (vec2(face, 0.0), palette.ground),
            };
            canvas.rect(across(wall, beyond), palette.ground);
            canvas.rect(across(wall, face), sheen);
            canvas.stroke(
                &[vec2(wall + out * 0.09, low.y), vec2(wall + out * 0.09, high.y)],
                0.07,
                palette.blend(&slick.edge),
            );
            canvas.stroke(&[vec2(wall, low.y), vec2(wall, high.y)], 0.09, INK);
        }
    }
}

pub(in crate::view) fn draw_depths(canvas: &mut Canvas, setting: &Setting, view: Bounds, seconds: f32) {
    if setting.theme.depths.surface == DepthsSurface::Lava && view.min.y < f64::from(GLARE) {
        let light = setting.palette().blend(&setting.theme.depths.far);
        let glare = Rect::new(view.min.x as f32, -0.5, view.size().x as f32, GLARE + 0.5);
        canvas.rect(glare, Paint::vertical((-0.5, light.faded(0.4)), (GLARE, light.faded(0.0))));
    }
    if view.min.y < 0.5 {
        for nearness in [0.0, 1.0] {
            depths(canvas, setting, (to_view(view.min), to_view(view.max)), nearness, seconds);
        }
    }
}

/// One of two rows of waves or billows.
fn depths(canvas: &mut Canvas, setting: &Setting, (low, high): (Vec2, Vec2), nearness: f32, seconds: f32) {
    let palette = setting.palette();
    let style = &setting.theme.depths;
    let surface = palette.blend(if nearness > 0.0 { &style.near } else { &style.far });
    let deep = palette.blend(&style.deep);
    let foam = palette.blend(&style.foam);
    let level = -0.2 - nearness * 0.45;
    let time = seconds * (nearness * 2.0 - 0.8);
    let height = |x: f32| match style.surface {
        DepthsSurface::Billows => level - 0.35 + billows(x + time * 0.2 + nearness * 7.3),
        DepthsSurface::Lava => {
            let bubble = ((x * 1.7 + nearness * 2.0).sin() * (x * 0.37 + time * 0.6).sin()).max(0.0).powi(8);
            level + (x * 0.7 + time * 0.4).sin() * 0.09 + bubble * 0.3
        }
        DepthsSurface::Waves => {
            level + (x * 1.5 + time * 1.3).sin() * 0.075 + (x * 0.6 - time * 0.7 + nearness).sin() * 0.06
        }
    };
    // Steps are fixed to the world, or the crests would shimmer as the view moves.
    let is_smooth = style.surface == DepthsSurface::Waves || canvas.detail == Detail::Low;
    let most_steps = if is_smooth { 128.0 } else { 400.0 };
    let step = 2f32.powf(((high.x - low.x) / most_steps).log2().ceil());
    let crest: Vec<Vec2> = ((low.x / step).floor() as i32..=(high.x / step).ceil() as i32)
        .map(|i| vec2(i as f32 * step, height(i as f32 * step)))
        .collect();
    let bed = -2.0;
    let opacity = 0.7 + nearness * 0.3;
    for pair in crest.windows(2) {
        let top = |at: Vec2| (at, surface.faded(opacity));
        canvas.patch(&[
            top(pair[0]),
            top(pair[1]),
            (vec2(pair[1].x, bed), deep),
            (vec2(pair[0].x, bed), deep),
        ]);
    }
    if nearness > 0.0 && low.y < bed {
        canvas.rect(Rect::new(low.x, low.y, high.x - low.x, bed - low.y), deep);
    }
    canvas.stroke(&crest, 0.06, foam.mix(surface, 0.4 - nearness * 0.2));
}

/// The top of a row of overlapping round puffs.
fn billows(x: f32) -> f32 {
    const PITCH: f32 = 0.9;
    let puff = |step: f32| {
        let number = (x / PITCH).round() + step;
        let radius = 0.72 + (number * 2.4).sin() * 0.12 + (number * 0.9).sin() * 0.1;
        (radius * radius - (x - number * PITCH).powi(2)).max(0.0).sqrt()
    };
    puff(-1.0).max(puff(0.0)).max(puff(1.0)) - 0.35
}
