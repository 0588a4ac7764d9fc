//! A manifest, and whether its game has what it names.

use std::path::Path;

use super::text::undrawable;
use crate::config::Layers;
use crate::file::{Document, Fault, GameFiles, Problem, Problems};
use crate::run::{Library, Manifest, WorldKeys};

const MOST_NAMED: usize = 5;

/// The warnings. A manifest under any name but `game.toml` describes no folder, so only its keys are checked.
pub(super) fn check(document: Document, library: &Library) -> Result<Problems, Problems> {
    let path = Path::new(&document.source.name).to_owned();
    let manifest = Manifest::from_document(document)?;
    let fonts = manifest.fonts(&GameFiles::folder(path.parent().unwrap_or(&path)))?;
    let texts = manifest.texts();
    let mut faults: Vec<Fault> =
        texts.iter().filter_map(|(key, text)| undrawable(key, &format!("`{key}`"), text, fonts)).collect();
    if let Some(folder) = path.parent().filter(|_| path.ends_with(Manifest::FILE)) {
        Manifest::among(&GameFiles::folder(folder))?;
        let mut game = Library::new(library.built_in(), Layers::default());
        let _the_config_has_its_own_check = game.take_folder(folder.to_owned());
        absences(&game).or(())?;
        faults.extend(dead_ends(&game).into_iter().chain(shut_for_good(&game)).chain(left_out(&game)));
    }
    Ok(faults.iter().map(|fault| manifest.problem(fault).into_warning()).collect())
}

/// An empty file is a sound config, so the game passes over an empty `game.toml` without a word.
pub(super) fn empty(document: &Document) -> Option<Problem> {
    let is_empty = document.table.is_empty() && Path::new(&document.source.name).ends_with(Manifest::FILE);
    let fault =
        Fault::new("title", "the file has no keys, so it describes no game", "add `title` and a [[world]]");
    is_empty.then(|| document.problem(&fault).into_warning())
}

fn absences(game: &Library) -> Problems {
    let mut problems: Problems = game.manifest.levels().filter_map(|id| game.missing(id)).collect();
    for world in &game.manifest.world {
        problems.gather(game.world_theme(world).transpose());
    }
    problems
}

/// Levels of the campaign that nobody can finish.
fn dead_ends(game: &Library) -> Vec<Fault> {
    let campaign = game.campaign();
    let has_no_goal = |id: &str| game.open_listed(id).is_ok_and(|course| course.stage.goals.is_empty());
    let fault = |(key, id): (String, &str)| {
        let message = format!("`{id}` has no goal, so it never leads on to the next level or the ending");
        Fault::new(&*key, message, "put a `G` in its map, or move it to a world with `bonus = true`")
    };
    let levels = game.manifest.keyed_levels();
    levels
        .filter(|(_, id)| campaign.iter().any(|listed| listed == id) && has_no_goal(id))
        .map(fault)
        .collect()
}

/// Hard levels that ask for more stars than their worlds have.
fn shut_for_good(game: &Library) -> Vec<Fault> {
    let fault = |(index, world): (usize, &WorldKeys)| {
        let hard = world.hard.as_ref()?;
        let stars_in = |id: &String| Some(game.open_listed(id).ok()?.stage.collectibles.len());
        let stars: usize = world.levels.iter().map(stars_in).sum::<Option<_>>()?;
        let message =
            format!("`{}` opens at {} stars, but its world's `levels` have {stars}", hard.level, hard.stars);
        let key = format!("world.{index}.hard.stars");
        (hard.stars as usize > stars)
            .then(|| Fault::new(&*key, message, "ask for fewer, or add some `*` to those levels"))
    };
    game.manifest.world.iter().enumerate().filter_map(fault).collect()
}

/// The built-in game offers a designer's other files too.
fn left_out(game: &Library) -> Option<Fault> {
    let unlisted = game.unlisted();
    if unlisted.is_empty() || game.manifest.is_built_in_game() {
        return None;
    }
    let named: Vec<String> = unlisted.iter().take(MOST_NAMED).map(|id| format!("`{id}`")).collect();
    let more = unlisted.len() - named.len();
    let more = if more > 0 { format!(" and {more} more") } else { String::new() };
    let message = format!("players will not see what no world lists: {}{more}", named.join(", "));
    Some(Fault::new("world", message, "add each to a world's `levels`, or move its file out of levels/"))
}
