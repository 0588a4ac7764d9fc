//! A job on threads of its own.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

use rayon::ThreadPoolBuilder;

use super::work::{News, Task};
use crate::run::Course;

/// Dropping it stops the work.
pub(in crate::editor) struct Job {
    news: Receiver<News>,
    is_stopping: Arc<AtomicBool>,
}

impl Job {
    pub(in crate::editor) fn start(task: Task, course: &Course) -> Self {
        let (sender, news) = channel();
        let job = Self { news, is_stopping: Arc::default() };
        let is_stopping = job.is_stopping.clone();
        let tell = move |news| match sender.send(news).is_ok() && !is_stopping.load(Ordering::Relaxed) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let course = course.clone();
        // One core is left for the window.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let in_a_pool = move || {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build();
            pool.map(|pool| pool.install(|| task.work(&course, &tell)))
        };
        let _a_failure_ends_the_news = thread::Builder::new().spawn(in_a_pool);
        job
    }

    /// A search still ends with what it has so far.
    pub(in crate::editor) fn stop(&mut self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    /// The next thing that it has told, if there is one yet.
    pub(in crate::editor) fn hear(&mut self) -> Option<News> {
        match self.news.try_recv() {
            Ok(news) => Some(news),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(News::Ended),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::solve::Stop;

    #[test]
    fn a_search_that_is_stopped_ends_and_says_why() {
        // Room to wander in for far longer than it takes to ask.
        let room = format!("{}\n", ".".repeat(200)).repeat(30);
        let level = format!("map = '''\n{room}.....###\n.P...#G#\n{}\n'''", "#".repeat(200));
        let mut job = Job::start(Task::Solve, &Course::for_tests(&level, &[]));
        job.stop();
        let found = job
            .news
            .iter()
            .find_map(|news| if let News::Searched(found) = news { Some(found) } else { None });
        assert_eq!(found.unwrap().stop, Some(Stop::Cancelled));
    }
}
