//! Values changed in the tuning panel and not yet saved.

use toml::{Table, Value};

use super::{Layer, Layers};
use crate::file::{KeyPath, Problem, Problems, Source, Step, rewrite};

/// The overlays in `presets/`, by name.
pub(crate) const PRESETS: [(&str, &str); 3] = [
    ("tight", include_str!("../../presets/tight.toml")),
    ("floaty", include_str!("../../presets/floaty.toml")),
    ("heavy", include_str!("../../presets/heavy.toml")),
];

/// Only what differs from the files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tweaks(Vec<Tweak>);

/// In any order.
impl PartialEq for Tweaks {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|tweak| other.0.contains(tweak))
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Tweak {
    /// Never inside a list, which changes as a whole.
    key: KeyPath,
    /// None leaves an optional key out.
    value: Option<Value>,
}

impl Tweaks {
    /// What problems call them, in place of a file.
    pub(crate) const SOURCE_NAME: &str = "the tuning panel";

    pub(crate) fn of(layers: &Layers) -> Self {
        let Some(Layer::Without { keys, rest }) = &layers.panel else { return Self::default() };
        let mut tweaks = match &**rest {
            Layer::File { document, .. } => Self::between(&Table::new(), &document.table),
            _ => Self::default(),
        };
        tweaks.0.extend(keys.iter().map(|key| Tweak { key: key.clone(), value: None }));
        tweaks
    }

    /// What turns the whole config `from` into `to`.
    pub(crate) fn between(from: &Table, to: &Table) -> Self {
        let mut tweaks = Self::default();
        tweaks.compare(&KeyPath::default(), from, to);
        tweaks
    }

    fn compare(&mut self, parent: &KeyPath, from: &Table, to: &Table) {
        for name in to.keys().chain(from.keys().filter(|name| !to.contains_key(*name))) {
            let key = parent.key(name);
            match (from.get(name), to.get(name)) {
                (Some(Value::Table(old)), Some(Value::Table(new))) => self.compare(&key, old, new),
                (None, Some(Value::Table(new))) => self.compare(&key, &Table::new(), new),
                (old, new) if old != new => self.0.push(Tweak { key, value: new.cloned() }),
                _ => {}
            }
        }
    }

    /// Takes in `edit`. A key that it puts back to its value in `saved` is no longer a change. Every other key stays
    /// one, even where this level's own `[config]` happens to agree with it.
    pub(crate) fn amend(&mut self, edit: Self, saved: &Table) {
        for tweak in edit.0 {
            self.0.retain(|earlier| earlier.key != tweak.key);
            if !tweak.holds_in(saved) {
                self.0.push(tweak);
            }
        }
    }

    /// How many keys they name. A list is one.
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The keys for which the whole config `config` says something else.
    pub(crate) fn overruled_in<'a>(&'a self, config: &'a Table) -> impl Iterator<Item = &'a KeyPath> {
        self.0.iter().filter(|tweak| !tweak.holds_in(config)).map(|tweak| &tweak.key)
    }

    /// The keys that they set. One that they leave out cannot be said in a file.
    pub(crate) fn to_overlay(&self) -> Table {
        let mut table = Table::new();
        self.apply(&mut table);
        table
    }

    /// None if there are none.
    pub(crate) fn layer(&self) -> Result<Option<Layer>, Problems> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let rest = Box::new(Layer::parse(Source::new(Self::SOURCE_NAME, &self.to_overlay().to_string()))?);
        let left_out = self.0.iter().filter(|tweak| tweak.value.is_none());
        Ok(Some(Layer::Without { keys: left_out.map(|tweak| tweak.key.clone()).collect(), rest }))
    }

    /// The text of the config file `source` with these written into it.
    pub(crate) fn written_into(&self, source: &Source) -> Result<String, Problem> {
        rewrite(source, |table| self.apply(table))
    }

    /// The text of the level `source` with these written into its `[config]`.
    pub(crate) fn written_into_level(&self, source: &Source) -> Result<String, Problem> {
        let nested = |tweak: &Tweak| Tweak { key: KeyPath::from("config").join(&tweak.key), ..tweak.clone() };
        Self(self.0.iter().map(nested).collect()).written_into(source)
    }

    fn apply(&self, table: &mut Table) {
        for Tweak { key, value } in &self.0 {
            match value {
                Some(value) => set(table, key.steps(), value),
                None => key.remove(table),
            }
        }
    }
}

impl Tweak {
    fn holds_in(&self, config: &Table) -> bool {
        self.key.find(config) == self.value.as_ref()
    }
}

/// Makes the tables on the way. A file that has something else in the place of one fails its check afterwards.
fn set(table: &mut Table, key: &[Step], value: &Value) {
    match key {
        [Step::Key(name)] => drop(table.insert(name.clone(), value.clone())),
        [Step::Key(name), rest @ ..] => {
            if let Value::Table(inner) = table.entry(name).or_insert(Table::new().into()) {
                set(inner, rest, value);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolved(file: &str, sets: &[&str]) -> Table {
        let found = Some(Layer::parse(Source::new("config.toml", file)).unwrap());
        let sets = sets.iter().map(|set| Layer::set(set).unwrap()).collect();
        Layers { found, sets, ..Layers::default() }.merged().unwrap()
    }

    /// `file` after `sets` were made in the panel and saved.
    fn saved(file: &str, sets: &[&str]) -> String {
        let tweaks = Tweaks::between(&resolved(file, &[]), &resolved(file, sets));
        let text = tweaks.written_into(&Source::new("config.toml", file)).unwrap();
        assert_eq!(resolved(&text, &[]), resolved(file, sets));
        text
    }

    #[test]
    fn saving_into_the_full_config_changes_only_the_lines_of_the_changed_values() {
        let sets = ["jump.max_height=7.25", "air_jumps.0.scale=0.123", "run.turn=[[0,1],[0.5,0.25],[1,0]]"];
        let text = saved(Layers::BUILT_IN_TEXT, &sets);
        assert_eq!(text.lines().count(), Layers::BUILT_IN_TEXT.lines().count());
        let changed: Vec<_> =
            text.lines().zip(Layers::BUILT_IN_TEXT.lines()).filter(|(new, old)| new != old).collect();
        let expected = [
            "turn = [[0, 1], [0.5, 0.25], [1, 0]]  # curve",
            "max_height = 7.25  # tiles",
            "scale = 0.123  # ratio",
        ];
        assert_eq!(changed.iter().map(|pair| pair.0).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn saving_into_a_short_config_adds_only_what_changed() {
        let text = saved(
            "# Mine\n[run]\nmax_speed = 9 # brisk\n",
            &["run.max_speed=12", "jump.curve.max_time=0.777"],
        );
        assert_eq!(text, "# Mine\n[run]\nmax_speed = 12 # brisk\n\n[jump.curve]\nmax_time = 0.777\n");
    }

    #[test]
    fn the_chain_can_be_saved_empty_and_longer() {
        let none = saved(Layers::BUILT_IN_TEXT, &["air_jumps=[]"]);
        let two = saved(&none, &["air_jumps=[{kind='arc',scale=1},{kind='arc',scale=0.5}]"]);
        assert_eq!((none.matches("[[air_jumps]]").count(), two.matches("[[air_jumps]]").count()), (0, 2));
    }
}
