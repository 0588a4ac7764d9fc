//! A tick never touches the heap.

use std::fs;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use windlass::unpromised::Sample;

fn allocations(job: impl FnOnce()) -> u64 {
    allocation_counter::measure(job).count_total
}

/// Keys at random, mostly to the right, with deaths and retries among them.
fn mashing(seed: u64) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let ways = ["right", "right", "right", "left", ""];
    let moves = ["", "jump", "jump", "down jump", "glide", "rope", "rope up", "rope down", "rope aim=100"];
    let mut line = || {
        let way = ways.choose(&mut random).unwrap();
        let action = moves.choose(&mut random).unwrap();
        format!("{} {way} {action}\n", random.random_range(1..60))
    };
    let mut attempt = || (0..200).map(|_| line()).collect::<String>();
    format!("inputs = '''\n{}1 retry\n{}'''", attempt(), attempt())
}

#[test]
fn no_tick_of_any_shipped_level_allocates() {
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let files = levels.read_dir().unwrap().map(|file| file.unwrap()).filter(|file| file.path().is_file());
    let mut states = std::collections::BTreeSet::new();
    let mut most_wraps = 0;
    for file in files {
        let level = fs::read_to_string(file.path()).unwrap();
        let route = fs::read_to_string(levels.join("routes").join(file.file_name())).unwrap();
        for sample in [route, mashing(1)].map(|replay| Sample::new(&level, &replay)) {
            assert_eq!(allocations(|| sample.play()), 0, "in {}", file.path().display());
            for tick in sample.moves() {
                states.insert(tick.state);
                most_wraps = most_wraps.max(tick.wraps);
            }
        }
    }
    assert!(
        states.len() == 8 && most_wraps > 1,
        "every state is played, and wraps: {states:?}, {most_wraps}"
    );
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(allocations(|| drop(std::hint::black_box(Box::new(1)))), 1);
}
