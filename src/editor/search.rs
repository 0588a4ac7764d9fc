//! The solver on a thread of its own, so that the editor goes on drawing.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use rayon::ThreadPoolBuilder;

use crate::math::Vector;
use crate::run::{Course, Replay};
use crate::sim::Stance;
use crate::tools::solve::{DEFAULT_BUDGET, Objective, Outcome, Progress, Request, Stop, solve};

/// The thread holds it weakly, so dropping a search ends it.
#[derive(Default)]
pub(super) struct SharedProgress {
    progress: Progress,
    stopping: bool,
}

#[derive(Default)]
pub(super) enum Search {
    #[default]
    NotRun,
    Running(Arc<Mutex<SharedProgress>>, Receiver<Self>),
    /// With the path of the feet: to the goal, or to the farthest place reached.
    Over(Box<Outcome>, Vec<Vector>),
    /// No thread could be had, or it died.
    Failed,
}

impl Search {
    pub(super) fn start(course: Course) -> Self {
        let shared = Arc::<Mutex<SharedProgress>>::default();
        let (sender, receiver) = channel();
        let weak = Arc::downgrade(&shared);
        let watch = move |progress| {
            let go_on = weak.upgrade().is_some_and(|shared| {
                shared.lock().is_ok_and(|mut shared| {
                    shared.progress = progress;
                    !shared.stopping
                })
            });
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        // One core is left for the window.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let work = move || {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().ok()?;
            let request = Request::new(Objective::AnyFinish, DEFAULT_BUDGET);
            let outcome = pool.install(|| solve(&course, request, watch));
            let mut path = vec![course.start().position()];
            course.play(&outcome.route, |world, _| {
                path.extend((world.stance() != Stance::Dead).then(|| world.position()))
            });
            sender.send(Self::Over(Box::new(outcome), path)).ok()
        };
        thread::Builder::new().spawn(work).map_or(Self::Failed, |_| Self::Running(shared, receiver))
    }

    /// It still reports how far it got.
    pub(super) fn stop(&self) {
        if let Self::Running(shared, _) = self
            && let Ok(mut shared) = shared.lock()
        {
            shared.stopping = true;
        }
    }

    pub(super) fn update(&mut self) {
        let Self::Running(_, receiver) = self else { return };
        match receiver.try_recv() {
            Ok(over) => *self = over,
            Err(TryRecvError::Disconnected) => *self = Self::Failed,
            Err(TryRecvError::Empty) => {}
        }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self, Self::Running(..))
    }

    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::NotRun => "none",
            Self::Running(..) => "running",
            Self::Over(outcome, _) if outcome.stop.is_none() => "found",
            Self::Over(..) | Self::Failed => "no_route",
        }
    }

    /// A line for the designer: good news or bad.
    pub(super) fn report(&self) -> Option<Result<String, String>> {
        Some(match self {
            Self::NotRun => return None,
            Self::Running(shared, _) => {
                let Progress { ticks, share } = shared.lock().ok()?.progress;
                let way = share * 100.0;
                let budget = ticks * 100 / DEFAULT_BUDGET;
                Ok(format!(
                    "Searching: {way:.0}% of the way, on {budget}% of the budget. Stop shows how far it got."
                ))
            }
            Self::Over(outcome, _) => match outcome.stop {
                None => Ok(format!("Found a route of {:.2} s. Watch plays it.", outcome.end.tick.seconds())),
                Some(Stop::NoGoal) => Err("There is no goal to look for. Type G, and paint one.".to_owned()),
                Some(stop) => Err(format!("No route found: {stop}. The line shows how far it got.")),
            },
            Self::Failed => {
                Err("The search could not be run. Try `windlass solve` on the saved file.".to_owned())
            }
        })
    }

    /// The inputs that it ended with, if they go anywhere.
    pub(super) fn route(&self) -> Option<&Replay> {
        match self {
            Self::Over(outcome, path) if path.len() > 1 => Some(&outcome.route),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_stopped_ends_and_says_why() {
        // Room to wander in for far longer than it takes to ask.
        let room = format!("{}\n", ".".repeat(200)).repeat(30);
        let level = format!("map = '''\n{room}.....###\n.P...#G#\n{}\n'''", "#".repeat(200));
        let search = Search::start(Course::for_tests(&level, &[]));
        search.stop();
        let Search::Running(_shared, answer) = search else { panic!("it did not start") };
        assert!(
            matches!(answer.recv(), Ok(Search::Over(outcome, _)) if outcome.stop == Some(Stop::Cancelled))
        );
    }
}
