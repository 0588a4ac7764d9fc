//! The game as a pure function.

mod event;
mod input;

pub(crate) use event::{Event, Events};
pub(crate) use input::{Button, Input};
