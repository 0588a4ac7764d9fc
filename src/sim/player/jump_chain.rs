//! What the player has spent since last being safe.

use serde::Serialize;

use crate::config::Tuning;
use crate::math::{Ticks, Tiles, Vector};

/// Two jumps from nearer than this to one plane are off the same wall.
const SAME_WALL: Tiles = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct WallJump {
    normal: Vector,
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

    pub(super) fn spend(&mut self, entry: u8) {
        self.next = self.next.max(entry + 1);
    }

    /// The height of a wall jump from `centre`. One wall is no ladder: no jump off it tops the one before.
    pub(super) fn wall_jump(&mut self, centre: Vector, normal: Vector, tuning: &Tuning) -> Tiles {
        let is_same =
            |last: &WallJump| last.normal == normal && (centre - last.from).dot(normal).abs() < SAME_WALL;
        let before =
            self.last_wall.filter(|last| is_same(last) && !tuning.wall.ladder && last.from.y < centre.y);
        let from = before.map_or(centre, |last| last.from);
        if tuning.wall.refill {
            *self = Self::default();
        }
        self.last_wall = Some(WallJump { normal, from });
        (tuning.wall.jump_height - (centre.y - from.y)).max(0.0)
    }
}
