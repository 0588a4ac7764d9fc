//! What the tuning panel and the editor share: forms, forecasts of a path, and the designer's files.

pub(crate) mod folder;
pub(crate) mod forecast;
pub(crate) mod form;
pub(crate) mod watcher;

use crate::config::{Layer, Layers};

/// Whether the two were loaded from the same saves of the config files, and the same state of the panel.
pub(crate) fn same_files(a: &Layers, b: &Layers) -> bool {
    let address = |layer: &Option<Layer>| layer.as_ref().and_then(Layer::source).map(std::ptr::from_ref);
    [(&a.found, &b.found), (&a.chosen, &b.chosen), (&a.panel, &b.panel)]
        .into_iter()
        .all(|(a, b)| address(a) == address(b))
}
