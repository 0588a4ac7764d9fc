//! The broad phase for things that travel far, which asks where each one is now and not where it ever is.
//!
//! Each one's cycle is cut into 64 slices, and the slices are grouped by place. A group keeps one bit for each slice of
//! each thing that passes through it, so a thing that is somewhere else costs one multiplication.

use std::collections::BTreeMap;

use super::Index;
use crate::math::{Bounds, DT, Seconds, Speed, Ticks, Tiles, Vector};

const SLICE_BITS: u32 = 6;
const SLICES: u32 = 1 << SLICE_BITS;
/// The least width of a group's square.
const PATCH: Tiles = 16.0;

/// Something that repeats its motion every `period`, and is never faster than `speed`.
pub(in crate::sim) struct Roamer<T> {
    pub(in crate::sim) name: T,
    pub(in crate::sim) period: Seconds,
    pub(in crate::sim) speed: Speed,
}

#[derive(Clone, Debug)]
struct Visitor<T> {
    name: T,
    /// The share of its cycle that one tick is, in 2^-64ths, so that whole cycles wrap away.
    rate: u64,
    /// Bit n is set if it is here during slice n.
    slices: u64,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct Roamers<T> {
    groups: Vec<Vec<Visitor<T>>>,
    index: Index,
}

impl<T: Copy + PartialEq> Roamers<T> {
    /// A thing that stays within this is cheaper to index by all that it ever covers.
    pub(in crate::sim) const SHORT_RANGE: Tiles = PATCH;

    pub(in crate::sim) fn new(roamers: &[Roamer<T>], bounds_at: impl Fn(T, Seconds) -> Bounds) -> Self {
        let mut groups: BTreeMap<[i64; 3], (Bounds, Vec<Visitor<T>>)> = BTreeMap::new();
        for &Roamer { name, period, speed } in roamers {
            let slice_time = period / f64::from(SLICES);
            // A tick asks about the tick before it too.
            let stray = speed * (slice_time / 2.0 + 2.0 * DT);
            let patch = (stray.max(PATCH) as u64).next_power_of_two() as f64;
            let rate = ((DT / period).fract() * u64::MAX as f64) as u64;
            for slice in 0..SLICES {
                let bounds =
                    bounds_at(name, (f64::from(slice) + 0.5) * slice_time).grown(Vector::splat(stray));
                let square = (bounds.min / patch).floor();
                let key = [patch as i64, square.x as i64, square.y as i64];
                let (covered, visitors) = groups.entry(key).or_insert((bounds, Vec::new()));
                *covered = covered.including(bounds.min).including(bounds.max);
                match visitors.last_mut().filter(|visitor| visitor.name == name) {
                    Some(visitor) => visitor.slices |= 1 << slice,
                    None => visitors.push(Visitor { name, rate, slices: 1 << slice }),
                }
            }
        }
        let index = Index::new(groups.values().map(|&(covered, _)| covered));
        Self { groups: groups.into_values().map(|(_, visitors)| visitors).collect(), index }
    }

    /// Each one that may meet `bounds` during `tick`, once.
    pub(in crate::sim) fn meeting(&self, bounds: Bounds, tick: Ticks, mut visit: impl FnMut(T)) {
        if self.groups.is_empty() {
            return;
        }
        self.index.meeting(bounds, |group| {
            for visitor in &self.groups[group] {
                let slice = visitor.rate.wrapping_mul(tick.0.into()) >> (u64::BITS - SLICE_BITS);
                if visitor.slices >> slice & 1 == 1 {
                    visit(visitor.name);
                }
            }
        });
    }
}
