//! The rope: a circular wall round its last pivot. It pulls and never pushes.

mod aim;
mod constraint;
mod length;
mod wrap;

use serde::Serialize;

pub(super) use self::aim::{Hold, aim};
pub(super) use self::constraint::Pull;
use self::wrap::Winding;
use super::Events;
use super::geometry::{Space, TOUCH};
use super::slide::Body;
use crate::math::{Bounds, Tiles, Vector};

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
    fn carrier_top(index: u16, space: &Space) -> Option<Vector> {
        space.stage.platforms.get(usize::from(index)).map(|platform| platform.top_at(space.tick.seconds()))
    }

    pub(super) fn new(hold: Hold, centre: Vector, space: &Space) -> Self {
        let length = hold.point.distance(centre).max(space.tuning.rope.min_length);
        let carrier =
            hold.platform.and_then(|index| Some((index, hold.point - Self::carrier_top(index, space)?)));
        Self {
            anchor: hold.point,
            carrier,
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
    fn follow(&mut self, body: &mut Body, space: &Space, events: &mut Events) -> Result<(), Broke> {
        let ends = body.trail.iter().skip(1).chain([&body.centre]);
        for (&from, &to) in body.trail.iter().zip(ends) {
            self.winding.follow(self.anchor, from, to, space, events)?;
        }
        body.trail.clear();
        Ok(())
    }

    /// Moves the anchor with its platform. Dragged into a solid, the rope breaks.
    fn ride(&mut self, centre: Vector, space: &Space, events: &mut Events) -> Result<(), Broke> {
        let Some((index, offset)) = self.carrier else { return Ok(()) };
        let (from, to) = (self.anchor, Self::carrier_top(index, space).ok_or(Broke)? + offset);
        let mut is_cut = false;
        space.fixed_edges(Bounds::spanning(from, to), |edge| {
            is_cut |= edge.is_solid() && edge.met_by(from, to - from).is_some();
        });
        if is_cut {
            return Err(Broke);
        }
        self.anchor = to;
        self.winding.follow_anchor(centre, from, to, space, events)
    }

    /// Whether, after an edit, its anchor is still there and no solid lies across it.
    pub(super) fn still_holds(&self, centre: Vector, space: &Space) -> bool {
        let mut is_held = space.stage.rings.contains(&self.anchor);
        let spot = Bounds::around(self.anchor, Vector::splat(TOUCH));
        space.edges(spot, |edge, _| {
            is_held |= edge.is_solid() && edge.cuts(self.anchor, Vector::splat(TOUCH))
        });
        let is_clear = space.sees(centre, self.pivot(), |platform| platform.is_none());
        space.tuning.rope.enabled && is_held && (is_clear || self.winding.is_passing())
    }
}
