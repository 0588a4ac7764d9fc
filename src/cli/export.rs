//! `windlass export`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Failure, tell};
use crate::file::{Fault, Place, Problem, printable};
use crate::run::{Library, Manifest};
use crate::tools::export::{BuiltPage, Bundle, Site};

#[derive(clap::Args)]
pub(super) struct ExportArguments {
    /// Where the site goes; nothing there is overwritten but an earlier export
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A page that scripts/build-web.sh has built; left out, the one beside the program or in dist/
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
}

pub(super) fn run(arguments: ExportArguments, library: &Library) -> Result<(), Failure> {
    if let Some(layer) = library.layers.chosen.iter().chain(&library.layers.sets).next() {
        let message = "an export has no tuning but the game's own";
        return Err(
            Problem::error(Place::whole(&layer.name()), message, "put these keys in config.toml").into()
        );
    }
    let Some(files) = &library.files else {
        let remedy =
            "run the command in your game's folder; `windlass init --empty .` writes a game.toml there";
        return Err(
            Problem::error(Place::whole(Manifest::FILE), "there is no game to export here", remedy).into()
        );
    };
    let manifest = &library.manifest;
    let mut bundle = Bundle::of(library, files)?;
    let page = arguments.page.as_deref().map_or_else(BuiltPage::find, BuiltPage::read)?;
    if manifest.is_built_in_game() {
        let message = "under this name the game shares its saves and its true tuning with the built-in one";
        let key = if manifest.id.is_some() { "id" } else { "title" };
        bundle
            .warnings
            .push(manifest.problem(&Fault::new(key, message, "give it a name of its own")).into_warning());
    }
    if !bundle.warnings.is_empty() {
        tell(format_args!("{}\n", bundle.warnings));
    }
    let site = Site::new(page, manifest, bundle);
    site.write_to(&arguments.folder)?;
    let folder = printable(&arguments.folder.display().to_string());
    writeln!(io::stdout(), "exported {} to {folder}: {:.1} MB", manifest.title, site.size() as f64 / 1e6)?;
    Ok(())
}
