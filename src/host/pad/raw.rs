//! A pad's inputs as its driver numbers them.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RawInput {
    Button(u32),
    Axis(u32),
    /// A cross, and one of its directions: 1 is up, 2 right, 4 down and 8 left.
    Hat(u32, u8),
}

/// An axis runs from -1 to 1, and anything else from 0 to 1.
pub(crate) type RawState = BTreeMap<RawInput, f64>;
