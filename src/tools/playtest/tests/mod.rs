//! Small levels under a frozen config, so that retuning the game moves none of these.

mod honesty;
mod players;
mod retune;
mod traps;
mod windows;

use std::ops::ControlFlow::Continue;

use super::*;
use crate::config::{Layer, Layers};
use crate::file::Source;
use crate::level::Level;

const NO_ROPE: &str = "rope.enabled=false";
const NO_WALL: &str = "wall.enabled=false";
const NO_CHAIN: &str = "air_jumps=[]";
const NO_LONG_JUMP: &str = "long_jump.enabled=false";
const ON_FOOT: [&str; 4] = [NO_ROPE, NO_WALL, NO_CHAIN, NO_LONG_JUMP];
const BUDGET: u64 = 200_000;

/// `tables` follow the map in the level's file.
fn level(map: &str, tables: &str, sets: &[&str]) -> Course {
    let frozen =
        Layer::parse(Source::new("frozen.toml", include_str!("../../../../assets/first-defaults.toml")));
    let sets = sets.iter().map(|set| Layer::set(set).unwrap()).collect();
    let layers = Layers { found: Some(frozen.unwrap()), sets, ..Layers::default() };
    let level = Level::parse(Source::new("test.toml", &format!("map = '''{map}\n'''\n{tables}")));
    level
        .and_then(|level| Course::new("test", level, &layers))
        .unwrap_or_else(|problems| panic!("{problems}"))
}

/// A run-up, and then each gap with the ledge after it. The last ledge is long, and has the goal.
fn gaps(spans: &[(usize, usize)]) -> String {
    let floor: String = spans.iter().map(|&(gap, ledge)| ".".repeat(gap) + &"X".repeat(ledge)).collect();
    format!("\n.P{}G.\n{}{floor}XXXXXX", ".".repeat(floor.len() + 14), "X".repeat(12))
}

fn test(course: &Course, players: u32) -> Report {
    playtest(course, Request { players, budget: BUDGET, ..Request::default() }, &|_| Continue(())).unwrap()
}

/// Hands over a level that has been explored, for a test that needs only one step of a playtest.
fn explored<T>(course: &Course, budget: u64, then: impl FnOnce(Explorer) -> T) -> T {
    let stations = Stations::new(course);
    let mut explorer = Explorer::new(&stations, Request::default().seed, budget);
    assert_eq!(explorer.find_a_route(&|_| Continue(())), Continue(true), "the level has no route");
    then(explorer)
}

/// The runs of so many players with this profile.
fn runs(course: &Course, players: u32, profile: Profile) -> Vec<Run> {
    explored(course, BUDGET, |mut explorer| {
        assert!(explorer.rehearse(&|_| Continue(())).is_continue());
        let request = Request { players, ..Request::default() };
        let playtest = Playtest { course, request, listener: &|_| Continue(()) };
        playtest
            .play(&[(Skill::Average, profile)], explorer.stations, &explorer.atlas)
            .continue_value()
            .unwrap()
    })
}
