//! How a world looks and sounds. A theme is one record, which a file in `themes/` fills.

mod built_in;
mod colour;
mod keys;

pub(crate) use built_in::Theme;
pub(crate) use colour::{Blend, ColourSource, PaletteColour, Rgb};
pub(crate) use keys::*;
