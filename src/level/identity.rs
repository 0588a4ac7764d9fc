//! The hash under which bests and replays are matched to a level. Its `[config]` counts in the tuning's instead.

use super::{LevelKeys, Map};
use crate::file::FirstKeys;
use crate::math::stable_hash;

const FORMAT_1: FirstKeys = FirstKeys(&[
    ("", "map solid platform launcher pad hopper wind"),
    ("solid", "points"),
    ("platform", "size path speed wait one_way"),
    ("launcher", "at to speed"),
    ("pad", "at height length"),
    ("hopper", "path speed"),
    ("wind", "area velocity"),
]);

/// Equal for two levels that play the same, in this release and in any other.
pub(super) fn identity(keys: &LevelKeys, map: &Map) -> u64 {
    stable_hash(&FORMAT_1.added_to(keys).appended_to(format_1_bytes(keys, map)))
}

/// These bytes are frozen: a new key or object does not go here.
fn format_1_bytes(keys: &LevelKeys, map: &Map) -> Vec<u8> {
    let solids: Vec<_> = keys.solid.iter().map(|solid| &solid.points).collect();
    let platforms: Vec<_> = (keys.platform.iter())
        .map(|platform| {
            (platform.size, &platform.path, platform.speed.unwrap_or(0.0), platform.wait, platform.one_way)
        })
        .collect();
    let launchers: Vec<_> =
        keys.launcher.iter().map(|launcher| (launcher.at, launcher.to, launcher.speed)).collect();
    let pads: Vec<_> = keys.pad.iter().map(|pad| (pad.at, pad.height, pad.length)).collect();
    let hoppers: Vec<_> = keys.hopper.iter().map(|hopper| (&hopper.path, hopper.speed)).collect();
    let winds: Vec<_> = keys.wind.iter().map(|wind| (wind.area.0, wind.velocity)).collect();
    let tiles: Vec<u8> = map.cells().map(|(_, tile)| tile.symbol() as u8).collect();
    let objects = (solids, platforms, launchers, pads, hoppers, winds);
    postcard::to_extend(&(map.width, objects), tiles).expect("a vector grows to fit")
}

#[cfg(test)]
mod tests {
    use crate::file::Source;
    use crate::level::Level;

    const RELEASED: &str = include_str!("../../tests/formats/v1/level.toml");

    fn identity(text: &str) -> u64 {
        Level::parse(Source::new("level.toml", text)).unwrap().identity
    }

    #[test]
    fn the_first_releases_level_has_the_hash_that_its_recording_holds() {
        let recording = include_str!("../../tests/formats/v1/replay.toml");
        assert!(recording.contains(&format!("level_hash = \"{:016x}\"", identity(RELEASED))));
    }

    #[test]
    fn only_what_changes_play_changes_the_identity() {
        let with = |table: &str| identity(&format!("{RELEASED}\n{table}"));
        assert_eq!(with("[[sign]]\nat = [1, 1]\ntext = 'Hello'\n[[prop]]\nat = [2, 2]"), identity(RELEASED));
        assert_ne!(with("[[pad]]\nat = [1, 1]\nheight = 2\nlength = 0"), identity(RELEASED));
    }
}
