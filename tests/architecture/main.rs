//! Which module may know of which.

mod rings;

use std::fs;
use std::path::{Path, PathBuf};

/// Each imports only those before it.
const LAYERS: [&str; 19] = [
    "math",
    "host",
    "file",
    "config",
    "theme",
    "level",
    "sim",
    "run",
    "tools",
    "sound",
    "view",
    "shell",
    "workbench",
    "panel",
    "editor",
    "game",
    "app",
    "cli",
    "browser",
];
/// These do not import each other either. `app` joins them.
const INDEPENDENT: [&str; 3] = ["panel", "editor", "game"];
/// The only folders that may use each of these crates.
const CONFINED: [(&str, &[&str]); 4] = [
    ("macroquad", &["host", "view", "shell", "panel", "editor", "game", "app"]),
    ("rapier2d", &["sim"]),
    ("egui", &["shell", "workbench", "panel", "editor", "app/tests"]),
    ("clap", &["cli"]),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The top-level modules that `code` names, by `crate::` or by enough `super::`s from `depth` modules down.
fn imports(code: &str, depth: usize) -> Vec<&'static str> {
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned).collect::<Vec<_>>()
    };
    // Further down a file, an inline module of tests is one deeper.
    let top = code.split("mod tests {").next().unwrap_or_default();
    let upward = format!("use {}", "super::".repeat(depth));
    let paths = code.split("crate::").skip(1).chain(top.split(&upward).skip(1));
    let named = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => words(group.split(';').next().unwrap_or_default()),
        None => words(path.lines().next().unwrap_or_default()).into_iter().take(1).collect(),
    });
    named.filter_map(|word| LAYERS.into_iter().find(|layer| *layer == word)).collect()
}

/// What the file at `path` under `src` does that it may not.
fn offences(path: &Path, text: &str) -> Vec<String> {
    let module = path.with_extension("");
    let Some(rank) = LAYERS.iter().position(|layer| module.starts_with(layer)) else {
        let is_root = ["lib", "main", "internals", "fuzzing"].iter().any(|root| module.starts_with(root));
        return Vec::from_iter((!is_root).then(|| "is in no layer".to_owned()));
    };
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let (layer, code) = (LAYERS[rank], lines.join("\n"));
    let depth = module.iter().filter(|part| *part != "mod").count();
    let is_kept_apart =
        |import: &str| import != layer && INDEPENDENT.contains(&layer) && INDEPENDENT.contains(&import);
    let is_allowed = |import: &&str| {
        LAYERS[..=rank].contains(import) && !is_kept_apart(import) && (layer, *import) != ("sim", "host")
    };
    let mut found: Vec<String> = imports(&code, depth)
        .into_iter()
        .filter(|import| !is_allowed(import))
        .map(|import| format!("imports {import}"))
        .collect();
    let strays = CONFINED.iter().filter(|(name, homes)| {
        code.contains(&format!("{name}::")) && !homes.iter().any(|home| module.starts_with(home))
    });
    found.extend(strays.map(|(name, _)| format!("uses {name}")));

    let is_target_cfg = |line: &str| {
        line.contains("cfg") && ["target_", "(unix", "(windows"].iter().any(|word| line.contains(word))
    };
    let declares_a_module = |at: usize| {
        let item = lines[at..].iter().find(|line| !line.starts_with("#["));
        item.is_some_and(|item| item.split(' ').any(|word| word == "mod"))
    };
    if layer != "host" && (0..lines.len()).any(|at| is_target_cfg(lines[at]) && !declares_a_module(at)) {
        found.push("has a target cfg that is not on a module".to_owned());
    }
    found
}

/// The path under `src` and the text of every source file.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = files(&root).into_iter().filter(|path| path.extension().is_some_and(|end| end == "rs"));
    let read = |path: PathBuf| {
        (path.strip_prefix(&root).unwrap().display().to_string(), fs::read_to_string(&path).unwrap())
    };
    let sources: Vec<_> = paths.map(read).collect();
    assert!(sources.len() > 100);
    sources
}

#[test]
fn imports_point_one_way() {
    let in_file = |(name, text): (String, String)| {
        offences(Path::new(&name), &text).into_iter().map(move |offence| format!("src/{name} {offence}"))
    };
    let found: Vec<String> = sources().into_iter().flat_map(in_file).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_kind_of_offence_is_seen() {
    for (path, text, offence) in [
        ("sim/world.rs", "use crate::view::Camera;", "imports view"),
        ("sim/world.rs", "let now = crate::host::now();", "imports host"),
        ("level/mod.rs", "use crate::{math::Vector, sim::World};", "imports sim"),
        ("level/map.rs", "use super::super::run::Replay;", "imports run"),
        ("game/mod.rs", "use crate::editor::open_editor;", "imports editor"),
        ("tools/trace.rs", "use macroquad::prelude::*;", "uses macroquad"),
        (
            "app/stack.rs",
            "#[cfg(target_arch = \"wasm32\")]\nfn quit() {}",
            "has a target cfg that is not on a module",
        ),
        ("extras.rs", "", "is in no layer"),
    ] {
        assert_eq!(offences(Path::new(path), text), [offence]);
    }
}
