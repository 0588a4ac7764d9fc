//! Small maps, written here, whose levels can be worked out by eye.

mod faults;
mod ldtk;
mod meanings;
mod shapes;
mod tiles;

use std::path::Path;

use super::{Choices, Imported, import};
use crate::file::{Place, Problem, Source};
use crate::level::Level;

/// A map with the files beside it and the flags.
#[derive(Clone)]
struct Case {
    map: String,
    files: Vec<(&'static str, String)>,
    choices: Choices,
}

impl Case {
    fn new(map: impl Into<String>) -> Self {
        Self { map: map.into(), files: Vec::new(), choices: Choices::default() }
    }

    /// A TMX map of 10-pixel tiles. `body` starts on line 2.
    fn tmx(width: usize, height: usize, body: &str) -> Self {
        let size = format!(r#"width="{width}" height="{height}" tilewidth="10" tileheight="10""#);
        Self::new(format!("<map orientation=\"orthogonal\" {size}>\n{body}\n</map>"))
    }

    fn infinite(body: &str) -> Self {
        Self::new(format!("<map infinite=\"1\" tilewidth=\"10\" tileheight=\"10\">\n{body}\n</map>"))
    }

    fn json(width: usize, height: usize, layers: &str) -> Self {
        let size = format!(r#""width": {width}, "height": {height}, "tilewidth": 10, "tileheight": 10"#);
        Self::new(format!("{{{size}, \"layers\": [\n{layers}\n]}}"))
    }

    fn file(mut self, path: &'static str, text: &str) -> Self {
        self.files.push((path, text.to_owned()));
        self
    }

    fn solid(mut self, typed: &str) -> Self {
        self.choices.solid.push(typed.to_owned());
        self
    }

    fn level(mut self, name: &str) -> Self {
        self.choices.level = Some(name.to_owned());
        self
    }

    fn run(&self) -> Result<Imported, String> {
        let read = |path: &Path| {
            let name = path.display().to_string();
            let found = self.files.iter().find(|(known, _)| Path::new(known) == path);
            let missing = || Problem::error(Place::whole(&name), "cannot read the file", "check the path");
            found.map(|(_, text)| Source::new(&name, text)).ok_or_else(missing)
        };
        import(&Source::new("maps/cave.map", &self.map), &self.choices, &read).map_err(|it| it.to_string())
    }

    #[track_caller]
    fn imported(&self) -> Outcome {
        let imported = self.run().unwrap_or_else(|refusal| panic!("{refusal}"));
        let level = Level::parse(Source::new("cave.toml", &imported.text));
        let warnings: String = imported.warnings.iter().map(|warning| format!("{warning}\n")).collect();
        Outcome {
            level: level.unwrap_or_else(|problems| panic!("{problems}")),
            told: format!("{warnings}{}", imported.summary),
        }
    }

    /// It is refused, with a remedy and each of `words`.
    #[track_caller]
    fn refused(&self, words: &[&str]) {
        let told = self.run().err().expect("it was imported");
        assert_says(&told, &["help: "]);
        assert_says(&told, words);
    }
}

struct Outcome {
    level: Level,
    told: String,
}

impl Outcome {
    fn rows(&self) -> Vec<&str> {
        self.level.keys.map.split_whitespace().collect()
    }

    /// Its rows without the start.
    fn ground(&self) -> Vec<String> {
        self.rows().iter().map(|row| row.replace('P', ".")).collect()
    }

    #[track_caller]
    fn says(&self, words: &[&str]) {
        assert_says(&self.told, words);
    }
}

#[track_caller]
fn assert_says(told: &str, words: &[&str]) {
    for word in words {
        assert!(told.contains(word), "no {word:?} in:\n{told}");
    }
}

/// A TMX layer from rows of digits, each of which is a gid.
fn layer(name: &str, rows: &[&str]) -> String {
    let cells: Vec<String> = rows.concat().chars().map(String::from).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}
