//! Finding the game to play: in a designer's folder, in an exported page, or else the built-in one.

use std::path::{Path, PathBuf};

use super::Library;
use crate::config::{Layer, TrueTuning};
use crate::file::{GameFiles, LARGEST_FILE, Problems, Source};
use crate::host;
use crate::run::manifest::Manifest;
use crate::theme::Themes;

const CONFIG: &str = "config.toml";

/// Whether it has a manifest, or a `config.toml` beside `levels/`. A lone, unsound `game.toml` is another program's.
pub(crate) fn is_game_folder(folder: &Path) -> bool {
    let has_levels = folder.join("levels").is_dir();
    (has_levels && folder.join(CONFIG).is_file())
        || Manifest::among(&GameFiles::folder(folder)).map_or(has_levels, |manifest| manifest.is_some())
}

impl Library {
    /// Takes in a designer's folder, an exported page's game, or the config beside a page, if there is one.
    pub(crate) fn discover(&mut self) -> Result<(), Problems> {
        if let Some(folder) = host::designer_folders().into_iter().find(|folder| is_game_folder(folder)) {
            return self.take_folder(folder);
        }
        if let Some(bundle) = host::page_bundle() {
            return self.take_bundle(&bundle);
        }
        let source = host::page_config().map(|bytes| Source::decode(CONFIG, &bytes)).transpose()?;
        self.layers.found = source.map(Layer::parse).transpose()?;
        Ok(())
    }

    /// Takes in as much of the folder as is sound, and gives the problems with the rest.
    pub(crate) fn take_folder(&mut self, folder: PathBuf) -> Result<(), Problems> {
        let files = GameFiles::folder(&folder);
        let config = folder.join(CONFIG);
        self.folder = Some(folder);
        self.themes = Themes::new(files.clone());
        let mut problems = Problems::default();
        match problems.gather(Manifest::among(&files)).flatten() {
            Some(manifest) => _ = problems.gather(self.take_game(manifest, files)),
            None if config.is_file() => {
                let source = problems.gather(Source::read(&config));
                self.layers.found = source.and_then(|source| problems.gather(Layer::parse(source)));
            }
            None => {}
        }
        problems.or(())
    }

    /// Takes in the game of an exported page.
    pub(crate) fn take_bundle(&mut self, bundle: &[u8]) -> Result<(), Problems> {
        let files = GameFiles::unbundled(bundle)?;
        self.take_game(Manifest::parse(files.source(Manifest::FILE, LARGEST_FILE)?)?, files)
    }

    /// Takes in the game that `manifest` describes, whose files are `files`.
    pub(crate) fn take_game(&mut self, manifest: Manifest, files: GameFiles) -> Result<(), Problems> {
        let config = files.has(CONFIG).then(|| files.source(CONFIG, LARGEST_FILE));
        let fonts = manifest.fonts(&files);
        self.manifest = manifest;
        self.themes = Themes::new(files.clone());
        self.files = Some(files);
        self.layers.found = config.transpose()?.map(Layer::parse).transpose()?;
        self.layers.true_tuning = match self.folder {
            // Its saves are the built-in game's, and so its times are held to that tuning.
            _ if self.manifest.is_built_in_game() => TrueTuning::BuiltIn,
            Some(_) => TrueTuning::Found,
            None => TrueTuning::Fixed(self.layers.found.clone()),
        };
        self.fonts = fonts?;
        Ok(())
    }
}
