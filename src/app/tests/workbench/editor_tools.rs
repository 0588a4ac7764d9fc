//! The editor's clipboard, its tools for real work, and its views.

use super::editor::{LEVEL, SAVE, UNDO};
use super::*;
use crate::level::{Cell, Feature};
use crate::math::vector;

const COPY: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::C];
const PASTE: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::V];
const SHIFT: Control = Control::Key(KeyCode::LeftShift);

impl Bench {
    fn clipboard(&mut self) -> String {
        self.app.context.gui.clipboard.text().unwrap()
    }

    fn with_clipboard(&mut self, text: &str) -> &mut Self {
        self.app.context.gui.clipboard.set_text(text.to_owned()).unwrap();
        self
    }

    fn poke(&mut self, x: f32, y: f32) -> &mut Self {
        self.stroke((x, y), (x, y))
    }
}

#[test]
fn a_piece_is_cut_from_one_level_and_pasted_mirrored_into_another() {
    let mut bench = Bench::editing();
    bench.type_text("/").poke(8.5, 1.5).click("Pad").poke(10.5, 4.0);
    bench.type_text("v").stroke((8.5, 2.5), (10.5, 0.5)).click("Cut");
    assert!(bench.clipboard().starts_with("map = '''\n...\n/..\n###\n'''\n\n[[pad]]\nat = [2.5, 1]\n"));
    assert_eq!(bench.keys(SAVE).read(LEVEL), YARD.replacen("###########", "########...", 1));

    bench.click("Open").type_text("other").keys(&[KeyCode::Enter]);
    let blank = bench.keys(SAVE).read("levels/other.toml");
    let other = bench.click("Paste").type_text("h").poke(21.5, 9.5).keys(SAVE).read("levels/other.toml");
    let piece = format!("{:.<48}\n{:.<48}", format!("{:.>23}", "\\"), format!("{:.>23}", "###"));
    assert!(other.contains(&piece) && other.contains("at = [20.5, 9]"), "{other}");
    assert_eq!(bench.keys(UNDO).keys(SAVE).read("levels/other.toml"), blank);
}

#[test]
fn one_object_is_copied_alone_and_its_copy_settles() {
    let mut bench = Bench::editing();
    bench.click("Switch").poke(6.5, 4.0).keys(COPY).keys(PASTE).poke(12.0, 5.0);
    let places: Vec<_> = bench.saved_level().switch.iter().map(|switch| switch.at).collect();
    assert_eq!(places, [vector(6.5, 1.0), vector(12.0, 1.0)]);
    assert!(bench.shows("2 warnings"), "nothing follows their signal");
}

#[test]
fn shift_leaves_an_object_in_the_air_and_a_click_does_not_bring_it_down() {
    let mut bench = Bench::editing();
    bench.click("Pad").frame(&[Signal::Down(SHIFT)]).poke(6.5, 4.0).frame(&[Signal::Up(SHIFT)]);
    assert_eq!(bench.stroke((6.7, 4.7), (6.75, 4.7)).saved_level().pad[0].at, vector(6.5, 4.0));
    assert_eq!(bench.stroke((6.7, 4.7), (8.7, 4.7)).saved_level().pad[0].at, vector(8.5, 1.0));
}

#[test]
fn text_that_is_no_level_gets_a_message_and_escape_drops_a_paste() {
    let mut bench = Bench::editing();
    assert!(bench.keys(PASTE).shows("nothing to paste"));
    assert!(bench.with_clipboard("##\nHello").keys(PASTE).shows("Line 2 of the clipboard: unknown tile `H`"));
    bench.with_clipboard("##").keys(PASTE).keys(&[KeyCode::Escape]).poke(8.5, 3.5);
    assert_eq!([bench.field("scene"), bench.field("unsaved")], ["editor", "false"]);
}

#[test]
fn a_box_copies_and_pastes_its_text_and_leaves_the_level_alone() {
    let mut bench = Bench::editing();
    bench.click("Level").click("yard").keys(&[KeyCode::LeftControl, KeyCode::A]).keys(COPY);
    assert_eq!(bench.clipboard(), "yard");
    let level = bench.with_clipboard("The\r\nquay\n").keys(PASTE).saved_level();
    assert_eq!(level.name, "The quay");
}

#[test]
fn a_line_joins_its_ends_and_shift_straightens_it() {
    let mut bench = Bench::editing();
    bench.click("Line").stroke((5.5, 1.5), (7.5, 3.5));
    bench.frame(&[Signal::Down(SHIFT)]).stroke((10.5, 3.5), (15.5, 4.5)).frame(&[Signal::Up(SHIFT)]);
    let saved = bench.keys(SAVE).read(LEVEL);
    assert!(saved.contains("\n.......#..######........\n......#.................\n..P..#."), "{saved}");
}

#[test]
fn a_block_painted_over_the_start_is_whole_and_the_start_stands_on_it() {
    let mut bench = Bench::editing();
    let level = bench.type_text("r").stroke((1.5, 1.5), (3.5, 2.5)).saved_level();
    assert_eq!(level.map.start, Cell { x: 2, y: 3 });
    assert_eq!(level.source().text.matches("\n.###.").count(), 2);
}

#[test]
fn medals_features_and_the_levels_own_config_are_set_on_its_card_and_undone() {
    let mut bench = Bench::editing();
    bench.click("Level").click("Medals").retype("20 s", "50").click("Rope");
    bench.click("Its own tuning").click("Jump").wait(30).retype("2 tiles", "3.5");
    let level = bench.saved_level();
    let medals = level.medals.unwrap();
    assert_eq!([medals.gold, medals.silver, medals.bronze], [50.0; 3]);
    assert_eq!(level.features, [Feature::Rope]);
    assert!(level.source().text.ends_with("[config.jump]\nmax_height = 3.5\n"), "{}", level.source().text);
    assert_eq!(bench.keys(&[KeyCode::Enter]).height(), 3.5);

    assert!(bench.keys(&[KeyCode::Enter]).click("Max height").saved_level().config.is_none());
    (0..5).for_each(|_| _ = bench.keys(UNDO));
    assert_eq!([bench.keys(SAVE).read(LEVEL), bench.read("config.toml")], [YARD, CONFIG]);
}

#[test]
fn a_click_on_the_minimap_goes_there_and_a_failed_search_goes_to_where_it_ended() {
    let mut bench = Bench::start(|_, path| {
        let wall = "#".repeat(300);
        fs::write(&path, format!("map = '''\n{wall}\n{:#<50}P..#G{:#<245}\n{wall}\n'''", "", "")).unwrap();
        Start::Edit { path }
    });
    let middle = |bench: &Bench| {
        let [left, size] = ["origin_x", "tile_size"].map(|key| bench.field(key).parse::<f32>().unwrap());
        (720.0 - left) / size
    };
    // It is 256 points wide, in a frame 19 points from the right and 71 from the bottom.
    let three_quarters = vec2(1280.0 - 19.0 - 64.0, 900.0 - 71.0 - 12.0);
    assert!((middle(bench.drag(three_quarters, three_quarters)) - 225.0).abs() < 2.0);
    assert_eq!(bench.field("unsaved"), "false");

    assert_eq!(bench.click("Solve").searched(), "no_route");
    assert!((middle(&bench) - 52.5).abs() < 1.0);
}

#[test]
fn the_schematic_names_each_object_and_its_signal() {
    let mut bench = Bench::editing();
    bench.save(LEVEL, &format!("{YARD}[[tide]]\nfrom = [9, 5]\nto = [9, 9]\nspeed = 1\nsignal = 'flood'\n"));
    assert!(!bench.shows("tide: flood"));
    assert!(bench.click("Schematic").shows("tide: flood"));
    assert!(!bench.type_text("s").wait(1).shows("tide: flood"));
}

#[test]
fn two_gates_are_made_and_each_is_joined_to_its_own_switch_with_no_typing() {
    let mut bench = Bench::editing();
    bench.click("Switch").poke(4.5, 3.0).click("Platform").poke(7.5, 5.0).click("Gate");
    bench.click("Switch").poke(9.5, 3.0).click("Platform").poke(12.5, 5.0).click("Gate");
    let level = bench.saved_level();
    assert_eq!(level.platform[0].path, [vector(7.5, 4.0), vector(7.5, 7.0)]);
    let joined = |at: usize| [&level.switch[at].signal, level.platform[at].signal.as_ref().unwrap()];
    assert_eq!([joined(0), joined(1)], [["gate"; 2], ["gate-2"; 2]]);
    assert_eq!(bench.click("gate").saved_level().platform[1].signal.as_deref(), Some("gate"));
}
