//! `solve` and `check --solve`, as a script sees them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const FILES: [(&str, &str); 5] = [
    ("ledge.toml", "map = '''\n.....G\n*...XX\n..P.XX\nXXXXXX\n'''"),
    ("sealed.toml", "map = '''\nXXXX.\nXP.XG\nXXXXX\n'''"),
    ("sandbox.toml", "map = '''\nP.\n##\n'''"),
    ("broken.toml", "map = '''\n.G\n##\n'''"),
    ("weak.toml", "air_jumps = []\n[jump]\nmax_height = 1\n[long_jump]\nenabled = false"),
];

struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        FILES.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn run(&self, line: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_windlass"));
        let output = command.args(line.split(' ')).current_dir(self.0.path()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }
}

#[test]
fn a_route_is_a_replay_that_trace_finishes() {
    let folder = Folder::new();
    for (flags, collects) in [("", false), (" --all", true), (" --all --gentle", true)] {
        let solved = folder.run(&format!("solve ledge.toml{flags}"));
        assert!(solved.status == 0 && solved.err.ends_with(" ticks simulated\n"), "{solved:?}");
        folder.write("route.toml", &solved.out);
        let trace = folder.run("trace ledge.toml route.toml").out;
        assert!(trace.lines().last().unwrap().contains("finished"));
        assert_eq!(trace.contains("collected"), collects);
    }
}

#[test]
fn no_route_exits_3_with_the_reason_and_the_farthest_place() {
    let folder = Folder::new();
    // The wall is at x = 3, and the box is 1 wide.
    let sealed = folder.run("solve sealed.toml --set player.width=1 --farthest way.toml");
    let short = folder.run("solve ledge.toml --budget 100");
    let sandbox = folder.run("solve sandbox.toml");
    for (ran, words) in [
        (sealed, "the search was exhausted; the farthest place reached was (2.5, 1.0)"),
        (short, "the budget ran out; the farthest place reached was (2.5, 1.0)"),
        (sandbox, "no goal"),
    ] {
        assert!(ran.status == 3 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
        assert!(!ran.err.contains("impossible"));
    }
    let way = folder.run("trace sealed.toml way.toml --set player.width=1").out;
    assert!(way.lines().last().unwrap().split(',').nth(1).unwrap().starts_with("2.5"));
}

#[test]
fn a_bad_file_exits_1_and_bad_usage_2() {
    let folder = Folder::new();
    for (line, status) in [
        ("solve broken.toml", 1),
        ("solve missing.toml", 1),
        ("check --solve sealed.toml broken.toml", 1),
        ("solve ledge.toml --budget lots", 2),
        ("check ledge.toml --budget 5", 2),
        ("solve", 2),
    ] {
        assert_eq!(folder.run(line).status, status, "{line}");
    }
}

#[test]
fn check_says_of_each_level_whether_this_config_can_finish_it() {
    let folder = Folder::new();
    let as_shipped = folder.run("check --solve ledge.toml sandbox.toml weak.toml");
    let lines: Vec<&str> = as_shipped.out.lines().collect();
    assert!(
        as_shipped.status == 0 && lines[0].starts_with("ledge.toml: level ok, finished in "),
        "{as_shipped:?}"
    );
    assert_eq!(lines[1..], ["sandbox.toml: level ok, a sandbox with no goal", "weak.toml: config ok"]);

    let retuned = folder.run("check --solve ledge.toml sealed.toml --config weak.toml");
    let failures =
        retuned.out.lines().filter(|line| line.contains("no route found: the search was exhausted"));
    assert_eq!((retuned.status, failures.count()), (3, 2), "{retuned:?}");
}
