//! The simulated players in the editor, and solving from a place.

use super::editor::{LEVEL, SAVE, UNDO};
use super::*;
use crate::math::{Ticks, Vector};
use crate::sim::Stance;

/// Between x = 7 and x = 9 is a well that nobody can leave.
const WELL: &str = "map = '''
..............
.P..........G.
XXXXXXX..XXXXX
XXXXXXX..XXXXX
XXXXXXX..XXXXX
XXXXXXX..XXXXX
XXXXXXX..XXXXX
XXXXXXXXXXXXXX
'''

[config]
air_jumps = []
";

/// With nothing but a plain jump, some players fall short.
const PIT: &str = "map = '''
.P....................G.
XXXXXXXX........XXXXXXXX
'''

[config]
air_jumps = []
long_jump.enabled = false
";

impl Bench {
    /// Lets frames pass until the playtest's thread has ended.
    fn playtested(&mut self) -> String {
        while self.wait(1).field("playtest") == "running" {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        self.wait(3).field("playtest")
    }

    /// The first words on screen that start so.
    fn words_from(&self, start: &str) -> String {
        let words = &self.app.context.gui.words;
        let found = words.iter().find(|(words, _)| words.starts_with(start));
        found.unwrap_or_else(|| panic!("no `{start}` among {words:?}")).0.clone()
    }

    /// Clicks the mark that stands under this label.
    fn click_mark(&mut self, label: &str) -> &mut Self {
        let mark = self.place_of(label) + vec2(0.0, 16.0);
        self.drag(mark, mark)
    }

    fn feet(&self) -> Vector {
        self.session().world().position()
    }
}

#[test]
fn the_suggested_medals_are_taken_and_undone_and_only_a_change_to_play_makes_the_results_stale() {
    let mut bench = Bench::editing();
    assert_eq!(bench.click("Playtest").playtested(), "done");
    assert!(bench.shows("simulated") && bench.shows("10/10") && bench.shows("No trap was found"));
    let medals = bench.click("Take these medals").saved_level().medals.unwrap();
    assert!(
        bench.shows(&format!(
            "Gold {} s, silver {} s, bronze {} s",
            medals.gold, medals.silver, medals.bronze
        ))
    );
    assert_eq!(bench.field("playtest"), "done");
    assert_eq!(bench.keys(UNDO).keys(SAVE).read(LEVEL), YARD);

    assert_eq!(bench.type_text("b").stroke((5.5, 1.5), (5.5, 1.5)).field("playtest"), "stale");
    assert!(
        bench.shows("has changed since") && bench.click("Take these medals").saved_level().medals.is_none()
    );
    assert_eq!(bench.keys(UNDO).field("playtest"), "done");
}

#[test]
fn a_path_is_watched_with_a_click_unless_its_skill_is_hidden() {
    let mut bench = Bench::editing();
    bench.type_text("t").playtested();
    assert_eq!(bench.stroke((3.5, 1.5), (3.5, 1.5)).field("scene"), "replay");
    assert_eq!(bench.keys(&[KeyCode::Escape]).field("playtest"), "done");
    bench.click("Novice").click("Average").click("Expert");
    assert_eq!(bench.stroke((3.5, 1.5), (3.5, 1.5)).field("scene"), "editor");
}

#[test]
fn a_trap_is_marked_and_a_click_on_it_shows_the_way_in() {
    let mut bench = Bench::editing();
    assert_eq!(bench.save(LEVEL, WELL).keys(&[KeyCode::Home]).click("Playtest").playtested(), "done");
    assert!(bench.shows("Trap: a place with no way on"));
    let feet = bench.click_mark("Trap").wait(600).feet();
    assert!((7.0..9.0).contains(&feet.x) && feet.y < 5.0, "{feet}");
    assert!(bench.keys(&[KeyCode::Escape]).shows("Trap"));
}

#[test]
fn a_death_and_the_tightest_press_open_shortly_before_their_moment() {
    let mut bench = Bench::editing();
    let long_run_up = PIT.replace(".P", &format!(".P{}", ".".repeat(40))).replacen('X', &"X".repeat(41), 1);
    assert_eq!(bench.save(LEVEL, &long_run_up).keys(&[KeyCode::Home]).click("Playtest").playtested(), "done");
    let (_, row) = bench.app.context.gui.words.iter().find(|(words, _)| words.contains(" near ")).unwrap();
    let watch = vec2(row.left() - 30.0, row.center().y);
    assert!(bench.drag(watch, watch).session().world().tick > Ticks(120));
    let mut next_seconds = (0..160).map(|_| bench.wait(1).session().world().stance());
    assert!(next_seconds.any(|stance| stance == Stance::Dead));

    let press = bench.keys(&[KeyCode::Escape]).words_from("Press jump within");
    assert!(bench.click_mark(&press).feet().x < 40.0);
    assert!((bench.wait(138).feet().x - 48.0).abs() < 3.0, "at the edge after 2.5 s");
}

#[test]
fn a_playtest_is_stopped_by_its_key_and_by_an_edit() {
    // The goal is walled in, so that the search for a route goes on for far longer than this test.
    let room = format!("{}\n", ".".repeat(60)).repeat(30);
    let mut bench = Bench::editing();
    bench.save(LEVEL, &format!("map = '''\n{room}.....###\n.P...#G#\n{}\n'''", "#".repeat(60)));
    assert_eq!(bench.type_text("t").field("playtest"), "running");
    assert_eq!(bench.type_text("t").field("playtest"), "stopped");
    bench.type_text("t").type_text("b").stroke((3.5, 5.5), (3.5, 5.5));
    assert_eq!(bench.keys(UNDO).field("playtest"), "stopped");
}

#[test]
fn the_solver_starts_from_a_picked_place_or_the_pointer_and_that_is_what_is_watched() {
    let mut bench = Bench::editing();
    bench.save(LEVEL, "map = '''\n#####.......\n#P..#......G\n############\n'''").keys(&[KeyCode::Home]);
    assert_eq!(bench.click("Solve from").stroke((7.5, 1.2), (7.5, 1.2)).searched(), "found");
    assert_eq!(bench.field("unsaved"), "false");
    assert!((bench.type_text("w").feet().x - 7.5).abs() < 0.1);
    assert!(bench.wait(300).session().world().finished);

    bench.keys(&[KeyCode::Escape]).type_text("v").stroke((2.5, 1.2), (2.5, 1.2));
    assert_eq!(
        bench.keys(&[KeyCode::LeftControl, KeyCode::LeftShift, KeyCode::Enter]).searched(),
        "no_route"
    );
}
