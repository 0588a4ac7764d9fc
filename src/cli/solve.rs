//! `windlass solve`, and the search behind `check --solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::failure::{Failure, tell};
use crate::file::printable;
use crate::run::{Course, Library};
use crate::tools::check::missing_moves;
use crate::tools::solve::{DEFAULT_BUDGET, Objective, Outcome, Pace, Request, solve};

const BAR: &str = "{prefix} [{bar:30}] {percent}% of the way, {msg}";
const BAR_STEPS: f64 = 1000.0;

#[derive(Args)]
pub(super) struct SolveArguments {
    level: PathBuf,
    /// The most ticks to simulate
    #[arg(long, value_name = "TICKS", default_value_t = DEFAULT_BUDGET)]
    budget: u64,
    /// Take every collectible too
    #[arg(long)]
    all: bool,
    /// Play at an ordinary pace: 150 ms between key changes, whole swings, no reeling
    #[arg(long)]
    gentle: bool,
    /// If there is no route, write the way to the farthest place here, as a replay
    #[arg(long, value_name = "FILE")]
    farthest: Option<PathBuf>,
}

pub(super) fn run(arguments: SolveArguments, library: &Library) -> Result<(), Failure> {
    let SolveArguments { level, budget, all, gentle, farthest } = arguments;
    let (course, _) = super::open_level(library, &level, None)?;
    for missing in missing_moves(&course) {
        tell(format_args!("{}\n", missing.warning(&course)));
    }
    let objective = if all { Objective::CollectAll } else { Objective::FastFinish };
    let outcome =
        search(&course, Request { objective, pace: if gentle { Pace::Gentle } else { Pace::Sharp }, budget });
    tell(&outcome);
    if outcome.stop.is_none() {
        return Ok(io::stdout().write_all(outcome.route.to_text().as_bytes())?);
    }
    if all {
        tell(missing(&course, &outcome));
    }
    if let Some(path) = farthest {
        let written = crate::host::write_atomically(&path, outcome.route.to_text().as_bytes());
        written.map_err(|error| Failure::cannot_write(&path, error))?;
    }
    Err(Failure::NoRoute)
}

/// With a progress bar on stderr, if that is a terminal.
pub(super) fn search(course: &Course, request: Request) -> Outcome {
    let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(BAR_STEPS as u64)
        .with_style(style.progress_chars("=> "))
        .with_prefix(printable(&course.level.name));
    let outcome = solve(course, request, |progress| {
        bar.set_position((progress.share * BAR_STEPS) as u64);
        bar.set_message(format!("{}% of the budget", progress.ticks * 100 / request.budget.max(1)));
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    outcome
}

/// Names the collectible that the search most likely stuck at.
fn missing(course: &Course, outcome: &Outcome) -> String {
    let all = &course.stage.collectibles;
    let end = &outcome.end;
    let left =
        all.iter().enumerate().filter(|&(index, _)| !end.collected.has(index)).map(|(_, star)| star.middle);
    let nearest = left.min_by(|a, b| a.distance(end.position()).total_cmp(&b.distance(end.position())));
    let taken = format!("by then it had {} of {} collectibles", end.collected.count(), all.len());
    nearest.map_or(taken.clone(), |at| format!("{taken}; the nearest one missing is at ({}, {})", at.x, at.y))
}
