//! A switch: a button under a lamp, or under a stopwatch if it is timed.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};

use super::emblem::{self, emblem, lamp};
use super::parts::{IRON, beam, block};
use super::{Art, Scene};
use crate::math::Vector;
use crate::sim::{Event, Signal, Switch};
use crate::view::motion::{ease_out, ring_down, to_view};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Paint, Tint};

/// The height of its lamp or dial, which is clear of a player who stands on it.
const HEAD: f32 = 1.85;

impl Art for Switch {
    fn depth(&self) -> u8 {
        65
    }

    fn terminal(&self) -> Option<Vector> {
        Some(self.at + Vector::Y * f64::from(HEAD))
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let left = self.time_left(&scene.now) as f32;
        let pressed = scene.since(|event| event == Event::Switched { at: self.at });
        let released = scene.since(|event| event == Event::SwitchedOff { at: self.at });
        let rise =
            if left > 0.0 { 1.0 - ease_out(pressed * 9.0) } else { 1.0 - ring_down(released, 4.0, 9.0) };
        let colour = emblem::colour(self.signal);
        canvas.placed(to_view(self.at), 1.0, |canvas| {
            let head = Vec2::Y * HEAD;
            canvas.stroke(&[Vec2::ZERO, head], 0.13, IRON.mix(INK, 0.65));
            canvas.stroke(&[Vec2::ZERO, head], 0.07, IRON);
            let cap = 0.16 + rise * 0.3;
            beam(canvas, vec2(0.0, 0.15), vec2(0.0, cap), 0.2, IRON.mix(CREAM, 0.5));
            let shine = Paint::vertical((cap + 0.26, colour.mix(CREAM, 0.5)), (cap, colour.mix(INK, 0.15)));
            block(canvas, Rect::new(-0.4, cap, 0.8, 0.26), 0.12, shine);
            block(canvas, Rect::new(-0.52, 0.0, 1.04, 0.22), 0.05, IRON);
            let swell = 1.0 + ring_down(pressed, 3.0, 8.0) * 0.25;
            canvas.placed(head, swell, |canvas| match self.time {
                Some(_) => stopwatch(canvas, left, self.signal),
                None => lamp(canvas, Vec2::ZERO, 0.72, self.signal, scene),
            });
        });
    }
}

/// The bright part of its face is the share of the time that is `left`.
fn stopwatch(canvas: &mut Canvas, left: f32, signal: Signal) {
    let colour = emblem::colour(signal);
    let hand = FRAC_PI_2 + left * TAU;
    canvas.glow(Vec2::ZERO, 1.5, colour.faded(if left > 0.0 { 0.45 } else { 0.0 }));
    beam(canvas, Vec2::ZERO, vec2(0.0, 0.7), 0.1, CREAM);
    beam(canvas, vec2(-0.12, 0.73), vec2(0.12, 0.73), 0.11, CREAM);
    canvas.circle(Vec2::ZERO, 0.62, INK);
    canvas.circle(Vec2::ZERO, 0.57, CREAM);
    canvas.circle(Vec2::ZERO, 0.51, INK.mix(colour, 0.12));
    for hour in 0..12 {
        let way = Vec2::from_angle(hour as f32 * TAU / 12.0);
        canvas.stroke(&[way * 0.39, way * 0.48], 0.04, CREAM.faded(0.8));
    }
    if left > 0.0 {
        canvas.arc(Vec2::ZERO, 0.38, (FRAC_PI_2, hand), 0.22, colour);
    }
    beam(canvas, Vec2::from_angle(hand) * 0.28, Vec2::from_angle(hand) * 0.5, 0.06, CREAM);
    canvas.placed(Vec2::ZERO, 0.19, |canvas| emblem(canvas, signal, colour));
}
