//! Smooth vector shapes and text. A [`Canvas`] gathers triangles with no GPU; a [`Painter`] shows them.

mod canvas;
mod crop;
mod font;
mod paint;
mod painter;
#[cfg(not(target_arch = "wasm32"))]
mod photo;
mod shapes;
mod text;

pub(crate) use canvas::Canvas;
pub(crate) use font::FONT_FILE;
pub(crate) use paint::{Paint, Tint};
pub(crate) use painter::Painter;
pub(crate) use text::{Align, TextStyle};

#[cfg(test)]
mod tests;
