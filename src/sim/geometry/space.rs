//! The stage at one tick, as the player's box meets it.

use arrayvec::ArrayVec;

use super::{Edge, Hit, Surface, TOUCH, clip};
use crate::config::Tuning;
use crate::math::{Bounds, Side, Ticks, Tiles, Vector, vector};
use crate::sim::stage::{Entry, Stage, Thing};

/// The most that a wall may lean over the player and still be one: 30 degrees.
const MOST_OVERHANG: f64 = 0.5;

/// The broad phase is asked once a tick. A question beyond that answer, or a crowd too large for it, asks again.
pub(in crate::sim) struct Space<'a> {
    pub(in crate::sim) stage: &'a Stage,
    pub(in crate::sim) tuning: &'a Tuning,
    pub(in crate::sim) tick: Ticks,
    known: Option<Bounds>,
    edges: ArrayVec<&'a Edge, 48>,
    things: ArrayVec<Thing, 32>,
}

impl<'a> Space<'a> {
    pub(in crate::sim) fn new(stage: &'a Stage, tuning: &'a Tuning, tick: Ticks) -> Self {
        Self { stage, tuning, tick, known: None, edges: ArrayVec::new(), things: ArrayVec::new() }
    }

    /// Makes questions within `bounds` cheap.
    pub(in crate::sim) fn focus(&mut self, bounds: Bounds) {
        let mut fits = true;
        self.stage.entries_meeting(bounds, self.tick, |entry| {
            fits &= match entry {
                Entry::Edge(edge) => self.edges.try_push(edge).is_ok(),
                Entry::Thing(thing) => self.things.try_push(thing).is_ok(),
            };
        });
        self.known = fits.then_some(bounds);
    }

    fn knows(&self, bounds: Bounds) -> bool {
        self.known.is_some_and(|known| known.encloses(bounds))
    }

    /// Everything but winds and signs that may meet `bounds` during this tick, and perhaps more.
    pub(in crate::sim) fn things(&self, bounds: Bounds, visit: impl FnMut(Thing)) {
        if self.knows(bounds) {
            self.things.iter().copied().for_each(visit);
        } else {
            self.stage.entries_meeting(bounds, self.tick, Entry::things(visit));
        }
    }

    pub(in crate::sim) fn fixed_edges(&self, bounds: Bounds, mut visit: impl FnMut(&Edge)) {
        let exact = |edge: &Edge| {
            if edge.bounds().meets(bounds) {
                visit(edge);
            }
        };
        if self.knows(bounds) {
            self.edges.iter().copied().for_each(exact);
        } else {
            self.stage.fixed_entries_meeting(bounds, Entry::edges(exact));
        }
    }

    /// Fixed edges, and those of each platform with its number.
    pub(in crate::sim) fn edges(&self, bounds: Bounds, mut visit: impl FnMut(&Edge, Option<u16>)) {
        self.fixed_edges(bounds, |edge| visit(edge, None));
        self.things(bounds, |thing| {
            let Thing::Platform(index) = thing else { return };
            let faces = self.stage.platforms[index].faces(self.tick);
            faces
                .filter(|face| face.bounds().meets(bounds))
                .for_each(|face| visit(&face, Some(index as u16)));
        });
    }

    /// The first thing in the way of the player's box.
    pub(in crate::sim) fn cast(&self, centre: Vector, path: Vector) -> Option<Hit> {
        self.cast_among(centre, self.tuning.half, path, |_, _| true)
    }

    /// The same, with no platforms.
    pub(in crate::sim) fn cast_fixed(&self, centre: Vector, path: Vector) -> Option<Hit> {
        self.cast_among(centre, self.tuning.half, path, |_, platform| platform.is_none())
    }

    pub(in crate::sim) fn cast_among(
        &self,
        centre: Vector,
        half: Vector,
        path: Vector,
        counts: impl Fn(&Edge, Option<u16>) -> bool,
    ) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        self.edges(Bounds::spanning(centre, centre + path).grown(half), |edge, platform| {
            if counts(edge, platform)
                && let Some(hit) = edge.sweep(centre, half, path)
                && first.is_none_or(|first| hit.comes_before(&first))
            {
                first = Some(Hit { platform, ..hit });
            }
        });
        first
    }

    /// Ground within `depth` below the box. Being wedged between two steep faces counts as level ground.
    pub(in crate::sim) fn footing(&self, centre: Vector, depth: Tiles) -> Option<Hit> {
        let hit = self.cast(centre, vector(0.0, -depth))?;
        if self.tuning.is_ground(hit.normal) {
            return Some(hit);
        }
        let downhill = clip(Vector::NEG_Y, hit.normal).normalize_or_zero();
        self.cast(centre + hit.travel, downhill * TOUCH * 10.0).map(|_| Hit { normal: Vector::Y, ..hit })
    }

    pub(in crate::sim) fn beside(&self, centre: Vector, side: Side, reach: Tiles) -> Option<Hit> {
        self.cast(centre, vector(side.sign() * (reach + TOUCH), 0.0))
    }

    /// Whether the player can slide on what was hit, and jump off it.
    pub(in crate::sim) fn is_wall(&self, hit: &Hit) -> bool {
        self.tuning.wall.enabled
            && hit.edge.surface == Surface::Rough
            && hit.is_on_face()
            && !self.tuning.is_ground(hit.normal)
            && hit.normal.y >= -MOST_OVERHANG
    }

    /// Whether a rope could run straight from `from` to `to`, which may lie on a face.
    pub(in crate::sim) fn sees(
        &self,
        from: Vector,
        to: Vector,
        blocks: impl Fn(Option<u16>) -> bool,
    ) -> bool {
        let path = (to - from) - (to - from).clamp_length_max(TOUCH);
        let mut clear = true;
        self.edges(Bounds::spanning(from, to), |edge, platform| {
            clear &= !(edge.is_solid() && blocks(platform) && edge.met_by(from, path).is_some());
        });
        clear
    }

    /// Whether the player's box is clear of every fixed solid.
    pub(in crate::sim) fn has_room(&self, centre: Vector) -> bool {
        let (half, mut clear) = (self.tuning.half, !self.stage.is_solid_at(centre));
        self.fixed_edges(Bounds::around(centre, half), |edge| {
            clear &= !(edge.is_solid() && edge.cuts(centre, half))
        });
        clear
    }

    /// Whether the player's box is clear of every solid, platforms too.
    pub(in crate::sim) fn is_free(&self, centre: Vector) -> bool {
        self.has_room(centre) && !self.is_in_a_platform(centre)
    }

    pub(in crate::sim) fn is_in_a_platform(&self, centre: Vector) -> bool {
        let (inner, mut inside) = (Bounds::around(centre, self.tuning.half - TOUCH), false);
        self.things(inner, |thing| {
            let Thing::Platform(index) = thing else { return };
            let platform = &self.stage.platforms[index];
            inside |= !platform.one_way && platform.bounds(self.tick).meets(inner);
        });
        inside
    }
}
