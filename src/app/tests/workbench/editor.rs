//! The level editor.

use super::*;
use crate::file::{Declared, Kind};
use crate::level::{Level, LevelKeys, Tile};
use crate::math::vector;

pub(super) const LEVEL: &str = "levels/yard.toml";
pub(super) const SAVE: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::S];
pub(super) const UNDO: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::Z];

/// With a solid painted at (5, 1), and not saved.
fn with_unsaved_work() -> (Bench, String) {
    let mut bench = Bench::editing();
    bench.stroke((5.5, 1.5), (5.5, 1.5));
    (bench, YARD.replace("..P...", "..P..#"))
}

impl Bench {
    /// Between two points of the level.
    pub(super) fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        let [x, y, size] =
            ["origin_x", "origin_y", "tile_size"].map(|key| self.field(key).parse::<f32>().unwrap());
        let [from, to] = [from, to].map(|point| vec2(x + point.0 * size, y - point.1 * size));
        self.drag(from, to)
    }

    pub(super) fn saved_level(&mut self) -> Level {
        Level::parse(Source::new(LEVEL, &self.keys(SAVE).read(LEVEL))).unwrap()
    }
}

#[test]
fn a_platform_is_placed_and_its_path_is_dragged_and_bent_and_each_gesture_is_one_undo() {
    let mut bench = Bench::editing();
    bench
        .click("Platform")
        .stroke((5.1, 2.9), (5.1, 2.9))
        .stroke((11.0, 3.0), (13.0, 3.0))
        .stroke((9.0, 3.0), (9.0, 5.0));
    assert_eq!(bench.saved_level().platform[0].path, [vector(5.0, 3.0), vector(9.0, 5.0), vector(13.0, 3.0)]);
    assert_eq!(
        bench.keys(UNDO).keys(UNDO).saved_level().platform[0].path,
        [vector(5.0, 3.0), vector(11.0, 3.0)]
    );
    assert_eq!(bench.keys(UNDO).keys(SAVE).read(LEVEL), YARD);
}

#[test]
fn a_block_of_tiles_is_selected_and_moved() {
    let mut bench = Bench::editing();
    bench.type_text("v").stroke((1.5, 0.5), (3.5, 1.5)).stroke((2.5, 0.5), (4.5, 2.5));
    let saved = bench.keys(SAVE).read(LEVEL);
    assert!(
        saved.contains(
            "\n....P...................\n...###..................\n.....................G..\n#...###"
        ),
        "{saved}"
    );
}

#[test]
fn pulling_an_edge_resizes_the_map() {
    let mut bench = Bench::editing();
    let map = bench.stroke((-0.1, 3.0), (-1.9, 3.0)).saved_level().map;
    assert_eq!((map.width, map.height, map.start.x), (26, 7, 4));
}

#[test]
fn closing_with_unsaved_work_asks_and_each_answer_does_what_it_says() {
    for (answer, over, saved) in [("Cancel", false, false), ("Discard", true, false), ("Save", true, true)] {
        let (mut bench, painted) = with_unsaved_work();
        bench.keys(&[KeyCode::Escape]).click(answer);
        assert_eq!((bench.app.is_over(), bench.read(LEVEL) == painted), (over, saved), "{answer}");
        assert_eq!(fs::read_dir(bench.folder.path().join("levels")).unwrap().count(), 1);
    }
}

#[test]
fn closing_the_window_asks_even_during_a_try_out_and_a_kill_keeps_the_work_aside() {
    let (mut bench, painted) = with_unsaved_work();
    assert_eq!(bench.keys(&[KeyCode::Enter]).field("scene"), "try_out");
    assert!(!bench.app.may_close());
    assert_eq!(bench.wait(2).field("dialog"), "unsaved");
    bench.app.close();
    assert_eq!([bench.read(LEVEL), bench.read("levels/yard.toml.unsaved")], [YARD, &painted]);
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_when_the_designer_says_so() {
    let theirs = YARD.replace("My", "Their");
    let (mut bench, painted) = with_unsaved_work();
    assert_eq!(bench.save(LEVEL, &theirs).keys(SAVE).read(LEVEL), theirs);
    assert_eq!(bench.click("Overwrite it").read(LEVEL), painted);

    let (mut bench, painted) = with_unsaved_work();
    assert_eq!(bench.save(LEVEL, &theirs).keys(SAVE).click("Load it").field("unsaved"), "false");
    assert_eq!(bench.keys(UNDO).keys(SAVE).read(LEVEL), painted);
}

#[test]
fn with_nothing_unsaved_the_editor_follows_the_file_and_shows_a_mistake_in_it() {
    let mut bench = Bench::editing();
    assert!(bench.save(LEVEL, &YARD.replace('G', "?")).wait(600).shows("unknown tile"));
    let theirs = YARD.replace(".G.", "*G.");
    bench.save(LEVEL, &theirs).stroke((5.5, 1.5), (5.5, 1.5));
    assert_eq!(bench.keys(SAVE).read(LEVEL), theirs.replace("..P...", "..P..#"));
}

#[test]
fn a_selection_does_not_outlive_a_reload_that_shrinks_the_map() {
    let mut bench = Bench::editing();
    let narrow = "map = '''\n..P..\n#####\n'''\n";
    bench.type_text("v").stroke((0.5, 0.5), (15.5, 1.5)).save(LEVEL, narrow).stroke((2.5, 0.5), (3.5, 1.5));
    assert_eq!(bench.keys(SAVE).read(LEVEL), narrow);
}

#[test]
fn the_title_screen_opens_a_copy_of_a_built_in_level() {
    let mut bench = Bench::start(|_, _| Start::Title);
    assert_eq!(bench.keys(&[KeyCode::Up]).keys(&[KeyCode::Up]).field("focus"), "Level_editor");
    bench.keys(&[KeyCode::Enter]).click("1-1-first");
    assert_eq!(bench.keys(SAVE).read("levels/1-1-first.toml"), YARD);
    assert_eq!(bench.keys(&[KeyCode::Escape]).field("scene"), "title");
}

impl Bench {
    /// Lets frames pass until the solver's thread has answered.
    pub(super) fn searched(&mut self) -> String {
        while self.wait(1).field("search") == "running" {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        self.wait(2).field("search")
    }
}

#[test]
fn the_solver_finds_a_route_that_can_be_watched_and_an_edit_forgets_it() {
    let mut bench = Bench::editing();
    assert_eq!(bench.click("Solve").searched(), "found");
    assert!(bench.click("Watch").wait(600).session().world().finished);
    assert_eq!(bench.keys(&[KeyCode::Escape]).field("search"), "found");
    assert_eq!(bench.stroke((5.5, 1.5), (5.5, 1.5)).field("search"), "none");
}

#[test]
fn with_no_route_the_solver_says_so_and_shows_how_far_it_got() {
    let mut bench = Bench::editing();
    bench.save(LEVEL, "map = '''\n#####..\n#P..#G.\n#######\n'''");
    assert_eq!(bench.keys(&[KeyCode::LeftControl, KeyCode::Enter]).searched(), "no_route");
    assert!(bench.shows("No route found") && bench.shows("It got this far"));
}

#[test]
fn a_name_typed_into_the_first_dialog_starts_a_level_of_that_name() {
    let mut bench = Bench::editing();
    bench.click("Open").type_text("cliff").keys(&[KeyCode::Enter]).keys(SAVE);
    assert_eq!(
        Level::parse(Source::new("cliff.toml", &bench.read("levels/cliff.toml"))).unwrap().name,
        "cliff"
    );
}

#[test]
fn a_key_that_is_held_through_a_try_out_neither_pans_the_editor_nor_plays_again() {
    let mut bench = Bench::editing();
    let [right, enter] = [KeyCode::Right, KeyCode::Enter].map(|key| Signal::Down(Control::Key(key)));
    let origin = bench.field("origin_x");
    bench.keys(&[KeyCode::Enter]).keys(&[KeyCode::F1]).frame(&[right]).frame(&[enter]);
    // The keyboard repeats them.
    bench.wait(2).frame(&[right, enter]).wait(10);
    assert_eq!([bench.field("scene"), bench.field("origin_x")], ["editor", &origin]);
}

#[test]
fn back_to_checkpoint_works_in_a_try_out_with_the_clock_running() {
    let right = Control::Key(KeyCode::Right);
    let mut bench = Bench::editing();
    bench.save(LEVEL, &YARD.replace("..P...", "..P..C")).keys(&[KeyCode::LeftShift, KeyCode::Enter]);
    bench.frame(&[Signal::Down(right)]).wait(60).frame(&[Signal::Up(right)]).wait(30);
    let before = *bench.session().world();
    assert!(before.position().x > 7.0);

    let after = bench.keys(&[KeyCode::B]).wait(90).session().world();
    assert_eq!(after.position().x, 5.5, "the middle of the checkpoint's tile");
    assert!(after.tick > before.tick);
}

#[test]
fn over_a_wind_a_click_takes_the_wind_and_a_drag_takes_tiles() {
    let mut bench = Bench::editing();
    bench.save(LEVEL, &format!("{YARD}[[wind]]\narea = [4, 0, 12, 6]\nvelocity = [0, 1]\n")).type_text("v");
    let level = bench.stroke((5.5, 0.5), (6.5, 0.5)).keys(&[KeyCode::Delete]).saved_level();
    assert!(level.wind.len() == 1 && level.source().text.contains("#####..###"));
    assert!(bench.stroke((8.5, 2.5), (8.5, 2.5)).keys(&[KeyCode::Delete]).saved_level().wind.is_empty());
}

#[test]
fn a_long_level_opens_at_its_start_and_home_shows_all_of_it() {
    let mut bench = Bench::start(|_, path| {
        fs::write(&path, format!("map = '''\n{}P..\n'''", ".".repeat(297))).unwrap();
        Start::Edit { path }
    });
    let seen = |bench: &Bench| {
        let [left, size] = ["origin_x", "tile_size"].map(|key| bench.field(key).parse::<f32>().unwrap());
        [0.0, 297.0].map(|x| (0.0..1280.0).contains(&(left + x * size)))
    };
    assert_eq!(seen(&bench), [false, true]);
    assert_eq!(seen(bench.keys(&[KeyCode::Home])), [true, true]);
}

#[test]
fn the_page_on_levels_names_every_key_word_and_tile() {
    fn names(kind: Kind) -> Vec<&'static str> {
        match kind {
            Kind::Table(fields) => {
                fields.iter().flat_map(|field| names(field.kind).into_iter().chain([field.name])).collect()
            }
            Kind::List { of, .. } => names(*of),
            Kind::Choice(words) => words.to_vec(),
            _ => Vec::new(),
        }
    }
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/levels.md")).unwrap();
    let quoted: Vec<_> = page
        .replace("```", "")
        .split('`')
        .skip(1)
        .step_by(2)
        .map(|code| code.trim_matches(['[', ']', '"']).to_owned())
        .collect();
    let tiles = Tile::ALL.iter().map(|tile| tile.symbol().to_string()).collect::<Vec<_>>();
    for name in names(LevelKeys::KIND).into_iter().map(str::to_owned).chain(tiles) {
        assert!(quoted.contains(&name), "docs/levels.md does not explain `{name}`");
    }
}
