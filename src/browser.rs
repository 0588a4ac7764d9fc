//! The way in from a web page, which has no command line.

use std::process::ExitCode;

use crate::app::{self, Start};
use crate::config::Layers;
use crate::run::{BuiltIn, Library};

pub(crate) fn main(levels: &[BuiltIn]) -> ExitCode {
    let mut library = Library::new(levels, Layers::default());
    if library.discover().is_err() {
        return ExitCode::FAILURE;
    }
    app::run(library, Start::Title).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
