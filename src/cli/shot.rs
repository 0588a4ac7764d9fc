//! `windlass shot`.

use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use super::open_level;
use crate::host::write_atomically;
use crate::math::Ticks;
use crate::run::{Library, MOST_TICKS};
use crate::view::letter_with;
use crate::view::shot::{Shot, Size, shoot};

#[derive(Args)]
pub(super) struct ShotArguments {
    level: PathBuf,
    /// Where to write the picture
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// The inputs to play first
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The tick to show [default: the replay's last, or else 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    tick: Option<u32>,
    /// In pixels [default: 1280x720, or with --whole the level's own shape]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Show all of the level
    #[arg(long)]
    whole: bool,
}

pub(super) fn run(arguments: ShotArguments, library: &Library) -> Result<(), Failure> {
    let ShotArguments { level, out, replay, tick, size, whole } = arguments;
    let (course, replay) = open_level(library, &level, replay.as_deref())?;
    let replay = replay.unwrap_or_default();
    letter_with(library.fonts);
    let png = shoot(&course, &replay, Shot { tick: tick.map(Ticks), size, whole })
        .map_err(|error| Failure::Other(error.to_string()))?;
    write_atomically(&out, &png).map_err(|error| Failure::cannot_write(&out, error))
}
