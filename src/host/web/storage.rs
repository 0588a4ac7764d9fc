//! Named items in the browser's local storage, where a write is whole or does not happen.

use super::reply;
use crate::host::storage::{StorageError, name_aside};

const DONE: u32 = 0;
const ABSENT: u32 = 1;

// Any other outcome is a failure, with its cause as the reply.
#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn storage_read(name: *const u8, name_length: usize) -> u32;
    safe fn storage_write(name: *const u8, name_length: usize, text: *const u8, text_length: usize) -> u32;
    safe fn storage_remove(name: *const u8, name_length: usize) -> u32;
    safe fn storage_rename(name: *const u8, name_length: usize, to: *const u8, to_length: usize) -> u32;
}

#[derive(Clone, Debug)]
pub(crate) struct Storage {
    /// What the key of each item starts with.
    prefix: String,
}

impl Storage {
    pub(crate) fn open() -> Self {
        Self { prefix: String::new() }
    }

    /// The items under `folder`, as a storage of their own.
    pub(crate) fn within(&self, folder: &str) -> Self {
        Self { prefix: self.key(folder) + "/" }
    }

    pub(crate) fn place(&self, name: &str) -> String {
        format!("{name} in local storage")
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let key = self.key(name);
        match storage_read(key.as_ptr(), key.len()) {
            ABSENT => Ok(None),
            outcome => self.checked(outcome, "read", name).map(|()| Some(reply())),
        }
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        let key = self.key(name);
        self.checked(storage_write(key.as_ptr(), key.len(), text.as_ptr(), text.len()), "write", name)
    }

    /// Removes an item that nothing refers to any more. One that stays only takes up room.
    pub(crate) fn discard(&self, name: &str) {
        let key = self.key(name);
        storage_remove(key.as_ptr(), key.len());
    }

    /// Browsers have no lock that can be taken within a frame. Only the tab in front plays, and so saves.
    pub(crate) fn locked<T>(&self, work: impl FnOnce() -> T) -> Result<T, StorageError> {
        Ok(work())
    }

    pub(crate) fn set_aside(&self, name: &str) -> Result<String, StorageError> {
        let aside = name_aside(name, |name| matches!(self.read(name), Ok(Some(_))));
        let from = self.key(name);
        let to = self.key(&aside);
        self.checked(storage_rename(from.as_ptr(), from.len(), to.as_ptr(), to.len()), "set aside", name)?;
        Ok(self.place(&aside))
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn checked(&self, outcome: u32, action: &str, name: &str) -> Result<(), StorageError> {
        match outcome {
            DONE => Ok(()),
            _ => Err(StorageError::new(action, self.place(name), String::from_utf8_lossy(&reply()))),
        }
    }
}
