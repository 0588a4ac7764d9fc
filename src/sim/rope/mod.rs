//! The rope: a circular wall round its last pivot. It pulls and never pushes.

mod aim;
mod constraint;
mod length;
mod wrap;

use serde::Serialize;

pub(super) use self::aim::{Anchor, aim};
pub(super) use self::constraint::Pull;
use self::wrap::Winding;
use super::Events;
use super::query::CollisionQuery;
use super::slide::Body;
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::tolerances::TOUCH;

/// The rope has parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Broke;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Rope {
    anchor: Vector,
    /// The platform that the anchor is on, and where on it from the middle of its top.
    carrier: Option<(u16, Vector)>,
    winding: Winding,
    /// The whole length, which chases the wanted one.
    length: Tiles,
    wanted: Tiles,
    is_taut: bool,
}

impl Rope {
    pub(super) fn new(hold: Anchor, centre: Vector, query: &CollisionQuery) -> Self {
        let keys = &query.tuning.rope;
        let length = hold.point.distance(centre).clamp(keys.min_length, keys.max_length);
        Self {
            anchor: hold.point,
            carrier: hold.carrier(query),
            winding: Winding::default(),
            length,
            wanted: length,
            is_taut: false,
        }
    }

    /// Where it took hold.
    pub(crate) fn anchor(&self) -> Vector {
        self.anchor
    }

    /// What the player swings round: the last corner, or else the anchor.
    pub(crate) fn pivot(&self) -> Vector {
        self.winding.corners().last().copied().unwrap_or(self.anchor)
    }

    /// Where the pivot is once its platform has moved on to the tick of `query`.
    fn pivot_now(&self, query: &CollisionQuery) -> Vector {
        let top = query.platform_top(self.pivot_platform());
        top.zip(self.carrier).map_or(self.pivot(), |(top, (_, offset))| top + offset)
    }

    /// The platform that the pivot moves with.
    pub(super) fn pivot_platform(&self) -> Option<u16> {
        self.carrier.filter(|_| self.wraps() == 0).map(|(index, _)| index)
    }

    /// The anchor, then each corner.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vector> + Clone {
        [self.anchor].into_iter().chain(self.winding.corners().iter().copied())
    }

    pub(crate) fn wraps(&self) -> usize {
        self.winding.corners().len()
    }

    /// All that is paid out, over every corner.
    pub(crate) fn length(&self) -> Tiles {
        self.length
    }

    /// What is left beyond the pivot.
    pub(crate) fn free_length(&self) -> Tiles {
        (self.length - self.wound()).max(0.0)
    }

    pub(crate) fn is_taut(&self) -> bool {
        self.is_taut
    }

    fn wound(&self) -> Tiles {
        self.points().zip(self.winding.corners()).map(|(from, &to)| from.distance(to)).sum()
    }

    /// Wraps and unwraps along every stretch that the body has moved.
    fn follow(&mut self, body: &mut Body, query: &CollisionQuery, events: &mut Events) -> Result<(), Broke> {
        let ends = body.trail.iter().skip(1).chain([&body.centre]);
        for (&from, &to) in body.trail.iter().zip(ends) {
            self.winding.follow(self.anchor, from, to, query, events)?;
        }
        body.trail.clear();
        Ok(())
    }

    /// Moves the anchor with its platform. Dragged into a solid, the rope breaks.
    fn ride(&mut self, centre: Vector, query: &CollisionQuery, events: &mut Events) -> Result<(), Broke> {
        let Some((index, offset)) = self.carrier else { return Ok(()) };
        let from = self.anchor;
        let to = query.platform_top(Some(index)).ok_or(Broke)? + offset;
        let mut is_cut = false;
        query.fixed_edges(Bounds::spanning(from, to), |edge| {
            is_cut |= edge.is_solid() && edge.met_by(from, to - from).is_some();
        });
        if is_cut {
            return Err(Broke);
        }
        self.anchor = to;
        self.winding.follow_anchor(centre, from, to, query, events)
    }

    /// After an edit, finds what its anchor is now on. It breaks if that is nothing, or if a solid lies across it.
    pub(super) fn take_hold_again(&mut self, centre: Vector, query: &CollisionQuery) -> Result<(), Broke> {
        let point = self.anchor;
        let mut hold = query
            .stage
            .rings
            .iter()
            .any(|ring| ring.middle == point)
            .then_some(Anchor { point, platform: None });
        query.edges(Bounds::around(point, Vector::splat(TOUCH)), |edge, platform| {
            if edge.is_solid() && edge.cuts(point, Vector::splat(TOUCH)) {
                hold.get_or_insert(Anchor { point, platform });
            }
        });
        let is_clear =
            self.winding.is_passing() || query.sees(centre, self.pivot(), |platform| platform.is_none());
        self.carrier = hold.filter(|_| query.tuning.rope.enabled && is_clear).ok_or(Broke)?.carrier(query);
        Ok(())
    }
}

impl Anchor {
    fn carrier(self, query: &CollisionQuery) -> Option<(u16, Vector)> {
        Some((self.platform?, self.point - query.platform_top(self.platform)?))
    }
}
