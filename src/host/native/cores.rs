//! Work that is spread over the threads of rayon's current pool.

use rayon::prelude::*;

pub(crate) use rayon::join;

/// In the order of `items`. Each is a task of its own, since their costs differ widely.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    items.par_iter().with_max_len(1).map(&work).collect()
}

/// As [`map`], but the first None ends it.
pub(crate) fn try_map<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Option<R> + Sync,
) -> Option<Vec<R>> {
    items.par_iter().with_max_len(1).map(&work).collect()
}

/// Runs `work` on one of those threads, from where it hands tasks out at less cost.
pub(crate) fn enter<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    rayon::scope(|_| work())
}
