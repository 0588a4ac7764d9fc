//! Short-lived dust, sparks and ripples.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::dice::Dice;
use super::motion::{chase, ease_out};
use super::{Canvas, Tint, icons};

/// Past this many, the oldest go.
const MOST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ParticleKind {
    Dust,
    Spark,
    Star,
    Confetti,
    /// A round drop that falls.
    Drop,
    /// A ring that grows to its size; the number squashes it.
    Ripple(f32),
}

/// Particles thrown from one point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub(super) kind: ParticleKind,
    pub(super) count: u32,
    pub(super) colour: Color,
    pub(super) size: f32,
    pub(super) seconds: f32,
    /// The fastest throw along the middle of the fan.
    pub(super) velocity: Vec2,
    /// The share of a full turn that the fan covers.
    pub(super) fan: f32,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    kind: ParticleKind,
    at: Vec2,
    velocity: Vec2,
    colour: Color,
    size: f32,
    spin: f32,
    age: f32,
    life: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Particles {
    live: VecDeque<Particle>,
    dice: Dice,
}

impl Particles {
    pub(super) fn new() -> Self {
        Self { live: VecDeque::new(), dice: Dice::new(1) }
    }

    pub(super) fn emit(&mut self, at: Vec2, burst: Burst) {
        self.emit_after(0.0, at, burst);
    }

    pub(super) fn emit_after(&mut self, delay: f32, at: Vec2, burst: Burst) {
        let dice = &mut self.dice;
        for i in 0..burst.count {
            let turn = ((i as f32 + dice.between(0.0, 1.0)) / burst.count as f32 - 0.5) * burst.fan * TAU;
            let vary = if matches!(burst.kind, ParticleKind::Ripple(_)) { 0.0 } else { 0.3 };
            if self.live.len() == MOST {
                self.live.pop_front();
            }
            self.live.push_back(Particle {
                kind: burst.kind,
                at,
                velocity: Vec2::from_angle(turn).rotate(burst.velocity) * dice.between(0.45, 1.0),
                colour: burst.colour,
                size: burst.size * (1.0 + dice.spread(vary)),
                spin: dice.spread(9.0),
                age: -delay,
                life: burst.seconds * (1.0 + dice.spread(vary)),
            });
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.live.retain_mut(|particle| {
            particle.age += dt;
            let dt = dt.min(particle.age.max(0.0));
            let (drag, drift) = match particle.kind {
                ParticleKind::Dust => (6.0, 0.7),
                ParticleKind::Spark | ParticleKind::Star | ParticleKind::Ripple(_) => (5.5, 0.0),
                ParticleKind::Confetti => (2.6, -2.2),
                ParticleKind::Drop => (1.2, -22.0),
            };
            particle.velocity = particle.velocity.lerp(Vec2::Y * drift, chase(drag, dt));
            particle.at += particle.velocity * dt;
            particle.age < particle.life
        });
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for &Particle { kind, at, velocity, colour, size, spin, age, life } in
            self.live.iter().filter(|particle| particle.age >= 0.0)
        {
            let spent = age / life;
            let left = 1.0 - (age / life).powi(2);
            let turned = |scale: Vec2| Affine2::from_scale_angle_translation(scale, spin * (age + 1.0), at);
            match kind {
                ParticleKind::Dust => canvas.circle(
                    at,
                    size * (0.5 + 0.5 * ease_out(spent * 4.0)) * left,
                    colour.faded(0.4 + left),
                ),
                ParticleKind::Drop => canvas.circle(at, size * left, colour),
                ParticleKind::Spark => canvas.line(at, at - velocity * 0.035, size * left, colour),
                ParticleKind::Star => canvas.transformed(turned(Vec2::ONE), |canvas| {
                    icons::star(canvas, Vec2::ZERO, size * left, colour)
                }),
                ParticleKind::Confetti => {
                    let tumble = vec2(1.0, (age * spin).cos().abs().max(0.25)) * size * (left * 3.0).min(1.0);
                    canvas.transformed(turned(tumble), |canvas| {
                        canvas.rounded(Rect::new(-1.0, -0.6, 2.0, 1.2), 0.2, colour)
                    });
                }
                ParticleKind::Ripple(squash) => {
                    let place = Affine2::from_scale_angle_translation(vec2(1.0, squash), 0.0, at);
                    let radius = size * (0.25 + 0.75 * ease_out(spent));
                    let width = 0.16 * (1.0 - spent);
                    canvas.transformed(place, |canvas| {
                        canvas.ring(Vec2::ZERO, radius, width, colour.faded(left))
                    });
                }
            }
        }
    }
}
