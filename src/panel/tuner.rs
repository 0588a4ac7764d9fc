//! Changes the tuning in play.

use toml::Table;

use super::reload::refit;
use crate::config::{Layer, Layers, Tweaks};
use crate::file::{Problems, Source};
use crate::run::Library;
use crate::shell::session::Session;

/// The whole config as the files have it for this level.
pub(super) fn saved(session: &Session) -> Result<Table, Problems> {
    Layers { panel: None, ..session.course().layers.clone() }.merged()
}

/// Plays on with `edit` added to the unsaved changes, if that is valid.
pub(super) fn tune(edit: Tweaks, session: &mut Session, library: &mut Library) -> Result<(), Problems> {
    let mut tweaks = Tweaks::of(&library.layers);
    tweaks.amend(edit, &saved(session)?);
    install(&tweaks, session, library)
}

/// The built-in config with this overlay on it, in place of what the designer's files and unsaved changes say.
pub(super) fn try_preset(
    overlay: Source,
    session: &mut Session,
    library: &mut Library,
) -> Result<(), Problems> {
    let chosen = Some(Layer::parse(overlay)?);
    let layers = Layers { found: None, replay: None, chosen, panel: None, ..session.course().layers.clone() };
    // Values that clash are blamed on the preset here, and would be on the panel afterwards.
    layers.resolve()?;
    install(&Tweaks::between(&saved(session)?, &layers.merged()?), session, library)
}

/// Plays on with `tweaks` as the unsaved changes, if that is valid.
pub(super) fn install(tweaks: &Tweaks, session: &mut Session, library: &mut Library) -> Result<(), Problems> {
    let layers = Layers { panel: tweaks.layer()?, ..library.layers.clone() };
    refit(session, None, &layers)?;
    library.layers = layers;
    Ok(())
}
