//! Saves the tuning panel's changes. A desktop and a browser differ only in where the checked text goes.

use std::fs;
use std::path::PathBuf;

use super::reload::{load_level, refit};
use crate::config::{Layer, Layers, Tweaks};
use crate::file::{KeyPath, Place, Problem, Problems, Source, encode_like, printable};
use crate::host::{IS_BROWSER, offer_download};
use crate::level::Level;
use crate::run::{Course, Library};
use crate::shell::session::Session;
use crate::workbench::folder;

/// A longer list of keys or levels ends with a count.
const MOST_NAMED: usize = 3;

pub(super) struct Saved {
    pub(super) news: String,
    /// Where the file will not play as the panel did.
    pub(super) caveats: Vec<String>,
}

/// `--config` if there is one, since it would hide what was saved beneath it.
pub(super) fn destination(library: &Library) -> PathBuf {
    let chosen = library.layers.chosen.as_ref().and_then(Layer::source);
    chosen.map_or_else(|| folder::within(library, "config.toml"), |source| source.name.as_str().into())
}

/// Nothing is written unless the file works by itself and in the level in play.
pub(super) fn save(session: Option<&mut Session>, library: &mut Library) -> Result<Saved, Problems> {
    let tweaks = Tweaks::of(&library.layers);
    let file = with_changes(&tweaks, library)?;
    let layers = layers_with(&file, library)?;
    let alone = Layers { sets: Vec::new(), ..layers.clone() };
    alone.resolve().map_err(|problems| refusal("in levels with no [config] of their own", &problems))?;
    let mut in_play = layers.clone();
    if let Some(course) = session.as_deref().map(|session| session.course()) {
        in_play.replay = course.layers.replay.clone();
        in_play = course.under(&in_play).map_err(|problems| refusal("in this level", &problems))?.layers;
    }
    let mut caveats = overruled(&tweaks, &in_play)?;
    caveats.extend(levels_stopped(&alone, library));

    let news = deliver(&file, library)?;
    library.layers = layers;
    if let Some(session) = session {
        refit(session, None, &library.layers)?;
    }
    Ok(Saved { news, caveats })
}

/// Writes the changes into the `[config]` of the level in play, as its file is on disk now.
pub(super) fn save_to_level(session: &mut Session, library: &mut Library) -> Result<Saved, Problems> {
    let tweaks = Tweaks::of(&library.layers);
    let course = session.course();
    let path = level_file(course, library)?;
    let old = Source::read(&path)?;
    let file = Source::new(&old.name, &tweaks.written_into_level(&old)?);
    let refuse = |problems| refusal("in this level", &problems);
    let layers = Layers { panel: None, ..library.layers.clone() };
    let alone = Layers { sets: Vec::new(), ..layers.clone() };
    let saved =
        Course::new(&course.id, Level::parse(file.clone()).map_err(refuse)?, &alone).map_err(refuse)?;
    let in_play =
        saved.under(&Layers { replay: course.layers.replay.clone(), ..layers.clone() }).map_err(refuse)?;
    let caveats = overruled(&tweaks, &in_play.layers)?;

    folder::write(&path, &encode_like(&file.text, &fs::read(&path).unwrap_or_default()))?;
    library.layers = layers;
    load_level(file, library, session)?;
    Ok(Saved { news: printable(&format!("Saved {}, for this level only.", path.display())), caveats })
}

fn level_file(course: &Course, library: &Library) -> Result<PathBuf, Problem> {
    if let Some(path) = &course.path {
        return Ok(path.clone());
    }
    let source = course.level.source();
    let id = &course.id;
    let refuse = |message: &str, remedy: &str| Err(Problem::error(Place::whole(id), message, remedy));
    if library.open_built_in(id).is_ok_and(|built_in| built_in.level.source() == source) {
        let remedy = format!("keep this as a preset, and make a copy of the level with `windlass edit {id}`");
        return refuse("Not saved: this level is built in, so it has no file", &remedy);
    }
    // The editor's playtest watches no file. Its level can be written if the editor holds nothing that the file lacks.
    let path = PathBuf::from(&source.name);
    if path.is_file() && Source::read(&path).is_ok_and(|file| file.text == source.text) {
        return Ok(path);
    }
    refuse("Not saved: this level is not in a file as you are playing it", "save it in the editor first")
}

/// Keeps `tweaks` in a copy of the file, when there is no chance to ask.
pub(super) fn rescue(tweaks: &Tweaks, library: &Library) -> Result<PathBuf, Problem> {
    let changes_alone = || tweaks.written_into(&Source::new("config.toml", ""));
    let text = with_changes(tweaks, library).map(|file| file.text).or_else(|_unreadable| changes_alone())?;
    folder::rescue(&destination(library), &text)
}

/// The changes go into the file as it is on disk now, so that nothing typed there is lost.
fn with_changes(tweaks: &Tweaks, library: &Library) -> Result<Source, Problem> {
    let path = destination(library);
    let loaded = library.layers.chosen.as_ref().or(library.layers.found.as_ref()).and_then(Layer::source);
    let old = match loaded {
        _ if path.exists() => Source::read(&path)?,
        Some(source) => source.clone(),
        None => Source::new("config.toml", Layers::BUILT_IN_TEXT),
    };
    Ok(Source::new(&old.name, &tweaks.written_into(&old)?))
}

/// The library's layers once `file` is saved.
fn layers_with(file: &Source, library: &Library) -> Result<Layers, Problems> {
    let mut layers = Layers { panel: None, ..library.layers.clone() };
    let slot = if layers.chosen.is_some() { &mut layers.chosen } else { &mut layers.found };
    *slot = Some(Layer::parse(file.clone())?);
    Ok(layers)
}

/// Returns what to say.
fn deliver(file: &Source, library: &mut Library) -> Result<String, Problems> {
    if IS_BROWSER {
        offer_download("config.toml", &file.text);
        // An exported page reads no config from beside it.
        let advice =
            if library.files.is_some() { "" } else { " Put it beside the page, or beside a levels folder." };
        return Ok(format!("Downloaded config.toml.{advice}"));
    }
    if library.layers.chosen.is_none() {
        folder::establish(library)?;
    }
    let path = destination(library);
    folder::write(&path, &encode_like(&file.text, &fs::read(&path).unwrap_or_default()))?;
    Ok(printable(&format!("Saved {}.", path.display())))
}

pub(super) fn refusal(place: &str, problems: &Problems) -> Problems {
    let explain = |problem: &Problem| {
        let message = format!("Not saved: {place}, {}", problem.message());
        Problem::error(problem.place().clone(), message, problem.remedy())
    };
    problems.iter().map(explain).collect()
}

/// A sentence for each layer that wins over some of what was saved.
fn overruled(tweaks: &Tweaks, layers: &Layers) -> Result<Vec<String>, Problems> {
    let config = layers.merged()?;
    let mut keys: Vec<&KeyPath> = tweaks.overruled_in(&config).collect();
    let rivals = [
        ("--set", layers.sets.as_slice()),
        ("This level's own [config]", layers.level.as_slice()),
        ("This replay's own [config]", layers.replay.as_slice()),
        // Beneath `--config`, it still gives a key that was left out of that.
        ("config.toml", layers.found.as_slice()),
        // So does this, beneath a level's `[config]`.
        ("--config", layers.chosen.as_slice()),
    ];
    let mut sentences = Vec::new();
    for (rival, layers) in rivals {
        let won = keys.extract_if(.., |key| layers.iter().any(|layer| layer.names(key)));
        let won = listed(won.map(KeyPath::to_string).collect());
        sentences.extend(won.map(|won| format!("{rival} wins for {won}.")));
    }
    Ok(sentences)
}

/// A sentence on the levels that open under the files as they are, and would not under `layers`.
fn levels_stopped(layers: &Layers, library: &Library) -> Option<String> {
    let mut before = library.clone();
    before.layers.panel = None;
    let stops = |id: &String| before.open_listed(id).is_ok_and(|course| course.under(layers).is_err());
    let stopped = listed(library.levels().into_iter().map(|level| level.id).filter(stops).collect())?;
    Some(printable(&format!("With it, {stopped} will not open. Level select says why.")))
}

/// None for an empty list.
fn listed(mut names: Vec<String>) -> Option<String> {
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) })
}
