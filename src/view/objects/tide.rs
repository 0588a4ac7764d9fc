//! A tide: a toothed front, and water, fire or snow over all that is behind it.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::emblem::lamp;
use super::{Art, Scene};
use crate::math::Vector;
use crate::sim::{Object, Tide};
use crate::theme::TideStyle;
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
        let is_coming = self.is_coming(&scene.now);
        let flood = Flood {
            reach: reach as f32,
            depth: ((ahead + reach) as f32).max(SHALLOWS),
            offset: eye.dot(across) as f32,
            seconds: scene.seconds * if is_coming { 1.0 } else { 0.25 },
            style: scene.theme.tide,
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
    style: TideStyle,
}

/// One crest of a row: shares of its width, each with the height there.
type Profile = [(f32, f32); 6];

const TEETH: Profile =
    [(0.0, 0.0), (0.06, -0.22), (0.16, -0.44), (0.42, -0.64), (0.72, -0.44), (0.88, -0.21)];
const FLAMES: Profile = [(0.0, 0.25), (0.04, -0.3), (0.22, -0.75), (0.45, -0.85), (0.66, -0.6), (0.8, -0.2)];
const PUFFS: Profile = [(0.0, -0.55), (0.1, -0.24), (0.28, -0.04), (0.5, 0.03), (0.72, -0.04), (0.9, -0.24)];

impl Flood {
    fn draw(&self, canvas: &mut Canvas) {
        // The colours are those of three rows behind the front, and of the depths behind them.
        let (profile, colours) = match self.style {
            TideStyle::Water => (TEETH, [0x5f9fd8, 0x3b6cb4, 0x2a478c, 0x1a2458]),
            TideStyle::Fire => (FLAMES, [0xff7a2a, 0xffb43c, 0xffe28a, 0xe0581c]),
            TideStyle::Snow => (PUFFS, [0xffffff, 0xdcecf2, 0xbcd6e2, 0x93b6c8]),
        };
        let colours = colours.map(Color::from_hex);
        let deep = colours[3].faded(0.93);
        let band = |from: f32, to: f32| Rect::new(-self.reach, from, self.reach * 2.0, to - from);
        canvas.rect(
            band(-0.6, WARNING),
            Paint::vertical((-0.6, DANGER.faded(0.3)), (WARNING, DANGER.faded(0.0))),
        );
        canvas.rect(band(-self.depth, -SHALLOWS), deep);
        let front = self.crests(TEETH, 0.1, 1.0, 1.3);
        let inked: Vec<Vec2> = front.iter().map(|&point| point + Vec2::Y * 0.07).collect();
        fill(canvas, &front, DANGER, (-2.6, DANGER));
        canvas.stroke(&inked, 0.16, INK);
        canvas.stroke(&front, 0.1, DANGER.mix(WHITE, 0.75));
        let rows = [(-1.0, 1.3, -0.9, -4.0), (-2.0, 1.6, 0.6, -5.4), (-3.2, 1.9, -0.4, -SHALLOWS)];
        for (row, (height, size, drift, foot)) in rows.into_iter().enumerate() {
            let crests = self.crests(profile, height, size, drift);
            let below = if row == 2 { deep } else { colours[row].mix(colours[3], 0.6) };
            fill(canvas, &crests, colours[row], (foot, below));
            canvas.stroke(&crests, 0.08, colours[row].mix(WHITE, 0.4));
        }
    }

    /// A line of crests with their tips near `height`, which drift sideways at `drift` tiles a second.
    fn crests(&self, profile: Profile, height: f32, size: f32, drift: f32) -> Vec<Vec2> {
        let width = TOOTH.max(self.reach / MOST_TEETH) * size;
        let shift = self.offset - self.seconds * drift;
        let first = ((shift - self.reach) / width).floor() as i32;
        let last = ((shift + self.reach) / width).ceil() as i32;
        let crest = |crest: i32| {
            let swell = (crest as f32 * 1.9 + self.seconds * 4.0).sin() * 0.1 * size;
            profile.map(|(share, rise)| {
                let heave = swell * (1.0 + rise * 1.5).max(0.0);
                vec2((crest as f32 + share) * width - shift, height + (rise + heave) * size)
            })
        };
        (first..=last).flat_map(crest).collect()
    }
}

/// Fills from a line of crests down to a height, where the colour has become another.
fn fill(canvas: &mut Canvas, crests: &[Vec2], top: Color, (foot, below): (f32, Color)) {
    for &[a, b] in crests.array_windows() {
        canvas.patch(&[(a, top), (b, top), (vec2(b.x, foot), below), (vec2(a.x, foot), below)]);
    }
}
