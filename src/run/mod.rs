//! A level being played: what it is, what was pressed, and what is kept.

pub(crate) mod clock;
mod course;
pub(crate) mod ghost;
mod library;
#[cfg(test)]
mod pinned;
mod replay;
pub(crate) mod save;

pub(crate) use course::Course;
pub use library::BuiltIn;
pub(crate) use library::Library;
pub(crate) use replay::{MOST_TICKS, Replay};
