//! What happened during a tick, as data for the trace, the camera, particles and sound.

use arrayvec::ArrayVec;

use crate::math::{Speed, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Jumped,
    /// Comes beside `Jumped`.
    LongJumped,
    AirJumped,
    WallJumped,
    GlideOpened,
    /// `impact` is the speed into the ground.
    Landed {
        impact: Speed,
    },
    /// A quick turn began.
    Skidded,
    Attached,
    Released,
    /// A jump added the release boost.
    Boosted,
    /// The rope went taut and took `impact` out of the fall.
    Snapped {
        impact: Speed,
    },
    Wrapped {
        corner: Vector,
    },
    Unwrapped,
    RopeBroke,
    /// A swing met a wall fast enough to flip the player. `normal` points out of the wall.
    Flipped {
        normal: Vector,
    },
    /// A pad or a launcher, standing at `from`, threw the player.
    Launched {
        from: Vector,
    },
    /// A clean swing joined the style chain.
    Styled {
        points: u32,
    },
    StyleBanked {
        points: u32,
    },
    StyleLost,
    Died,
    Respawned,
    Retried,
    Checkpoint {
        index: u16,
    },
    Collected {
        index: u16,
    },
    Finished,
}

impl Event {
    /// Its word in the trace.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Jumped => "jumped",
            Self::LongJumped => "long_jumped",
            Self::AirJumped => "air_jumped",
            Self::WallJumped => "wall_jumped",
            Self::GlideOpened => "glide_opened",
            Self::Landed { .. } => "landed",
            Self::Skidded => "skidded",
            Self::Attached => "attached",
            Self::Released => "released",
            Self::Boosted => "boosted",
            Self::Snapped { .. } => "snapped",
            Self::Wrapped { .. } => "wrapped",
            Self::Unwrapped => "unwrapped",
            Self::RopeBroke => "rope_broke",
            Self::Flipped { .. } => "flipped",
            Self::Launched { .. } => "launched",
            Self::Styled { .. } => "styled",
            Self::StyleBanked { .. } => "style_banked",
            Self::StyleLost => "style_lost",
            Self::Died => "died",
            Self::Respawned => "respawned",
            Self::Retried => "retried",
            Self::Checkpoint { .. } => "checkpoint",
            Self::Collected { .. } => "collected",
            Self::Finished => "finished",
        }
    }
}

/// The events of one tick, in order. `World::step` empties it first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Events(ArrayVec<Event, 48>);

impl Events {
    /// When the list is full the newest takes the last place, because `Died` and `Finished` come last.
    pub(super) fn push(&mut self, event: Event) {
        if self.0.is_full() {
            self.0.pop();
        }
        self.0.push(event);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

impl std::ops::Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
