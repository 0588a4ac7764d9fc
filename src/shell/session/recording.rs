//! The file that `--record` names.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::Session;
use crate::file::{Source, printable};
use crate::host::write_atomically;
use crate::run::Replay;
use crate::shell::context::Context;

pub(crate) struct Recording(pub(crate) PathBuf);

impl Recording {
    /// Finds out before the run, and not after it, that `path` is a slip of the hand.
    pub(crate) fn check(path: &Path) -> Result<(), String> {
        let is_replay = |source: Source| source.text.is_empty() || Replay::parse(source).is_ok();
        let fault = match path.parent() {
            Some(folder) if !Path::new(".").join(folder).is_dir() => "there is no such folder; make it first",
            _ if path.is_dir() => "it is a folder; name a file inside it",
            _ if path.is_file() && !Source::read(path).is_ok_and(is_replay) => {
                "it would replace a file that is not a replay; choose another name"
            }
            _ => return Ok(()),
        };
        Err(cannot_write(path, fault))
    }

    pub(crate) fn write(&self, session: &Session, context: &mut Context) {
        let written = write_atomically(&self.0, session.recording().to_text().as_bytes());
        context.failure = written.err().map(|error| cannot_write(&self.0, error));
        context.failure.as_ref().inspect(|failure| context.notices.tell(failure));
    }
}

fn cannot_write(path: &Path, why: impl Display) -> String {
    printable(&format!("cannot write the recording to {}: {why}", path.display()))
}
