//! A tick on foot, without props, against rapier's character controller making the same moves.

use std::collections::BTreeMap;
use std::hint::black_box;

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{Cuboid, PhysicsWorld, Pose, Vector};
use windlass::unpromised::{Move, Sample};

use super::rooms::rooms;
use super::scenery::{DT, scenery, vector};
use super::{Report, best_times};

const ROUNDS: u32 = 400;
/// Over the hill, down the pillar's face, and over the pillar with an air jump.
const RUN: &str = "100 right\n34 right jump\n110 right\n36 right jump\n6 right\n30 right jump\n70 right\n";

/// rapier's `move_shape` on a sample's faces, asked for each move that the player made.
struct Baseline {
    physics: PhysicsWorld,
    shape: Cuboid,
    moves: Vec<(Pose, Vector)>,
}

impl Baseline {
    fn new(sample: &Sample) -> Self {
        // The controller keeps a gap of a hundredth of its height, so a smaller box rests where the player does.
        let half = vector(sample.half());
        let asked = |it: &Move| (Pose::from_translation(vector(it.from)), vector(it.to) - vector(it.from));
        Self {
            physics: scenery(sample),
            shape: Cuboid::new(half - half.y / 50.0),
            moves: sample.moves().iter().map(asked).collect(),
        }
    }

    fn play(&self) {
        let controller = KinematicCharacterController::default();
        let queries = self.physics.query_pipeline();
        for (from, path) in &self.moves {
            black_box(controller.move_shape(DT, &queries, &self.shape, from, *path, |_| {}));
        }
    }
}

pub fn run(report: &mut Report) {
    let replay = format!("inputs = '''\n{}'''", RUN.repeat(4));
    let [small, large] = [rooms(5, 1), rooms(50, 10)].map(|level| Sample::new(&level, &replay));
    let moves = small.moves();
    assert!(moves.iter().map(|it| it.to).eq(large.moves().iter().map(|it| it.to)), "both sizes play alike");
    let mut states = BTreeMap::new();
    moves.iter().for_each(|it| *states.entry(it.state).or_insert(0) += 1);
    assert!(["ground", "jump_ascent", "wall_slide"].iter().all(|state| states[state] > moves.len() / 20));
    println!("       {states:?}");

    let baseline = Baseline::new(&small);
    let times = best_times(ROUNDS, [&|| small.play(), &|| large.play(), &|| baseline.play()]);
    let [tick, far, base] = times.map(|time| time / moves.len() as u32);
    println!("       on foot {tick:?}, in the large level {far:?}, move_shape {base:?}");
    report.at_most("tick on foot against move_shape", tick.div_duration_f64(base), 0.5);
    report.at_most("tick in a level 100 times larger", far.div_duration_f64(tick), 1.3);
}
