//! `windlass edit`: finds or makes the file before any window opens.

use std::path::{Path, PathBuf};

use super::init::create;
use crate::file::{Problems, Source};
use crate::level::Level;
use crate::level::edit::Draft;
use crate::run::Library;
use crate::run::link::Link;
use crate::workbench::folder;

/// A listed level's name means its file in `levels/`, which for a built-in one is made by the first save.
pub(super) fn prepare(level: &Path, library: &Library) -> Result<PathBuf, Problems> {
    if Link::or_file(level).is_ok_and(|source| Link::is_in(&source.text)) {
        return copy_of(&library.open(level)?.level, library);
    }
    let listed =
        library.levels().into_iter().find(|listed| Path::new(&listed.id) == level && !level.is_file());
    let path = match listed {
        Some(listed) => library.folder.clone().unwrap_or_default().join("levels").join(listed.id + ".toml"),
        None => create(level, &Draft::blank()).map(|_| level.to_owned())?,
    };
    if path.exists() {
        Level::parse(Source::read(&path)?)?;
    }
    library.layers.resolve()?;
    Ok(path)
}

/// A link's level becomes a new file in `levels/`.
fn copy_of(level: &Level, library: &Library) -> Result<PathBuf, Problems> {
    let path = folder::free_level_path(library, &level.plain_name(), Path::exists);
    folder::write(&path, library.own_copy(level)?.text.as_bytes())?;
    Ok(path)
}
