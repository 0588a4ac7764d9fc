//! Named items as files in the platform's data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::atomic::{UNFINISHED, write_atomically};
use crate::host::storage::{StorageError, name_aside};

/// One byte more than the decoder accepts, so that it is the one to refuse an oversized item.
const READ_LIMIT: u64 = (16 << 20) + 1;
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// No write takes this long, so an unfinished file of this age was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Items are named like relative paths: `progress.toml`, `ghosts/1-1.toml`.
#[derive(Clone, Debug)]
pub(crate) struct Storage {
    folder: PathBuf,
}

impl Storage {
    /// `WINDLASS_DATA_DIR`, or else the platform's usual folder. Nothing is created until the first write.
    pub(crate) fn open() -> Self {
        let chosen = env::var_os("WINDLASS_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Windlass")?.data_dir().to_owned());
        Self::in_folder(chosen.or_else(usual).unwrap_or_else(|| "windlass-data".into()))
    }

    pub(crate) fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The items under `folder`, as a storage of their own.
    pub(crate) fn within(&self, folder: &str) -> Self {
        Self::in_folder(self.folder.join(folder))
    }

    /// Where the item is, for messages.
    pub(crate) fn place(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    /// None if it was never written.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let mut bytes = Vec::new();
        match File::open(self.folder.join(name))
            .and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes))
        {
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StorageError::new("read", self.place(name), error)),
        }
    }

    /// On any failure the old item stays whole.
    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(&self.folder);
        sweep(folder);
        fs::create_dir_all(folder)
            .and_then(|()| write_atomically(&path, text.as_bytes()))
            .map_err(|error| StorageError::new("write", self.place(name), error))
    }

    /// Removes an item that nothing refers to any more. One that stays only takes up room.
    pub(crate) fn discard(&self, name: &str) {
        let _ = fs::remove_file(self.folder.join(name));
    }

    /// Runs a read, a merge and a write while no other game does. Do not nest it.
    pub(crate) fn locked<T>(&self, work: impl FnOnce() -> T) -> Result<T, StorageError> {
        let _lock =
            self.lock().map_err(|error| StorageError::new("write to", self.folder.display(), error))?;
        Ok(work())
    }

    /// Moves an unreadable item to a name of its own, and returns its new place.
    pub(crate) fn set_aside(&self, name: &str) -> Result<String, StorageError> {
        let aside = name_aside(name, |name| self.folder.join(name).symlink_metadata().is_ok());
        fs::rename(self.folder.join(name), self.folder.join(&aside))
            .map(|()| self.place(&aside))
            .map_err(|error| StorageError::new("set aside", self.place(name), error))
    }

    /// The system lets go when the file closes, so a crash leaves no stale lock.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(self.folder.join(".lock"))?;
        let start = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > LOCK_PATIENCE {
                return Err(io::Error::other("another game is holding it"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        // Any other failure is a file system without locks, where saving is better than refusing.
        Ok(file)
    }
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn storage() -> (tempfile::TempDir, Storage) {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::in_folder(folder.path().join("data"));
        (folder, storage)
    }

    #[test]
    fn an_item_is_absent_until_written() {
        let (_folder, storage) = storage();
        assert_eq!(storage.read("ghosts/a.toml"), Ok(None));
        storage.write("ghosts/a.toml", "é").unwrap();
        assert_eq!(storage.read("ghosts/a.toml"), Ok(Some("é".into())));
    }

    #[test]
    fn two_games_merging_at_once_lose_nothing() {
        let (_folder, storage) = storage();
        let append = |letter: u8| {
            let mut text = storage.read("log").unwrap().unwrap_or_default();
            text.push(letter);
            storage.write("log", str::from_utf8(&text).unwrap()).unwrap();
        };
        thread::scope(|scope| {
            for letter in *b"ab" {
                let storage = &storage;
                let append = &append;
                scope.spawn(move || {
                    for _ in 0..20 {
                        while storage.locked(|| append(letter)).is_err() {}
                    }
                });
            }
        });
        assert_eq!(storage.read("log").unwrap().unwrap().len(), 40);
    }

    #[test]
    fn a_second_unreadable_item_does_not_replace_the_first() {
        let (_folder, storage) = storage();
        let places = ["first", "second"].map(|text| {
            storage.write("save", text).unwrap();
            storage.set_aside("save").unwrap()
        });
        assert_eq!(places.map(|place| fs::read_to_string(place).unwrap()), ["first", "second"]);
        assert_eq!(storage.read("save"), Ok(None));
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_an_error_that_names_it() {
        let (folder, storage) = storage();
        fs::write(folder.path().join("data"), "in the way").unwrap();
        let message = storage.write("save", "text").unwrap_err().to_string();
        assert!(message.starts_with(&format!("cannot write {}: ", storage.place("save"))), "{message}");
    }

    #[test]
    fn what_a_crash_left_is_swept_but_not_another_games_write() {
        let (_folder, storage) = storage();
        storage.write("save", "").unwrap();
        let [old, fresh] = ["old", "fresh"].map(|name| storage.folder.join(format!("{UNFINISHED}{name}")));
        File::create(&old).unwrap().set_modified(SystemTime::now() - 2 * ABANDONED_AFTER).unwrap();
        File::create(&fresh).unwrap();
        storage.write("save", "").unwrap();
        assert_eq!((old.exists(), fresh.exists()), (false, true));
    }
}
