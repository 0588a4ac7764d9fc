//! The game's colours. Those that carry a meaning are the same in every world.

use macroquad::color::Color;

use super::Tint;
use crate::run::Course;
use crate::theme::{Blend, ColourSource, PaletteColour, Rgb, Sky, Theme};

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

/// Outlines, shadows and text on a light ground.
pub(crate) const INK: Color = hex(0x17122b);
/// Text on a dark ground, and the hero.
pub(crate) const CREAM: Color = hex(0xfff4dc);
/// The built-in hero's scarf, and the warmth in gold and sunlight.
pub(crate) const SCARF: Color = hex(0xff9a2e);
/// What the rope can hold. Always round.
pub(crate) const HOLD: Color = hex(0x6ff0dd);
/// What kills. Always pointed.
pub(crate) const DANGER: Color = hex(0xff3366);
/// Collectibles and rewards.
pub(crate) const STAR: Color = hex(0xffe070);

pub(crate) const PLATINUM: Color = hex(0xb9a8ff);
pub(crate) const GOLD: Color = hex(0xffc93c);
pub(crate) const SILVER: Color = hex(0xcfd9e8);
pub(crate) const BRONZE: Color = hex(0xc97b45);

/// One world's colours. Every other shade in it is mixed from these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    /// The top of the sky.
    pub(crate) zenith: Color,
    /// The middle of the sky, and the haze that far things fade into.
    pub(crate) haze: Color,
    /// The band of sky under the haze.
    pub(crate) blush: Color,
    /// The bottom of the sky, and the world's light.
    pub(crate) horizon: Color,
    /// The depths of the terrain; dark enough to carry cream text.
    pub(crate) ground: Color,
    /// The terrain near its surface.
    pub(crate) stone: Color,
    /// The lit top edge: planks, grass or moss.
    pub(crate) turf: Color,
    /// The hero's scarf while an air jump is left.
    pub(crate) scarf: Color,
    /// Whatever is built of wood.
    pub(crate) timber: Color,
    /// Flags, and the parts of machines that throw or bolt.
    pub(crate) accent: Color,
    /// The light of lanterns.
    pub(crate) lamplight: Color,
}

impl Palette {
    /// The colour that a theme's blend comes to.
    pub(super) fn blend(&self, blend: &Blend) -> Color {
        let step = |colour: Color, &(towards, share): &(_, f32)| colour.mix(self.colour(towards), share);
        blend.steps.iter().fold(self.colour(blend.start), step)
    }

    fn colour(&self, source: ColourSource) -> Color {
        match source {
            ColourSource::Fixed(rgb) => hex(rgb.0),
            ColourSource::Palette(PaletteColour::Zenith) => self.zenith,
            ColourSource::Palette(PaletteColour::Haze) => self.haze,
            ColourSource::Palette(PaletteColour::Blush) => self.blush,
            ColourSource::Palette(PaletteColour::Horizon) => self.horizon,
            ColourSource::Palette(PaletteColour::Ground) => self.ground,
            ColourSource::Palette(PaletteColour::Stone) => self.stone,
            ColourSource::Palette(PaletteColour::Turf) => self.turf,
            ColourSource::Palette(PaletteColour::Timber) => self.timber,
        }
    }
}

/// Where and when a level is.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Setting {
    pub(crate) theme: Theme,
    /// From 0 to 1, as the evening goes on.
    pub(crate) lateness: f32,
}

impl Setting {
    pub(crate) fn of(course: &Course) -> Self {
        Self { theme: course.theme.clone(), lateness: course.level.lateness as f32 }
    }

    pub(crate) fn palette(&self) -> Palette {
        let Sky { early, late } = &self.theme.sky;
        let sky = |early: Rgb, late: Rgb| hex(early.0).mix(hex(late.0), self.lateness);
        let land = &self.theme.land;
        let palette = Palette {
            zenith: sky(early.zenith, late.zenith),
            haze: sky(early.haze, late.haze),
            blush: sky(early.blush, late.blush),
            horizon: sky(early.horizon, late.horizon),
            ground: hex(land.ground.0),
            stone: hex(land.stone.0),
            turf: hex(land.turf.0),
            timber: hex(land.timber.0),
            accent: hex(self.theme.accent.0),
            scarf: hex(self.theme.hero.scarf.0),
            lamplight: CREAM,
        };
        Palette { lamplight: palette.blend(&self.theme.decor.lamplight), ..palette }
    }
}
