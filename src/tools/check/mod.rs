//! Says what a file is, and everything that is wrong with it.

mod features;
mod manifest;
mod medals;
mod placement;
mod spawns;
mod text;
mod theme;
mod units;

use std::path::Path;

use toml::{Table, Value};

pub(crate) use self::features::missing_moves;
pub(crate) use self::medals::missed_by_route;
#[cfg(test)]
pub(crate) use self::theme::contrast;
use crate::config::{Layer, Layers, Tuning};
use crate::file::{Document, Fonts, Problem, Problems, Source};
use crate::level::Level;
use crate::run::link::Link;
use crate::run::{Course, Library, Manifest, Replay};

pub(crate) enum Content {
    Config,
    Level(Box<Course>),
    Manifest,
    Replay,
    Theme,
}

impl Content {
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::Config => "config",
            Self::Level(_) => "level",
            Self::Manifest => "game",
            Self::Replay => "replay",
            Self::Theme => "theme",
        }
    }
}

/// A file that can be used.
pub(crate) struct Checked {
    pub(crate) content: Content,
    pub(crate) warnings: Problems,
}

/// Checks `source` as it would be used in the game of `library`.
pub(crate) fn check(source: Source, library: &Library) -> Result<Checked, Problems> {
    if Link::is_in(&source.text) {
        let course = library.open_link(Link::parse(&source.text)?)?;
        return Ok(Checked {
            warnings: level_warnings(&course, library.fonts),
            content: Content::Level(Box::new(course)),
        });
    }
    let layers = &library.layers;
    let name = source.name.clone();
    let path = Path::new(&name);
    let document = Document::parse(source)?;
    let warnings_under = |layers: Layers| layers.resolve().map(|tuning| config_warnings(&layers, &tuning));
    if Manifest::is_meant_by(&document) {
        Ok(Checked { content: Content::Manifest, warnings: manifest::check(document, library)? })
    } else if theme::is_theme(&document) {
        let theme = library.themes.for_file(path).read(document)?;
        Ok(Checked { content: Content::Theme, warnings: theme::warnings(&theme).into_iter().collect() })
    } else if has_key(&document.table, &Level::owns_key) {
        let course = Course::new(&name, Level::from_document(document)?, layers)?;
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let theme = library.theme_of(&id, &course.level, Some(path))?;
        let mut warnings = level_warnings(&course, library.fonts);
        // A faulty file with a built-in theme's name stops nothing, because the built-in theme is used.
        warnings.extend(library.themes.problems_of(&theme).iter().cloned().map(Problem::into_warning));
        warnings.extend(theme::warnings(&theme));
        Ok(Checked { warnings, content: Content::Level(Box::new(Course { theme, ..course })) })
    } else if has_key(&document.table, &|key| key == "inputs") {
        let replay = Replay::from_document(document)?;
        let mut warnings = warnings_under(Layers { replay: replay.config_layer(), ..layers.clone() })?;
        warnings.extend(replay.drift(None));
        Ok(Checked { content: Content::Replay, warnings })
    } else {
        let empty_manifest = manifest::empty(&document);
        let mut warnings =
            warnings_under(Layers { level: Some(Layer::from_document(document)?), ..layers.clone() })?;
        warnings.extend(empty_manifest);
        Ok(Checked { content: Content::Config, warnings })
    }
}

fn config_warnings(layers: &Layers, tuning: &Tuning) -> Problems {
    let slips = units::config_faults(tuning);
    layers.warnings(tuning).into_iter().chain(slips.iter().map(|fault| layers.warning(fault))).collect()
}

pub(crate) fn level_warnings(course: &Course, fonts: Fonts) -> Problems {
    let level = &course.level;
    let mut warnings = config_warnings(&course.layers, &course.tuning);
    warnings.extend(missing_moves(course).iter().map(|missing| missing.warning(course)));
    warnings.extend(medals::out_of_reach(course));
    warnings.extend(spawns::warnings(course));
    let faults = [
        features::missing_machines(level),
        placement::faults(level),
        text::faults(level, fonts),
        units::level_faults(level),
        level.loose_signals(),
    ];
    warnings.extend(faults.iter().flatten().map(|fault| level.warning(fault)));
    for (id, object) in level.objects() {
        warnings.extend(object.warnings(&course.tuning).iter().map(|fault| level.warning(&id.fault(fault))));
    }
    warnings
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
