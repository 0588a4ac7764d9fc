//! Mirror images of tiles and objects.

use super::grid::Region;
use crate::file::number;
use crate::level::{Cell, ObjectKind, Tile, WrittenObject, numbers, pair};
use crate::math::{Bounds, Vector, vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flip {
    /// Left and right change places.
    Horizontal,
    Vertical,
}

impl Flip {
    /// What a direction is multiplied by.
    fn signs(self) -> Vector {
        match self {
            Self::Horizontal => vector(-1.0, 1.0),
            Self::Vertical => vector(1.0, -1.0),
        }
    }

    fn point(self, point: Vector, about: Vector) -> Vector {
        about + (point - about) * self.signs()
    }

    pub(super) fn cell(self, cell: Cell, within: Region) -> Cell {
        Cell::under(self.point(cell.middle(), within.bounds().centre()))
    }

    /// None for a slope that is turned over, which no tile can be. Spikes turn by themselves, with their neighbours.
    pub(super) fn tile(self, tile: Tile) -> Option<Tile> {
        match (self, tile) {
            (Self::Horizontal, Tile::SlopeUp) => Some(Tile::SlopeDown),
            (Self::Horizontal, Tile::SlopeDown) => Some(Tile::SlopeUp),
            (Self::Vertical, Tile::SlopeUp | Tile::SlopeDown) => None,
            _ => Some(tile),
        }
    }
}

impl WrittenObject {
    /// Its mirror image. What hangs from its place or stands on it stays upright, and fills the mirrored space.
    pub(crate) fn flipped(mut self, flip: Flip, about: Vector) -> Self {
        let middle = flip.point(self.body().centre(), about);
        for key in Self::PLACES {
            let mirrored: Vec<_> =
                self.places(key).into_iter().map(|place| flip.point(place, about)).collect();
            self.set_places(key, &mirrored);
        }
        if let Some(velocity) = self.value_mut("velocity")
            && let Some(old) = pair(velocity, 0)
        {
            *velocity = numbers(&[old * flip.signs()]);
        }
        for (key, sign) in [("length", flip.signs().x), ("orbit.period", -1.0)] {
            if let Some(value) = self.value_mut(key)
                && let Some(old) = number(value).filter(|&old| old != 0.0)
            {
                *value = (old * sign).into();
            }
        }
        let by = middle - self.body().centre();
        self.shifted(by)
    }
}

fn slope_corners(cell: Cell, slope: Tile) -> [Vector; 3] {
    let top = if slope == Tile::SlopeUp { Vector::ONE } else { Vector::Y };
    [Vector::ZERO, Vector::X, top].map(|corner| cell.corner() + corner)
}

/// The solid that fills `cell` as `slope` would if it were turned over.
pub(super) fn ceiling_slope(cell: Cell, slope: Tile) -> WrittenObject {
    let mut solid = ObjectKind::Solid.placed_at(Vector::ZERO);
    solid.set_places("points", &slope_corners(cell, slope));
    solid.flipped(Flip::Vertical, cell.middle())
}

/// The slope tile that has exactly this object's shape.
pub(super) fn as_slope_tile(object: &WrittenObject) -> Option<(Cell, Tile)> {
    let corners = object.places("points");
    let cell = Cell::under(Bounds::enclosing(corners.iter().copied()).centre());
    let fits = |slope: &Tile| slope_corners(cell, *slope).iter().all(|corner| corners.contains(corner));
    let slope = [Tile::SlopeUp, Tile::SlopeDown].into_iter().find(fits)?;
    (object.kind == ObjectKind::Solid && corners.len() == 3).then_some((cell, slope))
}
