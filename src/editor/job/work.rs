//! What a job does, and what it tells. A worker shares no memory, so all of it can be written as bytes.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::math::{Ticks, Vector};
use crate::run::{Course, Replay};
use crate::sim::Stance;
use crate::tools::playtest::{self, Report, Run, Trap, playtest};
use crate::tools::solve::{self, DEFAULT_BUDGET, Objective, Progress, Stop, solve};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::editor) enum Task {
    Solve,
    Playtest,
}

/// How a search ended.
#[derive(Serialize, Deserialize)]
pub(in crate::editor) struct Found {
    /// None if the route reaches the goal.
    pub(in crate::editor) stop: Option<Stop>,
    pub(in crate::editor) route: Replay,
    pub(in crate::editor) time: Ticks,
    /// Of the feet: to the goal, or to the farthest place reached.
    pub(in crate::editor) path: Vec<Vector>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::editor) enum News {
    Searching(Progress),
    Searched(Box<Found>),
    /// What a playtest is doing, and the share of it that is done.
    Testing(String, f64),
    Run(Box<Run>),
    Trap(Box<Trap>),
    Tested(Box<Report>),
    /// The job is over. If no result came before this, it was stopped or it failed.
    Ended,
}

/// It is called from any thread, and may cancel.
pub(super) type Listener<'a> = &'a (dyn Fn(News) -> ControlFlow<()> + Sync);

impl Task {
    pub(super) fn work(self, course: &Course, tell: Listener) {
        let result = match self {
            Self::Solve => Some(News::Searched(Box::new(search(course, tell)))),
            Self::Playtest => test(course, tell).map(Box::new).map(News::Tested),
        };
        let _nothing_is_left_to_cancel = result.map(tell);
    }
}

fn search(course: &Course, tell: Listener) -> Found {
    let request = solve::Request::new(Objective::AnyFinish, DEFAULT_BUDGET);
    let outcome = solve(course, request, |progress| tell(News::Searching(progress)));
    let mut path = vec![course.start().position()];
    course.play(&outcome.route, |world, _| {
        path.extend((world.stance() != Stance::Dead).then(|| world.position()))
    });
    Found { stop: outcome.stop, route: outcome.route, time: outcome.end.tick, path }
}

fn test(course: &Course, tell: Listener) -> Option<Report> {
    playtest(course, playtest::Request::default(), &|news| {
        tell(match news {
            playtest::News::Progress(doing, share) => News::Testing(doing.to_owned(), share),
            playtest::News::Run(run) => News::Run(Box::new(run.clone())),
            playtest::News::Trap(trap) => News::Trap(Box::new(trap.clone())),
        })
    })
}
