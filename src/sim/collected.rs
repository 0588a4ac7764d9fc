//! Which stars have been taken.

use serde::Serialize;

use super::objects::Collectible;
use super::stage::Stage;
use crate::level::Map;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Collected([u64; Map::MOST_COLLECTIBLES / 64]);

impl Collected {
    pub(crate) fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// Those of `new` that stand where the taken ones stood in `old`.
    pub(super) fn matched_by_place(&self, old: &Stage, new: &Stage) -> Self {
        let mut matched = Self::default();
        let taken = old.collectibles.iter().enumerate().filter(|&(index, _)| self.has(index));
        // A stage lists them row by row, from the bottom.
        let order = |a: &Collectible, b: &Collectible| {
            a.middle.y.total_cmp(&b.middle.y).then(a.middle.x.total_cmp(&b.middle.x))
        };
        for (_, place) in taken {
            if let Ok(index) = new.collectibles.binary_search_by(|other| order(other, place)) {
                matched.add(index);
            }
        }
        matched
    }
}
