//! `game.toml`: what a game is called, which levels it has, and how it ends.

mod keys;
mod rules;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use toml::Value;

pub(crate) use self::keys::{EndingKeys, EndingPicture, ManifestKeys, WorldKeys};
pub(crate) use self::rules::is_page_address;
use crate::config::Layer;
use crate::file::{Document, Fault, Fonts, GameFiles, KeyPath, Problem, Problems, Source};
use crate::math::stable_hash;

const LARGEST_MANIFEST: usize = 256 << 10;

static BUILT_IN: LazyLock<Manifest> = LazyLock::new(|| {
    let read = Manifest::parse(Source::new(Manifest::FILE, Manifest::BUILT_IN_TEXT));
    read.unwrap_or_else(|problems| panic!("the built-in manifest is not sound:\n{problems}"))
});

/// A manifest that has been read and checked. It derefs to the file's own keys.
#[derive(Clone, Debug)]
pub(crate) struct Manifest {
    pub(crate) keys: ManifestKeys,
    document: Arc<Document>,
}

impl std::ops::Deref for Manifest {
    type Target = ManifestKeys;

    fn deref(&self) -> &ManifestKeys {
        &self.keys
    }
}

impl Manifest {
    pub(crate) const FILE: &str = "game.toml";
    pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../../game.toml");

    pub(crate) fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The manifest among `files`, if they have one.
    pub(crate) fn among(files: &GameFiles) -> Result<Option<Self>, Problems> {
        if !files.has(Self::FILE) {
            return Ok(None);
        }
        let document = Document::parse(files.source(Self::FILE, LARGEST_MANIFEST)?)?;
        Self::is_meant_by(&document).then(|| Self::from_document(document)).transpose()
    }

    /// Whether the file is a manifest, sound or not. A config, a level or a replay may be called `game.toml` too.
    pub(crate) fn is_meant_by(document: &Document) -> bool {
        let table = &document.table;
        let lists_levels = |world: &Value| world.get("levels").is_some();
        let has_worlds = table.get("world").is_some_and(|worlds| {
            lists_levels(worlds) || worlds.as_array().is_some_and(|worlds| worlds.iter().any(lists_levels))
        });
        let path = std::path::Path::new(&document.source.name);
        let has_the_name = path.ends_with(Self::FILE) && !path.ends_with("themes/game.toml");
        let is_no_config = || Layer::from_document(document.clone()).is_err();
        let is_level_or_replay = table.contains_key("map") || table.contains_key("inputs");
        !is_level_or_replay && (has_worlds || (has_the_name && is_no_config()))
    }

    pub(crate) fn parse(source: Source) -> Result<Self, Problems> {
        Self::from_document(Document::parse(source)?)
    }

    pub(crate) fn from_document(mut document: Document) -> Result<Self, Problems> {
        let keys: ManifestKeys = document.typed()?;
        document.problems(&rules::faults(&keys)).or(())?;
        Ok(Self { keys, document: Arc::new(document) })
    }

    pub(crate) fn problem(&self, fault: &Fault) -> Problem {
        self.document.problem(fault)
    }

    /// A fault at a key of one of its worlds.
    pub(crate) fn problem_in(&self, world: &WorldKeys, fault: &Fault) -> Problem {
        let index = self.world.iter().position(|listed| listed == world).unwrap_or_default();
        self.problem(&Fault { path: KeyPath::from("world").index(index).join(&fault.path), ..fault.clone() })
    }

    pub(crate) fn fonts(&self, files: &GameFiles) -> Result<Fonts, Problem> {
        let own = self.font.as_ref().map(|name| Fonts::with_own(name, files));
        own.transpose().map(Option::unwrap_or_default).map_err(|fault| self.problem(&fault))
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = &str> {
        self.world.iter().flat_map(WorldKeys::all_levels).map(String::as_str)
    }

    pub(crate) fn world_of(&self, level: &str) -> Option<&WorldKeys> {
        self.world.iter().find(|world| world.all_levels().any(|id| id == level))
    }

    pub(crate) fn has_workbench(&self) -> bool {
        self.workbench.unwrap_or(true)
    }

    /// Whether this is the built-in game, perhaps with changes, as in a folder that `init` has just written.
    pub(crate) fn is_built_in_game(&self) -> bool {
        self.save_name() == BUILT_IN.save_name()
    }

    /// Where its saves are within the program's storage. The built-in game's are at the top.
    pub(crate) fn save_folder(&self) -> Option<String> {
        let name = self.save_name();
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let readable: String = words.map(|word| word.to_ascii_lowercase() + "-").collect();
        // The hash parts names that have the same letters and digits, or none.
        (!self.is_built_in_game()).then(|| format!("games/{readable}{:016x}", stable_hash(name.as_bytes())))
    }

    fn save_name(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.title).trim()
    }
}
