//! Editing a level. The draft is the file's own text, so whatever an edit does not touch stays as it was typed.

mod grid;
mod handles;
mod history;
#[cfg(test)]
mod tests;

use toml::{Table, Value};

pub(crate) use self::grid::Region;
pub(crate) use self::handles::Handle;
use self::history::History;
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
        let map = self.map_after(edit)?;
        let text = rewrite(self.level.source(), |keys| {
            if map != self.level.map {
                keys.insert("map".to_owned(), Value::String(map.to_text(indent_of(&self.level.keys.map))));
            }
            change_keys(keys, edit);
        })?;
        self.replace(&text)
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

    fn map_after(&self, edit: &Edit) -> Result<Map, Problem> {
        let old = &self.level.map;
        let mut map = self.level.map.clone();
        let refuse = |message: &str, remedy: &str| {
            Err(Problem::error(Place::whole(&self.level.source().name), message, remedy))
        };
        match *edit {
            Edit::Paint(ref cells, tile) => cells.iter().for_each(|&cell| map.paint(cell, tile)),
            Edit::Flood(from, tile) => map.flood(from, tile),
            Edit::Clear(region) => region.cells().for_each(|cell| map.paint(cell, Tile::Empty)),
            Edit::Copy { region, by } => map.stamp(old, region, by),
            Edit::Move { region, by } => {
                region.cells().for_each(|cell| map.paint(cell, Tile::Empty));
                if region.holds(old.start) {
                    map.paint(old.start + by, Tile::Start);
                }
                map.stamp(old, region, by);
            }
            Edit::Resize(region) => {
                let [width, height] = [region.size().x, region.size().y].map(|side| side as usize);
                if !region.holds(old.start) {
                    return refuse("that would cut off the start", "move the start first");
                }
                if width.max(height) > Map::LONGEST_SIDE || width * height > Map::MOST_TILES {
                    let limits =
                        format!("keep to {} tiles a side and {} in all", Map::LONGEST_SIDE, Map::MOST_TILES);
                    return refuse("the map would be too large", &limits);
                }
                map = old.cut_to(region);
            }
            Edit::Add(_) | Edit::Change(..) | Edit::Remove(_) | Edit::Set(..) => {}
        }
        Ok(map)
    }
}

/// The indentation that the rows of a written map share.
fn indent_of(map: &str) -> &str {
    let rows = map.lines().filter(|row| !row.trim().is_empty());
    rows.map(|row| &row[..row.len() - row.trim_start().len()])
        .min_by_key(|indent| indent.len())
        .unwrap_or_default()
}

fn change_keys(keys: &mut Table, edit: &Edit) {
    match edit {
        Edit::Set(key, Some(value)) => drop(keys.insert((*key).to_owned(), value.clone())),
        Edit::Set(key, None) => drop(keys.remove(*key)),
        _ => ObjectKind::ALL.iter().for_each(|&kind| change_list(keys, kind, edit)),
    }
}

fn change_list(keys: &mut Table, kind: ObjectKind, edit: &Edit) {
    let old: Vec<_> = WrittenObject::all_in(keys, kind).collect();
    let within = |region: &Region, object: &WrittenObject| region.bounds().holds(object.body().centre());
    let mut new = old.clone();
    match edit {
        Edit::Add(object) if object.kind == kind => new.push(object.clone()),
        Edit::Change(index, object) if object.kind == kind && *index < new.len() => {
            new[*index] = object.clone()
        }
        Edit::Remove(id) if id.kind == kind && id.index < new.len() => drop(new.remove(id.index)),
        Edit::Clear(region) => new.retain(|object| !within(region, object)),
        Edit::Copy { region, by } => {
            new.extend(
                old.iter()
                    .filter(|object| within(region, object))
                    .map(|object| object.clone().shifted(by.corner())),
            );
        }
        Edit::Move { region, by } => {
            for object in new.iter_mut().filter(|object| within(region, object)) {
                *object = object.clone().shifted(by.corner());
            }
        }
        Edit::Resize(region) if region.min != Cell::ORIGIN => {
            new = new.into_iter().map(|object| object.shifted(-region.min.corner())).collect();
        }
        _ => {}
    }
    if new.is_empty() && !old.is_empty() {
        keys.remove(kind.key());
    } else if new != old {
        keys.insert(
            kind.key().to_owned(),
            Value::Array(new.into_iter().map(|object| Value::Table(object.keys)).collect()),
        );
    }
}
