//! A titled card over a dimmed world, with room for a menu and a line of help.

use macroquad::math::{Rect, vec2};

use super::{MUTED, fitted, heading, panel};
use crate::shell::context::Context;
use crate::shell::screen::Screen;
use crate::view::palette::INK;
use crate::view::{Canvas, TextStyle, Tint};

const ROW: f32 = 52.0;
const HEADER: f32 = 84.0;
const FOOTER: f32 = 46.0;
/// Left free under the card, for the hints.
const HINT_ROOM: f32 = 44.0;

pub(crate) struct Sheet<'a> {
    screen: Screen,
    title: &'a str,
    introduction: &'a str,
    card: Rect,
    pub(crate) rows: Rect,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(context: &Context, title: &'a str, introduction: &'a str, rows: usize) -> Self {
        Self::sized(context, 560.0, title, introduction, rows)
    }

    pub(crate) fn sized(
        context: &Context,
        width: f32,
        title: &'a str,
        introduction: &'a str,
        rows: usize,
    ) -> Self {
        let screen = context.screen;
        let row = context.least_target().max(ROW);
        let width = screen.centred(vec2(width, 0.0)).w;
        let lines = if introduction.is_empty() { 0 } else { note().wrap(introduction, width - 60.0).len() };
        let above = HEADER + if lines == 0 { 0.0 } else { lines as f32 * note().line_height() + 18.0 };
        let room = screen.size.y - if screen.is_narrow() { 130.0 } else { HINT_ROOM + 24.0 };
        let rows = (rows as f32 * row).min((room - above - FOOTER).max(row));
        let lift = if screen.is_narrow() { 0.0 } else { HINT_ROOM / 2.0 };
        let card = screen.centred(vec2(width, above + rows + FOOTER)).offset(vec2(0.0, -lift));
        Self {
            screen,
            title,
            introduction,
            card,
            rows: Rect::new(card.x + 16.0, card.y + above, card.w - 32.0, rows),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, help: &str) {
        let card = self.card;
        let middle = self.card.center().x;
        canvas.rect(self.screen.whole(), INK.faded(0.45));
        panel(canvas, card);
        heading(canvas, self.title, vec2(middle, card.y + 38.0), 34.0, card.w - 70.0);
        canvas.paragraph(self.introduction, vec2(middle, card.y + HEADER + 12.0), card.w - 60.0, note());
        let style = fitted(note(), help, card.w - 30.0);
        canvas.text(&style.truncate(help, card.w - 30.0), vec2(middle, card.bottom() - FOOTER / 2.0), style);
    }
}

fn note() -> TextStyle {
    TextStyle::new(16.0, MUTED).centred()
}
