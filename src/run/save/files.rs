//! Reading and writing saves so that a fault becomes a notice, and never costs an old file.

use super::stored::Stored;
use crate::file::{FORMAT, Problems, Source};
use crate::host::Storage;

/// Whether a later release wrote it, and will want it back as it was.
fn is_newer(source: &Source) -> bool {
    let version = |line: &str| line.parse::<toml::Table>().ok()?.get("format")?.as_integer();
    source.text.lines().find(|line| line.trim_start().starts_with("format")).and_then(version) > Some(FORMAT)
}

/// A file that must not be written over, and why.
pub(super) struct Untouchable(String);

pub(super) struct Files {
    pub(super) storage: Storage,
    pub(super) notices: Vec<String>,
}

impl Files {
    pub(super) fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        self.read(name).map_err(|Untouchable(why)| self.notices.push(why)).ok()?
    }

    /// Reads without a word or a change, whatever is wrong.
    pub(super) fn peek<T: Stored>(&self, name: &str) -> Option<T> {
        let bytes = self.storage.read(name).ok()??;
        T::parse(&Source::decode(name, &bytes).ok()?).ok()
    }

    /// Runs `work` while no other game writes, and says whether it succeeded.
    pub(super) fn saving(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Untouchable>) -> bool {
        let outcome = self.storage.clone().locked(|| work(self));
        let outcome = outcome.unwrap_or_else(|error| Err(Untouchable(error.to_string())));
        outcome.map_err(|Untouchable(why)| self.notices.push(format!("Not saved: {why}"))).is_ok()
    }

    /// None if there is no such file, or if it was unreadable and has now been moved aside.
    pub(super) fn read<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Untouchable> {
        let bytes = self.storage.read(name).map_err(|error| Untouchable(error.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let source = Source::decode(name, &bytes).map_err(Problems::from);
        let why = match source.as_ref().map_err(Problems::clone).and_then(T::parse) {
            Ok(value) => return Ok(Some(value)),
            Err(problems) if source.is_ok_and(|source| is_newer(&source)) => {
                return Err(Untouchable(problems.summary()));
            }
            Err(problems) => problems.summary(),
        };
        let place = self.storage.set_aside(name).map_err(|error| Untouchable(format!("{why}; {error}")))?;
        self.notices.push(format!("An unreadable save was kept as {place}. {why}"));
        Ok(None)
    }

    pub(super) fn write(&self, name: &str, value: &impl Stored) -> Result<(), Untouchable> {
        self.storage.write(name, &value.to_text()).map_err(|error| Untouchable(error.to_string()))
    }

    /// Writes over the old file only if this version can read it.
    pub(super) fn replace<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Untouchable> {
        self.read::<T>(name)?;
        self.write(name, value)
    }
}
