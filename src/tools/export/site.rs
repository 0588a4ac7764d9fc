//! Writing a site into a folder that may hold an earlier one, and the designer's own files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::record::Record;
use super::{BuiltPage, Bundle, problem};
use crate::file::{GameFiles, LARGEST_FILE, Problem, Problems};
use crate::host::write_atomically;
use crate::math::stable_hash;
use crate::run::Manifest;

const INDEX: &str = "index.html";
/// No file that an export writes is larger.
const LARGEST_WRITTEN: usize = 128 << 20;

/// Every file of an export, by its path from the top.
pub(crate) struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    pub(crate) fn new(page: BuiltPage, manifest: &Manifest, bundle: Bundle) -> Self {
        // Named for its contents, so that no cache can mix two exports.
        let bundle_name = format!("game-{:016x}.bin", stable_hash(&bundle.bytes));
        let index = page.index(manifest, &bundle_name);
        let mut files = page.files;
        files.insert(INDEX.to_owned(), index.into_bytes());
        files.insert(bundle_name, bundle.bytes);
        Self(files)
    }

    pub(crate) fn size(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// Writes nothing if any of the designer's files is in the way.
    pub(crate) fn write_to(&self, folder: &Path) -> Result<(), Problems> {
        let earlier = earlier_record(folder)?;
        self.obstacles(folder, &earlier).or(())?;
        let mut record = Record::default();
        let mut both = earlier.clone();
        for (name, bytes) in &self.0 {
            record.add(name, bytes);
            both.add(name, bytes);
        }
        // Wherever this is cut short, the folder holds a page that works and a record of every file.
        write(folder, Record::FILE, both.to_text().as_bytes())?;
        for (name, bytes) in self.0.iter().filter(|(name, _)| *name != INDEX) {
            write(folder, name, bytes)?;
        }
        write(folder, INDEX, &self.0[INDEX])?;
        for stale in earlier.file.iter().map(|file| &file.name).filter(|name| !self.0.contains_key(*name)) {
            if plain_file(folder, stale).is_some_and(|bytes| earlier.has(stale, &bytes)) {
                remove(folder, stale)?;
            }
        }
        Ok(write(folder, Record::FILE, record.to_text().as_bytes())?)
    }

    fn obstacles(&self, folder: &Path, earlier: &Record) -> Problems {
        let in_the_way = |(name, new): (&String, &Vec<u8>)| {
            let path = folder.join(name);
            let is_not_a_folder = |above: &&Path| above.symlink_metadata().is_ok_and(|found| !found.is_dir());
            if let Some(above) = path.parent().filter(|above| name.contains('/') && is_not_a_folder(above)) {
                return Some(above.to_owned());
            }
            let is_replaceable = |old: Vec<u8>| old == *new || earlier.has(name, &old);
            let is_free =
                path.symlink_metadata().is_err() || plain_file(folder, name).is_some_and(is_replaceable);
            (!is_free).then_some(path)
        };
        let mut paths: Vec<_> = self.0.iter().filter_map(in_the_way).collect();
        paths.dedup();
        paths.iter().map(|path| not_ours(path)).collect()
    }
}

fn not_ours(path: &Path) -> Problem {
    let message = "this is in the way, and it is not as an earlier export left it";
    problem(path, message, "move it away, or export to another folder; nothing has been written")
}

fn earlier_record(folder: &Path) -> Result<Record, Problem> {
    let path = folder.join(Record::FILE);
    if path.symlink_metadata().is_err() {
        return Ok(Record::default());
    }
    let source =
        GameFiles::folder(folder).source(Record::FILE, LARGEST_FILE).ok().filter(|_| !path.is_symlink());
    source.and_then(|source| Record::parse(source).ok()).ok_or_else(|| not_ours(&path))
}

/// The bytes of a file inside the folder that is reached by no link.
fn plain_file(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let is_linked = |part: &Path| !part.as_os_str().is_empty() && folder.join(part).is_symlink();
    let bytes = GameFiles::folder(folder).bytes(name, LARGEST_WRITTEN).ok();
    bytes.filter(|_| !Path::new(name).ancestors().any(is_linked))
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), Problem> {
    let path = folder.join(name);
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write_atomically(&path, bytes));
    let remedy = "name a folder where you may write and there is room";
    written.map_err(|error| problem(&path, format!("cannot write the file: {error}"), remedy))
}

fn remove(folder: &Path, name: &str) -> Result<(), Problem> {
    let path = folder.join(name);
    let remedy = "the new export is whole; delete this part of the old one yourself";
    fs::remove_file(&path)
        .map_err(|error| problem(&path, format!("cannot delete the file: {error}"), remedy))?;
    if let Some(above) = path.parent().filter(|_| name.contains('/')) {
        let _stays_unless_empty = fs::remove_dir(above);
    }
    Ok(())
}
