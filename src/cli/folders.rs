//! The files that a folder on the command line stands for.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::file::{Place, Problem};
use crate::run::{Library, is_game_folder};

/// The levels of a game's folder, or the TOML files of any other folder, by name. A file stands for itself.
pub(super) fn level_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let folder = if is_game(path) { path.join("levels") } else { path.to_owned() };
    let files = toml_files(&folder)?;
    if files.is_empty() {
        let remedy = "name a game's folder, a folder of its files, or one file";
        return Err(Problem::error(place(&folder), "the folder has no .toml file", remedy));
    }
    Ok(files)
}

/// As [`level_files`], but a game's folder also stands for its manifest, config, presets and themes.
pub(super) fn all_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !is_game(path) {
        return level_files(path);
    }
    let path = &without_dots(path);
    let at_top = ["game.toml", "config.toml"].map(|name| path.join(name));
    let mut files: Vec<PathBuf> = at_top.into_iter().filter(|file| file.exists()).collect();
    for folder in ["presets", "themes"].map(|name| path.join(name)).iter().filter(|folder| folder.is_dir()) {
        files.extend(toml_files(folder)?);
    }
    if path.join("levels").is_dir() {
        files.extend(toml_files(&path.join("levels"))?);
    }
    Ok(files)
}

/// The game in the folder at `path`, if that is one, under the flags that `library` has.
pub(super) fn game_in(path: &Path, library: &Library) -> Option<Library> {
    (path.is_dir() && is_game_folder(path)).then(|| {
        let mut game = library.clone();
        let _told_when_its_files_are_checked = game.take_folder(without_dots(path));
        game
    })
}

/// `.` becomes the empty path, so that its files have the names that the game itself gives them.
fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

fn is_game(folder: &Path) -> bool {
    folder.join("levels").is_dir() || is_game_folder(folder)
}

/// Hidden files are left out, as an editor's lock files are among them.
fn toml_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let entries = entries.map_err(|error| {
        Problem::error(
            place(folder),
            format!("cannot read the folder: {error}"),
            "check that you may read it",
        )
    })?;
    let shown = entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let is_toml = |path: &PathBuf| path.extension().is_some_and(|end| end == "toml") && path.is_file();
    let mut files: Vec<PathBuf> = shown.map(fs::DirEntry::path).filter(is_toml).collect();
    files.sort();
    Ok(files)
}

fn place(folder: &Path) -> Place {
    Place::whole(&folder.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_stands_for_the_files_of_its_kind() {
        let game = tempfile::tempdir().unwrap();
        let game = game.path();
        let names = [
            "Cargo.toml",
            "config.toml",
            "levels/b.toml",
            "levels/a.toml",
            "levels/.#a.toml",
            "levels/routes/a.toml",
            "themes/dusk.toml",
            "art/sky.png",
        ];
        for file in names.map(|name| game.join(name)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let paths = |names: &[&str]| Ok(names.iter().map(|name| game.join(name)).collect());
        assert_eq!(level_files(game), paths(&["levels/a.toml", "levels/b.toml"]));
        assert_eq!(level_files(&game.join("levels")), level_files(game));
        assert_eq!(level_files(&game.join("missing.toml")), paths(&["missing.toml"]));
        assert_eq!(
            all_files(game),
            paths(&["config.toml", "themes/dusk.toml", "levels/a.toml", "levels/b.toml"])
        );
        assert_eq!(level_files(&game.join("art")).unwrap_err().message(), "the folder has no .toml file");
    }
}
