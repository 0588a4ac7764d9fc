//! Settings, progress and best runs, kept from one launch to the next. No fault stops the game or costs an old save:
//! it becomes a notice, and what could not be written waits in memory for the next try.

mod drafts;
mod files;
mod medal;
mod progress;
mod received;
mod settings;
mod standing;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use self::drafts::Drafts;
use self::files::{Files, Untouchable};
pub(crate) use self::progress::{Best, Conditions, Progress, Score};
pub(crate) use self::received::KeptLink;
#[cfg(any(test, fuzzing))]
pub(crate) use self::received::Received;
pub(crate) use self::settings::{Placement, Quality, Settings};
pub(crate) use self::standing::Rival;
#[cfg(any(test, fuzzing))]
pub(crate) use self::stored::Stored;
use super::ghost::Ghost;
use super::{Course, Replay};
use crate::host::Storage;

const SETTINGS: &str = "settings.toml";
const LAST_RUN: &str = "last-run.replay.toml";
const PROGRESS: &str = "progress.toml";

/// A finished run, with all that is kept of it.
pub(crate) struct Run {
    pub(crate) best: Best,
    pub(crate) ghost: Ghost,
    pub(crate) replay: Replay,
}

pub(crate) struct Saves {
    pub(crate) settings: Settings,
    /// As last read or written.
    saved_settings: Settings,
    progress: Progress,
    /// The runs in `progress` that could not be written yet: the fastest under each set of conditions.
    unsaved: Vec<Run>,
    files: Files,
}

impl Saves {
    pub(crate) fn open(storage: Storage) -> Self {
        let mut files = Files { storage, notices: Vec::new() };
        let settings: Settings = files.load(SETTINGS).unwrap_or_default();
        let progress = files.load(PROGRESS).unwrap_or_default();
        Self { saved_settings: settings.clone(), settings, progress, unsaved: Vec::new(), files }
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

    /// Writes only what was changed here, so that another running game keeps its own changes.
    pub(crate) fn keep_settings(&mut self) {
        let write_changes = |files: &mut Files| {
            let stored: Option<Settings> = files.read(SETTINGS)?;
            let merged = stored.map(|stored| stored.with_changes(&self.saved_settings, &self.settings));
            files.write(SETTINGS, merged.as_ref().unwrap_or(&self.settings))
        };
        if self.settings != self.saved_settings && self.files.saving(write_changes) {
            self.saved_settings = self.settings.clone();
        }
    }

    /// Takes in the bests that another running game has saved.
    pub(crate) fn refresh(&mut self) {
        self.progress.merge(self.files.peek(PROGRESS).unwrap_or_default());
    }

    /// Keeps whatever `run` did better than before, and returns the bests that it was up against.
    pub(crate) fn finish(&mut self, course: &Course, run: Run) -> Option<Score> {
        self.refresh();
        let before = self.current_best(course, &run.best.conditions);
        self.keep(run);
        before.map(|best| best.score)
    }

    fn keep(&mut self, run: Run) {
        self.progress.record(run.best.clone());
        match self.unsaved.iter_mut().find(|other| other.best.conditions == run.best.conditions) {
            Some(other) if run.best.score.time < other.best.score.time => *other = run,
            Some(_) => {}
            None => self.unsaved.push(run),
        }
        self.keep_progress();
    }

    /// Writes every finished run that is not written yet.
    pub(crate) fn keep_progress(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        if self.files.saving(|files| write_runs(&self.unsaved, &mut self.progress, files)) {
            self.unsaved.clear();
        }
    }

    /// The latest attempt at any level, finished or not, for a bug report or a second look.
    pub(crate) fn keep_last_run(&mut self, replay: &Replay) {
        self.files.saving(|files| files.replace(LAST_RUN, replay));
    }

    /// The attempt that has lit the most checkpoints, for practice.
    pub(crate) fn furthest_run(&self, course: &Course) -> Option<Replay> {
        self.files.peek(&furthest_file(course))
    }

    pub(crate) fn keep_furthest_run(&mut self, course: &Course, replay: &Replay) {
        self.files.saving(|files| files.replace(&furthest_file(course), replay));
    }

    /// Writes a file for the player to send, and says where it is.
    pub(crate) fn keep_shared(&mut self, name: &str, text: &str) -> Option<String> {
        let name = format!("shared/{name}");
        let written = self.files.storage.write(&name, text);
        written.map_err(|error| self.files.notices.push(format!("Not saved: {error}"))).ok()?;
        Some(self.files.storage.place(&name))
    }

    pub(crate) fn drafts(&self) -> Drafts {
        Drafts(self.files.storage.within("drafts"))
    }

    pub(crate) fn ghost(&mut self, best: &Best) -> Option<Ghost> {
        let unsaved = self.unsaved_run(best).map(|run| run.ghost.clone());
        unsaved.or_else(|| self.files.load(&best.ghost_file()))
    }

    pub(crate) fn replay(&mut self, best: &Best) -> Option<Replay> {
        let unsaved = self.unsaved_run(best).map(|run| run.replay.clone());
        unsaved.or_else(|| self.files.load(&best.replay_file()))
    }

    fn unsaved_run(&self, best: &Best) -> Option<&Run> {
        self.unsaved.iter().find(|run| run.best.ghost_file() == best.ghost_file())
    }
}

fn furthest_file(course: &Course) -> String {
    format!("furthest/{}.replay.toml", course.id)
}

/// A run's own files come first, and count only once `progress.toml` names its time. So wherever this is cut short,
/// the best on record has its ghost and its replay.
fn write_runs(runs: &[Run], progress: &mut Progress, files: &mut Files) -> Result<(), Untouchable> {
    let stored: Progress = files.read(PROGRESS)?.unwrap_or_default();
    let mut beaten = Vec::new();
    for Run { best, ghost, replay } in runs {
        let old = stored.best(&best.conditions);
        if old.is_none_or(|old| best.score.time < old.time) {
            files.write(&best.ghost_file(), ghost)?;
            files.write(&best.replay_file(), replay)?;
            beaten.extend(old.map(|score| Best { score, conditions: best.conditions.clone() }));
        }
    }
    progress.merge(stored);
    files.write(PROGRESS, progress)?;
    for best in beaten {
        files.storage.discard(&best.ghost_file());
        files.storage.discard(&best.replay_file());
    }
    Ok(())
}
