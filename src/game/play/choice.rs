//! What the pause menu, its pages and the results can ask for.

use crate::level::Medal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Pause,
    Resume,
    Respawn,
    Skip,
    Next,
    Retry,
    WatchThisRun,
    WatchBest,
    Share,
    Ghosts,
    Toggle(Entrant),
    AddReplay,
    Practice,
    SetMarker,
    ToMarker,
    /// Moves the slider that picks a checkpoint to this step.
    PickCheckpoint(u8),
    FromCheckpoint,
    StopPractice,
    Assists,
    Settings,
    Workbench,
    Levels,
    Quit,
}

/// A ghost that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entrant {
    Best,
    /// By its place among the runs from links and replays.
    Guest(usize),
    Pace(Medal),
}
