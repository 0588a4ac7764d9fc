//! `init`, `check` and `export` on a whole game.

use crate::harness::{Folder, project_file, with_slashes};
use crate::{FLOOR, HOP};

const DASH: &str = "map = '''\n.P..G.\n######\n'''";

fn gristle() -> Folder {
    Folder::new()
        .with("game.toml", "title = 'Gristle'\n[[world]]\nlevels = ['a']")
        .with("levels/a.toml", DASH)
}

#[test]
fn init_writes_the_built_in_game_whole() {
    let folder = Folder::new();
    folder.run(&["init", "ours"]).told(0, &[]);
    for name in ["game.toml", "presets/floaty.toml", "levels/playground.toml"] {
        assert_eq!(
            folder.read(&format!("ours/{name}")),
            std::fs::read_to_string(project_file(name)).unwrap()
        );
    }
    assert!(with_slashes(&folder.run(&["check", "ours"]).clean()).starts_with("ours/game.toml: game ok\n"));
}

#[test]
fn an_empty_game_is_named_after_its_folder_and_can_be_finished() {
    let long = "x".repeat(61);
    for (name, title) in
        [("deep-down", "Deep Down"), ("windlass", "My Game"), ("--", "My Game"), (&long, "My Game")]
    {
        let folder = Folder::new();
        folder.run(&["init", "--empty", &format!("./{name}")]).told(0, &[]);
        assert!(folder.read(&format!("{name}/game.toml")).contains(&format!("title = \"{title}\"")));
        let checked = folder.run(&["check", "--solve", &format!("./{name}")]);
        checked.told(0, &["6 files: 6 ok\n"]);
    }
}

#[test]
fn a_games_folder_is_checked_under_its_own_config_from_anywhere() {
    let folder = Folder::new()
        .with("wide/game.toml", "title = 'Wide'\n[[world]]\nlevels = ['a']")
        .with("wide/levels/a.toml", "map = '''\n#P#G\n####\n'''")
        .with("wide/config.toml", "player.width = 1.5");
    folder.run(&["check", "wide"]).told(1, &["wide/levels/a.toml:2", "inside a solid"]);
}

#[test]
fn a_mistake_in_the_manifest_is_told_once_and_stops_the_other_commands() {
    let folder = gristle().with("game.toml", "title = 'T'\n[[world]]\nlevles = ['a']").with("hop.toml", HOP);
    let checked = folder.run(&["check", "."]);
    checked.told(1, &["game.toml:3", "did you mean `levels`?"]);
    assert_eq!(checked.stderr.matches("error:").count(), 1, "{}", checked.stderr);
    folder.run(&["trace", "a", "hop.toml"]).told(1, &["game.toml:3"]);
}

#[test]
fn check_warns_of_what_a_player_would_miss() {
    gristle().run(&["check", "."]).clean();
    gristle().with("levels/b.toml", DASH).run(&["check", "game.toml"]).told(0, &["no world lists: `b`"]);
    gristle().with("levels/a.toml", FLOOR).run(&["check", "game.toml"]).told(0, &["`a` has no goal"]);
    gristle().with("game.toml", "").run(&["check", "game.toml"]).told(0, &["describes no game"]);
    let folder = gristle().with("game.toml", "title = '骨'\n[[world]]\nlevels = ['a']");
    folder.run(&["check", "game.toml"]).told(0, &["`title` has characters that the font cannot draw"]);
}

#[test]
fn a_hard_level_must_exist_once_and_ask_for_no_more_stars_than_there_are() {
    let game = |hard: &str| {
        let manifest = format!("title = 'Gristle'\n[[world]]\nlevels = ['a']\nhard = {hard}");
        let starred = DASH.replace("P..", "P**");
        gristle().with("game.toml", manifest).with("levels/a.toml", &starred).with("levels/b.toml", &starred)
    };
    let check = |hard: &str| game(hard).run(&["check", "game.toml"]);
    check("{ level = 'b', stars = 2 }").clean();
    check("{ level = 'b', stars = 3 }").told(0, &["game.toml:4", "opens at 3 stars", "have 2"]);
    check("{ level = 'c', stars = 1 }").told(1, &["game.toml:4", "no file `levels/c.toml`"]);
    check("{ level = 'a', stars = 1 }").told(1, &["`world.0.hard.level` lists `a`, and so does"]);
    check("{ level = '../b', stars = 1 }").told(1, &["which is a path"]);
    check("{ level = 'b', stars = -1 }").told(1, &["game.toml:4", "stars"]);
}

#[test]
fn another_programs_game_toml_is_left_alone() {
    Folder::new().with("game.toml", "[server]\nport = 80").run(&["measure"]).clean();
    Folder::new().with("game.toml", "[jump]\nmax_height = 3").run(&["check", "game.toml"]).clean();
}

#[test]
fn export_says_what_it_lacks_and_writes_nothing() {
    let old_page = gristle()
        .with("dist/index.html", "<script src=\"windlass-build-1/main.js\">")
        .with("dist/windlass-build-1/windlass.wasm", "\0asm");
    for (folder, flags, said) in [
        (Folder::new(), "", "no game to export"),
        (gristle(), "", "no built page"),
        (gristle(), "--page levels", "not a built page"),
        (gristle(), "--set jump.max_height=3", "config.toml"),
        (old_page, "", "another version"),
    ] {
        let arguments = Vec::from_iter(["export", "site"].into_iter().chain(flags.split_whitespace()));
        folder.run(&arguments).told(1, &[said]);
        assert!(!folder.path("site").exists());
    }
}

#[test]
fn a_games_own_font_draws_what_the_built_in_ones_lack() {
    let folder = gristle().with("levels/a.toml", format!("name = '日 Ξ Я ệ'\n{DASH}"));
    folder.run(&["check", "."]).told(0, &["cannot draw: `日` (U+65E5)\n", "name a `font`"]);
    let folder = folder.with("game.toml", "title = '日'\nfont = 'own.ttf'\n[[world]]\nlevels = ['a']");
    folder.run(&["check", "."]).told(1, &["game.toml:2", "own.ttf"]);
    let font = std::fs::read(project_file("tests/support/one-glyph.ttf")).unwrap();
    let folder = folder.with("own.ttf", &font[..font.len() / 4]);
    folder.run(&["check", "."]).told(1, &["game.toml:2", "not a font", ".ttf or .otf"]);
    folder.with("own.ttf", font).run(&["check", "."]).clean();
}
