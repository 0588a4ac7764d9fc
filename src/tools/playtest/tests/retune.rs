use super::*;
use crate::level::Feature;
use crate::tools::playtest::retune::Shift;

const PLAYERS: u32 = 4;

/// A level under one list of keys, and its playtest.
struct Tested(Course, Report);

impl Tested {
    fn new(map: &str, tables: &str, sets: &[&str]) -> Self {
        let course = level(map, tables, sets);
        let report = test(&course, PLAYERS);
        Self(course, report)
    }

    fn to<'a>(&'a self, now: &'a Self) -> Retune<'a> {
        Retune::new((&self.0, &self.1), (&now.0, &now.1), BUDGET)
    }
}

fn on_foot_with(set: &str) -> Vec<&str> {
    [&ON_FOOT[..], &[set]].concat()
}

#[test]
fn a_shorter_jump_is_harder_and_then_impossible() {
    let map = gaps(&[(6, 8)]);
    let usual = Tested::new(&map, "", &ON_FOOT);
    let [short, slow] =
        ["jump.time_to_apex=0.24", "run.max_speed=5"].map(|set| Tested::new(&map, "", &on_foot_with(set)));
    assert_eq!(usual.to(&short).shift(), Shift::Harder);
    assert_eq!(short.to(&usual).shift(), Shift::Easier);
    let told = usual.to(&slow).to_string();
    assert!(told.contains("NO LONGER FINISHABLE"), "{told}");
}

#[test]
fn a_slower_run_makes_the_medals_stale_and_nothing_harder() {
    let medals = "[medals]\ngold = 7\nsilver = 8\nbronze = 14";
    let [usual, slow] = [&ON_FOOT[..], &on_foot_with("run.max_speed=7")]
        .map(|sets| Tested::new(&gaps(&[(0, 52)]), medals, sets));
    let retune = usual.to(&slow);
    // 67 tiles take 9.6 s, so the suggestions are 10 or 11, 12 or 13, and 14 or 15.
    assert_eq!((retune.shift(), retune.stale_medals()), (Shift::Alike, vec!["gold", "silver"]));
}

#[test]
fn a_higher_jump_leaves_the_second_one_unneeded() {
    let wall = format!("\n.........G{}\n.P.....XXX\nXXXXXXXXXX", "\n.......XXX".repeat(4));
    let under = |sets| Tested::new(&wall, "features = ['double_jump']", sets);
    let usual = under(&[]);
    assert_eq!(usual.to(&under(&["jump.max_height=5.5"])).unneeded, [Feature::DoubleJump]);
    assert_eq!(usual.to(&under(&["jump.max_height=3.8"])).unneeded, []);
}
