//! Every level that can be opened: those in the binary, and a designer's own.

mod finding;
mod links;
mod listing;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub(crate) use self::finding::is_game_folder;
use super::link::Link;
use super::manifest::{Manifest, WorldKeys};
use super::save::KeptLink;
use super::{Course, Replay};
use crate::config::Layers;
use crate::file::{Fault, Fonts, GameFiles, LARGEST_FILE, Place, Problem, Problems, Source, closest};
use crate::level::Level;
use crate::math::Ticks;
use crate::theme::{Theme, ThemeName, Themes};

/// Five minutes. A route is played through once before it is shown, and the title screen waits for that.
const LONGEST_DEMONSTRATION: Ticks = Ticks(5 * 60 * 120);

/// A level that is compiled into the program.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub(crate) id: &'static str,
    pub(crate) text: &'static str,
    pub(crate) route: &'static str,
}

impl BuiltIn {
    /// The level in `text`, known as `id`. `route` is the text of a replay that finishes it, or empty.
    ///
    /// Levels whose `id` starts with a digit make up the campaign, in the order given.
    pub const fn new(id: &'static str, text: &'static str, route: &'static str) -> Self {
        Self { id, text, route }
    }

    fn open(&self, layers: &Layers) -> Result<Course, Problems> {
        let level = Level::parse(Source::new(&format!("{}.toml", self.id), self.text))?;
        Ok(Course { route: self.route(), ..Course::new(self.id, level, layers)? })
    }

    fn route(&self) -> Option<Replay> {
        Replay::parse(Source::new(self.id, self.route)).ok()
    }
}

/// The name of a level's file among a game's files.
pub(crate) fn level_file(id: &str) -> String {
    format!("levels/{id}.toml")
}

/// The name of the replay that the title screen plays for a level, if the game has one.
pub(crate) fn route_file(id: &str) -> String {
    format!("levels/routes/{id}.toml")
}

#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub(crate) layers: Layers,
    /// The game's own, or else the built-in one.
    pub(crate) manifest: Manifest,
    /// The files of a game that has a manifest of its own.
    pub(crate) files: Option<GameFiles>,
    /// The designer's folder, if one was found.
    pub(crate) folder: Option<PathBuf>,
    /// The level file that a page's address names. Like a designer's, it stands in for a built-in level of its name.
    pub(crate) linked: Option<Source>,
    /// The links that the player has opened, the oldest first.
    pub(crate) received: Vec<KeptLink>,
    pub(crate) themes: Themes,
    pub(crate) fonts: Fonts,
    built_in: Vec<BuiltIn>,
}

impl Library {
    /// The built-in levels alone.
    pub(crate) fn new(built_in: &[BuiltIn], layers: Layers) -> Self {
        let manifest = listing::manifest_for(&Vec::from_iter(built_in.iter().map(|level| level.id)));
        Self {
            layers,
            manifest,
            files: None,
            folder: None,
            linked: None,
            received: Vec::new(),
            themes: Themes::default(),
            fonts: Fonts::default(),
            built_in: built_in.to_vec(),
        }
    }

    pub(crate) fn built_in(&self) -> &[BuiltIn] {
        &self.built_in
    }

    /// A path, a link, or else a listed level's name.
    pub(crate) fn open(&self, level: &Path) -> Result<Course, Problems> {
        let is_bare = |name: &&str| {
            !name.ends_with(".toml") && !name.contains(std::path::is_separator) && !Link::is_in(name)
        };
        match level.to_str().filter(is_bare) {
            Some(id) if !level.is_file() => self.open_listed(id),
            _ => self.open_file(level),
        }
    }

    /// The level from a link, the one beside the page or the designer's file of this name, or else the built-in one.
    pub(crate) fn open_listed(&self, id: &str) -> Result<Course, Problems> {
        if let Some(link) = self.links_to(id).next_back() {
            return self.open_link(link?);
        }
        if let Some(linked) = self.linked.as_ref().filter(|_| self.linked_id() == Some(id)) {
            return self.themed(Course::new(id, Level::parse(linked.clone())?, &self.layers)?);
        }
        let name = level_file(id);
        if let Some(files) = self.files.as_ref().filter(|files| files.has(&name)) {
            return self.open_source(id, files.source(&name, LARGEST_FILE)?, files.path(&name));
        }
        if let Some(missing) = self.missing(id) {
            return Err(missing.into());
        }
        let file = self.folder.as_ref().map(|folder| folder.join(name));
        match file.filter(|file| file.is_file()) {
            Some(file) => self.open_file(&file),
            None => self.themed(self.find(id).ok_or_else(|| self.unknown(id))?.open(&self.layers)?),
        }
    }

    /// As shipped, whatever a designer has changed.
    pub(crate) fn open_built_in(&self, id: &str) -> Result<Course, Problems> {
        self.find(id).ok_or_else(|| self.unknown(id))?.open(&Layers::default())
    }

    /// A level with a `route` that finishes it, for the title screen to play.
    pub(crate) fn demonstration(&self, id: &str) -> Option<Course> {
        if self.manifest.is_built_in_game() {
            // As shipped: a designer's config or levels would lead the routes astray.
            return self.open_built_in(id).ok().filter(|course| course.route.is_some());
        }
        let route = Replay::parse(self.files.as_ref()?.source(&route_file(id), LARGEST_FILE).ok()?).ok()?;
        let course = self.open_listed(id).ok()?.under(&self.layers.true_ones()).ok()?;
        let is_shown = route.length() <= LONGEST_DEMONSTRATION && course.play(&route, |_, _| {}).finished;
        is_shown.then_some(Course { route: Some(route), ..course })
    }

    /// The problem, if the manifest lists this level and the game has no file for it.
    pub(crate) fn missing(&self, id: &str) -> Option<Problem> {
        let name = level_file(id);
        let is_built_in = self.manifest.is_built_in_game() && self.find(id).is_some();
        if is_built_in || self.files.as_ref()?.has(&name) {
            return None;
        }
        let (key, _) = self.manifest.keyed_levels().find(|(_, listed)| *listed == id)?;
        let unlisted = self.unlisted();
        let remedy = match closest(id, unlisted.iter().map(String::as_str)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("make that file, or take `{id}` off the list"),
        };
        Some(self.manifest.problem(&Fault::new(&*key, format!("the game has no file `{name}`"), remedy)))
    }

    fn open_file(&self, path: &Path) -> Result<Course, Problems> {
        let source = Link::or_file(path)?;
        if Link::is_in(&source.text) {
            return self.open_link(Link::parse(&source.text)?);
        }
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        self.open_source(&id, source, Some(path.to_owned()))
    }

    fn open_source(&self, id: &str, source: Source, path: Option<PathBuf>) -> Result<Course, Problems> {
        let course = Course::new(id, Level::parse(source)?, &self.layers)?;
        self.themed(Course { path, route: self.find(id).and_then(BuiltIn::route), ..course })
    }

    /// The same course, in the game's theme of the name that its level gives.
    pub(crate) fn themed(&self, course: Course) -> Result<Course, Problems> {
        Ok(Course { theme: self.theme_of(&course.id, &course.level, course.path.as_deref())?, ..course })
    }

    /// The theme of the level `id`, whose file is at `path` if it has one.
    pub(crate) fn theme_of(&self, id: &str, level: &Level, path: Option<&Path>) -> Result<Theme, Problems> {
        let themes = path.map_or_else(|| self.themes.clone(), |path| self.themes.for_file(path));
        themes.named(&self.theme_name(id, level), |fault| match self.manifest.world_of(id) {
            Some(world) if level.theme.is_none() => self.manifest.problem_in(world, fault),
            _ => level.error(fault),
        })
    }

    /// The theme that a world of the manifest names, if it names one.
    pub(crate) fn world_theme(&self, world: &WorldKeys) -> Option<Result<Theme, Problems>> {
        Some(self.themes.named(world.theme.as_ref()?, |fault| self.manifest.problem_in(world, fault)))
    }

    /// The one place that says which theme a level has.
    pub(crate) fn theme_name(&self, id: &str, level: &Level) -> ThemeName {
        level.theme.clone().or_else(|| self.manifest.world_of(id)?.theme.clone()).unwrap_or_default()
    }

    fn linked_id(&self) -> Option<&str> {
        self.linked.as_ref()?.name.strip_suffix(".toml")
    }

    fn find(&self, id: &str) -> Option<&BuiltIn> {
        self.built_in.iter().find(|level| level.id == id)
    }

    fn unknown(&self, id: &str) -> Problem {
        let levels = self.levels();
        let ids: Vec<&str> = levels.iter().map(|level| level.id.as_str()).collect();
        let remedy = match closest(id, ids.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("name a level's file, or one of {}", ids.join(", ")),
        };
        Problem::error(Place::whole(id), format!("there is no file or built-in level `{id}`"), remedy)
    }

    #[cfg(test)]
    pub(crate) fn for_tests(levels: &[(&'static str, &'static str)]) -> Self {
        let built_in: Vec<_> = levels.iter().map(|(id, text)| BuiltIn::new(id, text, "")).collect();
        Self::new(&built_in, Layers::default())
    }
}
