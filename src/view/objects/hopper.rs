//! A hopper.

use std::f32::consts::TAU;

use macroquad::color::WHITE;
use macroquad::math::{Affine2, Vec2, vec2};

use super::{Art, Scene};
use crate::math::Seconds;
use crate::sim::{Hopper, Now, Object};
use crate::view::motion::to_view;
use crate::view::palette::{DANGER, INK};
use crate::view::{Canvas, Paint, Tint};

/// Its stretch comes from where it is this long before and after.
const GLANCE: Seconds = 0.06;

impl Art for Hopper {
    fn depth(&self) -> u8 {
        100
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let feet = |offset: Seconds| {
            let seconds = (scene.now.seconds + offset).max(0.0);
            to_view(self.place(&Now { seconds, ..scene.now }))
        };
        let [earlier, now, later] = [-GLANCE, 0.0, GLANCE].map(feet);
        // Its path bends upward only where it meets the ground.
        let bounce = (earlier.y + later.y - now.y * 2.0).clamp(0.0, 1.0);
        let stretch = 1.0 + ((later.y - earlier.y).abs() * 0.1).min(0.15) - bounce * 0.3;
        let middle = now + Vec2::Y * Hopper::HALF.y as f32 * stretch.min(1.0);
        canvas
            .placed(middle, 1.0, |canvas| hopper(canvas, stretch, (later.x - now.x).signum(), scene.seconds));
    }
}

/// A thorny creature round the origin. `stretch` is over 1 in mid-leap and under it on landing.
fn hopper(canvas: &mut Canvas, stretch: f32, heading: f32, seconds: f32) {
    canvas.glow(Vec2::ZERO, 1.0, DANGER.faded(0.22));
    canvas.transformed(Affine2::from_scale(vec2(heading / stretch, stretch)), |canvas| {
        let thorns = |grow: f32| -> [Vec2; 22] {
            std::array::from_fn(|i| {
                let reach = if i % 2 == 0 { 0.58 + grow * 2.2 } else { 0.38 + grow };
                Vec2::from_angle(i as f32 * TAU / 22.0 + (seconds * 5.0).sin() * 0.08) * reach
            })
        };
        canvas.fan(Vec2::ZERO, &thorns(0.07), INK);
        canvas.fan(Vec2::ZERO, &thorns(0.0), DANGER.mix(WHITE, 0.8));
        canvas.circle(Vec2::ZERO, 0.345, Paint::vertical((0.35, DANGER), (-0.35, DANGER.mix(INK, 0.35))));
        for side in [-1.0, 1.0] {
            let eye = vec2(0.06 + side * 0.135, 0.02);
            canvas.circle(eye, 0.1, WHITE);
            canvas.circle(eye + vec2(0.03, -0.01), 0.05, INK);
            canvas.line(eye + vec2(side * 0.1, 0.13), eye + vec2(side * -0.1, 0.05), 0.065, INK);
        }
    });
}
