//! A game as a static site: a built page, the game's files as one bundle, and an `index.html` in the game's name.

mod bundle;
mod page;
mod record;
mod site;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use self::bundle::Bundle;
pub(crate) use self::page::BuiltPage;
#[cfg(any(test, fuzzing))]
pub(crate) use self::record::Record;
pub(crate) use self::site::Site;
use crate::file::{Place, Problem};

fn problem(path: &Path, message: impl AsRef<str>, remedy: impl AsRef<str>) -> Problem {
    Problem::error(Place::whole(&path.display().to_string()), message, remedy)
}
