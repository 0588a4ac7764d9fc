//! What never changes while a level is played, built once.

use super::geometry::{Index, Roamer, Roamers, outline};
use super::{Edge, Hopper, Platform, Surface};
use crate::level::{Cell, Facade, Launcher, Level, Map, Pad, Prop, Sign, Solid, Tile, Wind};
use crate::math::{Bounds, Seconds, Ticks, Tiles, Vector, vector};

/// The map's side walls are as good as endless.
const BORDER_REACH: Tiles = 1e12;
/// A checkpoint also notices a player who passes this many tiles over it.
const CHECKPOINT_REACH: i32 = 6;

/// One object, by its place in the stage's list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Platform(usize),
    Hopper(usize),
    Launcher(usize),
    Pad(usize),
    Wind(usize),
    Sign(usize),
    Collectible(usize),
    Ring(usize),
    Checkpoint(usize),
    Goal(usize),
    Spikes(usize),
}

pub(super) enum Entry<'a> {
    Edge(&'a Edge),
    Thing(Thing),
}

impl Entry<'_> {
    pub(super) fn edges(mut visit: impl FnMut(&Edge)) -> impl FnMut(Entry) {
        move |entry| {
            if let Entry::Edge(edge) = entry {
                visit(edge);
            }
        }
    }

    pub(super) fn things(mut visit: impl FnMut(Thing)) -> impl FnMut(Entry) {
        move |entry| {
            if let Entry::Thing(thing) = entry {
                visit(thing);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spikes {
    pub(crate) cell: Cell,
    /// The way that they point.
    pub(crate) facing: Vector,
}

impl Spikes {
    /// From their base to their tips.
    pub(crate) const HEIGHT: Tiles = 0.65;

    pub(crate) fn at(map: &Map, cell: Cell) -> Self {
        let leans = |&(x, y): &(i32, i32)| map.tile(cell.x - x, cell.y - y).is_block();
        let (x, y) = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find(leans).unwrap_or((0, 1));
        Self { cell, facing: vector(x.into(), y.into()) }
    }

    /// Their art, less `margin` all round.
    pub(super) fn bounds(self, margin: Tiles) -> Bounds {
        let (base, across) = (self.cell.middle() - self.facing / 2.0, self.facing.perp() / 2.0);
        Bounds::spanning(base - across, base + across + self.facing * Self::HEIGHT)
            .grown(Vector::splat(-margin))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) map: Map,
    pub(crate) size: Vector,
    pub(crate) solids: Vec<Solid>,
    pub(crate) platforms: Vec<Platform>,
    pub(crate) hoppers: Vec<Hopper>,
    pub(crate) launchers: Vec<Launcher>,
    pub(crate) pads: Vec<Pad>,
    pub(crate) winds: Vec<Wind>,
    pub(crate) props: Vec<Prop>,
    pub(crate) signs: Vec<Sign>,
    pub(crate) facades: Vec<Facade>,
    /// The middle of each one's tile.
    pub(crate) collectibles: Vec<Vector>,
    pub(crate) rings: Vec<Vector>,
    /// The middle of the floor of each one's tile.
    pub(crate) checkpoints: Vec<Vector>,
    pub(crate) goals: Vec<Vector>,
    pub(crate) spikes: Vec<Spikes>,
    /// Every fixed face but the borders.
    pub(crate) edges: Vec<Edge>,
    pub(super) borders: [Edge; 2],
    /// What the player's box can touch, and stays in one neighbourhood.
    things: Vec<Thing>,
    /// Of `edges`, then `things`.
    index: Index,
    roamers: Roamers,
    /// Winds, signs and roamers, which a tick does not look for by their range.
    others: Vec<Thing>,
    others_index: Index,
}

impl Stage {
    /// Faces and spikes. With this many, a stage still fits in 512 MiB.
    pub(crate) const MOST_PARTS: usize = 1_400_000;

    pub(crate) fn would_fit(level: &Level) -> bool {
        let spikes = || level.map.cells().filter(|&(_, tile)| tile == Tile::Spikes).count();
        let is_small = (level.map.width * level.map.height) as usize <= Self::MOST_PARTS / 8;
        is_small
            || outline(&level.map, &level.solid).take(Self::MOST_PARTS + 1).count() + spikes()
                <= Self::MOST_PARTS
    }

    pub(crate) fn new(level: &Level) -> Self {
        let map = &level.map;
        let cells = |wanted: Tile| map.cells().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell);
        let size = vector(map.width.into(), map.height.into());
        let border = |x: Tiles, from: Tiles| Edge::new(vector(x, from), vector(x, -from), Surface::Slick);
        let mut stage = Self {
            map: map.clone(),
            size,
            solids: level.solid.clone(),
            platforms: level.platform.iter().map(Platform::new).collect(),
            hoppers: level.hopper.iter().map(Hopper::new).collect(),
            launchers: level.launcher.clone(),
            pads: level.pad.clone(),
            winds: level.wind.clone(),
            props: level.prop.clone(),
            signs: level.sign.clone(),
            facades: level.facade.clone(),
            collectibles: cells(Tile::Collectible).map(Cell::middle).collect(),
            rings: cells(Tile::Ring).map(Cell::middle).collect(),
            checkpoints: cells(Tile::Checkpoint).map(Cell::floor).collect(),
            goals: cells(Tile::Goal).map(Cell::floor).collect(),
            spikes: cells(Tile::Spikes).map(|cell| Spikes::at(map, cell)).collect(),
            edges: outline(map, &level.solid).collect(),
            borders: [border(0.0, BORDER_REACH), border(size.x, -BORDER_REACH)],
            things: Vec::new(),
            index: Index::new(std::iter::empty()),
            roamers: Roamers::new(&[], |_, _| Bounds::enclosing([])),
            others: Vec::new(),
            others_index: Index::new(std::iter::empty()),
        };
        stage.build_indexes();
        stage
    }

    fn build_indexes(&mut self) {
        let roamers: Vec<Roamer> = self.every_thing().filter_map(|thing| self.roamer(thing)).collect();
        self.roamers = Roamers::new(&roamers, |thing, time| self.range_at(thing, time));
        let is_other =
            |&thing: &Thing| matches!(thing, Thing::Wind(_) | Thing::Sign(_)) || self.roamer(thing).is_some();
        let (others, things): (Vec<Thing>, Vec<Thing>) = self.every_thing().partition(is_other);
        let range = |&thing: &Thing| self.range(thing);
        let index = Index::new(self.edges.iter().map(Edge::bounds).chain(things.iter().map(range)));
        self.others_index = Index::new(others.iter().map(range));
        self.index = index;
        self.things = things;
        self.others = others;
    }

    /// None for a thing that does not travel far.
    fn roamer(&self, thing: Thing) -> Option<Roamer> {
        let (path, period, speed) = match thing {
            Thing::Platform(index) => {
                let platform = &self.platforms[index];
                (&platform.path, platform.period()?, platform.speed)
            }
            Thing::Hopper(index) => {
                let hopper = &self.hoppers[index];
                (&hopper.path, hopper.period()?, hopper.speed)
            }
            _ => return None,
        };
        let span = Bounds::enclosing(path.iter().copied()).size().max_element();
        (span > Roamers::SHORT_RANGE).then_some(Roamer { thing, period, speed })
    }

    fn range_at(&self, thing: Thing, time: Seconds) -> Bounds {
        match thing {
            Thing::Platform(index) => self.platforms[index].bounds_at(time),
            Thing::Hopper(index) => self.hoppers[index].column_at(time),
            _ => self.range(thing),
        }
    }

    fn every_thing(&self) -> impl Iterator<Item = Thing> {
        let each = |kind: fn(usize) -> Thing, count: usize| (0..count).map(kind);
        [
            each(Thing::Platform, self.platforms.len()),
            each(Thing::Hopper, self.hoppers.len()),
            each(Thing::Launcher, self.launchers.len()),
            each(Thing::Pad, self.pads.len()),
            each(Thing::Wind, self.winds.len()),
            each(Thing::Sign, self.signs.len()),
            each(Thing::Collectible, self.collectibles.len()),
            each(Thing::Ring, self.rings.len()),
            each(Thing::Checkpoint, self.checkpoints.len()),
            each(Thing::Goal, self.goals.len()),
            each(Thing::Spikes, self.spikes.len()),
        ]
        .into_iter()
        .flatten()
    }

    /// Where the player's box sets `thing` off; for one that moves, everywhere that it can be.
    pub(crate) fn range(&self, thing: Thing) -> Bounds {
        let standing = |at: Vector, below: Tiles, above: Tiles| Bounds {
            min: at - vector(0.5, below),
            max: at + vector(0.5, above),
        };
        match thing {
            Thing::Platform(index) => self.platforms[index].range(),
            Thing::Hopper(index) => self.hoppers[index].range(),
            Thing::Launcher(index) => standing(self.launchers[index].at, 0.25, 0.75),
            // It throws from its base, so that the height is the one typed.
            Thing::Pad(index) => standing(self.pads[index].at, 0.0, 0.001),
            Thing::Wind(index) => self.winds[index].area.bounds(),
            Thing::Sign(index) => standing(self.signs[index].at, 0.0, 1.0),
            Thing::Collectible(index) => Bounds::around(self.collectibles[index], Vector::splat(0.45)),
            Thing::Ring(index) => Bounds::around(self.rings[index], Vector::splat(0.5)),
            Thing::Checkpoint(index) => {
                let floor = self.checkpoints[index];
                let is_open = |up: &i32| {
                    let tile = self.map.tile(floor.x as i32, floor.y as i32 + up);
                    matches!(tile, Tile::Empty | Tile::Collectible | Tile::Ring)
                };
                standing(floor, -0.05, 0.95 + (1..=CHECKPOINT_REACH).take_while(is_open).count() as f64)
            }
            Thing::Goal(index) => standing(self.goals[index], 0.0, 1.0).grown(Vector::splat(-0.05)),
            Thing::Spikes(index) => self.spikes[index].bounds(0.0),
        }
    }

    /// What the player's box may meet within `bounds` during `tick`.
    pub(super) fn entries_meeting<'a>(
        &'a self,
        bounds: Bounds,
        tick: Ticks,
        mut visit: impl FnMut(Entry<'a>),
    ) {
        self.fixed_entries_meeting(bounds, &mut visit);
        self.roamers.meeting(bounds, tick, |thing| {
            let before = self.range_at(thing, tick.previous().seconds());
            let now = self.range_at(thing, tick.seconds());
            if now.including(before.min).including(before.max).meets(bounds) {
                visit(Entry::Thing(thing));
            }
        });
    }

    /// The same, less what travels far.
    pub(super) fn fixed_entries_meeting<'a>(&'a self, bounds: Bounds, mut visit: impl FnMut(Entry<'a>)) {
        self.borders
            .iter()
            .filter(|edge| edge.bounds().meets(bounds))
            .for_each(|edge| visit(Entry::Edge(edge)));
        self.index.meeting(bounds, |at| match self.edges.get(at) {
            Some(edge) => visit(Entry::Edge(edge)),
            None => visit(Entry::Thing(self.things[at - self.edges.len()])),
        });
    }

    /// The faces of tiles and polygons near `bounds`.
    pub(crate) fn edges_meeting(&self, bounds: Bounds, mut visit: impl FnMut(&Edge)) {
        self.index.meeting(bounds, |at| self.edges.get(at).into_iter().for_each(&mut visit));
    }

    /// Everything whose range is near `bounds`.
    pub(crate) fn things_meeting(&self, bounds: Bounds, mut visit: impl FnMut(Thing)) {
        self.fixed_entries_meeting(bounds, Entry::things(&mut visit));
        self.others_index.meeting(bounds, |at| visit(self.others[at]));
    }

    /// The sum of the winds at `point`.
    pub(super) fn wind_at(&self, point: Vector) -> Vector {
        let mut total = Vector::ZERO;
        self.others_index.meeting(Bounds::spanning(point, point), |at| match self.others[at] {
            Thing::Wind(index) if self.winds[index].area.bounds().holds(point) => {
                total += self.winds[index].velocity
            }
            _ => {}
        });
        total
    }

    /// Whether `point` is inside a tile or a polygon, or beyond a side of the map.
    pub(crate) fn is_solid_at(&self, point: Vector) -> bool {
        let (corner, within) = (point.floor(), point - point.floor());
        let in_tile = match self.map.tile(corner.x as i32, corner.y as i32) {
            Tile::SlopeUp => within.y < within.x,
            Tile::SlopeDown => within.y < 1.0 - within.x,
            tile => tile.is_block(),
        };
        in_tile
            || point.x < 0.0
            || point.x > self.size.x
            || self.solids.iter().any(|solid| solid.holds(point))
    }
}
