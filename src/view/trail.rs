//! The streak behind a fast player.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use super::motion::smoothstep;
use super::palette::CREAM;
use super::{Canvas, Tint};

/// Where the player has just been, and how fast.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(VecDeque<(Vec2, f32)>);

impl Trail {
    const TICKS: usize = 36;
    /// The speeds over which it appears, in tiles a second.
    const SPEEDS: (f32, f32) = (13.0, 22.0);

    /// Call once a tick.
    pub(super) fn record(&mut self, at: Vec2, speed: f32) {
        self.0.truncate(Self::TICKS - 1);
        let last = self.0.front().map_or(0.0, |&(_, strength)| strength);
        self.0.push_front((at, last + (smoothstep(Self::SPEEDS.0, Self::SPEEDS.1, speed) - last) * 0.15));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if self.0.iter().all(|&(_, strength)| strength < 0.02) {
            return;
        }
        // The newest place is ahead of the player as drawn.
        let path: Vec<Vec2> = self.0.iter().skip(1).map(|&(at, _)| at).collect();
        for (width, opacity) in [(0.62, 0.16), (0.16, 0.4)] {
            canvas.ribbon(&path, |i| {
                let fresh = 1.0 - i as f32 / (Self::TICKS - 2) as f32;
                (width * fresh, CREAM.faded(opacity * fresh * self.0[i + 1].1))
            });
        }
    }
}
