//! The address of a value in a TOML file, such as `air_jumps.0.scale`.

use std::fmt;

use toml::{Table, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyPath(Vec<Step>);

impl KeyPath {
    pub(crate) fn steps(&self) -> &[Step] {
        &self.0
    }

    pub(crate) fn key(&self, key: &str) -> Self {
        self.join(&Self(vec![Step::Key(key.to_owned())]))
    }

    pub(crate) fn index(&self, index: usize) -> Self {
        self.join(&Self(vec![Step::Index(index)]))
    }

    pub(crate) fn join(&self, rest: &Self) -> Self {
        Self([self.steps(), rest.steps()].concat())
    }

    pub(crate) fn starts_with(&self, start: &Self) -> bool {
        self.0.starts_with(&start.0)
    }

    pub(crate) fn find<'a>(&self, table: &'a Table) -> Option<&'a Value> {
        let (Step::Key(first), rest) = self.0.split_first()? else { return None };
        rest.iter().try_fold(table.get(first)?, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.get(*index),
        })
    }

    /// Takes this key out of `table`, if it is there and not inside a list.
    pub(crate) fn remove(&self, table: &mut Table) {
        let Some((Step::Key(last), parents)) = self.0.split_last() else { return };
        let parent = parents.iter().try_fold(table, |table, step| match step {
            Step::Key(key) => table.get_mut(key)?.as_table_mut(),
            Step::Index(_) => None,
        });
        if let Some(parent) = parent {
            parent.remove(last);
        }
    }
}

impl From<&str> for KeyPath {
    fn from(dotted: &str) -> Self {
        let step = |part: &str| part.parse().map_or_else(|_| Step::Key(part.to_owned()), Step::Index);
        Self(dotted.split('.').map(str::trim).map(step).collect())
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (at, step) in self.0.iter().enumerate() {
            let dot = if at == 0 { "" } else { "." };
            match step {
                Step::Key(key) => write!(f, "{dot}{key}")?,
                Step::Index(index) => write!(f, "{dot}{index}")?,
            }
        }
        Ok(())
    }
}
