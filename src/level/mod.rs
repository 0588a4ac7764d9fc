//! The level format.

pub(crate) mod edit;
mod features;
mod identity;
mod keys;
mod map;
mod medals;
mod objects;
mod rules;
mod signals;
mod written;

use std::sync::Arc;

pub(crate) use features::Feature;
pub(crate) use keys::*;
pub(crate) use map::{Cell, Map, Tile};
pub(crate) use medals::{Medal, Medals};
pub(crate) use objects::*;
pub(crate) use written::WrittenObject;

use crate::config::Layer;
use crate::file::{Declared, Document, Fault, Problem, Problems, Source, TextBlock, printable};

/// A level that has been read and checked. It derefs to the file's own keys.
#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// Its `name`, or else its file's name; safe to show.
    pub(crate) name: String,
    pub(crate) map: Map,
    /// A hash of all that changes play, apart from the config: not of names, signs, comments or layout.
    pub(crate) identity: u64,
    /// The names that its switches and windlasses set, in order.
    pub(crate) signals: Vec<String>,
    pub(crate) keys: LevelKeys,
    document: Arc<Document>,
}

impl std::ops::Deref for Level {
    type Target = LevelKeys;

    fn deref(&self) -> &LevelKeys {
        &self.keys
    }
}

impl Level {
    pub(crate) fn parse(source: Source) -> Result<Self, Problems> {
        Self::from_document(Document::parse(source)?)
    }

    pub(crate) fn from_document(mut document: Document) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let keys = problems.gather(document.typed::<LevelKeys>());
        let map = document.block("map").and_then(|block| problems.gather(Map::parse(block)));
        if let Some(keys) = &keys {
            problems.extend(rules::faults(keys).iter().map(|fault| document.problem(fault)));
        }
        problems.clone().or(())?;
        let (keys, map) = keys.zip(map).ok_or(problems)?;
        let file_stem = || std::path::Path::new(&document.source.name).file_stem()?.to_str();
        let name = printable(keys.name.as_deref().or_else(file_stem).unwrap_or_default());
        let signals = keys.set_signals().into_iter().map(str::to_owned).collect();
        Ok(Self {
            name,
            signals,
            identity: identity::identity(&keys, &map),
            map,
            keys,
            document: Arc::new(document),
        })
    }

    /// Whether `key` can stand in a level but in no config or replay.
    pub(crate) fn owns_key(key: &str) -> bool {
        key != "config" && LevelKeys::KIND.fields().iter().any(|field| field.name == key)
    }

    pub(crate) fn source(&self) -> &Source {
        &self.document.source
    }

    /// Its name in small letters, digits and hyphens, as suits a file on any system.
    pub(crate) fn plain_name(&self) -> String {
        let name: String = self.name.to_lowercase().chars().take(40).collect();
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "level".to_owned() } else { words.join("-") }
    }

    /// Its `[config]` table.
    pub(crate) fn config_layer(&self) -> Option<Layer> {
        Layer::inside(&self.document)
    }

    /// Its objects as they are written.
    pub(crate) fn written_objects(&self) -> impl Iterator<Item = (ObjectId, WrittenObject)> {
        let of_kind = move |&kind: &ObjectKind| {
            let numbered = WrittenObject::all_in(&self.document.table, kind).enumerate();
            numbered.map(move |(index, object)| (ObjectId { kind, index }, object))
        };
        ObjectKind::ALL.iter().flat_map(of_kind)
    }

    /// An error at its key's line.
    pub(crate) fn error(&self, fault: &Fault) -> Problem {
        self.document.problem(fault)
    }

    /// A fault that does not stop the level from being played, at its key's line.
    pub(crate) fn warning(&self, fault: &Fault) -> Problem {
        self.document.problem(fault).into_warning()
    }

    /// An error that points at one tile of the map.
    pub(crate) fn error_at(&self, cell: Cell, message: &str, remedy: &str) -> Problem {
        let at_tile = |block: TextBlock| Some(block.error(Map::written(block.text, cell)?, message, remedy));
        let at_key = || self.document.problem(&Fault::new("map", message, remedy));
        self.document.block("map").and_then(at_tile).unwrap_or_else(at_key)
    }
}
