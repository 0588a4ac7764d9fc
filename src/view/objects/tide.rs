//! A tide: a toothed front, and a dark flood over all that is behind it.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::emblem::lamp;
use super::{Art, Scene};
use crate::math::Vector;
use crate::sim::{Object, Tide};
use crate::view::motion::to_view;
use crate::view::palette::{DANGER, INK};
use crate::view::{Canvas, Paint, Tint};

/// The width of a tooth, unless the view is so wide that there would be more than `MOST_TEETH` to each side.
const TOOTH: f32 = 1.1;
const MOST_TEETH: f32 = 150.0;
/// Its light shows this far ahead of it, so that it is seen coming.
const WARNING: f32 = 5.0;
/// Behind this the flood is of one colour.
const SHALLOWS: f32 = 6.0;

impl Art for Tide {
    fn depth(&self) -> u8 {
        120
    }

    fn terminal(&self) -> Option<Vector> {
        Some(self.from)
    }

    fn draw_in_front(&self, canvas: &mut Canvas, scene: &Scene) {
        let eye = scene.view.centre();
        let reach = scene.view.size().length() / 2.0;
        let ahead = (self.place(&scene.now) - eye).dot(self.heading);
        if ahead < -reach - f64::from(WARNING) {
            return;
        }
        // The origin is on the front and near the view, with y the way that it comes.
        let ahead = ahead.min(reach + f64::from(SHALLOWS));
        let across = -self.heading.perp();
        let origin = to_view(eye + self.heading * ahead);
        let frame = Affine2::from_cols(to_view(across), to_view(self.heading), origin);
        let is_coming = self.set_off(&scene.now).is_some() && self.come(&scene.now) < self.length;
        let flood = Flood {
            reach: reach as f32,
            depth: ((ahead + reach) as f32).max(SHALLOWS),
            offset: eye.dot(across) as f32,
            seconds: scene.seconds * if is_coming { 1.0 } else { 0.25 },
            deep: scene.palette.ground.mix(DANGER, 0.2).faded(0.93),
        };
        canvas.transformed(frame, |canvas| flood.draw(canvas));
        if let Some(signal) = self.follows().filter(|_| scene.view.holds(self.from)) {
            lamp(canvas, to_view(self.from), 0.6, signal, scene);
        }
    }
}

struct Flood {
    /// How far the view goes to each side.
    reach: f32,
    /// How far it goes behind the front.
    depth: f32,
    /// Where the origin is along the front, so that the teeth do not follow the camera.
    offset: f32,
    seconds: f32,
    deep: Color,
}

impl Flood {
    fn draw(&self, canvas: &mut Canvas) {
        let band = |from: f32, to: f32| Rect::new(-self.reach, from, self.reach * 2.0, to - from);
        let body = DANGER.mix(INK, 0.5).faded(0.95);
        canvas.rect(
            band(-0.6, WARNING),
            Paint::vertical((-0.6, DANGER.faded(0.3)), (WARNING, DANGER.faded(0.0))),
        );
        canvas.rect(band(-self.depth, -SHALLOWS), self.deep);
        canvas.rect(band(-SHALLOWS, -0.6), Paint::vertical((-SHALLOWS, self.deep), (-0.6, body)));
        let front = self.teeth(0.1, 1.3);
        let inked: Vec<Vec2> = front.iter().map(|&point| point + Vec2::Y * 0.07).collect();
        for &[a, b] in front.array_windows() {
            canvas.patch(&[(a, DANGER), (b, DANGER), (vec2(b.x, -0.8), DANGER), (vec2(a.x, -0.8), DANGER)]);
        }
        canvas.rect(band(-1.9, -0.8), Paint::vertical((-1.9, DANGER.faded(0.0)), (-0.8, DANGER)));
        canvas.stroke(&inked, 0.16, INK);
        canvas.stroke(&front, 0.1, DANGER.mix(WHITE, 0.75));
        for (row, drift) in [(1.0, -0.9), (2.0, 0.6), (3.0, -0.4)] {
            canvas.stroke(&self.teeth(-row * 1.3, drift), 0.08, DANGER.mix(WHITE, 0.2).faded(0.6 / row));
        }
    }

    /// A line of curling crests with their tips near `height`, which drift sideways at `drift` tiles a second.
    fn teeth(&self, height: f32, drift: f32) -> Vec<Vec2> {
        let width = TOOTH.max(self.reach / MOST_TEETH);
        let shift = self.offset - self.seconds * drift;
        let first = ((shift - self.reach) / width).floor() as i32;
        let last = ((shift + self.reach) / width).ceil() as i32;
        let tooth = |tooth: i32| {
            let swell = (tooth as f32 * 1.9 + self.seconds * 4.0).sin() * 0.1;
            [(0.0, swell), (0.14, -0.42), (0.42, -0.64), (0.74, -0.42)]
                .map(|(share, rise)| vec2((tooth as f32 + share) * width - shift, height + rise))
        };
        (first..=last).flat_map(tooth).collect()
    }
}
