//! The solver, run from the editor.

use super::Editor;
use super::job::{Job, JobState};
use super::preview::starting;
use crate::math::Vector;
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::scene::Transition;
use crate::shell::watch::ReplayViewer;
use crate::sim::Stance;
use crate::tools::solve::{DEFAULT_BUDGET, Objective, Outcome, Progress, Request, Stop, solve};

#[derive(Default)]
pub(super) enum Search {
    #[default]
    NotRun,
    Running(Job<Progress, Self>),
    /// With the path of the feet: to the goal, or to the farthest place reached.
    Over(Box<Outcome>, Vec<Vector>),
    Failed,
}

impl Editor {
    /// Starts a search. Asked for one from the start, it stops any that is running, which reports how far it got.
    pub(super) fn solve(&mut self, from: Option<Vector>, context: &Context) {
        self.refresh(context);
        self.news = None;
        match (&self.search, &self.preview.course) {
            (Search::Running(job), _) if from.is_none() => job.stop(),
            (_, Ok(course)) => self.search = Search::Running(start(starting(course, from))),
            (_, Err(_)) => {}
        }
    }

    pub(super) fn follow_search(&mut self) {
        let Search::Running(job) = &mut self.search else { return };
        self.search = match job.poll() {
            JobState::Running => return,
            JobState::Done(over) => over,
            JobState::Failed => Search::Failed,
        };
        if let Some(end) = self.search.dead_end().filter(|_| self.tools.gesture.is_none()) {
            self.camera.reveal(end);
        }
    }

    pub(super) fn watch_route(&self) -> Option<Transition> {
        let route = self.search.route()?;
        let course = self.preview.course.as_ref().ok()?.for_replay(route).ok()?;
        Transition::push(ReplayViewer::new(course, route, None))
    }
}

fn start(course: Course) -> Job<Progress, Search> {
    Job::start(move |reporter| {
        let request = Request::new(Objective::AnyFinish, DEFAULT_BUDGET);
        let outcome = solve(&course, request, |now| reporter.report(|progress| *progress = now));
        let mut path = vec![course.start().position()];
        course.play(&outcome.route, |world, _| {
            path.extend((world.stance() != Stance::Dead).then(|| world.position()))
        });
        Search::Over(Box::new(outcome), path)
    })
}

impl Search {
    /// Where a search that found no route got to.
    pub(super) fn dead_end(&self) -> Option<Vector> {
        let Self::Over(outcome, path) = self else { return None };
        path[1..].last().copied().filter(|_| outcome.stop.is_some())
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
            Self::Running(job) => {
                let Progress { ticks, share } = job.progress(|progress| *progress);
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
        let mut job = start(Course::for_tests(&level, &[]));
        job.stop();
        let over = loop {
            match job.poll() {
                JobState::Running => std::thread::yield_now(),
                over => break over,
            }
        };
        assert!(
            matches!(over, JobState::Done(Search::Over(outcome, _)) if outcome.stop == Some(Stop::Cancelled))
        );
    }
}
