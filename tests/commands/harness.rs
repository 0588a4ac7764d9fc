//! Runs the binary in a folder of its own, with no display.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_windlass");

pub fn project_file(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.command(GAME).args(arguments).output().unwrap().into()
    }
}

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    /// What it printed, given that it succeeded and had nothing to warn of.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn table(self) -> Table {
        let text = self.clean();
        let mut lines = text.lines().map(|line| line.split(',').map(str::to_owned).collect::<Vec<_>>());
        let header = lines.next().unwrap();
        let row = |cells: Vec<String>| {
            assert_eq!(cells.len(), header.len());
            header.iter().cloned().zip(cells).collect()
        };
        Table(lines.map(row).collect())
    }

    /// It ended with `status`, and said each of `words` on stderr.
    #[track_caller]
    pub fn told(&self, status: i32, words: &[&str]) {
        let is_said = |word: &str| self.stderr.contains(word) || with_slashes(&self.stderr).contains(word);
        let missing: Vec<_> = words.iter().filter(|word| !is_said(word)).collect();
        assert!(
            self.status == Some(status) && missing.is_empty(),
            "{:?}, without {missing:?}:\n{}",
            self.status,
            self.stderr
        );
    }
}

/// With its paths as Linux writes them.
pub fn with_slashes(text: &str) -> String {
    text.replace(std::path::MAIN_SEPARATOR, "/")
}

/// The rows of a CSV, by column name.
pub struct Table(pub Vec<BTreeMap<String, String>>);

impl Table {
    pub fn numbers(&self, column: &str) -> impl Iterator<Item = f64> {
        self.0.iter().map(move |row| row[column].parse().unwrap())
    }

    pub fn rise(&self) -> f64 {
        self.numbers("y").fold(f64::MIN, f64::max) - self.numbers("y").next().unwrap()
    }

    pub fn last(&self, column: &str) -> &str {
        &self.0.last().unwrap()[column]
    }
}
