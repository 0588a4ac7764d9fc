//! A sample's level as rapier sees it, for the baselines.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, Vector};
use windlass::unpromised::Sample;

/// One tick, in seconds.
pub const DT: f32 = 1.0 / 120.0;

pub fn vector([x, y]: [f64; 2]) -> Vector {
    Vector::new(x as f32, y as f32)
}

/// One segment collider for each of the level's merged faces.
pub fn scenery(sample: &Sample) -> PhysicsWorld {
    let mut physics = PhysicsWorld::new();
    for [from, to] in sample.faces() {
        physics.insert_collider(ColliderBuilder::segment(vector(from), vector(to)), None);
    }
    physics.step();
    physics
}
