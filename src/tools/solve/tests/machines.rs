//! Levels that cannot be finished without a machine, or without two in the right order.

use super::*;
use crate::math::{Seconds, Tiles};

/// The rope and one jump.
const ROPE_ONLY: [&str; 3] = [NO_WALL, NO_CHAIN, NO_LONG_JUMP];

/// Ground at y = 10, with a gap from x = 4 that is `width` wide. The rope holds none of it.
fn pit(width: usize) -> String {
    let gap = ".".repeat(width);
    stack(&[
        (&format!("....{gap}...."), 10),
        (&format!(".P..{gap}...G"), 1),
        (&format!("XXXX{gap}XXXX"), 1),
        (&format!("....{gap}...."), 9),
    ])
}

/// A floor at y = 1 and a ceiling at y = 10, with `row` on the floor. The rope holds neither.
fn hall(row: &str) -> String {
    let wall = "X".repeat(row.len());
    stack(&[(&wall, 1), (&".".repeat(row.len()), 8), (row, 1), (&wall, 1)])
}

/// As high as a hall. It rises by 4.
fn gate(x: Tiles, signal: &str, speed: f64) -> String {
    format!(
        "[[platform]]\nsize = [1, 9]\npath = [[{x}, 10], [{x}, 14]]\nspeed = {speed}\nsignal = '{signal}'\n"
    )
}

fn switch(x: Tiles, signal: &str, more: &str) -> String {
    format!("[[switch]]\nat = [{x}, 1]\nsignal = '{signal}'\n{more}\n")
}

impl Played {
    fn told(&self, word: &str) -> usize {
        self.events.iter().filter(|event| event.word() == word).count()
    }

    fn time(&self) -> Seconds {
        self.worlds.last().unwrap().tick.seconds()
    }

    /// Where each switch stands, in the order that they were first pressed.
    fn switches(&self) -> Vec<Tiles> {
        let place = |event: &Event| if let Event::Switched { at } = event { Some(at.x) } else { None };
        let mut places: Vec<Tiles> = self.events.iter().filter_map(place).collect();
        places.dedup();
        places
    }
}

/// The narrowest pit of these tests.
const NARROWEST: usize = 16;

#[track_caller]
fn cross(width: usize, tables: &str, sets: &[&str]) -> Played {
    assert!(width >= NARROWEST);
    finish(&level(&pit(width), tables, sets))
}

#[test]
fn no_pit_is_crossed_without_a_machine() {
    exhaust(&level(&pit(NARROWEST), "", &ROPE_ONLY), Objective::AnyFinish);
}

#[test]
fn an_orbiting_ring_carries_the_player_over() {
    let ring = "[[ring]]\npath = [[27, 17]]\norbit = { centre = [19, 17], period = -6 }";
    assert!(cross(30, ring, &ROPE_ONLY).is_ever(Stance::Swinging));
}

#[test]
fn an_orbiting_platform_is_waited_for() {
    let wheel = "[[platform]]\nsize = [3, 0.5]\npath = [[23, 9]]\norbit = { centre = [15, 9], period = -8 }";
    cross(22, wheel, &ON_FOOT);
}

#[test]
fn a_swinging_hook_is_caught() {
    let hook = "[[ring]]\npath = [[20, 14]]\norbit = { centre = [20, 26], period = 5, swing = 55 }";
    assert!(cross(32, hook, &ROPE_ONLY).is_ever(Stance::Swinging));
}

#[test]
fn a_crane_and_a_zip_line_are_ridden() {
    for drive in ["touch", "weight"] {
        let ring = format!("[[ring]]\npath = [[6, 19], [52, 16]]\nspeed = 9\ndrive = '{drive}'");
        assert!(cross(50, &ring, &ROPE_ONLY).told("started") >= 1, "{drive}");
    }
}

#[test]
fn a_slow_touch_platform_is_ridden() {
    let ferry = "[[platform]]\nsize = [2, 0.5]\npath = [[5, 10], [33, 10]]\nspeed = 1\ndrive = 'touch'";
    assert!(cross(30, ferry, &ON_FOOT).time() > 15.0, "no leap is half of the way");
}

#[test]
fn an_elastic_ring_and_a_brittle_one_are_swung_on() {
    for keys in ["sag = 2", "lasts = 0.6"] {
        let ring = format!("[[ring]]\npath = [[12, 17]]\n{keys}");
        assert!(cross(16, &ring, &ROPE_ONLY).is_ever(Stance::Swinging), "{keys}");
    }
}

#[test]
fn crumbling_stone_is_ground_a_hold_and_a_way_down() {
    let steps = "\n.P........................G\nXXX....%%....%%....%%...XXX";
    exhaust(&level(&steps.replace('%', "."), "", &ON_FOOT), Objective::AnyFinish);
    assert!(finish(&level(steps, "", &ON_FOOT)).told("cracked") >= 2);

    let roof = RINGS.replace(".o.", "%%%");
    assert!(finish(&level(&roof, "", &ROPE_ONLY)).told("cracked") >= 1);

    let lid = "\n.P.....\nXXX%%XX\n.......\nG......\nXXXXXXX";
    assert!(finish(&level(lid, "", &ON_FOOT)).told("crumbled") >= 1);
}

#[test]
fn refills_carry_the_air_jumps_over_a_pit() {
    let sets = [NO_ROPE, NO_WALL, NO_LONG_JUMP, "air_jumps=[{kind='arc', scale=1}]"];
    let map = "
        ..........+......+......+......+..........
        ..........................................
        .P.......................................G
        XXX....................................XXX";
    assert!(finish(&level(map, "", &sets)).told("refilled") >= 2);
}

#[test]
fn a_saw_is_timed() {
    let tunnel = "\nXXXXXXXXXXXX\n............\n.P.........G\nXXXXXXXXXXXX";
    let saw = "[[saw]]\nradius = 1.5\npath = [[6, 2], [6, 6]]\nspeed = 2\nwait = 3\nphase = 0.7";
    // A cycle of 10 s ends with 3 s of rest in the tunnel.
    assert!(finish(&level(tunnel, saw, &ON_FOOT)).time() > 3.0);
}

#[test]
fn a_slow_gate_is_opened_and_waited_for() {
    let tables = gate(12.5, "a", 0.1) + &switch(6.5, "a", "");
    let played = finish(&level(&hall(".P..............G"), &tables, &ON_FOOT));
    let height = level(CLIFF, "", &[]).tuning.player.height;
    assert!(played.time() > height / 0.1);
}

#[test]
fn a_switch_far_behind_the_start_is_fetched() {
    let row = format!("{}P.........G", ".".repeat(80));
    let tables = gate(85.5, "a", 8.0) + &switch(1.5, "a", "");
    assert_eq!(finish(&level(&hall(&row), &tables, &[])).switches(), [1.5]);
}

#[test]
fn a_timed_switch_is_raced_and_not_gone_back_to() {
    let wall = "X".repeat(61);
    let map = stack(&[(&wall, 1), (&format!("......P{}G", ".".repeat(53)), 1), (&wall, 1)]);
    let with_time = |time: &str| level(&map, &(gate(14.5, "a", 40.0) + &switch(2.5, "a", time)), &ON_FOOT);
    // From the switch to the gate is over 10 tiles, which takes 0.9 s.
    assert_eq!(finish(&with_time("time = 1.2")).told("switched_off"), 1);
    assert!(exhaust(&with_time("time = 0.4"), Objective::AnyFinish).position().x < 14.0);
}

#[test]
fn a_windlass_is_wound_by_many_swings() {
    let tables = gate(24.5, "a", 8.0) + "[[windlass]]\nat = [10, 8]\nsignal = 'a'\nturn = 3000";
    let played = finish(&level(&hall(".P..........................G"), &tables, &ROPE_ONLY));
    // Raising the gate by even half a tile takes 375 degrees, at 20 a notch.
    assert!(played.told("ratcheted") >= 18);
}

#[test]
fn a_windlass_is_wound_and_then_its_gate_is_raced() {
    let tables = gate(40.5, "a", 8.0) + "[[windlass]]\nat = [8, 8]\nsignal = 'a'\nturn = 360\nunwind = 3";
    let map = hall(&format!("{}P{}G", ".".repeat(25), ".".repeat(30)));
    assert!(finish(&level(&map, &tables, &ROPE_ONLY)).told("ratcheted") >= 9);
}

#[test]
fn a_signalled_lift_is_ridden() {
    let map = stack(&[(".........G", 1), (".......XXX", 20), (".P.....XXX", 1), ("XXXXXXXXXX", 1)]);
    let lift = "[[platform]]\nsize = [2, 0.5]\npath = [[6, 1.5], [6, 22]]\nspeed = 2\nsignal = 'a'\n";
    exhaust(&level(&map, lift, &ON_FOOT), Objective::AnyFinish);
    assert_eq!(finish(&level(&map, &(switch(0.5, "a", "") + lift), &ON_FOOT)).switches(), [0.5]);
}

#[test]
fn a_tide_is_outrun_unless_it_is_too_fast() {
    let map = "\n.P.......X........X.........G\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
    let tide = |speed: f64| format!("[[tide]]\nfrom = [-3, 0]\nto = [40, 0]\nspeed = {speed}");
    finish(&level(map, &tide(10.0), &ON_FOOT));
    exhaust(&level(map, &tide(16.0), &ON_FOOT), Objective::AnyFinish);
}

#[test]
fn two_gates_are_opened_in_turn() {
    // The goal is past the first switch, and its own switch is behind the other gate.
    let map = hall(&format!("G{}P{}", ".".repeat(30), ".".repeat(30)));
    let tables = [gate(5.5, "b", 8.0), switch(10.5, "a", ""), gate(40.5, "a", 8.0), switch(58.5, "b", "")];
    assert_eq!(finish(&level(&map, &tables.concat(), &[])).switches(), [10.5, 58.5]);
}

#[test]
fn a_switch_that_is_not_needed_is_left_alone() {
    let map = hall(&format!("{}P..........G", ".".repeat(40)));
    let tables = gate(3.5, "a", 8.0) + &switch(8.5, "a", "");
    assert_eq!(route(&level(&map, &tables, &ON_FOOT), Objective::FastFinish).told("switched"), 0);
}

#[test]
fn a_collectible_behind_a_gate_is_fetched() {
    let map = hall(".*..........P..............G..........");
    let tables = gate(4.5, "a", 8.0) + &switch(22.5, "a", "");
    assert_eq!(route(&level(&map, &tables, &ON_FOOT), Objective::CollectAll).switches(), [22.5]);
}

#[test]
fn nothing_is_found_when_the_switch_is_walled_off() {
    let map = "\nXXXXXXXXXXXXXXXX\n...X............\n...X..P........G\nXXXXXXXXXXXXXXXX";
    let tables = gate(11.5, "a", 8.0) + &switch(1.5, "a", "");
    let end = exhaust(&level(map, &tables, &ON_FOOT), Objective::AnyFinish);
    assert!((10.0..11.0).contains(&end.position().x), "the farthest place is at the gate");
    finish(&level(&map.replace("...X", "...."), &tables, &ON_FOOT));
}
