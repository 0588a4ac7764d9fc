//! Where a world would go next. It plays a copy, so what is drawn is what will happen.

use crate::config::Tuning;
use crate::math::{TICKS_PER_SECOND, Vector};
use crate::run::Course;
use crate::sim::{Button, Event, Events, Input, Stage, Stance, World};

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

/// A run the way the player faces, with `presses` presses of jump: each at the top of the last, and `held` to its own.
/// `last` is the input of the tick before.
pub(crate) fn jumps(start: World, course: &Course, last: Input, presses: usize, held: bool) -> Vec<Vector> {
    let run = Input::NONE.with(if start.facing < 0.0 { Button::Left } else { Button::Right });
    let mut left = presses;
    let mut down = last.holds(Button::Jump);
    path(start, &course.stage, &course.tuning, |world: &World| {
        let begun = left < presses;
        let rising = world.velocity().y > 0.0;
        if begun && matches!(world.stance(), Stance::Ground | Stance::WallSlide) {
            return None;
        }
        let press = !down && left > 0 && !(begun && rising);
        left -= usize::from(press);
        down = press || (down && held && begun && rising);
        Some(if down { run.with(Button::Jump) } else { run })
    })
}
