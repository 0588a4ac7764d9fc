//! `windlass solve`, and the search behind `check --solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::failure::{Failure, tell};
use super::progress::Bar;
use crate::file::printable;
use crate::level::Feature;
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::run::{Course, Library};
use crate::tools::check::missing_moves;
use crate::tools::features;
use crate::tools::solve::{DEFAULT_BUDGET, Objective, Outcome, Pace, Request, solve};

/// A start inside a solid is moved this far at most.
const NEAR_ENOUGH: Tiles = 2.0;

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
    /// Start with the feet at this place, in tiles from the bottom left
    #[arg(long, value_name = "X,Y", value_parser = place, allow_hyphen_values = true)]
    from: Option<Vector>,
    /// Switch a move off, or take a kind of machine out, to see whether the level needs it
    #[arg(long, value_name = "FEATURE", value_parser = features())]
    without: Option<Feature>,
    /// If there is no route, write the way to the farthest place here, as a replay
    #[arg(long, value_name = "FILE")]
    farthest: Option<PathBuf>,
}

pub(super) fn run(arguments: SolveArguments, library: &Library) -> Result<(), Failure> {
    let SolveArguments { level, budget, all, gentle, from, without, farthest } = arguments;
    let (course, _) = super::open_level(library, &level, None)?;
    let course = from.map_or(Ok(course.clone()), |feet| begun_at(feet, &course))?;
    for missing in missing_moves(&course) {
        tell(format_args!("{}\n", missing.warning(&course)));
    }
    let course = without.map_or(Ok(course.clone()), |feature| features::without(feature, &course))?;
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
    let bar = Bar::new(&printable(&course.level.name), "{percent}% of the way, {msg}");
    solve(course, request, |progress| {
        bar.show(progress.share, format!("{}% of the budget", progress.ticks * 100 / request.budget.max(1)));
        ControlFlow::Continue(())
    })
}

fn features() -> impl TypedValueParser<Value = Feature> {
    let all = || Feature::VARIANTS.iter().copied();
    let named =
        move |word: String| all().find(|feature| feature.word() == word).expect("clap has checked it");
    PossibleValuesParser::new(all().map(Feature::word)).map(named)
}

fn place(typed: &str) -> Result<Vector, String> {
    let numbers: Option<Vec<f64>> = typed.split(',').map(|part| part.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y]) if x.is_finite() && y.is_finite() => Ok(vector(x, y)),
        _ => Err("write two numbers of tiles with a comma between them, as in 12.5,4".to_owned()),
    }
}

/// The level, begun at `feet`.
fn begun_at(feet: Vector, course: &Course) -> Result<Course, Failure> {
    let size = course.stage.size;
    let refuse = |wrong: String| Err(Failure::Other(format!("--from {},{} {wrong}", feet.x, feet.y)));
    if !Bounds::spanning(Vector::ZERO, size).holds(feet) {
        return refuse(format!(
            "is outside the level, which goes from 0,0 at the bottom left to {},{}",
            size.x, size.y
        ));
    }
    let course = course.starting_at(feet);
    let start = course.start().position();
    if start.distance(feet) > NEAR_ENOUGH {
        return refuse("is deep inside a solid; y counts up from the bottom of the map".to_owned());
    }
    if start != feet {
        tell(format_args!(
            "there is no room there, so the search starts at ({:.2}, {:.2})",
            start.x, start.y
        ));
    }
    Ok(course)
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
