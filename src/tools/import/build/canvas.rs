//! The level as it is being made: in tiles, with y running up.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::level::{Cell, Map, Tile};
use crate::math::{Bounds, Vector, vector};
use crate::tools::import::drawing::Shape;
use crate::tools::import::limits::{Allowance, MOST_COVERED};

/// The limits of a level on `[[solid]]` and `[[platform]]`.
const MOST_SOLIDS: usize = 4096;
const MOST_LEDGES: usize = 1024;
/// A solid that reaches less far than this into a tile only touches it.
const TOUCH: f64 = 1e-6;

/// A one-way platform that lies off the grid.
pub(super) struct Ledge {
    /// The middle of its top.
    pub(super) top: Vector,
    pub(super) width: f64,
}

pub(super) struct Canvas {
    pub(super) width: i32,
    pub(super) height: i32,
    /// Bottom row first.
    tiles: Vec<Tile>,
    /// The tiles that some `[[solid]]` reaches into.
    is_covered: Vec<bool>,
    /// How many times `set` has put down each symbol.
    counts: BTreeMap<char, usize>,
    pub(super) solids: Vec<Shape>,
    pub(super) ledges: Vec<Ledge>,
    solid_count: Allowance,
    ledge_count: Allowance,
    pub(super) covered: Allowance,
}

impl Canvas {
    pub(super) fn new(width: i32, height: i32) -> Self {
        let area = (width * height) as usize;
        Self {
            width,
            height,
            tiles: vec![Tile::Empty; area],
            is_covered: vec![false; area],
            counts: BTreeMap::new(),
            solids: Vec::new(),
            ledges: Vec::new(),
            solid_count: Allowance::new(MOST_SOLIDS, "convex pieces of ground that lie off the grid"),
            ledge_count: Allowance::new(MOST_LEDGES, "one-way platforms that lie off the grid"),
            covered: Allowance::new(MOST_COVERED, "tiles covered, counting each overlap"),
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::spanning(Vector::ZERO, vector(self.width.into(), self.height.into()))
    }

    pub(super) fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    pub(super) fn clamp(&self, cell: Cell) -> Cell {
        Cell { x: cell.x.clamp(0, self.width - 1), y: cell.y.clamp(0, self.height - 1) }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        block(0..self.width, 0..self.height)
    }

    /// Outside the map, everything is empty.
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Empty, |index| self.tiles[index])
    }

    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.is_covered[index])
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.tiles[index] == Tile::Empty && !self.is_covered[index])
    }

    pub(super) fn ground_tiles(&self) -> usize {
        self.tiles.iter().filter(|&&tile| is_ground(tile)).count()
    }

    pub(super) fn count(&self, tile: Tile) -> usize {
        self.counts.get(&tile.symbol()).copied().unwrap_or(0)
    }

    /// Puts down one of the tiles that are counted.
    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        if self.paint(cell, tile) {
            *self.counts.entry(tile.symbol()).or_default() += 1;
        }
    }

    /// Puts down `tile` unless something else is there, and says whether the place then has it.
    pub(super) fn paint(&mut self, cell: Cell, tile: Tile) -> bool {
        let Some(index) = self.index(cell) else { return false };
        let is_slope = |tile| matches!(tile, Tile::SlopeUp | Tile::SlopeDown);
        let old = self.tiles[index];
        if old == Tile::Empty {
            self.tiles[index] = tile;
        } else if old != tile && is_slope(old) && (is_slope(tile) || tile == Tile::Solid) {
            self.tiles[index] = Tile::Solid;
        }
        self.tiles[index] == tile
    }

    /// The tiles whose middles are in `bounds`. If it is too thin to hold any, those that its own middle is in.
    pub(super) fn cells_under(&self, bounds: Bounds) -> impl Iterator<Item = Cell> + use<> {
        // A layer that is shifted by exactly half a tile goes right and down, as it does in the map's own rows.
        let columns = span((bounds.min.x + 0.5).floor(), (bounds.max.x + 0.5).floor(), bounds.centre().x);
        let rows = span((bounds.min.y - 0.5).ceil(), (bounds.max.y - 0.5).ceil(), bounds.centre().y);
        block(within(columns, self.width), within(rows, self.height))
    }

    /// Paints the tiles under `bounds`, and says whether there was room in any.
    pub(super) fn fill(&mut self, bounds: Bounds, tile: Tile) -> Result<bool, String> {
        let mut had_room = false;
        for cell in self.cells_under(bounds) {
            self.covered.spend(1)?;
            had_room |= self.paint(cell, tile);
        }
        Ok(had_room)
    }

    /// The columns and rows of the map that `bounds` reaches into.
    pub(super) fn reach(&self, bounds: Bounds) -> (Range<i32>, Range<i32>) {
        let min = (bounds.min + TOUCH).floor();
        let max = (bounds.max - TOUCH).ceil();
        (within(min.x..max.x, self.width), within(min.y..max.y, self.height))
    }

    pub(super) fn add_solid(&mut self, corners: Vec<Vector>) -> Result<(), String> {
        self.solid_count.spend(1)?;
        let shape = Shape { corners, is_closed: true };
        for y in self.reach(shape.bounds()).1 {
            let columns = self.cover(&shape, y);
            self.covered.spend(columns + shape.corners.len())?;
        }
        self.solids.push(shape);
        Ok(())
    }

    /// Marks the tiles of row `y` that a solid reaches into, and says how many they are.
    fn cover(&mut self, solid: &Shape, y: i32) -> usize {
        let (columns, _) = self.reach(slice(solid, f64::from(y), f64::from(y + 1)));
        for x in columns.clone() {
            self.is_covered[(y * self.width + x) as usize] = true;
        }
        columns.len()
    }

    pub(super) fn add_ledge(&mut self, ledge: Ledge) -> Result<(), String> {
        self.ledge_count.spend(1)?;
        self.ledges.push(ledge);
        Ok(())
    }

    /// Does nothing if the level would be too large with it.
    pub(super) fn add_row_on_top(&mut self) {
        let y = self.height;
        if y as usize >= Map::LONGEST_SIDE || (self.width * (y + 1)) as usize > Map::MOST_TILES {
            return;
        }
        self.height += 1;
        let area = (self.width * self.height) as usize;
        self.tiles.resize(area, Tile::Empty);
        self.is_covered.resize(area, false);
        for solid in self.solids.clone() {
            if self.reach(solid.bounds()).1.contains(&y) {
                self.cover(&solid, y);
            }
        }
    }

    /// Of two that are as near, the higher.
    pub(super) fn nearest_free(&self, to: Cell, reach: i32) -> Option<Cell> {
        if self.is_free(to) {
            return Some(to);
        }
        let around = |at: i32, side: i32| (at - reach).max(0)..(at + reach + 1).min(side);
        let free =
            block(around(to.x, self.width), around(to.y, self.height)).filter(|&cell| self.is_free(cell));
        free.min_by_key(|cell| ((cell.x - to.x).pow(2) + (cell.y - to.y).pow(2), -cell.y))
    }
}

pub(super) fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Solid | Tile::SlopeUp | Tile::SlopeDown | Tile::OneWay)
}

fn block(columns: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |y| columns.clone().map(move |x| Cell { x, y }))
}

fn span(from: f64, to: f64, middle: f64) -> Range<f64> {
    if from < to { from..to } else { middle.floor()..middle.floor() + 1.0 }
}

fn within(range: Range<f64>, side: i32) -> Range<i32> {
    (range.start as i32).clamp(0, side)..(range.end as i32).clamp(0, side)
}

/// The bounds of the part of a convex polygon that lies between two heights.
fn slice(shape: &Shape, low: f64, high: f64) -> Bounds {
    let crossing = shape.sides().filter(|(a, b)| a.y.max(b.y) >= low && a.y.min(b.y) <= high);
    Bounds::enclosing(crossing.flat_map(|(a, b)| {
        [a, b].map(|end| {
            let y = end.y.clamp(low, high);
            if y == end.y { end } else { a.lerp(b, (y - a.y) / (b.y - a.y)) }
        })
    }))
}
