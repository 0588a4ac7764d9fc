//! The built-in levels, proved by playing their stored routes. `scripts/routes.sh` mends a route that has broken.

mod figures;
mod harness;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use harness::{Level, TICKS_PER_SECOND, WORLDS, campaign, in_repository, toml_files, windlass};

/// The most play that a death may cost, in ticks of a level's route.
const LONGEST_STRETCH: u32 = 20 * TICKS_PER_SECOND;

#[test]
fn no_level_or_route_has_a_warning() {
    windlass(|game| game.arg("check").args(toml_files("levels")).args(toml_files("levels/routes")));
}

#[test]
fn five_worlds_each_have_a_theme_of_their_own() {
    let themes: Vec<&str> = WORLDS.iter().map(|world| world.theme.as_str()).collect();
    assert_eq!(themes, ["harbour", "valley", "mine", "peak", "ruins"]);
    for world in WORLDS.iter() {
        for level in world.levels() {
            assert_eq!(level.keys["theme"].as_str(), Some(world.theme.as_str()), "{}", level.id);
        }
    }
}

#[test]
fn each_world_has_seven_main_levels_and_a_hard_one() {
    assert!(WORLDS.iter().all(|world| world.main.len() == 7 && world.hard.is_some()));
}

#[test]
fn each_level_names_what_it_is_built_on() {
    for level in campaign() {
        assert!(!level.list("features").is_empty(), "{}", level.id);
    }
}

#[test]
fn the_first_releases_levels_need_no_stars_and_its_finale_is_wound() {
    let main: Vec<&Level> = WORLDS.iter().flat_map(|world| &world.main).collect();
    let is_numbered = |level: &&&Level| level.id.starts_with(|first: char| first.is_ascii_digit());
    assert_eq!(main.iter().filter(is_numbered).count(), 15);
    let finale = main.last().unwrap();
    assert_eq!(finale.id, "3-5-the-windlass");
    assert!(finale.route().count("ratcheted") > 0);
}

#[test]
fn a_hard_level_opens_at_three_fifths_of_its_worlds_stars_to_the_nearest_ten() {
    for world in WORLDS.iter().filter(|world| world.hard.is_some()) {
        let stars: usize = world.main.iter().map(Level::stars).sum();
        assert_eq!(world.toll, (stars * 3 + 25) / 50 * 10, "{}", world.theme);
    }
}

#[test]
fn the_playground_can_be_finished() {
    Level::named("playground").finish("", &[]);
}

#[test]
fn the_machine_yard_is_finished_by_working_every_machine() {
    let yard = Level::named("machine-yard");
    let run = yard.finish("", &[]);
    for event in ["switched", "wound", "crumbled", "refilled", "rope_broke", "started", "ratcheted"] {
        assert!(run.count(event) > 0, "the route never causes `{event}`");
    }
    assert_eq!(run.count("switched"), yard.list("switch").len());
    assert_eq!(run.count("wound"), yard.list("windlass").len());
    assert_eq!(run.count("checkpoint"), yard.map().matches('C').count());
}

#[test]
fn platinum_is_a_quarter_over_a_route_that_earns_it_and_under_gold() {
    for level in campaign() {
        let fastest = level.finish(".fast", &[]).seconds();
        let due = (fastest * 1.25).ceil().min(level.medal("gold") - 1.0);
        assert_eq!(level.medal("platinum"), due, "{}; run scripts/routes.sh", level.id);
        assert!(fastest <= due, "no route earns platinum in {}", level.id);
    }
}

#[test]
fn every_collectible_can_be_taken_in_one_run() {
    for level in campaign() {
        let placed = level.stars();
        assert!(placed > 0, "{} has no collectibles", level.id);
        assert_eq!(level.finish(".all", &[]).count("collected"), placed, "{}", level.id);
    }
}

#[test]
fn a_jump_and_a_rope_a_tenth_shorter_still_finish() {
    for level in campaign() {
        level.finish(".weak", &[level.weakened("jump", "max_height"), level.weakened("rope", "max_length")]);
    }
}

#[test]
fn checkpoints_are_never_far_apart() {
    for level in campaign() {
        let run = level.route();
        let stops: Vec<u32> = [0].into_iter().chain(run.times("checkpoint")).chain([run.ticks()]).collect();
        let longest = stops.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        assert!(longest <= LONGEST_STRETCH, "{} goes {longest} ticks without one", level.id);
    }
}

#[test]
fn a_levels_route_uses_each_of_its_features_that_leaves_an_event() {
    let events = [
        ("double_jump", "air_jumped"),
        ("glide", "glide_opened"),
        ("wall", "wall_jumped"),
        ("rope", "attached"),
        ("long_jump", "long_jumped"),
        ("ring", "attached"),
        ("switch", "switched"),
        ("windlass", "ratcheted"),
        ("crumble", "cracked"),
        ("refill", "refilled"),
        ("launcher", "launched"),
        ("pad", "launched"),
        ("wind", "glide_opened"),
    ];
    for level in campaign() {
        let features = level.list("features");
        for (feature, event) in
            events.into_iter().filter(|(feature, _)| features.contains(&(*feature).into()))
        {
            assert!(level.route().count(event) > 0, "{} is finished without {feature}", level.id);
        }
    }
}

#[test]
fn the_rope_arrives_by_the_third_level() {
    assert!(campaign().take(3).any(|level| level.list("features").contains(&"rope".into())));
}

#[test]
fn every_tile_and_object_is_in_the_campaign() {
    for tile in r"#X/\=^C*o%+".chars() {
        assert!(campaign().any(|level| level.map().contains(tile)), "no level has a `{tile}`");
    }
    for object in [
        "ring", "saw", "switch", "windlass", "tide", "solid", "platform", "launcher", "pad", "hopper",
        "wind", "prop", "sign", "facade",
    ] {
        assert!(campaign().any(|level| !level.list(object).is_empty()), "no level has a {object}");
    }
}

#[test]
fn signs_name_every_control_that_moves_the_player_and_no_other() {
    let texts = campaign().flat_map(|level| level.list("sign")).map(|sign| sign["text"].as_str().unwrap());
    let named: BTreeSet<&str> =
        texts.flat_map(|text| text.split('{').skip(1)).map(|rest| rest.split('}').next().unwrap()).collect();
    assert_eq!(named, BTreeSet::from(["left", "right", "up", "down", "jump", "glide", "rope"]));
}

#[test]
fn a_link_with_a_route_is_under_2000_characters_and_under_8000_with_the_level_in_it() {
    let folder = tempfile::TempDir::new().unwrap();
    for level in campaign() {
        let route = in_repository(&format!("levels/routes/{}.toml", level.id));
        let length = |level: &Path| {
            let mut share = Command::new(env!("CARGO_BIN_EXE_windlass"));
            share.current_dir(folder.path()).arg("share").arg(level).arg("--replay").arg(&route);
            share.args(["--page", "https://example.org/games/windlass/"]).output().unwrap().stdout.len()
        };
        // Any change to its text makes it another level.
        let text = fs::read_to_string(in_repository(&format!("levels/{}.toml", level.id))).unwrap();
        let copy = folder.path().join("copy.toml");
        fs::write(&copy, text + "\n").unwrap();
        let [named, whole] = [Path::new(&level.id), &copy].map(length);
        assert!(0 < named && named < 2000 && named < whole && whole < 8000, "{}: {named}, {whole}", level.id);
    }
}
