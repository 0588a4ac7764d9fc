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
fn no_tick_among_working_machines_allocates() {
    let mut happenings = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let replay = mashing(seed).replace("1 retry", "1 respawn\n200\n1 retry");
        let sample = Sample::new(include_str!("machines.toml"), &replay);
        assert_eq!(allocations(|| sample.play()), 0, "with seed {seed}");
        happenings.extend(sample.happenings());
    }
    let events =
        "switched switched_off ratcheted wound cracked crumbled refilled restored started stopped respawned";
    let holds = "Windlass(0) Ring(0) Ring(1) Ring(2) Ring(3) Ring(4) Ring(6) rope_broke";
    for word in events.split(' ').chain(holds.split(' ')) {
        assert!(happenings.contains(word), "{word} is not among {happenings:?}");
    }
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(allocations(|| drop(std::hint::black_box(Box::new(1)))), 1);
}
