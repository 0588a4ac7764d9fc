//! Each kind of object, as the simulation plays it. The rest of the simulation knows them through [`Object`].

use super::now::Now;
use super::object_ref::ObjectRef;
use crate::config::Tuning;
use crate::level::{Cell, Level, Tile, with_objects};
use crate::math::{Bounds, Seconds, Speed, Tiles, Vector, vector};

/// What touching an object does. When several are met at the same moment, the first of these wins.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Effect {
    Finish,
    Kill,
    /// See [`Object::throw`].
    Throw,
    Collect,
    Checkpoint,
}

/// Where the player's box sets an object off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trigger {
    pub(crate) zone: Bounds,
    /// How far the zone moved during this tick.
    pub(crate) shift: Vector,
    pub(crate) effect: Effect,
}

impl Trigger {
    fn still(zone: Bounds, effect: Effect) -> Option<Self> {
        Some(Self { zone, shift: Vector::ZERO, effect })
    }
}

/// A flight under world gravity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    /// Where the thrower stands.
    pub(crate) from: Vector,
    pub(crate) velocity: Vector,
    pub(crate) time: Seconds,
}

/// A motion that the level's clock repeats for ever.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cycle {
    pub(crate) period: Seconds,
    /// The most that it ever has.
    pub(crate) speed: Speed,
    /// The greatest side of the box that its path fits in.
    pub(crate) span: Tiles,
}

pub(crate) trait Object: Sync {
    fn all_in(level: &Level) -> Vec<Self>
    where
        Self: Sized;

    /// Everywhere that it can ever matter to the player's box.
    fn range(&self) -> Bounds;

    /// False for what a tick need not look for round the player.
    fn is_tangible(&self) -> bool {
        true
    }

    fn cycle(&self) -> Option<Cycle> {
        None
    }

    /// Everywhere that it can matter at this time of its cycle, under any tuning.
    fn range_at(&self, _time: Seconds) -> Bounds {
        self.range()
    }

    /// The point that follows its path.
    fn place(&self, _now: &Now) -> Vector {
        self.range().centre()
    }

    fn trigger(&self, _now: &Now) -> Option<Trigger> {
        None
    }

    /// What it does to a player at `feet`; with none, to one who stands right on it.
    fn throw(&self, _feet: Option<Vector>, _tuning: &Tuning) -> Option<Throw> {
        None
    }

    /// The point that the rope can hold, if it is a ring of some kind.
    fn grip(&self, _now: &Now) -> Option<Vector> {
        None
    }
}

macro_rules! declare_lists {
    (
        tables { $($(#[$_doc:meta])* $table:ident($file:ident, $list:ident), $_most:literal $(as $_role:ident)?;)* }
        terrain $_terrain:tt
        tiles { $($tile:ident($tile_file:ident, $tile_list:ident);)* }
    ) => {
        declare_lists!($($table $file $list)* $($tile $tile_file $tile_list)*);
    };
    ($($kind:ident $file:ident $list:ident)*) => {
        $(mod $file; pub(crate) use self::$file::$kind;)*

        /// A level's objects, kind by kind.
        #[derive(Clone, Debug)]
        pub(crate) struct Objects { $(pub(crate) $list: Vec<$kind>,)* }

        impl Objects {
            pub(super) fn new(level: &Level) -> Self {
                Self { $($list: $kind::all_in(level),)* }
            }

            /// None for one that an edit has removed.
            pub(crate) fn find(&self, object: ObjectRef) -> Option<&dyn Object> {
                match object { $(ObjectRef::$kind(index) => Some(self.$list.get(index as usize)?),)* }
            }

            pub(crate) fn all(&self) -> impl Iterator<Item = (ObjectRef, &dyn Object)> {
                std::iter::empty()$(.chain(named(ObjectRef::$kind, &self.$list)))*
            }
        }
    };
}
with_objects!(declare_lists);

impl Objects {
    pub(crate) fn object(&self, object: ObjectRef) -> &dyn Object {
        self.find(object).expect("a stage's index names only its own objects")
    }
}

fn named<T: Object>(
    name: fn(u32) -> ObjectRef,
    list: &[T],
) -> impl Iterator<Item = (ObjectRef, &dyn Object)> {
    (0..).zip(list).map(move |(index, object)| (name(index), object as &dyn Object))
}

/// Row by row, from the bottom.
fn cells_of(wanted: Tile, level: &Level) -> impl Iterator<Item = Cell> {
    level.map.cells().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell)
}

/// One tile wide, from `below` under `at` to `above` over it.
fn standing(at: Vector, below: Tiles, above: Tiles) -> Bounds {
    Bounds { min: at - vector(0.5, below), max: at + vector(0.5, above) }
}
