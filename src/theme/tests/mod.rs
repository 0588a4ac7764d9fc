//! Themes, from files that the tests write.

mod pictures;

use std::fs;
use std::path::Path;

use png::{BitDepth, ColorType, Encoder};

use super::list::BuiltInTheme;
use super::*;
use crate::file::{Declared, GameFiles, Kind, Place, Problem, Problems};

/// An ordinary PNG of these pixels, top row first.
pub(crate) fn png(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, pixels.len() as u32 / width);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    bytes
}

fn game(files: &[(&str, &[u8])]) -> Themes {
    Themes::new(GameFiles::in_memory(files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec()))))
}

fn named(themes: &Themes, name: &str) -> Result<Theme, Problems> {
    let blame =
        |fault: &crate::file::Fault| Problem::error(Place::whole("level"), &fault.message, &fault.remedy);
    themes.named(&ThemeName::parse(name).unwrap(), blame)
}

/// The theme in `text`, in a game that has `picture` as `a.png`.
pub(crate) fn theme_with(text: &str, picture: &[u8]) -> Result<Theme, Problems> {
    named(&game(&[("themes/own.toml", text.as_bytes()), ("a.png", picture)]), "own")
}

fn dot() -> Vec<u8> {
    png(1, &[[1, 2, 3, 255]])
}

fn built_in(name: &str) -> Theme {
    Theme::built_in(&ThemeName::parse(name).unwrap())
}

#[test]
fn every_file_in_the_folder_is_built_in_and_sound() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/themes")).unwrap();
    for path in files.map(|file| file.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(BuiltInTheme::from_word(name).is_some(), "add `{name}` to src/theme/list.rs");
        let text = fs::read(&path).unwrap();
        let from_file = named(&game(&[(&format!("themes/{name}.toml"), &text)]), name).unwrap();
        assert_eq!(*from_file, *built_in(name));
    }
}

#[test]
fn the_manual_names_every_key_and_word() {
    let manual = include_str!("../../../docs/themes.md");
    let is_named = |name: &str| {
        [["`", "`"], ["[", "]"], [".", "]"], ["\"", "\""]]
            .iter()
            .any(|marks| manual.contains(&marks.join(name)))
    };
    let mut kinds = vec![ThemeKeys::KIND];
    while let Some(kind) = kinds.pop() {
        match kind {
            Kind::List { of, .. } => kinds.push(*of),
            Kind::Choice(words) => words.iter().for_each(|word| assert!(is_named(word), "{word}")),
            _ => kind.fields().iter().for_each(|field| assert!(is_named(field.name), "{}", field.name)),
        }
        kinds.extend(kind.fields().iter().map(|field| field.kind));
    }
}

#[test]
fn a_file_changes_only_the_keys_that_it_sets() {
    let text = "base = 'ruins'\nmusic = 'boat_song'\n[sky.late]\nhaze = '#010203'\n[decor]\nlow = ['bush']";
    let mut expected = ThemeKeys::clone(&built_in("ruins"));
    expected.base = Some(BuiltInTheme::Ruins);
    expected.music = Music::BoatSong;
    expected.sky.late.haze = Rgb(0x010203);
    expected.decor.low = vec![LowDecor::Bush];
    assert_eq!(*theme_with(text, &[]).unwrap(), expected);
    assert_eq!(*theme_with("", &[]).unwrap(), *built_in("harbour"));
}

#[test]
fn a_file_with_a_built_in_name_retouches_that_theme_and_a_faulty_one_leaves_it_as_it_is() {
    let themes = game(&[("themes/valley.toml", b"motes = false"), ("themes/ruins.toml", b"notes = 'mine'")]);
    let valley = named(&themes, "valley").unwrap();
    assert!(!valley.motes && valley.backdrop == BackdropName::Valley);
    let ruins = named(&themes, "ruins").unwrap();
    assert_eq!(*ruins, *built_in("ruins"));
    assert!(themes.problems_of(&ruins).summary().starts_with("themes/ruins.toml:1:1"));
    assert!(ruins.files().is_empty() && themes.newer(&built_in("valley")).is_none());
}

#[test]
fn a_mistake_has_its_line_its_key_and_a_remedy() {
    let layer = "[[layer]]\npicture = 'a.png'";
    let mistakes = [
        ("[terrain]\nplanks = 'mauve'".to_owned(), 2, "`terrain.planks`", "use a colour"),
        ("\nbase = 'own'".to_owned(), 2, "`base`", "\"valley\""),
        ("[hero]\nscraf = '#000000'".to_owned(), 2, "`hero.scraf`", "`scarf`"),
        ("\n[[layer]]\nheight = 3".to_owned(), 2, "`layer.0.picture` is missing", "add `picture`"),
        (format!("{layer}\n[[layer]]\npicture = 'b.png'"), 4, "`layer.1.picture`", "spelling"),
        ("[[layer]]\npicture = '../a.png'".to_owned(), 2, "`layer.0.picture`", "in the game's folder"),
        (format!("{layer}\nparallax = 2"), 3, "`layer.0.parallax`", "0 to 1"),
        (format!("{layer}\nrepeat = 'both'\nextend = 'up'"), 4, "`layer.0.extend`", "remove"),
        (format!("{layer}\ndrift = [0, 1]"), 3, "`layer.0.drift`", "`repeat`"),
        (format!("{layer}\n").repeat(17), 1, "`layer` is a list of 17", "0 to 16"),
    ];
    for (text, line, key, remedy) in mistakes {
        let problems = theme_with(&text, &dot()).unwrap_err();
        let problem = &problems[0];
        assert!(problem.place().to_string().starts_with(&format!("themes/own.toml:{line}:")), "{problems}");
        assert!(problem.message().contains(key) && problem.remedy().contains(remedy), "{problems}");
    }
}

#[test]
fn a_picture_beside_the_theme_is_pointed_out() {
    let themes = game(&[("themes/own.toml", b"[[layer]]\npicture = 'a.png'"), ("themes/a.png", &dot())]);
    assert!(named(&themes, "own").unwrap_err()[0].remedy().contains("write \"themes/a.png\""));
}

#[test]
fn the_games_themes_are_listed_after_the_built_in_ones_and_a_slip_is_guessed() {
    let files = [
        "themes/pantry.toml",
        "themes/attic.toml",
        "themes/valley.toml",
        "themes/.a.toml",
        "themes/b/c.toml",
    ];
    let themes = game(&files.map(|name| (name, &b""[..])));
    let names = themes.names();
    assert_eq!(
        names[BuiltInTheme::ALL.len()..],
        ["attic", "pantry"].map(|name| ThemeName::parse(name).unwrap())
    );
    assert_eq!(named(&themes, "pantri").unwrap_err()[0].remedy(), "did you mean \"pantry\"?");
    for refused in ["", "../pantry", "themes/pantry", "pantry.toml", "a\\b", "c:d"] {
        assert_eq!(ThemeName::parse(refused), None);
    }
}

#[test]
fn a_theme_lists_each_of_its_files_once() {
    let theme = theme_with(&"[[layer]]\npicture = 'a.png'\n".repeat(2), &dot()).unwrap();
    assert_eq!(theme.files(), ["themes/own.toml", "a.png"]);
    assert_eq!(theme.picture_layers().count(), 2);
}

/// Writes a file, and says how many new looks the next second brings.
fn save(themes: &Themes, path: &Path, bytes: &[u8]) -> usize {
    fs::write(path, bytes).unwrap();
    (0..12).map(|_| themes.reload().len()).sum()
}

#[test]
fn a_good_save_is_taken_in_and_a_bad_one_keeps_the_last_good_look() {
    let folder = tempfile::tempdir().unwrap();
    let [file, picture] = ["themes/own.toml", "a.png"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("themes")).unwrap();
    let themes = Themes::new(GameFiles::folder(folder.path()));
    assert!(named(&themes, "own").is_err());
    assert_eq!(save(&themes, &file, b"[[layer]]\npicture = 'a.png'"), 0);
    assert_eq!(save(&themes, &picture, &dot()), 1);
    let first = named(&themes, "own").unwrap();

    assert_eq!(save(&themes, &picture, b"half"), 0);
    assert!(themes.newer(&first).is_none() && themes.problems_of(&first).len() == 1);
    assert_eq!(named(&themes, "own").unwrap(), first);

    assert_eq!(save(&themes, &picture, &png(2, &[[9; 4]; 2])), 1);
    let second = themes.newer(&first).unwrap();
    assert!(themes.problems_of(&second).is_empty());
    assert_eq!(save(&themes, &file, b"[[layer]]\npicture = 'a.png'\nheight = 2"), 1);
    let third = themes.newer(&second).unwrap();
    let [before, after] = [&second, &third].map(|theme| theme.picture_layers().next().unwrap().1);
    assert!(before.width == 2 && std::sync::Arc::ptr_eq(before, after));
}

#[test]
fn a_second_save_with_the_same_time_and_size_is_not_missed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("themes/valley.toml");
    fs::create_dir(folder.path().join("themes")).unwrap();
    let themes = Themes::new(GameFiles::folder(folder.path()));
    named(&themes, "valley").unwrap();
    assert_eq!(save(&themes, &file, b"motes = true "), 1);
    let time = fs::metadata(&file).unwrap().modified().unwrap();
    fs::write(&file, "motes = false").unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
    assert_eq!((0..60).map(|_| themes.reload().len()).sum::<usize>(), 1);
    assert!(!named(&themes, "valley").unwrap().motes);
}
