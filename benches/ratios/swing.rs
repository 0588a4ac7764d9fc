//! A swinging tick, against rapier's pipeline stepping a rope joint through the same swing.

use std::cell::RefCell;
use std::hint::black_box;

use rapier2d::prelude::{
    ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, RopeJointBuilder, Vector,
};
use windlass::unpromised::Sample;

use super::scenery::{DT, scenery, vector};
use super::{Report, best_times};

const ROUNDS: u32 = 400;
/// Three seconds, which is over one whole swing there and back.
const TICKS: u32 = 360;
const GRAVITY: f32 = 45.0;
/// The middle of the ring in `MAP`.
const RING: Vector = Vector::new(12.5, 13.5);
/// How far apart the two swings may ever be, as a share of the rope's length.
const MOST_APART: f32 = 0.02;

/// A rope from the ring winds round the peg `#` on every swing.
const MAP: &str = "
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
";

/// With the rope's aids and its drag off, a swing is a pure pendulum.
fn swing_in(map: &str) -> Sample {
    let rope = "{ ground_clearance = 0, drag = 0, wall_push = 0, catch = 0, slack = 'keep' }";
    let level = format!("map = '''{map}'''\n[config]\nworld.gravity = {GRAVITY}\nrope = {rope}\n");
    Sample::new(&level, &format!("inputs = '''\n1 rope aim=36\n{} rope\n'''", TICKS - 1))
}

/// A box of the player's size, on a rope joint among the sample's faces.
struct Pendulum {
    physics: PhysicsWorld,
    bob: RigidBodyHandle,
    start: Vector,
}

impl Pendulum {
    fn new(sample: &Sample) -> Self {
        let start = vector(sample.moves()[0].from);
        let half = vector(sample.half());
        let mut physics = scenery(sample);
        physics.gravity = Vector::new(0.0, -GRAVITY);
        physics.integration_parameters.dt = DT;
        let ring = physics.insert_body(RigidBodyBuilder::fixed().translation(RING));
        let body = RigidBodyBuilder::dynamic().translation(start).lock_rotations().can_sleep(false);
        let (bob, _) = physics.insert(body, ColliderBuilder::cuboid(half.x, half.y));
        physics.insert_impulse_joint(ring, bob, RopeJointBuilder::new(start.distance(RING)));
        Self { physics, bob, start }
    }

    /// Lets go from rest, and shows `watch` the place after each step.
    fn swing(&mut self, mut watch: impl FnMut(Vector)) {
        let bob = &mut self.physics.bodies[self.bob];
        bob.set_translation(self.start, true);
        bob.set_linvel(Vector::ZERO, true);
        for _ in 0..TICKS {
            self.physics.step();
            watch(self.physics.bodies[self.bob].translation());
        }
    }
}

/// The farthest that the pendulum ever is from the player, as a share of the rope's length.
fn farthest_apart(pendulum: &mut Pendulum, sample: &Sample) -> f32 {
    let mut places = Vec::new();
    pendulum.swing(|place| places.push(place));
    let moves = sample.moves();
    assert_eq!(moves.len(), places.len());
    let gaps = moves.iter().zip(places).map(|(step, place)| vector(step.to).distance(place));
    gaps.fold(0.0, f32::max) / pendulum.start.distance(RING)
}

pub fn run(report: &mut Report) {
    let free = swing_in(&MAP.replace(".#.", "..."));
    let pegged = swing_in(MAP);
    assert!(free.moves().iter().all(|step| step.state == "swinging" && step.wraps == 0));
    assert!(pegged.moves().iter().all(|step| step.state == "swinging"));
    let wrapped = pegged.moves().iter().filter(|step| step.wraps > 0).count();
    assert!(wrapped > TICKS as usize / 5, "the rope is wrapped for only {wrapped} ticks");

    let pendulum = RefCell::new(Pendulum::new(&free));
    let swing_joint = || pendulum.borrow_mut().swing(|place| _ = black_box(place));
    let times = best_times(ROUNDS, [&|| free.play(), &|| pegged.play(), &swing_joint]);
    // Checked last, to show that the pendulum that was timed again and again still swings as the player does.
    let apart = farthest_apart(&mut pendulum.borrow_mut(), &free);
    assert!(apart <= MOST_APART, "the two swings part by {apart} of the rope's length");

    let [free, pegged, joint] = times.map(|time| time / TICKS);
    println!("       free {free:?}, rope joint {joint:?}, at most {:.2}% of the rope apart", apart * 100.0);
    println!("       round a peg {pegged:?}, wrapped for {wrapped} of {TICKS} ticks");
    report.at_most("swinging tick against the rope joint", free.div_duration_f64(joint), 1.0);
    report.at_most("tick that wraps against the joint, which cannot", pegged.div_duration_f64(joint), 1.0);
}
