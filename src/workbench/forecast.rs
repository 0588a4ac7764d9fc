//! Where a world would go next. It plays a copy, so what is drawn is what will happen.

use crate::config::Tuning;
use crate::math::{TICKS_PER_SECOND, Vector};
use crate::sim::{Event, Events, Input, Stage, Stance, World};

const LONGEST: u32 = 10 * TICKS_PER_SECOND;

/// The path of the feet, for as long as `pilot` gives inputs and the player lives.
pub(crate) fn path(
    mut world: World,
    stage: &Stage,
    tuning: &Tuning,
    mut pilot: impl FnMut(&World) -> Option<Input>,
) -> Vec<Vector> {
    let mut path = vec![world.position()];
    let mut events = Events::default();
    for _ in 0..LONGEST {
        let Some(input) = pilot(&world).filter(|_| world.stance() != Stance::Dead) else { break };
        world.step(stage, tuning, input, &mut events);
        if events.contains(&Event::Retried) {
            break;
        }
        path.push(world.position());
    }
    path
}

/// The path under `inputs`. If they end in the air, the last is held until the landing.
pub(crate) fn replayed(world: World, stage: &Stage, tuning: &Tuning, inputs: &[Input]) -> Vec<Vector> {
    let mut ahead = inputs.iter().copied();
    let falling = |world: &World| !matches!(world.stance(), Stance::Ground | Stance::Swinging);
    path(world, stage, tuning, |world| ahead.next().or(inputs.last().copied().filter(|_| falling(world))))
}
