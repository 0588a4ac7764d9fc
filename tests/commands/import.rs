//! `windlass import`, from a map on disk to a level that can be finished.

use crate::harness::{Folder, project_file};

const CAVE: &str = include_str!("../maps/cave.tmx");

#[test]
fn each_kind_of_map_makes_a_level_that_can_be_finished() {
    for map in ["cave.tmx", "cave.tmj", "cave.ldtk"] {
        let imported = Folder::new().run(&["import", &project_file(&format!("tests/maps/{map}"))]);
        imported.told(0, &["imported", "start:"]);
        let folder = Folder::new().with("cave.toml", imported.stdout);
        assert_eq!(folder.run(&["check", "cave.toml"]).clean(), "cave.toml: level ok\n");
        folder.run(&["check", "--solve", "cave.toml"]).told(0, &["1 ok"]);
    }
}

#[test]
fn the_manual_shows_a_real_summary() {
    let told = Folder::new().with("cave.tmx", CAVE).run(&["import", "cave.tmx"]).stderr;
    assert!(told.starts_with("imported") && include_str!("../../docs/import.md").contains(&told), "{told}");
}

#[test]
fn files_are_found_beside_the_map_and_one_that_is_no_plain_file_is_done_without() {
    let named = r#"<tileset firstgid="8" source="../sets"/><objectgroup><object template="t/a.tx" x="40" y="40"/></objectgroup></map>"#;
    let folder = Folder::new()
        .with("maps/cave.tmx", CAVE.replace("</map>", named))
        .with("maps/t/a.tx", r#"<template><object name="gem"/></template>"#)
        .with("sets/other.tsx", "")
        .with("config.toml", "not a config");
    let outcome = folder.run(&["import", "maps/cave.tmx", "--solid", "Ground", "--solid", "Objects/Walls"]);
    outcome.told(0, &["warning", "not a plain file", "1 × `gem`", "16 cells", "3 objects"]);
}

#[test]
fn a_refused_map_prints_no_level() {
    let folder = Folder::new().with("cave.tmx", CAVE.replace("0,0,0,2,", "0,0,0,two,"));
    let outcome = folder.run(&["import", "cave.tmx"]);
    outcome.told(1, &["cave.tmx:16:7", "`two`", "help: "]);
    assert_eq!(outcome.stdout, "");
    folder.run(&["import", "lost.tmx"]).told(1, &["lost.tmx", "cannot read"]);
}
