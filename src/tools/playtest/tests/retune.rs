use super::*;
use crate::level::Feature;
use crate::tools::playtest::retune::Shift;

const PLAYERS: u32 = 4;

/// Shows `check` what changed in a level from one list of keys to the other.
fn compare(map: &str, tables: &str, before: &[&str], now: &[&str], check: impl FnOnce(&Retune)) {
    let [before, now] = [before, now].map(|sets| level(map, tables, sets));
    check(&Retune::new((&before, &test(&before, PLAYERS)), (&now, &test(&now, PLAYERS)), BUDGET));
}

fn on_foot_with(set: &str) -> Vec<&str> {
    [&ON_FOOT[..], &[set]].concat()
}

#[test]
fn a_shorter_jump_is_harder_and_then_impossible() {
    let map = gaps(&[(6, 8)]);
    let short = on_foot_with("jump.time_to_apex=0.24");
    compare(&map, "", &ON_FOOT, &short, |retune| assert_eq!(retune.shift(), Shift::Harder));
    compare(&map, "", &short, &ON_FOOT, |retune| assert_eq!(retune.shift(), Shift::Easier));
    compare(&map, "", &ON_FOOT, &on_foot_with("run.max_speed=5"), |retune| {
        assert!(retune.to_string().contains("NO LONGER FINISHABLE"), "{retune}");
    });
}

#[test]
fn a_slower_run_makes_the_medals_stale_and_nothing_harder() {
    let medals = "[medals]\ngold = 7\nsilver = 8\nbronze = 14";
    compare(&gaps(&[(0, 52)]), medals, &ON_FOOT, &on_foot_with("run.max_speed=7"), |retune| {
        // 67 tiles take 9.6 s, so the suggestions are 10 or 11, 12 or 13, and 14 or 15.
        assert_eq!((retune.shift(), retune.stale_medals()), (Shift::Alike, vec!["gold", "silver"]));
    });
}

#[test]
fn a_higher_jump_leaves_the_second_one_unneeded() {
    let wall = format!("\n.........G{}\n.P.....XXX\nXXXXXXXXXX", "\n.......XXX".repeat(4));
    let features = "features = ['double_jump']";
    compare(&wall, features, &[], &["jump.max_height=5.5"], |retune| {
        assert_eq!(retune.unneeded, [Feature::DoubleJump]);
    });
    compare(&wall, features, &[], &["jump.max_height=3.8"], |retune| assert_eq!(retune.unneeded, []));
}
