//! One level's lantern on the rope.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use super::card::LevelCard;
use crate::view::palette::{CREAM, DANGER, INK, STAR};
use crate::view::{Canvas, Paint, TextStyle, Tint, icons};

pub(super) struct Lantern<'a> {
    pub(super) level: &'a LevelCard,
    /// None for a world's hard level.
    pub(super) number: Option<usize>,
    pub(super) is_picked: bool,
    /// From 0 to 1, as it is picked out.
    pub(super) growth: f32,
}

impl Lantern<'_> {
    /// Round the origin, with a radius of 1.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let colours = canvas.menu_colours();
        let ink = if self.is_picked { INK } else { CREAM };
        canvas.glow(Vec2::ZERO, 2.1, STAR.faded(0.45 * self.growth));
        if self.number.is_none() {
            thorns(canvas);
        }
        canvas.circle(Vec2::ZERO, 1.08, INK);
        if self.is_picked {
            canvas.circle(
                Vec2::ZERO,
                0.98,
                Paint::vertical((-1.0, colours.lit_accent()), (1.0, colours.accent)),
            );
        } else {
            canvas.ring(Vec2::ZERO, 0.93, 0.07, CREAM.faded(if self.level.cleared { 0.9 } else { 0.25 }));
        }
        match self.number {
            Some(number) => {
                canvas.text(&number.to_string(), vec2(0.0, -0.04), TextStyle::new(0.95, ink).centred());
            }
            None if self.level.lock.is_some() => icons::padlock(canvas, Vec2::ZERO, 1.1, ink),
            None => icons::star(canvas, Vec2::ZERO, 0.58, ink),
        }
        self.level.draw_honours(canvas);
    }
}

/// The points of what kills, to mark a level as hard.
fn thorns(canvas: &mut Canvas) {
    const COUNT: u8 = 12;
    for thorn in 0..COUNT {
        let out = Vec2::from_angle((f32::from(thorn) + 0.5) * TAU / f32::from(COUNT));
        let corners = [out + out.perp() * 0.2, out * 1.32, out - out.perp() * 0.2];
        canvas.outline(&corners, 0.1, INK);
        canvas.convex(&corners, DANGER);
    }
}
