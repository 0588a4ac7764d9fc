//! Colours as a theme's file writes them.

use toml::Value;

use crate::file::{Declared, Kind, Misfit, Typed, choice, parsed};

/// A fixed colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rgb(pub(crate) u32);

impl Rgb {
    fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        digits.chars().try_fold(0, |rgb, digit| Some(rgb << 4 | digit.to_digit(16)?)).map(Self)
    }
}

impl Declared for Rgb {
    const KIND: Kind = Kind::Notation {
        description: "a colour as \"#rrggbb\"",
        accepts: |text| Self::parse(text).is_some(),
    };
}

impl Typed for Rgb {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        parsed(value, Self::parse)
    }

    fn to_value(&self) -> Option<Value> {
        Some(format!("#{:06x}", self.0).into())
    }
}

choice! {
    /// One of the colours of the theme's sky, at the level's lateness, or of its land.
    enum PaletteColour {
        Zenith = "zenith", Haze = "haze", Blush = "blush", Horizon = "horizon",
        Ground = "ground", Stone = "stone", Turf = "turf", Timber = "timber",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ColourSource {
    Fixed(Rgb),
    Palette(PaletteColour),
}

impl ColourSource {
    fn parse(text: &str) -> Option<Self> {
        Rgb::parse(text).map(Self::Fixed).or(PaletteColour::from_word(text).map(Self::Palette))
    }
}

/// A colour mixed from others. `"stone, 45% haze"` starts as stone and moves 45% of the way to haze.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blend {
    pub(crate) start: ColourSource,
    /// Each colour to move towards in turn, and the share of the way, from 0 to 1.
    pub(crate) steps: Vec<(ColourSource, f32)>,
    written: String,
}

impl Blend {
    fn parse(text: &str) -> Option<Self> {
        let step = |part: &str| {
            let (percent, colour) = part.split_once('%')?;
            let percent = percent.parse().ok().filter(|percent| (0.0..=100.0).contains(percent));
            Some((ColourSource::parse(colour.trim())?, percent.map(|percent: f32| percent / 100.0)?))
        };
        let mut parts = text.split(',').map(str::trim);
        let start = ColourSource::parse(parts.next()?)?;
        let steps = parts.map(step).collect::<Option<_>>()?;
        Some(Self { start, steps, written: text.to_owned() })
    }
}

impl Declared for Blend {
    const KIND: Kind = Kind::Notation {
        description: "a colour (\"#rrggbb\", zenith, haze, blush, horizon, ground, stone, turf or timber), \
                      or a blend such as \"stone, 45% haze\"",
        accepts: |text| Self::parse(text).is_some(),
    };
}

impl Typed for Blend {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        parsed(value, Self::parse)
    }

    fn to_value(&self) -> Option<Value> {
        self.written.to_value()
    }
}

#[cfg(test)]
mod tests {
    use super::ColourSource::{Fixed, Palette};
    use super::*;

    #[test]
    fn a_blend_is_a_colour_and_then_steps() {
        let blend = Blend::parse("stone, 45% haze,2.5%#00Ff10").unwrap();
        assert_eq!(blend.start, Palette(PaletteColour::Stone));
        assert_eq!(blend.steps, [(Palette(PaletteColour::Haze), 0.45), (Fixed(Rgb(0x00ff10)), 0.025)]);
    }

    #[test]
    fn what_is_not_a_blend_is_refused() {
        let colours = ["", "mauve", "#fff", "#+12345", "#12345g", "#éééé"];
        let steps = ["stone,", "stone, haze", "stone, 101% haze", "stone, -1% haze", "stone, NaN% haze"];
        for text in colours.into_iter().chain(steps) {
            assert_eq!(Blend::parse(text), None, "{text}");
        }
    }
}
