//! Seeded chance, for looks only: the same place always grows the same grass.

use macroquad::math::{Vec2, vec2};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Debug)]
pub(super) struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// The dice that belong to a place. Each `purpose` gets its own.
    pub(super) fn at(place: Vec2, purpose: u8) -> Self {
        let [x, y] = (place * 16.0).round().to_array().map(|part| u64::from(part as i32 as u32 & 0xfff_ffff));
        Self::new(x << 36 | y << 8 | u64::from(purpose))
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Up to `reach` either side of zero.
    pub(super) fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Up to `reach` either side of zero, on both axes.
    pub(super) fn scatter(&mut self, reach: f32) -> Vec2 {
        vec2(self.spread(reach), self.spread(reach))
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    /// From 0 to one less than `count`.
    pub(super) fn pick(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count)
    }
}
