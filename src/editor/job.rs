//! Long work on threads of its own, so that the editor goes on drawing.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

use rayon::ThreadPoolBuilder;

/// Work that tells of its progress as a `P`, and ends with a `T`. Dropping it stops the work.
pub(super) struct Job<P, T> {
    shared: Arc<Mutex<Shared<P>>>,
    /// None if no thread could be had.
    thread: Option<JoinHandle<Option<T>>>,
}

#[derive(Default)]
struct Shared<P> {
    progress: P,
    stopping: bool,
}

/// The work's own end of a [`Job`].
pub(super) struct Reporter<P>(Weak<Mutex<Shared<P>>>);

pub(super) enum JobState<T> {
    Running,
    Done(T),
    /// No thread could be had, or it died.
    Failed,
}

impl<P: Default + Send + 'static, T: Send + 'static> Job<P, T> {
    pub(super) fn start(work: impl FnOnce(Reporter<P>) -> T + Send + 'static) -> Self {
        let shared = Arc::<Mutex<Shared<P>>>::default();
        let reporter = Reporter(Arc::downgrade(&shared));
        // One core is left for the window.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let in_a_pool = move || {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().ok()?;
            Some(pool.install(|| work(reporter)))
        };
        Self { shared, thread: thread::Builder::new().spawn(in_a_pool).ok() }
    }

    /// The work still ends with what it has so far.
    pub(super) fn stop(&self) {
        lock(&self.shared).stopping = true;
    }

    pub(super) fn progress<R>(&self, read: impl FnOnce(&mut P) -> R) -> R {
        read(&mut lock(&self.shared).progress)
    }

    /// The result is handed over once.
    pub(super) fn poll(&mut self) -> JobState<T> {
        match self.thread.take_if(|thread| thread.is_finished()) {
            Some(thread) => thread.join().ok().flatten().map_or(JobState::Failed, JobState::Done),
            None if self.thread.is_some() => JobState::Running,
            None => JobState::Failed,
        }
    }
}

impl<P> Reporter<P> {
    /// Updates the progress, and says whether to go on.
    pub(super) fn report(&self, update: impl FnOnce(&mut P)) -> ControlFlow<()> {
        let Some(shared) = self.0.upgrade() else { return ControlFlow::Break(()) };
        let mut shared = lock(&shared);
        update(&mut shared.progress);
        if shared.stopping { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
