//! A map as either editor draws it: in pixels, with y running down.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::file::{Problem, Source};
use crate::level::Tile;
use crate::math::{Bounds, Vector, sort_by, vector};

pub(super) struct Drawing {
    pub(super) name: String,
    /// The file that holds its layers.
    pub(super) source: Source,
    /// Where it starts in that file.
    pub(super) span: Range<usize>,
    /// An infinite map has none.
    pub(super) size: Option<Vector>,
    pub(super) layers: Vec<Layer>,
}

impl Drawing {
    pub(super) fn error(&self, span: &Range<usize>, message: impl AsRef<str>, remedy: &str) -> Problem {
        Problem::error(self.source.place(span.clone()), message, remedy)
    }
}

pub(super) struct Layer {
    /// The names of its groups from the outermost in, and then its own.
    pub(super) path: Vec<String>,
    pub(super) span: Range<usize>,
    /// The size of a cell of its grid.
    pub(super) cell: Vector,
    pub(super) content: Content,
}

impl Layer {
    pub(super) fn name(&self) -> String {
        self.path.join("/")
    }

    pub(super) fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Grid(grid) => Some(grid),
            Content::Objects(_) | Content::Picture => None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        match &self.content {
            Content::Grid(grid) => grid.cells.is_empty(),
            Content::Objects(objects) => objects.is_empty(),
            Content::Picture => true,
        }
    }
}

pub(super) enum Content {
    Grid(Grid),
    Objects(Vec<Object>),
    Picture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GridKind {
    /// Its values are the numbers of pictures.
    Tiles,
    /// Its values are meanings that the designer chose.
    IntGrid,
}

pub(super) struct Grid {
    pub(super) kind: GridKind,
    /// The corner of the cell at column 0 and row 0.
    pub(super) origin: Vector,
    /// Only those that are not empty.
    pub(super) cells: Vec<GridCell>,
    /// The values that the map declares for it, used or not, with their names if they have any.
    pub(super) legend: BTreeMap<u32, Option<String>>,
}

impl Grid {
    pub(super) fn value_name(&self, value: u32) -> Option<&str> {
        self.legend.get(&value)?.as_deref()
    }

    /// How many cells hold each value.
    pub(super) fn counts(&self) -> BTreeMap<u32, usize> {
        let mut counts = BTreeMap::new();
        self.cells.iter().for_each(|cell| *counts.entry(cell.value).or_default() += 1);
        counts
    }

    pub(super) fn known_values(&self) -> BTreeSet<u32> {
        self.counts().into_keys().chain(self.legend.keys().copied()).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct GridCell {
    pub(super) column: i32,
    pub(super) row: i32,
    pub(super) value: u32,
    /// What it is if it is ground: a block or a slope.
    pub(super) ground: Tile,
}

impl GridCell {
    /// The cells of a block of `values` that is `width` wide, without those that hold 0.
    pub(super) fn rows(values: &[u32], width: usize) -> impl Iterator<Item = Self> {
        values.iter().enumerate().filter(|(_, value)| **value != 0).map(move |(index, &value)| Self {
            column: (index % width) as i32,
            row: (index / width) as i32,
            value,
            ground: Tile::Solid,
        })
    }

    pub(super) fn bounds(self, grid: &Grid, size: Vector) -> Bounds {
        let min = grid.origin + vector(self.column.into(), self.row.into()) * size;
        Bounds { min, max: min + size }
    }
}

pub(super) struct Object {
    /// Its own name first, then its class and whatever else describes it.
    pub(super) names: Vec<String>,
    pub(super) span: Range<usize>,
    pub(super) bounds: Bounds,
    /// What would collide. A point and a text have none.
    pub(super) shapes: Vec<Shape>,
    /// The template that would have given its shape, if that could not be read.
    pub(super) lost_template: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub(super) corners: Vec<Vector>,
    /// A polygon, as opposed to a line.
    pub(super) is_closed: bool,
}

impl Shape {
    pub(super) fn rectangle(Bounds { min, max }: Bounds) -> Self {
        Self { corners: vec![min, vector(max.x, min.y), max, vector(min.x, max.y)], is_closed: true }
    }

    pub(super) fn moved(&self, to: impl Fn(Vector) -> Vector) -> Self {
        Self { corners: self.corners.iter().copied().map(to).collect(), is_closed: self.is_closed }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::enclosing(self.corners.iter().copied())
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = (Vector, Vector)> {
        let closing = self.corners.first().filter(|_| self.is_closed);
        self.corners.iter().copied().zip(self.corners.iter().skip(1).chain(closing).copied())
    }

    /// Where its sides cross the height `y`.
    pub(super) fn crossings(&self, y: f64) -> Crossings {
        let crossing = self.sides().filter(|(a, b)| (a.y <= y) != (b.y <= y));
        let mut xs: Vec<f64> = crossing.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
        sort_by(&mut xs, f64::total_cmp);
        Crossings(xs)
    }
}

/// One line across a polygon.
pub(super) struct Crossings(Vec<f64>);

impl Crossings {
    pub(super) fn is_inside(&self, x: f64) -> bool {
        self.0.partition_point(|&crossing| crossing <= x) % 2 == 1
    }
}

/// Which are filled of the four triangles that a tile's diagonals cut it into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Quarters {
    pub(super) top: bool,
    pub(super) bottom: bool,
    pub(super) left: bool,
    pub(super) right: bool,
}

impl Quarters {
    /// The tile that has just this shape.
    pub(super) fn tile(self) -> Option<Tile> {
        match (self.top, self.bottom, self.left, self.right) {
            (false, false, false, false) => Some(Tile::Empty),
            (true, true, true, true) => Some(Tile::Solid),
            (false, true, false, true) => Some(Tile::SlopeUp),
            (false, true, true, false) => Some(Tile::SlopeDown),
            _ => None,
        }
    }
}
