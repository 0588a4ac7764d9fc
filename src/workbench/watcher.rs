//! Notices when a file has been saved, however an editor saves it.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use crate::file::{Problem, Source};

/// Seconds between looks. A save is in play after two.
pub(crate) const LOOK_EVERY: f32 = 0.08;
/// After a change the file is read on this many looks, as a second save may leave the same time and size.
const WARY_LOOKS: u32 = 25;

type Reading = Result<Source, Problem>;

pub(crate) struct Watcher {
    pub(crate) path: PathBuf,
    stamp: Option<(Option<SystemTime>, u64)>,
    wary_for: u32,
    /// What the last look found, if that was news.
    unsettled: Option<Reading>,
    reported: Reading,
}

impl Watcher {
    /// `known` is what the file said when it was loaded.
    pub(crate) fn new(path: PathBuf, known: Source) -> Self {
        Self { path, stamp: None, wary_for: 0, unsettled: None, reported: Ok(known) }
    }

    /// What the file says, once it has changed and then read the same twice: a save half done is passed over.
    pub(crate) fn look(&mut self) -> Option<Reading> {
        // A pipe, such as `--config <(...)`, has been drained, and to open it again could wait for ever.
        let found = fs::metadata(&self.path).ok();
        if found.as_ref().is_some_and(|found| !found.is_file()) {
            return None;
        }
        let stamp = found.map(|file| (file.modified().ok(), file.len()));
        if std::mem::replace(&mut self.stamp, stamp) != stamp {
            self.wary_for = WARY_LOOKS;
        }
        self.wary_for = self.wary_for.checked_sub(1)?;
        let reading = Source::read(&self.path);
        let is_news =
            reading.as_ref().map(|now| &now.text) != self.reported.as_ref().map(|known| &known.text);
        if self.unsettled.take().as_ref() != Some(&reading) {
            self.unsettled = is_news.then_some(reading);
            return None;
        }
        self.reported = reading.clone();
        Some(reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn watching(text: &str) -> (tempfile::TempDir, Watcher) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file.toml");
        fs::write(&path, text).unwrap();
        (folder, Watcher::new(path, Source::new("file.toml", text)))
    }

    /// What three more looks report; a problem as `!`.
    fn reports(watcher: &mut Watcher) -> Vec<String> {
        (0..3)
            .filter_map(|_| watcher.look())
            .map(|reading| reading.map_or("!".to_owned(), |source| source.text))
            .collect()
    }

    #[test]
    fn each_save_is_reported_once_even_with_the_same_time_and_size() {
        let (_folder, mut watcher) = watching("a = 1");
        assert_eq!(reports(&mut watcher), [""; 0]);
        let time = fs::metadata(&watcher.path).unwrap().modified().unwrap();
        fs::write(&watcher.path, "a = 2").unwrap();
        fs::File::options().write(true).open(&watcher.path).unwrap().set_modified(time).unwrap();
        assert_eq!(reports(&mut watcher), ["a = 2"]);
    }

    #[test]
    fn the_moments_in_the_middle_of_a_save_are_passed_over() {
        let (folder, mut watcher) = watching("a = 1");
        fs::rename(&watcher.path, folder.path().join("backup")).unwrap();
        assert!(watcher.look().is_none());
        for so_far in ["", "a = 2"] {
            fs::write(&watcher.path, so_far).unwrap();
            assert!(watcher.look().is_none());
        }
        fs::write(&watcher.path, "a = 2.5").unwrap();
        assert_eq!(reports(&mut watcher), ["a = 2.5"]);
    }

    #[test]
    fn a_file_that_stays_away_is_a_problem_until_it_comes_back() {
        let (_folder, mut watcher) = watching("a = 1");
        (0..2 * WARY_LOOKS).for_each(|_| assert!(watcher.look().is_none()));
        fs::remove_file(&watcher.path).unwrap();
        assert_eq!(reports(&mut watcher), ["!"]);
        fs::write(&watcher.path, "a = 1").unwrap();
        assert_eq!(reports(&mut watcher), ["a = 1"]);
    }
}
