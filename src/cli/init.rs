//! `windlass init`: a folder of the game's own files, to edit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::failure::{Failure, tell};
use crate::config::{Layers, PRESETS};
use crate::file::{FORMAT, Place, Problem, Source, printable};
use crate::level::edit::Draft;
use crate::run::{Library, Manifest, level_file};

/// The game that is built into this program.
pub(super) fn built_in(folder: &Path, library: &Library) -> Result<(), Failure> {
    let mut files: Vec<(String, &str)> =
        library.built_in().iter().map(|level| (level_file(level.id), level.text)).collect();
    // A program with other levels is not the game that the manifest describes.
    if library.has_the_built_in_campaign() {
        files.insert(0, (Manifest::FILE.to_owned(), Manifest::BUILT_IN_TEXT));
    }
    write(folder, files)
}

/// A game with one blank level, which is named after its folder.
pub(super) fn empty(folder: &Path) -> Result<(), Failure> {
    let name = std::path::absolute(folder).ok().and_then(|path| Some(path.file_name()?.to_str()?.to_owned()));
    let manifest = name.and_then(|name| new_manifest(&title_from(&name)));
    let manifest = manifest.or_else(|| new_manifest("My Game")).expect("the new game's manifest is sound");
    let level = Draft::blank();
    let mut files = vec![(Manifest::FILE.to_owned(), manifest.as_str())];
    // A manifest that is kept lists levels of its own.
    if !folder.join(Manifest::FILE).exists() {
        files.push((level_file("first"), &level));
    }
    write(folder, files)
}

/// `deep-down` gives `Deep Down`.
fn title_from(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    name.split(['-', '_', ' ']).filter_map(capitalised).collect::<Vec<_>>().join(" ")
}

/// None if a game of one's own cannot have this title.
fn new_manifest(title: &str) -> Option<String> {
    let title = toml::Value::from(title);
    let rest = include_str!("../../assets/new-game.toml");
    let text = format!("# docs/games.md explains each key.\nformat = {FORMAT}\ntitle = {title}\n{rest}");
    let manifest = Manifest::parse(Source::new(Manifest::FILE, &text)).ok()?;
    (!manifest.is_built_in_game()).then_some(text)
}

/// Writes the config, the presets and `files`.
fn write(folder: &Path, files: Vec<(String, &str)>) -> Result<(), Failure> {
    for inner in ["levels", "presets"].map(|name| folder.join(name)) {
        fs::create_dir_all(&inner).map_err(|error| cannot_make(&inner, &error))?;
    }
    let config = ("config.toml".to_owned(), Layers::BUILT_IN_TEXT);
    let presets = PRESETS.map(|(name, text)| (format!("presets/{name}.toml"), text));
    let mut report = String::new();
    for (name, text) in [config].into_iter().chain(files).chain(presets) {
        let path = folder.join(name);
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
        let levels = [("one", "first"), ("two", "second")];
        assert!(built_in(&folder, &Library::for_tests(&levels[..1])).is_ok());
        fs::write(folder.join("levels/one.toml"), "mine").unwrap();
        assert!(built_in(&folder, &Library::for_tests(&levels)).is_ok());
        let files = ["config.toml", "levels/one.toml", "levels/two.toml"]
            .map(|name| fs::read_to_string(folder.join(name)).unwrap());
        assert_eq!(files, [Layers::BUILT_IN_TEXT, "mine", "second"]);
        assert!(!folder.join(Manifest::FILE).exists());
    }
}
