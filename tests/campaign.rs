//! The built-in levels, proved by playing their stored routes. `scripts/routes.sh` mends a route that has broken.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use toml::{Table, Value};

const TICKS_PER_SECOND: u32 = 120;
/// Each medal in tenths of the time of a level's route. It is rounded up to whole seconds.
const MEDALS: [(&str, u32); 3] = [("gold", 11), ("silver", 16), ("bronze", 30)];
/// The most play that a death may cost, in ticks of a level's route.
const LONGEST_STRETCH: u32 = 20 * TICKS_PER_SECOND;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> Table {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.parse().unwrap()
}

fn toml_files(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "toml")).collect();
    files.sort();
    files
}

/// Run where there is no designer's folder, so that it plays the levels and the tuning that ship.
fn windlass(arguments: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_windlass"));
    let output = arguments(command.current_dir(env!("CARGO_TARGET_TMPDIR"))).output().unwrap();
    let problems = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && problems.is_empty(), "{command:?}: {}\n{problems}", output.status);
    output
}

fn number(value: &Value) -> f64 {
    value.as_float().or_else(|| value.as_integer().map(|whole| whole as f64)).unwrap()
}

struct Level {
    id: String,
    keys: Table,
}

impl Level {
    fn open(path: &Path) -> Self {
        Self { id: path.file_stem().unwrap().to_str().unwrap().to_owned(), keys: read(path) }
    }

    fn map(&self) -> &str {
        self.keys["map"].as_str().unwrap()
    }

    fn list(&self, key: &str) -> &[Value] {
        self.keys.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    /// A `--set` for 10% less than the value that this level plays with.
    fn weakened(&self, table: &str, key: &str) -> String {
        let built_in = read(&in_repository("assets/default-config.toml"));
        let own = self.keys.get("config").and_then(|config| config.get(table)?.get(key));
        format!("--set={table}.{key}={:.4}", number(own.unwrap_or(&built_in[table][key])) * 0.9)
    }

    /// Plays `levels/routes/ID{kind}.toml`, which must reach the goal without a death or an assist.
    fn finish(&self, kind: &str, sets: &[String]) -> Run {
        let name = format!("levels/routes/{}{kind}.toml", self.id);
        let route = read(&in_repository(&name));
        assert!(!route.contains_key("config"), "{name} brings a tuning of its own");
        let inputs = route["inputs"].as_str().unwrap();
        assert!(!inputs.contains("no_damage") && !inputs.contains("endless_jumps"), "{name} is assisted");
        let trace = windlass(|game| game.args(["trace", &self.id]).arg(in_repository(&name)).args(sets));
        let run = Run::from_trace(&String::from_utf8(trace.stdout).unwrap());
        assert!(
            run.count("finished") == 1 && run.count("died") == 0,
            "{name} is broken; run scripts/routes.sh"
        );
        run
    }
}

fn campaign() -> Vec<Level> {
    let levels = toml_files("levels").into_iter().map(|path| Level::open(&path));
    let campaign: Vec<_> =
        levels.filter(|level| level.id.starts_with(|first: char| first.is_ascii_digit())).collect();
    assert_eq!(campaign.len(), 15);
    campaign
}

/// Every event of a trace, with its tick.
struct Run(Vec<(u32, String)>);

impl Run {
    fn from_trace(csv: &str) -> Self {
        let mut rows = csv.lines().map(|row| row.split(',').collect::<Vec<_>>());
        let column = rows.next().unwrap().iter().position(|&name| name == "events").unwrap();
        let events = rows.flat_map(|row| {
            let time = row[0].parse().unwrap();
            row[column].split_whitespace().map(move |event| (time, event.to_owned()))
        });
        Self(events.collect())
    }

    fn times(&self, event: &str) -> impl Iterator<Item = u32> {
        self.0.iter().filter(move |(_, word)| word == event).map(|&(time, _)| time)
    }

    fn count(&self, event: &str) -> usize {
        self.times(event).count()
    }

    fn ticks(&self) -> u32 {
        self.times("finished").next().unwrap()
    }
}

#[test]
fn no_level_or_route_has_a_warning() {
    windlass(|game| game.arg("check").args(toml_files("levels")).args(toml_files("levels/routes")));
}

#[test]
fn each_world_has_five_levels_in_its_own_theme() {
    for (at, level) in campaign().iter().enumerate() {
        assert!(level.id.starts_with(&format!("{}-{}-", at / 5 + 1, at % 5 + 1)), "{}", level.id);
        assert_eq!(
            level.keys["theme"].as_str(),
            Some(["harbour", "valley", "ruins"][at / 5]),
            "{}",
            level.id
        );
    }
}

#[test]
fn the_playground_can_be_finished() {
    Level::open(&in_repository("levels/playground.toml")).finish("", &[]);
}

#[test]
fn the_machine_yard_is_finished_by_working_every_machine() {
    let yard = Level::open(&in_repository("levels/machine-yard.toml"));
    let run = yard.finish("", &[]);
    for event in ["switched", "wound", "crumbled", "refilled", "rope_broke", "started", "ratcheted"] {
        assert!(run.count(event) > 0, "the route never causes `{event}`");
    }
    assert_eq!(run.count("switched"), yard.list("switch").len());
    assert_eq!(run.count("wound"), yard.list("windlass").len());
    assert_eq!(run.count("checkpoint"), yard.map().matches('C').count());
}

#[test]
fn medals_come_from_a_route_that_finishes() {
    for level in campaign() {
        let ticks = level.finish("", &[]).ticks();
        for (medal, tenths) in MEDALS {
            let typed = number(&level.keys["medals"][medal]);
            let earned = f64::from((ticks * tenths).div_ceil(10 * TICKS_PER_SECOND));
            assert_eq!(typed, earned, "{medal} in {}; run scripts/routes.sh", level.id);
        }
    }
}

#[test]
fn every_collectible_can_be_taken_in_one_run() {
    for level in campaign() {
        let placed = level.map().matches('*').count();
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
        let run = level.finish("", &[]);
        let stops: Vec<u32> = [0].into_iter().chain(run.times("checkpoint")).chain([run.ticks()]).collect();
        let longest = stops.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        assert!(longest <= LONGEST_STRETCH, "{} goes {longest} ticks without one", level.id);
    }
}

#[test]
fn every_move_is_featured_by_a_level_whose_route_makes_it() {
    let campaign = campaign();
    let moves = [
        ("double_jump", "air_jumped"),
        ("glide", "glide_opened"),
        ("wall", "wall_jumped"),
        ("rope", "attached"),
        ("long_jump", "long_jumped"),
    ];
    for (feature, event) in moves {
        let featuring: Vec<_> =
            campaign.iter().filter(|level| level.list("features").contains(&feature.into())).collect();
        assert!(!featuring.is_empty(), "no level features {feature}");
        for level in featuring {
            assert!(level.finish("", &[]).count(event) > 0, "{} is finished without {feature}", level.id);
        }
    }
}

#[test]
fn the_rope_arrives_by_the_third_level() {
    assert!(campaign()[..3].iter().any(|level| level.list("features").contains(&"rope".into())));
}

#[test]
fn every_tile_and_object_is_in_the_campaign() {
    let campaign = campaign();
    for tile in r"#X/\=^C*o".chars() {
        assert!(campaign.iter().any(|level| level.map().contains(tile)), "no level has a `{tile}`");
    }
    for object in ["solid", "platform", "launcher", "pad", "hopper", "wind", "prop", "sign", "facade"] {
        assert!(campaign.iter().any(|level| !level.list(object).is_empty()), "no level has a {object}");
    }
}

#[test]
fn signs_name_every_control_that_moves_the_player_and_no_other() {
    let campaign = campaign();
    let texts =
        campaign.iter().flat_map(|level| level.list("sign")).map(|sign| sign["text"].as_str().unwrap());
    let named: BTreeSet<&str> =
        texts.flat_map(|text| text.split('{').skip(1)).map(|rest| rest.split('}').next().unwrap()).collect();
    assert_eq!(named, BTreeSet::from(["left", "right", "up", "down", "jump", "glide", "rope"]));
}
