//! What keeps a stored hash the same when the game gains a key.
//!
//! A level's or a tuning's identity hashes the keys of format 1 exactly as the first release did, and then only those
//! later keys that change play and are not at their default. So a file that uses nothing new keeps its identity.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::{Declared, Field, Kind};

/// The keys that format 1 hashed: the path of each table, and its keys parted by spaces. A list is never edited.
pub(crate) struct FirstKeys(pub(crate) &'static [(&'static str, &'static str)]);

/// Keys that format 1 did not have, by path.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct AddedKeys(BTreeMap<String, Value>);

impl FirstKeys {
    fn has(&self, table: &str, key: &str) -> bool {
        self.0.iter().any(|&(path, keys)| path == table && keys.split_whitespace().any(|first| first == key))
    }

    /// Removes from `table` every key that format 1 did not hash.
    pub(crate) fn keep_only(&self, table: &mut Table) {
        self.keep_only_at("", table);
    }

    fn keep_only_at(&self, path: &str, table: &mut Table) {
        table.retain(|key, _| self.has(path, key));
        for (key, value) in table {
            let inner = joined(path, key);
            match value {
                Value::Table(table) => self.keep_only_at(&inner, table),
                Value::Array(items) => {
                    let tables = items.iter_mut().filter_map(Value::as_table_mut);
                    tables.for_each(|table| self.keep_only_at(&inner, table));
                }
                _ => {}
            }
        }
    }

    /// The later keys of `keys` that change play, less those left at a declared default.
    pub(crate) fn added_to<T: Declared>(&self, keys: &T) -> AddedKeys {
        let table = keys.to_table();
        let mut added = AddedKeys::default();
        self.collect(&table, T::KIND.fields(), ("", ""), &mut added);
        added
    }

    /// `path` leaves out the places in lists, and `place` has them.
    fn collect(&self, table: &Table, fields: &[Field], (path, place): (&str, &str), added: &mut AddedKeys) {
        for field in fields.iter().filter(|field| field.changes_play) {
            let Some(value) = table.get(field.name) else { continue };
            if field.default.is_some_and(|default| default().as_ref() == Some(value)) {
                continue;
            }
            let inner_path = joined(path, field.name);
            let inner_place = joined(place, field.name);
            match (value, field.kind) {
                (Value::Table(inner), kind) => {
                    self.collect(inner, fields_of(inner, &kind), (&inner_path, &inner_place), added);
                }
                (Value::Array(items), Kind::List { of, .. }) if items.iter().any(Value::is_table) => {
                    for (index, item) in items.iter().filter_map(Value::as_table).enumerate() {
                        let item_place = joined(&inner_place, &index.to_string());
                        self.collect(item, fields_of(item, of), (&inner_path, &item_place), added);
                    }
                }
                _ if self.has(path, field.name) => {}
                _ => _ = added.0.insert(inner_place, value.clone()),
            }
        }
    }
}

impl AddedKeys {
    /// Leaves out each key that has the same value in `defaults`.
    pub(crate) fn without(mut self, defaults: &Self) -> Self {
        self.0.retain(|path, value| defaults.0.get(path) != Some(value));
        self
    }

    /// `bytes`, followed by these keys if there are any.
    pub(crate) fn appended_to(&self, bytes: Vec<u8>) -> Vec<u8> {
        let append = |bytes, key| postcard::to_extend(&key, bytes).expect("a vector grows to fit");
        self.0.iter().fold(bytes, append)
    }

    #[cfg(test)]
    pub(crate) fn paths(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }
}

fn joined(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

fn fields_of(table: &Table, kind: &Kind) -> &'static [Field] {
    let Kind::Variants(cases) = kind else { return kind.fields() };
    let word = table.get("kind").and_then(Value::as_str);
    cases.iter().find(|case| Some(case.0) == word).map_or(&[], |case| case.1.fields())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::{Source, params};
    use crate::math::Factor;

    const FIRST: FirstKeys = FirstKeys(&[("", "width lift"), ("lift", "speed")]);

    params! {
        /// A format that has gained a key, a kind of object and a key of an old object.
        struct Later {
            width: u32,
            depth: u32 = default,
            title: Option<String> as cosmetic,
            lift: Vec<Lift> = default,
            belt: Vec<Lift> = default,
        }

        struct Lift {
            speed: u32,
            phase: Factor = default in 0.0..=1.0,
        }
    }

    fn added(text: &str) -> AddedKeys {
        FIRST.added_to(&Source::new("later.toml", text).parse::<Later>().unwrap())
    }

    #[test]
    fn a_file_that_uses_nothing_new_adds_nothing_to_its_hash() {
        for more in ["", "depth = 0", "title = 'Other'", "belt = []", "lift = [{ speed = 2, phase = 0 }]"] {
            assert_eq!(added(&format!("width = 3\n{more}")).appended_to(vec![7]), [7], "{more}");
        }
    }

    #[test]
    fn each_later_key_that_changes_play_is_added_by_its_place() {
        let text = "width = 3\ndepth = 1\nlift = [{ speed = 2 }, { speed = 2, phase = 0.5 }]\nbelt = [{ speed = 4 }]";
        assert_eq!(added(text).paths(), ["belt.0.speed", "depth", "lift.1.phase"]);
        let bytes = |text: &str| added(text).appended_to(Vec::new());
        assert_ne!(bytes(text), bytes(&text.replace("0.5", "0.6")));
        assert_eq!(
            added(text).without(&added("width = 9\ndepth = 1")).paths(),
            ["belt.0.speed", "lift.1.phase"]
        );
    }

    #[test]
    fn later_keys_are_removed_at_every_depth() {
        let mut table: Table = "width = 3\ndepth = 1\nlift = [{ speed = 2, phase = 0.5 }]".parse().unwrap();
        FIRST.keep_only(&mut table);
        assert_eq!(table, "width = 3\nlift = [{ speed = 2 }]".parse().unwrap());
    }
}
