//! `windlass trace` and `windlass measure`: CSV on stdout, and a picture if one is asked for.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::failure::{Failure, tell};
use super::open_replay;
use crate::config::Layers;
use crate::host::write_atomically;
use crate::run::Library;
use crate::tools::{self, svg};

pub(super) fn trace(
    library: &Library,
    level: &Path,
    replay: &Path,
    picture: Option<&Path>,
) -> Result<(), Failure> {
    let (course, replay) = open_replay(library, &library.open(level)?, replay)?;
    draw(picture, || svg::route(&course, &replay))?;
    let mut out = BufWriter::new(io::stdout().lock());
    tools::trace::trace(&course, &replay, &mut out)?;
    Ok(out.flush()?)
}

pub(super) fn measure(layers: &Layers, picture: Option<&Path>) -> Result<(), Failure> {
    let tuning = layers.resolve()?;
    layers.warnings(&tuning).iter().for_each(tell);
    let measures = tools::measure::measure(&tuning);
    draw(picture, || svg::tuning(&tuning, &measures))?;
    Ok(measures.write_csv(&mut io::stdout().lock())?)
}

/// It comes before the CSV, so that a reader who leaves early does not cost the picture.
fn draw(path: Option<&Path>, picture: impl FnOnce() -> String) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    write_atomically(path, picture().as_bytes()).map_err(|error| Failure::cannot_write(path, error))
}
