//! Small whole numbers that stand for places and states in the search's tables.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use crate::math::Vector;

/// Both parts to the nearest `grain`, side by side in one number.
pub(crate) fn round(v: Vector, grain: f64) -> u64 {
    let [x, y] = (v / grain).to_array().map(|part| u64::from((part + f64::from(i32::MAX) + 0.5) as u32));
    x << 32 | y
}

pub(crate) fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
