//! The tide, and what a death puts back.

use super::signals::{GATE_TABLE, signal};
use super::*;

const TIDE: ObjectRef = ObjectRef::Tide(0);
const GATE: ObjectRef = ObjectRef::Platform(0);

/// A floor with the start at x = 20.5 and a checkpoint at 40.5.
fn road(tables: &str) -> Run {
    Run::with(&format!("{0}P{1}C\n{2}", ".".repeat(20), ".".repeat(19), "#".repeat(200)), tables)
}

#[test]
fn a_tide_comes_at_its_speed_kills_all_behind_its_front_and_stops() {
    let caught = road("[[tide]]\nfrom = [10, 90]\nto = [30, 90]\nspeed = 4").until_seen(NOTHING, "died");
    assert_near(caught.time(), (20.5 - HALF.x + 0.15 - 10.0) / 4.0, DT);
    let short = road("[[tide]]\nfrom = [0, -9]\nto = [0, 1]\nspeed = 4").wait(900);
    assert_eq!((short.count("died"), short.place(TIDE)), (0, vector(0.0, 1.0)));
}

#[test]
fn after_a_death_a_tide_starts_the_same_fair_distance_behind_the_checkpoint() {
    let passed = road("[[tide]]\nfrom = [0, 0]\nto = [190, 0]\nspeed = 5").until_seen(RIGHT, "checkpoint");
    let second = passed.hold(RIGHT, 300).reborn();
    let third = second.clone().until_seen(NOTHING, "respawned");
    assert_eq!(second.place(TIDE), third.place(TIDE));
    assert_near(third.place(TIDE).x, 40.5 - 5.0 * 2.0 - 2.0 * HALF.y, 1e-9);
    assert!(third.mark().until_seen(NOTHING, "died").time() > 2.0);
}

#[test]
fn a_tide_waits_for_its_signal_and_a_death_stops_it_unless_the_checkpoint_saw_it_start() {
    let tables = |x: u32| {
        format!(
            "[[tide]]\nfrom = [0, 0]\nto = [190, 0]\nspeed = 5\nsignal = 'a'\n[[switch]]\nat = [{x}, 1]\nsignal = 'a'\ntime = 0.1"
        )
    };
    let late = road(&tables(50)).wait(200).until_seen(RIGHT, "switched");
    assert_eq!(late.place(TIDE).x, 0.0);
    let running = late.hold(RIGHT, 120);
    assert_near(running.place(TIDE).x, 5.0, 1e-9);
    assert_eq!(running.reborn().wait(200).place(TIDE).x, 0.0);

    let early = road(&tables(30)).until_seen(RIGHT, "checkpoint").reborn().wait(120);
    assert_near(early.place(TIDE).x, 40.5 - 5.0 - 2.0 * HALF.y, 1e-9);
}

#[test]
fn a_death_keeps_a_switch_from_before_the_checkpoint_and_takes_back_one_from_after() {
    for (x, height) in [(30, 13.0), (50, 7.0)] {
        let far = road(&format!("{GATE_TABLE}[[switch]]\nat = [{x}, 1]\nsignal = 'a'")).hold(RIGHT, 700);
        assert_eq!(far.place(GATE).y, 13.0);
        assert_eq!(far.reborn().place(GATE).y, height);
    }
}

#[test]
fn a_checkpoint_taken_late_in_a_race_gives_the_whole_time_back() {
    let late = road(&format!("{GATE_TABLE}[[switch]]\nat = [25, 1]\nsignal = 'a'\ntime = 1.5"))
        .until_seen(RIGHT, "checkpoint");
    let back = late.wait(600).reborn().mark();
    assert_eq!(back.place(GATE).y, 13.0);
    assert_near(back.until(NOTHING, |now| signal(now) == 0.0).time(), 1.5, DT);

    let windlass = format!("{GATE_TABLE}[[windlass]]\nat = [24, 8]\nsignal = 'a'\nturn = 30\nunwind = 4");
    let late = road(&windlass).until_seen(ROPE.with(Button::Right), "wound").until_seen(RIGHT, "checkpoint");
    assert!(signal(&late) < 0.9);
    assert_eq!(signal(&late.reborn()), 1.0);
}

#[test]
fn a_death_mends_what_was_used_up_and_sends_movers_home() {
    let tables = "[[ring]]\npath = [[1.5, 9], [9, 9]]\nspeed = 1\ndrive = 'touch'\nlasts = 0.1";
    let used = Run::with(".P........\n#%########\n##########", tables).hold(ROPE.with_aim(90.0), 100);
    assert_eq!(used.world.machines.active().len(), 3);
    let back = used.reborn();
    assert_eq!((back.world.machines.active().len(), back.feet().y), (0, 2.0));
}
