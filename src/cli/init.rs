//! `windlass init`: a folder of the game's own files, to edit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::failure::{Failure, tell};
use crate::config::Layers;
use crate::file::{Place, Problem, printable};
use crate::run::BuiltIn;

pub(super) fn run(folder: &Path, levels: &[BuiltIn]) -> Result<(), Failure> {
    let level_folder = folder.join("levels");
    fs::create_dir_all(&level_folder).map_err(|error| cannot_make(&level_folder, &error))?;
    let levels = levels.iter().map(|level| (level_folder.join(format!("{}.toml", level.id)), level.text));
    let mut report = String::new();
    for (path, text) in [(folder.join("config.toml"), Layers::BUILT_IN_TEXT)].into_iter().chain(levels) {
        let verb = if create(&path, text)? { "wrote" } else { "kept" };
        report += &format!("{verb} {}\n", printable(&path.display().to_string()));
    }
    // Only now, so that a closed pipe cannot leave the folder half made.
    io::stdout().write_all(report.as_bytes())?;
    tell("Start windlass in that folder to play these files. F1 opens the tuning panel.");
    Ok(())
}

/// Writes a file unless something of that name is there, and says whether it did.
pub(super) fn create(path: &Path, text: &str) -> Result<bool, Problem> {
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        opened => opened.map_err(|error| cannot_make(path, &error))?,
    };
    // Half a file would be kept by the next run as if it were the designer's own.
    let written = file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)));
    written.map(|()| true).map_err(|error| cannot_make(path, &error))
}

fn cannot_make(path: &Path, error: &io::Error) -> Problem {
    let remedy = "name a place in a folder that exists, where you may write and there is room";
    Problem::error(Place::whole(&path.display().to_string()), format!("cannot make it: {error}"), remedy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn init_fills_in_what_is_missing_and_overwrites_nothing() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("new/game");
        let levels = [BuiltIn::new("one", "first", ""), BuiltIn::new("two", "second", "")];
        assert!(run(&folder, &levels[..1]).is_ok());
        fs::write(folder.join("levels/one.toml"), "mine").unwrap();
        assert!(run(&folder, &levels).is_ok());
        let files = ["config.toml", "levels/one.toml", "levels/two.toml"]
            .map(|name| fs::read_to_string(folder.join(name)).unwrap());
        assert_eq!(files, [Layers::BUILT_IN_TEXT, "mine", "second"]);
    }
}
