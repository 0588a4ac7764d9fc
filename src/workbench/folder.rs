//! Where the workbench keeps what it saves.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::config::{Layer, Layers};
use crate::file::{Place, Problem, Problems, Source};
use crate::host::write_atomically;
use crate::run::Library;

/// The designer's folder, or the current one, which saving makes into one.
pub(crate) fn within(library: &Library, name: &str) -> PathBuf {
    library.folder.clone().unwrap_or_default().join(name)
}

pub(crate) fn level_path(library: &Library, name: &str) -> PathBuf {
    within(library, "levels").join(format!("{name}.toml"))
}

/// That of the first of `name`, `name-2` and so on which is neither a level of the game nor taken.
pub(crate) fn free_level_path(library: &Library, name: &str, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = (1..).map(|count| if count == 1 { name.to_owned() } else { format!("{name}-{count}") });
    let unlisted = numbered.filter(|name| library.manifest.world_of(name).is_none());
    unlisted.map(|name| level_path(library, &name)).find(|path| !is_taken(path)).unwrap_or_default()
}

/// Makes a `config.toml` with a `levels` beside it, if none was found, so that the next start finds what is saved.
pub(crate) fn establish(library: &mut Library) -> Result<(), Problems> {
    if library.folder.is_none() {
        let [config, levels] = ["config.toml", "levels"].map(|name| within(library, name));
        // Another program's config.toml is not a config of ours, and stops this before anything is made.
        let source = if config.exists() {
            Source::read(&config)?
        } else {
            Source::new("config.toml", Layers::BUILT_IN_TEXT)
        };
        let found = Layer::parse(source)?;
        fs::create_dir_all(&levels).map_err(|error| cannot_write(&levels, &error))?;
        if !config.exists() {
            write(&config, Layers::BUILT_IN_TEXT.as_bytes())?;
        }
        library.folder = Some(PathBuf::new());
        library.layers.found = Some(found);
    }
    Ok(())
}

/// Makes the file's folder too, if it is missing.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))?;
    write_atomically(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Keeps `text` beside `path`, under a name that is free, when there is no chance to ask about saving it.
pub(crate) fn rescue(path: &Path, text: &str) -> Result<PathBuf, Problem> {
    let name = |count| match count {
        1 => path.with_added_extension("unsaved"),
        _ => path.with_added_extension(format!("unsaved-{count}")),
    };
    let free = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
    write(&free, text.as_bytes()).map(|()| free)
}

fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let remedy = "check that there is room, and that you may write there";
    Problem::error(
        Place::whole(&path.display().to_string()),
        format!("cannot write {}: {error}", path.display()),
        remedy,
    )
}
