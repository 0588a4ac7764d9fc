//! The commands. Results go to stdout; problems and progress go to stderr.

mod arguments;
mod check;
mod config_in_force;
mod edit;
mod export;
mod failure;
mod folders;
mod import;
mod init;
mod play;
mod playtest;
mod progress;
mod report;
mod share;
mod shot;
mod solve;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command};
use self::failure::{Failure, tell};
use crate::app::Start;
use crate::config::{Layer, Layers};
use crate::file::{Problems, Source};
use crate::run::link::Link;
use crate::run::{BuiltIn, Course, Library, Replay};

pub(crate) fn main(levels: &[BuiltIn]) -> ExitCode {
    run(Arguments::parse(), levels).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(arguments: Arguments, levels: &[BuiltIn]) -> Result<(), Failure> {
    let mut library = Library::new(levels, layers(&arguments)?);
    if let Some(Command::Check { files, solve, budget }) = &arguments.command {
        return check::run(files, solve.then_some(*budget), library);
    }
    if let Some(Command::Init { folder, empty }) = &arguments.command {
        return if *empty { init::empty(folder) } else { init::built_in(folder, &library) };
    }
    if let Some(Command::Import(arguments)) = &arguments.command {
        return import::run(arguments);
    }
    library.discover()?;
    match arguments.command {
        Some(Command::Shot(arguments)) => shot::run(arguments, &library),
        Some(Command::Playtest(arguments)) => playtest::run(&arguments, &library),
        Some(Command::Solve(arguments)) => solve::run(arguments, &library),
        Some(Command::Export(arguments)) => export::run(arguments, &library),
        Some(Command::Share(arguments)) => share::run(arguments, &library),
        None => play::open(library, Start::Title),
        Some(Command::Play { level, replay, record, race }) => {
            play::level(library, &level, replay.as_deref(), record, &race)
        }
        Some(Command::Edit { level }) => {
            let path = edit::prepare(&level, &library)?;
            play::open(library, Start::Edit { path })
        }
        Some(Command::Check { .. } | Command::Init { .. } | Command::Import(_)) => Ok(()),
        Some(Command::Trace { level, replay, svg }) => {
            report::trace(&library, &level, &replay, svg.as_deref())
        }
        Some(Command::Measure { svg }) => report::measure(&library.layers, svg.as_deref()),
    }
}

fn layers(arguments: &Arguments) -> Result<Layers, Problems> {
    let mut problems = Problems::default();
    let read = |path| Layer::parse(Source::read(path)?);
    let chosen = arguments.config.as_deref().and_then(|path| problems.gather(read(path)));
    let sets = arguments.set.iter().filter_map(|typed| problems.gather(Layer::set(typed))).collect();
    problems.or(Layers { chosen, sets, ..Layers::default() })
}

/// A replay, and the course under its config.
fn open_replay(library: &Library, course: &Course, path: &Path) -> Result<(Course, Replay), Problems> {
    let (_, replay) = library.named_replay(Link::or_file(path)?)?;
    Ok((course_for(&replay, course)?, replay))
}

/// `course` under the config of `replay`. If that may drift, it is told.
fn course_for(replay: &Replay, course: &Course) -> Result<Course, Problems> {
    replay.drift(Some(&course.level)).iter().for_each(tell);
    let course = course.for_replay(replay)?;
    warn_of_other_config(&course);
    Ok(course)
}

/// A level, and the replay at `path` if there is one.
fn open_level(
    library: &Library,
    level: &Path,
    path: Option<&Path>,
) -> Result<(Course, Option<Replay>), Problems> {
    let course = library.open(level)?;
    let Some(path) = path else {
        warn_of_other_config(&course);
        return Ok((course, None));
    };
    open_replay(library, &course, path).map(|(course, replay)| (course, Some(replay)))
}

fn warn_of_other_config(course: &Course) {
    if let Some(warning) = course.path.as_ref().and_then(|file| config_in_force::other_config(file, course)) {
        tell(format_args!("{warning}\n"));
    }
}
