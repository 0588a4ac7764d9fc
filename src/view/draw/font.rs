//! The fonts' glyphs as polygons. They scale freely, so no size of text or window ever adds to the cache.

use std::sync::OnceLock;

use lyon_tessellation::geom::{CubicBezierSegment, QuadraticBezierSegment, point};
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Canvas;
use crate::file::Fonts;

static LETTERING: OnceLock<Lettering> = OnceLock::new();

/// The height of a capital, as a share of the text's size.
pub(super) const CAP_HEIGHT: f32 = 0.68;
/// Each glyph is kept at these sizes in pixels, and drawn from the first that is large enough.
const GRADES: [f32; 7] = [10.0, 15.0, 22.0, 32.0, 50.0, 120.0, 500.0];
/// In pixels: how far a glyph's polygon may stray from its curves.
const TOLERANCE: f32 = 0.18;

/// Call before any text is drawn or measured. A program shows one game.
pub(crate) fn letter_with(fonts: Fonts) {
    LETTERING.get_or_init(|| Lettering::new(fonts));
}

pub(crate) fn fonts_in_use() -> Fonts {
    Lettering::in_use().files
}

pub(super) struct Lettering {
    files: Fonts,
    fonts: Vec<Font>,
    missing: Glyph,
}

struct Font {
    face: &'static Face<'static>,
    /// Font units to sizes.
    scale: f32,
    /// By their ids.
    glyphs: Vec<OnceLock<Box<Glyph>>>,
}

pub(super) struct Glyph {
    /// Its font and its id there. None for the box that stands for a character that every font lacks.
    source: Option<(usize, GlyphId)>,
    pub(super) advance: f32,
    /// Digits share one width, so that a running clock stands still; this centres each in it.
    tabular_shift: Option<f32>,
    pictures: [OnceLock<Canvas>; GRADES.len()],
}

impl Font {
    fn advance(&self, id: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(id).unwrap_or(0)) * self.scale
    }
}

impl Lettering {
    pub(super) fn in_use() -> &'static Self {
        LETTERING.get_or_init(|| Self::new(Fonts::default()))
    }

    fn new(files: Fonts) -> Self {
        let font = |(at, face): (usize, &'static Face)| {
            // The first has short capitals, so the others are matched to it by their ems.
            let capital = face.capital_height().filter(|_| at == 0);
            let scale =
                capital.map_or(f32::from(face.units_per_em()).recip(), |it| CAP_HEIGHT / f32::from(it));
            Font { face, scale, glyphs: (0..face.number_of_glyphs()).map(|_| OnceLock::new()).collect() }
        };
        let missing =
            Glyph { source: None, advance: 0.62, tabular_shift: None, pictures: Default::default() };
        Self { files, fonts: files.faces().enumerate().map(font).collect(), missing }
    }

    pub(super) fn glyph(&self, character: char) -> &Glyph {
        let Some((at, id)) = self.files.find(character) else { return &self.missing };
        let font = &self.fonts[at];
        let measured = || {
            let zero = font.face.glyph_index('0').filter(|_| character.is_ascii_digit());
            let advance = font.advance(zero.unwrap_or(id));
            let tabular_shift = zero.map(|_| (advance - font.advance(id)) / 2.0);
            Box::new(Glyph { source: Some((at, id)), advance, tabular_shift, pictures: Default::default() })
        };
        font.glyphs.get(usize::from(id.0)).map_or(&self.missing, |glyph| glyph.get_or_init(measured))
    }

    pub(super) fn kerning(&self, left: &Glyph, right: &Glyph) -> f32 {
        let kerned = |glyph: &Glyph| glyph.source.filter(|_| glyph.tabular_shift.is_none());
        let (Some((at, left)), Some((other, right))) = (kerned(left), kerned(right)) else { return 0.0 };
        let font = &self.fonts[at];
        let Some(table) = font.face.tables().gpos.filter(|_| at == other) else { return 0.0 };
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
            .map_or(0.0, |(first, _)| f32::from(first.x_advance) * font.scale)
    }

    /// A white glyph of size 1 on the origin's baseline, y down, fine enough to show `pixels` large.
    pub(super) fn picture<'a>(&self, glyph: &'a Glyph, pixels: f32) -> &'a Canvas {
        let grade = GRADES.iter().position(|&most| pixels <= most).unwrap_or(GRADES.len() - 1);
        glyph.pictures[grade].get_or_init(|| self.trace(glyph, GRADES[grade]))
    }

    fn trace(&self, glyph: &Glyph, pixels: f32) -> Canvas {
        let mut picture = Canvas::picture(pixels);
        let Some((at, id)) = glyph.source else {
            picture.rounded_outline(
                Rect::new(0.11, 0.04 - CAP_HEIGHT, 0.4, CAP_HEIGHT - 0.08),
                0.06,
                0.07,
                WHITE,
            );
            return picture;
        };
        let Font { face, scale, .. } = self.fonts[at];
        let tolerance = TOLERANCE / pixels / scale;
        let mut flattener = CurveFlattener { contours: Vec::new(), tolerance: tolerance / 4.0 };
        face.outline_glyph(id, &mut flattener);
        for contour in &mut flattener.contours {
            *contour = simplified(contour, tolerance);
            for at in contour {
                *at = vec2(at.x * scale + glyph.tabular_shift.unwrap_or(0.0), -at.y * scale);
            }
        }
        picture.contours(&Vec::from_iter(flattener.contours.iter().map(Vec::as_slice)), WHITE.into());
        picture
    }
}

/// A closed contour with as few of its points as keep within `tolerance` of the rest. A font's curves are many and
/// short, and each point costs a triangle.
fn simplified(contour: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let point = |at: usize| contour[at % contour.len()];
    let is_straight = |from: usize, to: usize| {
        let along = (point(to) - point(from)).normalize_or_zero();
        along != Vec2::ZERO && (from..to).all(|at| along.perp_dot(point(at) - point(from)).abs() <= tolerance)
    };
    let mut kept = Vec::new();
    let mut from = 0;
    while from < contour.len() {
        kept.push(contour[from]);
        // No side spans more than a third of the contour, or a dot would vanish.
        let last = (from + contour.len().div_ceil(3)).min(contour.len());
        from = (from + 2..=last).take_while(|&to| is_straight(from, to)).last().unwrap_or(from + 1);
    }
    // Points that nearly coincide would throw the soft edge about.
    kept.dedup_by(|a, b| a.distance(*b) < tolerance);
    kept.truncate(
        kept.len() - usize::from(kept.len() > 1 && kept[0].distance(kept[kept.len() - 1]) < tolerance),
    );
    kept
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
