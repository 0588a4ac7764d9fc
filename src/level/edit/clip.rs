//! A piece of a level on its way through the clipboard, and its text.

use toml::{Table, Value};

use super::flip::{Flip, as_slope_tile, ceiling_slope};
use super::grid::{Region, rows_text};
use crate::file::{Document, Place, Problem, Problems, Source, rewrite};
use crate::level::map::Rows;
use crate::level::{Cell, Level, LevelKeys, ObjectKind, Tile, WrittenObject, rules};
use crate::math::Bounds;

/// What problems call the text.
const NAME: &str = "the clipboard";
/// Twice the largest map.
const LONGEST_TEXT: usize = 4 << 20;

/// Its places are counted from its own bottom-left corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clip {
    size: Cell,
    /// Bottom row first. A clip of objects alone has none.
    tiles: Vec<Tile>,
    pub(crate) objects: Vec<WrittenObject>,
}

impl Clip {
    /// The tiles of `region`, and the objects in it. The start is no part of a copy.
    pub(crate) fn of(level: &Level, region: Region) -> Self {
        let tiles = region.cells().map(|cell| level.map.at(cell));
        let inside =
            level.written_objects().map(|(_, object)| object).filter(|object| region.contains(object));
        Self {
            size: region.size(),
            tiles: tiles.map(|tile| if tile == Tile::Start { Tile::Empty } else { tile }).collect(),
            objects: inside.map(|object| object.shifted(-region.min.corner())).collect(),
        }
    }

    pub(crate) fn of_objects(objects: Vec<WrittenObject>) -> Self {
        let middles = Bounds::enclosing(objects.iter().map(|object| object.body().centre()));
        let region = Region::spanning(Cell::under(middles.min), Cell::under(middles.max));
        let objects = objects.into_iter().map(|object| object.shifted(-region.min.corner())).collect();
        Self { size: region.size(), tiles: Vec::new(), objects }
    }

    pub(crate) fn size(&self) -> Cell {
        self.size
    }

    /// Where it lies with its bottom-left corner `at`.
    pub(crate) fn region(&self, at: Cell) -> Region {
        Region { min: at, max: at + self.size - Cell { x: 1, y: 1 } }
    }

    pub(crate) fn has_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        let is_inside = self.has_tiles() && self.region(Cell::ORIGIN).holds(cell);
        if is_inside { self.tiles[(cell.y * self.size.x + cell.x) as usize] } else { Tile::Empty }
    }

    /// Its tiles that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let cells = self.region(Cell::ORIGIN).cells();
        cells.zip(self.tiles.iter().copied()).filter(|(_, tile)| *tile != Tile::Empty)
    }

    pub(crate) fn flipped(&self, flip: Flip) -> Self {
        let region = self.region(Cell::ORIGIN);
        let mut tiles = vec![Tile::Empty; self.tiles.len()];
        let mut put = |cell: Cell, tile| tiles[(cell.y * self.size.x + cell.x) as usize] = tile;
        let mut ceilings = Vec::new();
        for (cell, tile) in self.filled() {
            let cell = flip.cell(cell, region);
            match flip.tile(tile) {
                Some(tile) => put(cell, tile),
                None => ceilings.push(ceiling_slope(cell, tile)),
            }
        }
        let mut objects = Vec::new();
        for object in &self.objects {
            let object = object.clone().flipped(flip, region.bounds().centre());
            let is_free = |cell| {
                self.has_tiles() && region.holds(cell) && self.tile(flip.cell(cell, region)) == Tile::Empty
            };
            match as_slope_tile(&object) {
                Some((cell, tile)) if flip == Flip::Vertical && is_free(cell) => put(cell, tile),
                _ => objects.push(object),
            }
        }
        objects.extend(ceilings);
        Self { size: self.size, tiles, objects }
    }

    /// Plain rows, or with objects the same TOML as a level's.
    pub(crate) fn to_text(&self) -> Result<String, Problem> {
        let rows = rows_text(&self.tiles, self.size.x, "");
        if self.objects.is_empty() {
            return Ok(rows);
        }
        rewrite(&Source::new(NAME, ""), |keys: &mut Table| {
            keys.extend(self.has_tiles().then(|| ("map".to_owned(), rows.into())));
            for &kind in ObjectKind::ALL {
                let of_kind = self.objects.iter().filter(|object| object.kind == kind);
                let tables: Vec<_> = of_kind.map(|object| Value::Table(object.keys.clone())).collect();
                keys.extend((!tables.is_empty()).then(|| (kind.key().to_owned(), tables.into())));
            }
        })
    }

    /// Reads plain rows, tables of objects, or a whole level, of which it takes the tiles and the objects.
    pub(crate) fn parse(text: &str) -> Result<Self, Problems> {
        let refuse = |message: &str, remedy: &str| Problem::error(Place::whole(NAME), message, remedy);
        if text.len() > LONGEST_TEXT {
            let message = format!("the text is longer than the limit of {} MiB", LONGEST_TEXT >> 20);
            return Err(refuse(&message, "copy a smaller piece").into());
        }
        let mut source = Source::new(NAME, text);
        if !is_toml(&source.text) {
            // With no line break after the quotes, each row keeps its line's number.
            source.text = format!("map = '''{}\n'''", source.text);
        }
        let mut document = Document::parse(source)?;
        document.table.entry("map").or_insert("".into());
        let keys = document.typed::<LevelKeys>()?;
        let mut problems = document.problems(&rules::faults(&keys));
        let rows = document.block("map").map(|block| Rows::read(block, &mut problems)).transpose()?;
        let rows = problems.or(rows)?.filter(|rows| !rows.tiles.is_empty());
        let kinds = ObjectKind::ALL.iter();
        let objects: Vec<_> = kinds.flat_map(|&kind| WrittenObject::all_in(&document.table, kind)).collect();
        match rows {
            Some(Rows { width, height, tiles, .. }) => {
                Ok(Self { size: Cell { x: width, y: height }, tiles, objects })
            }
            None if objects.is_empty() => Err(refuse(
                "there is nothing to paste",
                "copy some tiles, an object or the rows of a map first",
            )
            .into()),
            None => Ok(Self::of_objects(objects)),
        }
    }
}

/// No row of tiles holds any of these.
fn is_toml(text: &str) -> bool {
    let opens_a_key = |line: &str| line.starts_with('[') || line.starts_with("map");
    text.contains("'''") || text.lines().map(str::trim_start).any(opens_a_key)
}
