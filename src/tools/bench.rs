//! What `benches/ratios` needs of the crate. Everything here panics on a level or a replay that is not sound.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::ControlFlow;

use super::playtest::{self, Skill};
use super::solve::{DEFAULT_BUDGET, Objective, Request, solve};
use crate::config::Layers;
use crate::file::{Problems, Source};
use crate::level::Level;
use crate::math::vector;
use crate::run::{Course, Replay};
use crate::sim::{Events, Input, Props, Stage};

fn sound<T>(read: Result<T, Problems>) -> T {
    read.unwrap_or_else(|problems| panic!("{problems}"))
}

/// The part of opening a level that grows with it: reading its text and building its geometry.
pub fn load(level: &str) -> impl Sized + use<> {
    let level = sound(Level::parse(Source::new("level", level)));
    (Stage::new(&level), level)
}

/// A level under the built-in config, and a replay to play in it.
pub struct Sample {
    course: Course,
    inputs: Vec<Input>,
}

/// One tick of a replay.
pub struct Move {
    /// The middle of the player's box, before and after.
    pub from: [f64; 2],
    pub to: [f64; 2],
    /// As the trace names it.
    pub state: &'static str,
    /// How many corners the rope bends round.
    pub wraps: usize,
}

pub struct Solved {
    /// How long the route takes to play.
    pub seconds: f64,
    pub ticks_simulated: u64,
}

/// How the simulated players of one skill did.
pub struct Played {
    pub cleared: f64,
    pub deaths: f64,
    pub time: f64,
}

impl Sample {
    pub fn new(level: &str, replay: &str) -> Self {
        let level = sound(Level::parse(Source::new("level", level)));
        let replay = sound(Replay::parse(Source::new("replay", replay)));
        Self {
            course: sound(Course::new("level", level, &Layers::default())),
            inputs: replay.inputs().collect(),
        }
    }

    /// Plays every tick of the world, and does nothing else. Props are left out.
    pub fn play(&self) {
        let mut world = self.course.start();
        let mut events = Events::default();
        for &input in &self.inputs {
            world.step(&self.course.stage, &self.course.tuning, input, &mut events);
            black_box((&world, &events));
        }
    }

    /// Plays every tick as the game does, props and all. Returns how many props ended a tile or more from their start.
    pub fn play_with_props(&self) -> usize {
        let Course { stage, tuning, .. } = &self.course;
        let mut world = self.course.start();
        let mut events = Events::default();
        let mut props = Props::new(stage, tuning);
        let starts: Vec<_> = props.poses().map(|pose| pose.centre).collect();
        for &input in &self.inputs {
            world.step(stage, tuning, input, &mut events);
            props.step(stage, tuning, &world);
            black_box((&world, &events));
        }
        props.poses().zip(starts).filter(|(pose, start)| pose.centre.distance(*start) >= 1.0).count()
    }

    /// Until the replay ends or finishes the level.
    pub fn moves(&self) -> Vec<Move> {
        let raise = vector(0.0, self.course.tuning.half.y);
        let mut moves = Vec::new();
        let mut from = (self.course.start().position() + raise).to_array();
        self.course.play(&Replay::from_inputs(self.inputs.iter().copied()), |world, _| {
            let to = (world.position() + raise).to_array();
            let wraps = world.rope().map_or(0, |rope| rope.wraps());
            moves.push(Move {
                from: std::mem::replace(&mut from, to),
                to,
                state: world.stance().word(),
                wraps,
            });
        });
        moves
    }

    /// The trace's word for each event of the replay, and the name of each object that the rope holds, such as `Ring(0)`.
    pub fn happenings(&self) -> BTreeSet<String> {
        let Course { stage, tuning, .. } = &self.course;
        let mut world = self.course.start();
        let mut events = Events::default();
        let mut happenings = BTreeSet::new();
        for &input in &self.inputs {
            world.step(stage, tuning, input, &mut events);
            happenings.extend(events.iter().map(|event| event.word().to_owned()));
            happenings.extend(world.rope().and_then(|rope| rope.held()).map(|held| format!("{held:?}")));
        }
        happenings
    }

    /// The merged faces of the tiles and polygons.
    pub fn faces(&self) -> impl Iterator<Item = [[f64; 2]; 2]> {
        self.course.stage.edges.iter().map(|edge| [edge.a.to_array(), edge.b.to_array()])
    }

    /// Half the player's box.
    pub fn half(&self) -> [f64; 2] {
        self.course.tuning.half.to_array()
    }

    /// As `windlass playtest` does, for novice, average and expert. The level must have a route and no trap.
    pub fn playtest(&self) -> [Played; 3] {
        let report =
            playtest::playtest(&self.course, playtest::Request::default(), &|_| ControlFlow::Continue(()));
        let report = report.expect("nothing cancels it");
        assert!(report.traps.is_empty(), "{:?}", report.traps[0].place);
        [Skill::Novice, Skill::Average, Skill::Expert].map(|skill| {
            let figures = report.figures(skill).expect("the level has a route");
            Played { cleared: report.cleared(skill), deaths: figures.deaths, time: figures.time }
        })
    }

    /// As `windlass solve` does, on the threads of rayon's current pool.
    pub fn solve(&self) -> Solved {
        let request = Request::new(Objective::FastFinish, DEFAULT_BUDGET);
        let outcome = solve(&self.course, request, |_| ControlFlow::Continue(()));
        assert!(outcome.stop.is_none(), "{outcome}");
        Solved { seconds: outcome.end.tick.seconds(), ticks_simulated: outcome.ticks }
    }
}
