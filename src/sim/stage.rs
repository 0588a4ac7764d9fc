//! What never changes while a level is played, built once.

use super::geometry::{Edge, Index, Roamer, Roamers, Surface, outline};
use super::machines::Signal;
use super::motion::Drive;
use super::object_ref::ObjectRef;
use super::objects::{Object, Objects};
use crate::level::{Facade, Level, Map, Solid, Tile};
use crate::math::{Bounds, Ticks, Tiles, Vector, vector};

/// The map's side walls are as good as endless.
const BORDER_REACH: Tiles = 1e12;

pub(super) enum Entry<'a> {
    Edge(&'a Edge),
    Object(ObjectRef),
}

/// Every search but a tick's first is handed one of these, or each caller would get its own copy of the search.
pub(super) type AnyVisit<'v, 'a> = &'v mut dyn FnMut(Entry<'a>);

impl Entry<'_> {
    pub(super) fn edges(mut visit: impl FnMut(&Edge)) -> impl FnMut(Entry) {
        move |entry| {
            if let Entry::Edge(edge) = entry {
                visit(edge);
            }
        }
    }

    pub(super) fn objects(mut visit: impl FnMut(ObjectRef)) -> impl FnMut(Entry) {
        move |entry| {
            if let Entry::Object(object) = entry {
                visit(object);
            }
        }
    }
}

/// It derefs to its objects.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) map: Map,
    pub(crate) size: Vector,
    pub(crate) solids: Vec<Solid>,
    pub(crate) facades: Vec<Facade>,
    /// Every fixed face but the borders.
    pub(crate) edges: Vec<Edge>,
    borders: [Edge; 2],
    objects: Objects,
    /// Each signal's name.
    pub(crate) signals: Vec<String>,
    /// For each signal, what follows it.
    followers: Vec<Vec<ObjectRef>>,
    /// Whether anything can carry the player, by the feet or by the rope.
    pub(super) has_carriers: bool,
    /// Whether anything can be dropped through.
    pub(crate) has_one_ways: bool,
    /// What the player's box can touch, and stays in one neighbourhood.
    local: Vec<ObjectRef>,
    /// Of `edges`, then `local`.
    index: Index,
    /// What it can touch, and travels far.
    roamers: Roamers<ObjectRef>,
    /// The roamers and all that is intangible, which a tick does not look for by their range.
    others: Vec<ObjectRef>,
    others_index: Index,
}

impl std::ops::Deref for Stage {
    type Target = Objects;

    fn deref(&self) -> &Objects {
        &self.objects
    }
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
        let size = vector(level.map.width.into(), level.map.height.into());
        let border = |x: Tiles, from: Tiles| Edge::new(vector(x, from), vector(x, -from), Surface::Slick);
        let edges: Vec<Edge> = outline(&level.map, &level.solid).collect();
        let objects = Objects::new(level);
        let roamers: Vec<_> = objects.all().filter_map(|(name, object)| roamer(name, object)).collect();
        let is_local = |&name: &ObjectRef| {
            let object = objects.object(name);
            object.is_tangible() && roamer(name, object).is_none()
        };
        let (local, others): (Vec<_>, Vec<_>) = objects.all().map(|(name, _)| name).partition(is_local);
        let range = |&name: &ObjectRef| objects.object(name).range();
        let mut followers = vec![Vec::new(); level.signals.len()];
        for (name, Signal(signal)) in
            objects.all().filter_map(|(name, object)| Some((name, object.follows()?)))
        {
            followers[usize::from(signal)].push(name);
        }
        Self {
            signals: level.signals.clone(),
            followers,
            has_carriers: !objects.platforms.is_empty()
                || objects.rings.iter().any(|ring| ring.motion.drive != Drive::Still),
            has_one_ways: objects.platforms.iter().any(|platform| platform.one_way)
                || edges.iter().any(|edge| !edge.is_solid()),
            map: level.map.clone(),
            size,
            solids: level.solid.clone(),
            facades: level.facade.clone(),
            borders: [border(0.0, BORDER_REACH), border(size.x, -BORDER_REACH)],
            index: Index::new(edges.iter().map(Edge::bounds).chain(local.iter().map(range)))
                .keeping_answers(size),
            roamers: Roamers::new(&roamers, |name, time| objects.object(name).range_at(time)),
            others_index: Index::new(others.iter().map(range)),
            edges,
            local,
            others,
            objects,
        }
    }

    pub(crate) fn followers(&self, Signal(signal): Signal) -> &[ObjectRef] {
        self.followers.get(usize::from(signal)).map_or(&[], Vec::as_slice)
    }

    /// What the player's box may meet within `bounds` during `tick`.
    pub(super) fn entries_meeting<'a>(
        &'a self,
        bounds: &Bounds,
        tick: Ticks,
        visit: &mut (impl FnMut(Entry<'a>) + ?Sized),
    ) {
        self.local_entries_meeting(bounds, visit);
        self.roamers.meeting(*bounds, tick, |name| {
            let before = self.object(name).range_at(tick.previous().seconds());
            let now = self.object(name).range_at(tick.seconds());
            if now.including(before.min).including(before.max).meets(*bounds) {
                visit(Entry::Object(name));
            }
        });
    }

    /// The same, less what travels far.
    pub(super) fn local_entries_meeting<'a>(
        &'a self,
        &bounds: &Bounds,
        visit: &mut (impl FnMut(Entry<'a>) + ?Sized),
    ) {
        self.borders
            .iter()
            .filter(|edge| edge.bounds().meets(bounds))
            .for_each(|edge| visit(Entry::Edge(edge)));
        self.index.meeting(bounds, |at| match self.edges.get(at) {
            Some(edge) => visit(Entry::Edge(edge)),
            None => visit(Entry::Object(self.local[at - self.edges.len()])),
        });
    }

    /// The faces of tiles and polygons near `bounds`.
    pub(crate) fn edges_meeting(&self, bounds: Bounds, visit: &mut dyn FnMut(&Edge)) {
        self.index.meeting(bounds, |at| self.edges.get(at).into_iter().for_each(&mut *visit));
    }

    /// Every object whose range is near `bounds`.
    pub(crate) fn objects_meeting(&self, bounds: Bounds, visit: &mut dyn FnMut(ObjectRef)) {
        self.local_entries_meeting(&bounds, &mut Entry::objects(&mut *visit) as AnyVisit);
        self.others_index.meeting(bounds, |at| visit(self.others[at]));
    }

    /// The sum of the winds at `point`.
    pub(crate) fn wind_at(&self, point: Vector) -> Vector {
        let mut total = Vector::ZERO;
        self.others_index.meeting(Bounds::spanning(point, point), |at| {
            if let ObjectRef::Wind(index) = self.others[at]
                && self.winds[index as usize].range().holds(point)
            {
                total += self.winds[index as usize].velocity;
            }
        });
        total
    }

    /// Whether `point` is inside a tile or a polygon, or beyond a side of the map.
    pub(crate) fn is_solid_at(&self, point: Vector) -> bool {
        let corner = point.floor();
        let within = point - point.floor();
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

/// None for an object that does not travel far.
fn roamer(name: ObjectRef, object: &dyn Object) -> Option<Roamer<ObjectRef>> {
    let cycle = object.cycle().filter(|cycle| cycle.span > Roamers::<ObjectRef>::SHORT_RANGE)?;
    Some(Roamer { name, period: cycle.period, speed: cycle.speed })
}
