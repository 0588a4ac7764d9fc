//! Small levels of many kinds. Each states the tuning that its shape depends on.

mod machines;
mod patience;

use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::sim::{Button, Event, Input, Stance};

const BUDGET: u64 = 20_000_000;
const JUMP: [&str; 3] = ["run.max_speed=11", "jump.max_height=3.5", "rope.max_length=11"];
const NO_ROPE: &str = "rope.enabled=false";
const NO_WALL: &str = "wall.enabled=false";
const NO_CHAIN: &str = "air_jumps=[]";
const NO_LONG_JUMP: &str = "long_jump.enabled=false";
const ON_FOOT: [&str; 4] = [NO_ROPE, NO_WALL, NO_CHAIN, NO_LONG_JUMP];
const ONLY_A_GLIDE: &str = "air_jumps=[{kind='curve', vertical=[[0,-1],[1,-1]], vertical_speed=3, max_time=1, \
                            infinite_hold=true, blend='override', glide=true}]";

const CHIMNEY: &str = "
    #....G
    #...##
    #...##
    #...##
    #...##
    #...##
    #...##
    #...##
    #...##
    #.P.##
    ######";
const RINGS: &str = "
    .........o..........o.........
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    .P..........................G.
    XXX^^^^^^^^^^^^^^^^^^^^^^^^XXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
const CLIFF: &str = "
    .........G
    .......XXX
    .......XXX
    .......XXX
    .......XXX
    .......XXX
    .......XXX
    .......XXX
    .......XXX
    .P.....XXX
    XXXXXXXXXX";

/// Each row, so many times.
fn stack(rows: &[(&str, usize)]) -> String {
    rows.iter().map(|&(row, count)| format!("\n{row}").repeat(count)).collect()
}

fn level(map: &str, tables: &str, sets: &[&str]) -> Course {
    Course::for_tests(&format!("map = '''{map}\n'''\n{tables}"), &[&JUMP, sets].concat())
}

fn search(course: &Course, objective: Objective) -> Outcome {
    solve(course, Request::new(objective, BUDGET), |_| Continue(()))
}

/// What a route does, read back from its text and played afresh.
struct Played {
    worlds: Vec<World>,
    events: Vec<Event>,
}

impl Played {
    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    fn is_ever(&self, stance: Stance) -> bool {
        self.worlds.iter().any(|world| world.stance() == stance)
    }
}

#[track_caller]
fn route(course: &Course, objective: Objective) -> Played {
    let outcome = search(course, objective);
    assert_eq!(outcome.stop, None, "{outcome}");
    let replay = Replay::parse(crate::file::Source::new("route", &outcome.route.to_text())).unwrap();
    let inputs: Vec<Input> = replay.inputs().collect();
    assert!(inputs.chunk_by(|a, b| a == b).all(|held| held.len() >= 6), "keys change at most every 50 ms");
    let mut played = Played { worlds: Vec::new(), events: Vec::new() };
    let end = course.play(&replay, |world, events| {
        played.worlds.push(*world);
        played.events.extend(events.iter());
    });
    assert!(end.finished && end.deaths == 0 && !end.assisted);
    played
}

#[track_caller]
fn finish(course: &Course) -> Played {
    route(course, Objective::AnyFinish)
}

/// The farthest place.
#[track_caller]
fn exhaust(course: &Course, objective: Objective) -> World {
    let outcome = search(course, objective);
    assert_eq!(outcome.stop, Some(Stop::Exhausted), "{outcome}");
    assert!(!outcome.end.finished);
    outcome.end
}

#[test]
fn a_flat_run_takes_no_longer_than_holding_right() {
    let course = level("\nP..................G\n####################", "", &ON_FOOT);
    let held = Replay::from_inputs([Input::NONE.with(Button::Right); 600]);
    assert!(
        route(&course, Objective::FastFinish).worlds.len() <= course.play(&held, |_, _| {}).tick.0 as usize
    );
}

#[test]
fn a_chimney_is_climbed_by_wall_jumps_and_not_without() {
    assert!(finish(&level(CHIMNEY, "", &[NO_ROPE, NO_CHAIN])).count(Event::WallJumped) >= 2);
    let height = exhaust(&level(CHIMNEY, "", &ON_FOOT), Objective::AnyFinish).position().y;
    assert!((4.0..=4.52).contains(&height), "one jump from the floor at 1 rises 3.5, not to {height}");
}

#[test]
fn a_detour_leads_away_from_the_goal() {
    // The wall looks like a short cut, and is a tile too high.
    let map = "
        ..........................G
        ...XXXXXXXXXXXXXXXXXXX..XXX
        ........................XXX
        X.......................XXX
        X.......................XXX
        X.....................P.XXX
        XXXXXXXXXXXXXXXXXXXXXXXXXXX";
    assert!(finish(&level(map, "", &ON_FOOT)).worlds.iter().any(|world| world.position().x < 3.0));
}

#[test]
fn a_low_ceiling_of_spikes_takes_short_hops() {
    let map = "
        XXXXXXXXXXXXXXXXXX
        ^^^^^^^^^^^^^^^^^^
        ..................
        ..................
        P...^....^....^..G
        XXXXXXXXXXXXXXXXXX";
    assert!(finish(&level(map, "", &ON_FOOT)).count(Event::Jumped) >= 3);
}

#[test]
fn rings_lead_over_spikes_and_nothing_else_does() {
    assert!(finish(&level(RINGS, "", &[NO_CHAIN])).is_ever(Stance::Swinging));
    assert!(exhaust(&level(RINGS, "", &[NO_CHAIN, NO_ROPE]), Objective::AnyFinish).position().x < 16.0);
}

#[test]
fn a_gentle_route_keeps_to_a_person_s_pace() {
    let request = Request { pace: Pace::Gentle, ..Request::new(Objective::FastFinish, BUDGET) };
    let outcome = solve(&level(RINGS, "", &[NO_CHAIN]), request, |_| Continue(()));
    let inputs: Vec<Input> = outcome.route.inputs().collect();
    // The goal may cut the last one short.
    let holds = inputs.chunk_by(|a, b| a == b).rev().skip(1);
    let ropes = inputs.chunk_by(|a, b| a.holds(Button::Rope) == b.holds(Button::Rope)).rev().skip(1);
    assert!(outcome.end.finished);
    assert!(holds.map(<[_]>::len).min() >= Some(18));
    assert!(ropes.filter(|held| held[0].holds(Button::Rope)).map(<[_]>::len).min() >= Some(48));
}

#[test]
fn a_pointer_is_aimed_where_the_keys_cannot() {
    let sets = [NO_CHAIN, "rope.aim=pointer", "rope.fan_angle=90", "rope.aim_assist=12"];
    assert!(finish(&level(RINGS, "", &sets)).is_ever(Stance::Swinging));
}

#[test]
fn a_lift_is_waited_for() {
    let lift = "[[platform]]\nsize = [2, 0.5]\npath = [[6, 10], [6, 1.5]]\nspeed = 2\none_way = true";
    // A jump reaches 4.5, and the lift takes 2.75 s to come down to that.
    assert!(finish(&level(CLIFF, lift, &ON_FOOT)).worlds.len() > 330);
}

#[test]
fn a_ferry_is_ridden_over_a_pit() {
    let map = "\nP........................G\nXX......................XX";
    let ferry = "[[platform]]\nsize = [2, 0.5]\npath = [[3, 1], [23, 1]]\nspeed = 4";
    assert!(finish(&level(map, ferry, &ON_FOOT)).worlds.len() > 240);
}

#[test]
fn a_pad_or_a_launcher_behind_the_start_is_used() {
    let pad = "[[pad]]\nat = [0.5, 1]\nheight = 11\nlength = 9";
    let launcher = "[[launcher]]\nat = [0.5, 1]\nto = [8.5, 10]\nspeed = 9";
    for thrower in [pad, launcher] {
        let events = finish(&level(CLIFF, thrower, &ON_FOOT)).events;
        assert!(events.iter().any(|event| matches!(event, Event::Launched { .. })));
    }
}

#[test]
fn an_updraught_lifts_a_glider() {
    let wind = "[[wind]]\narea = [3, 0, 3, 12]\nvelocity = [0, 9]";
    assert!(finish(&level(CLIFF, wind, &[NO_ROPE, ONLY_A_GLIDE])).is_ever(Stance::Glide));
}

#[test]
fn a_gap_under_a_roof_takes_the_long_jump() {
    let map = "
        XXXXXXXXXXXXXXXX
        ................
        ................
        P..............G
        XXX.........XXXX";
    let sets = [NO_ROPE, NO_CHAIN, "long_jump.height=1.8", "long_jump.length=9"];
    assert!(finish(&level(map, "", &sets)).count(Event::LongJumped) > 0);
}

#[test]
fn a_board_is_dropped_through() {
    finish(&level("\n.P.\n===\n...\n.G.\nXXX", "", &ON_FOOT));
}

#[test]
fn a_hopper_in_a_corridor_is_passed_under() {
    let map = "
        XXXXXXXXXXXXXX
        XXXXXX..XXXXXX
        XXXXXX..XXXXXX
        XXXXXX..XXXXXX
        P............G
        XXXXXXXXXXXXXX";
    finish(&level(map, "[[hopper]]\npath = [[6.5, 1], [7.5, 1]]\nspeed = 1.6", &ON_FOOT));
}

#[test]
fn a_ledge_is_reached_exactly_when_the_jump_is_high_enough() {
    let map = "\n....G\n...XX\n...XX\n...XX\nP..XX\nXXXXX";
    let under = |height| level(map, "", &[&ON_FOOT[..], &["jump.ledge_lift=0", height]].concat());
    finish(&under("jump.max_height=4.02"));
    exhaust(&under("jump.max_height=3.98"), Objective::AnyFinish);
}

#[test]
fn every_collectible_is_taken_in_an_order_that_allows_it() {
    // The near one lies down a drop with no way back.
    let map = "
        ..............*
        *.....P........
        XXXXXXX.XXXXXXX
        XXXXXXX*XXXXXXX
        XXXXXXX.XXXXXXX
        XXXXXXX.XXXXXXX
        XXXXXXX.XXXXXXX
        XXXXXXX.XXXXXXX
        *............G.
        XXXXXXXXXXXXXXX";
    let course = level(map, "", &ON_FOOT);
    let taken = |objective| route(&course, objective).worlds.last().unwrap().collected.count();
    assert_eq!((taken(Objective::CollectAll), taken(Objective::AnyFinish)), (4, 1));
}

#[test]
fn a_sealed_room_has_no_route_with_every_move() {
    let end = exhaust(&level("\n####..\n#..#..\n#P.#.G\n######", "", &[]), Objective::FastFinish);
    assert!((2.0..3.0).contains(&end.position().x), "the farthest place is by the wall nearest the goal");
}

#[test]
fn a_sealed_collectible_fails_only_the_route_that_needs_it() {
    let course = level("\nXXX....\nX*XP..G\nXXXXXXX", "", &ON_FOOT);
    finish(&course);
    assert_eq!(exhaust(&course, Objective::CollectAll).collected.count(), 0);
}

#[test]
fn a_sandbox_has_no_route() {
    assert_eq!(search(&level("\nP.\n##", "", &[]), Objective::FastFinish).stop, Some(Stop::NoGoal));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let course = level(RINGS, "", &[]);
    let [one, two, five] = [1, 2, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let outcome = pool.install(|| search(&course, Objective::AnyFinish));
        (outcome.route.to_text(), outcome.ticks, outcome.end.finished)
    });
    assert!(one.2);
    assert_eq!([&one, &one], [&two, &five]);
}

#[test]
fn the_budget_is_never_overspent() {
    let course = level(RINGS, "", &[NO_ROPE]);
    for budget in [0, 1, 700, 1000, 5000, 123_456] {
        let outcome = solve(&course, Request::new(Objective::FastFinish, budget), |_| Continue(()));
        assert_eq!(outcome.stop, Some(Stop::Budget));
        assert!(outcome.ticks <= budget && outcome.ticks + 3000 > budget, "{} of {budget}", outcome.ticks);
    }
}

#[test]
fn a_watcher_sees_progress_and_can_cancel() {
    let mut seen = Vec::new();
    let outcome = solve(&level(RINGS, "", &[]), Request::new(Objective::FastFinish, BUDGET), |progress| {
        seen.push(progress);
        if seen.len() < 4 { Continue(()) } else { Break(()) }
    });
    assert_eq!((outcome.stop, seen.len()), (Some(Stop::Cancelled), 4));
    assert!(seen[0].ticks < seen[3].ticks && seen[0].share < seen[3].share && seen[3].share < 1.0);
    assert!(outcome.end.position().x > 3.0, "the route leads to the farthest place");
}
