use std::fs;

use tempfile::TempDir;

use super::*;
use crate::config::Layer;
use crate::file::Source;

const DASH: &str = "map = '''\n.P..G.\n######\n'''";
const FAST: &str = "run.max_speed = 12";
const GRISTLE: &str = "title = 'Gristle'\n[[world]]\nlevels = ['2', '10']\n[[world]]\nlevels = ['1']";

/// A program with two levels built in, run in a folder with these files.
fn in_folder(files: &[(&str, &str)]) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("levels/routes")).unwrap();
    for id in ["1", "2", "10", "draft", "1-1-ours"] {
        fs::write(folder.path().join(level_file(id)), DASH).unwrap();
    }
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut library = Library::for_tests(&[("1-1-ours", DASH), ("yard", DASH)]);
    library.take_folder(folder.path().to_owned()).unwrap();
    (folder, library)
}

fn offered(library: &Library) -> Vec<String> {
    let line = |world: crate::run::manifest::WorldKeys| {
        format!("{}: {}", world.name.unwrap_or_default(), world.levels.join(" "))
    };
    library.worlds().into_iter().map(line).collect()
}

#[test]
fn a_games_own_levels_alone_are_offered_in_its_order() {
    let (_folder, library) = in_folder(&[("game.toml", GRISTLE)]);
    assert_eq!(offered(&library), [": 2 10", ": 1"]);
    assert_eq!(library.campaign(), ["2", "10", "1"]);
    assert_eq!(library.unlisted(), ["1-1-ours", "draft"]);
    assert!(library.open_listed("draft").is_ok());
}

#[test]
fn a_folder_without_a_manifest_adds_its_files_to_the_built_in_game() {
    let (_folder, library) = in_folder(&[("config.toml", FAST)]);
    assert_eq!(offered(&library), ["Dusk Harbour: 1-1-ours", "More levels: yard 1 10 2 draft"]);
    assert!(library.open_listed("1").unwrap().retuned);
    assert_eq!(library.manifest.save_folder(), None);
}

#[test]
fn another_programs_levels_are_arranged_by_their_names() {
    let library = Library::for_tests(&["2-b", "2-a", "yard", "9-z", "1-a"].map(|id| (id, DASH)));
    let wanted = ["Valley of Mills: 2-b 2-a", "More levels: yard", "More levels: 9-z", "Dusk Harbour: 1-a"];
    assert_eq!(offered(&library), wanted);
    assert_eq!(library.campaign(), ["2-b", "2-a", "9-z", "1-a"]);
}

#[test]
fn a_games_config_is_its_true_tuning_and_anything_over_that_is_retuned() {
    let (_folder, mut library) = in_folder(&[("game.toml", GRISTLE), ("config.toml", FAST)]);
    let course = library.open_listed("1").unwrap();
    assert!(course.tuning.run.max_speed == 12.0 && !course.retuned);
    library.layers.sets.push(Layer::set("run.max_speed=13").unwrap());
    assert!(library.open_listed("1").unwrap().retuned);

    let ours = GRISTLE.replace("Gristle", "Windlass");
    let (_folder, library) = in_folder(&[("game.toml", &ours), ("config.toml", FAST)]);
    assert!(library.open_listed("1").unwrap().retuned);
}

#[test]
fn a_player_who_saves_a_tuning_in_an_exported_game_has_still_retuned_it() {
    let files = [("game.toml", GRISTLE), ("config.toml", FAST), ("levels/1.toml", DASH)];
    let files = GameFiles::in_memory(files.map(|(name, text)| (name.to_owned(), text.into())));
    let mut library = Library::for_tests(&[]);
    library.take_game(Manifest::among(&files).unwrap().unwrap(), files).unwrap();
    assert!(!library.open_listed("1").unwrap().retuned);
    library.layers.found = Some(Layer::parse(Source::new("config.toml", "run.max_speed = 30")).unwrap());
    assert!(library.open_listed("1").unwrap().retuned);
}

#[test]
fn a_missing_level_is_blamed_on_its_line_and_no_built_in_one_stands_in() {
    let (_folder, library) =
        in_folder(&[("game.toml", "title = 'T'\n[[world]]\nlevels = ['yard', 'darft']")]);
    let told = |id| library.open_listed(id).unwrap_err().summary();
    assert!(told("yard").contains("game.toml:3:11: the game has no file `levels/yard.toml`"));
    assert!(told("darft").contains("did you mean `draft`?"));
}

#[test]
fn a_new_level_has_its_worlds_theme_until_it_names_one() {
    let (_folder, library) = in_folder(&[
        ("game.toml", "title = 'T'\n[[world]]\ntheme = 'ruins'\nlevels = ['1', '2']"),
        ("levels/1.toml", &crate::level::edit::Draft::blank()),
        ("levels/2.toml", &format!("theme = 'valley'\n{DASH}")),
    ]);
    let theme = |id| library.open_listed(id).unwrap().theme.name().to_string();
    assert_eq!(["1", "2", "draft"].map(theme), ["ruins", "valley", "harbour"]);
}

#[test]
fn only_a_route_that_finishes_its_level_is_shown_off() {
    let (_folder, library) = in_folder(&[
        ("game.toml", GRISTLE),
        ("levels/routes/1.toml", "inputs = '200 right'"),
        ("levels/routes/2.toml", "inputs = '200 left'"),
    ]);
    assert_eq!(["1", "2", "10"].map(|id| library.demonstration(id).is_some()), [true, false, false]);
}

#[test]
fn a_replay_is_named_after_its_file_if_it_has_one() {
    let (_folder, library) = in_folder(&[]);
    let name = |source| library.named_replay(Source::new(source, "inputs = '1 right'")).unwrap().0;
    assert_eq!(["runs/fast.replay.toml", "runs/fast", Source::PASTED].map(name), ["fast", "fast", "Replay"]);
}
