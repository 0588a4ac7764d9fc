//! Settings, progress and best runs, kept from one launch to the next. No fault stops the game or costs an old save:
//! it becomes a notice. Settings and scores wait in memory for the next try; a ghost and its replay do not.

mod progress;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use progress::{Conditions, Progress, Score};
pub(crate) use settings::Settings;

use super::Replay;
use super::ghost::Ghost;
use crate::file::{Problems, Source};
use crate::host::Storage;

const SETTINGS: &str = "settings.toml";
const LAST_RUN: &str = "last-run.replay.toml";
const PROGRESS: &str = "progress.toml";

/// Something that is kept as one versioned TOML file.
pub(crate) trait Stored: Sized {
    fn parse(source: &Source) -> Result<Self, Problems>;
    fn to_text(&self) -> String;
}

impl Stored for Replay {
    fn parse(source: &Source) -> Result<Self, Problems> {
        Self::parse(source.clone())
    }

    fn to_text(&self) -> String {
        self.to_text()
    }
}

fn versioned(value: &impl serde::Serialize) -> String {
    let keys =
        toml::to_string(value).expect("saves hold only what TOML can: tables, lists, text and numbers");
    format!("format = 1\n\n{keys}")
}

/// Whether a later release wrote it, and will want it back as it was.
fn is_newer(source: &Source) -> bool {
    let version = |line: &str| line.parse::<toml::Table>().ok()?.get("format")?.as_integer();
    source.text.lines().find(|line| line.trim_start().starts_with("format")).and_then(version) > Some(1)
}

/// A file that must not be written over, and why.
struct Untouchable(String);

pub(crate) struct Saves {
    pub(crate) settings: Settings,
    /// As last read or written.
    saved_settings: Settings,
    progress: Progress,
    /// Whether `progress` holds a run that could not be written.
    unsaved_progress: bool,
    files: Files,
}

impl Saves {
    pub(crate) fn open(storage: Storage) -> Self {
        let mut files = Files { storage, notices: Vec::new() };
        let settings: Settings = files.load(SETTINGS).unwrap_or_default();
        let progress = files.load(PROGRESS).unwrap_or_default();
        Self { saved_settings: settings.clone(), settings, progress, unsaved_progress: false, files }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What the player should be told, once.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.files.notices)
    }

    pub(crate) fn has_new_settings(&self) -> bool {
        self.settings != self.saved_settings
    }

    pub(crate) fn keep_settings(&mut self) {
        if self.has_new_settings() && self.files.saving(|files| files.replace(SETTINGS, &self.settings)) {
            self.saved_settings = self.settings.clone();
        }
    }

    /// Tries again to write runs that could not be written when they finished.
    pub(crate) fn keep_progress(&mut self) {
        if self.unsaved_progress {
            self.unsaved_progress = !self.files.saving(|files| {
                self.progress.merge(files.read(PROGRESS)?.unwrap_or_default());
                files.write(PROGRESS, &self.progress)
            });
        }
    }

    /// Keeps whatever a finished run did better than before, and returns the bests that it was up against.
    pub(crate) fn finish(
        &mut self,
        conditions: &Conditions,
        score: Score,
        ghost: &Ghost,
        replay: &Replay,
    ) -> Option<Score> {
        let (progress, mut before) = (&mut self.progress, None);
        self.unsaved_progress = !self.files.saving(|files| {
            progress.merge(files.read(PROGRESS)?.unwrap_or_default());
            let best = *before.insert(progress.best(conditions));
            progress.record(conditions, score);
            files.write(PROGRESS, progress)?;
            if best.is_none_or(|best| score.time < best.time) {
                files.replace(&best_run(conditions, "ghost"), ghost)?;
                files.replace(&best_run(conditions, "replay"), replay)?;
            }
            Ok(())
        });
        let before = before.unwrap_or_else(|| progress.best(conditions));
        progress.record(conditions, score);
        before
    }

    /// The latest attempt at any level, finished or not, for a bug report or a second look.
    pub(crate) fn keep_last_run(&mut self, replay: &Replay) {
        self.files.saving(|files| files.replace(LAST_RUN, replay));
    }

    pub(crate) fn ghost(&mut self, conditions: &Conditions) -> Option<Ghost> {
        self.files.load(&best_run(conditions, "ghost"))
    }

    pub(crate) fn best_replay(&mut self, conditions: &Conditions) -> Option<Replay> {
        self.files.load(&best_run(conditions, "replay"))
    }
}

/// The built-in tuning is not in the name: a ghost outlives a release that retunes the game.
fn best_run(conditions: &Conditions, kind: &str) -> String {
    let Conditions { level, level_hash, tuning, assisted, retuned } = conditions;
    let assisted = if *assisted { "-assisted" } else { "" };
    let retuned = if *retuned { format!("-retuned-{tuning}") } else { String::new() };
    format!("best/{level}-{level_hash}{assisted}{retuned}.{kind}.toml")
}

struct Files {
    storage: Storage,
    notices: Vec<String>,
}

impl Files {
    fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        self.read(name).map_err(|Untouchable(why)| self.notices.push(why)).ok()?
    }

    /// Runs `work` while no other game writes, and says whether it succeeded.
    fn saving(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Untouchable>) -> bool {
        let outcome = self.storage.clone().locked(|| work(self));
        let outcome = outcome.unwrap_or_else(|error| Err(Untouchable(error.to_string())));
        outcome.map_err(|Untouchable(why)| self.notices.push(format!("Not saved: {why}"))).is_ok()
    }

    /// None if there is no such file, or if it was unreadable and has now been moved aside.
    fn read<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Untouchable> {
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

    fn write(&self, name: &str, value: &impl Stored) -> Result<(), Untouchable> {
        self.storage.write(name, &value.to_text()).map_err(|error| Untouchable(error.to_string()))
    }

    /// Writes over the old file only if this version can read it.
    fn replace<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Untouchable> {
        self.read::<T>(name)?;
        self.write(name, value)
    }
}
