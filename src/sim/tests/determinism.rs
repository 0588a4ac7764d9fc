//! The same inputs give the same world, in every build.

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;

use super::random_play::{fidget, random_level};
use super::*;
use crate::math::stable_hash;
use crate::sim::World;

/// If this fails, the same inputs now do something else: raise `PHYSICS` in `run/replay.rs`, and pin the new value.
#[test]
fn random_play_ends_where_it_always_has() {
    let mut places = Vec::new();
    for seed in 0..20 {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut run = random_level(&mut random);
        let mut input = NOTHING;
        for _ in 0..1000 {
            input = fidget(input, &mut random);
            run = run.press(input);
        }
        places.extend(
            run.history.iter().flat_map(|world| world.position().to_array()).flat_map(f64::to_le_bytes),
        );
    }
    assert_eq!(format!("{:016x}", stable_hash(&places)), "a2d5e9a968c512d3");
}

#[test]
fn the_hash_tells_every_tick_of_a_run_apart() {
    let run = swing::drawn_back(swing::ring(), 60.0).hold(ROPE, 100).hold(LEAP, 100);
    let hashes: std::collections::BTreeSet<u64> = run.history.iter().map(World::hash).collect();
    assert_eq!(hashes.len(), run.history.len());
    assert_ne!(run.clone().wait(1).world.hash(), run.moving(0.0, 0.0).wait(1).world.hash());
}

#[test]
fn a_world_is_at_most_four_kilobytes() {
    assert!(size_of::<World>() <= 4096, "{} bytes", size_of::<World>());
}
