//! The objects that a level file lists. Checks, the editor's card and handles, and marks in an SVG all follow from
//! each kind's keys and its [`Placeable`].

mod list;
mod movement;
mod places;
mod sketch;

use toml::{Table, Value};

pub(crate) use self::list::with_objects;
use self::movement::mover_params;
pub(crate) use self::movement::{Drive, Movement, Orbit};
pub(crate) use self::places::{Area, numbers, pair};
pub(crate) use self::sketch::{Ink, Mark, Shape};
use crate::config::{TOP_SPEED, Tuning};
use crate::file::{Fault, Typed};
use crate::math::{Bounds, Tiles, Vector, vector};

/// Thinner things than this are finer than the collision tolerances are meant for.
const SMALLEST: Tiles = 0.01;
/// The editor sizes nothing below this.
const SMALLEST_DRAWN: Tiles = 0.25;

/// What an object does with a signal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wire<'a> {
    Sets(&'a str),
    Follows(&'a str),
}

/// A kind of object, as its table is written. A fault's key is one of the table's own.
pub(crate) trait Placeable {
    /// The keys of a new one at the origin.
    fn template() -> &'static str
    where
        Self: Sized;

    /// Where it stands at the start.
    fn body(&self) -> Bounds;

    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// What cannot work, beyond each key's own range.
    fn errors(&self) -> Vec<Fault> {
        Vec::new()
    }

    /// What works, but not as typed.
    fn warnings(&self, _tuning: &Tuning) -> Vec<Fault> {
        Vec::new()
    }

    /// The editor's handles that are not places: the key that each one sets, and where it is.
    fn knobs(&self) -> Vec<(&'static str, Vector)> {
        Vec::new()
    }

    /// The value of `key` once its knob is dragged to `to`.
    fn knob_value(&self, _key: &str, _to: Vector) -> Option<Value> {
        None
    }

    /// How far to each side of its places it can matter.
    fn reach(&self) -> Vector {
        Vector::ZERO
    }

    /// The keys whose places belong on the floor, where the editor puts them.
    fn footings(&self) -> &'static [&'static str] {
        &[]
    }

    /// Where a player stands to be thrown by it.
    fn throws_from(&self) -> Option<Vector> {
        None
    }

    fn wire(&self) -> Option<Wire<'_>> {
        None
    }

    /// Whether it covers many tiles, which the editor must keep within reach of a click.
    fn is_backdrop(&self) -> bool {
        false
    }
}

macro_rules! declare_kinds {
    (
        tables { $($(#[$_doc:meta])* $table:ident($table_key:ident, $_list:ident), $_most:literal $(as $_role:ident)?;)* }
        terrain { $($(#[$_ground_doc:meta])* $ground:ident($ground_key:ident), $_ground_most:literal $(as $_ground_role:ident)?;)* }
        tiles $_tiles:tt
    ) => {
        declare_kinds!($($table $table_key)* $($ground $ground_key)*);
    };
    ($($kind:ident $key:ident)*) => {
        $(mod $key; pub(crate) use self::$key::*;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum ObjectKind { $($kind,)* }

        impl ObjectKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$kind),*];

            /// The name of its table.
            pub(crate) fn key(self) -> &'static str {
                match self { $(Self::$kind => stringify!($key),)* }
            }

            pub(crate) fn template(self) -> Table {
                let text = match self { $(Self::$kind => $kind::template(),)* };
                text.parse().expect("a test places every kind")
            }

            /// None if `keys` are not this kind's.
            pub(crate) fn read(self, keys: &Table) -> Option<Box<dyn Placeable>> {
                let keys = Value::Table(keys.clone());
                match self { $(Self::$kind => Some(Box::new($kind::from_value(&keys).ok()?)),)* }
            }
        }
    };
}
with_objects!(declare_kinds);

/// Which object of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectId {
    pub(crate) kind: ObjectKind,
    pub(crate) index: usize,
}

impl ObjectId {
    /// A fault in one of this object's own keys, with the key's whole path put before its message.
    pub(crate) fn fault(self, fault: &Fault) -> Fault {
        let key = format!("{}.{}.{}", self.kind.key(), self.index, fault.path);
        Fault::new(key.as_str(), format!("`{key}` {}", fault.message), &fault.remedy)
    }
}

/// The tile that stands on `at`.
fn standing_on(at: Vector) -> Bounds {
    Bounds::around(at + vector(0.0, 0.5), Vector::splat(0.5))
}

/// A warning for `key` if it asks for more speed than anything may have.
fn too_fast(key: &str, velocity: Vector, remedy: &str) -> Vec<Fault> {
    let speed = velocity.length();
    let message = format!("needs {speed:.0} tiles/s, over the limit of {TOP_SPEED}, so it falls short");
    Vec::from_iter((speed > TOP_SPEED).then(|| Fault::new(key, message, remedy)))
}
