//! Every config is an overlay. This stacks them, and traces each problem to the layer that caused it.

use std::sync::{Arc, LazyLock};

use toml::{Table, Value};

use super::tuning::Conflict;
use super::{Config, Tuning};
use crate::file::{
    Declared, Document, Fault, KeyPath, Kind, Misfit, Place, Problem, Problems, Source, Step, Typed, typed,
    validate,
};

static BUILT_IN: LazyLock<Result<Layer, Problems>> =
    LazyLock::new(|| Layer::parse(Source::new("the built-in config", Layers::BUILT_IN_TEXT)));

/// The `[config]` table of a level or a replay.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ConfigOverlay(pub(crate) Table);

impl Declared for ConfigOverlay {
    const KIND: Kind = Kind::Overlay(&Config::KIND);
}

impl Typed for ConfigOverlay {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        Table::from_value(value).map(Self)
    }

    fn to_value(&self) -> Option<Value> {
        self.0.to_value()
    }
}

/// Some keys of a config, and where they were written.
#[derive(Clone, Debug)]
pub(crate) enum Layer {
    /// The table at `root` of a checked file.
    File { document: Arc<Document>, root: KeyPath },
    /// One `--set`.
    Set { typed: String, path: KeyPath, value: Value },
    /// `rest`, with optional keys taken out of what lies beneath it. Only the tuning panel can do that.
    Without { keys: Vec<KeyPath>, rest: Box<Self> },
}

impl Layer {
    /// A config file.
    pub(crate) fn parse(source: Source) -> Result<Self, Problems> {
        Self::from_document(Document::parse(source)?)
    }

    pub(crate) fn from_document(mut document: Document) -> Result<Self, Problems> {
        document.check(&ConfigOverlay::KIND)?;
        Ok(Self::File { document: Arc::new(document), root: KeyPath::default() })
    }

    /// The `[config]` table of a level or replay that has been checked.
    pub(crate) fn inside(document: &Arc<Document>) -> Option<Self> {
        document
            .table
            .contains_key("config")
            .then(|| Self::File { document: document.clone(), root: "config".into() })
    }

    /// `KEY=VALUE`, where the value is TOML or a bare word. It is checked when the layers are resolved.
    pub(crate) fn set(typed: &str) -> Result<Self, Problem> {
        let refuse = |message: &str, remedy: &str| {
            Problem::error(Place::whole(&format!("--set {typed}")), message, remedy)
        };
        let Some((key, text)) = typed.split_once('=').map(|(key, text)| (key.trim(), text.trim())) else {
            return Err(refuse("there is no `=`", "write KEY=VALUE, as in jump.max_height=4"));
        };
        let path = KeyPath::from(key);
        if path.steps().len() > 8 {
            return Err(refuse("no key is nested that deep", "write KEY=VALUE, as in jump.max_height=4"));
        }
        let value = match text.parse::<Value>() {
            Ok(value) => value,
            Err(_) if text.chars().all(|c| c.is_alphanumeric() || c == '_') => Value::String(text.to_owned()),
            Err(error) => {
                let remedy =
                    "write a TOML value, such as 3.5 (with a point, not a comma), true or [[0, 0], [1, 1]]";
                return Err(refuse(
                    &format!("the value of `{key}` is not valid: {}", error.message()),
                    remedy,
                ));
            }
        };
        Ok(Self::Set { typed: typed.to_owned(), path, value })
    }

    /// The file that it is from.
    pub(crate) fn source(&self) -> Option<&Source> {
        match self {
            Self::File { document, .. } => Some(&document.source),
            Self::Set { .. } => None,
            Self::Without { rest, .. } => rest.source(),
        }
    }

    /// Its file's name, or its flag.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File { document, .. } => document.source.name.clone(),
            Self::Set { typed, .. } => format!("--set {typed}"),
            Self::Without { rest, .. } => rest.name(),
        }
    }

    fn apply(&self, merged: &mut Value) -> Result<(), Problem> {
        match self {
            Self::File { document, root } => match root.find(&document.table) {
                Some(inner) => merge(merged, inner),
                None => merge(merged, &Value::Table(document.table.clone())),
            },
            Self::Set { path, value, .. } => {
                let slot = path.steps().iter().try_fold(merged, step_into);
                merge(
                    slot.map_err(|remedy| {
                        self.problem(&Fault::new(path.clone(), format!("there is no `{path}`"), remedy))
                    })?,
                    value,
                );
            }
            Self::Without { keys, rest } => {
                if let Value::Table(table) = merged {
                    keys.iter().for_each(|key| key.remove(table));
                }
                rest.apply(merged)?;
            }
        }
        Ok(())
    }

    pub(crate) fn names(&self, key: &KeyPath) -> bool {
        match self {
            Self::File { document, root } => root.join(key).find(&document.table).is_some(),
            Self::Set { path, .. } => path.starts_with(key) || key.starts_with(path),
            Self::Without { keys, rest } => keys.contains(key) || rest.names(key),
        }
    }

    pub(crate) fn problem(&self, fault: &Fault) -> Problem {
        match self {
            Self::File { document, root } => {
                document.problem(&Fault { path: root.join(&fault.path), ..fault.clone() })
            }
            Self::Set { .. } => Problem::error(Place::whole(&self.name()), &fault.message, &fault.remedy),
            Self::Without { rest, .. } => rest.problem(fault),
        }
    }
}

/// The error is the remedy. An unknown key is made, so that checking can name what it was meant to be.
fn step_into<'a>(value: &'a mut Value, step: &Step) -> Result<&'a mut Value, String> {
    match (value, step) {
        (Value::Table(table), Step::Key(key)) => Ok(table.entry(key).or_insert(Value::Table(Table::new()))),
        (Value::Array(items), Step::Index(index)) => {
            let count = items.len();
            items.get_mut(*index).ok_or(format!("that list has {count} entries, counted from 0"))
        }
        (Value::Array(_), Step::Key(_)) => {
            Err("name the entry by its number, as in air_jumps.0.scale".to_owned())
        }
        _ => Err("check the key against config.toml".to_owned()),
    }
}

/// Tables merge; anything else replaces.
pub(crate) fn merge(under: &mut Value, over: &Value) {
    let (Value::Table(under), Value::Table(over)) = (&mut *under, over) else {
        return *under = over.clone();
    };
    for (key, value) in over {
        merge(under.entry(key).or_insert(Value::Boolean(false)), value);
    }
}

/// The config that a game is meant to be played under. A time that is set under another is marked as retuned.
#[derive(Clone, Debug, Default)]
pub(crate) enum TrueTuning {
    #[default]
    BuiltIn,
    /// The game's `config.toml`, as its designer last saved it.
    Found,
    /// The `config.toml` that the game was exported with.
    Fixed(Option<Layer>),
}

/// The overlays on the built-in config. Later fields win.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    /// The `config.toml` beside the levels.
    pub(crate) found: Option<Layer>,
    pub(crate) replay: Option<Layer>,
    /// `--config`.
    pub(crate) chosen: Option<Layer>,
    pub(crate) level: Option<Layer>,
    pub(crate) sets: Vec<Layer>,
    /// What was changed in the tuning panel and is not saved yet.
    pub(crate) panel: Option<Layer>,
    pub(crate) true_tuning: TrueTuning,
}

impl Layers {
    pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../assets/default-config.toml");

    /// The game's true tuning, with the level's own `[config]`.
    pub(crate) fn true_ones(&self) -> Self {
        let found = match &self.true_tuning {
            TrueTuning::BuiltIn => None,
            TrueTuning::Found => self.found.clone(),
            TrueTuning::Fixed(config) => config.clone(),
        };
        Self { found, level: self.level.clone(), true_tuning: self.true_tuning.clone(), ..Self::default() }
    }

    /// The whole config as it is written: an optional key that no layer sets is not in it.
    pub(crate) fn merged(&self) -> Result<Table, Problems> {
        let mut merged = Value::Table(Table::new());
        for layer in BUILT_IN
            .as_ref()
            .map_err(Clone::clone)
            .map(|built_in| [built_in])?
            .into_iter()
            .chain(self.overlays())
        {
            layer.apply(&mut merged)?;
        }
        let mut merged = merged.as_table_mut().map(std::mem::take).unwrap_or_default();
        let faults = validate(&mut merged, &Config::KIND);
        let blamed = faults.into_iter().map(|fault| self.blame(&[fault.path], &fault.message, &fault.remedy));
        blamed.collect::<Problems>().or(merged)
    }

    pub(crate) fn resolve(&self) -> Result<Tuning, Problems> {
        let config = typed(self.merged()?)
            .map_err(|error| self.blame(&[], &error.to_string(), "correct that value"))?;
        let tuning = Tuning::new(config);
        self.problems(tuning.errors()).collect::<Problems>().or(tuning)
    }

    /// Where `tuning`, as resolved from these layers, will not play as typed.
    pub(crate) fn warnings(&self, tuning: &Tuning) -> Vec<Problem> {
        self.problems(tuning.warnings()).map(Problem::into_warning).collect()
    }

    /// A warning at the layer that set the key.
    pub(crate) fn warning(&self, fault: &Fault) -> Problem {
        self.blame(std::slice::from_ref(&fault.path), &fault.message, &fault.remedy).into_warning()
    }

    fn overlays(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        [&self.found, &self.replay, &self.chosen, &self.level]
            .into_iter()
            .flatten()
            .chain(&self.sets)
            .chain(&self.panel)
    }

    fn problems(&self, conflicts: Vec<Conflict>) -> impl Iterator<Item = Problem> {
        conflicts.into_iter().map(|conflict| {
            let keys: Vec<KeyPath> = conflict.keys.iter().map(|key| key.as_str().into()).collect();
            self.blame(&keys, &conflict.message, &conflict.remedy)
        })
    }

    /// A problem at the latest layer that names any of `keys`.
    fn blame(&self, keys: &[KeyPath], message: &str, remedy: &str) -> Problem {
        let culprit =
            self.overlays().rev().find_map(|layer| Some((layer, keys.iter().find(|key| layer.names(key))?)));
        match culprit {
            Some((layer, key)) => layer.problem(&Fault::new(key.clone(), message, remedy)),
            None => Problem::error(Place::whole("the config"), message, remedy),
        }
    }
}
