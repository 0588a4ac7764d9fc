//! What the menus and the HUD are made of. Everything is laid out in [`Screen`](super::screen::Screen) units, y down.

mod cap;
mod hints;
mod menu;
mod room;
mod scores;
mod sheet;
mod touch_controls;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub(crate) use cap::control_cap;
pub(crate) use hints::{Chrome, hint_row};
pub(crate) use menu::{Item, Menu, Outcome, Widget};
pub(crate) use room::{clearest, hidden_by, lowest_edge};
pub(crate) use scores::{clock_text, medal, medal_times, metal, stats, tag};
pub(crate) use sheet::Sheet;
pub(crate) use touch_controls::{draw_deck, draw_touch_controls};

use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Canvas, Paint, TextStyle, Tint};

pub(crate) const MARGIN: f32 = 24.0;
/// Secondary text on a dark ground.
pub(crate) const MUTED: Color = Color::from_hex(0xc9bfd6);

pub(crate) fn inset(rect: Rect, x: f32, y: f32) -> Rect {
    Rect::new(rect.x + x, rect.y + y, rect.w - 2.0 * x, rect.h - 2.0 * y)
}

/// The dark card that menus stand on.
pub(crate) fn panel(canvas: &mut Canvas, rect: Rect) {
    let top = INK.mix(canvas.menu_colours().tint, 0.24);
    let hidden = inset(rect, 8.0, 8.0);
    canvas.shadow_with_hole(rect.offset(vec2(0.0, 6.0)), 22.0, 26.0, INK.faded(0.45), Some(hidden));
    canvas.rounded(rect, 22.0, Paint::vertical((rect.top(), top), (rect.bottom(), INK)));
    canvas.rounded_outline(rect, 22.0, 1.5, CREAM.faded(0.16));
}

/// A heading with a length of rope slung under it.
pub(crate) fn heading(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, most_width: f32) {
    let style = fitted(TextStyle::new(size, CREAM).centred().shadowed(INK), text, most_width);
    let half = canvas.text(&style.truncate(text, most_width), at, style) / 2.0;
    let slung = |along: f32| at + vec2(along * half, size * (0.8 - 0.13 * along * along));
    let rope: Vec<Vec2> = (-8..=8).map(|step| slung(step as f32 / 8.0)).collect();
    canvas.stroke(&rope, 2.5, canvas.menu_colours().accent);
    for end in [-1.0, 1.0] {
        canvas.ring(slung(end) + vec2(end * 4.0, -1.0), 4.0, 2.2, HOLD);
    }
}

/// `style`, made up to a quarter smaller if that lets `text` fit.
pub(crate) fn fitted(style: TextStyle, text: &str, width: f32) -> TextStyle {
    TextStyle { size: shrunk(style, text, width).size.max(style.size * 0.75), ..style }
}

/// `style`, made as much smaller as `text` needs. For text whose length has a limit.
pub(crate) fn shrunk(style: TextStyle, text: &str, width: f32) -> TextStyle {
    TextStyle { size: style.size * (0.99 * width / style.width(text).max(1.0)).min(1.0), ..style }
}

/// How much of the way to its target an eased value moves in a frame.
pub(crate) fn easing(elapsed: f32, rate: f32) -> f32 {
    1.0 - (-elapsed * rate).exp()
}
