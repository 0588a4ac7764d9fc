//! How long the rope wants to be, and how it gets there.

use super::Rope;
use crate::config::Slack;
use crate::math::{Bounds, DT, Tiles, Vector, approach, vector};
use crate::sim::geometry::Edge;
use crate::sim::query::CollisionQuery;
use crate::sim::slide::Body;
use crate::sim::tolerances::TOUCH;

/// The wanted length runs no farther than this ahead of a rope that cannot follow.
const LEAD: Tiles = 1.5;

impl Rope {
    /// Reels by `reel` (-1 is in), clears the ground, and moves the length one tick toward what is wanted.
    pub(super) fn adjust(&mut self, body: &Body, reel: f64, query: &CollisionQuery) {
        let tuning = query.tuning;
        let keys = &query.tuning.rope;
        let pivot = self.pivot();
        let wound = self.wound();
        let shortest = (wound + keys.min_length).min(self.wanted);
        if reel != 0.0 {
            self.wanted =
                (self.wanted + reel * keys.reel_speed * DT).clamp(shortest, keys.max_length.max(self.wanted));
        }
        if keys.ground_clearance > 0.0 {
            self.wanted =
                self.wanted.min(wound + clear_radius(pivot, self.wanted - wound, body.centre, query));
        }
        let gap = (self.wanted - self.length).abs();
        let mut speed = (gap * keys.spring).min(keys.lift_speed.max(keys.reel_speed));
        if self.wanted < self.length {
            let hauling = body.velocity.dot((pivot - body.centre).normalize_or_zero()).max(0.0);
            speed = speed.min((2.0 * keys.ease_off * tuning.world.gravity * gap).sqrt());
            if self.length - wound - pivot.distance(body.centre) < speed * DT {
                speed = speed.min(hauling + (keys.haul + tuning.world.gravity) * DT);
            }
        }
        self.length = approach(self.length, self.wanted, speed * DT);
    }

    /// With `take_up`, slack is gone as soon as it is made.
    pub(super) fn take_up(&mut self, slack: Tiles, is_paying_out: bool, query: &CollisionQuery) {
        let keys = &query.tuning.rope;
        if keys.slack == Slack::TakeUp {
            self.length = (self.length - slack).max(keys.min_length.min(self.length));
            self.wanted = self.wanted.min(self.length + if is_paying_out { LEAD } else { 0.0 });
        }
    }

    /// Something stops the player `excess` short of the circle. Gives back as much of this tick's hauling.
    pub(super) fn stall(&mut self, excess: Tiles, length_before: Tiles) {
        self.length = (self.length + excess).min(length_before.max(self.length));
        self.wanted = self.wanted.max(self.length - LEAD);
    }
}

/// The longest radius, up to `radius`, that keeps the feet clear of the ground from here to the bottom of the swing.
fn clear_radius(pivot: Vector, radius: Tiles, centre: Vector, query: &CollisionQuery) -> Tiles {
    let tuning = query.tuning;
    let raise = tuning.half.y + tuning.rope.ground_clearance;
    let feet = centre.y - tuning.half.y;
    let under_swing = Bounds {
        min: vector(centre.x.min(pivot.x) - tuning.half.x + TOUCH, pivot.y - radius - raise),
        max: vector(centre.x.max(pivot.x) + tuning.half.x - TOUCH, feet + TOUCH),
    };
    let mut longest = f64::INFINITY;
    if under_swing.min.y > under_swing.max.y {
        return longest;
    }
    query.edges(under_swing, |edge, _| {
        if tuning.is_ground(edge.normal) {
            let ground = nearest_point(edge, under_swing, pivot - vector(0.0, raise));
            let across = ((ground.x - pivot.x).abs() - tuning.half.x).max(0.0);
            let arm = vector(across, pivot.y - ground.y - raise);
            // A hold too low to swing from is left as a tether.
            if arm.y >= tuning.rope.min_length {
                longest = longest.min(arm.length());
            }
        }
    });
    longest
}

/// The nearest point to `target` on the part of a ground edge that lies across `bounds`.
fn nearest_point(edge: &Edge, bounds: Bounds, target: Vector) -> Vector {
    let along = edge.b - edge.a;
    let share_at = |x: Tiles| ((x - edge.a.x) / along.x).clamp(0.0, 1.0);
    let free = (target - edge.a).dot(along) / along.length_squared();
    edge.a + along * free.max(share_at(bounds.min.x)).min(share_at(bounds.max.x))
}
