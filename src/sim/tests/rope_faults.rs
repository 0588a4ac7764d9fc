//! Ropes that other games let through walls.

use super::oracle::assert_sound;
use super::swing::{NO_AIDS, drawn_back, ring};
use super::*;

#[test]
fn no_aim_finds_a_way_through_a_crack() {
    // The two roofs meet only at a corner, straight along 45° from the player's middle.
    let map = "..........\n.......o..\n..........\nXXXXX.....\n.....X....\n.....X....\n.....X....\n.P...X....\n##########";
    let run = Run::on(map).set("rope.aim_assist", 0).centred(vector(3.0, 3.0));
    for hundredths in 4400..=4600 {
        assert_eq!(
            run.world.rope_target(&run.stage, &run.tuning, NOTHING.with_aim(f64::from(hundredths) / 100.0)),
            None
        );
    }
}

#[test]
fn reeling_in_from_behind_a_wall_never_pulls_the_player_through_it() {
    // The rope fits through the slit between the two shelves, and the player does not.
    let shelves = block([90.0, 10.0], [99.9, 11.0])
        + &block([100.1, 10.0], [110.0, 11.0])
        + &block([90.0, 14.0], [110.0, 15.0]);
    let below = Run::flat(&shelves).set("rope.aim_assist", 0).at(100.0, 5.0).press(ROPE.with_aim(90.0));
    assert_eq!(below.rope().anchor().y.round(), 14.0);
    let stalled = below.hold(ROPE.with(Button::Up), 600);
    assert_sound(&stalled);
    assert_near(stalled.feet().y, 10.0 - 2.0 * HALF.y, 1e-6);
    assert_near(stalled.rope().length(), 14.0 - 10.0 + HALF.y, 0.01);
    assert!(
        stalled.clone().hold(ROPE.with(Button::Down), 40).hold(ROPE, 30).feet().y < 8.9,
        "it pays out again"
    );
    assert!(stalled.wait(1).velocity().length() < 1.0, "no speed is stored up");
}

#[test]
fn a_minute_of_pumping_and_reeling_stays_under_the_cap() {
    for cap in [25, 60] {
        let mut run = drawn_back(ring().set("rope.max_speed", cap), 30.0);
        for _ in 0..7200 {
            let way = if run.velocity().x < 0.0 { Button::Left } else { Button::Right };
            let reel = if run.velocity().y > 0.0 { Button::Up } else { Button::Down };
            run = run.press(ROPE.with(way).with(reel));
        }
        assert_sound(&run);
        assert!(run.most(|world| world.velocity().length()) > 20.0 && run.world.rope().is_some());
    }
}

#[test]
fn a_rope_wound_round_a_pillar_holds_32_corners_and_then_breaks() {
    let pillar = Run::flat(&block([100.0, 50.0], [100.1, 50.1])).set_all(NO_AIDS).set("world.gravity", 0.1);
    let wound =
        pillar.centred(vector(100.05, 42.0)).moving(30.0, 0.0).until_seen(ROPE.with_aim(90.0), "rope_broke");
    assert_sound(&wound);
    assert_eq!(wound.most(|world| world.rope().map_or(0.0, |rope| rope.wraps() as f64)), 32.0);
    assert_near(wound.velocity().length(), 30.0, 0.6);
    assert!(wound.hold(ROPE, 9).world.rope().is_none());
}

#[test]
fn a_rope_wound_to_its_end_leaves_the_player_outside_the_pillar() {
    let pillar = Run::flat(&block([100.0, 50.0], [101.0, 51.0])).set_all(NO_AIDS);
    let wound = pillar.centred(vector(100.5, 44.0)).moving(45.0, 0.0).hold(ROPE.with_aim(90.0), 600);
    assert_sound(&wound);
    assert!(wound.count("wrapped") >= 4);
}

#[test]
fn a_platform_that_drags_the_player_against_a_wall_breaks_the_rope() {
    let crane = "[[platform]]\nsize = [4, 1]\npath = [[100, 21], [200, 21]]\nspeed = 5\n".to_owned();
    let slit = block([104.0, 1.0], [105.0, 19.0]) + &block([104.0, 19.3], [105.0, 19.9]);
    let in_the_way = block([104.0, 1.0], [105.0, 30.0]);
    for obstacle in [slit, in_the_way] {
        let towed = Run::flat(&(crane.clone() + &obstacle)).at(100.0, 14.0).hold(ROPE.with_aim(90.0), 900);
        assert_sound(&towed);
        assert!(towed.saw(Event::RopeBroke));
    }
}

#[test]
fn an_edit_that_removes_the_hold_or_cuts_the_rope_lets_it_go() {
    let held = Run::on(".o.\n...\n...\n.P.\n...\n###").hold(ROPE.with_aim(90.0), 2);
    for (map, holds) in [
        ("#o.\n...\n...\n.P.\n...\n###", true),
        ("...\n...\n...\n.P.\n...\n###", false),
        (".o.\n.#.\n...\n.P.\n...\n###", false),
    ] {
        let mut world = held.world;
        let after = Run::on(map);
        world.refit_after_reload(&after.stage, &after.tuning);
        assert_eq!(world.rope().is_some(), holds, "{map}");
    }
}
