//! Shapes as ground: as tiles where tiles have the same outline, and else as solids and platforms.

use super::canvas::{Canvas, Ledge};
use super::convex;
use crate::file::LARGEST_COORDINATE;
use crate::level::{Cell, Tile};
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::tools::import::drawing::{Quarters, Shape};

/// A corner this near a line of the grid was meant to be on it.
const SNAP: Tiles = 0.1;
/// The thickness of ground that is drawn as a line.
const LINE: Tiles = 0.2;

/// Says whether the shape had any area to add. The error is a limit that has been passed.
pub(super) fn add_solid(canvas: &mut Canvas, shape: &Shape) -> Result<bool, String> {
    check_reach(shape)?;
    if !shape.is_closed {
        let mut strips = shape.sides().map(|(from, to)| strip(from, to));
        return strips.try_fold(false, |any, strip| Ok(add_polygon(canvas, &strip)? || any));
    }
    let snapped = shape.moved(|corner| corner.map(snap));
    if let Some(tiles) = as_tiles(canvas, &snapped)? {
        tiles.into_iter().for_each(|(cell, tile)| _ = canvas.paint(cell, tile));
        return Ok(true);
    }
    // An upright box keeps the sides that were meant for the grid, so that it meets its neighbours without a step.
    let is_upright = shape.sides().all(|(a, b)| (a - b).abs().min_element() < 1e-6);
    let is_thick = shape.bounds().size().min_element() > 3.0 * SNAP;
    add_polygon(canvas, if shape.corners.len() == 4 && is_upright && is_thick { &snapped } else { shape })
}

/// Adds the top of the shape, as far as it is in the map, as a one-way platform.
pub(super) fn add_one_way(canvas: &mut Canvas, shape: &Shape) -> Result<bool, String> {
    check_reach(shape)?;
    let bounds = shape.bounds();
    let left = snap(bounds.min.x).max(0.0);
    let right = snap(bounds.max.x).min(canvas.width.into());
    let top = snap(bounds.max.y);
    if right - left < SNAP {
        return Ok(false);
    }
    if [left, right, top].iter().all(|edge| edge.fract() == 0.0) {
        canvas.fill(Bounds::spanning(vector(left, top - 1.0), vector(right, top)), Tile::OneWay)?;
    } else {
        canvas.add_ledge(Ledge { top: vector(left.midpoint(right), top), width: right - left })?;
    }
    Ok(true)
}

fn check_reach(shape: &Shape) -> Result<(), String> {
    let room = Bounds::around(Vector::ZERO, Vector::splat(LARGEST_COORDINATE - 1.0));
    if room.encloses(shape.bounds()) {
        return Ok(());
    }
    Err(format!("this shape reaches beyond the limit of {LARGEST_COORDINATE} tiles from the map's corner"))
}

fn snap(coordinate: f64) -> f64 {
    if (coordinate - coordinate.round()).abs() <= SNAP { coordinate.round() } else { coordinate }
}

/// A line with some thickness: under it if it is a floor, so that the surface stays where it was drawn.
fn strip(from: Vector, to: Vector) -> Shape {
    let along = to - from;
    let corners = if along.x.abs() >= along.y.abs() / 2.0 {
        let down = Vector::NEG_Y * LINE;
        vec![from, to, to + down, from + down]
    } else {
        let aside = Vector::X * LINE / 2.0;
        vec![from + aside, to + aside, to - aside, from - aside]
    };
    Shape { corners, is_closed: true }
}

fn add_polygon(canvas: &mut Canvas, polygon: &Shape) -> Result<bool, String> {
    // Cutting a polygon up can take as long as comparing every two of its sides.
    canvas.covered.spend(polygon.corners.len().pow(2))?;
    let mut is_added = false;
    for piece in convex::pieces(&polygon.corners)? {
        if Bounds::enclosing(piece.iter().copied()).meets(canvas.bounds()) {
            canvas.add_solid(piece)?;
            is_added = true;
        }
    }
    Ok(is_added)
}

/// The tiles that make up exactly the part of `polygon` that is in the map, if any do.
fn as_tiles(canvas: &mut Canvas, polygon: &Shape) -> Result<Option<Vec<(Cell, Tile)>>, String> {
    let follows_grid = |(from, to): (Vector, Vector)| {
        let run = (to - from).abs();
        from.fract() == Vector::ZERO && (run.min_element() == 0.0 || run.x == run.y)
    };
    if !polygon.sides().all(follows_grid) {
        return Ok(None);
    }
    let (columns, rows) = canvas.reach(polygon.bounds());
    canvas.covered.spend(rows.len() * (columns.len() + polygon.corners.len()))?;
    let mut tiles = Vec::new();
    for y in rows {
        let [low, middle, high] = [0.25, 0.5, 0.75].map(|share| polygon.crossings(f64::from(y) + share));
        for x in columns.clone() {
            let left = f64::from(x);
            let quarters = Quarters {
                top: high.is_inside(left + 0.5),
                bottom: low.is_inside(left + 0.5),
                left: middle.is_inside(left + 0.25),
                right: middle.is_inside(left + 0.75),
            };
            match quarters.tile() {
                Some(Tile::Empty) => {}
                Some(tile) => tiles.push((Cell { x, y }, tile)),
                None => return Ok(None),
            }
        }
    }
    Ok(Some(tiles).filter(|tiles| !tiles.is_empty()))
}
