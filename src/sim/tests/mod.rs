//! The simulation's promises. Expected values come from the maths, on a frozen tuning.

mod aim;
mod assists;
mod chain;
mod determinism;
mod forgiveness;
mod free_height;
mod ground;
mod jump;
mod machines;
mod moving_ground;
mod objects;
mod oracle;
mod order;
mod pit;
mod platforms;
mod props;
mod random_play;
mod release;
mod respawn;
mod rope_faults;
mod run;
mod running;
mod style;
mod swing;
mod tether;
mod walls;
mod wrapping;

use self::run::*;
use super::{Button, Event, Input, Now, Object, Stance};
use crate::math::{DT, Vector, direction, vector};
