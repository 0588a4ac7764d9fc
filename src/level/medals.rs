//! The times that a level asks for, and which medal a run earns.

use strum::VariantArray;

use crate::file::params;
use crate::math::{Seconds, Ticks};

params! {
    #[derive(Copy)]
    struct Medals {
        /// Finishing within this earns platinum, for a run near the solver's. Left out, there is none.
        platinum: Option<Seconds> in 0.01..=86400.0,
        /// Within this, gold.
        gold: Seconds in 0.01..=86400.0,
        /// Within this, silver.
        silver: Seconds in 0.01..=86400.0,
        /// Within this, bronze.
        bronze: Seconds in 0.01..=86400.0,
    }
}

/// The least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub(crate) fn earned(time: Ticks, medals: Option<Medals>) -> Option<Self> {
        let met = medals?.times().filter(|&(_, limit)| time <= Ticks::nearest(limit));
        met.map(|(medal, _)| medal).max()
    }

    /// Its key in `[medals]`.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
            Self::Platinum => "platinum",
        }
    }
}

impl Medals {
    /// Each medal that is on offer, the least first.
    pub(crate) fn times(self) -> impl DoubleEndedIterator<Item = (Medal, Seconds)> {
        Medal::VARIANTS.iter().filter_map(move |&medal| Some((medal, self.time(medal)?)))
    }

    pub(crate) fn time(self, medal: Medal) -> Option<Seconds> {
        match medal {
            Medal::Bronze => Some(self.bronze),
            Medal::Silver => Some(self.silver),
            Medal::Gold => Some(self.gold),
            Medal::Platinum => self.platinum,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_medal_is_earned_up_to_its_exact_time() {
        let medals = Medals { platinum: Some(5.0), gold: 10.0, silver: 20.0, bronze: 30.0 };
        let earned = [600, 601, 1200, 1201, 3600].map(|ticks| Medal::earned(Ticks(ticks), Some(medals)));
        assert_eq!(
            earned,
            [Medal::Platinum, Medal::Gold, Medal::Gold, Medal::Silver, Medal::Bronze].map(Some)
        );
        assert_eq!(Medal::earned(Ticks(3601), Some(medals)), None);
        assert_eq!(Medal::earned(Ticks(1), Some(Medals { platinum: None, ..medals })), Some(Medal::Gold));
    }
}
