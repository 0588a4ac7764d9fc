//! Draws a world. It listens to events and never writes to the simulation.

mod aim_marker;
mod backdrop;
#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod camera;
mod coil;
mod contrast;
mod dice;
mod draw;
mod feedback;
pub(crate) mod film;
mod ghosts;
mod hero;
pub(crate) mod icons;
mod moment;
mod motion;
mod objects;
mod options;
pub(crate) mod palette;
mod particles;
mod rope;
mod scenery;
mod score;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod shot;
mod sign;
mod summit;
mod terrain;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod theme_tests;
mod tour;
mod trail;

pub(crate) use backdrop::Backdrop;
pub(crate) use camera::{Framing, Viewport};
pub(crate) use draw::{
    Align, Canvas, Detail, Paint, Painter, TEXTURED_VERTEX_SHADER, TextStyle, Tint, fonts_in_use, letter_with,
};
pub(crate) use ghosts::Ghost;
pub(crate) use moment::Moment;
pub(crate) use options::Options;
pub(crate) use palette::Setting;
pub(crate) use scenery::Scenery;
pub(crate) use summit::Summit;
pub(crate) use tour::Tour;
