//! A level's objects as the editor holds them: tables, with handles to drag them by.

use toml::{Table, Value};

use crate::file::{Declared, Field, Kind, number};
use crate::level::LevelKeys;
use crate::math::{Bounds, Tiles, Vector, vector};

/// A wind's arrow is as long as the way it carries a glider in this time.
const ARROW_SECONDS: f64 = 0.25;
const SMALLEST_SIDE: Tiles = 0.25;
/// The keys that hold places in the level.
const PLACES: [&str; 4] = ["at", "to", "path", "points"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ObjectKind {
    Platform,
    Launcher,
    Pad,
    Hopper,
    Wind,
    Solid,
    Prop,
    Sign,
    Facade,
}

impl ObjectKind {
    pub(crate) const ALL: [Self; 9] = {
        use ObjectKind::*;
        [Platform, Launcher, Pad, Hopper, Wind, Solid, Prop, Sign, Facade]
    };

    /// The name of its table.
    pub(crate) fn key(self) -> &'static str {
        ["platform", "launcher", "pad", "hopper", "wind", "solid", "prop", "sign", "facade"][self as usize]
    }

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
    pub(crate) fn placed_at(self, at: Vector) -> Object {
        let keys = match self {
            Self::Platform => "size = [3, 0.5]\npath = [[0, 0], [6, 0]]\nspeed = 3.0\nwait = 0.5",
            Self::Launcher => "at = [0, 0]\nto = [10, 0]\nspeed = 10.0",
            Self::Pad => "at = [0, 0]\nheight = 6.0\nlength = 0.0",
            Self::Hopper => "path = [[0, 0], [4, 0]]\nspeed = 5.0",
            Self::Wind => "area = [0, 0, 4, 8]\nvelocity = [0, 10]",
            Self::Solid => "points = [[0, 0], [4, 0], [4, 2]]",
            Self::Facade => "points = [[0, 0], [4, 0], [4, 6], [0, 6]]",
            Self::Prop => "at = [0, 0]",
            Self::Sign => "at = [0, 0]\ntext = 'Press {jump} to jump'",
        };
        Object { kind: self, keys: keys.parse().unwrap_or_default() }.shifted(at)
    }
}

/// Which object of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ObjectId {
    pub(crate) kind: ObjectKind,
    pub(crate) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    /// The place under this key, or that entry of its list of places.
    Place(&'static str, usize),
    /// The middle of the span after this point. Dragging it makes a new point.
    Between(&'static str, usize),
    /// The corner that sizes a platform or a wind.
    Size,
    /// The tip of a wind's arrow.
    Velocity,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub(crate) kind: ObjectKind,
    pub(crate) keys: Table,
}

impl Object {
    /// The one place under `key`, or all of its list.
    pub(crate) fn places(&self, key: &str) -> Vec<Vector> {
        let Some(value) = self.keys.get(key) else { return Vec::new() };
        pair(value, 0).map_or_else(
            || value.as_array().into_iter().flatten().filter_map(|item| pair(item, 0)).collect(),
            |one| vec![one],
        )
    }

    fn set_places(&mut self, key: &str, places: &[Vector]) {
        let Some(value) = self.keys.get_mut(key) else { return };
        *value = match (pair(value, 0), places) {
            (Some(_), [one]) => numbers(&[*one]),
            _ => Value::Array(places.iter().map(|&place| numbers(&[place])).collect()),
        };
    }

    fn all_places(&self) -> impl Iterator<Item = Vector> {
        PLACES.into_iter().flat_map(|key| self.places(key))
    }

    fn pair(&self, key: &str, from: usize) -> Vector {
        self.keys.get(key).and_then(|value| pair(value, from)).unwrap_or_default()
    }

    /// Where it stands at the start.
    pub(crate) fn body(&self) -> Bounds {
        let first = self.all_places().next().unwrap_or_default();
        match self.kind {
            ObjectKind::Platform => {
                let size = self.pair("size", 0);
                Bounds::around(first - vector(0.0, size.y / 2.0), size / 2.0)
            }
            ObjectKind::Wind => {
                Bounds::spanning(self.pair("area", 0), self.pair("area", 0) + self.pair("area", 2))
            }
            ObjectKind::Solid | ObjectKind::Facade => Bounds::enclosing(self.all_places()),
            _ => Bounds::around(first + vector(0.0, 0.5), Vector::splat(0.5)),
        }
    }

    pub(crate) fn shifted(mut self, by: Vector) -> Self {
        for key in PLACES {
            let moved: Vec<_> = self.places(key).into_iter().map(|place| place + by).collect();
            self.set_places(key, &moved);
        }
        let area = numbers(&[self.pair("area", 0) + by, self.pair("area", 2)]);
        if let Some(old) = self.keys.get_mut("area") {
            *old = area;
        }
        self
    }

    pub(crate) fn handles(&self) -> Vec<(Handle, Vector)> {
        let (mut handles, body) = (Vec::new(), self.body());
        for key in PLACES {
            let mut places = self.places(key);
            handles.extend(places.iter().enumerate().map(|(at, &place)| (Handle::Place(key, at), place)));
            places.extend(places.first().copied().filter(|_| key == "points"));
            handles.extend(
                places
                    .windows(2)
                    .enumerate()
                    .map(|(at, two)| (Handle::Between(key, at), two[0].midpoint(two[1]))),
            );
        }
        match self.kind {
            ObjectKind::Platform => handles.push((Handle::Size, vector(body.max.x, body.min.y))),
            ObjectKind::Wind => {
                let tip = body.centre() + self.pair("velocity", 0) * ARROW_SECONDS;
                handles.extend([(Handle::Size, body.max), (Handle::Velocity, tip)]);
            }
            _ => {}
        }
        handles
    }

    /// The same object with `handle` dragged to `to`.
    pub(crate) fn dragged(mut self, handle: Handle, to: Vector) -> Self {
        let (body, least) = (self.body(), Vector::splat(SMALLEST_SIDE));
        let (key, value) = match handle {
            Handle::Place(key, at) => return self.replacing(key, at..at + 1, Some(to)),
            Handle::Between(key, at) => return self.replacing(key, at + 1..at + 1, Some(to)),
            Handle::Size if self.kind == ObjectKind::Wind => {
                ("area", numbers(&[body.min, (to - body.min).max(least)]))
            }
            Handle::Size => {
                ("size", numbers(&[vector(2.0 * (to.x - body.centre().x), body.max.y - to.y).max(least)]))
            }
            Handle::Velocity => ("velocity", numbers(&[(to - body.centre()) / ARROW_SECONDS])),
        };
        self.keys.insert(key.to_owned(), value);
        self
    }

    /// The same object without that point of its path or outline.
    pub(crate) fn without(self, handle: Handle) -> Self {
        match handle {
            Handle::Place(key @ ("path" | "points"), at) => self.replacing(key, at..at + 1, None),
            _ => self,
        }
    }

    fn replacing(mut self, key: &str, range: std::ops::Range<usize>, with: Option<Vector>) -> Self {
        let mut places = self.places(key);
        if range.end <= places.len() {
            places.splice(range, with);
            self.set_places(key, &places);
        }
        self
    }
}

fn pair(value: &Value, from: usize) -> Option<Vector> {
    Some(vector(number(value.get(from)?)?, number(value.get(from + 1)?)?))
}

/// Rounded, so that a sum such as 0.1 + 0.2 is written as it would be typed.
fn numbers(pairs: &[Vector]) -> Value {
    Value::Array(
        pairs
            .iter()
            .flat_map(Vector::to_array)
            .map(|part| Value::Float((part * 1e6).round() / 1e6))
            .collect(),
    )
}
