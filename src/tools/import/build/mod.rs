//! A drawing as a level: the ground first, then what its names stand for, and last the start.

mod canvas;
mod convex;
mod ground;
mod sorting;
mod start;
mod text;

use self::canvas::Canvas;
use self::sorting::{Part, Piece};
use super::choice::SolidLayers;
use super::drawing::Drawing;
use super::limits::SPLIT_IT;
use super::summary::{Summary, Tally, counted};
use crate::file::Problem;
use crate::level::{Cell, Map, Tile};
use crate::math::{Bounds, Vector, vector};

/// What is put down earlier keeps its place.
const ORDER: [Tile; 7] =
    [Tile::Solid, Tile::OneWay, Tile::Spikes, Tile::Start, Tile::Goal, Tile::Checkpoint, Tile::Collectible];
/// How far a goal or the like is moved to find an empty tile.
const FURTHEST_NUDGE: i32 = 2;

/// The level's text, and what became of the map.
pub(super) fn level(drawing: &Drawing, solid: &SolidLayers) -> Result<(String, Summary), Problem> {
    let mut summary = Summary { name: drawing.name.clone(), ..Summary::default() };
    let parts = sorting::sort(drawing, solid, &mut summary);
    let frame = Frame::of(drawing, solid, &parts)?;
    frame.note_changes(drawing, solid, &mut summary);
    let canvas = Canvas::new(frame.size.x as i32, frame.size.y as i32);
    let mut builder = Builder { frame, canvas, summary, start: None, dropped: Tally::default() };
    for tile in ORDER {
        for part in parts.iter().filter(|part| part.tile == tile) {
            part.pieces().try_for_each(|piece| builder.place(part, &piece, drawing))?;
        }
    }
    let Builder { mut canvas, mut summary, start, dropped, .. } = builder;
    let pick = || {
        let Cell { x, y } = start::pick(&mut canvas)?;
        Some(format!("the map has none, so one was picked at {x}, {y}; move the `P` if it does not suit"))
    };
    summary.start = start.or_else(pick).ok_or_else(|| {
        let remedy = "leave a whole tile clear, or choose other layers with `--solid`";
        drawing.error(&drawing.span, "the ground leaves no room for a start", remedy)
    })?;
    if !dropped.is_empty() {
        summary.left_out.push(dropped.to_string());
    }
    summary.width = canvas.width;
    summary.height = canvas.height;
    summary.ground = format!(
        "{}, {} and {}",
        counted(canvas.ground_tiles(), "tile"),
        counted(canvas.solids.len(), "[[solid]] table"),
        counted(canvas.ledges.len(), "[[platform]] table"),
    );
    Ok((text::write(&drawing.name, &canvas), summary))
}

/// How the map's pixels become the level's tiles.
struct Frame {
    /// The pixels of one tile.
    unit: Vector,
    /// The map's top left, in tiles.
    origin: Vector,
    size: Vector,
}

impl Frame {
    fn of(drawing: &Drawing, solid: &SolidLayers, parts: &[Part]) -> Result<Self, Problem> {
        let cells = solid.keys().map(|&index| drawing.layers[index].cell);
        let unit = cells.reduce(Vector::min).unwrap_or(Vector::ONE);
        let extent = match drawing.size {
            Some(size) => Bounds::spanning(Vector::ZERO, (size / unit).ceil()),
            None => {
                let pieces = parts.iter().flat_map(Part::pieces);
                let covered = pieces.map(|piece| piece.extent(unit));
                Bounds::enclosing(covered.flat_map(|bounds| [bounds.min, bounds.max]))
            }
        };
        let size = extent.size().max(Vector::ONE);
        if size.max_element() > Map::LONGEST_SIDE as f64 || size.x * size.y > Map::MOST_TILES as f64 {
            let message = format!(
                "the level would be {}×{} tiles, over the limit of {} a side and {} in all",
                size.x,
                size.y,
                Map::LONGEST_SIDE,
                Map::MOST_TILES
            );
            let strays = "erase any stray tiles and objects that lie far from the rest, or split the map";
            return Err(drawing.error(
                &drawing.span,
                message,
                if drawing.size.is_some() { SPLIT_IT } else { strays },
            ));
        }
        Ok(Self { unit, origin: extent.min, size })
    }

    fn point(&self, pixels: Vector) -> Vector {
        let from_top_left = pixels / self.unit - self.origin;
        vector(from_top_left.x, self.size.y - from_top_left.y)
    }

    fn bounds(&self, pixels: Bounds) -> Bounds {
        Bounds::spanning(self.point(pixels.min), self.point(pixels.max))
    }

    fn note_changes(&self, drawing: &Drawing, solid: &SolidLayers, summary: &mut Summary) {
        if self.unit.x != self.unit.y {
            let Vector { x, y } = self.unit;
            summary.notes.push(format!("the map's tiles are {x}×{y} pixels, and each became a square"));
        }
        for layer in solid.keys().map(|&index| &drawing.layers[index]) {
            let is_off_grid = |pixels: Vector| (pixels / self.unit).fract() != Vector::ZERO;
            if layer.grid().is_some_and(|grid| is_off_grid(grid.origin) || is_off_grid(layer.cell)) {
                summary.notes.push(format!("`{}` lies off the grid, and was moved onto it", layer.name()));
            }
        }
    }
}

/// Why a piece is not in the level.
#[derive(Clone, Copy, strum::Display)]
enum Dropped {
    #[strum(to_string = "outside the map")]
    Outside,
    #[strum(to_string = "with no room")]
    NoRoom,
    #[strum(to_string = "with no area")]
    NoArea,
    #[strum(to_string = "as a second start")]
    SecondStart,
    #[strum(to_string = "beyond the most that a level may have")]
    TooMany,
}

struct Builder {
    frame: Frame,
    canvas: Canvas,
    summary: Summary,
    /// What to say of the start, once there is one.
    start: Option<String>,
    dropped: Tally,
}

impl Builder {
    fn place(&mut self, part: &Part, piece: &Piece, drawing: &Drawing) -> Result<(), Problem> {
        if let Piece::Object(object) = piece
            && let Some(template) = object.lost_template.as_ref().filter(|_| part.tile == Tile::Solid)
        {
            let message =
                format!("this object is solid, but its shape is in `{template}`, which cannot be read");
            return Err(drawing.error(
                &object.span,
                message,
                "put the template back, or detach the object in Tiled",
            ));
        }
        let span = match piece {
            Piece::Object(object) => &object.span,
            Piece::Cell { .. } => &part.layer.span,
        };
        match self.put(part, piece).map_err(|message| drawing.error(span, message, SPLIT_IT))? {
            Some(why) => self.dropped.add(&format!("{} {why}", part.label), 1),
            None if matches!(part.tile, Tile::Solid | Tile::Start) => {}
            None => self.summary.add_mapped(part.tile, &part.label),
        }
        Ok(())
    }

    /// The error is a limit that has been passed.
    fn put(&mut self, part: &Part, piece: &Piece) -> Result<Option<Dropped>, String> {
        let bounds = self.frame.bounds(piece.bounds());
        if part.tile == Tile::Start {
            return self.put_start(&part.label, bounds);
        }
        let is_outside = match piece {
            Piece::Cell { .. } => self.canvas.cells_under(bounds).next().is_none(),
            Piece::Object(_) => !bounds.meets(self.canvas.bounds()),
        };
        if is_outside {
            return Ok(Some(Dropped::Outside));
        }
        let unless = |is_done: bool, why: Dropped| (!is_done).then_some(why);
        Ok(match (part.tile, piece) {
            (Tile::Solid, Piece::Cell { ground, .. }) => {
                self.canvas.fill(bounds, *ground)?;
                None
            }
            (Tile::Solid | Tile::OneWay, Piece::Object(object)) => {
                let add = if part.tile == Tile::Solid { ground::add_solid } else { ground::add_one_way };
                let mut is_added = false;
                for shape in &object.shapes {
                    is_added |= add(&mut self.canvas, &shape.moved(|it| self.frame.point(it)))?;
                }
                unless(is_added, Dropped::NoArea)
            }
            (Tile::OneWay | Tile::Spikes, _) => unless(self.canvas.fill(bounds, part.tile)?, Dropped::NoRoom),
            (tile, _) => self.put_marker(tile, bounds),
        })
    }

    fn put_start(&mut self, label: &str, bounds: Bounds) -> Result<Option<Dropped>, String> {
        if self.start.is_some() {
            return Ok(Some(Dropped::SecondStart));
        }
        // The search for room may go over the whole map.
        self.canvas.covered.spend((self.canvas.width * self.canvas.height) as usize)?;
        let wanted = feet(bounds);
        let Some(cell) = self.canvas.nearest_free(self.canvas.clamp(wanted), Map::LONGEST_SIDE as i32) else {
            return Ok(Some(Dropped::NoRoom));
        };
        self.canvas.set(cell, Tile::Start);
        let moved = if cell == wanted { "" } else { ", the nearest place with room" };
        self.start = Some(format!("{label}, at {}, {}{moved}", cell.x, cell.y));
        Ok(None)
    }

    fn put_marker(&mut self, tile: Tile, bounds: Bounds) -> Option<Dropped> {
        if tile.limit().is_some_and(|(most, _)| self.canvas.count(tile) >= most) {
            return Some(Dropped::TooMany);
        }
        let wanted = if tile == Tile::Collectible { cell_at(bounds.centre()) } else { feet(bounds) };
        let Some(cell) = self.canvas.nearest_free(self.canvas.clamp(wanted), FURTHEST_NUDGE) else {
            return Some(Dropped::NoRoom);
        };
        self.canvas.set(cell, tile);
        None
    }
}

fn cell_at(point: Vector) -> Cell {
    Cell { x: point.x.floor() as i32, y: point.y.floor() as i32 }
}

/// The tile that a thing stands in. Things are often drawn a little sunk into the floor.
fn feet(bounds: Bounds) -> Cell {
    cell_at(vector(bounds.centre().x, bounds.min.y + 0.25))
}
