//! What the keys, the buttons and the dialogs can ask for.

use std::path::PathBuf;

use super::View;
use super::tool::Tool;
use crate::file::Source;
use crate::level::edit::{Edit, Flip};
use crate::math::{Ticks, Vector};

/// A moment of a playtest that can be watched. Runs and traps are counted in the order in which they arrived.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finding {
    Path { run: usize, tick: Ticks },
    Death { run: usize, tick: Ticks },
    Trap(usize),
    TightestPress,
}

/// Where the designer is going, once the draft is safe.
#[derive(Clone, Debug)]
pub(super) enum PendingAction {
    Close,
    Quit,
    Open(PathBuf),
    /// Starts a new level from this text.
    Copy(Source),
}

#[derive(Clone, Debug)]
pub(super) enum Command {
    Edit(Edit),
    /// Says why a change on a card was not made.
    Refuse(String),
    Take(Tool),
    SelectAll,
    Delete,
    Cut,
    Copy,
    Paste,
    Flip(Flip),
    /// Drops the gesture under way, or else what is being pasted, or else the selection.
    LetGo,
    Undo,
    Redo,
    Fit,
    /// In notches of the wheel.
    Zoom(f32),
    LookAt(Vector),
    Toggle(View),
    /// From this point, or else from the start.
    TryOut(Option<Vector>),
    /// Likewise.
    Solve(Option<Vector>),
    /// Plays the route that the search ended with.
    Watch,
    Playtest,
    ClosePlaytest,
    WatchFinding(Finding),
    Browse,
    Close,
    Save,
    Download,
    Share,
    /// Asks first if there is unsaved work.
    Leave(PendingAction),
    SaveAndProceed(PendingAction),
    Proceed(PendingAction),
    Overwrite(Option<PendingAction>),
    Load,
    Cancel,
}
