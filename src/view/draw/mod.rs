//! Smooth vector shapes and text. A [`Canvas`] gathers triangles with no GPU; a [`Painter`] shows them.

mod canvas;
mod crop;
mod font;
mod menu_colours;
mod paint;
mod painter;
#[cfg(not(target_arch = "wasm32"))]
mod photo;
mod shapes;
mod text;
mod textures;

pub(crate) use canvas::Canvas;
pub(super) use canvas::Sampling;
pub(crate) use paint::{Paint, Tint};
pub(crate) use painter::Painter;
pub(crate) use text::{Align, TextStyle};
pub(crate) use textures::TEXTURED_VERTEX_SHADER;

pub(crate) use crate::file::FONT_FILE;

#[cfg(test)]
mod tests;
