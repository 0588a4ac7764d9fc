//! Things the player must be told, shown for a while over whatever is on screen.

use std::collections::VecDeque;
use std::io::{self, Write};

use macroquad::math::{Rect, vec2};

use super::screen::Screen;
use crate::file::printable;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, TextStyle, Tint};

const MOST_WAITING: usize = 8;
const LONGEST: usize = 500;

/// One at a time, so that each can be read.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    /// How long the first has been up.
    age: f32,
}

impl Notices {
    /// Also goes to stderr, where it can still be read later.
    pub(crate) fn tell(&mut self, notice: &str) {
        let notice: String = printable(notice).chars().take(LONGEST).collect();
        if !self.waiting.contains(&notice) {
            let _closed_pipe = writeln!(io::stderr(), "{notice}");
            self.waiting.push_back(notice);
            self.waiting.truncate(MOST_WAITING);
        }
    }

    pub(crate) fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub(crate) fn count(&self) -> usize {
        self.waiting.len()
    }

    pub(crate) fn update(&mut self, elapsed: f32) {
        self.age = if self.waiting.is_empty() { 0.0 } else { self.age + elapsed };
        if self.waiting.pop_front_if(|notice| self.age > reading_time(notice)).is_some() {
            self.age = 0.0;
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, screen: Screen) {
        let Some(notice) = self.waiting.front() else { return };
        let style = TextStyle::new(16.0, INK);
        let width = (style.width(notice) + 2.0).min(screen.size.x - 100.0).min(640.0);
        let height = style.wrap(notice, width).len() as f32 * style.line_height() + 22.0;
        // Over the row of hints, which is all that a menu can spare.
        let top = screen.size.y - height - 7.0;
        let card = Rect::new((screen.size.x - width - 64.0) / 2.0, top, width + 64.0, height);
        let opacity = (self.age.min(reading_time(notice) - self.age) * 6.0).clamp(0.0, 1.0);
        canvas.faded(opacity, |canvas| {
            canvas.shadow(card, 14.0, 14.0, INK.faded(0.5));
            canvas.rounded(card, 14.0, CREAM);
            let badge = vec2(card.x + 25.0, card.center().y);
            canvas.circle(badge, 12.0, canvas.menu_colours().accent);
            canvas.text("!", badge, TextStyle::new(19.0, INK).centred());
            canvas.paragraph(
                notice,
                vec2(card.x + 48.0, card.y + 11.0 + style.line_height() / 2.0),
                width,
                style,
            );
        });
    }
}

fn reading_time(notice: &str) -> f32 {
    2.5 + notice.len() as f32 / 25.0
}
