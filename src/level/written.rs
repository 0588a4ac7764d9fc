//! An object as its table is written, whatever its kind. Its places are found by the names of its keys.

use toml::{Table, Value};

use super::keys::LevelKeys;
use super::objects::{ObjectKind, Placeable, numbers, pair};
use crate::file::{Declared, Field, Kind};
use crate::math::{Bounds, Vector};

impl ObjectKind {
    fn declaration(self) -> Option<&'static Field> {
        LevelKeys::KIND.fields().iter().find(|field| field.name == self.key())
    }

    pub(crate) fn help(self) -> &'static str {
        self.declaration().map_or("", Field::help)
    }

    pub(crate) fn fields(self) -> &'static [Field] {
        match self.declaration().map(|field| field.kind) {
            Some(Kind::List { of, .. }) => of.fields(),
            _ => &[],
        }
    }

    /// A new one, standing at `at`.
    pub(crate) fn placed_at(self, at: Vector) -> WrittenObject {
        WrittenObject { kind: self, keys: self.template() }.shifted(at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrittenObject {
    pub(crate) kind: ObjectKind,
    pub(crate) keys: Table,
}

impl WrittenObject {
    /// The keys that hold a place in the level, or a list of places. `area` holds one too, before its size.
    pub(crate) const PLACES: [&str; 6] = ["at", "from", "to", "path", "points", "orbit.centre"];

    pub(super) fn all_in(level: &Table, kind: ObjectKind) -> impl Iterator<Item = Self> {
        let tables = level.get(kind.key()).and_then(Value::as_array).into_iter().flatten();
        tables.filter_map(Value::as_table).map(move |keys| Self { kind, keys: keys.clone() })
    }

    /// None while its keys are not valid ones.
    pub(crate) fn read(&self) -> Option<Box<dyn Placeable>> {
        let has_a_start = !self.keys.contains_key("path") || !self.places("path").is_empty();
        self.kind.read(&self.keys).filter(|_| has_a_start)
    }

    /// Where it stands at the start.
    pub(crate) fn body(&self) -> Bounds {
        self.read().map_or(Bounds::enclosing([]), |object| object.body())
    }

    /// The one place under `key`, or all of its list.
    pub(crate) fn places(&self, key: &str) -> Vec<Vector> {
        let Some(value) = self.value(key) else { return Vec::new() };
        let listed = || value.as_array().into_iter().flatten().filter_map(|item| pair(item, 0)).collect();
        pair(value, 0).map_or_else(listed, |one| vec![one])
    }

    pub(super) fn set_places(&mut self, key: &str, places: &[Vector]) {
        let Some(value) = self.value_mut(key) else { return };
        *value = match (pair(value, 0), places) {
            (Some(_), [one]) => numbers(&[*one]),
            _ => Value::Array(places.iter().map(|&place| numbers(&[place])).collect()),
        };
    }

    pub(crate) fn shifted(mut self, by: Vector) -> Self {
        for key in Self::PLACES {
            let moved: Vec<_> = self.places(key).into_iter().map(|place| place + by).collect();
            self.set_places(key, &moved);
        }
        if let Some(area) = self.keys.get_mut("area")
            && let Some((corner, size)) = pair(area, 0).zip(pair(area, 2))
        {
            *area = numbers(&[corner + by, size]);
        }
        self
    }

    fn value(&self, key: &str) -> Option<&Value> {
        let mut steps = key.split('.');
        let first = self.keys.get(steps.next()?)?;
        steps.try_fold(first, |value, step| value.get(step))
    }

    pub(super) fn value_mut(&mut self, key: &str) -> Option<&mut Value> {
        let mut steps = key.split('.');
        let first = self.keys.get_mut(steps.next()?)?;
        steps.try_fold(first, |value, step| value.get_mut(step))
    }
}
