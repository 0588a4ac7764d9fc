//! The mark on what a throw would catch. It glides along a surface and fades, so that it never flickers.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use macroquad::math::Vec2;

use super::motion::{chase, lerp};
use super::palette::{CREAM, HOLD, INK};
use super::{Canvas, Tint};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AimMarker {
    at: Vec2,
    shown: f32,
}

impl AimMarker {
    pub(super) fn settled(target: Option<Vec2>) -> Self {
        target.map_or_else(Self::default, |at| Self { at, shown: 1.0 })
    }

    pub(super) fn update(&mut self, dt: f32, target: Option<Vec2>) {
        // The aim can change while time stands still.
        if dt == 0.0 {
            *self = Self::settled(target);
            return;
        }
        if let Some(target) = target {
            if self.shown < 0.05 || self.at.distance(target) > 2.0 {
                *self = Self { at: target, shown: self.shown.min(0.6) };
            }
            self.at = self.at.lerp(target, chase(45.0, dt));
        }
        self.shown = lerp(self.shown, f32::from(target.is_some()), chase(20.0, dt));
    }

    /// Where it is drawn, if it is. See [`Self::draw`] for `view`.
    pub(super) fn place(&self, view: (Vec2, Vec2)) -> Option<Vec2> {
        (self.shown >= 0.02).then(|| self.at.max(view.0).min(view.1))
    }

    /// `view` is the screen's corners: a target beyond them is marked at the edge.
    pub(super) fn draw(&self, canvas: &mut Canvas, player: Vec2, view: (Vec2, Vec2), seconds: f32) {
        let Some(at) = self.place(view) else { return };
        let radius = lerp(1.0, 0.62, self.shown);
        canvas.faded(self.shown, |canvas| {
            let distance = self.at.distance(player);
            let toward = (player - self.at).normalize_or_zero();
            for dot in 2..((distance / 0.55) as usize).min(60).saturating_sub(1) {
                let along = dot as f32 * 0.55;
                let strength = 0.75 * (1.0 - along / distance) + 0.25;
                canvas.circle(self.at + toward * along, 0.09, INK.faded(strength * 0.7));
                canvas.circle(self.at + toward * along, 0.055, HOLD.faded(strength));
            }
            for (grow, colour) in [(0.09, INK), (0.0, HOLD.mix(CREAM, 0.2))] {
                for quarter in 0..4 {
                    let middle = FRAC_PI_4 + quarter as f32 * FRAC_PI_2 + seconds * 0.8;
                    let half = 0.42 + grow * 0.8;
                    canvas.arc(at, radius, (middle - half, middle + half), 0.1 + grow, colour);
                }
                canvas.circle(at, 0.09 + grow / 2.0, colour);
            }
        });
    }
}
