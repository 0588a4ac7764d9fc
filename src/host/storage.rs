//! What the desktop's folder and the browser's local storage have in common.

use std::fmt;

/// One line for the player: what could not be done, where, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StorageError(String);

impl StorageError {
    pub(super) fn new(action: &str, place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(format!("cannot {action} {place}: {cause}"))
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for StorageError {}

/// The first name for an unreadable item that is not `taken`, so that no earlier one is overwritten.
pub(super) fn name_aside(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let mut aside = format!("{name}.unreadable");
    let mut count = 1;
    while taken(&aside) {
        count += 1;
        aside = format!("{name}.unreadable-{count}");
    }
    aside
}
