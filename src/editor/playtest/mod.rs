//! Simulated players, let loose on the draft. What they find is drawn over the level as it arrives.

mod card;
mod findings;
mod marks;

use super::Editor;
use super::commands::Finding;
use super::job::{Job, News, Task};
use super::tool::Tool;
use crate::math::Seconds;
use crate::math::Ticks;
use crate::run::Course;
use crate::shell::context::Context;
use crate::shell::scene::Transition;
use crate::shell::watch::ReplayViewer;
use crate::tools::playtest::{Reach, Report, Run, Skill, Trap};

/// A replay opens this long before the moment that it is watched for.
const LEAD_IN: Seconds = 2.5;

pub(super) struct Playtest {
    /// As it was played. Its replays are watched in it.
    course: Course,
    state: State,
    runs: Vec<Run>,
    traps: Vec<Trap>,
    hidden: Vec<Skill>,
    /// Whether the draft plays differently from `course`.
    is_stale: bool,
}

enum State {
    /// With what it is doing, and the share that is done.
    Running(Job, String, f64),
    Done(Box<Report>),
    Stopped,
    Failed,
}

impl Playtest {
    fn start(course: Course, hidden: Vec<Skill>) -> Self {
        Self {
            state: State::Running(Job::start(Task::Playtest, &course), "starting".to_owned(), 0.0),
            course,
            runs: Vec::new(),
            traps: Vec::new(),
            hidden,
            is_stale: false,
        }
    }

    /// Takes in what has arrived. Returns the report in the frame in which it does.
    fn collect(&mut self) -> Option<&Report> {
        while let State::Running(job, doing, done) = &mut self.state {
            match job.hear()? {
                News::Testing(now, share) => {
                    *doing = now;
                    *done = done.max(share);
                }
                News::Run(run) => self.runs.push(*run),
                News::Trap(trap) => self.traps.push(*trap),
                News::Tested(report) => {
                    self.state = State::Done(report);
                    return self.report();
                }
                News::Ended => self.state = State::Failed,
                News::Searching(_) | News::Searched(_) => {}
            }
        }
        None
    }

    fn report(&self) -> Option<&Report> {
        if let State::Done(report) = &self.state { Some(report) } else { None }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.state, State::Running(..))
    }

    /// What has arrived stays. Dropping the job ends its work.
    fn stop(&mut self) {
        if self.is_running() {
            self.state = State::Stopped;
        }
    }

    pub(super) fn word(&self) -> &'static str {
        match self.state {
            _ if self.is_stale => "stale",
            State::Running(..) => "running",
            State::Done(_) => "done",
            State::Stopped => "stopped",
            State::Failed => "failed",
        }
    }
}

impl Editor {
    /// Starts a playtest, stops the one that is running, or shows the results that still hold.
    pub(super) fn run_playtest(&mut self, context: &Context) {
        self.refresh(context);
        self.news = None;
        let Ok(course) = &self.preview.course else { return };
        match &mut self.playtest {
            Some(playtest) if playtest.is_running() => return playtest.stop(),
            Some(playtest) if playtest.report().is_some() && !playtest.is_stale => {}
            earlier => {
                let hidden = earlier.take().map(|playtest| playtest.hidden).unwrap_or_default();
                *earlier = Some(Playtest::start(course.clone(), hidden));
            }
        }
        self.tools.take_tool(Tool::Select);
        self.tools.selection = None;
        self.inspecting = false;
    }

    /// A change that leaves play as it was, such as to the medals, leaves the results good. So does its undoing.
    pub(super) fn follow_playtest(&mut self) {
        let Some(playtest) = &mut self.playtest else { return };
        let played = &playtest.course;
        let plays_alike = |course: &Course| {
            course.level.identity == played.level.identity && course.tuning == played.tuning
        };
        playtest.is_stale = !self.preview.course.as_ref().is_ok_and(plays_alike);
        if playtest.is_stale {
            playtest.stop();
        }
        let dead_end =
            playtest.collect().filter(|report| report.reach == Reach::NoRoute).map(|report| report.farthest);
        if let Some(place) = dead_end.filter(|_| self.tools.gesture.is_none()) {
            self.camera.reveal(place);
        }
    }

    pub(super) fn watch_finding(&self, finding: Finding) -> Option<Transition> {
        let playtest = self.playtest.as_ref()?;
        let (replay, tick) = playtest.moment(finding)?;
        let from = Ticks(tick.0.saturating_sub(Ticks::nearest(LEAD_IN).0));
        Transition::push(ReplayViewer::new(playtest.course.clone(), replay, None).opened_at(from))
    }
}
