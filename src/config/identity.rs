//! The hash under which bests are kept apart by tuning.

use std::sync::LazyLock;

use super::{Config, Layer, Layers, Tuning};
use crate::file::{AddedKeys, FirstKeys, Source};
use crate::math::stable_hash;

const FIRST_DEFAULTS_TEXT: &str = include_str!("../../assets/first-defaults.toml");

const FORMAT_1: FirstKeys = FirstKeys(&[
    ("", "world player run air slope jump long_jump fall air_jumps wall rope style"),
    ("world", "gravity"),
    ("player", "width height turn_speed hazard_margin respawn_time"),
    ("run", "max_speed time_to_max accelerate time_to_stop brake time_to_turn turn turn_threshold bleed"),
    ("air", "time_to_max forward time_to_turn back time_to_stop release bleed wind_grip"),
    ("slope", "max_angle curve_angle acceleration acceleration_scale speed_cap speed_cap_scale launch_above"),
    (
        "jump",
        "kind max_height min_height time_to_apex time_to_fall max_hold coyote_time buffer_time \
         landing_reach corner_nudge ledge_lift platform_memory curve",
    ),
    ("long_jump", "enabled height length"),
    ("fall", "max_speed"),
    (
        "wall",
        "enabled slide_speed slide_gain jump_height time_to_apex jump_push steer_time reach coyote_time \
         refill ladder",
    ),
    (
        "rope",
        "enabled max_length min_length aim aim_assist fan_angle fan_spread slack wrap break_within \
         pass_beyond reel_speed spring ground_clearance lift_speed drag catch pump steer release_boost \
         boost_time refill_time wall_push wall_push_speed wall_push_reach flip_speed aid_limit max_speed",
    ),
    ("style", "min_arc points_per_degree danger_reach"),
    (
        "jump.curve",
        "vertical vertical_speed forward forward_speed max_time ease_time infinite_hold blend glide",
    ),
    (
        "air_jumps",
        "kind scale time_to_apex time_to_fall vertical vertical_speed forward forward_speed max_time \
         ease_time infinite_hold blend glide",
    ),
]);

static FIRST_LAYER: LazyLock<Layer> = LazyLock::new(|| {
    Layer::parse(Source::new("first-defaults.toml", FIRST_DEFAULTS_TEXT))
        .expect("a test reads the first defaults")
});

static FIRST_DEFAULTS: LazyLock<AddedKeys> = LazyLock::new(|| {
    let tuning = Layers { found: Some(Layer::first_defaults()), ..Layers::default() }.resolve();
    FORMAT_1.added_to::<Config>(&tuning.expect("a test resolves the first defaults"))
});

impl Layer {
    /// Each key as it was when it was added. No release changes them.
    pub(crate) fn first_defaults() -> Self {
        FIRST_LAYER.clone()
    }
}

impl Tuning {
    /// Equal for two tunings that play the same, in this release and in any other.
    pub(crate) fn identity(&self) -> u64 {
        let mut first_keys = self.to_table();
        FORMAT_1.keep_only(&mut first_keys);
        let added = FORMAT_1.added_to::<Config>(self).without(&FIRST_DEFAULTS);
        stable_hash(&added.appended_to(first_keys.to_string().into_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::KeyPath;

    fn identity(sets: &[&str]) -> u64 {
        let released = Source::new("v1", include_str!("../../tests/formats/v1/config.toml"));
        let found = Some(Layer::first_defaults());
        let chosen = Some(Layer::parse(released).unwrap());
        let sets = sets.iter().map(|set| Layer::set(set).unwrap()).collect();
        Layers { found, chosen, sets, ..Layers::default() }.resolve().unwrap().identity()
    }

    #[test]
    fn the_first_releases_tuning_has_the_hash_that_it_saved() {
        let saved = include_str!("../../tests/formats/v1/data/progress.toml");
        assert!(saved.contains(&format!("tuning = \"{:016x}\"", identity(&[]))));
    }

    #[test]
    fn the_first_defaults_are_the_first_releases_config() {
        let first = Layers { found: Some(Layer::first_defaults()), ..Layers::default() };
        assert_eq!(first.resolve().unwrap().identity(), identity(&[]));
    }

    #[test]
    fn a_key_that_changes_play_changes_the_identity_and_the_camera_does_not() {
        assert_ne!(identity(&["run.max_speed=12"]), identity(&[]));
        assert_ne!(identity(&["air_jumps.1.ease_time=0"]), identity(&[]));
        assert_ne!(identity(&["jump.platform_reach=1"]), identity(&[]));
        assert_eq!(identity(&["camera.shake=0"]), identity(&[]));
    }

    #[test]
    fn every_key_added_since_format_1_has_its_first_default_frozen() {
        let frozen: toml::Table = FIRST_DEFAULTS_TEXT.parse().unwrap();
        for path in FIRST_DEFAULTS.paths() {
            assert!(
                KeyPath::from(path).find(&frozen).is_some(),
                "add `{path}` to assets/first-defaults.toml"
            );
        }
    }
}
