//! A saw.

use std::f32::consts::{PI, TAU};

use macroquad::color::WHITE;
use macroquad::math::{Affine2, Vec2};

use super::drive::{Load, Rig};
use super::emblem::lamp;
use super::lines::dashes;
use super::parts::IRON;
use super::{Art, Scene};
use crate::math::{Bounds, Vector};
use crate::sim::{Drive, Now, Object, Saw};
use crate::theme::Theme;
use crate::view::motion::to_view;
use crate::view::palette::{CREAM, DANGER, INK};
use crate::view::{Canvas, Tint};

/// How fast the teeth go, in tiles a second. Much faster, and they would seem to run backward.
const RIM_SPEED: f32 = 7.0;

impl Art for Saw {
    fn depth(&self) -> u8 {
        105
    }

    fn body(&self, now: &Now) -> Option<Bounds> {
        Some(Bounds::around(self.place(now), Vector::splat(self.radius)))
    }

    fn terminal(&self) -> Option<Vector> {
        Rig::new(&self.motion, Load::Saw).terminal()
    }

    fn fixings(&self, _theme: &Theme) -> Vec<Vector> {
        Rig::new(&self.motion, Load::Saw).fixings()
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        Rig::new(&self.motion, Load::Saw).draw_way(canvas, scene);
    }

    /// A saw often runs in a floor or a wall, which would hide its track.
    fn draw_on_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        if self.motion.centre.is_none() {
            let way: Vec<Vec2> = self.motion.track.iter().copied().map(to_view).collect();
            canvas.stroke(&way, 0.16, INK.faded(0.7));
            dashes(canvas, &way, DANGER.mix(WHITE, 0.3), scene.view);
            for &end in [way.first(), way.last()].into_iter().flatten() {
                canvas.circle(end, 0.17, INK);
                canvas.circle(end, 0.1, DANGER.mix(WHITE, 0.3));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let middle = to_view(self.place(&scene.now));
        let radius = self.radius as f32;
        let turn = -scene.seconds * RIM_SPEED / radius.max(0.7);
        canvas.transformed(Affine2::from_angle_translation(turn, middle), |canvas| {
            blade(canvas, radius);
            if !scene.is_crowded {
                face(canvas, radius);
            }
        });
        if let Drive::Signal(signal) = self.motion.drive {
            lamp(canvas, middle, radius.min(1.0) * 0.55, signal, scene);
        }
    }
}

fn tooth_depth(radius: f32) -> f32 {
    (radius * 0.3).min(0.45)
}

/// The tips of its teeth are at `radius`, and lean the way that it turns.
fn blade(canvas: &mut Canvas, radius: f32) {
    let teeth = (radius * 12.0).clamp(8.0, 48.0) as u8;
    let root = radius - tooth_depth(radius);
    let rim = |grow: f32| -> Vec<Vec2> {
        let tooth = |tooth: u8| {
            let at = |share: f32| Vec2::from_angle((f32::from(tooth) + share) * TAU / f32::from(teeth));
            [at(-grow) * (radius + grow * 1.8), at(0.85) * (root + grow)]
        };
        (0..teeth).flat_map(tooth).collect()
    };
    canvas.fan(Vec2::ZERO, &rim(0.06), INK);
    canvas.fan(Vec2::ZERO, &rim(0.0), DANGER.mix(WHITE, 0.72));
    canvas.circle(Vec2::ZERO, root * 0.96, DANGER);
}

fn face(canvas: &mut Canvas, radius: f32) {
    let root = radius - tooth_depth(radius);
    canvas.glow(Vec2::ZERO, radius + 0.9, DANGER.faded(0.2));
    canvas.circle(Vec2::ZERO, root * 0.7, DANGER.mix(INK, 0.35));
    for streak in 0..3 {
        let from = streak as f32 * TAU / 3.0;
        canvas.arc(Vec2::ZERO, root * 0.53, (from, from + PI / 3.0), root * 0.09, DANGER.mix(WHITE, 0.6));
    }
    canvas.circle(Vec2::ZERO, root * 0.3, INK);
    canvas.circle(Vec2::ZERO, root * 0.2, IRON.mix(CREAM, 0.4));
}
