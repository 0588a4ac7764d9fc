//! Normalised curves: points joined by a cubic that never overshoots them.

use toml::Value;

use crate::file::{Declared, Kind, Misfit, Typed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    knots: Vec<Knot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Knot {
    x: f64,
    y: f64,
    slope: f64,
}

/// Takes two or more points with x rising, as the config's checks ensure.
impl From<Vec<[f64; 2]>> for Curve {
    fn from(points: Vec<[f64; 2]>) -> Self {
        let width = |span: usize| points[span + 1][0] - points[span][0];
        let chord = |span: usize| (points[span + 1][1] - points[span][1]) / width(span);
        let slope = |at: usize| match at {
            0 => chord(0),
            _ if at == points.len() - 1 => chord(at - 1),
            _ if chord(at - 1) * chord(at) <= 0.0 => 0.0,
            _ => {
                // A weighted harmonic mean stays under three times either chord, which rules out overshoot.
                let left = width(at - 1) + 2.0 * width(at);
                let right = 2.0 * width(at - 1) + width(at);
                (left + right) / (left / chord(at - 1) + right / chord(at))
            }
        };
        Self {
            knots: points.iter().enumerate().map(|(at, &[x, y])| Knot { x, y, slope: slope(at) }).collect(),
        }
    }
}

impl Typed for Curve {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        Vec::from_value(value).map(Self::from)
    }

    fn to_value(&self) -> Option<Value> {
        Vec::from_iter(self.knots.iter().map(|knot| [knot.x, knot.y])).to_value()
    }
}

impl Curve {
    /// The value at `x`. Beyond its ends a curve keeps the end's value.
    pub(crate) fn at(&self, x: f64) -> f64 {
        match self.knots.iter().position(|knot| x < knot.x) {
            Some(0) => self.knots[0].y,
            // The slope curves are asked for their middle knot on every tick on level ground.
            Some(next) if x == self.knots[next - 1].x => self.knots[next - 1].y,
            Some(next) => between(self.knots[next - 1], self.knots[next], x),
            None => self.knots[self.knots.len() - 1].y,
        }
    }

    /// The first x at which a curve that never turns back reaches `y`.
    pub(crate) fn reaching(&self, y: f64) -> f64 {
        let first = self.knots[0];
        let last = self.knots[self.knots.len() - 1];
        let reached = |value: f64| (value - y) * (last.y - first.y) >= 0.0;
        let (from, to) = match self.knots.iter().position(|knot| reached(knot.y)) {
            Some(0) => return first.x,
            Some(next) => (self.knots[next - 1], self.knots[next]),
            None => return last.x,
        };
        let mut short = from.x;
        let mut past = to.x;
        for _ in 0..20 {
            let middle = (short + past) / 2.0;
            if reached(between(from, to, middle)) { past = middle } else { short = middle }
        }
        past
    }
}

fn between(from: Knot, to: Knot, x: f64) -> f64 {
    let width = to.x - from.x;
    let rise = to.y - from.y;
    let t = (x - from.x) / width;
    let leaving = from.slope * width - rise;
    let arriving = rise - to.slope * width;
    from.y + t * rise + t * (1.0 - t) * ((1.0 - t) * leaving + t * arriving)
}

macro_rules! curve_shapes {
    ($($(#[$doc:meta])* $name:ident from $from_x:literal, ends $ends:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct $name(Curve);

        impl Declared for $name {
            const KIND: Kind = Kind::Curve { from_x: $from_x, ends: $ends };
        }

        impl Typed for $name {
            fn from_value(value: &Value) -> Result<Self, Misfit> {
                Curve::from_value(value).map(Self)
            }

            fn to_value(&self) -> Option<Value> {
                self.0.to_value()
            }
        }

        impl std::ops::Deref for $name {
            type Target = Curve;

            fn deref(&self) -> &Curve {
                &self.0
            }
        }
    )*};
}

curve_shapes! {
    /// A share of top speed that rises from 0 to 1 over time.
    RisingCurve from 0.0, ends Some((0.0, 1.0));
    /// A share of top speed that falls from 1 to 0 over time.
    FallingCurve from 0.0, ends Some((1.0, 0.0));
    /// Any value over time.
    TimeCurve from 0.0, ends None;
    /// Any value over a slope's angle, from downhill to uphill.
    AngleCurve from -1.0, ends None;
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn two_points_are_a_straight_line_that_holds_its_ends() {
        let line = Curve::from(vec![[0.0, 1.0], [1.0, -1.0]]);
        for (x, y) in [(-1.0, 1.0), (0.25, 0.5), (0.5, 0.0), (0.9, -0.8), (2.0, -1.0)] {
            assert!((line.at(x) - y).abs() < 1e-12, "at {x}");
        }
        assert!((line.reaching(0.5) - 0.25).abs() < 1e-5);
    }

    #[test]
    fn a_curve_meets_its_points_and_never_overshoots_them() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..300 {
            let mut x = 0.0;
            let mut next = || {
                x += random.random_range(0.001..0.16);
                [x, random.random_range(-1.0..1.0)]
            };
            let points: Vec<[f64; 2]> = (0..6).map(|_| next()).collect();
            let curve = Curve::from(points.clone());
            for pair in points.windows(2) {
                let [x0, y0] = pair[0];
                let [x1, y1] = pair[1];
                let values: Vec<f64> =
                    (0..=50).map(|step| curve.at(x0 + (x1 - x0) * f64::from(step) / 50.0)).collect();
                assert!((values[0] - y0).abs() < 1e-9 && (values[50] - y1).abs() < 1e-9);
                assert!(values.windows(2).all(|two| (two[1] - two[0]) * (y1 - y0) >= -1e-12), "{points:?}");
            }
        }
    }
}
