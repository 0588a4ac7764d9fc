//! The world's hash and size, which comparing and rewinding runs rely on.

use super::*;
use crate::sim::World;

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
