//! `windlass import`: a Tiled or LDtk map as a level.
//!
//! A file's text becomes a tree that knows its lines, `tiled` or `ldtk` reads that as a `Drawing`, `choice` finds
//! its solid layers, and `build` makes the level.

mod build;
mod choice;
mod drawing;
mod ldtk;
mod limits;
mod linked;
mod names;
mod summary;
#[cfg(test)]
mod tests;
mod tiled;
mod tree;

use self::linked::LinkedFiles;
pub(crate) use self::linked::{ReadFile, read_linked_file};
use self::summary::Summary;
use self::tree::Node;
use crate::file::{Place, Problem, Source};

/// What the command line chose.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// Each is `LAYER` or `LAYER=V,V`.
    pub(crate) solid: Vec<String>,
    pub(crate) level: Option<String>,
}

pub(crate) struct Imported {
    /// The level's file.
    pub(crate) text: String,
    pub(crate) summary: Summary,
    pub(crate) warnings: Vec<Problem>,
}

/// Why there is no level. It displays as it should be told.
#[derive(Debug)]
pub(crate) struct Refusal {
    problem: Problem,
    /// The flags to choose from, if a choice would mend it.
    options: Vec<String>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { problem, options: Vec::new() }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.problem)?;
        self.options.iter().try_for_each(|option| write!(f, "\n    {option}"))
    }
}

/// `read` fetches the tilesets, templates and levels that the map keeps in other files.
pub(crate) fn import(source: &Source, choices: &Choices, read: ReadFile) -> Result<Imported, Refusal> {
    let root = Node::parse(source)?;
    let mut files = LinkedFiles::new(read);
    let drawing = if ldtk::recognises(&root) {
        ldtk::read(&root, choices.level.as_deref(), &mut files)?
    } else if !tiled::recognises(&root) {
        let remedy = "name the map itself: a .tmx, .tmj or .json file from Tiled, or an .ldtk file";
        return Err(root.error("this is neither a Tiled map nor an LDtk project", remedy).into());
    } else if choices.level.is_some() {
        let message = "`--level` chooses among the levels of an LDtk project, but a Tiled map is one level";
        return Err(Problem::error(Place::whole(&source.name), message, "leave out `--level`").into());
    } else {
        tiled::read(&root, &mut files)?
    };
    let solid = choice::solid_layers(&drawing, &choices.solid)?;
    let (text, mut summary) = build::level(&drawing, &solid)?;
    if choices.solid.is_empty() {
        summary.notes.push("if other layers should be solid, name them all with `--solid`".to_owned());
    }
    Ok(Imported { text, summary, warnings: files.into_warnings() })
}
