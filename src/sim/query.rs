//! The stage at one tick, as the player's box meets it.

use arrayvec::ArrayVec;

use super::geometry::{Edge, Hit, Surface, clip};
use super::now::Now;
use super::object_ref::ObjectRef;
use super::objects::PlacedPlatform;
use crate::config::Tuning;
use crate::math::{Bounds, DT, Side, Tiles, Vector, vector};
use crate::sim::stage::{AnyVisit, Entry, Stage};
use crate::sim::tolerances::{FOOTHOLD, TOUCH};

/// The most that a wall may lean over the player and still be one: 30 degrees.
const MOST_OVERHANG: f64 = 0.5;

/// The broad phase is asked once a tick. A question beyond that answer, or a crowd too large for it, asks again.
pub(super) struct CollisionQuery<'a> {
    pub(super) stage: &'a Stage,
    pub(super) tuning: &'a Tuning,
    pub(super) now: Now<'a>,
    known: Option<Bounds>,
    edges: ArrayVec<&'a Edge, 48>,
    objects: ArrayVec<ObjectRef, 32>,
    platforms: ArrayVec<PlacedPlatform, 8>,
    has_blocks: bool,
}

impl<'a> CollisionQuery<'a> {
    pub(super) fn new(stage: &'a Stage, now: Now<'a>) -> Self {
        Self {
            stage,
            tuning: now.tuning,
            now,
            known: None,
            edges: ArrayVec::new(),
            objects: ArrayVec::new(),
            platforms: ArrayVec::new(),
            has_blocks: false,
        }
    }

    /// Makes questions within `bounds` cheap.
    pub(super) fn focus(&mut self, bounds: Bounds) {
        let mut fits = true;
        self.stage.entries_meeting(&bounds, self.now.tick, &mut |entry| {
            fits &= match entry {
                Entry::Edge(edge) => self.edges.try_push(edge).is_ok(),
                Entry::Object(ObjectRef::Ring(_)) => true,
                Entry::Object(object) => self.objects.try_push(object).is_ok(),
            };
        });
        for &object in &self.objects {
            match object {
                ObjectRef::Platform(index) => fits &= self.platforms.try_push(self.placed(index)).is_ok(),
                ObjectRef::Crumble(_) => self.has_blocks = true,
                _ => {}
            }
        }
        self.known = fits.then_some(bounds);
    }

    fn ask_again(&self, bounds: &Bounds, visit: AnyVisit<'_, 'a>) {
        self.stage.entries_meeting(bounds, self.now.tick, visit);
    }

    fn placed(&self, index: u32) -> PlacedPlatform {
        self.stage.platforms[index as usize].placed(index as u16, &self.now)
    }

    fn knows(&self, bounds: Bounds) -> bool {
        self.known.is_some_and(|known| known.encloses(bounds))
    }

    /// False only if no platform can touch the player's box during this tick.
    pub(super) fn may_touch_a_platform(&self, centre: Vector) -> bool {
        let reach = || Bounds::around(centre, self.tuning.half + TOUCH);
        !self.stage.platforms.is_empty() && (!self.platforms.is_empty() || !self.knows(reach()))
    }

    /// Whether `edges` holds every face that may meet `bounds`, as it does in most ticks.
    fn has_only_terrain(&self, bounds: Bounds) -> bool {
        self.platforms.is_empty() && !self.has_blocks && self.knows(bounds)
    }

    /// As `objects`, with the rings. A tick's one answer leaves them out, as the rope reaches too far to use it.
    pub(super) fn objects_and_rings(&self, bounds: Bounds, visit: impl FnMut(ObjectRef)) {
        self.ask_again(&bounds, &mut Entry::objects(visit));
    }

    /// Every object that the player's box may meet within `bounds` during this tick, and perhaps more.
    pub(super) fn objects(&self, bounds: Bounds, visit: impl FnMut(ObjectRef)) {
        if self.knows(bounds) {
            self.objects.iter().copied().for_each(visit);
        } else {
            self.ask_again(&bounds, &mut Entry::objects(visit));
        }
    }

    /// The faces of the terrain, and of each block that is there.
    pub(super) fn fixed_edges(&self, bounds: Bounds, mut visit: impl FnMut(&Edge)) {
        let mut exact = |edge: &Edge| {
            if edge.bounds().meets(bounds) {
                visit(edge);
            }
        };
        self.blocks(bounds, |_, block| Edge::of_box(block, Surface::Rough).iter().for_each(&mut exact));
        if self.knows(bounds) {
            self.edges.iter().copied().for_each(exact);
        } else {
            self.stage.local_entries_meeting(&bounds, &mut Entry::edges(exact) as AnyVisit);
        }
    }

    /// Fixed edges, and those of each platform with its number.
    pub(super) fn edges(&self, bounds: Bounds, mut visit: impl FnMut(&Edge, Option<u16>)) {
        self.fixed_edges(bounds, |edge| visit(edge, None));
        self.platforms(bounds, |platform| {
            if platform.bounds.meets(bounds) {
                let faces = platform.faces().filter(|face| face.bounds().meets(bounds));
                faces.for_each(|face| visit(&face, Some(platform.index)));
            }
        });
    }

    /// Each block that is there and meets `bounds`.
    pub(super) fn blocks(&self, bounds: Bounds, mut visit: impl FnMut(ObjectRef, Bounds)) {
        if self.stage.crumbles.is_empty() || (!self.has_blocks && self.knows(bounds)) {
            return;
        }
        self.objects(bounds, |name| {
            if let Some(block) = self.stage.object(name).block(&self.now).filter(|block| block.meets(bounds))
            {
                visit(name, block);
            }
        });
    }

    /// The velocity of the point of `object` that follows its path; zero for none.
    pub(super) fn velocity_of(&self, object: Option<ObjectRef>) -> Vector {
        let motion = object.and_then(|object| self.stage.motion_of(object));
        motion.map_or(Vector::ZERO, |motion| motion.shift(&self.now) / DT)
    }

    /// Each platform that may meet `bounds` during this tick.
    pub(super) fn platforms(&self, bounds: Bounds, mut visit: impl FnMut(&PlacedPlatform)) {
        if self.stage.platforms.is_empty() {
            return;
        }
        if self.knows(bounds) {
            return self.platforms.iter().for_each(visit);
        }
        self.ask_again(&bounds, &mut |entry| {
            if let Entry::Object(ObjectRef::Platform(index)) = entry {
                visit(&self.placed(index));
            }
        });
    }

    /// Zero for fixed ground, and for a platform that an edit has removed.
    pub(super) fn platform_velocity(&self, platform: Option<u16>) -> Vector {
        let Some(index) = platform else { return Vector::ZERO };
        let near = self.platforms.iter().find(|placed| placed.index == index).copied();
        let far = || Some(self.stage.platforms.get(usize::from(index))?.placed(index, &self.now));
        near.or_else(far).map_or(Vector::ZERO, |placed| placed.velocity())
    }

    /// Whether the player's box would come within `reach` of a hazard on the way from one centre to another.
    pub(super) fn is_dangerous(&self, from: Vector, to: Vector, reach: Tiles) -> bool {
        let half = self.tuning.half + reach;
        let mut found = false;
        self.objects(Bounds::spanning(from, to).grown(half), |object| {
            let hazard = self.stage.hazard_of(object, &self.now);
            found |= hazard.is_some_and(|hazard| hazard.met_by(half, from, to).is_some());
        });
        found
    }

    /// The first thing in the way of the player's box.
    pub(super) fn cast(&self, centre: Vector, path: Vector) -> Option<Hit> {
        self.cast_among(centre, self.tuning.half, path, |_, _| true)
    }

    /// The same, with no platforms.
    pub(super) fn cast_fixed(&self, centre: Vector, path: Vector) -> Option<Hit> {
        self.cast_among(centre, self.tuning.half, path, |_, platform| platform.is_none())
    }

    pub(super) fn cast_among(
        &self,
        centre: Vector,
        half: Vector,
        path: Vector,
        counts: impl Fn(&Edge, Option<u16>) -> bool,
    ) -> Option<Hit> {
        let bounds = Bounds::spanning(centre, centre + path).grown(half);
        if !self.has_only_terrain(bounds) {
            return self.cast_at_anything(bounds, &mut |edge, platform| {
                counts(edge, platform).then(|| edge.sweep(centre, half, path))?
            });
        }
        let near = self.edges.iter().filter(|edge| edge.bounds().meets(bounds) && counts(edge, None));
        let mut hits = near.filter_map(|edge| edge.sweep(centre, half, path));
        let first = hits.next()?;
        Some(hits.fold(first, |first, hit| if hit.comes_before(&first) { hit } else { first }))
    }

    fn cast_at_anything(
        &self,
        bounds: Bounds,
        sweep: &mut dyn FnMut(&Edge, Option<u16>) -> Option<Hit>,
    ) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        self.edges(bounds, |edge, platform| {
            if let Some(hit) = sweep(edge, platform)
                && first.as_ref().is_none_or(|first| hit.comes_before(first))
            {
                first = Some(Hit { platform, ..hit });
            }
        });
        first
    }

    /// Ground within `depth` below the box. Being wedged between two steep faces counts as level ground.
    pub(super) fn footing(&self, centre: Vector, depth: Tiles) -> Option<Hit> {
        let hit = self.cast(centre, vector(0.0, -depth))?;
        if self.tuning.is_ground(hit.normal) {
            return Some(hit);
        }
        let downhill = clip(Vector::NEG_Y, hit.normal).normalize_or_zero();
        self.cast(centre + hit.travel, downhill * FOOTHOLD).map(|_| Hit { normal: Vector::Y, ..hit })
    }

    pub(super) fn beside(&self, centre: Vector, side: Side, reach: Tiles) -> Option<Hit> {
        self.cast(centre, vector(side.sign() * (reach + TOUCH), 0.0))
    }

    /// Whether the box touches, on this side, a face that leans and is too steep to stand on.
    pub(super) fn leans_beside(&self, centre: Vector, side: Side) -> bool {
        let leans = |normal: Vector| normal.x != 0.0 && normal.y != 0.0 && !self.tuning.is_ground(normal);
        let reach = Bounds::around(centre, self.tuning.half + TOUCH);
        let may_lean = !self.knows(reach) || self.edges.iter().any(|edge| leans(edge.normal));
        may_lean && self.beside(centre, side, 0.0).is_some_and(|hit| leans(hit.normal))
    }

    /// Whether the player can slide on what was hit, and jump off it.
    pub(super) fn is_wall(&self, hit: &Hit) -> bool {
        self.tuning.wall.enabled
            && hit.edge.surface == Surface::Rough
            && hit.is_on_face()
            && !self.tuning.is_ground(hit.normal)
            && hit.normal.y >= -MOST_OVERHANG
    }

    /// Whether a rope could run straight from `from` to `to`, which may lie on a face.
    pub(super) fn sees(&self, from: Vector, to: Vector, blocks: impl Fn(Option<u16>) -> bool) -> bool {
        let path = (to - from) - (to - from).clamp_length_max(TOUCH);
        let mut clear = true;
        self.edges(Bounds::spanning(from, to), |edge, platform| {
            clear &= !(edge.is_solid() && blocks(platform) && edge.met_by(from, path).is_some());
        });
        clear
    }

    /// Whether the player's box is clear of every fixed solid.
    pub(super) fn has_room(&self, centre: Vector) -> bool {
        let half = self.tuning.half;
        let mut clear = !self.stage.is_solid_at(centre);
        self.blocks(Bounds::spanning(centre, centre), |_, _| clear = false);
        self.fixed_edges(Bounds::around(centre, half), |edge| {
            clear &= !(edge.is_solid() && edge.cuts(centre, half))
        });
        clear
    }

    /// Whether the player's box is clear of every solid, platforms too.
    pub(super) fn is_free(&self, centre: Vector) -> bool {
        self.has_room(centre) && !self.is_in_a_platform(centre)
    }

    pub(super) fn is_in_a_platform(&self, centre: Vector) -> bool {
        if !self.may_touch_a_platform(centre) {
            return false;
        }
        let inner = Bounds::around(centre, self.tuning.half - TOUCH);
        let mut inside = false;
        self.platforms(inner, |platform| inside |= !platform.one_way && platform.bounds.meets(inner));
        inside
    }
}
