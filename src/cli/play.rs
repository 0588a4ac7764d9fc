//! The commands that open the game's window.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::app::{self, Start};
use crate::run::Library;

pub(super) fn open(library: Library, start: Start) -> Result<(), Failure> {
    app::run(library, start).map_err(|error| Failure::Other(error.to_string()))
}

/// The files are read first, so that a mistake in one is told without a window.
pub(super) fn level(
    library: Library,
    level: &Path,
    replay: Option<&Path>,
    record: Option<PathBuf>,
) -> Result<(), Failure> {
    let (course, replay) = super::open_level(&library, level, replay)?;
    open(library, Start::Play { course: Box::new(course), replay, record })
}
