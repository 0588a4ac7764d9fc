//! `windlass playtest`. Stdout has the CSV, and stderr the progress and the summary.

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, tell};
use super::folders::level_files;
use super::progress::Bar;
use crate::config::{Layer, Layers};
use crate::file::{Problems, Source, printable};
use crate::host::write_atomically;
use crate::run::{Course, Library, Replay};
use crate::tools::playtest::{
    DEFAULT_PLAYERS, News, Reach, Report, Request, Retune, Summary, playtest, write_header, write_rows,
};
use crate::tools::solve::DEFAULT_BUDGET;
use crate::tools::svg;

const MOST_PLAYERS: i64 = 1000;
/// What `--against` takes in place of a file.
const BUILT_IN: &str = "built-in";

#[derive(Args)]
pub(super) struct PlaytestArguments {
    /// Levels, or folders of them
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How many simulated players of each skill
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PLAYERS, value_parser = clap::value_parser!(u32).range(1..=MOST_PLAYERS))]
    players: u32,
    /// The same seed gives the same answer
    #[arg(long, value_name = "N", default_value_t = Request::default().seed)]
    seed: u64,
    /// Also draw the paths, deaths, traps and tightest press over each level
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write a replay that leads into each trap to this folder
    #[arg(long, value_name = "DIR")]
    traps: Option<PathBuf>,
    /// Write each player's run, and the tightest press, as replays to this folder
    #[arg(long, value_name = "DIR")]
    runs: Option<PathBuf>,
    /// Say what has changed from this config: a file, or the word `built-in`
    #[arg(long, value_name = "CONFIG")]
    against: Option<PathBuf>,
    /// The most ticks that the solver may simulate, where the players find no route
    #[arg(long, value_name = "TICKS", default_value_t = DEFAULT_BUDGET)]
    budget: u64,
}

pub(super) fn run(arguments: &PlaytestArguments, library: &Library) -> Result<(), Failure> {
    let request = Request { players: arguments.players, seed: arguments.seed, budget: arguments.budget };
    let levels = open_all(arguments, library)?;
    // A place that cannot be written to is found now, and not after minutes of play.
    for folder in [&arguments.traps, &arguments.runs].into_iter().flatten() {
        fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, error))?;
    }
    if let Some(picture) = &arguments.svg {
        let folder = picture.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder).map_err(|error| Failure::cannot_write(picture, error))?;
    }
    write_header(io::stdout())?;
    let mut done = Vec::new();
    for (course, earlier) in levels {
        let report = test(&course, request);
        let mut rows = report.rows(&course);
        if let Some(earlier) = earlier {
            let before =
                if earlier.tuning == course.tuning { report.clone() } else { test(&earlier, request) };
            let retune = Retune::new((&earlier, &before), (&course, &report), request.budget);
            rows.extend(retune.rows());
            tell(retune);
        } else {
            tell(Summary { course: &course, report: &report });
        }
        write_replays(arguments, &course, &report)?;
        done.push((course, report));
        if let Some(path) = &arguments.svg {
            write_atomically(path, svg::playtest::playtests(&done).as_bytes())
                .map_err(|error| Failure::cannot_write(path, error))?;
        }
        write_rows(&done[done.len() - 1].0.id, &rows, io::stdout())?;
    }
    tell("These players are simulated. No person was measured.");
    let is_bad = |report: &Report| report.reach == Reach::NoRoute || !report.traps.is_empty();
    if done.iter().any(|(_, report)| is_bad(report)) { Err(Failure::NoRoute) } else { Ok(()) }
}

/// Each level, and the same under `--against`. Every problem is told before any is played.
fn open_all(
    arguments: &PlaytestArguments,
    library: &Library,
) -> Result<Vec<(Course, Option<Course>)>, Problems> {
    let earlier = arguments.against.as_deref().map(earlier_layers).transpose()?;
    let mut problems = Problems::default();
    let mut levels = Vec::new();
    for path in &arguments.levels {
        for file in problems.gather(level_files(path).map_err(Problems::from)).unwrap_or_default() {
            let open = || {
                let (course, _) = super::open_level(library, &file, None)?;
                let before = earlier.as_ref().map(|layers| course.under(layers)).transpose()?;
                Ok::<_, Problems>((course, before))
            };
            levels.extend(problems.gather(open()));
        }
    }
    problems.or(levels)
}

fn earlier_layers(config: &Path) -> Result<Layers, Problems> {
    if config == Path::new(BUILT_IN) {
        return Ok(Layers::default());
    }
    let layers = Layers { chosen: Some(Layer::parse(Source::read(config)?)?), ..Layers::default() };
    layers.resolve().map(|_| layers)
}

fn test(course: &Course, request: Request) -> Report {
    let bar = Bar::new(&printable(&course.level.name), "{percent}%, {msg}");
    let listener = |news: News| {
        if let News::Progress(doing, share) = news {
            bar.show(share, doing.to_owned());
        }
        ControlFlow::Continue(())
    };
    playtest(course, request, &listener).expect("nothing cancels it")
}

fn write_replays(arguments: &PlaytestArguments, course: &Course, report: &Report) -> Result<(), Failure> {
    let write = |folder: &Option<PathBuf>, name: String, replay: &Replay| {
        let Some(folder) = folder else { return Ok(()) };
        let path = folder.join(format!("{}.{name}.toml", course.id));
        write_atomically(&path, replay.to_text().as_bytes())
            .map_err(|error| Failure::cannot_write(&path, error))
    };
    for (number, trap) in (1..).zip(&report.traps) {
        write(&arguments.traps, format!("trap-{number}"), &trap.replay)?;
    }
    for run in &report.runs {
        write(&arguments.runs, format!("{}-{}", run.skill.word(), run.number + 1), &run.replay)?;
    }
    report.tightest.iter().try_for_each(|press| write(&arguments.runs, "tightest".to_owned(), &press.replay))
}
