//! Switches and windlasses, and what follows them.

use super::*;
use crate::math::angle_of;
use crate::sim::Signal;
use crate::sim::machines::Machines;
use crate::sim::tests::swing::NO_AIDS;

const GATE: ObjectRef = ObjectRef::Platform(0);
const AXLE: Vector = vector(100.0, 30.0);
/// It rises 6 tiles in 2 s.
pub(super) const GATE_TABLE: &str =
    "[[platform]]\nsize = [1, 6]\npath = [[150, 7], [150, 13]]\nspeed = 3\nsignal = 'a'\n";

pub(super) fn signal(run: &Run) -> f64 {
    run.world.machines.signal(Signal(0))
}

fn switch(x: f64, more: &str) -> String {
    format!("[[switch]]\nat = [{x}, 1]\nsignal = 'a'\n{more}\n")
}

/// Hanging 6 tiles from a windlass, `angle` to the left of straight down.
fn at_a_windlass(keys: &str, angle: f64) -> Run {
    let tables = format!("{GATE_TABLE}[[windlass]]\nat = {AXLE}\nsignal = 'a'\n{keys}");
    Run::flat(&tables)
        .set_all(NO_AIDS)
        .set("rope.aim", "rings")
        .centred(AXLE + direction(270.0 - angle) * 6.0)
}

#[test]
fn a_switch_opens_a_gate_at_its_speed_and_for_good() {
    let on = Run::flat(&(switch(103.0, "") + GATE_TABLE)).until_seen(RIGHT, "switched").mark().wait(1200);
    let heights = on.places(GATE);
    assert_near(heights[120].y, 10.0, 1e-9);
    assert_eq!([heights[241].y, heights[1200].y], [13.0; 2]);
    assert_eq!([on.count("switched"), on.count("started"), on.count("stopped")], [0, 1, 1]);
    assert!(on.world.machines.active().is_empty(), "an open gate is at rest");
}

#[test]
fn a_timed_switch_stays_on_for_its_time_and_starts_again_when_it_is_come_back_to() {
    for time in [0.4, 3.0] {
        let on =
            Run::flat(&(switch(103.0, &format!("time = {time}")) + GATE_TABLE)).until_seen(RIGHT, "switched");
        let off = on.mark().until(RIGHT, |now| signal(now) == 0.0);
        assert_near(off.time(), time, DT);
        assert_eq!(off.wait(241).place(GATE).y, 7.0);
    }
    let passed = Run::flat(&(switch(103.0, "time = 2") + GATE_TABLE)).hold(RIGHT, 70);
    let again = passed.until_seen(LEFT, "switched").mark().until(LEFT, |now| signal(now) == 0.0);
    assert_near(again.time(), 2.0, DT);
}

#[test]
fn a_signal_is_the_greatest_of_its_sources() {
    let tables = switch(103.0, "time = 3") + &switch(108.0, "time = 0.5") + GATE_TABLE;
    let first = Run::flat(&tables).until_seen(RIGHT, "switched").mark();
    assert_near(first.until(RIGHT, |now| signal(now) == 0.0).time(), 3.0, DT);
}

#[test]
fn every_degree_swung_either_way_winds_a_windlass() {
    for turn in [100.0, 360.0, 1000.0] {
        let wound = at_a_windlass(&format!("turn = {turn}"), 45.0).until_seen(ROPE, "wound");
        let angle = |world: &World| angle_of(world.player.centre(&wound.tuning) - AXLE);
        let steps: Vec<f64> =
            wound.history.windows(2).map(|pair| (angle(&pair[1]) - angle(&pair[0])).abs()).collect();
        let swung: f64 = steps.iter().sum();
        assert!(swung - steps[steps.len() - 1] <= turn && turn <= swung, "{swung} for {turn}");
        assert_eq!(wound.count("ratcheted"), ((turn - 1.0) / 20.0) as usize);
    }
    // From 45 degrees on one side to 45 on the other is a quarter of 360.
    let across =
        at_a_windlass("turn = 360", 45.0).hold(ROPE, 30).until(ROPE, |now| now.velocity().x <= 0.0).wait(240);
    assert_as_typed(signal(&across), 0.25);
    assert_as_typed(across.place(GATE).y - 7.0, 1.5);
}

#[test]
fn a_windlass_holds_while_it_is_roped_and_then_runs_back_in_its_time() {
    let held = at_a_windlass("turn = 100\nunwind = 1.5", 45.0).until_seen(ROPE, "wound").hold(ROPE, 300);
    assert_eq!((signal(&held), held.count("wound")), (1.0, 1));
    assert_near(held.press(NOTHING).mark().until(GLIDE, |now| signal(now) == 0.0).time(), 1.5, DT);
}

#[test]
fn a_slack_rope_winds_nothing() {
    let falling = at_a_windlass("turn = 100", 150.0).set("rope.slack", "keep").hold(ROPE, 50);
    assert_eq!((falling.rope().is_taut(), signal(&falling)), (false, 0.0));
}

#[test]
fn with_more_gates_than_states_every_gate_still_opens() {
    let count = Machines::MOST as u32 + 9;
    let on = Run::flat(&(switch(103.0, "") + &GATE_TABLE.repeat(count as usize)))
        .until_seen(RIGHT, "switched")
        .wait(250);
    assert!((0..count).all(|gate| on.place(ObjectRef::Platform(gate)).y == 13.0));
}

#[test]
fn an_edit_keeps_each_signal_and_each_mover_as_it_was() {
    let before = Run::flat(&(switch(103.0, "") + GATE_TABLE)).until_seen(RIGHT, "switched").wait(120);
    let first = "[[switch]]\nat = [9, 1]\nsignal = '0'\n[[platform]]\nsize = [1, 1]\npath = [[5, 5], [5, 9]]\nspeed = 1\nsignal = '0'\n";
    let mut after = Run::flat(&format!("{first}{}{GATE_TABLE}", switch(103.0, "")));
    after.world = before.world;
    after.world.rematch(&before.stage, &after.stage);
    let later = after.wait(60);
    assert_eq!(later.place(ObjectRef::Platform(0)).y, 5.0);
    assert_near(later.place(ObjectRef::Platform(1)).y, 11.5, 1e-9);
}
