//! Values changed in the tuning panel and not yet saved.

use toml::{Table, Value};

use super::{Layer, Layers};
use crate::file::{Problem, Problems, Source, rewrite};

/// The overlays in `presets/`, by name.
pub(crate) const PRESETS: [(&str, &str); 3] = [
    ("tight", include_str!("../../presets/tight.toml")),
    ("floaty", include_str!("../../presets/floaty.toml")),
    ("heavy", include_str!("../../presets/heavy.toml")),
];

/// An overlay that names only what differs from the files.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tweaks(Table);

impl Tweaks {
    pub(crate) fn of(layers: &Layers) -> Self {
        match &layers.panel {
            Some(Layer::File { document, .. }) => Self(document.table.clone()),
            _ => Self::default(),
        }
    }

    /// What turns the whole config `from` into `to`.
    pub(crate) fn between(from: &Table, to: &Table) -> Self {
        let difference = |(key, new): (&String, &Value)| match (from.get(key), new) {
            (Some(Value::Table(old)), Value::Table(new)) => {
                let inner = Self::between(old, new).0;
                (!inner.is_empty()).then(|| (key.clone(), Value::Table(inner)))
            }
            (old, new) => (old != Some(new)).then(|| (key.clone(), new.clone())),
        };
        Self(to.iter().filter_map(difference).collect())
    }

    /// How many keys they name. A list is one.
    pub(crate) fn count(&self) -> usize {
        fn leaves(table: &Table) -> usize {
            table.values().map(|value| value.as_table().map_or(1, leaves)).sum()
        }
        leaves(&self.0)
    }

    pub(crate) fn layer(&self) -> Result<Layer, Problems> {
        Layer::parse(Source::new("the tuning panel", &self.0.to_string()))
    }

    /// The text of the config file `source` with these written into it.
    pub(crate) fn written_into(&self, source: &Source) -> Result<String, Problem> {
        rewrite(source, |table| overlay(table, &self.0))
    }
}

fn overlay(under: &mut Table, over: &Table) {
    for (key, value) in over {
        match (under.get_mut(key), value) {
            (Some(Value::Table(under)), Value::Table(over)) => overlay(under, over),
            _ => drop(under.insert(key.clone(), value.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolved(file: &str, sets: &[&str]) -> Table {
        let found = Some(Layer::parse(Source::new("config.toml", file)).unwrap());
        let sets = sets.iter().map(|set| Layer::set(set).unwrap()).collect();
        Layers { found, sets, ..Layers::default() }.resolve().unwrap().to_table()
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
