//! Stored replays, in stored levels and on a frozen tuning, do exactly what they always have.

use std::collections::BTreeSet;
use std::fs;

use super::{Course, Replay};
use crate::config::{Layer, Layers};
use crate::file::Source;
use crate::level::Level;
use crate::math::stable_hash;
use crate::sim::{Events, World};

/// Each name is a level and a replay in `tests/pinned`, with the hash of all that happens in it.
const PINNED: &[(&str, &str)] = &[
    ("random-1", "25291ed13b2d072e"),
    ("random-2", "dae4b17fca235b0c"),
    ("random-3", "31df07b9182cabcc"),
    ("random-4", "3566d2b146514cd5"),
    ("machines", "7ef5fb6a6aff4d9c"),
];

const STANCES: &str = "ground jump_ascent jump_descent double_jump glide wall_slide swinging dead";
const EVENTS: &str = "jumped long_jumped air_jumped wall_jumped glide_opened landed skidded \
    attached released boosted snapped wrapped unwrapped rope_broke flipped launched \
    styled style_banked style_lost died respawned retried checkpoint collected finished \
    switched switched_off ratcheted wound cracked crumbled refilled restored started stopped";

fn source(path: &str) -> Source {
    let text = fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Source::new(path, &text)
}

fn play(name: &str, watch: impl FnMut(&World, &Events)) {
    let frozen = Layers {
        found: Some(Layer::parse(source("tests/formats/v1/config.toml")).unwrap()),
        chosen: Some(Layer::parse(source("assets/first-defaults.toml")).unwrap()),
        ..Layers::default()
    };
    let level = Level::parse(source(&format!("tests/pinned/{name}.toml"))).unwrap();
    let replay = Replay::parse(source(&format!("tests/pinned/{name}.replay.toml"))).unwrap();
    Course::new(name, level, &frozen).unwrap().play(&replay, watch);
}

fn words(world: &World, events: &Events) -> impl Iterator<Item = &'static str> {
    events.iter().map(|event| event.word()).chain([world.stance().word()])
}

/// It leaves out `World::hash`, which changes whenever the world gains a field.
fn hash_of_play(name: &str) -> String {
    let mut bytes = Vec::new();
    play(name, |world, events| {
        bytes.extend(world.position().to_array().map(f64::to_le_bytes).as_flattened());
        bytes.extend(world.velocity().to_array().map(f64::to_le_bytes).as_flattened());
        bytes.extend(world.style.banked.to_le_bytes());
        bytes.extend(words(world, events).flat_map(str::bytes));
    });
    format!("{:016x}", stable_hash(&bytes))
}

#[test]
fn stored_replays_do_what_they_always_have() {
    let today: Vec<_> = PINNED.iter().map(|&(name, _)| (name, hash_of_play(name))).collect();
    let pinned: Vec<_> = PINNED.iter().map(|&(name, hash)| (name, hash.to_owned())).collect();
    assert_eq!(today, pinned, "the same inputs do something else: raise `PHYSICS`, and pin the new hashes");
}

#[test]
fn stored_replays_reach_every_stance_and_event() {
    let mut missing: BTreeSet<&str> = STANCES.split(' ').chain(EVENTS.split(' ')).collect();
    for (name, _) in PINNED {
        play(name, |world, events| {
            for word in words(world, events) {
                missing.remove(word);
            }
        });
    }
    assert!(missing.is_empty(), "no replay in tests/pinned reaches {missing:?}");
}
