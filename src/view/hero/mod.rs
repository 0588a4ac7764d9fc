//! The hero's animation: a pose for each state, with squash, spin and the scarf on top.

mod body;
mod pose;
mod scarf;

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use self::body::Outfit;
use self::pose::Pose;
use self::scarf::Scarf;
use super::motion::{chase, ease_out, lerp, ring_down, smoothstep, wrapped};
use super::palette::INK;
use super::{Canvas, Tint};
use crate::sim::{Event, Stance};
use crate::sound::strides_per_second;
use crate::theme::HeroColours;

/// The height of the player's box that the poses are drawn for.
const POSED_HEIGHT: f32 = 0.95;
const SOMERSAULT_SECONDS: f32 = 0.42;

/// The player as one frame sees them.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayerSnapshot {
    /// On the ground, which on a slope is lower than the player's box.
    pub(super) feet: Vec2,
    /// The height of the player's box.
    pub(super) height: f32,
    pub(super) velocity: Vec2,
    pub(super) stance: Stance,
    /// From -1, left, to 1.
    pub(super) facing: f32,
    /// The ground's rise for each tile to the right.
    pub(super) slope: f32,
    /// The unit vector along a rope that bears the player's weight.
    pub(super) hung_from: Option<Vec2>,
    pub(super) air_jump_left: bool,
}

impl PlayerSnapshot {
    pub(super) fn middle(&self) -> Vec2 {
        self.feet + Vec2::Y * self.height / 2.0
    }

    fn size(&self) -> f32 {
        self.height / POSED_HEIGHT
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hero {
    pub(super) figure: PlayerSnapshot,
    pose: Pose,
    scarf: Scarf,
    colours: HeroColours,
    scarf_colour: Color,
    seconds: f32,
    stride: f32,
    /// The whole body's turn from upright, anticlockwise.
    tilt: f32,
    /// How far the glider is open.
    glider: f32,
    /// How far the wings are out, which tell of an air jump without the help of colour.
    wings: f32,
    /// The last jolt: positive stretches the body, negative squashes it.
    squash: Jolt,
    /// The last somersault, in turns anticlockwise.
    somersault: Jolt,
}

#[derive(Clone, Copy, Debug, Default)]
struct Jolt {
    strength: f32,
    age: f32,
}

impl Jolt {
    fn of(strength: f32) -> Self {
        Self { strength, age: 0.0 }
    }
}

impl Hero {
    pub(super) fn new(figure: PlayerSnapshot, colours: HeroColours) -> Self {
        let pose = Pose::of(&figure, 0.0, 0.0);
        Self {
            figure,
            pose,
            scarf: Scarf::new(figure.feet + pose.neck() * figure.size(), figure.facing.signum()),
            colours,
            scarf_colour: scarf_colour(&figure, colours),
            seconds: 0.0,
            stride: 0.0,
            tilt: wanted_tilt(&figure),
            glider: f32::from(figure.stance == Stance::Glide),
            wings: wings(&figure),
            squash: Jolt::default(),
            somersault: Jolt::default(),
        }
    }

    pub(super) fn dress(&mut self, colours: HeroColours) {
        self.colours = colours;
        self.scarf_colour = scarf_colour(&self.figure, colours);
    }

    pub(super) fn react(&mut self, event: Event) {
        match event {
            Event::Jumped | Event::WallJumped | Event::Boosted => self.squash = Jolt::of(0.28),
            Event::Launched { .. } => self.squash = Jolt::of(0.4),
            Event::Landed { impact } => self.squash = Jolt::of(-(impact as f32 / 60.0).min(0.4)),
            Event::AirJumped => self.somersault = Jolt::of(-self.figure.facing.signum()),
            Event::Flipped { normal } => self.somersault = Jolt::of(-normal.x.signum() as f32),
            _ => {}
        }
    }

    pub(super) fn update(&mut self, dt: f32, figure: PlayerSnapshot) {
        let speed = figure.velocity.length();
        self.figure = figure;
        self.seconds += dt;
        self.squash.age += dt;
        // Feet on the ground, or hands on the glider, finish a somersault in a hurry.
        let hurried = matches!(figure.stance, Stance::Ground | Stance::Glide | Stance::WallSlide);
        self.somersault.age += dt * if hurried { 4.0 } else { 1.0 };
        self.stride = (self.stride + dt * TAU * strides_per_second(speed.into()) as f32) % TAU;

        let tucked = self.somersault.strength != 0.0 && self.somersault.age < SOMERSAULT_SECONDS * 0.6;
        let posed =
            if tucked && !hurried { PlayerSnapshot { stance: Stance::DoubleJump, ..figure } } else { figure };
        self.pose = self.pose.lerp(Pose::of(&posed, self.stride, self.seconds), chase(34.0, dt));
        let tilt_rate =
            if figure.hung_from.is_some() || figure.stance == Stance::Ground { 36.0 } else { 9.0 };
        self.tilt = wrapped(self.tilt + wrapped(wanted_tilt(&figure) - self.tilt) * chase(tilt_rate, dt));
        self.glider = lerp(self.glider, f32::from(figure.stance == Stance::Glide), chase(22.0, dt));
        self.wings = lerp(self.wings, wings(&figure), chase(22.0, dt));
        self.scarf_colour = self.scarf_colour.mix(scarf_colour(&figure, self.colours), chase(25.0, dt));

        let length =
            lerp(1.05, 2.3, smoothstep(2.0, 26.0, speed)) * (1.0 - self.glider * 0.5) * figure.size();
        // It blows behind the figure, unless a wall is there.
        let downwind = figure.facing.signum() * if figure.stance == Stance::WallSlide { 1.0 } else { -1.0 };
        let breeze = vec2(downwind * 2.6, -0.8 + (self.seconds * 1.3).sin() * 0.35);
        self.scarf.update(dt, self.placement().transform_point2(self.pose.neck()), length, breeze, speed);
    }

    /// Puts both hands on a point of the world, until the next update.
    pub(super) fn grip(&mut self, point: Vec2) {
        self.pose.hands = [self.placement().inverse().transform_point2(point); 2];
    }

    /// Where the rope is held.
    pub(super) fn hand(&self) -> Vec2 {
        self.placement().transform_point2(self.pose.hands[0])
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.draw_dressed(canvas, Outfit::new(self.colours, self.scarf_colour));
    }

    /// The shade behind it keeps it from being lost against the sun or the snow.
    pub(super) fn draw_as_ghost(&self, canvas: &mut Canvas, anchor: Option<Vec2>, colour: Color) {
        if self.figure.stance == Stance::Dead {
            return;
        }
        if let Some(anchor) = anchor {
            canvas.stroke(&[anchor, self.hand()], 0.11, INK.faded(0.25));
            canvas.stroke(&[anchor, self.hand()], 0.05, colour.faded(0.5));
        }
        let size = vec2(0.55, 0.95) * self.figure.height;
        let corner = self.figure.middle() - size / 2.0;
        canvas.shadow(Rect::new(corner.x, corner.y, size.x, size.y), size.x, size.x * 0.8, INK.faded(0.6));
        let outfit =
            Outfit { wool: colour, shirt: colour, outlined: false, ..Outfit::new(self.colours, colour) };
        canvas.faded(0.55, |canvas| self.draw_dressed(canvas, outfit));
    }

    fn draw_dressed(&self, canvas: &mut Canvas, outfit: Outfit) {
        if self.figure.stance == Stance::Dead {
            return;
        }
        self.scarf.draw(canvas, outfit, self.figure.size());
        canvas.transformed(self.placement(), |canvas| {
            if self.glider > 0.1 {
                scarf::draw_glider(canvas, self.pose.hands, self.glider, outfit, self.seconds);
            }
            if self.wings > 0.1 && outfit.outlined {
                body::draw_wings(canvas, &self.pose, outfit, self.wings, self.seconds);
            }
            let eyes = smoothstep(0.0, 0.09, (self.seconds % 3.7 - 3.5).abs());
            body::draw(canvas, &self.pose, outfit, eyes);
        });
    }

    /// From a pose to the world: squashed about the feet, then turned about the middle.
    fn placement(&self) -> Affine2 {
        let PlayerSnapshot { facing, height, .. } = self.figure;
        let stretch = 1.0 + self.squash.strength * ring_down(self.squash.age, 2.6, 11.0);
        let scale = vec2(facing.signum() * facing.abs().max(0.7) / stretch, stretch) * self.figure.size();
        let spin = self.somersault.strength * TAU * ease_out(self.somersault.age / SOMERSAULT_SECONDS);
        Affine2::from_angle_translation(self.tilt + spin, self.figure.middle())
            * Affine2::from_scale_angle_translation(scale, 0.0, Vec2::NEG_Y * height / 2.0)
    }
}

fn wanted_tilt(figure: &PlayerSnapshot) -> f32 {
    match (figure.hung_from, figure.stance) {
        (Some(along), _) => wrapped(along.y.atan2(along.x) - FRAC_PI_2),
        (None, Stance::Glide | Stance::Swinging) => (-figure.velocity.x * 0.022).clamp(-0.4, 0.4),
        (None, Stance::JumpAscent | Stance::JumpDescent) => {
            -figure.velocity.x.signum() * smoothstep(11.0, 30.0, figure.velocity.x.abs()) * 0.6
        }
        _ => 0.0,
    }
}

fn wings(figure: &PlayerSnapshot) -> f32 {
    f32::from(figure.air_jump_left && figure.stance != Stance::Ground)
}

fn scarf_colour(figure: &PlayerSnapshot, colours: HeroColours) -> Color {
    Color::from_hex(if figure.air_jump_left { colours.scarf.0 } else { colours.spent_scarf.0 })
}
