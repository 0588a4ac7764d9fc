//! Every level that can be opened: those in the binary, and a designer's own.

use std::path::{Path, PathBuf};

use super::{Course, Replay};
use crate::config::{Layer, Layers};
use crate::file::{GameFiles, Place, Problem, Problems, Source, closest};
use crate::host;
use crate::level::Level;
use crate::theme::{Theme, ThemeName, Themes};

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: String,
    pub(crate) campaign: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub(crate) layers: Layers,
    /// Where a `config.toml` with `levels/` beside it was found.
    pub(crate) folder: Option<PathBuf>,
    /// The level file that a page's address names. Like a designer's, it stands in for a built-in level of its name.
    pub(crate) linked: Option<Source>,
    pub(crate) themes: Themes,
    built_in: Vec<BuiltIn>,
}

impl Library {
    /// The built-in levels alone.
    pub(crate) fn new(built_in: &[BuiltIn], layers: Layers) -> Self {
        Self { layers, folder: None, linked: None, themes: Themes::default(), built_in: built_in.to_vec() }
    }

    /// Takes in a designer's folder, or the config beside a web page, if there is one.
    pub(crate) fn discover(&mut self) -> Result<(), Problems> {
        let is_complete =
            |folder: &PathBuf| folder.join("config.toml").is_file() && folder.join("levels").is_dir();
        self.folder = host::designer_folders().into_iter().find(is_complete);
        self.themes = Themes::new(self.folder.as_deref().map(GameFiles::folder).unwrap_or_default());
        let source = match &self.folder {
            Some(folder) => Some(Source::read(&folder.join("config.toml"))?),
            None => host::page_config().map(|bytes| Source::decode("config.toml", &bytes)).transpose()?,
        };
        self.layers.found = source.map(Layer::parse).transpose()?;
        Ok(())
    }

    pub(crate) fn built_in(&self) -> &[BuiltIn] {
        &self.built_in
    }

    /// The built-in levels in their order, then the designer's others and the linked one by name.
    pub(crate) fn levels(&self) -> Vec<Listing> {
        let folder = self.folder.iter().filter_map(|folder| folder.join("levels").read_dir().ok());
        let files = folder.flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_file());
        let mut own: Vec<String> = files
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned()))
            .filter(|id| !id.starts_with('.'))
            .chain(self.linked_id().map(str::to_owned))
            .filter(|id| self.find(id).is_none())
            .collect();
        own.sort();
        let is_campaign = |id: &str| id.starts_with(|first: char| first.is_ascii_digit());
        let built_in = self
            .built_in
            .iter()
            .map(|level| Listing { id: level.id.to_owned(), campaign: is_campaign(level.id) });
        built_in.chain(own.into_iter().map(|id| Listing { id, campaign: false })).collect()
    }

    /// A path, or else a listed level's name.
    pub(crate) fn open(&self, level: &Path) -> Result<Course, Problems> {
        let is_bare = |name: &&str| !name.ends_with(".toml") && !name.contains(std::path::is_separator);
        match level.to_str().filter(is_bare) {
            Some(id) if !level.is_file() => self.open_listed(id),
            _ => self.open_file(level),
        }
    }

    /// The linked level or the designer's file of this name, or else the built-in level.
    pub(crate) fn open_listed(&self, id: &str) -> Result<Course, Problems> {
        if let Some(linked) = self.linked.as_ref().filter(|_| self.linked_id() == Some(id)) {
            return self.themed(Course::new(id, Level::parse(linked.clone())?, &self.layers)?);
        }
        let file = self.folder.as_ref().map(|folder| folder.join("levels").join(format!("{id}.toml")));
        match file.filter(|file| file.is_file()) {
            Some(file) => self.open_file(&file),
            None => self.themed(self.find(id).ok_or_else(|| self.unknown(id))?.open(&self.layers)?),
        }
    }

    /// As shipped, whatever a designer has changed.
    pub(crate) fn open_built_in(&self, id: &str) -> Result<Course, Problems> {
        self.find(id).ok_or_else(|| self.unknown(id))?.open(&Layers::default())
    }

    fn open_file(&self, path: &Path) -> Result<Course, Problems> {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let course = Course::new(&id, Level::parse(Source::read(path)?)?, &self.layers)?;
        self.themed(Course {
            path: Some(path.to_owned()),
            route: self.find(&id).and_then(BuiltIn::route),
            ..course
        })
    }

    /// The same course, in the game's theme of the name that its level gives.
    pub(crate) fn themed(&self, course: Course) -> Result<Course, Problems> {
        Ok(Course { theme: self.theme_of(&course.id, &course.level, course.path.as_deref())?, ..course })
    }

    /// The theme of the level `id`, whose file is at `path` if it has one.
    pub(crate) fn theme_of(&self, id: &str, level: &Level, path: Option<&Path>) -> Result<Theme, Problems> {
        let themes = path.map_or_else(|| self.themes.clone(), |path| self.themes.for_file(path));
        themes.named(&self.theme_name(id, level), |fault| level.error(fault))
    }

    /// The one place that says which theme a level has.
    pub(crate) fn theme_name(&self, _id: &str, level: &Level) -> ThemeName {
        level.theme.clone().unwrap_or_default()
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
