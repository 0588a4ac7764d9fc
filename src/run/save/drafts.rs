//! The editor's levels in a browser, which has no folder to keep them in.

use crate::file::{Place, Problem, Source};
use crate::host::Storage;

/// One name on each line, the latest first. A browser's storage cannot be listed by folder.
const INDEX: &str = "index";

#[derive(Clone)]
pub(crate) struct Drafts(pub(super) Storage);

impl Drafts {
    pub(crate) fn names(&self) -> Vec<String> {
        let index = self.0.read(INDEX).ok().flatten().unwrap_or_default();
        String::from_utf8_lossy(&index).lines().map(str::to_owned).collect()
    }

    /// None if there is no such draft, or no storage.
    pub(crate) fn read(&self, name: &str) -> Option<Result<Source, Problem>> {
        let file = file(name);
        self.0.read(&file).ok()?.map(|bytes| Source::decode(&file, &bytes))
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Problem> {
        let index = format!("{name}\n{}", self.index_without(name));
        let written = self.0.write(INDEX, &index).and_then(|()| self.0.write(&file(name), text));
        written
            .map_err(|error| Problem::error(Place::whole(name), error.to_string(), "keep it with Download"))
    }

    pub(crate) fn remove(&self, name: &str) {
        self.0.discard(&file(name));
        let _only_a_name_is_left = self.0.write(INDEX, &self.index_without(name));
    }

    fn index_without(&self, name: &str) -> String {
        self.names().iter().filter(|other| *other != name).map(|other| format!("{other}\n")).collect()
    }
}

fn file(name: &str) -> String {
    format!("{name}.toml")
}
