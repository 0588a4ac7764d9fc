//! The presets on offer: the built-in ones, and the designer's own in `presets/`.

use std::path::Path;

use super::saving::{Saved, refusal};
use crate::config::{Layers, PRESETS, Tweaks};
use crate::file::{GameFiles, Place, Problem, Problems, Source, printable};
use crate::math::sort_by;
use crate::run::Library;
use crate::shell::gui::widgets::title;
use crate::shell::session::Session;
use crate::workbench::folder;

const FOLDER: &str = "presets";
pub(super) const LONGEST_NAME: usize = 40;
const LARGEST_FILE: usize = 1 << 20;
/// The preset that changes nothing. No file takes its place.
const BUILT_IN: &str = "built-in";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Preset {
    /// Its file's name, without `.toml`.
    name: String,
    /// None for one of the designer's own.
    built_in_text: Option<&'static str>,
}

impl Preset {
    /// The built-in ones, and then the designer's by name. A file stands in for the built-in preset of its name.
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let files = library.folder.iter().filter_map(|folder| folder.join(FOLDER).read_dir().ok());
        let mut own: Vec<String> = files
            .flatten()
            .filter_map(|entry| Some(entry.ok()?.file_name().to_str()?.strip_suffix(".toml")?.to_owned()))
            .filter(|name| !name.starts_with('.') && !name.is_empty())
            .collect();
        sort_by(&mut own, |a, b| a.to_lowercase().cmp(&b.to_lowercase()));
        let mut all = vec![Self { name: BUILT_IN.to_owned(), built_in_text: Some("") }];
        for (name, text) in PRESETS {
            let has_file = own.extract_if(.., |other| other == name).count() > 0;
            all.push(Self { name: name.to_owned(), built_in_text: (!has_file).then_some(text) });
        }
        all.extend(own.into_iter().map(|name| Self { name, built_in_text: None }));
        all
    }

    /// The designer's preset of the name that was typed, and whether that name is taken.
    pub(super) fn called(typed: &str, library: &Library) -> Result<(Self, bool), Problem> {
        let typed = typed.trim();
        let typed = typed.strip_suffix(".toml").unwrap_or(typed);
        let refuse = |message: &str, remedy: &str| Problem::error(Place::whole(FOLDER), message, remedy);
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
        if !typed.starts_with(char::is_alphanumeric) || !typed.chars().all(is_plain) {
            let remedy = "start with a letter or digit, and use only those, spaces, - and _";
            return Err(refuse("Not saved: a preset needs a plain name", remedy));
        }
        let new = Self { name: typed.to_owned(), built_in_text: None };
        // Names that differ only in case look alike in the list, and are one file on some systems.
        let is_alike = |other: &Self| other.label().to_lowercase() == new.label().to_lowercase();
        match Self::all(library).into_iter().find(is_alike) {
            Some(taken) if taken.name == BUILT_IN => {
                Err(refuse("Not saved: that name is the game's own", "choose another"))
            }
            Some(taken) => Ok((Self { built_in_text: None, ..taken }, true)),
            None => Ok((new, false)),
        }
    }

    pub(super) fn label(&self) -> String {
        title(&printable(&self.name))
    }

    fn file(&self) -> String {
        format!("{FOLDER}/{}.toml", self.name)
    }

    pub(super) fn read(&self, library: &Library) -> Result<Source, Problem> {
        match self.built_in_text {
            Some(text) => Ok(Source::new(&self.name, text)),
            None => GameFiles::folder(&folder::within(library, "")).source(&self.file(), LARGEST_FILE),
        }
    }

    /// Writes all that the tuning in play changes in the built-in config, apart from the level's own `[config]`.
    pub(super) fn write(&self, session: &Session, library: &mut Library) -> Result<Saved, Problems> {
        let layers = Layers { level: None, ..session.course().layers.clone() };
        layers.resolve().map_err(|problems| refusal("without this level's own [config]", &problems))?;
        let built_in = Layers::default().merged()?;
        let text = Tweaks::between(&built_in, &layers.merged()?).written_into(&Source::new(FOLDER, ""))?;
        let path = folder::within(library, &self.file());
        if let Some(link) = path.ancestors().take(2).find(|part| part.is_symlink()) {
            return Err(linked(link).into());
        }
        folder::establish(library)?;
        folder::write(&path, text.as_bytes())?;
        let has_own_config = session.course().layers.level.is_some();
        let caveats = has_own_config.then(|| "This level's own [config] is not in it.".to_owned());
        Ok(Saved {
            news: printable(&format!("Saved {}.", self.file())),
            caveats: caveats.into_iter().collect(),
        })
    }
}

fn linked(link: &Path) -> Problem {
    let name = link.display().to_string();
    let message = format!("Not saved: {name} is a link, which may lead out of the game's folder");
    Problem::error(Place::whole(&name), message, "put a real file or folder in its place")
}
