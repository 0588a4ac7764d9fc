//! A level being played: what it is, what was pressed, and what is kept.

mod course;
mod library;
mod replay;

pub(crate) use course::Course;
pub use library::BuiltIn;
pub(crate) use library::{Library, Listing};
pub(crate) use replay::{MOST_TICKS, Replay};
