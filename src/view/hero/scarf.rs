//! The scarf, trailing or opened into the glider.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::body::{OUTLINE, Outfit};
use crate::view::motion::lerp;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Tint};

const KNOTS: usize = 14;
/// The cloth is stepped at least this often, so that a slow frame bends it no differently.
const LONGEST_STEP: f32 = 1.0 / 120.0;

#[derive(Clone, Debug)]
pub(super) struct Scarf {
    /// From the neck to the tip.
    knots: [Vec2; KNOTS],
    /// The phase of the ripple that runs down it.
    ripple: f32,
}

impl Scarf {
    pub(super) fn new(neck: Vec2, facing: f32) -> Self {
        Self { knots: std::array::from_fn(|i| neck + vec2(-facing * 0.075, -0.02) * i as f32), ripple: 0.0 }
    }

    /// Each knot drifts on the `breeze` and is dragged along by the one before it.
    pub(super) fn update(&mut self, dt: f32, neck: Vec2, length: f32, breeze: Vec2, speed: f32) {
        self.ripple = (self.ripple + dt * (5.0 + speed.min(25.0) * 1.1)) % (2.0 * PI);
        let steps = (dt / LONGEST_STEP).ceil().max(1.0);
        let start = self.knots[0];
        for step in 1..=steps as usize {
            self.knots[0] = start.lerp(neck, step as f32 / steps);
            for i in 1..KNOTS {
                let pull = self.knots[i] + breeze * dt / steps - self.knots[i - 1];
                self.knots[i] = self.knots[i - 1] + pull.normalize_or_zero() * length / (KNOTS - 1) as f32;
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, outfit: Outfit, size: f32) {
        let length = self.knots[0].distance(self.knots[1]) * KNOTS as f32;
        let cloth: [Vec2; KNOTS] = std::array::from_fn(|i| {
            let across = (self.knots[i] - self.knots[i.saturating_sub(1)]).perp().normalize_or_zero();
            let along = i as f32 / KNOTS as f32;
            self.knots[i] + across * (along * 8.0 - self.ripple).sin() * along.sqrt() * length * 0.055
        });
        let width = |i: usize| size * lerp(0.11, 0.19, i as f32 / KNOTS as f32);
        if outfit.outlined {
            let tip = cloth[KNOTS - 1];
            let hem = (tip - cloth[KNOTS - 2]).normalize_or_zero().perp() * width(KNOTS - 1) / 2.0;
            canvas.ribbon(&cloth, |i| (width(i) + OUTLINE * 1.7 * size, INK));
            canvas.line(tip - hem, tip + hem, OUTLINE * 1.7 * size, INK);
        }
        canvas.ribbon(&cloth, |i| {
            (width(i), outfit.scarf.mix(INK, (i as f32 * 0.57 - self.ripple).cos() * 0.14))
        });
        let stripe = [cloth[KNOTS - 3].lerp(cloth[KNOTS - 2], 0.3), cloth[KNOTS - 2]];
        canvas.stroke(&stripe, width(KNOTS - 2), outfit.scarf.mix(CREAM, 0.75));
    }
}

/// The glider over a pose whose hands are at `hands`; `open` runs from 0 to about 1.
pub(super) fn draw_glider(canvas: &mut Canvas, hands: [Vec2; 2], open: f32, outfit: Outfit, seconds: f32) {
    const PANELS: usize = 5;
    let hub = vec2(0.0, 0.9 + 0.32 * open);
    let billow = 1.0 + (seconds * 7.0).sin() * 0.025;
    let rib = |share: f32, radii: Vec2| hub + Vec2::from_angle(PI * lerp(0.08, 0.92, share)) * radii * open;
    let top = vec2(0.98, 0.78 * billow);
    let hem = vec2(0.93, 0.36);
    for (hand, shares) in hands.into_iter().zip([[0.0, 0.2], [1.0, 0.8]]) {
        for share in shares {
            canvas.stroke(&[hand, rib(share, hem)], 0.022, CREAM.mix(INK, 0.25));
        }
    }
    let edge = |from: f32, to: f32, radii: Vec2, steps: usize| {
        (0..=steps).map(move |i| rib(lerp(from, to, i as f32 / steps as f32), radii))
    };
    if outfit.outlined {
        let rim: Vec<Vec2> = edge(0.0, 1.0, top, PANELS * 3).chain(edge(1.0, 0.0, hem, PANELS)).collect();
        canvas.outline(&rim, OUTLINE * 2.0, INK);
    }
    for panel in 0..PANELS {
        let from = panel as f32 / PANELS as f32;
        let to = (panel + 1) as f32 / PANELS as f32;
        let cloth: Vec<Vec2> = edge(from, to, top, 3).chain(edge(to, from, hem, 1)).collect();
        canvas.convex(&cloth, outfit.scarf.mix(CREAM, if panel % 2 == 1 { 0.75 } else { 0.0 }));
    }
}
