//! What can be kept as one versioned TOML file.

use crate::file::{FORMAT, Problems, Source, Typed};
use crate::run::Replay;
use crate::run::ghost::Ghost;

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

impl Stored for Ghost {
    fn parse(source: &Source) -> Result<Self, Problems> {
        Self::parse(source)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }
}

pub(super) fn versioned(keys: &dyn Typed) -> String {
    format!("format = {FORMAT}\n\n{}", keys.to_table())
}
