//! The game's colours. Those that carry a meaning are the same in every world.

use macroquad::color::Color;

use super::Tint;
use crate::level::Level;
use crate::theme::{PlatformStyle, Theme};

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
}

/// Where and when a level is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Setting {
    pub(crate) theme: Theme,
    /// From 0 to 1, as the evening goes on.
    pub(crate) lateness: f32,
}

impl Setting {
    pub(crate) fn of(level: &Level) -> Self {
        Self { theme: level.theme, lateness: level.lateness as f32 }
    }

    pub(super) fn platform_style(self) -> PlatformStyle {
        if self.theme == Theme::Ruins { PlatformStyle::DriftingStone } else { PlatformStyle::Deck }
    }

    pub(crate) fn palette(self) -> Palette {
        let (early, late, land) = match self.theme {
            Theme::Harbour => (
                [0x2b2a63, 0x9c5a8f, 0xe8858a, 0xffbd8a],
                [0x15184a, 0x564a96, 0x9a5c9c, 0xf0a080],
                [0x1d1733, 0x45345c, 0xe8a46c],
            ),
            Theme::Valley => (
                [0x3d7fa8, 0x8fc1c0, 0xc8d8be, 0xfbe9bb],
                [0x49589a, 0xa596b4, 0xeeb0a0, 0xffd49a],
                [0x221f2c, 0x54423f, 0xa3d15c],
            ),
            Theme::Ruins => (
                [0x171a4a, 0x3e3984, 0x67529f, 0x9179c2],
                [0x070c26, 0x1c2e66, 0x364f93, 0x5576c0],
                [0x171935, 0x555d96, 0xc3c8f5],
            ),
        };
        let [zenith, haze, blush, horizon] =
            std::array::from_fn(|band| hex(early[band]).mix(hex(late[band]), self.lateness));
        let [ground, stone, turf] = land.map(hex);
        Palette { zenith, haze, blush, horizon, ground, stone, turf }
    }
}
