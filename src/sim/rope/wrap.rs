//! Winding round corners. Each wrap and unwrap is found at the exact point of the path where it happens.

use serde::Serialize;

use super::Broke;
use crate::config::WrapMode;
use crate::math::{Bounds, Vector};
use crate::sim::query::CollisionQuery;
use crate::sim::tolerances::{FOOTHOLD, IN_LINE};
use crate::sim::{Event, Events};

const MOST_CORNERS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Winding {
    corners: [Vector; MOST_CORNERS],
    count: u8,
    /// Bit n is set if the rope turns left at corner n.
    turns_left: u32,
    /// With `zones`: it is going through a solid, until it is clear again.
    is_passing: bool,
}

/// A corner that the rope meets, and where its moving end is at that moment.
#[derive(Clone, Copy)]
struct Snag {
    corner: Vector,
    end: Vector,
    turns_left: bool,
}

impl Winding {
    pub(super) fn corners(&self) -> &[Vector] {
        &self.corners[..self.count.into()]
    }

    pub(super) fn is_passing(&self) -> bool {
        self.is_passing
    }

    /// The player's end moves from `from` to `to`.
    pub(super) fn follow(
        &mut self,
        anchor: Vector,
        from: Vector,
        to: Vector,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(), Broke> {
        self.sweep(anchor, [from, to], to, query, events)?;
        let pivot = self.corners().last().copied().unwrap_or(anchor);
        self.is_passing = self.is_passing && !query.sees(to, pivot, |platform| platform.is_none());
        Ok(())
    }

    /// The anchor moves from `from` to `to`: the same thing, seen from the other end.
    pub(super) fn follow_anchor(
        &mut self,
        player: Vector,
        from: Vector,
        to: Vector,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(), Broke> {
        self.reverse();
        let outcome = self.sweep(player, [from, to], player, query, events);
        self.reverse();
        outcome
    }

    /// Takes the rope off its corners from the `first` on, and draws its end along the way that it lay. So it comes to
    /// lie on the same side of every solid that is still there.
    pub(super) fn lay_again_from(
        &mut self,
        first: usize,
        anchor: Vector,
        player: Vector,
        query: &CollisionQuery,
    ) -> Result<(), Broke> {
        let old = *self;
        let count = old.corners().len();
        let point = |at: usize| if at < count { old.corners[at] } else { player };
        let just_outside = |at: usize| {
            let before = at.checked_sub(1).map_or(anchor, point);
            let onward =
                (point(at) - before).normalize_or_zero() + (point(at + 1) - point(at)).normalize_or_zero();
            let inward = if old.turns_left >> at & 1 == 1 { onward.perp() } else { -onward.perp() };
            point(at) - inward.normalize_or_zero() * FOOTHOLD
        };
        while self.corners().len() > first {
            self.pop();
        }
        let mut from = old.corners[first];
        for to in (first..count).map(just_outside).chain([player]) {
            self.sweep(anchor, [from, to], player, query, &mut Events::default())?;
            from = to;
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        fixed: Vector,
        [mut from, to]: [Vector; 2],
        player: Vector,
        query: &CollisionQuery,
        events: &mut Events,
    ) -> Result<(), Broke> {
        let keys = &query.tuning.rope;
        for _ in 0..=2 * MOST_CORNERS {
            let pivot = self.corners().last().copied().unwrap_or(fixed);
            let straight =
                if keys.wrap == WrapMode::Sticky { None } else { self.straightens(fixed, from, to) };
            let snag =
                if self.is_passing { None } else { first_snag(pivot, from, straight.unwrap_or(to), query) };
            let distance =
                snag.filter(|_| keys.wrap == WrapMode::Zones).map(|snag| snag.corner.distance(player));
            match (snag, straight) {
                _ if distance.is_some_and(|distance| distance < keys.break_within) => return Err(Broke),
                _ if distance.is_some_and(|distance| distance > keys.pass_beyond) => self.is_passing = true,
                (Some(snag), _) => {
                    self.push(snag)?;
                    from = snag.end;
                    events.push(Event::Wrapped { corner: snag.corner });
                }
                (None, Some(end)) => {
                    self.pop();
                    from = end;
                    events.push(Event::Unwrapped);
                }
                (None, None) => return Ok(()),
            }
        }
        Err(Broke)
    }

    /// Where on the path the rope comes straight at its last corner.
    fn straightens(&self, fixed: Vector, from: Vector, to: Vector) -> Option<Vector> {
        let (&corner, earlier) = self.corners().split_last()?;
        let span = corner - earlier.last().copied().unwrap_or(fixed);
        let sense = if self.turns_left >> earlier.len() & 1 == 1 { 1.0 } else { -1.0 };
        let [before, after] = [from, to].map(|end| sense * span.perp_dot(end - corner));
        let end = from.lerp(to, before.max(0.0) / (before.max(0.0) - after));
        (after < 0.0 && after < before && span.dot(end - corner) > 0.0).then_some(end)
    }

    /// With no corner left to hold, it breaks.
    fn push(&mut self, snag: Snag) -> Result<(), Broke> {
        *self.corners.get_mut(usize::from(self.count)).ok_or(Broke)? = snag.corner;
        self.turns_left |= u32::from(snag.turns_left) << self.count;
        self.count += 1;
        Ok(())
    }

    fn pop(&mut self) {
        self.count -= 1;
        self.corners[usize::from(self.count)] = Vector::ZERO;
        self.turns_left &= !(1 << self.count);
    }

    /// Walked from the other end, each left turn is a right turn.
    fn reverse(&mut self) {
        self.corners[..self.count.into()].reverse();
        self.turns_left = (!self.turns_left).reverse_bits().unbounded_shr(32 - u32::from(self.count));
    }
}

/// The first corner in the triangle that the rope sweeps; of several in line, the farthest.
fn first_snag(pivot: Vector, from: Vector, to: Vector, query: &CollisionQuery) -> Option<Snag> {
    let start = from - pivot;
    let path = to - from;
    let area = start.perp_dot(path);
    if area == 0.0 {
        return None;
    }
    let sense = area.signum();
    let mut first: Option<Vector> = None;
    query.fixed_edges(Bounds::spanning(from, to).including(pivot), |edge| {
        for (corner, other) in [(edge.a, edge.b), (edge.b, edge.a)] {
            let arm = corner - pivot;
            let is_swept = sense * start.perp_dot(arm) >= -IN_LINE
                && sense * arm.perp_dot(to - pivot) > 0.0
                && sense * path.perp_dot(corner - from) > 0.0
                && arm.dot(start + to - pivot) > 0.0;
            // A corner that was just let go of lies on the rope too, but its solid is behind.
            let is_in_the_way = sense * arm.perp_dot(other - corner) > IN_LINE;
            let comes_first = |first: Vector| match sense * arm.perp_dot(first - pivot) {
                lead if lead.abs() <= IN_LINE => arm.length_squared() > first.distance_squared(pivot),
                lead => lead > 0.0,
            };
            if edge.is_solid() && is_swept && is_in_the_way && first.is_none_or(comes_first) {
                first = Some(corner);
            }
        }
    });
    first.map(|corner| {
        let arm = corner - pivot;
        let share = start.perp_dot(arm) / arm.perp_dot(path);
        let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
        Snag { corner, end: from + path * share, turns_left: sense > 0.0 }
    })
}
