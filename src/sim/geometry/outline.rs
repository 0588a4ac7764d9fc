//! Tiles merged into the longest straight faces, so that no seam is left to snag on.

use super::{Edge, Surface};
use crate::level::{Cell, Map, Solid, Tile};
use crate::math::vector;

/// One way that a tile can show a face: where on the tile it starts, and which way it runs.
struct Facing {
    start: (i32, i32),
    step: (i32, i32),
    surface: fn(&Map, i32, i32) -> Option<Surface>,
}

const FACINGS: [Facing; 6] = [
    Facing { start: (0, 1), step: (1, 0), surface: top },
    Facing { start: (1, 0), step: (-1, 0), surface: bottom },
    Facing { start: (0, 0), step: (0, 1), surface: |map, x, y| side(map, x, y, -1) },
    Facing { start: (1, 1), step: (0, -1), surface: |map, x, y| side(map, x, y, 1) },
    Facing { start: (0, 0), step: (1, 1), surface: |map, x, y| slope(map.tile(x, y), Tile::SlopeUp) },
    Facing { start: (0, 1), step: (1, -1), surface: |map, x, y| slope(map.tile(x, y), Tile::SlopeDown) },
];

pub(in crate::sim) fn outline(map: &Map, solids: &[Solid]) -> impl Iterator<Item = Edge> {
    let ground = map.cells().filter(|&(_, tile)| has_floor(tile) || tile == Tile::OneWay);
    let of_tiles = ground
        .flat_map(move |(cell, _)| FACINGS.iter().filter_map(move |facing| facing.starting_at(cell, map)));
    of_tiles.chain(solids.iter().flat_map(faces))
}

impl Facing {
    /// The whole face, if `cell` is its first tile.
    fn starting_at(&self, Cell { x, y }: Cell, map: &Map) -> Option<Edge> {
        let Self { start, step, surface } = self;
        let along = |tiles: i32| surface(map, x + step.0 * tiles, y + step.1 * tiles);
        let surface = along(0).filter(|&surface| along(-1) != Some(surface))?;
        let length = (0..).take_while(|&tiles| along(tiles) == Some(surface)).count() as f64;
        let a = Cell { x: x + start.0, y: y + start.1 }.corner();
        Some(Edge::new(a, a + vector(step.0.into(), step.1.into()) * length, surface))
    }
}

fn faces(Solid { points }: &Solid) -> impl Iterator<Item = Edge> {
    let sides = points.iter().zip(points.iter().cycle().skip(1));
    let clockwise = sides.clone().map(|(&a, &b)| (a - points[0]).perp_dot(b - points[0])).sum::<f64>() < 0.0;
    sides
        .map(move |(&a, &b)| if clockwise { (a, b) } else { (b, a) })
        .map(|(a, b)| Edge::new(a, b, Surface::Rough))
}

fn has_floor(tile: Tile) -> bool {
    tile.is_block() || matches!(tile, Tile::SlopeUp | Tile::SlopeDown)
}

fn has_side(tile: Tile, toward: i32) -> bool {
    tile.is_block() || tile == if toward > 0 { Tile::SlopeUp } else { Tile::SlopeDown }
}

fn surface_of(tile: Tile) -> Surface {
    match tile {
        Tile::Slick => Surface::Slick,
        Tile::OneWay => Surface::OneWay,
        _ => Surface::Rough,
    }
}

fn top(map: &Map, x: i32, y: i32) -> Option<Surface> {
    let tile = map.tile(x, y);
    ((tile.is_block() || tile == Tile::OneWay) && !has_floor(map.tile(x, y + 1))).then(|| surface_of(tile))
}

fn bottom(map: &Map, x: i32, y: i32) -> Option<Surface> {
    let tile = map.tile(x, y);
    (has_floor(tile) && !map.tile(x, y - 1).is_block()).then(|| surface_of(tile))
}

fn side(map: &Map, x: i32, y: i32, toward: i32) -> Option<Surface> {
    let tile = map.tile(x, y);
    (has_side(tile, toward) && !has_side(map.tile(x + toward, y), -toward)).then(|| surface_of(tile))
}

fn slope(tile: Tile, wanted: Tile) -> Option<Surface> {
    (tile == wanted).then_some(Surface::Rough)
}
