//! Windlass, a 2D platformer about momentum, with a rope that wraps around corners.
//!
//! The crate is a game, not a library. All that it promises is [`main`] and [`BuiltIn`], which are enough to ship
//! the game with levels of your own:
//!
//! ```no_run
//! const LEVEL: &str = "map = '''\nP....G\n######\n'''";
//!
//! fn main() -> std::process::ExitCode {
//!     windlass::main(&[windlass::BuiltIn::new("1-1-stroll", LEVEL, "")])
//! }
//! ```

mod app;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod cli;
mod config;
mod file;
mod host;
mod level;
mod math;
mod run;
mod sim;
mod sound;
mod tools;
mod view;

pub use run::BuiltIn;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use view::bench as frame_bench;

/// Runs the `windlass` program with `levels` built in: reads the command line, or in a browser starts the game.
pub fn main(levels: &[BuiltIn]) -> std::process::ExitCode {
    cli::main(levels)
}
