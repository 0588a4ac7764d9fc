use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::file::Declared;

const WORLD: &str = "[[world]]\nlevels = ['a']";

fn parse(text: &str) -> Result<Manifest, Problems> {
    Manifest::parse(Source::new("game.toml", text))
}

fn among(text: &str) -> Result<Option<Manifest>, Problems> {
    Manifest::among(&GameFiles::in_memory([("game.toml".to_owned(), text.into())]))
}

#[test]
fn each_mistake_is_told_at_its_line_with_its_key_and_a_remedy() {
    let listing = |levels: &str| format!("title = 'T'\n[[world]]\nlevels = [\n'a',\n{levels}]");
    let top = |keys: &str| format!("{keys}\n{WORLD}");
    let cases = [
        (top("titel = 'T'"), 1, "`titel`", "did you mean `title`?"),
        (top("title = ' '"), 1, "`title` is blank", "write a word"),
        (top("title = \"a\\nb\""), 1, "U+000A", "one line"),
        (top("title = \"a\\u0000\""), 1, "U+0000", "one line"),
        (top(&format!("title = '{}'", "x".repeat(61))), 1, "`title`", "up to 60 characters"),
        (top("title = 'T'\npage = 'javascript:alert(1)'"), 2, "`page`", "https://"),
        (top("title = 'T'\npage = 'https://a/#b'"), 2, "`page`", "no `#`"),
        (top("title = 'T'\nworkbench = 'no'"), 2, "`workbench`", "true or false"),
        (top(&format!("title = 'T'\nending.lines = ['{}']", "x".repeat(121))), 2, "limit of 120", "split"),
        ("title = 'T'\n[world]\nlevels = ['a']".to_owned(), 2, "`world`", "[[world]]"),
        ("title = 'T'".to_owned(), 1, "`world` is missing", "add `world`"),
        (top("title = 'T'") + "\nbonus = true", 4, "no first level", "take `bonus` off"),
        (listing("'../secret'"), 5, "`world.0.levels.1` is `../secret`", "levels/"),
        (listing("'/etc/passwd'"), 5, "a path", "levels/"),
        (listing("'c:d'"), 5, "a path", "levels/"),
        (listing("'b\\c'"), 5, "a path", "levels/"),
        (listing("''"), 5, "not the name of a file", "levels/"),
        (listing("'b.toml'"), 5, "`b.toml`", "leave out `.toml`"),
        (listing("'A'"), 5, "and so does `world.0.levels.0`", "once"),
    ];
    for (text, line, message, remedy) in cases {
        let problems = among(&text).unwrap_err();
        let [problem] = &problems[..] else { panic!("{problems}") };
        let is_told = problem.message().contains(message) && problem.remedy().contains(remedy);
        assert!(is_told && problem.line() == Some(line), "{problem}");
    }
}

#[test]
fn a_game_has_up_to_500_levels_in_a_file_of_256_kib() {
    let world = |number: usize| {
        format!(
            "[[world]]\nlevels = {:?}\n",
            Vec::from_iter((0..100).map(|level| format!("{number}-{level}")))
        )
    };
    let full = format!("title = 'T'\n{}", (0..5).map(world).collect::<String>());
    assert_eq!(parse(&full).unwrap().levels().count(), 500);
    assert!(parse(&(full.clone() + WORLD)).unwrap_err().summary().contains("501 levels"));
    assert!(among(&(full + &"\n".repeat(256 << 10))).unwrap_err().summary().contains("limit of 256 KiB"));
}

#[test]
fn a_config_level_or_replay_that_is_called_game_toml_is_no_manifest() {
    for text in ["", "[world]\ngravity = 50", "map = 'P'", "inputs = '1'"] {
        assert!(among(text).unwrap().is_none(), "{text}");
    }
}

#[test]
fn each_name_has_saves_of_its_own_and_the_built_in_games_stay_at_the_top() {
    let folder = |keys: &str| parse(&format!("{keys}\n{WORLD}")).unwrap().save_folder();
    assert_eq!(Manifest::built_in().save_folder(), None);
    assert_eq!(folder("title = 'Windlass'"), None);
    // FNV-1a of "a", from its reference's test vectors.
    assert_eq!(folder("title = 'a'").unwrap(), "games/a-af63dc4c8601ec8c");
    assert_eq!(folder("title = 'Renamed'\nid = 'a'"), folder("title = 'a'"));
    let titles = ["Gristle", "gristle", "Gristle!", "../Gristle", "骨", "肉", "windlass"];
    let folders = std::collections::BTreeSet::from(titles.map(|title| folder(&format!("title = '{title}'"))));
    assert_eq!(folders.len(), titles.len());
    for folder in folders {
        let name = folder.unwrap().replacen("games/", "", 1);
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{name}");
    }
}

#[test]
fn the_first_formats_sample_opens_whole() {
    let manifest = parse(include_str!("../../../tests/formats/v1/game.toml")).unwrap();
    let written = crate::file::Typed::to_table(&manifest.keys);
    assert_eq!(written, manifest.document.table);
    assert_eq!(manifest.save_folder().unwrap(), "games/foobar-85944171f73967e8");
}

#[test]
fn the_manual_names_every_key() {
    let manual = include_str!("../../../docs/games.md");
    for kind in [ManifestKeys::KIND, WorldKeys::KIND, EndingKeys::KIND] {
        for name in kind.fields().iter().map(|field| field.name) {
            assert!(manual.contains(&format!("`{name}`")) || manual.contains(&format!("[{name}]")), "{name}");
        }
    }
}

/// A manifest, an export's record, and a bundle that holds a manifest.
fn fuzz_seeds() -> [Vec<u8>; 3] {
    let manifest = include_bytes!("../../../tests/formats/v1/game.toml");
    let files = vec![("game.toml", &manifest[..]), ("levels/gristle.toml", b"map = 'PG'")];
    let record = include_bytes!("../../../tests/formats/v1/export.toml");
    [manifest.to_vec(), record.to_vec(), postcard::to_extend(&files, Vec::new()).unwrap()]
}

/// What is put into a seed: a byte, or a piece that means something in TOML or in a path.
fn splice(random: &mut Random) -> Vec<u8> {
    let pieces =
        ["", "\"", "\", \"", "../", "/", "\\\\", "\\u0000", "\\n", ".toml", "骨", "[]", "\n[[world]]\n", "#"];
    if random.random() { vec![random.random()] } else { pieces[random.random_range(0..pieces.len())].into() }
}

#[test]
fn no_damage_to_a_manifest_a_record_or_a_bundle_is_a_fault() {
    let mut random = Random::seed_from_u64(16);
    for round in 0..256 {
        for mut bytes in fuzz_seeds() {
            let wounds = round % 4;
            for _ in 0..wounds {
                let start = random.random_range(0..bytes.len());
                let end = bytes.len().min(start + random.random_range(0..4));
                bytes.splice(start..end, splice(&mut random));
            }
            assert!(crate::fuzzing::game(&bytes) || wounds > 0);
        }
    }
}
