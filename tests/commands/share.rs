//! `windlass share`, and links in place of levels and replays.

use crate::harness::{Folder, project_file};

const PAGE: &str = "https://example.org/game/";
const DASH: &str = "name = 'Dash'\ntheme = 'own'\nmap = '''\n.P......G.\n##########\n'''\n";
const RUN: &str = "inputs = '''\n20 right\n30 right jump\n200 right\n'''\n";

fn designer() -> Folder {
    Folder::new()
        .with("config.toml", "[run]\nmax_speed = 7")
        .with("themes/own.toml", std::fs::read_to_string(project_file("themes/mine.toml")).unwrap())
        .with("levels/dash.toml", DASH)
        .with("run.toml", RUN)
}

fn link_with_a_run(designer: &Folder) -> String {
    let outcome = designer.run(&["share", "dash", "--replay", "run.toml", "--page", PAGE]);
    outcome.told(0, &[]);
    outcome.stdout.trim_end().to_owned()
}

#[test]
fn a_link_plays_the_same_ticks_under_another_config_from_an_argument_or_a_file() {
    let designer = designer();
    let link = link_with_a_run(&designer);
    assert!(link.starts_with(&format!("{PAGE}#play=1")), "{link}");
    let utf16: Vec<u8> = format!("\u{feff}{link}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let friend = Folder::new().with("config.toml", "[jump]\nmax_height = 1").with("link.txt", utf16);
    let expected = designer.run(&["trace", "dash", "run.toml"]).clean();
    assert!(expected.contains("finished"));
    for name in [&link, "link.txt"] {
        assert_eq!(friend.run(&["trace", name, name]).clean(), expected);
    }
}

#[test]
fn the_other_commands_take_a_link_for_a_level() {
    let link = link_with_a_run(&designer());
    let friend = Folder::new();
    assert!(friend.run(&["check", &link]).clean().starts_with("the link: "));
    friend.run(&["solve", &link]).told(0, &["ticks simulated"]);
    assert!(friend.run(&["playtest", &link, "--players", "1"]).stdout.contains(",finishable,1,"));
    assert_eq!(friend.run(&["share", &link, "--page", PAGE]).stdout.trim_end(), link);
}

#[test]
fn the_page_is_the_manifests_and_a_game_without_one_is_told_so() {
    let folder = designer();
    let unplaced = folder.run(&["share", "dash"]);
    unplaced.told(0, &["--page"]);
    assert!(unplaced.stdout.starts_with("windlass#play="));
    let manifest = format!("title = 'Mine'\npage = '{PAGE}'\n[[world]]\nname = 'One'\nlevels = ['dash']");
    let folder = folder.with("game.toml", manifest);
    assert!(folder.run(&["share", "dash"]).stdout.starts_with(&format!("{PAGE}#play=")));
    folder.run(&["share", "dash", "--page", "example.org"]).told(2, &["https://"]);
}

#[test]
fn a_run_that_cannot_be_raced_is_warned_of_or_refused() {
    let folder =
        designer().with("idle.toml", "inputs = '9'").with("from.toml", format!("from = [5, 1]\n{RUN}"));
    folder.run(&["share", "dash", "--replay", "idle.toml"]).told(0, &["does not reach the goal"]);
    folder.run(&["share", "dash", "--replay", "from.toml"]).told(1, &["the level's start"]);
}

#[test]
fn a_cut_link_and_one_without_a_run_name_the_cause() {
    let folder = designer();
    let link = link_with_a_run(&folder);
    folder.run(&["check", &link[..link.len() / 2]]).told(1, &["cut short"]);
    let bare = folder.run(&["share", "dash"]).stdout;
    folder.run(&["trace", "dash", bare.trim_end()]).told(1, &["holds no run"]);
}

#[test]
fn a_name_from_a_link_stays_text_in_a_picture() {
    let folder = designer().with("levels/dash.toml", DASH.replace("Dash", "<script>&"));
    let link = link_with_a_run(&folder);
    folder.run(&["playtest", &link, "--players", "1", "--svg", "map.svg"]).told(0, &[]);
    assert!(!folder.read("map.svg").contains("<script"));
}
