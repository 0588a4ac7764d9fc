//! Smooth vector shapes and text. A [`Canvas`] gathers triangles with no GPU; a [`Painter`] shows them.

mod canvas;
mod clusters;
mod crop;
mod delaunay;
mod detail;
mod edges;
mod font;
mod menu_colours;
mod paint;
mod painter;
#[cfg(not(target_arch = "wasm32"))]
mod photo;
mod polygons;
mod shapes;
mod text;
mod textures;

pub(crate) use canvas::Canvas;
pub(super) use canvas::{Sampling, Shading};
pub(crate) use detail::Detail;
pub(crate) use font::{fonts_in_use, letter_with};
pub(crate) use paint::{Paint, Tint};
pub(crate) use painter::Painter;
pub(crate) use text::{Align, TextStyle};
pub(crate) use textures::TEXTURED_VERTEX_SHADER;

#[cfg(test)]
mod tests;
