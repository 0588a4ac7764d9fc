//! How a world looks and sounds. A theme is one record: a built-in one, or a game's file laid over one.

mod built_in;
mod colour;
mod keys;
mod layer;
mod list;
mod name;
mod picture;
mod record;
#[cfg(test)]
pub(crate) mod tests;
mod themes;
mod watched;

pub(crate) use colour::{Blend, ColourSource, PaletteColour, Rgb};
pub(crate) use keys::*;
pub(crate) use layer::PictureLayer;
pub(crate) use list::{BackdropName, with_themes};
pub(crate) use name::ThemeName;
pub(crate) use picture::Picture;
pub(crate) use record::Theme;
pub(crate) use themes::Themes;
