//! Which config a command plays under, and whether that is the one that the level was made for.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::config::{Layer, Layers};
use crate::file::{Fault, KeyPath, Place, Problem, Problems, Source, printable};
use crate::run::Course;

/// The layers from weakest to strongest, on one line.
pub(super) fn describe(layers: &Layers) -> String {
    let overlays = layers.found.iter().chain(&layers.chosen).chain(&layers.sets);
    let names: Vec<String> = overlays.map(|layer| printable(&layer.name())).collect();
    if names.is_empty() {
        "config in force: the built-in one".to_owned()
    } else {
        format!("config in force: the built-in one, then {}", names.join(", then "))
    }
}

/// A warning, if the level in `file` would play differently when the command is run from its game's folder.
pub(super) fn other_config(file: &Path, course: &Course) -> Option<Problem> {
    let path = own_config(file)?;
    let name = path.display().to_string();
    if course.layers.found.as_ref().is_some_and(|found| is_same_file(Path::new(&found.name()), &path)) {
        return None;
    }
    let remedy = "run the command from the folder that holds this file, or name it with --config";
    let own = Source::read(&path).map_err(Problems::from).and_then(Layer::parse);
    let layers = own.map(|own| Layers { found: Some(own), ..course.layers.clone() });
    let Ok((tuning, layers)) = layers.and_then(|layers| Ok((layers.resolve()?, layers))) else {
        let message = "the config in the level's own folder is not in force, and has problems of its own";
        return Some(Problem::error(Place::whole(&name), message, remedy).into_warning());
    };
    let key = first_difference(&played(tuning.to_table()), &played(course.tuning.to_table()))?;
    let message = format!("the config in the level's own folder is not in force, and it has another `{key}`");
    Some(layers.found?.problem(&Fault::new(key, message, remedy)).into_warning())
}

/// The `config.toml` of the game that `file` is part of: it stands beside `levels/`, and the file is in either.
fn own_config(file: &Path) -> Option<PathBuf> {
    let file = file.canonicalize().ok()?;
    let is_home = |folder: &&Path| file.parent() == Some(folder) || file.starts_with(folder.join("levels"));
    let is_game = |folder: &&Path| folder.join("config.toml").is_file() && folder.join("levels").is_dir();
    let folder = file.ancestors().filter(is_home).find(is_game)?;
    let here = Path::new(".").canonicalize().unwrap_or_default();
    Some(folder.strip_prefix(here).unwrap_or(folder).join("config.toml"))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The keys that change play.
fn played(mut config: Table) -> Table {
    config.remove("camera");
    config
}

fn first_difference(a: &Table, b: &Table) -> Option<KeyPath> {
    let key = a.keys().chain(b.keys()).find(|&key| a.get(key) != b.get(key))?;
    let inner = match (a.get(key), b.get(key)) {
        (Some(Value::Table(a)), Some(Value::Table(b))) => first_difference(a, b),
        _ => None,
    };
    Some(KeyPath::default().key(key).join(&inner.unwrap_or_default()))
}
