//! Seeded chance. Each piece of work has its own, so the answer does not depend on which thread did it.

use std::hash::Hash;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::plan::Offset;
use crate::math::{Seconds, Side, Ticks};
use crate::tools::solve::digest;

pub(super) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub(super) fn new(seed: u64, work: impl Hash) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(digest((seed, work))))
    }

    pub(super) fn happens(&mut self, share: f64) -> bool {
        self.0.random::<f64>() < share
    }

    /// From 0 to one less than `count`.
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub(super) fn ticks(&mut self, shortest: Seconds, longest: Seconds) -> Offset {
        Ticks::nearest(shortest + (longest - shortest) * self.0.random::<f64>()).0
    }

    pub(super) fn side(&mut self) -> Side {
        if self.happens(0.5) { Side::Left } else { Side::Right }
    }

    /// From the standard normal distribution, by Box and Muller's method.
    pub(super) fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.0.random::<f64>())).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.0.random::<f64>())
    }
}
