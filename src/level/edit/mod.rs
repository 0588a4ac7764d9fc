//! Editing a level. The draft is the file's own text, so whatever an edit does not touch stays as it was typed.

mod clip;
#[cfg(test)]
mod clip_tests;
mod flip;
mod floor;
mod grid;
mod handles;
mod history;
mod keys;
#[cfg(test)]
mod tests;
mod wiring;

use toml::{Table, Value};

pub(crate) use self::clip::Clip;
pub(crate) use self::flip::Flip;
pub(crate) use self::grid::Region;
pub(crate) use self::handles::Handle;
use self::history::History;
pub(crate) use self::keys::{amend_overlay, order_medals};
use super::{Cell, Level, Map, ObjectId, ObjectKind, Tile, WrittenObject};
use crate::file::{Place, Problem, Problems, Source, rewrite};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Paint(Vec<Cell>, Tile),
    Flood(Cell, Tile),
    /// Moves the tiles of a region, and the objects in it.
    Move {
        region: Region,
        by: Cell,
    },
    /// Copies them.
    Copy {
        region: Region,
        by: Cell,
    },
    /// Removes them.
    Clear(Region),
    /// Turns them into their mirror image.
    Flip(Region, Flip),
    /// Lays a clip down with its bottom-left corner here. Its empty tiles cover nothing, and the map grows to hold
    /// the others.
    Paste(Clip, Cell),
    /// Makes this region the whole map. Objects keep their places among the tiles.
    Resize(Region),
    Add(WrittenObject),
    Change(usize, WrittenObject),
    Remove(ObjectId),
    /// Sets or removes a key at the top of the file, such as `name`.
    Set(&'static str, Option<Value>),
}

/// A level being edited. It is always valid: an edit that would spoil it is refused.
pub(crate) struct Draft {
    level: Level,
    history: History,
}

impl Draft {
    /// What a new file starts as.
    pub(crate) fn blank() -> String {
        format!("format = {}\n{}", crate::file::FORMAT, include_str!("../../../assets/new-level.toml"))
    }

    pub(crate) fn new(level: Level) -> Self {
        Self { level, history: History::default() }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn text(&self) -> &str {
        &self.level.source().text
    }

    /// Its keys as they are written.
    pub(crate) fn keys(&self) -> &Table {
        &self.level.document.table
    }

    pub(crate) fn object(&self, ObjectId { kind, index }: ObjectId) -> Option<WrittenObject> {
        Some(WrittenObject { kind, keys: self.keys().get(kind.key())?.get(index)?.as_table()?.clone() })
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = (ObjectId, WrittenObject)> {
        self.level.written_objects()
    }

    /// Edits are undone together until [`Self::close_step`] is called.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<(), Problems> {
        let extent = self.extent_after(edit);
        let mut map = self.cut_to(extent)?;
        map.repaint(|map| change_tiles(map, &self.level, edit, extent.min));
        let text = rewrite(self.level.source(), |keys| {
            if map != self.level.map {
                keys.insert("map".to_owned(), Value::String(map.to_text(indent_of(&self.level.keys.map))));
            }
            match edit {
                Edit::Set(key, Some(value)) => drop(keys.insert((*key).to_owned(), value.clone())),
                Edit::Set(key, None) => drop(keys.remove(*key)),
                _ => write_objects(keys, &self.level, edit, extent.min),
            }
        })?;
        self.replace(&text)
    }

    /// The cells that the map has after `edit`, as they are counted before it.
    pub(crate) fn extent_after(&self, edit: &Edit) -> Region {
        let now = self.level.map.region();
        match edit {
            Edit::Resize(region) => *region,
            Edit::Paste(clip, at) => {
                clip.filled().fold(now, |extent, (cell, _)| extent.including(cell + *at))
            }
            _ => now,
        }
    }

    /// Takes on other text altogether, as an edit that can be undone.
    pub(crate) fn replace(&mut self, text: &str) -> Result<(), Problems> {
        if text != self.text() {
            let level = self.parse(text)?;
            self.history.record(&self.level.source().text, &level.source().text);
            self.level = level;
        }
        Ok(())
    }

    pub(crate) fn close_step(&mut self) {
        self.history.close_step();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, way: fn(&mut History, &str) -> Option<String>) {
        if let Some(Ok(level)) =
            way(&mut self.history, &self.level.source().text).map(|text| self.parse(&text))
        {
            self.level = level;
        }
    }

    fn parse(&self, text: &str) -> Result<Level, Problems> {
        Level::parse(Source::new(&self.level.source().name, text))
    }

    fn cut_to(&self, extent: Region) -> Result<Map, Problem> {
        let refuse = |message: &str, remedy: &str| {
            Err(Problem::error(Place::whole(&self.level.source().name), message, remedy))
        };
        let [width, height] = [extent.size().x, extent.size().y].map(|side| side as usize);
        if !extent.holds(self.level.map.start) {
            return refuse("that would cut off the start", "move the start first");
        }
        if width.max(height) > Map::LONGEST_SIDE || width * height > Map::MOST_TILES {
            let limits = format!("keep to {} tiles a side and {} in all", Map::LONGEST_SIDE, Map::MOST_TILES);
            return refuse("the map would be too large", &limits);
        }
        Ok(self.level.map.cut_to(extent))
    }
}

/// The indentation that the rows of a written map share.
fn indent_of(map: &str) -> &str {
    let rows = map.lines().filter(|row| !row.trim().is_empty());
    rows.map(|row| &row[..row.len() - row.trim_start().len()])
        .min_by_key(|indent| indent.len())
        .unwrap_or_default()
}

/// `origin` is the cell of the old map at which `map` begins.
fn change_tiles(map: &mut Map, level: &Level, edit: &Edit, origin: Cell) {
    let old = &level.map;
    let clear = |map: &mut Map, region: Region| region.cells().for_each(|cell| map.paint(cell, Tile::Empty));
    let lay =
        |map: &mut Map, clip: &Clip, at| clip.filled().for_each(|(cell, tile)| map.paint(cell + at, tile));
    match *edit {
        Edit::Paint(ref cells, tile) => cells.iter().for_each(|&cell| map.paint(cell, tile)),
        Edit::Flood(from, tile) => map.flood(from, tile),
        Edit::Clear(region) => clear(map, region),
        Edit::Copy { region, by } => lay(map, &Clip::of(level, region), region.min + by),
        Edit::Move { region, by } => {
            clear(map, region);
            lay(map, &Clip::of(level, region), region.min + by);
            if region.holds(old.start) {
                map.paint(old.start + by, Tile::Start);
            }
        }
        Edit::Flip(region, flip) => {
            clear(map, region);
            lay(map, &Clip::of(level, region).flipped(flip), region.min);
            if region.holds(old.start) {
                map.paint(flip.cell(old.start, region), Tile::Start);
            }
        }
        Edit::Paste(ref clip, at) => lay(map, clip, at - origin),
        Edit::Resize(_) | Edit::Add(_) | Edit::Change(..) | Edit::Remove(_) | Edit::Set(..) => {}
    }
}

fn write_objects(keys: &mut Table, level: &Level, edit: &Edit, origin: Cell) {
    let arriving = arriving_objects(level, edit);
    for &kind in ObjectKind::ALL {
        let old: Vec<_> = WrittenObject::all_in(keys, kind).collect();
        let mut new = old.clone();
        change_list(&mut new, kind, edit, arriving.iter().filter(|object| object.kind == kind).cloned());
        if origin != Cell::ORIGIN {
            new = new.into_iter().map(|object| object.shifted(-origin.corner())).collect();
        }
        if new.is_empty() && !old.is_empty() {
            keys.remove(kind.key());
        } else if new != old {
            let tables = new.into_iter().map(|object| Value::Table(object.keys));
            keys.insert(kind.key().to_owned(), Value::Array(tables.collect()));
        }
    }
}

/// The objects that `edit` puts into the level, in their places.
fn arriving_objects(level: &Level, edit: &Edit) -> Vec<WrittenObject> {
    let laid =
        |clip: Clip, at: Cell| clip.objects.into_iter().map(|object| object.shifted(at.corner())).collect();
    match *edit {
        Edit::Add(ref object) => vec![object.clone()],
        Edit::Copy { region, by } | Edit::Move { region, by } => {
            laid(Clip::of(level, region), region.min + by)
        }
        Edit::Flip(region, flip) => laid(Clip::of(level, region).flipped(flip), region.min),
        Edit::Paste(ref clip, at) => laid(clip.clone(), at),
        _ => Vec::new(),
    }
}

fn change_list(
    list: &mut Vec<WrittenObject>,
    kind: ObjectKind,
    edit: &Edit,
    mut arriving: impl Iterator<Item = WrittenObject>,
) {
    match edit {
        Edit::Change(index, object) if object.kind == kind && *index < list.len() => {
            list[*index] = object.clone()
        }
        Edit::Remove(id) if id.kind == kind && id.index < list.len() => drop(list.remove(id.index)),
        // An object that is moved or flipped keeps its place in the file, and so its comments.
        Edit::Clear(region) | Edit::Move { region, .. } | Edit::Flip(region, _) => {
            let replaced = |object| if region.contains(&object) { arriving.next() } else { Some(object) };
            *list = std::mem::take(list).into_iter().filter_map(replaced).collect();
        }
        _ => {}
    }
    list.extend(arriving);
}
