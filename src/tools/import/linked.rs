//! The other files that a map names: tilesets, templates and levels.

use std::path::{Component, Path, PathBuf};

use super::limits::{Allowance, MOST_LINKED_BYTES, MOST_LINKED_FILES, SPLIT_IT};
use super::tree::Node;
use crate::file::{Place, Problem, Problems, Source};

pub(crate) type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Source, Problem>;

/// Reads from the disk. A map could name a pipe or a terminal, which would never end, so only plain files are read.
pub(crate) fn read_linked_file(path: &Path) -> Result<Source, Problem> {
    if path.exists() && !path.is_file() {
        let place = Place::whole(&path.display().to_string());
        return Err(Problem::error(place, "it is not a plain file", "correct the path"));
    }
    Source::read(path)
}

pub(super) struct LinkedFiles<'a> {
    read: ReadFile<'a>,
    files: Allowance,
    bytes: Allowance,
    warnings: Problems,
}

impl<'a> LinkedFiles<'a> {
    pub(super) fn new(read: ReadFile<'a>) -> Self {
        Self {
            read,
            files: Allowance::new(MOST_LINKED_FILES, "tilesets and templates in other files"),
            bytes: Allowance::new(MOST_LINKED_BYTES, "bytes in the files that it names"),
            warnings: Problems::default(),
        }
    }

    /// Where `written` leads from the file that `node` is in.
    pub(super) fn path(node: &Node, written: &str) -> PathBuf {
        let folder = Path::new(&node.source().name).parent().unwrap_or(Path::new(""));
        let mut path = PathBuf::new();
        // The editors resolve `..` by the text alone, and so each file has one spelling.
        for part in folder.join(written.replace('\\', "/")).components() {
            if part == Component::ParentDir && path.file_name().is_some() {
                path.pop();
            } else {
                path.push(part);
            }
        }
        path
    }

    /// The outer error is a limit, which stops the import. The inner one concerns this file alone.
    pub(super) fn open(&mut self, node: &Node, path: &Path) -> Result<Result<Source, Problem>, Problem> {
        let over = |message| node.error(message, SPLIT_IT);
        self.files.spend(1).map_err(over)?;
        let source = (self.read)(path);
        let size = source.as_ref().map_or(0, |source| source.text.len());
        self.bytes.spend(size).map_err(over)?;
        Ok(source)
    }

    /// Tells that the import goes on without the file that `key` names.
    pub(super) fn do_without(&mut self, node: &Node, key: &str, cause: &Problem, loss: &str) {
        if !self.warnings.is_full() {
            let message = format!("{}: {}", cause.place(), cause.message());
            let remedy = format!("{}; without it, {loss}", cause.remedy());
            self.warnings.push(node.error_at(key, message, remedy).into_warning());
        }
    }

    pub(super) fn into_warnings(self) -> Vec<Problem> {
        self.warnings.to_vec()
    }
}
