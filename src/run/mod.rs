//! A level being played: what it is, what was pressed, and what is kept.

pub(crate) mod clock;
mod course;
pub(crate) mod ghost;
mod library;
mod manifest;
#[cfg(test)]
mod pinned;
mod replay;
pub(crate) mod save;
mod stamp;

pub(crate) use course::Course;
pub use library::BuiltIn;
pub(crate) use library::{Library, is_game_folder, level_file, route_file};
pub(crate) use manifest::{EndingKeys, EndingPicture, Manifest, WorldKeys};
pub(crate) use replay::{MOST_TICKS, Replay};
pub(crate) use stamp::{PAGE_TEMPLATE, STAMP};
