//! What is used up and comes back: crumbling stone, brittle rings and refills.

use super::*;
use crate::sim::machines::Machines;
use crate::sim::tests::oracle::assert_sound;
use crate::sim::tests::swing::NO_AIDS;

const BRIDGE: &str = "........\n.P......\n.%%%.%%.\n........\n........\n########";

#[test]
fn a_run_of_stone_goes_as_one_after_its_delay_and_comes_back_in_its_time() {
    for delay in [0.0, 0.5, 1.3] {
        let cracked = Run::on(BRIDGE).set("crumble.delay", delay).until_seen(NOTHING, "cracked");
        let gone = cracked.mark().until_airborne(NOTHING);
        assert_near(gone.time(), delay, DT);
        assert_eq!(gone.events, [Event::Crumbled { at: vector(2.5, 3.5) }]);
        assert_near(gone.mark().until_seen(NOTHING, "restored").time(), 2.0, DT);
    }
}

#[test]
fn stone_is_ground_and_wall_with_no_seam_beside_plain_tiles() {
    let walk = |floor: &str| Run::on(&format!("P\n{floor}")).hold(RIGHT, 100).feet();
    assert_eq!(walk("##%%#%#%%%%####"), walk("###############"));
    let slide = |wall: &str| {
        let rows: Vec<String> = wall.chars().map(|tile| format!(".{tile}")).collect();
        Run::on(&format!("{}\nP#\n##", rows.join("\n")))
            .set("crumble.delay", 9)
            .at(0.65, 8.0)
            .hold(RIGHT, 200)
    };
    assert_eq!(slide("#%%#%##%").feet(), slide("########").feet());
    assert_eq!(slide("#%%#%##%").count("cracked"), 4);
}

#[test]
fn a_rope_that_holds_stone_breaks_with_it() {
    let held = Run::on(".%.\n...\n...\n...\n.P.\n###").press(ROPE.with_aim(90.0));
    assert!(held.count("cracked") == 1);
    assert_near(held.mark().until_seen(ROPE, "rope_broke").time(), 0.5, DT);
}

#[test]
fn a_rope_that_is_wound_on_stone_unwinds_and_keeps_it_from_coming_back() {
    let map = format!("........o........\n.\n.\n........%\n{}P", ".\n".repeat(9));
    let mut run = Run::on(&map).set_all(NO_AIDS).set("rope.aim", "rings").set("crumble.delay", 0.8);
    run = run.at(8.5, 11.0).press(NOTHING).centred(vector(8.5, 13.5) + direction(215.0) * 7.0);
    let wrapped = run.until_seen(ROPE, "wrapped");
    let freed = wrapped.until_seen(ROPE, "crumbled");
    assert_eq!((freed.rope().wraps(), freed.count("unwrapped")), (0, 1));
    let later = freed.hold(ROPE, 1200);
    assert_sound(&later);
    assert_eq!(later.count("restored"), 1);
}

#[test]
fn stone_does_not_come_back_round_the_player() {
    let inside = Run::on("P.\n%.\n##").until_seen(NOTHING, "crumbled").wait(600);
    assert_eq!((inside.count("restored"), inside.feet().y), (0, 1.0));
    assert_eq!(inside.hold(RIGHT, 30).count("restored"), 1);
}

#[test]
fn stone_beyond_the_states_kept_for_it_stays_whole_and_leaves_room_for_a_gate() {
    let map = format!("P\n{}", "%#".repeat(60));
    let tables = format!(
        "{}[[switch]]\nat = [110, 1]\nsignal = 'a'\ntime = 9",
        signals::GATE_TABLE.replace("150", "118")
    );
    let crossed =
        Run::with(&map, &tables).set("crumble.return_time", 99).until_seen(RIGHT, "switched").wait(12);
    assert!((20..Machines::MOST).contains(&crossed.count("cracked")));
    assert_near(crossed.place(ObjectRef::Platform(0)).y, 7.3, 1e-9);
}

#[test]
fn a_brittle_ring_breaks_after_being_held_for_its_time_in_all_and_then_comes_back() {
    for lasts in [0.25, 1.7] {
        let ring = format!("[[ring]]\npath = [[100.5, 8]]\nlasts = {lasts}");
        let throw = ROPE.with_aim(90.0);
        let broken = Run::flat(&ring).press(throw).mark().until_seen(throw, "rope_broke");
        assert_near(broken.time(), lasts, DT);
        assert_eq!(broken.clone().wait(1).mark().hold(throw, 100).count("attached"), 0);
        assert_near(broken.mark().until_seen(NOTHING, "restored").time(), 2.0, DT);

        let cracked = Run::flat(&ring).hold(throw, 12).wait(30).press(throw).mark();
        assert_near(cracked.until_seen(throw, "rope_broke").time(), lasts - 0.1, DT);
    }
}

#[test]
fn a_refill_gives_back_a_spent_air_jump_and_is_left_alone_otherwise() {
    let map = format!("+\n{}P\n#", ".\n".repeat(3));
    assert_eq!(Run::on(&map).until_landed(JUMP).count("refilled"), 0);
    let refilled = Run::on(&map).hold(JUMP, 10).wait(1).until_seen(JUMP, "refilled");
    assert_eq!((refilled.count("air_jumped"), refilled.world.air_jumps_left(&refilled.tuning)), (1, 1));
    let again = refilled.mark().wait(1).hold(JUMP, 2);
    assert_eq!((again.count("air_jumped"), again.count("refilled")), (1, 0));
    assert_near(again.until_seen(NOTHING, "restored").time(), 2.0, DT);
}
