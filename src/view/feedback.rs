//! The dust, sparks and shake that answer each thing the player does.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::hero::PlayerSnapshot;
use super::motion::to_view;
use super::palette::{CREAM, DANGER, HOLD, Palette, SCARF, STAR};
use super::particles::{Burst, ParticleKind, Particles};
use super::rope::FLIGHT_SECONDS;
use super::{Canvas, Tint};
use crate::math::Ticks;
use crate::sim::{Event, Stance};

/// A landing this fast, in tiles a second, shakes the view.
const HARD_LANDING: f32 = 22.5;
/// A machine shakes the view within this many tiles of the player, and makes particles within that many.
const FELT_WITHIN: f32 = 20.0;
const OUT_OF_SIGHT: f32 = 45.0;

#[derive(Clone, Debug)]
pub(super) struct Feedback {
    particles: Particles,
    dust: Color,
    scarf: Color,
    /// The size of the present shake, in tiles.
    tremor: f32,
}

impl Feedback {
    pub(super) fn new(palette: Palette) -> Self {
        Self {
            particles: Particles::new(),
            dust: CREAM.mix(palette.turf, 0.25).faded(0.85),
            scarf: palette.scarf,
            tremor: 0.0,
        }
    }

    /// `place` is where the event's object is: the anchor, the collectible or the checkpoint.
    pub(super) fn react(&mut self, event: Event, figure: &PlayerSnapshot, place: Vec2) {
        let feet = figure.feet;
        let middle = figure.middle();
        match event {
            Event::Jumped => self.puffs(feet, 3, 3.5),
            Event::LongJumped => self.puff(feet, 6, vec2(-figure.facing * 7.0, 2.0)),
            Event::Skidded => self.puff(feet, 5, vec2(figure.velocity.x * 0.6, 2.5)),
            Event::WallJumped => self.puff(
                middle - Vec2::X * figure.velocity.x.signum() * 0.4,
                5,
                figure.velocity * vec2(0.15, -0.15),
            ),
            Event::Landed { impact } => {
                let impact = (impact as f32).min(36.0);
                self.puffs(feet, (impact / 5.0) as u32, 1.5 + impact * 0.22);
                self.shake(if impact > HARD_LANDING { 0.09 } else { 0.0 });
            }
            Event::AirJumped => {
                self.ripple(feet, 1.0, 0.35, CREAM);
                self.particles.emit(
                    feet,
                    Burst { fan: 0.3, velocity: Vec2::NEG_Y * 9.0, ..sparks(6, self.scarf, 0.0) },
                );
            }
            Event::GlideOpened => self.puffs(middle + Vec2::Y * 1.1, 2, 6.0),
            Event::Attached => {
                self.particles.emit_after(FLIGHT_SECONDS, place, ripple(1.1, 1.0, HOLD));
                self.particles.emit_after(FLIGHT_SECONDS, place, sparks(7, CREAM, 11.0));
            }
            Event::Boosted => {
                self.ripple(middle, 1.2, 1.0, CREAM);
                self.particles.emit(
                    middle,
                    Burst { fan: 0.2, velocity: figure.velocity * -0.5, ..sparks(7, STAR, 0.0) },
                );
            }
            Event::Snapped { impact } => self.shake((impact as f32 * 0.005).min(0.1)),
            Event::Wrapped { corner } => self.particles.emit(to_view(corner), sparks(6, STAR, 7.0)),
            Event::RopeBroke => {
                self.particles.emit(middle, sparks(10, CREAM, 11.0));
                self.shake(0.1);
            }
            Event::Flipped { normal } => {
                self.puff(middle - to_view(normal) * 0.35, 7, to_view(normal) * 5.0);
                self.particles
                    .emit(middle, Burst { kind: ParticleKind::Star, size: 0.17, ..sparks(4, STAR, 8.0) });
                self.shake(0.16);
            }
            Event::Launched { from } => {
                self.puffs(to_view(from), 5, 7.0);
                self.ripple(to_view(from) + Vec2::Y * 0.5, 1.4, 0.6, CREAM);
                self.shake(0.12);
            }
            Event::Died => self.death(middle),
            Event::Respawned | Event::Retried => self.ripple(middle, 1.3, 1.0, CREAM),
            Event::Collected { .. } => {
                self.ripple(place, 0.9, 1.0, STAR);
                self.particles.emit(
                    place,
                    Burst { kind: ParticleKind::Star, size: 0.16, seconds: 0.45, ..sparks(7, STAR, 8.0) },
                );
            }
            Event::Checkpoint { .. } => {
                self.ripple(place + Vec2::Y * 2.05, 1.6, 1.0, STAR);
                self.confetti(place + Vec2::Y * 2.05, 4, 8.0);
            }
            Event::Finished => {
                self.ripple(middle + Vec2::Y, 4.0, 1.0, STAR);
                self.confetti(middle + Vec2::Y, 20, 20.0);
                self.shake(0.1);
            }
            Event::Released
            | Event::Unwrapped
            | Event::Styled { .. }
            | Event::StyleBanked { .. }
            | Event::StyleLost => {}
            Event::Switched { at }
            | Event::SwitchedOff { at }
            | Event::Ratcheted { at, .. }
            | Event::Wound { at }
            | Event::Cracked { at }
            | Event::Crumbled { at }
            | Event::Refilled { at }
            | Event::Restored { at }
            | Event::Started { at }
            | Event::Stopped { at } => self.machine(event, to_view(at), middle),
        }
    }

    /// A machine may be anywhere, so it shakes the view less the farther it is from the `player`.
    fn machine(&mut self, event: Event, at: Vec2, player: Vec2) {
        let distance = at.distance(player);
        if distance > OUT_OF_SIGHT {
            return;
        }
        let nearness = (1.0 - distance / FELT_WITHIN).max(0.0);
        let grit = Burst { kind: ParticleKind::Drop, size: 0.08, seconds: 0.5, ..sparks(7, self.dust, 4.0) };
        match event {
            Event::Switched { .. } => {
                self.ripple(at + Vec2::Y * 0.4, 1.3, 0.6, CREAM);
                self.particles.emit(at + Vec2::Y * 0.4, Burst { fan: 0.4, ..sparks(8, STAR, 9.0) });
                self.shake(0.06 * nearness);
            }
            Event::SwitchedOff { .. } => self.puffs(at + Vec2::Y * 0.3, 2, 3.0),
            Event::Ratcheted { .. } => {
                self.particles.emit(at + Vec2::Y * 0.9, Burst { fan: 0.4, ..sparks(3, STAR, 7.0) });
            }
            Event::Wound { .. } => {
                self.ripple(at, 2.6, 1.0, STAR);
                self.particles.emit(at, Burst { seconds: 0.45, ..sparks(14, STAR, 16.0) });
                self.shake(0.12 * nearness);
            }
            Event::Cracked { .. } => self.particles.emit(at - Vec2::Y * 0.4, grit),
            Event::Crumbled { .. } => {
                self.puffs(at, 4, 6.0);
                self.particles.emit(at, Burst { size: 0.12, ..grit });
                self.shake(0.07 * nearness);
            }
            Event::Refilled { .. } => {
                self.ripple(at, 1.2, 1.0, self.scarf);
                self.particles.emit(at, sparks(9, self.scarf, 10.0));
            }
            Event::Restored { .. } => self.ripple(at, 0.9, 1.0, CREAM.faded(0.7)),
            Event::Started { .. } => {
                self.puffs(at, 3, 4.5);
                self.shake(0.05 * nearness);
            }
            Event::Stopped { .. } => {
                self.puffs(at, 2, 3.5);
                self.particles.emit(at, sparks(5, STAR, 8.0));
                self.shake(0.09 * nearness);
            }
            _ => {}
        }
    }

    /// The dust of running and sliding. Call once a tick.
    pub(super) fn scuff(&mut self, figure: &PlayerSnapshot, tick: Ticks) {
        let (at, every) = match figure.stance {
            Stance::Ground if figure.velocity.length() > 7.0 => (figure.feet + Vec2::Y * 0.08, 14),
            Stance::WallSlide if figure.velocity.y < -1.0 => {
                (figure.middle() - Vec2::X * figure.facing * 0.32, 9)
            }
            _ => return,
        };
        if tick.0.is_multiple_of(every) {
            self.particles
                .emit(at, Burst { size: 0.12, ..self.dust(1, vec2(figure.velocity.x * -0.1, 1.2)) });
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.particles.update(dt);
        self.tremor *= (-11.0 * dt).exp();
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
    }

    /// How far the view is thrown at this moment, in tiles.
    pub(super) fn jolt(&self, seconds: f32) -> Vec2 {
        vec2((seconds * 71.0).sin() * 0.7, (seconds * 89.0).cos()) * self.tremor
    }

    fn shake(&mut self, size: f32) {
        self.tremor = self.tremor.max(size);
    }

    fn dust(&self, count: u32, velocity: Vec2) -> Burst {
        Burst {
            kind: ParticleKind::Dust,
            count,
            colour: self.dust,
            size: 0.17,
            seconds: 0.38,
            velocity,
            fan: 0.14,
        }
    }

    fn puff(&mut self, at: Vec2, count: u32, velocity: Vec2) {
        self.particles.emit(at, self.dust(count, velocity));
    }

    /// Dust to both sides.
    fn puffs(&mut self, at: Vec2, count: u32, speed: f32) {
        for side in [-1.0, 1.0] {
            self.puff(at + vec2(side * 0.15, 0.08), count, vec2(side, 0.25) * speed);
        }
    }

    fn ripple(&mut self, at: Vec2, size: f32, squash: f32, colour: Color) {
        self.particles.emit(at, ripple(size, squash, colour));
    }

    fn confetti(&mut self, at: Vec2, count: u32, speed: f32) {
        for colour in [STAR, SCARF, HOLD, CREAM] {
            self.particles.emit(
                at,
                Burst {
                    kind: ParticleKind::Confetti,
                    count,
                    colour,
                    size: 0.11,
                    seconds: speed * 0.11,
                    velocity: Vec2::Y * speed,
                    fan: 0.45,
                },
            );
        }
    }

    fn death(&mut self, at: Vec2) {
        self.shake(0.24);
        if at.y < 0.0 {
            let splash = Burst {
                kind: ParticleKind::Drop,
                size: 0.16,
                seconds: 0.6,
                fan: 0.16,
                velocity: Vec2::Y * 15.0,
                ..sparks(22, CREAM, 0.0)
            };
            return self.particles.emit(vec2(at.x, -0.3), splash);
        }
        self.ripple(at, 2.0, 1.0, DANGER);
        for (count, colour) in [(10, CREAM), (6, self.scarf)] {
            self.particles.emit(
                at,
                Burst { kind: ParticleKind::Dust, size: 0.24, seconds: 0.45, ..sparks(count, colour, 14.0) },
            );
        }
    }
}

fn sparks(count: u32, colour: Color, speed: f32) -> Burst {
    Burst {
        kind: ParticleKind::Spark,
        count,
        colour,
        size: 0.09,
        seconds: 0.3,
        velocity: Vec2::Y * speed,
        fan: 1.0,
    }
}

fn ripple(size: f32, squash: f32, colour: Color) -> Burst {
    Burst { kind: ParticleKind::Ripple(squash), size, seconds: 0.25 + size * 0.08, ..sparks(1, colour, 0.0) }
}
