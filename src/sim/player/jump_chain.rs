//! What the player has spent since last being safe.

use serde::Serialize;

use super::wall::Wall;
use crate::config::Tuning;
use crate::math::{Speed, Ticks, Tiles, Vector};
use crate::sim::query::CollisionQuery;

/// Two jumps from nearer than this to one plane are off the same wall.
const SAME_WALL: Tiles = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct WallJump {
    wall: Wall,
    /// On a platform, it is counted from the platform.
    from: Vector,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct JumpChain {
    next: u8,
    /// How much of its curves the glide has used.
    pub(super) glided: Ticks,
    last_wall: Option<WallJump>,
}

impl JumpChain {
    pub(super) fn jumps_left(&self, tuning: &Tuning) -> usize {
        tuning.chain.iter().skip(self.next.into()).filter(|entry| !entry.is_glide()).count()
    }

    /// The entry that a press in the air would use. When all are spent, the glide can be taken up again.
    pub(super) fn peek(&self, endless: bool, tuning: &Tuning) -> Option<u8> {
        let first_jump = || tuning.chain.iter().position(|entry| !entry.is_glide()).map(|entry| entry as u8);
        let endless = if endless && self.jumps_left(tuning) == 0 { first_jump() } else { None };
        endless.or((usize::from(self.next) < tuning.chain.len()).then_some(self.next)).or(tuning.glide_entry)
    }

    pub(super) fn last_wall_jump(&self) -> Option<Vector> {
        self.last_wall.map(|last| last.from)
    }

    /// Gives back the jumps, but does not make one wall a ladder.
    pub(super) fn refill(&mut self) {
        self.next = 0;
    }

    pub(super) fn spend(&mut self, entry: u8) {
        self.next = self.next.max(entry + 1);
    }

    /// The upward speed of a wall jump from `centre`. One wall is no ladder: no jump off it tops the one before.
    pub(super) fn wall_jump(&mut self, centre: Vector, wall: Wall, query: &CollisionQuery) -> Speed {
        let keys = &query.tuning.wall;
        let here = centre - query.platform_top(wall.platform).unwrap_or_default();
        let is_same = |last: &WallJump| {
            let is_level_with = (here - last.from).dot(wall.normal).abs() < SAME_WALL;
            last.wall == wall && is_level_with
        };
        let before = self.last_wall.filter(|last| is_same(last) && !keys.ladder && last.from.y < here.y);
        let from = before.map_or(here, |last| last.from);
        if keys.refill {
            *self = Self::default();
        }
        self.last_wall = Some(WallJump { wall, from });

        // Off a leaning wall the push is partly upward, and that counts toward the height too.
        let twice_gravity = 2.0 * query.tuning.wall_arc.rise_gravity;
        let whole = (twice_gravity * keys.jump_height).sqrt() + wall.normal.y * keys.jump_push;
        let left = whole * whole - twice_gravity * (here.y - from.y);
        left.max(0.0).sqrt().min(whole)
    }
}
