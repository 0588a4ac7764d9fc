//! How far an attempt got, checkpoint by checkpoint.

use crate::math::{TICKS_PER_SECOND, Vector};
use crate::run::racer::Splits;
use crate::run::{Course, Replay};
use crate::sim::{Button, Event, Events, Input};

/// No tuning keeps a player dead for this many ticks.
const LONGEST_RESPAWN: usize = 60 * TICKS_PER_SECOND as usize;

pub(super) struct Reach {
    pub(super) attempt: Replay,
    /// In the order in which they were first lit.
    pub(super) checkpoints: Vec<Lit>,
    pub(super) is_finished: bool,
}

pub(super) struct Lit {
    pub(super) floor: Vector,
    /// How many of the attempt's inputs had been played by then.
    played: usize,
}

impl Reach {
    pub(super) fn of(attempt: Replay, course: &Course) -> Self {
        let mut splits = Splits::default();
        let mut checkpoints = Vec::new();
        let mut played = 0;
        let end = course.play(&attempt, |world, _| {
            played += 1;
            let floor = splits.record(world).map(|index| course.stage.checkpoints[usize::from(index)].floor);
            checkpoints.extend(floor.map(|floor| Lit { floor, played }));
        });
        Self { attempt, checkpoints, is_finished: end.finished }
    }

    /// The run of a player who gave up at that checkpoint, until they are back in control.
    pub(super) fn respawned_at(&self, checkpoint: usize, course: &Course) -> Option<Replay> {
        let mut inputs: Vec<Input> =
            self.attempt.inputs().take(self.checkpoints.get(checkpoint)?.played).collect();
        let mut world = course.play_inputs(inputs.iter().copied(), |_, _| {});
        let mut events = Events::default();
        let waiting = std::iter::repeat_n(Input::NONE, LONGEST_RESPAWN);
        for input in [Input::NONE, Input::NONE.with(Button::Respawn)].into_iter().chain(waiting) {
            world.step(&course.stage, &course.tuning, input, &mut events);
            inputs.push(input);
            if events.contains(&Event::Respawned) {
                return Some(Replay::from_inputs(inputs));
            }
        }
        None
    }
}
