//! A ring: plain, elastic or brittle.

use std::f32::consts::{PI, TAU};

use macroquad::color::WHITE;
use macroquad::math::Vec2;

use super::drive::{Load, Rig};
use super::lines::countdown;
use super::parts::tremble;
use super::{Art, Scene};
use crate::math::{Bounds, Vector};
use crate::sim::{Drive, Now, Object, Ring};
use crate::theme::Theme;
use crate::view::coil::coil;
use crate::view::motion::to_view;
use crate::view::palette::{HOLD, INK};
use crate::view::{Canvas, Paint, Tint};

/// Where a brittle ring is cracked, in turns.
const CRACKS: [f32; 6] = [0.06, 0.29, 0.45, 0.68, 0.87, 1.06];

impl Art for Ring {
    fn depth(&self) -> u8 {
        80
    }

    fn body(&self, now: &Now) -> Option<Bounds> {
        (self.motion.drive != Drive::Still).then(|| Bounds::enclosing([self.place(now)]))
    }

    fn terminal(&self) -> Option<Vector> {
        Rig::new(&self.motion, Load::Ring).terminal()
    }

    fn fixings(&self, _theme: &Theme) -> Vec<Vector> {
        Rig::new(&self.motion, Load::Ring).fixings()
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        Rig::new(&self.motion, Load::Ring).draw_way(canvas, scene);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        Rig::new(&self.motion, Load::Ring).draw_carrier(canvas, scene);
        let wear = scene.now.wear(scene.name) as f32;
        let is_held = scene.world.rope().is_some_and(|rope| rope.held() == Some(scene.name));
        canvas.placed(to_view(self.place(&scene.now)), 1.0, |canvas| {
            if wear >= 1.0 {
                return broken(canvas, scene);
            }
            // Once it is held, the rope is the spring.
            if self.spring().is_some() && !is_held {
                spring(canvas, scene.seconds);
            }
            if self.lasts.is_some() {
                canvas.glow(Vec2::ZERO, 1.3, HOLD.faded(0.25));
                let shake = tremble(scene.seconds, if is_held { wear * 0.06 } else { 0.0 });
                canvas.placed(shake, 1.0, |canvas| shards(canvas, wear, 0.03 + wear * 0.14));
            } else {
                ring(canvas, scene.seconds);
            }
        });
    }
}

fn spring(canvas: &mut Canvas, seconds: f32) {
    let length = 0.85 + (seconds * 4.0).sin() * 0.12;
    let spine = |share: f32| Vec2::NEG_Y * (0.42 + share * length);
    coil(canvas, spine, 4, 0.24, 0.065, HOLD.mix(WHITE, 0.2));
}

/// A brittle ring's pieces, each `spread` out of its place.
fn shards(canvas: &mut Canvas, wear: f32, spread: f32) {
    for piece in CRACKS.windows(2) {
        let from = piece[0] * TAU;
        let to = piece[1] * TAU;
        let centre = Vec2::from_angle(from.midpoint(to)) * spread;
        canvas.arc(centre, 0.33, (from, to), 0.27, INK);
        canvas.arc(centre, 0.33, (from + 0.12, to - 0.12), 0.17, HOLD.mix(WHITE, 0.3 + wear * 0.5));
        let notch = [(0.0, 0.43), (0.14, 0.35), (-0.05, 0.31 - wear * 0.08)];
        let notch = notch.map(|(turn, reach)| centre + Vec2::from_angle(from.midpoint(to) + turn) * reach);
        canvas.stroke(&notch, 0.025 + wear * 0.03, INK);
    }
}

/// Its pieces fly apart, and dots count the time until it is back.
fn broken(canvas: &mut Canvas, scene: &Scene) {
    let age = scene.time_gone();
    countdown(canvas, Vec2::ZERO, 0.36, scene.share_returned(scene.now.tuning.crumble.return_time), HOLD);
    if age < 0.4 {
        canvas.faded(1.0 - age / 0.4, |canvas| {
            canvas.placed(Vec2::NEG_Y * age * age * 9.0, 1.0, |canvas| shards(canvas, 1.0, 0.17 + age * 3.0));
        });
    }
}

pub(in crate::view) fn ring(canvas: &mut Canvas, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.3, HOLD.faded(0.3 + (seconds * 2.0).sin() * 0.05));
    canvas.ring(Vec2::ZERO, 0.33, 0.25, INK);
    canvas.ring(
        Vec2::ZERO,
        0.33,
        0.15,
        Paint::vertical((0.4, HOLD.mix(WHITE, 0.35)), (-0.4, HOLD.mix(INK, 0.15))),
    );
    canvas.arc(Vec2::ZERO, 0.34, (PI * 0.55, PI * 0.85), 0.05, WHITE);
}
