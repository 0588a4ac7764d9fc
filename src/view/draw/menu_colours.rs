//! What a theme changes in the menus. A frame carries it, as it carries its density.

use macroquad::color::Color;

use crate::theme::Theme;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MenuColours {
    /// What is picked out. It carries dark text.
    pub(crate) accent: Color,
    /// What the dark cards lean towards.
    pub(crate) tint: Color,
}

impl MenuColours {
    pub(crate) fn of(theme: &Theme) -> Self {
        Self { accent: Color::from_hex(theme.accent.0), tint: Color::from_hex(theme.menu_tint.0) }
    }

    /// The accent where a warm light falls on it.
    pub(crate) fn lit_accent(self) -> Color {
        let accent = self.accent.to_vec();
        Color::from_vec(accent + (1.0 - accent) * Color::from_hex(0x665828).to_vec())
    }
}
