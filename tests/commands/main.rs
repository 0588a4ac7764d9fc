//! The commands that need no window, run as a designer's script would run them.

mod as_typed;
mod faults;
mod formats;
mod games;
mod harness;
mod import;
mod limits;
mod machines;
mod manual;
mod playtest;
mod reports;
mod share;
mod themes;
mod usage;
mod variants;
mod verdicts;
mod warnings;

const FLOOR: &str = "map = '''\n..........\n..........\n.P........\n##########\n'''\n";
const HOP: &str = "inputs = '''\n30 right\n60 right jump\n60\n'''\n";
