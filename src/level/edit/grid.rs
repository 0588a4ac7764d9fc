//! A map that can be painted on. It always has exactly one start.

use crate::level::{Cell, Map, Tile, WrittenObject};
use crate::math::{Bounds, Vector};

/// A block of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) min: Cell,
    pub(crate) max: Cell,
}

impl Region {
    pub(crate) fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            min: Cell { x: a.x.min(b.x), y: a.y.min(b.y) },
            max: Cell { x: a.x.max(b.x), y: a.y.max(b.y) },
        }
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell { x, y }))
    }

    pub(crate) fn holds(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    /// Whether the object's middle is in it.
    pub(super) fn contains(self, object: &WrittenObject) -> bool {
        self.bounds().holds(object.body().centre())
    }

    pub(super) fn including(self, cell: Cell) -> Self {
        Self { min: Self::spanning(self.min, cell).min, max: Self::spanning(self.max, cell).max }
    }

    /// The cell of this region that is nearest to `cell`.
    pub(crate) fn nearest(self, cell: Cell) -> Cell {
        Cell { x: cell.x.clamp(self.min.x, self.max.x), y: cell.y.clamp(self.min.y, self.max.y) }
    }

    pub(crate) fn shifted(self, by: Cell) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn bounds(self) -> Bounds {
        Bounds { min: self.min.corner(), max: self.max.corner() + 1.0 }
    }

    /// Its width and height.
    pub(crate) fn size(self) -> Cell {
        self.max - self.min + Cell { x: 1, y: 1 }
    }
}

impl Cell {
    pub(crate) const ORIGIN: Self = Self { x: 0, y: 0 };

    pub(crate) fn under(point: Vector) -> Self {
        Self { x: point.x.floor() as i32, y: point.y.floor() as i32 }
    }

    /// The cells on the straight way to `end`, both ends included.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = (end.x - self.x).abs().max((end.y - self.y).abs()).max(1);
        (0..=steps).map(move |step| {
            Self::under(self.middle().lerp(end.middle(), f64::from(step) / f64::from(steps)))
        })
    }
}

impl std::ops::Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Map {
    pub(crate) fn region(&self) -> Region {
        Region { min: Cell::ORIGIN, max: Cell { x: self.width - 1, y: self.height - 1 } }
    }

    pub(crate) fn at(&self, cell: Cell) -> Tile {
        self.tile(cell.x, cell.y)
    }

    /// Runs `work` with the start lifted off the map, so that it leaves no hole in what is painted. The start then
    /// comes down where it was, or where `work` painted it; if that is taken, on the first empty tile above, or else
    /// on the nearest.
    pub(super) fn repaint(&mut self, work: impl FnOnce(&mut Self)) {
        self.put(self.start, Tile::Empty);
        work(self);
        let wanted = self.start;
        let is_empty = |cell: &Cell| self.at(*cell) == Tile::Empty;
        let above = (wanted.y..self.height).map(|y| Cell { y, ..wanted }).find(is_empty);
        let distance = |cell: &Cell| (cell.x - wanted.x).pow(2) + (cell.y - wanted.y).pow(2);
        let nearest = || self.region().cells().filter(is_empty).min_by_key(distance);
        self.start = above.or_else(nearest).unwrap_or(wanted);
        self.put(self.start, Tile::Start);
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        self.tiles[(cell.y * self.width + cell.x) as usize] = tile;
    }

    /// Only within [`Self::repaint`]. Painting a start moves it. Outside the map nothing happens.
    pub(super) fn paint(&mut self, cell: Cell, tile: Tile) {
        match tile {
            _ if !self.region().holds(cell) => {}
            Tile::Start => self.start = cell,
            _ => self.put(cell, tile),
        }
    }

    /// Paints every like tile that is joined to `from` by its sides.
    pub(super) fn flood(&mut self, from: Cell, tile: Tile) {
        let old = self.at(from);
        if tile == Tile::Start || old == tile {
            return self.paint(from, tile);
        }
        let mut waiting = vec![from];
        while let Some(cell) = waiting.pop() {
            if self.region().holds(cell) && self.at(cell) == old {
                self.paint(cell, tile);
                waiting.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell + Cell { x, y }));
            }
        }
    }

    /// The part under `region`, which may reach past the edges and must hold the start.
    pub(super) fn cut_to(&self, region: Region) -> Self {
        let Cell { x: width, y: height } = region.size();
        Self {
            width,
            height,
            start: self.start - region.min,
            tiles: region.cells().map(|cell| self.at(cell)).collect(),
        }
    }

    /// Its rows, top first, each after `indent`.
    pub(super) fn to_text(&self, indent: &str) -> String {
        rows_text(&self.tiles, self.width, indent)
    }
}

pub(super) fn rows_text(tiles: &[Tile], width: i32, indent: &str) -> String {
    let row = |tiles: &[Tile]| {
        indent.chars().chain(tiles.iter().map(|tile| tile.symbol())).chain(['\n']).collect::<String>()
    };
    tiles.chunks(width as usize).rev().map(row).collect()
}
