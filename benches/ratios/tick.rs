//! A whole tick, against rapier's character controller making the same moves.

use std::collections::BTreeMap;
use std::hint::black_box;

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use windlass::unpromised::{Move, Sample};

use super::rooms::rooms;
use super::{Report, best_times};

const ROUNDS: u32 = 400;
/// Over the hill, down the pillar's face, and over the pillar with an air jump.
const RUN: &str = "100 right\n34 right jump\n110 right\n36 right jump\n6 right\n30 right jump\n70 right\n";
const SWING: &str = "inputs = '''\n1 rope aim=36\n1500 rope\n'''";
/// The rope hangs from the ring and winds round the peg on every swing.
const PEG: &str = "map = '''
########################
........................
............o...........
........................
........................
........................
............#...........
.....P..................
........................
........................
........................
........................
........................
........................
........................
########################
'''";

/// rapier's `move_shape` on a sample's faces, asked for each move that the player made.
struct Baseline {
    physics: PhysicsWorld,
    shape: Cuboid,
    moves: Vec<(Pose, Vector)>,
}

impl Baseline {
    fn new(sample: &Sample) -> Self {
        let vector = |[x, y]: [f64; 2]| Vector::new(x as f32, y as f32);
        let mut physics = PhysicsWorld::new();
        for [a, b] in sample.faces() {
            physics.insert_collider(ColliderBuilder::segment(vector(a), vector(b)), None);
        }
        physics.step();
        // The controller keeps a gap of a hundredth of its height, so a smaller box rests where the player does.
        let half = vector(sample.half());
        let asked = |it: &Move| (Pose::from_translation(vector(it.from)), vector(it.to) - vector(it.from));
        Self {
            physics,
            shape: Cuboid::new(half - half.y / 50.0),
            moves: sample.moves().iter().map(asked).collect(),
        }
    }

    fn play(&self) {
        let controller = KinematicCharacterController::default();
        let queries = self.physics.query_pipeline();
        for (from, path) in &self.moves {
            black_box(controller.move_shape(1.0 / 120.0, &queries, &self.shape, from, *path, |_| {}));
        }
    }
}

pub fn run(report: &mut Report) {
    let replay = format!("inputs = '''\n{}'''", RUN.repeat(4));
    let [small, large] = [rooms(5, 1), rooms(50, 10)].map(|level| Sample::new(&level, &replay));
    let swing = Sample::new(PEG, SWING);
    let moves = small.moves();
    let swings = swing.moves();
    assert!(moves.iter().map(|it| it.to).eq(large.moves().iter().map(|it| it.to)), "both sizes play alike");
    let mut states = BTreeMap::new();
    moves.iter().for_each(|it| *states.entry(it.state).or_insert(0) += 1);
    assert!(["ground", "jump_ascent", "wall_slide"].iter().all(|state| states[state] > moves.len() / 20));
    let wrapped = swings.iter().filter(|it| it.wraps > 0).count();
    assert!(swings.iter().all(|it| it.state == "swinging") && wrapped > swings.len() / 4);
    println!("       on foot {states:?}; swinging {}, wrapped for {wrapped}", swings.len());

    let [walker, swinger] = [&small, &swing].map(Baseline::new);
    let [tick, far, base, swinging, swing_base] = best_times(
        ROUNDS,
        [&|| small.play(), &|| large.play(), &|| walker.play(), &|| swing.play(), &|| swinger.play()],
    );
    let [tick, far, base] = [tick, far, base].map(|time| time / moves.len() as u32);
    let [swinging, swing_base] = [swinging, swing_base].map(|time| time / swings.len() as u32);
    println!("       on foot {tick:?}, in the large level {far:?}, move_shape {base:?}");
    println!("       swinging {swinging:?}, move_shape along the swing {swing_base:?}");
    report.at_most("tick on foot against move_shape", tick.div_duration_f64(base), 0.5);
    report.at_most("swinging tick against the same baseline", swinging.div_duration_f64(base), 1.0);
    report.at_most("tick in a level 100 times larger", far.div_duration_f64(tick), 1.3);
}
