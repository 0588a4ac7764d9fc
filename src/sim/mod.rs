//! The game as a pure function: `world.step(&stage, &tuning, input, &mut events)`.

mod event;
mod frame;
mod geometry;
mod input;
mod paths;
mod platforms;
mod player;
mod props;
mod respawn;
mod rope;
mod slide;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod track;
mod triggers;
mod world;

pub(crate) use event::{Event, Events};
pub(crate) use geometry::{Edge, Surface};
pub(crate) use input::{Button, Input};
pub(crate) use paths::{Hopper, Platform};
pub(crate) use player::Stance;
pub(crate) use props::Props;
pub(crate) use rope::Rope;
pub(crate) use stage::{Spikes, Stage, Thing};
pub(crate) use style::Style;
pub(crate) use world::World;
