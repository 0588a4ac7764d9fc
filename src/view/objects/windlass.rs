//! The machine that the game is named for.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::emblem::{self, lamp};
use super::lines::chain;
use super::parts::{IRON, beam, block, plate};
use super::{Art, Scene, ring};
use crate::math::{Bounds, Vector};
use crate::sim::{Event, Windlass};
use crate::theme::Theme;
use crate::view::motion::{points, ring_down, to_view};
use crate::view::palette::{CREAM, GOLD, INK};
use crate::view::{Canvas, Tint, icons};

/// The radius of the gauge round a level's windlass.
pub(super) const GAUGE: f32 = 1.22;

/// With its axle at `axle` over the origin and its crank at `handle`.
pub(in crate::view) fn windlass(canvas: &mut Canvas, axle: Vec2, handle: Vec2, timber: Color) {
    let turn = (handle - axle).normalize_or_zero();
    for spoke in 0..8 {
        let way = Vec2::from_angle(spoke as f32 * TAU / 8.0).rotate(turn);
        beam(canvas, axle, axle + way * 0.68, 0.075, timber.mix(CREAM, 0.2));
    }
    canvas.ring(axle, 0.52, 0.21, INK);
    canvas.ring(axle, 0.52, 0.12, GOLD);
    for side in [-1.0, 1.0] {
        beam(canvas, axle, vec2(axle.x + side * 0.42, 0.08), 0.12, timber.mix(INK, 0.2));
    }
    block(canvas, Rect::new(axle.x - 0.6, 0.02, 1.2, 0.13), 0.05, timber);
    beam(canvas, axle, handle, 0.08, IRON.mix(CREAM, 0.4));
    canvas.circle(axle, 0.12, INK);
    canvas.circle(axle, 0.075, GOLD);
}

impl Art for Windlass {
    fn depth(&self) -> u8 {
        75
    }

    fn terminal(&self) -> Option<Vector> {
        Some(self.axle)
    }

    fn fixings(&self, _theme: &Theme) -> Vec<Vector> {
        vec![self.axle]
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.placed(to_view(self.axle), 1.0, |canvas| ring(canvas, scene.seconds));
    }

    /// Only its ring can be touched, and the rope passes in front of the rest.
    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        let wound = self.wound(&scene.now) as f32;
        let clicked = scene.since(|event| matches!(event, Event::Ratcheted { at, .. } if at == self.axle));
        canvas.placed(to_view(self.axle), 1.0, |canvas| {
            if self.unwind.is_some() {
                counterweight(canvas, wound, scene);
            }
            gauge(canvas, wound, emblem::colour(self.signal));
            let turn = -wound * self.turn.to_radians() as f32;
            canvas.transformed(Affine2::from_angle(turn), |canvas| drum(canvas, scene.palette.timber));
            let lift = ring_down(clicked, 2.0, 16.0).abs() * 0.2;
            let pin = vec2(-0.62, 1.2);
            beam(canvas, pin, vec2(-0.08, 0.88 + lift), 0.12, IRON.mix(CREAM, 0.55));
            canvas.circle(pin, 0.045, INK);
            lamp(canvas, vec2(0.0, GAUGE + 0.4), 0.55, self.signal, scene);
        });
    }
}

/// A ratchet wheel round a spoked timber drum. Its teeth are square, so that nobody takes it for a saw.
fn drum(canvas: &mut Canvas, timber: Color) {
    const TEETH: u8 = 12;
    let tooth = |tooth: u8| {
        let at = |share: f32| Vec2::from_angle((f32::from(tooth) + share) * TAU / f32::from(TEETH));
        [at(0.0) * 0.85, at(0.3) * 0.85, at(0.45) * 0.98, at(0.95) * 0.98]
    };
    let rim: Vec<Vec2> = (0..TEETH).flat_map(tooth).collect();
    canvas.outline(&rim, 0.09, INK);
    canvas.fan(Vec2::ZERO, &rim, GOLD.mix(timber, 0.3));
    canvas.circle(Vec2::ZERO, 0.72, INK);
    canvas.circle(Vec2::ZERO, 0.69, timber.mix(INK, 0.6));
    for spoke in 0..6 {
        let way = Vec2::from_angle(spoke as f32 * TAU / 6.0);
        // One spoke is pale, so that the turning shows.
        beam(canvas, way * 0.42, way * 0.7, 0.14, timber.mix(CREAM, if spoke == 0 { 0.9 } else { 0.15 }));
    }
}

/// Cells that fill clockwise from the lamp, round to it again.
fn gauge(canvas: &mut Canvas, wound: f32, colour: Color) {
    const CELLS: u8 = 10;
    let angle = |share: f32| FRAC_PI_2 - 0.22 - share * (TAU - 0.44);
    canvas.glow(Vec2::ZERO, 2.6, colour.faded(wound * 0.35));
    canvas.ring(Vec2::ZERO, GAUGE, 0.3, INK);
    for cell in 0..CELLS {
        let from = (f32::from(cell) + 0.06) / f32::from(CELLS);
        let to = (f32::from(cell) + 0.94) / f32::from(CELLS);
        canvas.arc(Vec2::ZERO, GAUGE, (angle(from), angle(to)), 0.19, IRON.mix(INK, 0.45));
        if wound > from {
            canvas.arc(Vec2::ZERO, GAUGE, (angle(from), angle(to.min(wound))), 0.19, colour.mix(CREAM, 0.25));
        }
    }
}

/// The weight that winding lifts, and that runs the drum back.
fn counterweight(canvas: &mut Canvas, wound: f32, scene: &Scene) {
    let top = vec2(-GAUGE - 0.12, -2.1 + wound * 1.2);
    let anywhere = Bounds::around(Vector::ZERO, Vector::splat(4.0));
    chain(canvas, &[top, vec2(top.x, 0.0)], 0.2, IRON.mix(CREAM, 0.3), anywhere);
    canvas.placed(top, 1.0, |canvas| {
        let body = points([(-0.2, 0.0), (0.2, 0.0), (0.36, -0.62), (-0.36, -0.62)]);
        plate(canvas, &body, IRON.mix(scene.palette.stone, 0.3));
        icons::chevron(canvas, vec2(0.0, -0.33), 0.48, Vec2::NEG_Y, CREAM);
    });
}
