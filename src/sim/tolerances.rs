//! How near is near enough. None of these is a matter of feel; those are config keys.

use crate::math::{Speed, Tiles};

/// Two lengths, times or unit vectors that differ by less than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-9;
/// Areas smaller than this are rounding: three points of the rope are in line.
pub(super) const IN_LINE: f64 = 1e-9;
/// A box must go this deep to hit. So one that slides along a face passes the next face in line untouched.
pub(super) const SKIN: Tiles = 1e-6;
/// Nearer than this is touching: far above rounding error, and far below anything that shows.
pub(super) const TOUCH: Tiles = 1e-4;
/// How far past a corner the box is put, so that it stands on it or clears it. It must be more than a touch.
pub(super) const FOOTHOLD: Tiles = TOUCH * 10.0;
/// How far into a one-way platform a drop starts, so that the sweep no longer takes it for a floor.
pub(super) const DROP: Tiles = TOUCH * 100.0;
/// A mover's velocity is a difference of two places, so a steady one wavers by less than this.
pub(super) const SAME_SPEED: Speed = 1e-4;
/// A face that is more square to a push than this would need too long a slide to turn the push aside.
pub(super) const LEAST_GIVE: f64 = 0.2;
/// A rope that a mover stretches by this much breaks. Less is the error of one tick, and is taken back.
pub(super) const MOST_STRETCH: Tiles = 0.5;
