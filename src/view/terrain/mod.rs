//! The level's fixed ground, painted a chunk at a time as it comes into view.

mod bay;
mod chunk;
mod decor;
mod facade;
mod fill;
mod fixtures;
mod ice;
mod openings;
mod polygon;
mod rock;
mod surroundings;
mod timber;
mod trim;

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

pub(super) use chunk::encloses;
pub(super) use fixtures::board;
use macroquad::math::{IVec2, Vec2, ivec2};
pub(super) use openings::openings;
use strum::VariantArray;
pub(super) use surroundings::{draw_depths, draw_side_walls};

use self::chunk::{Chunk, ROOTS};
use super::draw::Shading;
use super::motion::to_view;
use super::{Canvas, Detail, Setting, Viewport};
use crate::sim::Stage;

/// A chunk's side, in tiles.
const CHUNK: i32 = 8;
/// Under this many pixels to a tile, stones, grass and decor are left out.
const LEAST_DETAILED_DENSITY: f32 = 7.0;
/// Chunks out of view are dropped once this many more are kept than are shown.
const SPARE_CHUNKS: usize = 96;
/// No more chunks are kept once they take this much memory. The rest are painted each time that they are drawn.
const MOST_BYTES: usize = 64 << 20;

/// Every chunk's first pass is drawn before any chunk's second, because trim and decor overhang.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(super) enum PaintPass {
    Facades,
    Decor,
    Body,
    Texture,
    Rim,
    Tops,
    /// This and the next stand in for the two before, without their stones, grass or glow.
    PlainRim,
    PlainTops,
}

impl PaintPass {
    pub(super) const BEHIND_OBJECTS: &[Self] = &[Self::Facades, Self::Decor];
    pub(super) const GROUND: &[Self] = Self::VARIANTS.split_at(Self::BEHIND_OBJECTS.len()).1;

    fn shows_at(self, detail: Detail) -> bool {
        match self {
            Self::Texture => detail == Detail::High,
            Self::Facades | Self::Decor | Self::Rim | Self::Tops => detail > Detail::Low,
            Self::PlainRim | Self::PlainTops => detail == Detail::Low,
            Self::Body => true,
        }
    }
}

pub(super) struct Terrain {
    setting: Setting,
    /// Each with a picture for every pass that it has been drawn in.
    chunks: HashMap<IVec2, [OnceCell<Canvas>; PaintPass::VARIANTS.len()]>,
    /// The memory that `chunks` take.
    bytes: Cell<usize>,
    /// The pixels to a tile that the kept chunks were painted for.
    density: f32,
    /// The corners of the view, in tiles.
    view: (Vec2, Vec2),
}

impl Terrain {
    pub(super) fn new(setting: Setting) -> Self {
        Self {
            setting,
            chunks: HashMap::new(),
            bytes: Cell::new(0),
            density: 0.0,
            view: (Vec2::ZERO, Vec2::NEG_ONE),
        }
    }

    /// Makes room for the chunks that the view needs. `density` is in pixels to a tile.
    pub(super) fn prepare(&mut self, stage: &Stage, viewport: Viewport, density: f32) {
        if !(0.5..2.0).contains(&(density / self.density))
            || is_detailed(density) != is_detailed(self.density)
        {
            self.chunks.clear();
            self.bytes.set(0);
            self.density = density;
        }
        let bounds = viewport.bounds();
        self.view = (
            to_view(bounds.min).max(Vec2::NEG_Y * ROOTS as f32),
            to_view(bounds.max).min(to_view(stage.size) + CHUNK as f32),
        );
        let (low, high) = self.chunks_within(decor::REACH);
        if self.chunks.len() > between(low, high).count() + SPARE_CHUNKS || self.bytes.get() >= MOST_BYTES {
            self.chunks.retain(|place, _| place.cmpge(low - 1).all() && place.cmple(high + 1).all());
            self.bytes.set(self.chunks.values().flatten().filter_map(OnceCell::get).map(Canvas::bytes).sum());
        }
        for place in between(low, high) {
            self.chunks.entry(place).or_default();
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, stage: &Stage, passes: &[PaintPass]) {
        for &pass in passes {
            let is_too_fine =
                matches!(pass, PaintPass::Decor | PaintPass::Texture) && !is_detailed(self.density);
            if pass.shows_at(canvas.detail) && !is_too_fine {
                let shading = if pass == PaintPass::Body { Shading::Solid } else { Shading::Soft };
                canvas.shaded(&shading, |canvas| self.draw_pass(canvas, stage, pass));
            }
        }
    }

    fn draw_pass(&self, canvas: &mut Canvas, stage: &Stage, pass: PaintPass) {
        let (low, high) = self.chunks_within(if pass == PaintPass::Decor { decor::REACH } else { 1.2 });
        for place in between(low, high) {
            let painted = || paint(pass, stage, &Chunk::new(stage, &self.setting, place), self.density);
            let slot = self.chunks.get(&place).map(|passes| &passes[pass as usize]);
            match slot.filter(|slot| slot.get().is_some() || self.bytes.get() < MOST_BYTES) {
                Some(slot) => canvas.stamp(slot.get_or_init(|| self.counted(painted()))),
                None => canvas.stamp(&painted()),
            }
        }
    }

    fn counted(&self, picture: Canvas) -> Canvas {
        self.bytes.update(|bytes| bytes + picture.bytes());
        picture
    }

    fn chunks_within(&self, reach: f32) -> (IVec2, IVec2) {
        let chunk = |at: Vec2| (at / CHUNK as f32).floor().as_ivec2();
        (chunk(self.view.0 - reach).max(IVec2::NEG_Y), chunk(self.view.1 + reach))
    }
}

fn between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)))
}

fn is_detailed(density: f32) -> bool {
    density >= LEAST_DETAILED_DENSITY
}

fn paint(pass: PaintPass, stage: &Stage, chunk: &Chunk, density: f32) -> Canvas {
    let mut picture = Canvas::picture(density);
    let is_plain = matches!(pass, PaintPass::PlainRim | PaintPass::PlainTops);
    let detailed = is_detailed(density) && !is_plain;
    match pass {
        PaintPass::Facades => facade::draw(&mut picture, chunk, &stage.facades, detailed),
        PaintPass::Body => fill::body(&mut picture, chunk),
        PaintPass::Decor => decor::draw(&mut picture, chunk),
        PaintPass::Texture => fill::texture(&mut picture, chunk),
        PaintPass::Rim | PaintPass::PlainRim => trim::rim(&mut picture, chunk, detailed),
        PaintPass::Tops | PaintPass::PlainTops => {
            trim::tops(&mut picture, chunk, detailed);
            fixtures::draw(&mut picture, chunk, !is_plain);
        }
    }
    picture
}
