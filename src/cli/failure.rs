//! How a command ends when it does not succeed.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::file::{Place, Problem, Problems};

pub(super) enum Failure {
    Problems(Problems),
    /// Something that is no file's fault, in one line.
    Other(String),
    /// Already told.
    BadFiles,
    /// Already told.
    NoRoute,
    /// Whoever read the output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(super) fn cannot_write(path: &Path, error: impl Display) -> Self {
        let place = Place::whole(&path.display().to_string());
        Problem::error(
            place,
            format!("cannot write the file: {error}"),
            "check that its folder exists, and has room, and that you may write there",
        )
        .into()
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Problems(problems) => tell(problems),
            Self::Other(message) => tell(format_args!("error: {message}")),
            Self::BadFiles => {}
            Self::NoRoute => return ExitCode::from(3),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}

/// A line on stderr. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problems(problem.into())
    }
}

/// Of stdout; files have their own errors.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}
