//! The commands that open the game's window.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::failure::Failure;
use crate::app::{self, Start};
use crate::level::Medal;
use crate::run::link::Link;
use crate::run::racer::{Opponent, Racer};
use crate::run::{Course, Library};

pub(super) fn open(library: Library, start: Start) -> Result<(), Failure> {
    app::run(library, start).map_err(|error| Failure::Other(error.to_string()))
}

/// The files are read first, so that a mistake in one is told without a window.
pub(super) fn level(
    library: Library,
    level: &Path,
    replay: Option<&Path>,
    record: Option<PathBuf>,
    race: &[PathBuf],
) -> Result<(), Failure> {
    let (course, replay) = super::open_level(&library, level, replay)?;
    let racers = race.iter().map(|ghost| opponent(ghost, &course, &library)).collect::<Result<_, _>>()?;
    open(library, Start::Play { course: Box::new(course), replay, record, racers })
}

fn opponent(ghost: &Path, course: &Course, library: &Library) -> Result<Opponent, Failure> {
    if let Some(&medal) = Medal::VARIANTS.iter().find(|medal| ghost == medal.word() && !ghost.is_file()) {
        let sent = || Racer::sent(course.sent_run()?, course).ok();
        let paced =
            Racer::on_the_route(course).or_else(sent).and_then(|route| route.paced_for(medal, course));
        let lack = || {
            format!("a ghost for {} needs that medal and a stored route; race a replay instead", medal.word())
        };
        return paced.map(|_| Opponent::Pace(medal)).ok_or_else(|| Failure::Other(lack()));
    }
    let (name, replay) = library.named_replay(Link::or_file(ghost)?)?;
    Ok(Opponent::Guest(Racer::playing(&name, &super::course_for(&replay, course)?, &replay)))
}
