//! The font's glyphs as polygons. They scale freely, so no size of text or window ever adds to the cache.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use lyon_tessellation::geom::{CubicBezierSegment, QuadraticBezierSegment, point};
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Canvas;
use crate::file::FONT_FACE;

pub(super) static FONT: LazyLock<Font> = LazyLock::new(Font::load);

/// The height of a capital, as a share of the text's size.
pub(super) const CAP_HEIGHT: f32 = 0.68;
/// Each glyph is kept at these sizes in pixels, and drawn from the first that is large enough.
const GRADES: [f32; 3] = [28.0, 90.0, 500.0];
/// No character in the font lies beyond this one.
const LAST_CHARACTER: char = '\u{2212}';

pub(super) struct Font {
    face: &'static Face<'static>,
    /// Font units to sizes.
    scale: f32,
    glyphs: HashMap<char, Glyph>,
    missing: Glyph,
}

pub(super) struct Glyph {
    /// None for the box that stands for a character the font lacks.
    id: Option<GlyphId>,
    pub(super) advance: f32,
    /// Digits share one width, so that a running clock stands still; this centres each in it.
    tabular_shift: Option<f32>,
    pictures: [OnceLock<Canvas>; GRADES.len()],
}

impl Font {
    fn load() -> Self {
        let face = &*FONT_FACE;
        let scale =
            CAP_HEIGHT / f32::from(face.capital_height().expect("the built-in font has a cap height"));
        let advance = |id| f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale;
        let digit_width = face.glyph_index('0').map_or(0.6, advance);
        let glyph = |character: char| {
            let id = face.glyph_index(character)?;
            let tabular_shift = character.is_ascii_digit().then(|| (digit_width - advance(id)) / 2.0);
            let advance = if tabular_shift.is_some() { digit_width } else { advance(id) };
            Some((character, Glyph { id: Some(id), advance, tabular_shift, pictures: Default::default() }))
        };
        let glyphs = (' '..=LAST_CHARACTER).filter_map(glyph).collect();
        let missing = Glyph { id: None, advance: 0.62, tabular_shift: None, pictures: Default::default() };
        Self { face, scale, glyphs, missing }
    }

    /// Any white space is a space. A control character, or one the font lacks, is an empty box.
    pub(super) fn glyph(&self, character: char) -> &Glyph {
        let character = if character.is_whitespace() { ' ' } else { character };
        self.glyphs.get(&character).unwrap_or(&self.missing)
    }

    pub(super) fn kerning(&self, left: &Glyph, right: &Glyph) -> f32 {
        let kerned = |glyph: &Glyph| glyph.id.filter(|_| glyph.tabular_shift.is_none());
        let (Some(left), Some(right), Some(table)) = (kerned(left), kerned(right), self.face.tables().gpos)
        else {
            return 0.0;
        };
        (table.lookups.into_iter())
            .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
            .find_map(|subtable| match subtable {
                PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
                    sets.get(coverage.get(left)?)?.get(right)
                }
                PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
                    coverage.get(left)?;
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
                _ => None,
            })
            .map_or(0.0, |(first, _)| f32::from(first.x_advance) * self.scale)
    }

    /// A white glyph of size 1 on the origin's baseline, y down, fine enough to show `pixels` large.
    pub(super) fn picture<'a>(&self, glyph: &'a Glyph, pixels: f32) -> &'a Canvas {
        let grade = GRADES.iter().position(|&most| pixels <= most).unwrap_or(GRADES.len() - 1);
        glyph.pictures[grade].get_or_init(|| self.trace(glyph, GRADES[grade]))
    }

    fn trace(&self, glyph: &Glyph, pixels: f32) -> Canvas {
        let mut picture = Canvas::picture(pixels);
        let Some(id) = glyph.id else {
            picture.rounded_outline(
                Rect::new(0.11, 0.04 - CAP_HEIGHT, 0.4, CAP_HEIGHT - 0.08),
                0.06,
                0.07,
                WHITE,
            );
            return picture;
        };
        let mut flattener = CurveFlattener { contours: Vec::new(), tolerance: 0.2 / pixels / self.scale };
        self.face.outline_glyph(id, &mut flattener);
        for contour in &mut flattener.contours {
            // Points that nearly coincide would throw the soft rim about.
            let near = |a: Vec2, b: Vec2| a.distance(b) < flattener.tolerance * 3.0;
            contour.dedup_by(|a, b| near(*a, *b));
            if contour.len() > 1 && near(contour[0], contour[contour.len() - 1]) {
                contour.pop();
            }
            for at in contour {
                *at = vec2(at.x * self.scale + glyph.tabular_shift.unwrap_or(0.0), -at.y * self.scale);
            }
        }
        picture.contours(&flattener.contours, WHITE);
        picture
    }
}

/// Flattens a glyph's curves, in font units.
struct CurveFlattener {
    contours: Vec<Vec<Vec2>>,
    tolerance: f32,
}

impl CurveFlattener {
    fn pen(&self) -> lyon_tessellation::math::Point {
        let at = self.contours.last().and_then(|contour| contour.last()).copied().unwrap_or_default();
        point(at.x, at.y)
    }
}

impl OutlineBuilder for CurveFlattener {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![vec2(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        if let Some(contour) = self.contours.last_mut() {
            contour.push(vec2(x, y));
        }
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        QuadraticBezierSegment { from: self.pen(), ctrl: point(x1, y1), to: point(x, y) }
            .for_each_flattened(self.tolerance, &mut |piece| self.line_to(piece.to.x, piece.to.y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        CubicBezierSegment { from: self.pen(), ctrl1: point(x1, y1), ctrl2: point(x2, y2), to: point(x, y) }
            .for_each_flattened(self.tolerance, &mut |piece| self.line_to(piece.to.x, piece.to.y));
    }

    fn close(&mut self) {}
}
