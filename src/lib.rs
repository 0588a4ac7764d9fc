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
#[allow(clippy::disallowed_methods, reason = "what is drawn never changes play")]
mod editor;
mod file;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[allow(clippy::disallowed_methods, reason = "what is drawn never changes play")]
mod game;
mod host;
mod level;
mod math;
mod panel;
mod run;
#[allow(clippy::disallowed_methods, reason = "input is rounded before the simulation sees it")]
mod shell;
mod sim;
#[allow(clippy::disallowed_methods, reason = "what is heard never changes play")]
mod sound;
mod theme;
mod tools;
#[allow(clippy::disallowed_methods, reason = "what is drawn never changes play")]
mod view;
mod workbench;

pub use run::BuiltIn;

/// For this repository's benchmarks alone. It is no part of the crate's promise, and may change in any release.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod unpromised {
    pub use crate::tools::bench::{Move, Played, Sample, Solved, load};
    pub use crate::view::bench::Track;
}

/// Runs the `windlass` program with `levels` built in: reads the command line, or in a browser starts the game.
pub fn main(levels: &[BuiltIn]) -> std::process::ExitCode {
    cli::main(levels)
}
