//! What can be kept as one versioned TOML file.

use crate::file::{FORMAT, Problems, Source};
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

pub(super) fn versioned(value: &impl serde::Serialize) -> String {
    let keys =
        toml::to_string(value).expect("saves hold only what TOML can: tables, lists, text and numbers");
    format!("format = {FORMAT}\n\n{keys}")
}
