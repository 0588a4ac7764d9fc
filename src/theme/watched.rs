//! One theme of a game: its last good look, and what has been saved since.

use std::time::SystemTime;

use toml::Value;

use super::name::ThemeName;
use super::record::Theme;
use crate::file::{Document, GameFiles, Problems};

const LARGEST_FILE: usize = 64 << 10;
/// So many looks after a change it is read once more, as a second save may have left the same time and size.
const WARY_LOOKS: u32 = 25;

/// The time and size of a file, if it is on disk.
type Stamp = Option<(Option<SystemTime>, u64)>;

#[derive(Debug)]
pub(super) struct WatchedTheme {
    files: GameFiles,
    /// The last good one, or until there is one a built-in theme.
    pub(super) theme: Theme,
    /// Whether `theme` is what its name means, and not only something to draw with.
    pub(super) is_usable: bool,
    pub(super) problems: Problems,
    /// The files that the last reading wanted, and how they were just before it.
    names: Vec<String>,
    stamps: Vec<Stamp>,
    /// What the last look found, if that was news.
    unsettled: Option<Vec<Stamp>>,
    looks_until_reread: Option<u32>,
}

impl WatchedTheme {
    pub(super) fn open(name: &ThemeName, files: &GameFiles) -> Self {
        let mut watched = Self {
            files: files.clone(),
            theme: Theme::standing_in(name, files),
            is_usable: name.built_in().is_some(),
            problems: Problems::default(),
            names: Vec::new(),
            stamps: Vec::new(),
            unsettled: None,
            looks_until_reread: None,
        };
        watched.reread();
        watched
    }

    /// Reads it again once its files have changed and then stood still. Says whether it has a new look.
    pub(super) fn look(&mut self) -> bool {
        let stamps: Vec<Stamp> = self.names.iter().map(|name| self.stamp(name)).collect();
        let previous = self.unsettled.take();
        if stamps == self.stamps {
            let is_due = self.looks_until_reread == Some(0);
            self.looks_until_reread = self.looks_until_reread.and_then(|looks| looks.checked_sub(1));
            return is_due && self.reread();
        }
        if previous.as_ref() != Some(&stamps) {
            self.unsettled = Some(stamps);
            return false;
        }
        self.looks_until_reread = Some(WARY_LOOKS);
        self.reread()
    }

    fn reread(&mut self) -> bool {
        match self.read() {
            Ok(theme) => {
                let is_new = !theme.has_same_files(&self.theme);
                if is_new {
                    self.theme = theme;
                }
                self.is_usable = true;
                self.problems = Problems::default();
                is_new
            }
            Err(problems) => {
                self.problems = problems;
                false
            }
        }
    }

    fn read(&mut self) -> Result<Theme, Problems> {
        let name = self.theme.name().clone();
        self.names.clear();
        self.stamps.clear();
        self.watch(&name.file());
        if name.built_in().is_some() && !self.files.has(&name.file()) {
            return Ok(Theme::standing_in(&name, &self.files));
        }
        let document = Document::parse(self.files.source(&name.file(), LARGEST_FILE)?)?;
        let layers = document.table.get("layer").and_then(Value::as_array).into_iter().flatten();
        layers.filter_map(|layer| layer.get("picture")?.as_str()).for_each(|picture| self.watch(picture));
        Theme::read(&name, document, &self.files, Some(&self.theme))
    }

    fn watch(&mut self, name: &str) {
        self.stamps.push(self.stamp(name));
        self.names.push(name.to_owned());
    }

    fn stamp(&self, name: &str) -> Stamp {
        let found = self.files.path(name)?.metadata().ok()?;
        Some((found.modified().ok(), found.len()))
    }
}
