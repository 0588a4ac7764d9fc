//! The solver, run from the editor.

use super::Editor;
use super::job::{Found, Job, News, Task};
use super::preview::starting;
use crate::host::IS_BROWSER;
use crate::math::Vector;
use crate::run::Replay;
use crate::shell::context::Context;
use crate::shell::scene::Transition;
use crate::shell::watch::ReplayViewer;
use crate::tools::solve::{DEFAULT_BUDGET, Progress, Stop};

#[derive(Default)]
pub(super) enum Search {
    #[default]
    NotRun,
    Running(Job, Progress),
    /// It has been asked to stop, and may yet tell how far it got.
    Stopping(Job),
    Over(Box<Found>),
    Failed,
}

impl Editor {
    /// Starts a search. Asked for one from the start, it stops any that is running, which reports how far it got.
    pub(super) fn solve(&mut self, from: Option<Vector>, context: &Context) {
        self.refresh(context);
        self.news = None;
        self.search = match (std::mem::take(&mut self.search), &self.preview.course) {
            (Search::Running(mut job, _) | Search::Stopping(mut job), _) if from.is_none() => {
                job.stop();
                Search::Stopping(job)
            }
            (_, Ok(course)) => {
                Search::Running(Job::start(Task::Solve, &starting(course, from)), Progress::default())
            }
            (earlier, Err(_)) => earlier,
        };
    }

    pub(super) fn follow_search(&mut self) {
        if !self.search.is_running() {
            return;
        }
        self.search.listen();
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

impl Search {
    fn listen(&mut self) {
        while let Self::Running(job, _) | Self::Stopping(job) = self
            && let Some(news) = job.hear()
        {
            match (news, &mut *self) {
                (News::Searching(now), Self::Running(_, progress)) => *progress = now,
                (News::Searched(found), _) => *self = Self::Over(found),
                (News::Ended, Self::Stopping(_)) => *self = Self::NotRun,
                (News::Ended, _) => *self = Self::Failed,
                _ => {}
            }
        }
    }

    /// Where a search that found no route got to.
    pub(super) fn dead_end(&self) -> Option<Vector> {
        let Self::Over(found) = self else { return None };
        found.path[1..].last().copied().filter(|_| found.stop.is_some())
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self, Self::Running(..) | Self::Stopping(_))
    }

    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::NotRun => "none",
            Self::Running(..) | Self::Stopping(_) => "running",
            Self::Over(found) if found.stop.is_none() => "found",
            Self::Over(..) | Self::Failed => "no_route",
        }
    }

    /// A line for the designer: good news or bad.
    pub(super) fn report(&self) -> Option<Result<String, String>> {
        Some(match self {
            Self::NotRun | Self::Stopping(_) => return None,
            Self::Running(_, Progress { ticks, share }) => {
                let advice = if IS_BROWSER { "" } else { " Stop shows how far it got." };
                let way = share * 100.0;
                let budget = ticks * 100 / DEFAULT_BUDGET;
                Ok(format!("Searching: {way:.0}% of the way, on {budget}% of the budget.{advice}"))
            }
            Self::Over(found) => match found.stop {
                None => Ok(format!("Found a route of {:.2} s. Watch plays it.", found.time.seconds())),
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
            Self::Over(found) if found.path.len() > 1 => Some(&found.route),
            _ => None,
        }
    }
}
