//! Numbers, vectors and time as the simulation counts them.
//!
//! Everything here gives the same bits on every target: the standard library's `sin` and its kin do not.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// A point or direction in tiles, x right and y up. `f32` would drift a swing at the far end of a wide level.
pub(crate) type Vector = glam::DVec2;
pub(crate) use glam::dvec2 as vector;

pub(crate) type Tiles = f64;
pub(crate) type Seconds = f64;
pub(crate) type Degrees = f64;
/// Tiles a second.
pub(crate) type Speed = f64;
/// Tiles a second, each second.
pub(crate) type Acceleration = f64;
/// Times a second.
pub(crate) type Rate = f64;
/// A plain multiplier.
pub(crate) type Factor = f64;

pub(crate) const TICKS_PER_SECOND: u32 = 120;
/// The length of one tick.
pub(crate) const DT: Seconds = 1.0 / TICKS_PER_SECOND as f64;

/// A whole number of ticks: a moment or a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Ticks(pub(crate) u32);

impl Ticks {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn nearest(time: Seconds) -> Self {
        Self((time * f64::from(TICKS_PER_SECOND) + 0.5) as u32)
    }

    pub(crate) fn seconds(self) -> Seconds {
        f64::from(self.0) / f64::from(TICKS_PER_SECOND)
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(crate) fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// Left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    /// The side that `x` points to; none for zero.
    pub(crate) fn of(x: f64) -> Option<Self> {
        (x != 0.0).then_some(if x < 0.0 { Self::Left } else { Self::Right })
    }

    pub(crate) fn sign(self) -> f64 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub(crate) min: Vector,
    pub(crate) max: Vector,
}

impl Bounds {
    pub(crate) fn around(centre: Vector, half: Vector) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub(crate) fn spanning(a: Vector, b: Vector) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// Of no points, the origin.
    pub(crate) fn enclosing(points: impl IntoIterator<Item = Vector>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        points.fold(Self::spanning(first, first), Self::including)
    }

    pub(crate) fn including(self, point: Vector) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    pub(crate) fn grown(self, by: Vector) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub(crate) fn centre(self) -> Vector {
        (self.min + self.max) / 2.0
    }

    pub(crate) fn size(self) -> Vector {
        self.max - self.min
    }

    /// Touching counts.
    pub(crate) fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub(crate) fn holds(self, point: Vector) -> bool {
        self.min.x <= point.x && point.x <= self.max.x && self.min.y <= point.y && point.y <= self.max.y
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.holds(other.min) && self.holds(other.max)
    }

    /// Whether any part of the straight path from `from` to `to` is strictly inside.
    pub(crate) fn crossed_by(self, from: Vector, to: Vector) -> bool {
        let path = Self::spanning(from, to);
        let half = self.size() / 2.0;
        let across = (to - from).perp();
        path.min.cmplt(self.max).all()
            && self.min.cmplt(path.max).all()
            && across.dot(self.centre() - from).abs() <= across.abs().dot(half)
    }

    /// The share of that path after which it is first inside.
    pub(crate) fn entered_by(self, from: Vector, to: Vector) -> Option<f64> {
        self.crossed_by(from, to).then(|| {
            let gap = from.clamp(self.min, self.max.max(self.min)) - from;
            let share = |gap: f64, way: f64| if gap == 0.0 { 0.0 } else { gap / way };
            share(gap.x, to.x - from.x).max(share(gap.y, to.y - from.y))
        })
    }
}

/// The unit vector at `angle`: 0 is right, 90 is up.
pub(crate) fn direction(angle: Degrees) -> Vector {
    let (sin, cos) = libm::sincos(angle.to_radians());
    vector(cos, sin)
}

/// The angle of `v`, from -180 to 180.
pub(crate) fn angle_of(v: Vector) -> Degrees {
    libm::atan2(v.y, v.x).to_degrees()
}

/// `value` moved toward `target` by at most `step`.
pub(crate) fn approach(value: f64, target: f64, step: f64) -> f64 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

pub(crate) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// FNV-1a. The standard hasher may change between Rust releases; stored hashes must not.
pub(crate) fn stable_hash(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// A stable sort. All its uses share one copy of the algorithm, where each `sort_by` adds its own to the download.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            items.swap(place, sources[place]);
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// As `debug_assert!`, but in tests too. They are built without debug assertions, which slow the build by a fifth.
macro_rules! invariant {
    ($($claim:tt)*) => {
        if cfg!(any(test, debug_assertions)) {
            assert!($($claim)*);
        }
    };
}
pub(crate) use invariant;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_agrees_with_the_standard_stable_sort() {
        for count in 0..60_u8 {
            let mut ours = Vec::from_iter((0..count).map(|at| (stable_hash(&[count, at]) % 7, at)));
            let mut standard = ours.clone();
            sort_by(&mut ours, |a, b| a.0.cmp(&b.0));
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
