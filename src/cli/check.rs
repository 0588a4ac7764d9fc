//! `windlass check`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, tell};
use crate::file::{Problem, Problems, Source, printable};
use crate::run::Library;
use crate::tools::check::check;

/// Goes on past a bad file, so that one run lists everything.
pub(super) fn run(files: &[PathBuf], mut library: Library) -> Result<(), Failure> {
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
    for file in files {
        match Source::read(file).map_err(Problems::from).and_then(|source| check(source, &library.layers)) {
            Ok(checked) => {
                tell_once(&checked.warnings);
                let name = printable(&file.display().to_string());
                writeln!(io::stdout(), "{name}: {} ok", checked.content.word())?;
            }
            Err(problems) => {
                tell_once(&problems);
                all_good = false;
            }
        }
    }
    if all_good { Ok(()) } else { Err(Failure::BadFiles) }
}
