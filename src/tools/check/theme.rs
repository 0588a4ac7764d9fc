//! Tells a theme from the other files, and finds colours that would be hard to read.

use std::path::Path;

use crate::config::Config;
use crate::file::{Declared, Document, Fault, Problem};
use crate::level::Level;
use crate::theme::{Rgb, Theme, ThemeKeys};

/// The colour of text that is drawn on the terrain.
const CREAM: Rgb = Rgb(0xfff4dc);
/// The colour of text that is drawn on the accent.
const INK: Rgb = Rgb(0x17122b);
/// The least contrast that WCAG allows large text.
const READABLE: f64 = 3.0;
/// Below this, two colours look alike to someone who cannot tell their hues apart.
const DISTINCT: f64 = 1.4;

/// It has a key that only a theme has, or else it is in a `themes` folder and is plainly nothing else.
pub(super) fn is_theme(document: &Document) -> bool {
    let has_key = |wanted: &dyn Fn(&str) -> bool| document.table.keys().any(|key| wanted(key));
    let is_in_themes =
        Path::new(&document.source.name).parent().is_some_and(|folder| folder.ends_with("themes"));
    let is_only_a_themes = |key: &str| declares::<ThemeKeys>(key) && !Level::owns_key(key);
    !has_key(&|key| key == "map" || key == "inputs")
        && (has_key(&is_only_a_themes) || is_in_themes && !has_key(&declares::<Config>))
}

fn declares<T: Declared>(key: &str) -> bool {
    T::KIND.fields().iter().any(|field| field.name == key)
}

pub(super) fn warnings(theme: &Theme) -> Vec<Problem> {
    let mut faults = Vec::new();
    if contrast(theme.land.ground, CREAM) < READABLE {
        let message = "`land.ground` is too light for the cream text that is drawn on it";
        faults.push(Fault::new("land.ground", message, "choose a darker colour"));
    }
    if contrast(theme.accent, INK) < READABLE {
        let message = "`accent` is too dark for the dark text that the menus draw on it";
        faults.push(Fault::new("accent", message, "choose a lighter colour"));
    }
    if contrast(theme.hero.scarf, theme.hero.spent_scarf) < DISTINCT {
        let message = "`hero.scarf` and `hero.spent_scarf` are about as light as each other, \
                       so some players cannot see whether an air jump is left";
        faults.push(Fault::new("hero.scarf", message, "make one of them much darker"));
    }
    faults.iter().filter_map(|fault| theme.warning(fault)).collect()
}

/// WCAG's ratio, from 1 to 21.
pub(crate) fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(colour: Rgb) -> f64 {
    let linear = |byte: u8| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        share => libm::pow((share + 0.055) / 1.055, 2.4),
    };
    let [_, red, green, blue] = colour.0.to_be_bytes().map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
