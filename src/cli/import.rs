//! `windlass import`. The level goes to stdout, and what became of the map to stderr.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, tell};
use crate::config::Layers;
use crate::file::{Place, Problem, Problems, Source};
use crate::level::Level;
use crate::run::Course;
use crate::tools::import::{Choices, import, read_linked_file};

#[derive(clap::Args)]
pub(super) struct ImportArguments {
    /// A .tmx, .tmj or .json map from Tiled, or an .ldtk project
    file: PathBuf,
    /// The layer that is ground, or only these values of it; may be repeated
    #[arg(long, value_name = "LAYER[=V,V]")]
    solid: Vec<String>,
    /// Which level of an LDtk project
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

pub(super) fn run(arguments: &ImportArguments) -> Result<(), Failure> {
    let source = Source::read(&arguments.file)?;
    let choices = Choices { solid: arguments.solid.clone(), level: arguments.level.clone() };
    let imported = import(&source, &choices, &read_linked_file).map_err(|refusal| {
        tell(refusal);
        Failure::BadFiles
    })?;
    check(&imported.text).map_err(|problems| {
        let cause = problems.first().map_or("", Problem::message);
        let message = format!("the map makes a level that is over a limit: {cause}");
        Problem::error(Place::whole(&source.name), message, "split it into smaller maps")
    })?;
    imported.warnings.iter().for_each(|warning| tell(format_args!("{warning}\n")));
    io::stdout().write_all(imported.text.as_bytes())?;
    tell(imported.summary);
    Ok(())
}

/// Some of a level's limits, such as that on the faces of its outline, show only when it is built.
fn check(text: &str) -> Result<Course, Problems> {
    Course::new("imported", Level::parse(Source::new("imported", text))?, &Layers::default())
}
