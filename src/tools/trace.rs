//! A replay as CSV, one row a tick.

use std::fmt;
use std::io::{self, Write};

use crate::run::{Course, Replay};
use crate::sim::{Events, World};

const HEADER: &str = "tick,x,y,vx,vy,state,anchor_x,anchor_y,rope_length,wraps,events,hash,style";

/// Five decimals, and never a negative zero.
pub(super) struct Decimal(pub(super) f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.5}", if self.0.abs() < 0.000_005 { 0.0 } else { self.0 })
    }
}

/// Writes each row as it is played, so a long replay takes no more memory than a short one.
pub(crate) fn trace(course: &Course, replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let mut world = course.start();
    let mut events = Events::default();
    writeln!(out, "{HEADER}")?;
    write_row(0, &world, &events, out)?;
    for (row, input) in (1..).zip(replay.inputs()) {
        world.step(&course.stage, &course.tuning, input, &mut events);
        write_row(row, &world, &events, out)?;
        if world.finished {
            break;
        }
    }
    Ok(())
}

fn write_row(row: u32, world: &World, events: &Events, out: &mut impl Write) -> io::Result<()> {
    let [x, y] = world.position().to_array().map(Decimal);
    let [vx, vy] = world.velocity().to_array().map(Decimal);
    write!(out, "{row},{x},{y},{vx},{vy},{},", world.stance().word())?;
    match world.rope() {
        Some(rope) => {
            let [x, y] = rope.anchor().to_array().map(Decimal);
            write!(out, "{x},{y},{},{},", Decimal(rope.length()), rope.wraps())?;
        }
        None => write!(out, ",,,,")?,
    }
    let words: Vec<&str> = events.iter().map(|event| event.word()).collect();
    writeln!(out, "{},{:016x},{}", words.join(" "), world.hash(), world.style.banked)
}
