//! The built-in game's files, and what the program makes of its routes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, OnceLock};

use toml::{Table, Value};

pub const TICKS_PER_SECOND: u32 = 120;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> Table {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.parse().unwrap()
}

pub fn toml_files(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "toml")).collect();
    files.sort();
    files
}

/// Run where there is no designer's folder, so that it plays the levels and the tuning that ship.
pub fn windlass(arguments: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_windlass"));
    let output = arguments(command.current_dir(env!("CARGO_TARGET_TMPDIR"))).output().unwrap();
    let problems = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && problems.is_empty(), "{command:?}: {}\n{problems}", output.status);
    output
}

fn number(value: &Value) -> f64 {
    value.as_float().or_else(|| value.as_integer().map(|whole| whole as f64)).unwrap()
}

pub struct Level {
    pub id: String,
    pub keys: Table,
    route: OnceLock<Run>,
}

impl Level {
    pub fn named(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            keys: read(&in_repository(&format!("levels/{id}.toml"))),
            route: OnceLock::new(),
        }
    }

    pub fn stars(&self) -> usize {
        self.map().matches('*').count()
    }

    pub fn medal(&self, medal: &str) -> f64 {
        number(&self.keys["medals"][medal])
    }

    /// The run of `levels/routes/ID.toml`.
    pub fn route(&self) -> &Run {
        self.route.get_or_init(|| self.finish("", &[]))
    }

    pub fn map(&self) -> &str {
        self.keys["map"].as_str().unwrap()
    }

    pub fn list(&self, key: &str) -> &[Value] {
        self.keys.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    /// A `--set` for 10% less than the value that this level plays with.
    pub fn weakened(&self, table: &str, key: &str) -> String {
        let built_in = read(&in_repository("assets/default-config.toml"));
        let own = self.keys.get("config").and_then(|config| config.get(table)?.get(key));
        format!("--set={table}.{key}={:.4}", number(own.unwrap_or(&built_in[table][key])) * 0.9)
    }

    /// Plays `levels/routes/ID{kind}.toml`, which must reach the goal without a death or an assist.
    pub fn finish(&self, kind: &str, sets: &[String]) -> Run {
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

pub struct World {
    pub theme: String,
    pub main: Vec<Level>,
    pub hard: Option<Level>,
    /// How many stars open the hard level.
    pub toll: usize,
}

impl World {
    fn read(keys: &Value) -> Self {
        let level = |id: &Value| Level::named(id.as_str().unwrap());
        let hard = keys.get("hard");
        Self {
            theme: keys["theme"].as_str().unwrap().to_owned(),
            main: keys["levels"].as_array().unwrap().iter().map(level).collect(),
            hard: hard.map(|hard| level(&hard["level"])),
            toll: hard.map_or(0, |hard| number(&hard["stars"]) as usize),
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.main.iter().chain(&self.hard)
    }
}

pub static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let manifest = read(&in_repository("game.toml"));
    let worlds = manifest["world"].as_array().unwrap().iter();
    worlds.filter(|world| world.get("bonus").is_none()).map(World::read).collect()
});

pub fn campaign() -> impl Iterator<Item = &'static Level> {
    WORLDS.iter().flat_map(World::levels)
}

/// Every event of a trace, with its tick.
pub struct Run(Vec<(u32, String)>);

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

    pub fn times(&self, event: &str) -> impl Iterator<Item = u32> {
        self.0.iter().filter(move |(_, word)| word == event).map(|&(time, _)| time)
    }

    pub fn count(&self, event: &str) -> usize {
        self.times(event).count()
    }

    pub fn ticks(&self) -> u32 {
        self.times("finished").next().unwrap()
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks()) / f64::from(TICKS_PER_SECOND)
    }
}
