//! The rope: a circular wall round its last pivot. It pulls and never pushes.

mod aim;
mod constraint;
mod elastic;
mod length;
mod wrap;

use serde::Serialize;

pub(super) use self::aim::{Anchor, aim};
pub(super) use self::constraint::Pull;
use self::wrap::Winding;
use super::frame::Frame;
use super::motion::Drive;
use super::object_ref::ObjectRef;
use super::query::CollisionQuery;
use super::slide::Body;
use super::{Event, Events};
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::tolerances::TOUCH;

/// The rope has parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Broke;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Rope {
    anchor: Vector,
    /// The object that the anchor is on, and where on it from the point that follows its path.
    carrier: Option<(ObjectRef, Vector)>,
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

    /// What it holds, unless that is the terrain.
    pub(crate) fn held(&self) -> Option<ObjectRef> {
        self.carrier.map(|(object, _)| object)
    }

    /// The object that the pivot moves with.
    pub(super) fn pivot_object(&self) -> Option<ObjectRef> {
        self.held().filter(|_| self.wraps() == 0)
    }

    /// The frame in which a swing from `object` is a plain pendulum. A trolley has none: it follows the player.
    pub(super) fn frame_of(object: Option<ObjectRef>, query: &CollisionQuery) -> Frame {
        Frame::following(query.velocity_of(object.filter(|&object| !is_a_trolley(object, query))))
    }

    /// Where the anchor is on the tick of `query`; none if what it held has gone.
    fn anchor_now(&self, query: &CollisionQuery) -> Option<Vector> {
        let Some((name, offset)) = self.carrier else { return Some(self.anchor) };
        let object = query.stage.find(name)?;
        match name {
            ObjectRef::Platform(_) => Some(object.place(&query.now) + offset),
            _ => object.grip(&query.now).or_else(|| object.block(&query.now).map(|_| self.anchor)),
        }
    }

    fn pivot_now(&self, query: &CollisionQuery) -> Vector {
        self.pivot_object().and_then(|_| self.anchor_now(query)).unwrap_or(self.pivot())
    }

    /// The anchor, then each corner.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vector> + Clone {
        [self.anchor].into_iter().chain(self.winding.corners().iter().copied())
    }

    pub(in crate::sim) fn anchor_and_corners(&self) -> (Vector, &[Vector]) {
        (self.anchor, self.winding.corners())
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

    /// Lets go of corners that have crumbled, and winds round whatever the rope then meets.
    fn unwind_lost_corners(
        &mut self,
        end: Vector,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(), Broke> {
        if !events.iter().any(|event| matches!(event, Event::Crumbled { .. })) {
            return Ok(());
        }
        let is_lost = |&corner: &Vector| {
            let mut is_there = false;
            query.fixed_edges(Bounds::spanning(corner, corner), |edge| {
                is_there |= edge.is_solid() && (edge.a == corner || edge.b == corner);
            });
            !is_there
        };
        if let Some(first) = self.winding.corners().iter().position(is_lost) {
            self.winding.lay_again_from(first, self.anchor, end, query)?;
            events.push(Event::Unwrapped);
        }
        Ok(())
    }

    /// Moves the anchor with what it holds. The rope breaks if that has gone, or drags it into a solid.
    fn ride(&mut self, centre: Vector, query: &CollisionQuery, events: &mut Events) -> Result<(), Broke> {
        let from = self.anchor;
        let to = self.anchor_now(query).ok_or(Broke)?;
        if to == from {
            return Ok(());
        }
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
        let spot = Bounds::around(point, Vector::splat(TOUCH));
        let mut hold = None;
        query.objects_and_rings(spot, |name| {
            if query.stage.object(name).grip(&query.now).is_some_and(|grip| spot.holds(grip)) {
                hold = Some(Anchor { point, object: Some(name) });
            }
        });
        query.edges(spot, |edge, platform| {
            if edge.is_solid() && edge.cuts(point, Vector::splat(TOUCH)) {
                hold.get_or_insert_with(|| Anchor::on_face(point, platform).on_its_block(query));
            }
        });
        let is_clear =
            self.winding.is_passing() || query.sees(centre, self.pivot(), |platform| platform.is_none());
        self.carrier = hold.filter(|_| query.tuning.rope.enabled && is_clear).ok_or(Broke)?.carrier(query);
        Ok(())
    }
}

impl Anchor {
    fn carrier(self, query: &CollisionQuery) -> Option<(ObjectRef, Vector)> {
        let object = self.object?;
        Some((object, self.point - query.stage.object(object).place(&query.now)))
    }
}

fn is_a_trolley(object: ObjectRef, query: &CollisionQuery) -> bool {
    query
        .stage
        .find(object)
        .and_then(|object| object.motion())
        .is_some_and(|motion| motion.drive == Drive::Weight)
}
