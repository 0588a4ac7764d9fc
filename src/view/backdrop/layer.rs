//! One parallax layer: a strip of kept pictures that repeats for ever.

use std::f32::consts::TAU;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Affine2, Vec2, vec2};

use super::{BackdropFrame, sky};
use crate::view::dice::Dice;
use crate::view::draw::Shading;
use crate::view::{Canvas, Detail, Paint};

/// The width after which a layer repeats.
pub(super) const PERIOD: f32 = 6.0;
/// The height after which an endless layer repeats.
pub(super) const STOREY: f32 = 2.0;
/// The screen height, in pixels, that curves are made fine enough for.
const DENSITY: f32 = 900.0;
/// Opaque parts overlap by this, so that no line shows between them.
const OVERLAP: f32 = 0.002;

pub(super) struct Layer {
    /// 0 stands still; 1 moves with the level.
    pub(super) nearness: f32,
    /// Its own motion to the left, in screen heights a second.
    drift: f32,
    /// If it repeats upwards too, what its colours are multiplied by at the top of the screen.
    gloom: Option<Color>,
    /// The height at which it ends, and its colour there, if nearer layers must hide what is below that.
    hem: Option<(f32, Color)>,
    /// From back to front.
    parts: Vec<Part>,
}

enum Part {
    Sprite(Sprite),
    /// A sprite that is left out at the lowest detail.
    Ornament(Sprite),
    /// Opaque land below the lowest point of its skyline: the height and colour of its top, and of its foot.
    Bed([(f32, Color); 2]),
}

struct Sprite {
    at: Vec2,
    /// How far it reaches to either side.
    reach: f32,
    sway: Sway,
    picture: Canvas,
    shading: Shading,
}

#[derive(Clone, Copy)]
pub(super) enum Sway {
    Still,
    /// In radians a second.
    Spin(f32),
    /// Rolls like a moored boat.
    Rock,
    /// Rises and sinks.
    Float,
}

impl Sprite {
    fn moving(at: Vec2, reach: f32, sway: Sway, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut picture = Canvas::picture(DENSITY);
        draw(&mut picture);
        Self { at, reach, sway, picture, shading: Shading::Soft }
    }

    fn still(x: f32, reach: f32, draw: impl FnOnce(&mut Canvas)) -> Self {
        Self::moving(vec2(x, 0.0), reach, Sway::Still, |canvas| canvas.placed(vec2(-x, 0.0), 1.0, draw))
    }
}

impl Layer {
    pub(super) fn new(nearness: f32) -> Self {
        Self { nearness, drift: 0.0, gloom: None, hem: None, parts: Vec::new() }
    }

    pub(super) fn drifting(self, drift: f32) -> Self {
        Self { drift, ..self }
    }

    /// It has no top or bottom, and darkens to `gloom` up the screen. Its pictures lie within one [`STOREY`].
    pub(super) fn endless(self, gloom: Color) -> Self {
        Self { gloom: Some(gloom), ..self }
    }

    pub(super) fn ending_at(self, height: f32, colour: Color) -> Self {
        Self { hem: Some((height, colour)), ..self }
    }

    pub(super) fn has_a_hem(&self) -> bool {
        self.hem.is_some()
    }

    /// Stands in for the nearer layers, when they are left out.
    pub(super) fn draw_foreground(&self, canvas: &mut Canvas, frame: BackdropFrame) {
        if let Some((top, (_, colour))) = self.foreground_top(frame).zip(self.hem) {
            sky::wash(canvas, frame, &[(top - OVERLAP, colour), (top + 1.0, colour)]);
        }
    }

    /// The height below which nothing behind it shows, if nearer things hide all below `floor`.
    pub(super) fn hides_from(&self, floor: f32, frame: BackdropFrame) -> f32 {
        let sink = frame.travel.y * self.nearness;
        self.parts.iter().fold(floor, |floor, part| match part {
            Part::Bed([top, foot]) if foot.0 + sink >= floor => floor.min(top.0 + sink + OVERLAP),
            _ => floor,
        })
    }

    /// The height below which its stand-in for the nearer layers hides everything.
    pub(super) fn foreground_top(&self, frame: BackdropFrame) -> Option<f32> {
        self.hem.map(|(height, _)| height + frame.travel.y * self.nearness)
    }

    /// Adds a picture drawn in the layer's own coordinates, within `reach` of `x`.
    pub(super) fn add(&mut self, x: f32, reach: f32, draw: impl FnOnce(&mut Canvas)) {
        self.parts.push(Part::Sprite(Sprite::still(x, reach, draw)));
    }

    /// As [`add`](Self::add), for what is left out at the lowest detail.
    pub(super) fn add_ornament(&mut self, x: f32, reach: f32, draw: impl FnOnce(&mut Canvas)) {
        self.parts.push(Part::Ornament(Sprite::still(x, reach, draw)));
    }

    /// Adds a picture drawn round its own origin, which stands at `at`.
    pub(super) fn add_moving(&mut self, at: Vec2, reach: f32, sway: Sway, draw: impl FnOnce(&mut Canvas)) {
        self.parts.push(Part::Sprite(Sprite::moving(at, reach, sway, draw)));
    }

    /// Adds land from `skyline` down to `foot`, with `shade` giving the colour at each height.
    pub(super) fn add_land(&mut self, skyline: impl Fn(f32) -> f32, foot: f32, shade: impl Fn(f32) -> Color) {
        self.add_strips(&skyline, foot, &shade);
    }

    fn add_strips(&mut self, skyline: &dyn Fn(f32) -> f32, foot: f32, shade: &dyn Fn(f32) -> Color) {
        const STRIPS: usize = 12;
        const STEPS: usize = 28;
        let width = PERIOD / STRIPS as f32;
        let crests: [Vec<Vec2>; STRIPS] = std::array::from_fn(|strip| {
            let point = |step: usize| {
                let x = (strip as f32 + step as f32 / STEPS as f32) * width;
                vec2(x, skyline(x).min(foot))
            };
            let is_smooth = |stride: &usize| {
                (0..STEPS).all(|step| {
                    let start = step - step % stride;
                    let chord =
                        point(start).lerp(point(start + stride), (step - start) as f32 / *stride as f32);
                    (chord.y - point(step).y).abs() * DENSITY < 0.25
                })
            };
            (0..=STEPS).step_by([14, 7, 4, 2].into_iter().find(is_smooth).unwrap_or(1)).map(point).collect()
        });
        let heights = || crests.iter().flatten().map(|at| at.y);
        let is_opaque = heights().all(|y| shade(y).a.min(shade(foot).a) >= 1.0);
        let lowest = heights().fold(f32::MIN, f32::max);
        let bottom = if is_opaque { foot.min(lowest + OVERLAP) } else { foot };
        for crest in &crests {
            let strip = Sprite::still(crest[0].x + width / 2.0, width / 2.0, |canvas| {
                for pair in crest.windows(2).filter(|pair| pair[0].y.min(pair[1].y) < foot) {
                    let corners = [pair[0], pair[1], vec2(pair[1].x, bottom), vec2(pair[0].x, bottom)];
                    canvas.patch(&corners.map(|at| (at, shade(at.y))));
                }
            });
            let shading = if is_opaque { Shading::Solid } else { Shading::Hard };
            self.parts.push(Part::Sprite(Sprite { shading, ..strip }));
        }
        if bottom < foot {
            self.parts.push(Part::Bed([lowest, foot].map(|y| (y, shade(y)))));
        }
        for crest in &crests {
            self.add(crest[0].x + width / 2.0, width / 2.0, |canvas| {
                canvas.ribbon(crest, |i| (if crest[i].y < foot { 0.002 } else { 0.0 }, shade(crest[i].y)));
            });
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: BackdropFrame) {
        let left = (frame.travel.x * self.nearness + frame.seconds * self.drift).rem_euclid(PERIOD);
        let sink = frame.travel.y * self.nearness;
        for part in &self.parts {
            let sprite = match part {
                Part::Ornament(_) if canvas.detail == Detail::Low => continue,
                Part::Sprite(sprite) | Part::Ornament(sprite) => sprite,
                Part::Bed(stops) => {
                    sky::wash(canvas, frame, &stops.map(|(y, colour)| (y + sink, colour)));
                    continue;
                }
            };
            let phase = frame.seconds + sprite.at.x * 7.0;
            let (angle, lift) = match sprite.sway {
                Sway::Still => (0.0, 0.0),
                Sway::Spin(rate) => (phase * rate, 0.0),
                Sway::Rock => ((phase * 0.8).sin() * 0.022, 0.0),
                Sway::Float => (0.0, (phase * 0.45).sin() * 0.006),
            };
            let mut x = (sprite.at.x + sprite.reach - left).rem_euclid(PERIOD) - sprite.reach;
            while x - sprite.reach < frame.width {
                if let Some(gloom) = self.gloom {
                    let joint = (frame.altitude * self.nearness).rem_euclid(STOREY);
                    for top in [joint - STOREY, joint].into_iter().filter(|&top| top < 1.0) {
                        let light = Paint::vertical((-top, gloom), (1.0 - top, WHITE));
                        canvas.placed(vec2(x, top), 1.0, |canvas| canvas.stamp_lit(&sprite.picture, light));
                    }
                } else {
                    let place = Affine2::from_angle_translation(angle, vec2(x, sprite.at.y + sink + lift));
                    canvas.transformed(place, |canvas| {
                        canvas.shaded(&sprite.shading, |canvas| canvas.stamp(&sprite.picture));
                    });
                }
                x += PERIOD;
            }
        }
    }
}

/// A smooth wave from about -1 to 1 that repeats with the layer, having about `humps` humps.
pub(super) fn rolling(seed: u64, humps: f32) -> impl Fn(f32) -> f32 + Copy {
    let mut dice = Dice::new(seed);
    let waves = [(1.0, 0.55), (0.45, 0.35), (2.3, 0.2)].map(|(pitch, height): (f32, f32)| {
        ((humps * pitch).round() * TAU / PERIOD, height, dice.between(0.0, TAU))
    });
    move |x| waves.iter().map(|(pitch, height, phase)| (x * pitch + phase).sin() * height).sum()
}

/// `count` places along a layer, evenly spread but not in step, each with dice of its own.
pub(super) fn places(seed: u64, count: u32) -> impl Iterator<Item = (f32, Dice)> {
    (0..count).map(move |i| {
        let mut dice = Dice::new(seed << 16 | u64::from(i));
        ((i as f32 + dice.between(0.15, 0.85)) * PERIOD / count as f32, dice)
    })
}

#[cfg(test)]
mod tests {
    use macroquad::math::Rect;

    use super::*;
    use crate::view::Setting;

    /// Where the corners of a layer's triangles are.
    fn corners(layer: &Layer, altitude: f32) -> Vec<Vec2> {
        let palette = Setting::default().palette();
        let frame = BackdropFrame {
            width: 2.0,
            travel: Vec2::ZERO,
            altitude,
            seconds: 0.0,
            palette,
            lateness: 0.0,
            dawn: 0.0,
            floor: 1.0,
            openings: &[],
        };
        let mut canvas = Canvas::picture(DENSITY);
        layer.draw(&mut canvas, frame);
        canvas.triangles().flatten().map(|corner| corner.0).collect()
    }

    #[test]
    fn an_endless_layer_fills_the_screen_and_keeps_moving_at_any_height() {
        let mut layer = Layer::new(0.25).endless(WHITE);
        layer.add(1.0, 0.1, |canvas| canvas.rect(Rect::new(1.0, 0.0, 0.1, STOREY), WHITE));
        for altitude in [0.0, 1.0, 5.0, 9.0, 49.0] {
            let heights: Vec<f32> = corners(&layer, altitude).iter().map(|corner| corner.y).collect();
            assert!(heights.iter().any(|&y| y <= 0.0) && heights.iter().any(|&y| y >= 1.0));
            assert!(heights.contains(&(altitude * 0.25 % STOREY)), "at {altitude}");
        }
    }
}
