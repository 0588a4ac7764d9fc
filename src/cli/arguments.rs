//! The command line's shape and help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::tools::solve::DEFAULT_BUDGET;

const EXIT_STATUS: &str = "With no command, the game opens at its title screen.
LEVEL is a path, or a built-in level's name such as `playground`. A link can stand for a LEVEL or a REPLAY.

Exit status: 0 done; 1 a bad file or value, or no display; 2 bad usage; 3 no route found, or a trap.";

#[derive(Parser)]
#[command(name = "windlass", version, about, after_help = EXIT_STATUS, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// A config to lay over the built-in one and any config.toml that is found
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) config: Option<PathBuf>,
    /// Change one key, as in jump.max_height=4 or air_jumps.0.scale=1; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub(super) set: Vec<String>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play one level at once
    Play {
        level: PathBuf,
        /// Watch this replay instead of playing
        #[arg(long, value_name = "FILE")]
        replay: Option<PathBuf>,
        /// Write what was played to this file, as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Race the ghost of a replay, a link or a medal, such as `gold`; may be repeated
        #[arg(long, value_name = "GHOST", conflicts_with = "replay")]
        race: Vec<PathBuf>,
    },
    /// Open a level in the editor; a new file is made
    Edit { level: PathBuf },
    /// Write out the built-in game's files for editing; nothing is overwritten
    Init {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Start a game of your own, with one blank level
        #[arg(long)]
        empty: bool,
    },
    /// Turn a Tiled or LDtk map into a level, and print it
    Import(super::import::ImportArguments),
    /// Write the game in this folder as a static site, ready to zip and upload
    Export(super::export::ExportArguments),
    /// Print a link that holds a level, its tuning and perhaps a run
    Share(super::share::ShareArguments),
    /// Draw one frame, or the whole level, as a picture
    Shot(super::shot::ShotArguments),
    /// List every problem in a game's files
    Check {
        /// Manifests, configs, themes, levels and replays, or folders of them
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Also look for a route through each level
        #[arg(long)]
        solve: bool,
        /// The most ticks to simulate for each level
        #[arg(long, value_name = "TICKS", default_value_t = DEFAULT_BUDGET, requires = "solve")]
        budget: u64,
    },
    /// Search for a route through a level, and print it as a replay
    Solve(super::solve::SolveArguments),
    /// Let simulated players loose on levels, and print how they did as CSV
    Playtest(super::playtest::PlaytestArguments),
    /// Play a replay with no window, and print each tick as CSV
    Trace {
        level: PathBuf,
        replay: PathBuf,
        /// Also draw the path over the level
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
    },
    /// Play each move on a test stage, and print designed against measured as CSV
    Measure {
        /// Also plot the arcs and curves
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
    },
}
