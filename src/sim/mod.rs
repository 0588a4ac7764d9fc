//! The game as a pure function: `world.step(&stage, &tuning, input, &mut events)`.

mod attempt;
mod collected;
mod event;
mod frame;
mod geometry;
mod input;
mod machinery;
mod machines;
mod motion;
mod now;
mod object_ref;
mod objects;
mod platforms;
mod player;
mod props;
mod query;
mod respawn;
mod rope;
mod slide;
mod stage;
mod stimulus;
mod style;
#[cfg(test)]
mod tests;
mod timetable;
mod tolerances;
mod track;
mod way;
mod world;

pub(crate) use event::{Event, Events};
pub(crate) use geometry::{Edge, Surface, Zone};
pub(crate) use input::{Button, Input};
pub(crate) use machines::{Aspect, MachineState, Signal};
pub(crate) use motion::{Drive, Motion};
pub(crate) use now::Now;
pub(crate) use object_ref::ObjectRef;
pub(crate) use objects::*;
pub(crate) use player::Stance;
pub(crate) use props::{Props, PropsState};
pub(crate) use rope::Rope;
pub(crate) use stage::Stage;
pub(crate) use style::Style;
pub(crate) use world::World;
