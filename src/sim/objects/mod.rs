//! Each kind of object, as the simulation plays it. The rest of the simulation knows them through [`Object`].

pub(super) use self::platform::PlacedPlatform;
use super::event::Events;
use super::geometry::Zone;
use super::machines::{MachineState, Signal};
use super::motion::{Cycle, Drive, Motion};
use super::now::Now;
use super::object_ref::ObjectRef;
use super::stimulus::{Changes, Fate, Presence, Stimulus};
use crate::config::Tuning;
use crate::level::{Cell, Level, Movement, Tile, with_objects};
use crate::math::{Bounds, Rate, Seconds, Tiles, Vector, vector};

/// What touching an object does. When several are met at the same moment, the first of these wins.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Effect {
    Finish,
    Kill,
    /// See [`Object::throw`].
    Throw,
    Collect,
    Checkpoint,
    /// Gives back the air jumps, and is told so if any were spent.
    Refill,
    /// It is only told, through [`Object::react`].
    Press,
}

/// Where the player's box sets an object off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trigger {
    pub(crate) zone: Zone,
    /// How far the zone moved during this tick.
    pub(crate) shift: Vector,
    pub(crate) effect: Effect,
}

impl Trigger {
    fn still(zone: Bounds, effect: Effect) -> Option<Self> {
        Some(Self { zone: Zone::Box(zone), shift: Vector::ZERO, effect })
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

/// An elastic rope.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring {
    /// How far it stretches under the player hanging at rest.
    pub(crate) sag: Tiles,
    pub(crate) damping: Rate,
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

    /// For a platform, a ring or a saw.
    fn motion(&self) -> Option<&Motion> {
        None
    }

    fn cycle(&self) -> Option<Cycle> {
        self.motion()?.cycle()
    }

    /// Everywhere that it can matter at this time of its cycle, under any tuning.
    fn range_at(&self, _time: Seconds) -> Bounds {
        self.range()
    }

    /// The point that follows its path.
    fn place(&self, now: &Now) -> Vector {
        self.motion().map_or_else(|| self.range().centre(), |motion| motion.place(now))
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

    /// What makes a rope that holds it elastic.
    fn spring(&self) -> Option<Spring> {
        None
    }

    /// A box that is solid like the terrain while it is there.
    fn block(&self, _now: &Now) -> Option<Bounds> {
        None
    }

    /// When this signal changes, the object is given a state of travel, so that it can advance.
    fn follows(&self) -> Option<Signal> {
        if let Drive::Signal(signal) = self.motion()?.drive { Some(signal) } else { None }
    }

    /// Answers what the player did in this tick.
    fn react(&self, stimulus: Stimulus, now: &Now, events: &mut Events) -> Changes {
        self.motion().and_then(|motion| motion.react(stimulus, now, events)).into_iter().collect()
    }

    /// Moves one of its states on to this tick, before the player moves. A dead player is none.
    fn advance(
        &self,
        state: &mut MachineState,
        now: &Now,
        player: Option<&Presence>,
        events: &mut Events,
    ) -> Fate {
        self.motion().map_or(Fate::Rests, |motion| motion.advance(state, now, player, events))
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

            /// As `find` and then `motion`, with no call through a table.
            pub(super) fn motion_of(&self, object: ObjectRef) -> Option<&Motion> {
                match object { $(ObjectRef::$kind(index) => self.$list.get(index as usize)?.motion(),)* }
            }

            /// The same for `trigger`.
            pub(super) fn trigger_of(&self, object: ObjectRef, now: &Now) -> Option<Trigger> {
                match object { $(ObjectRef::$kind(index) => self.$list.get(index as usize)?.trigger(now),)* }
            }

            /// How many there are of the same kind.
            pub(super) fn count_like(&self, object: ObjectRef) -> usize {
                match object { $(ObjectRef::$kind(_) => self.$list.len(),)* }
            }

            pub(crate) fn all(&self) -> impl Iterator<Item = (ObjectRef, &dyn Object)> {
                self.names().into_iter().map(|name| (name, self.object(name)))
            }

            fn names(&self) -> Vec<ObjectRef> {
                let kinds: &[(fn(u32) -> ObjectRef, usize)] = &[$((ObjectRef::$kind, self.$list.len())),*];
                kinds.iter().flat_map(|&(name, count)| (0..count as u32).map(name)).collect()
            }
        }
    };
}
with_objects!(declare_lists);

impl Objects {
    pub(crate) fn object(&self, object: ObjectRef) -> &dyn Object {
        self.find(object).expect("a stage's index names only its own objects")
    }

    /// Where the object kills, if it does.
    pub(crate) fn hazard_of(&self, object: ObjectRef, now: &Now) -> Option<Zone> {
        self.trigger_of(object, now)
            .filter(|trigger| trigger.effect == Effect::Kill)
            .map(|trigger| trigger.zone)
    }
}

/// Adds to `list` what `build` makes of each copy of a mover.
fn add_copies<T>(
    list: &mut Vec<T>,
    keys: Movement,
    level: &Level,
    name: fn(u32) -> ObjectRef,
    build: impl Fn(ObjectRef, Motion) -> T,
) {
    let first = list.len() as u32;
    let copies = Motion::copies(keys, level, |copy| name(first + copy));
    list.extend((first..).zip(copies).map(|(index, motion)| build(name(index), motion)));
}

/// Row by row, from the bottom.
fn cells_of(wanted: Tile, level: &Level) -> impl Iterator<Item = Cell> {
    level.map.cells().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell)
}

/// One tile wide, from `below` under `at` to `above` over it.
fn standing(at: Vector, below: Tiles, above: Tiles) -> Bounds {
    Bounds { min: at - vector(0.5, below), max: at + vector(0.5, above) }
}
