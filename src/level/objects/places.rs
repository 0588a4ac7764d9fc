//! Places in a level, as TOML holds them.

use toml::Value;

use crate::file::{Declared, Kind, Misfit, Typed, number};
use crate::math::{Bounds, Vector, vector};

/// x, y, width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area(pub(crate) [f64; 4]);

impl Area {
    pub(crate) fn bounds(self) -> Bounds {
        let [x, y, width, height] = self.0;
        Bounds { min: vector(x, y), max: vector(x + width, y + height) }
    }
}

impl Declared for Area {
    const KIND: Kind = Kind::Numbers(&["x", "y", "width", "height"]);
}

impl Typed for Area {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        Typed::from_value(value).map(Self)
    }

    fn to_value(&self) -> Option<Value> {
        self.0.to_value()
    }
}

/// The two numbers of a list that start at `from`.
pub(crate) fn pair(value: &Value, from: usize) -> Option<Vector> {
    Some(vector(number(value.get(from)?)?, number(value.get(from + 1)?)?))
}

/// Rounded, so that a sum such as 0.1 + 0.2 is written as it would be typed.
pub(crate) fn numbers(pairs: &[Vector]) -> Value {
    Value::Array(
        pairs
            .iter()
            .flat_map(Vector::to_array)
            .map(|part| Value::Float((part * 1e6).round() / 1e6))
            .collect(),
    )
}
