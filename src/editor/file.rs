//! The level's file, and what was last seen in it.

use std::path::{Path, PathBuf};

use super::shelf::{Shelf, name_of};
use crate::file::{LARGEST_FILE, Problem, Problems, Source, printable};
use crate::host::IS_BROWSER;
use crate::level::Level;
use crate::level::edit::Draft;
use crate::run::{Library, level_file};
use crate::workbench::watcher::Watcher;

pub(super) struct LevelFile {
    pub(super) path: PathBuf,
    shelf: Shelf,
    /// What the draft started from, or was last saved as.
    text: String,
    pub(super) watcher: Watcher,
}

impl LevelFile {
    /// A file that is not there yet starts as the built-in level of its name, or else as a blank one.
    pub(super) fn open(path: &Path, shelf: Shelf, library: &Library) -> Result<(Self, Draft), Problems> {
        let fresh = || {
            let id = name_of(path);
            let built_in =
                library.built_in().iter().find(|level| level.id == id).map(|level| level.text.to_owned());
            // An exported game's levels are in its page.
            let exported = || library.files.as_ref()?.source(&level_file(&id), LARGEST_FILE).ok();
            let text = exported().filter(|_| IS_BROWSER).map(|source| source.text).or(built_in);
            Ok(Source::new(&path.display().to_string(), &text.unwrap_or_else(Draft::blank)))
        };
        let source = shelf.read(path).unwrap_or_else(fresh)?;
        let file = Self {
            path: path.to_owned(),
            shelf,
            text: source.text.clone(),
            watcher: Watcher::new(path.to_owned(), source.clone()),
        };
        Ok((file, Draft::new(Level::parse(source)?)))
    }

    pub(super) fn name(&self) -> String {
        printable(&if IS_BROWSER { name_of(&self.path) } else { self.path.display().to_string() })
    }

    pub(super) fn has_unsaved(&self, draft: &Draft) -> bool {
        draft.text() != self.text
    }

    /// Whether something else has written to it, so that saving would lose that.
    pub(super) fn changed_on_disk(&self) -> bool {
        self.shelf.read(&self.path).is_some_and(|now| !now.is_ok_and(|now| now.text == self.text))
    }

    /// Takes on what is on disk now, as an edit that can be undone.
    pub(super) fn load(&mut self, draft: &mut Draft) -> Result<(), Problems> {
        let source = self.shelf.read(&self.path).unwrap_or_else(|| Source::read(&self.path))?;
        draft.close_step();
        draft.replace(&source.text)?;
        draft.close_step();
        self.text = source.text;
        Ok(())
    }

    /// A file that already says this is left alone, whatever its encoding.
    pub(super) fn save(&mut self, draft: &Draft) -> Result<(), Problem> {
        if !matches!(self.shelf.read(&self.path), Some(Ok(now)) if now.text == draft.text()) {
            self.shelf.write(&self.path, draft.text())?;
        }
        draft.text().clone_into(&mut self.text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::level::edit::Edit;
    use crate::level::{Cell, Tile};

    /// The bytes of a file after it is opened, put through `work` and saved.
    fn resaved(bytes: &[u8], work: impl FnOnce(&mut Draft)) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.toml");
        fs::write(&path, bytes).unwrap();
        let (mut file, mut draft) = LevelFile::open(&path, Shelf::Disk, &Library::for_tests(&[])).unwrap();
        work(&mut draft);
        file.save(&draft).unwrap();
        fs::read(path).unwrap()
    }

    fn paint(draft: &mut Draft, cell: Cell, tile: Tile) {
        draft.apply(&Edit::Paint(vec![cell], tile)).unwrap();
        draft.close_step();
    }

    #[test]
    fn opening_and_saving_each_shipped_level_changes_no_byte_and_painting_a_tile_changes_one() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
        let levels: Vec<_> = folder
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension() == Some("toml".as_ref()))
            .collect();
        assert!(!levels.is_empty());
        for path in levels {
            let bytes = fs::read(&path).unwrap();
            assert!(resaved(&bytes, |_| {}) == bytes, "{path:?}");
            let painted = resaved(&bytes, |draft| {
                let solid = draft.level().map.cells().find(|(_, tile)| *tile == Tile::Solid).unwrap().0;
                paint(draft, solid, Tile::Slick);
            });
            let changed = painted.iter().zip(&bytes).filter(|(new, old)| new != old).count();
            assert_eq!((painted.len(), changed), (bytes.len(), 1), "{path:?}");
        }
    }

    #[test]
    fn a_file_from_windows_keeps_its_line_ends_and_mark() {
        let file = "\u{feff}# Mine\r\nmap = '''\r\n.P.\r\n###\r\n'''\r\n";
        let saved = resaved(file.as_bytes(), |draft| paint(draft, Cell { x: 2, y: 1 }, Tile::Goal));
        assert_eq!(String::from_utf8(saved).unwrap(), file.replace(".P.", ".PG"));
    }
}
