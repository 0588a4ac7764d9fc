//! A worker has one thread, so work that a desktop would spread is done in turn.

pub(crate) fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}

pub(crate) fn map<T, R>(items: &[T], work: impl Fn(&T) -> R) -> Vec<R> {
    items.iter().map(work).collect()
}

pub(crate) fn try_map<T, R>(items: &[T], work: impl Fn(&T) -> Option<R>) -> Option<Vec<R>> {
    items.iter().map(work).collect()
}

pub(crate) fn enter<R>(work: impl FnOnce() -> R) -> R {
    work()
}
