//! The size of the window, in the units that menus and the HUD are laid out in.

use macroquad::math::{Rect, Vec2, vec2};

use crate::view::Canvas;

const NARROWEST: f32 = 370.0;

/// The window in layout units: at least 900 by 600, or 440 by 780 when it stands upright, unless it is enlarged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    pub(crate) size: Vec2,
    /// Window points to a unit.
    pub(crate) scale: f32,
    /// How many times as large a unit is as it usually would be.
    pub(crate) enlargement: f32,
}

impl Screen {
    pub(crate) fn fitting(window: Vec2) -> Self {
        let window = window.max(Vec2::ONE);
        let least = if window.x < window.y { vec2(440.0, 780.0) } else { vec2(900.0, 600.0) };
        let scale = (window / least).min_element();
        Self { size: window / scale, scale, enlargement: 1.0 }
    }

    /// With everything `factor` times as large, as far as a sheet's rows still fit across.
    pub(crate) fn enlarged(self, factor: f32) -> Self {
        let factor = factor.min(self.size.x / NARROWEST);
        Self { size: self.size / factor, scale: self.scale * factor, enlargement: self.enlargement * factor }
    }

    pub(crate) fn is_narrow(self) -> bool {
        self.size.x < self.size.y
    }

    pub(crate) fn whole(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// A box of `size` in the middle, narrowed if the screen is.
    pub(crate) fn centred(self, size: Vec2) -> Rect {
        let width = size.x.min(self.size.x - 28.0);
        Rect::new((self.size.x - width) / 2.0, (self.size.y - size.y) / 2.0, width, size.y)
    }

    /// Runs `draw` in these units.
    pub(crate) fn draw(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.placed(Vec2::ZERO, self.scale, draw);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_window_leaves_room_for_the_layout() {
        for (x, y) in [(1367.0, 769.0), (3840.0, 2160.0), (390.0, 844.0), (0.0, 0.0), (5000.0, 1.0)] {
            let Screen { size, scale, .. } = Screen::fitting(vec2(x, y));
            assert!(scale > 0.0 && size.is_finite() && size.x >= 439.9 && size.y >= 599.9, "{x}x{y}");
        }
    }
}
