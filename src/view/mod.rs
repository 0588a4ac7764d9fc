//! Draws a world. It listens to events and never writes to the simulation.

mod draw;
pub(crate) mod icons;
pub(crate) mod palette;

pub(crate) use draw::{Align, Canvas, Paint, Painter, TextStyle, Tint};
