//! The assist that skips to the next checkpoint.
//!
//! The attempt becomes that of a guide, a run that finishes, as far as that checkpoint. So every gate on the way has
//! been opened, and the attempt still replays.

use super::reach::Reach;
use crate::run::{Course, Replay};
use crate::sim::{Button, World};

/// From the last checkpoint, they go to the goal. None if `guide` does not finish.
pub(super) fn inputs(guide: &Replay, world: &World, course: &Course) -> Option<Replay> {
    let marked = Replay::from_inputs(guide.inputs().map(|input| input.with(Button::Assisted)));
    let guide = Some(Reach::of(marked, course)).filter(|guide| guide.is_finished)?;
    // The player may have lit one that the guide passed by.
    let nearest = world.checkpoint.and_then(|lit| {
        let floor = course.stage.checkpoints[usize::from(lit)].floor;
        let distance = |at: &usize| guide.checkpoints[*at].floor.distance(floor);
        (0..guide.checkpoints.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    });
    guide.respawned_at(nearest.map_or(0, |at| at + 1), course).or(Some(guide.attempt))
}
