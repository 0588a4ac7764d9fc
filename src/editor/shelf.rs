//! Where the editor's levels are kept: in files, or in a browser's storage under the same names.

use std::fs;
use std::path::Path;

use crate::file::{Problem, Source, encode_like};
use crate::host::IS_BROWSER;
use crate::run::save::Drafts;
use crate::shell::context::Context;
use crate::workbench::folder;

#[derive(Clone)]
pub(super) enum Shelf {
    Disk,
    /// Each change is saved at once, since a tab closes without warning.
    Browser(Drafts),
}

impl Shelf {
    pub(super) fn of(context: &Context) -> Self {
        if IS_BROWSER { Self::Browser(context.saves.drafts()) } else { Self::Disk }
    }

    pub(super) fn has(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.exists(),
            Self::Browser(_) => self.read(path).is_some(),
        }
    }

    /// None if it is not there.
    pub(super) fn read(&self, path: &Path) -> Option<Result<Source, Problem>> {
        match self {
            Self::Disk => path.exists().then(|| Source::read(path)),
            Self::Browser(drafts) => drafts.read(&name_of(path)),
        }
    }

    /// A file keeps its encoding and its line ends.
    pub(super) fn write(&self, path: &Path, text: &str) -> Result<(), Problem> {
        match self {
            Self::Disk => folder::write(path, &encode_like(text, &fs::read(path).unwrap_or_default())),
            Self::Browser(drafts) => drafts.write(&name_of(path), text),
        }
    }
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
