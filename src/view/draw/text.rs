//! Measuring, wrapping, shortening and drawing text.

use std::borrow::Cow;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::canvas::Canvas;
use super::detail::Detail;
use super::font::{CAP_HEIGHT, Glyph, Lettering};
use super::paint::Tint;
use crate::file::letters;

/// Which part of a line stands at the point it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) colour: Color,
    pub(crate) align: Align,
    pub(crate) shadow: Option<Color>,
}

impl TextStyle {
    pub(crate) fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, align: Align::Left, shadow: None }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    /// With a drop shadow, to stand on any background.
    pub(crate) fn shadowed(self, shadow: Color) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    pub(crate) fn line_height(self) -> f32 {
        self.size * 1.3
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        layout(text).last().map_or(0.0, |placed| placed.right() * self.size)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub(crate) fn truncate(self, text: &str, width: f32) -> Cow<'_, str> {
        if self.fitting(text, width) == text.len() {
            return Cow::Borrowed(text);
        }
        let kept = &text[..self.fitting(text, width - self.width("…"))];
        Cow::Owned(format!("{}…", kept.trim_end()))
    }

    /// Lines no wider than `width`, broken at newlines and spaces, or inside a word that fills a line alone.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim_end) {
            loop {
                let fits = self.fitting(rest, width).max(rest.chars().next().map_or(0, char::len_utf8));
                let end = match rest[fits..].chars().next() {
                    None | Some(' ') => fits,
                    Some(_) => rest[..fits].rfind(' ').filter(|&space| space > 0).unwrap_or(fits),
                };
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    fn fitting(self, text: &str, width: f32) -> usize {
        layout(text)
            .find(|placed| placed.right() * self.size > width)
            .map_or(text.len(), |placed| placed.byte)
    }
}

impl Canvas {
    /// One line, y down, with the middle of its capitals at `at.y`. Returns its width.
    pub(crate) fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        self.written.push_str(text);
        let glyphs: Vec<PlacedGlyph> = layout(text).collect();
        let width = glyphs.last().map_or(0.0, |placed| placed.right() * style.size);
        let before = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let origin = at + vec2(-before, style.size * CAP_HEIGHT / 2.0);
        if let Some(shadow) = style.shadow {
            self.glyphs(
                &glyphs,
                origin + vec2(0.0, 0.07) * style.size,
                style.size,
                shadow.faded(style.colour.a),
            );
        }
        self.glyphs(&glyphs, origin, style.size, style.colour);
        width
    }

    /// The text of this frame as one word, for the status line.
    pub(crate) fn written(&self) -> String {
        self.written.replace(|c: char| c.is_whitespace() || c == '=', "_")
    }

    /// Wrapped text whose first line stands at `at`. Returns its height.
    pub(crate) fn paragraph(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) -> f32 {
        let lines = style.wrap(text, width);
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + Vec2::Y * row as f32 * style.line_height(), style);
        }
        lines.len() as f32 * style.line_height()
    }

    fn glyphs(&mut self, glyphs: &[PlacedGlyph], origin: Vec2, size: f32, colour: Color) {
        let fineness = if self.detail == Detail::Low { 0.4 } else { 1.0 };
        let pixels = size * self.density() * fineness;
        for placed in glyphs {
            let picture = Lettering::in_use().picture(placed.glyph, pixels);
            self.placed(origin + Vec2::X * placed.left * size, size, |canvas| {
                canvas.stamp_tinted(picture, colour)
            });
        }
    }
}

/// A glyph's place in a line of size 1.
struct PlacedGlyph {
    byte: usize,
    glyph: &'static Glyph,
    left: f32,
}

impl PlacedGlyph {
    fn right(&self) -> f32 {
        self.left + self.glyph.advance
    }
}

fn layout(text: &str) -> impl Iterator<Item = PlacedGlyph> {
    let lettering = Lettering::in_use();
    letters(text).scan((0.0, None), move |(pen, previous), (byte, character)| {
        let glyph = lettering.glyph(character);
        let left = *pen + previous.map_or(0.0, |previous| lettering.kerning(previous, glyph));
        *pen = left + glyph.advance;
        *previous = Some(glyph);
        Some(PlacedGlyph { byte, glyph, left })
    })
}
