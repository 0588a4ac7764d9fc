//! The files of one game, read by names such as `themes/pantry.toml`. No name reaches outside the game.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Fault, KeyPath, Place, Problem, Source};

/// A folder on disk, or files held in memory. A clone shares them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GameFiles {
    Folder(Arc<Path>),
    Memory(Arc<BTreeMap<String, Vec<u8>>>),
}

/// No files at all.
impl Default for GameFiles {
    fn default() -> Self {
        Self::Memory(Arc::default())
    }
}

impl GameFiles {
    pub(crate) fn folder(path: &Path) -> Self {
        Self::Folder(path.into())
    }

    /// A file whose name could never be asked for is left out.
    pub(crate) fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let named = files.into_iter().filter_map(|(name, bytes)| Some((plain_name(&name).ok()?, bytes)));
        Self::Memory(Arc::new(named.collect()))
    }

    /// Whether something has this name. It may still be refused when it is read.
    pub(crate) fn has(&self, name: &str) -> bool {
        plain_name(name).is_ok_and(|name| match self {
            Self::Folder(folder) => folder.join(name).symlink_metadata().is_ok(),
            Self::Memory(files) => files.contains_key(&name),
        })
    }

    /// Where the file is, or would be, on disk: for watching it, and not for reading it.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        match self {
            Self::Folder(folder) => Some(folder.join(plain_name(name).ok()?)),
            Self::Memory(_) => None,
        }
    }

    /// What problems call the file.
    pub(crate) fn label(&self, name: &str) -> String {
        self.path(name).map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }

    /// The whole file, unless it has more than `limit` bytes.
    pub(crate) fn bytes(&self, name: &str, limit: usize) -> Result<Vec<u8>, Unreadable> {
        let bytes = plain_name(name).and_then(|name| match self {
            Self::Folder(folder) => read_inside(folder, &name, limit),
            Self::Memory(files) => files.get(&name).cloned().ok_or(Reason::Missing),
        });
        bytes
            .and_then(|bytes| if bytes.len() > limit { Err(Reason::TooLarge(limit)) } else { Ok(bytes) })
            .map_err(|reason| Unreadable { name: name.to_owned(), reason })
    }

    /// The file as text. To blame the key that named an unreadable file, decode [`Self::bytes`] instead.
    pub(crate) fn source(&self, name: &str, limit: usize) -> Result<Source, Problem> {
        let label = self.label(name);
        let bytes = self.bytes(name, limit).map_err(|refusal| refusal.problem(&label))?;
        Source::decode(&label, &bytes)
    }
}

/// `name` with single slashes and no `.` parts. The rules are the same on every system, so that a game travels.
fn plain_name(name: &str) -> Result<String, Reason> {
    let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if name.starts_with(['/', '\\']) || name.contains(':') {
        Err(Reason::Absolute)
    } else if name.contains('\\') {
        Err(Reason::Backslash)
    } else if parts.contains(&"..") {
        Err(Reason::Climbs)
    } else if parts.is_empty() || name.contains(char::is_control) {
        Err(Reason::NotAName)
    } else {
        Ok(parts.join("/"))
    }
}

fn read_inside(folder: &Path, name: &str, limit: usize) -> Result<Vec<u8>, Reason> {
    // Joining makes an empty path the current folder.
    let folder = folder.join(".").canonicalize()?;
    let path = folder.join(name).canonicalize()?;
    if !path.starts_with(&folder) {
        return Err(Reason::LinksOut);
    }
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return Err(Reason::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Why a game's file was not read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unreadable {
    name: String,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
enum Reason {
    Absolute,
    Backslash,
    Climbs,
    NotAName,
    LinksOut,
    Missing,
    NotAFile,
    TooLarge(usize),
    System(String),
}

impl From<io::Error> for Reason {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::System(error.to_string()),
        }
    }
}

impl Unreadable {
    /// As a fault of the key that named the file.
    pub(crate) fn fault(&self, key: impl Into<KeyPath>) -> Fault {
        Fault::new(key, self.message(), self.remedy())
    }

    /// As a problem of the file itself, which is called `label`.
    pub(crate) fn problem(&self, label: &str) -> Problem {
        Problem::error(Place::whole(label), self.message(), self.remedy())
    }

    pub(crate) fn message(&self) -> String {
        let name = &self.name;
        match &self.reason {
            Reason::Absolute => format!("`{name}` is not a path inside the game's folder"),
            Reason::Backslash => format!("`{name}` has a backslash"),
            Reason::Climbs => format!("`{name}` has `..`, which may lead out of the game's folder"),
            Reason::NotAName => format!("`{name}` is not the name of a file"),
            Reason::LinksOut => format!("`{name}` is a link that leads out of the game's folder"),
            Reason::Missing => format!("the game has no file `{name}`"),
            Reason::NotAFile => format!("`{name}` is not a file"),
            Reason::TooLarge(limit) => format!("`{name}` is larger than the limit of {}", size(*limit)),
            Reason::System(error) => format!("cannot read `{name}`: {error}"),
        }
    }

    fn remedy(&self) -> &'static str {
        match self.reason {
            Reason::Absolute | Reason::Climbs | Reason::NotAName | Reason::NotAFile => {
                "put the file in the game's folder, and give its path from there"
            }
            Reason::Backslash => "write `/` between folders",
            Reason::LinksOut => "copy the file into the game's folder",
            Reason::Missing => "check its spelling; a path starts from the game's folder",
            Reason::TooLarge(_) => "check that it is the right file, or make it smaller",
            Reason::System(_) => "check that you may read it",
        }
    }
}

fn size(bytes: usize) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The same game on disk and in memory. On disk, `secret` lies beside its folder.
    fn games(parent: &Path) -> [GameFiles; 2] {
        fs::create_dir_all(parent.join("game/art")).unwrap();
        fs::write(parent.join("game/art/sky"), "blue").unwrap();
        fs::write(parent.join("secret"), "hidden").unwrap();
        let held = [("./art/sky".to_owned(), b"blue".to_vec()), ("../secret".to_owned(), b"hidden".to_vec())];
        [GameFiles::folder(&parent.join("game")), GameFiles::in_memory(held)]
    }

    #[test]
    fn a_file_is_read_up_to_its_limit_and_no_further() {
        let parent = tempfile::tempdir().unwrap();
        for files in games(parent.path()) {
            assert_eq!(files.bytes("art/sky", 4).unwrap(), b"blue");
            assert_eq!(files.source("./art//sky", 4).unwrap().text, "blue");
            assert_eq!(files.bytes("art/sky", 3).unwrap_err().reason, Reason::TooLarge(3));
            assert_eq!(files.bytes("art/sea", 4).unwrap_err().reason, Reason::Missing);
            assert!(files.has("art/sky") && !files.has("art/sea"));
        }
    }

    #[test]
    fn no_name_leaves_the_game() {
        let parent = tempfile::tempdir().unwrap();
        let absolute = parent.path().join("secret").display().to_string();
        let refused = [
            ("../secret", Reason::Climbs),
            ("art/../../secret", Reason::Climbs),
            (&absolute, Reason::Absolute),
            ("C:secret", Reason::Absolute),
            ("..\\secret", Reason::Backslash),
            ("", Reason::NotAName),
            ("art/sky\0", Reason::NotAName),
        ];
        for files in games(parent.path()) {
            for (name, reason) in &refused {
                assert_eq!(&files.bytes(name, 99).unwrap_err().reason, reason, "{name}");
                assert!(!files.has(name) && files.path(name).is_none(), "{name}");
            }
        }
    }

    #[cfg(unix)]
    mod links {
        use std::os::unix::fs::symlink;

        use super::*;

        #[test]
        fn a_link_is_followed_only_inside_the_folder() {
            let parent = tempfile::tempdir().unwrap();
            let [files, _] = games(parent.path());
            symlink("art/sky", parent.path().join("game/inside")).unwrap();
            symlink("../secret", parent.path().join("game/outside")).unwrap();
            symlink("..", parent.path().join("game/up")).unwrap();
            assert_eq!(files.bytes("inside", 99).unwrap(), b"blue");
            assert_eq!(files.bytes("outside", 99).unwrap_err().reason, Reason::LinksOut);
            assert_eq!(files.bytes("up/secret", 99).unwrap_err().reason, Reason::LinksOut);
            assert_eq!(files.bytes("art", 99).unwrap_err().reason, Reason::NotAFile);
        }
    }
}
