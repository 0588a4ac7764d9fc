//! Says what a file is, and everything that is wrong with it.

use toml::{Table, Value};

use crate::config::{Layer, Layers};
use crate::file::{Document, Problem, Problems, Source};
use crate::level::Level;
use crate::run::{Course, Replay};

pub(crate) enum Content {
    Config,
    Level(Box<Course>),
    Replay,
}

impl Content {
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::Config => "config",
            Self::Level(_) => "level",
            Self::Replay => "replay",
        }
    }
}

/// A file that can be used.
pub(crate) struct Checked {
    pub(crate) content: Content,
    pub(crate) warnings: Vec<Problem>,
}

/// Checks `source` as it would be used under `layers`.
pub(crate) fn check(source: Source, layers: &Layers) -> Result<Checked, Problems> {
    let document = Document::parse(source)?;
    let warnings_under = |layers: Layers| layers.resolve().map(|tuning| layers.warnings(&tuning));
    if has_key(&document.table, &Level::owns_key) {
        let id = document.source.name.clone();
        let course = Course::new(&id, Level::from_document(document)?, layers)?;
        Ok(Checked {
            warnings: course.layers.warnings(&course.tuning),
            content: Content::Level(Box::new(course)),
        })
    } else if has_key(&document.table, &|key| key == "inputs") {
        let replay = Replay::from_document(document)?;
        let mut warnings = warnings_under(Layers { replay: replay.config_layer(), ..layers.clone() })?;
        warnings.extend(replay.drift(None));
        Ok(Checked { content: Content::Replay, warnings })
    } else {
        let warnings =
            warnings_under(Layers { level: Some(Layer::from_document(document)?), ..layers.clone() })?;
        Ok(Checked { content: Content::Config, warnings })
    }
}

/// At any depth, so that a key that has slipped under a table still tells what the file was meant to be.
fn has_key(table: &Table, wanted: &dyn Fn(&str) -> bool) -> bool {
    fn holds(value: &Value, wanted: &dyn Fn(&str) -> bool) -> bool {
        match value {
            Value::Table(table) => has_key(table, wanted),
            Value::Array(items) => items.iter().any(|item| holds(item, wanted)),
            _ => false,
        }
    }
    table.iter().any(|(key, value)| wanted(key) || holds(value, wanted))
}
