//! The keys worth trying from a given state.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::Pace;
use crate::math::{Degrees, Ticks, Vector};
use crate::run::Course;
use crate::sim::{Button, Input, Stance, World};

/// The keys change no more often than this: 50 ms.
pub(super) const BEAT: Ticks = Ticks(6);
pub(super) const MOST_MOVES: usize = 24;
/// How many lengths of each hold are tried, a beat apart.
pub(super) const LENGTHS: u32 = 4;
// At a gentle pace, the shortest press and the shortest swing, in beats.
const GENTLE_PRESS: u32 = 3;
const GENTLE_SWING: u32 = 8;
/// With the usual aim assist, these cover everything from level with the player to overhead.
const AIMS: [Degrees; 9] = [90.0, 68.0, 112.0, 46.0, 134.0, 24.0, 156.0, 2.0, 178.0];

const LEFT: Input = Input::NONE.with(Button::Left);
const RIGHT: Input = Input::NONE.with(Button::Right);
const SIDES: [Input; 2] = [RIGHT, LEFT];
const WAYS: [Input; 3] = [RIGHT, LEFT, Input::NONE];

pub(super) type Moves = ArrayVec<Input, MOST_MOVES>;

/// Whether the rope is thrown only as a keyboard throws it, or also as a mouse or a stick can.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aiming {
    Keys,
    Free,
}

/// What a player in `world`, who holds `held`, might hold next.
pub(super) fn moves(world: &World, held: Input, aiming: Aiming, pace: Pace, course: &Course) -> Moves {
    let mut moves = Moves::from_iter(WAYS);
    let with = |ways: [Input; 3], button| ways.map(|way| way.with(button));
    match world.stance() {
        Stance::Swinging => {
            moves.extend(with(WAYS, Button::Rope));
            for reel in [Button::Up, Button::Down].into_iter().filter(|_| pace == Pace::Sharp) {
                moves.extend(SIDES.map(|side| side.with(Button::Rope).with(reel)));
            }
            moves.extend(SIDES.map(|side| side.with(Button::Jump)));
            return moves;
        }
        Stance::Ground if held.holds(Button::Jump) => {}
        Stance::Ground => {
            moves.extend(with(WAYS, Button::Jump));
            if course.tuning.long_jump.enabled || course.stage.has_one_ways {
                moves.extend(with(with(WAYS, Button::Jump), Button::Down));
            }
        }
        _ => {
            moves.extend(with(WAYS, Button::Jump));
            if course.tuning.glide_entry.is_some() {
                moves.extend(with(WAYS, Button::Glide));
            }
        }
    }
    if !held.holds(Button::Rope) {
        moves.extend(throws(world, aiming, course));
    }
    moves
}

/// The throws that catch something, and no aimed one that catches what another does.
fn throws(world: &World, aiming: Aiming, course: &Course) -> Moves {
    let by_keys = [RIGHT, LEFT, Input::NONE.with(Button::Up)];
    let aimed = AIMS.into_iter().filter(|_| aiming == Aiming::Free).map(|aim| Input::NONE.with_aim(aim));
    let mut throws = Moves::new();
    let mut caught = ArrayVec::<Vector, MOST_MOVES>::new();
    for throw in by_keys.into_iter().chain(aimed).map(|input| input.with(Button::Rope)) {
        let Some(target) = world.rope_target(&course.stage, &course.tuning, throw) else { continue };
        if throw.aim().is_none() || caught.iter().all(|other| other.distance(target) > 1.0) {
            throws.push(throw);
            caught.push(target);
        }
    }
    throws
}

impl Pace {
    /// For how many beats `input` may be held, coming after `held`.
    pub(super) fn beats(self, held: Input, input: Input) -> RangeInclusive<u32> {
        let least = match self {
            Self::Gentle if input.presses(Button::Rope, held) => GENTLE_SWING,
            Self::Gentle if input != held || input == Input::NONE => GENTLE_PRESS,
            Self::Gentle | Self::Sharp => 1,
        };
        least..=least + LENGTHS - 1
    }

    /// The most ticks that one hold takes.
    pub(super) fn longest_hold(self) -> u64 {
        u64::from(*self.beats(Input::NONE, Input::NONE.with(Button::Rope)).end()) * u64::from(BEAT.0)
    }
}

/// How many fingers move between one input and the next.
pub(super) fn changes(from: Input, to: Input) -> usize {
    Button::words().filter(|&(button, _)| from.holds(button) != to.holds(button)).count()
}
