//! The three kinds of simulated player.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::math::{Factor, Seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Skill {
    Novice,
    Average,
    Expert,
}

/// A player's limits, and their taste in plans. A plan's cost is counted in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Profile {
    /// The standard deviation of the moment of each press.
    pub(super) error: Seconds,
    /// From something happening to the first press that answers it.
    pub(super) reaction: Seconds,
    /// What one change of keys costs.
    pub(super) key_cost: Seconds,
    /// What a second of reeling costs.
    pub(super) reel_cost: Factor,
    /// What a second off the ground costs, beside its time.
    pub(super) air_cost: Factor,
    /// What each corner costs that the rope winds round, since that is hard to foresee.
    pub(super) wrap_cost: Seconds,
    /// A leg that costs no more than this above what was hoped for is taken without a search.
    pub(super) easy_going: Seconds,
    /// What a death costs.
    pub(super) dread: Seconds,
    /// How the risks that were rehearsed at average skill weigh at this one.
    pub(super) caution: Factor,
    pub(super) stops_to_look: bool,
}

impl Profile {
    /// Of the player whose route is taken for the kindest.
    pub(super) const WARY: Self = Self {
        error: 0.08,
        reaction: 0.22,
        key_cost: 0.12,
        reel_cost: 3.0,
        air_cost: 0.3,
        wrap_cost: 0.5,
        easy_going: 0.1,
        dread: 16.0,
        caution: 2.5,
        stops_to_look: false,
    };
}

impl Skill {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn word(self) -> &'static str {
        self.into()
    }

    pub(super) fn profile(self) -> Profile {
        match self {
            Self::Novice => Profile {
                error: 0.09,
                reaction: 0.38,
                key_cost: 0.16,
                reel_cost: 6.0,
                air_cost: 0.8,
                wrap_cost: 2.0,
                easy_going: 0.35,
                dread: 8.0,
                caution: 1.6,
                stops_to_look: true,
            },
            Self::Average => Profile {
                error: 0.06,
                reaction: 0.29,
                key_cost: 0.12,
                reel_cost: 3.0,
                air_cost: 0.5,
                wrap_cost: 1.2,
                easy_going: 0.25,
                dread: 8.0,
                caution: 1.0,
                stops_to_look: false,
            },
            Self::Expert => Profile {
                error: 0.035,
                reaction: 0.22,
                key_cost: 0.05,
                reel_cost: 0.0,
                air_cost: 0.0,
                wrap_cost: 0.1,
                easy_going: 0.12,
                dread: 8.0,
                caution: 0.5,
                stops_to_look: false,
            },
        }
    }
}
