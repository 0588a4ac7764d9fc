//! `windlass check`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, tell};
use super::solve::search;
use crate::file::{Problem, Problems, Source, printable};
use crate::run::Library;
use crate::tools::check::{Content, check};
use crate::tools::solve::{Errand, Request};

/// Goes on past a bad file, so that one run lists everything. With a `budget`, each level is also solved.
pub(super) fn run(files: &[PathBuf], budget: Option<u64>, mut library: Library) -> Result<(), Failure> {
    // A mistake in a shared config would otherwise be told once for each level.
    let mut told: Vec<Problem> = Vec::new();
    let mut tell_once = |problems: &[Problem]| {
        let fresh: Problems = problems.iter().filter(|problem| !told.contains(problem)).cloned().collect();
        if !fresh.is_empty() {
            tell(format_args!("{fresh}\n"));
            told.extend(fresh.iter().cloned());
        }
    };
    let mut all_good = library.discover().inspect_err(|problems| tell_once(problems)).is_ok();
    let mut all_solved = true;
    for file in files {
        match Source::read(file).map_err(Problems::from).and_then(|source| check(source, &library.layers)) {
            Ok(checked) => {
                tell_once(&checked.warnings);
                let name = printable(&file.display().to_string());
                let verdict = match (&checked.content, budget) {
                    (Content::Level(course), Some(_)) if course.stage.goals.is_empty() => {
                        ", a sandbox with no goal".to_owned()
                    }
                    (Content::Level(course), Some(budget)) => {
                        let outcome = search(course, Request::new(Errand::AnyFinish, budget));
                        all_solved &= outcome.stop.is_none();
                        format!(", {outcome}")
                    }
                    _ => String::new(),
                };
                writeln!(io::stdout(), "{name}: {} ok{verdict}", checked.content.word())?;
            }
            Err(problems) => {
                tell_once(&problems);
                all_good = false;
            }
        }
    }
    match (all_good, all_solved) {
        (false, _) => Err(Failure::BadFiles),
        (true, false) => Err(Failure::NoRoute),
        (true, true) => Ok(()),
    }
}
