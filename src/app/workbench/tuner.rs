//! What the tuning panel does: changes the tuning in play, and saves the changes.

use std::fs;
use std::path::PathBuf;

use toml::Table;

use super::folder;
use super::reload::refit;
use crate::app::session::Session;
use crate::config::{Layer, Layers, Tweaks};
use crate::file::{Problems, Source, encode_like, printable};
use crate::host::{IS_BROWSER, offer_download};
use crate::run::Library;

/// The whole config as the files have it for this level.
pub(super) fn saved(session: &Session) -> Result<Table, Problems> {
    Ok(Layers { panel: None, ..session.course().layers.clone() }.resolve()?.to_table())
}

/// Plays on under the whole config `wanted`, if it is valid.
pub(super) fn tune(wanted: &Table, session: &mut Session, library: &mut Library) -> Result<(), Problems> {
    install(&Tweaks::between(&saved(session)?, wanted), library.layers.clone(), session, library)
}

/// The built-in config with this overlay on it, in place of what the designer's files say.
pub(super) fn try_preset(
    overlay: Source,
    session: &mut Session,
    library: &mut Library,
) -> Result<(), Problems> {
    let chosen = Some(Layer::parse(overlay)?);
    let layers = Layers { found: None, replay: None, chosen, panel: None, ..session.course().layers.clone() };
    tune(&layers.resolve()?.to_table(), session, library)
}

pub(super) fn discard(session: &mut Session, library: &mut Library) -> Result<(), Problems> {
    install(&Tweaks::default(), library.layers.clone(), session, library)
}

fn install(
    tweaks: &Tweaks,
    layers: Layers,
    session: &mut Session,
    library: &mut Library,
) -> Result<(), Problems> {
    let layers = Layers { panel: (tweaks.count() > 0).then(|| tweaks.layer()).transpose()?, ..layers };
    refit(session, None, &layers)?;
    library.layers = layers;
    Ok(())
}

/// `--config` if there is one, since it would hide what was saved beneath it.
pub(super) fn destination(library: &Library) -> PathBuf {
    let chosen = library.layers.chosen.as_ref().and_then(Layer::source);
    chosen.map_or_else(|| folder::within(library, "config.toml"), |source| source.name.as_str().into())
}

/// Writes the changes into the file as it is on disk now, so that nothing typed there is lost. Returns what to say.
pub(super) fn save(session: &mut Session, library: &mut Library) -> Result<String, Problems> {
    let (tweaks, tuning) = (Tweaks::of(&library.layers), session.course().tuning.clone());
    if IS_BROWSER {
        let built_in = Source::new("config.toml", Layers::BUILT_IN_TEXT);
        let text = tweaks
            .written_into(library.layers.found.as_ref().and_then(Layer::source).unwrap_or(&built_in))?;
        offer_download("config.toml", &text);
        return Ok("Downloaded config.toml. Put it beside the page, or beside a levels folder.".to_owned());
    }
    if library.layers.chosen.is_none() {
        folder::establish(library)?;
    }
    let path = destination(library);
    let old = Source::read(&path)?;
    let text = tweaks.written_into(&old)?;
    let mut layers = Layers { panel: None, ..library.layers.clone() };
    let slot = if layers.chosen.is_some() { &mut layers.chosen } else { &mut layers.found };
    *slot = Some(Layer::parse(Source::new(&old.name, &text))?);
    // The file must also work in every other level, and with no `--set`.
    Layers { sets: Vec::new(), ..layers.clone() }.resolve()?;
    folder::write(&path, &encode_like(&text, &fs::read(&path).unwrap_or_default()))?;
    install(&Tweaks::default(), layers, session, library)?;
    let outvoted = session.course().tuning != tuning;
    let caveat = if outvoted {
        " Here the level's or replay's own [config], or --set, wins over some of it."
    } else {
        ""
    };
    Ok(printable(&format!("Saved {}.{caveat}", path.display())))
}
