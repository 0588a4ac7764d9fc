//! Finding the floor, so that what stands can be put down on it.

use super::handles::Handle;
use crate::level::{Cell, Level, Solid, Tile, WrittenObject};
use crate::math::{Tiles, Vector, sort_by, vector};

/// A point on the line between two columns looks this far into each.
const ASIDE: Tiles = 1e-3;

impl Level {
    /// Where something that is let go at `point` comes to rest: down on the floor, or from inside the ground up on
    /// top of it. None over a pit.
    pub(crate) fn floor_at(&self, point: Vector) -> Option<Vector> {
        let heights = [-ASIDE, ASIDE].into_iter().filter_map(|aside| {
            let ground = self.ground_along(point.x, aside);
            let under = ground.into_iter().rfind(|span| span.bottom <= point.y)?;
            Some(under.top)
        });
        let nearest = heights.min_by(|a, b| (a - point.y).abs().total_cmp(&(b - point.y).abs()))?;
        Some(vector(point.x, nearest))
    }

    /// The unbroken stretches of ground on the upright line at `x`, lowest first.
    fn ground_along(&self, x: Tiles, aside: Tiles) -> Vec<Span> {
        let column = (x + aside).floor() as i32;
        let tiles = (0..self.map.height).filter_map(|y| {
            let cell = Cell { x: column, y };
            tile_span(self.map.at(cell), vector(x - cell.corner().x, cell.corner().y))
        });
        let mut spans: Vec<_> =
            tiles.chain(self.solid.iter().filter_map(|solid| solid_span(solid, x))).collect();
        sort_by(&mut spans, |a, b| a.bottom.total_cmp(&b.bottom));
        spans.dedup_by(|upper, lower| {
            let is_joined = upper.bottom <= lower.top;
            lower.top = if is_joined { lower.top.max(upper.top) } else { lower.top };
            is_joined
        });
        spans
    }
}

#[derive(Clone, Copy)]
struct Span {
    bottom: Tiles,
    top: Tiles,
}

/// `at` holds how far across the tile the line is, and the height of the tile's bottom.
fn tile_span(tile: Tile, at: Vector) -> Option<Span> {
    let (bottom, top) = match tile {
        Tile::Solid | Tile::Slick | Tile::Crumble => (0.0, 1.0),
        Tile::SlopeUp => (0.0, at.x),
        Tile::SlopeDown => (0.0, 1.0 - at.x),
        Tile::OneWay => (0.5, 1.0),
        _ => return None,
    };
    Some(Span { bottom: at.y + bottom, top: at.y + top })
}

fn solid_span(solid: &Solid, x: Tiles) -> Option<Span> {
    let sides = solid.points.iter().zip(solid.points.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| a.x != b.x && a.x.min(b.x) <= x && x <= a.x.max(b.x));
    let heights = crossed.map(|(a, b)| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x));
    Some(Span { bottom: heights.clone().reduce(f64::min)?, top: heights.reduce(f64::max)? })
}

impl WrittenObject {
    /// With every place that it stands or lands on put on the floor, or only the one at `handle`.
    pub(crate) fn settled(mut self, level: &Level, handle: Option<Handle>) -> Self {
        for &key in self.read().map_or(&[][..], |object| object.footings()) {
            let mut places = self.places(key);
            for (at, place) in places.iter_mut().enumerate() {
                let is_meant = match handle {
                    Some(Handle::Between(of, before)) => of == key && before + 1 == at,
                    Some(handle) => handle == Handle::Place(key, at),
                    None => true,
                };
                *place = level.floor_at(*place).filter(|_| is_meant).unwrap_or(*place);
            }
            self.set_places(key, &places);
        }
        self
    }
}
