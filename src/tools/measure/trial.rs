//! The test stage, and a scripted player on it.

use std::sync::LazyLock;

use crate::config::Tuning;
use crate::file::Source;
use crate::level::Level;
use crate::math::{Seconds, TICKS_PER_SECOND, Ticks, Tiles, Vector, vector};
use crate::sim::{Button, Event, Events, Input, Stage, Stance, World};

pub(super) const NOTHING: Input = Input::NONE;
pub(super) const LEFT: Input = NOTHING.with(Button::Left);
pub(super) const RIGHT: Input = NOTHING.with(Button::Right);
pub(super) const JUMP: Input = NOTHING.with(Button::Jump);

/// On a floor as long as a level can be.
pub(super) const FLOOR: Vector = vector(10.0, 1.0);
/// The right end of a deck, high over the floor.
pub(super) const BRINK: Vector = vector(300.0, 3000.0);
/// The foot of a tall wall on a deck of its own; the wall is to its right.
pub(super) const WALL: Vector = vector(300.0, 4500.0);
/// In open air.
pub(super) const SKY: Vector = vector(2000.0, 9000.0);
/// A ceiling over open air.
pub(super) const CEILING: Vector = vector(3500.0, 9000.0);

/// A move that has not ended by now never will.
const PATIENCE: u32 = 125 * TICKS_PER_SECOND;

static STAGE: LazyLock<Stage> = LazyLock::new(|| {
    let block = |from: Vector, size: Vector| {
        let left = from.x;
        let bottom = from.y;
        let right = from.x + size.x;
        let top = from.y + size.y;
        format!(
            "[[solid]]\npoints = [[{left}, {bottom}], [{right}, {bottom}], [{right}, {top}], [{left}, {top}]]\n"
        )
    };
    let deck = |end: Vector| block(vector(0.0, end.y - 1.0), vector(end.x, 1.0));
    let solids = [
        deck(BRINK),
        deck(WALL),
        block(WALL, vector(1.0, 4000.0)),
        block(CEILING - Vector::X * 20.0, vector(40.0, 1.0)),
    ];
    let text = format!("map = '''\n..........P\n{}\n'''\n{}", "#".repeat(4096), solids.concat());
    Stage::new(&Level::parse(Source::new("the test stage", &text)).expect("the test stage is a valid level"))
});

#[derive(Clone)]
pub(super) struct Trial<'a> {
    tuning: &'a Tuning,
    pub(super) world: World,
    events: Events,
    /// The feet on each tick since the last mark, which is the first of them.
    pub(super) path: Vec<Vector>,
}

impl<'a> Trial<'a> {
    pub(super) fn at(feet: Vector, tuning: &'a Tuning) -> Self {
        let mut world = World::new(&STAGE, tuning);
        world.place(feet, &STAGE, tuning);
        Self { tuning, world, events: Events::default(), path: vec![world.position()] }
    }

    /// Time, height and distance are counted from here on.
    pub(super) fn mark(mut self) -> Self {
        self.path = vec![self.world.position()];
        self
    }

    pub(super) fn hold(mut self, input: Input, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.world.step(&STAGE, self.tuning, input, &mut self.events);
            self.path.push(self.world.position());
        }
        self
    }

    /// Holds `input` for one tick, and then until `done`; none if that never comes.
    pub(super) fn until(mut self, input: Input, done: impl Fn(&Self) -> bool) -> Option<Self> {
        for _ in 0..PATIENCE {
            self = self.hold(input, 1);
            if done(&self) {
                return Some(self);
            }
        }
        None
    }

    /// The world one tick on.
    pub(super) fn peek(&self, input: Input) -> World {
        let mut next = self.world;
        next.step(&STAGE, self.tuning, input, &mut Events::default());
        next
    }

    pub(super) fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    pub(super) fn is_grounded(&self) -> bool {
        self.world.stance() == Stance::Ground
    }

    pub(super) fn has_peaked(&self) -> bool {
        self.world.velocity().y <= 1e-9
    }

    pub(super) fn is_back_down(&self) -> bool {
        self.has_peaked() && self.moved().y <= 1e-9
    }

    pub(super) fn moved(&self) -> Vector {
        self.world.position() - self.path[0]
    }

    pub(super) fn time(&self) -> Seconds {
        Ticks(self.path.len() as u32 - 1).seconds()
    }

    pub(super) fn height(&self) -> Tiles {
        self.path.iter().map(|feet| feet.y - self.path[0].y).fold(0.0, f64::max)
    }
}
