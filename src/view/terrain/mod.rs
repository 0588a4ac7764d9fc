//! The level's fixed ground, painted a chunk at a time as it comes into view.

mod decor;
mod facade;
mod fill;
mod fixtures;
mod ice;
mod site;
mod surroundings;
mod timber;
mod trim;

use std::collections::HashMap;

pub(super) use fixtures::board;
use macroquad::math::{IVec2, Vec2, ivec2};
pub(super) use surroundings::draw_surroundings;

use self::site::{ROOTS, Site};
use super::motion::to_view;
use super::{Canvas, Setting, Viewport};
use crate::sim::Stage;

/// A chunk's side, in tiles.
const CHUNK: i32 = 8;
/// Under this many pixels to a tile, stones, grass and decor are left out.
const LEAST_DETAILED_DENSITY: f32 = 7.0;
/// Chunks out of view are dropped once this many more are kept than are shown.
const SPARE_CHUNKS: usize = 96;

/// Every chunk's first coat is drawn before any chunk's second, because trim and decor overhang.
#[derive(Clone, Copy)]
pub(super) enum Coat {
    Facades,
    Decor,
    Body,
    Texture,
    Rim,
    Tops,
}

pub(super) struct Terrain {
    setting: Setting,
    chunks: HashMap<IVec2, [Canvas; 6]>,
    /// The pixels to a tile that the kept chunks were painted for.
    density: f32,
    /// The corners of the view, in tiles.
    view: (Vec2, Vec2),
}

impl Terrain {
    pub(super) fn new(setting: Setting) -> Self {
        Self { setting, chunks: HashMap::new(), density: 0.0, view: (Vec2::ZERO, Vec2::NEG_ONE) }
    }

    /// Paints whichever chunks the view needs and lacks. `density` is in pixels to a tile.
    pub(super) fn prepare(&mut self, stage: &Stage, viewport: Viewport, density: f32) {
        let detailed = |density: f32| density >= LEAST_DETAILED_DENSITY;
        if !(0.5..2.0).contains(&(density / self.density)) || detailed(density) != detailed(self.density) {
            self.chunks.clear();
            self.density = density;
        }
        let bounds = viewport.bounds();
        self.view = (
            to_view(bounds.min).max(Vec2::NEG_Y * ROOTS as f32),
            to_view(bounds.max).min(to_view(stage.size) + CHUNK as f32),
        );
        let (low, high) = self.chunks_within(decor::REACH);
        for place in between(low, high) {
            self.chunks.entry(place).or_insert_with(|| {
                paint(stage, &Site::new(stage, self.setting, place), self.density, detailed(density))
            });
        }
        if self.chunks.len() > between(low, high).count() + SPARE_CHUNKS {
            self.chunks.retain(|place, _| place.cmpge(low - 1).all() && place.cmple(high + 1).all());
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, coats: &[Coat]) {
        for &coat in coats {
            let (low, high) =
                self.chunks_within(if matches!(coat, Coat::Decor) { decor::REACH } else { 1.2 });
            for coats in between(low, high).filter_map(|place| self.chunks.get(&place)) {
                canvas.stamp(&coats[coat as usize]);
            }
        }
    }

    fn chunks_within(&self, reach: f32) -> (IVec2, IVec2) {
        let chunk = |at: Vec2| (at / CHUNK as f32).floor().as_ivec2();
        (chunk(self.view.0 - reach).max(IVec2::NEG_Y), chunk(self.view.1 + reach))
    }
}

fn between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)))
}

fn paint(stage: &Stage, site: &Site, density: f32, detailed: bool) -> [Canvas; 6] {
    let mut coats = std::array::from_fn(|_| Canvas::picture(density));
    let [facades, decor, body, texture, rim, tops] = &mut coats;
    facade::draw(facades, site, &stage.facades, detailed);
    fill::body(body, site);
    if detailed {
        decor::draw(decor, site);
        fill::texture(texture, site);
    }
    trim::rim(rim, site, detailed);
    trim::tops(tops, site, detailed);
    fixtures::draw(tops, site);
    coats
}
