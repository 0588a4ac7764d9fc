//! The game's colours. Those that carry a meaning are the same in every world.

use macroquad::color::Color;

use crate::level::Theme;

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

/// Outlines, shadows and text on a light ground.
pub(crate) const INK: Color = hex(0x17122b);
/// Text on a dark ground, and the hero.
pub(crate) const CREAM: Color = hex(0xfff4dc);
/// The scarf while an air jump is left; also the menus' accent.
pub(crate) const SCARF: Color = hex(0xff9a2e);
/// What the rope can hold. Always round.
pub(crate) const HOLD: Color = hex(0x6ff0dd);
/// What kills. Always pointed.
pub(crate) const DANGER: Color = hex(0xff3366);
/// Collectibles and rewards.
pub(crate) const STAR: Color = hex(0xffe070);

/// Whatever is built of wood.
pub(super) const TIMBER: Color = hex(0xb9794a);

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
    /// The bottom of the sky, and the world's light.
    pub(crate) horizon: Color,
    /// The depths of the terrain; dark enough to carry cream text.
    pub(crate) ground: Color,
    /// The terrain near its surface.
    pub(crate) stone: Color,
    /// The lit top edge: planks, grass or moss.
    pub(crate) turf: Color,
}

impl Palette {
    pub(crate) fn of(theme: Theme) -> Self {
        match theme {
            Theme::Harbour => Self::HARBOUR,
            Theme::Valley => Self::VALLEY,
            Theme::Ruins => Self::RUINS,
        }
    }

    pub(crate) const HARBOUR: Self = Self::new([0x2b2a63, 0x9c5a8f, 0xffbd8a, 0x1d1733, 0x45345c, 0xe8a46c]);
    pub(crate) const VALLEY: Self = Self::new([0x3d7fa8, 0x8fc1c0, 0xfbe9bb, 0x221f2c, 0x54423f, 0xa3d15c]);
    pub(crate) const RUINS: Self = Self::new([0x090c26, 0x232c66, 0x5f6fc0, 0x171935, 0x555d96, 0xc3c8f5]);

    const fn new([zenith, haze, horizon, ground, stone, turf]: [u32; 6]) -> Self {
        Self {
            zenith: hex(zenith),
            haze: hex(haze),
            horizon: hex(horizon),
            ground: hex(ground),
            stone: hex(stone),
            turf: hex(turf),
        }
    }
}
