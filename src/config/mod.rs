//! Every feel value: declared once, layered, checked and compiled.

mod curve;
mod identity;
mod keys;
mod layers;
#[cfg(test)]
mod reference;
mod tuning;
mod tweaks;

pub(crate) use curve::Curve;
pub(crate) use keys::*;
pub(crate) use layers::{ConfigOverlay, Layer, Layers, TrueTuning, merge};
pub(crate) use tuning::{JumpArc, Move, TOP_SPEED, Tuning};
pub(crate) use tweaks::{PRESETS, Tweaks};
