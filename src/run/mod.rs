//! A level being played: what it is, what was pressed, and what is kept.

pub(crate) mod clock;
mod course;
pub(crate) mod ghost;
mod library;
pub(crate) mod link;
mod manifest;
#[cfg(test)]
mod pinned;
pub(crate) mod racer;
mod replay;
pub(crate) mod save;
mod stamp;

pub(crate) use course::Course;
pub use library::BuiltIn;
pub(crate) use library::{Library, is_game_folder, level_file, route_file};
pub(crate) use manifest::{EndingKeys, EndingPicture, Manifest, WorldKeys, is_page_address};
pub(crate) use replay::{MOST_TICKS, Replay};
pub(crate) use stamp::{PAGE_TEMPLATE, STAMP};
