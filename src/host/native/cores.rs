//! Work that is spread over the threads of rayon's current pool.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

pub(crate) use rayon::join;

/// In the order of `items`. Each is a task of its own, since their costs differ widely.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    try_map(items, |item| Some(work(item))).expect("no task gave None")
}

/// As [`map`], but the first None ends it.
pub(crate) fn try_map<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Option<R> + Sync,
) -> Option<Vec<R>> {
    let results: Vec<_> = items.iter().map(|_| Mutex::new(None)).collect();
    try_each(items.len(), &|index| {
        let result = work(&items[index])?;
        *results[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        Some(())
    })?;
    Some(results.into_iter().filter_map(|result| result.into_inner().ok()?).collect())
}

/// Not generic, so that rayon's machinery is compiled once.
fn try_each(count: usize, task: &(dyn Fn(usize) -> Option<()> + Sync)) -> Option<()> {
    (0..count).into_par_iter().with_max_len(1).try_for_each(task)
}

/// Runs `work` on one of those threads, from where it hands tasks out at less cost.
pub(crate) fn enter<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    rayon::scope(|_| work())
}
