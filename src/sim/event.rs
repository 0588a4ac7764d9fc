//! What happened during a tick, as data for the trace, the camera, particles and sound.

use arrayvec::ArrayVec;
use strum::IntoStaticStr;

use crate::math::{Speed, Vector};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    // Each of the rest comes from a machine, and `at` is where that stands.
    /// A switch came on, or its time began again.
    Switched {
        at: Vector,
    },
    /// A switch's time ran out.
    SwitchedOff {
        at: Vector,
    },
    /// A windlass was wound one notch, to this share of full.
    Ratcheted {
        at: Vector,
        share: f64,
    },
    /// A windlass reached full.
    Wound {
        at: Vector,
    },
    /// Crumbling stone or a brittle ring began to give.
    Cracked {
        at: Vector,
    },
    Crumbled {
        at: Vector,
    },
    Refilled {
        at: Vector,
    },
    /// Crumbled stone, a broken ring or a refill came back.
    Restored {
        at: Vector,
    },
    /// A mover or a tide that was at rest set off.
    Started {
        at: Vector,
    },
    /// A mover that was set off came to its stop.
    Stopped {
        at: Vector,
    },
}

impl Event {
    /// Its word in the trace.
    pub(crate) fn word(self) -> &'static str {
        self.into()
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
