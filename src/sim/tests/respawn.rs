//! There is always a way back.

use super::*;

const RESPAWN: Input = NOTHING.with(Button::Respawn);
/// `player.respawn_time`, in ticks.
const DEAD_FOR: u32 = 48;

#[test]
fn the_respawn_button_goes_back_to_the_checkpoint_with_the_clock_running() {
    let stuck = Run::on("P.C.....\nXXXX..XX\nXXXX..XX\nXXXXXXXX").hold(RIGHT, 50).wait(70);
    let back = stuck.mark().hold(RESPAWN.with(Button::NoDamage), 200);
    assert_eq!(back.events, [Event::Died, Event::Respawned]);
    assert_eq!((back.feet(), back.world.tick.0), (vector(2.5, 3.0), 320));
}

#[test]
fn a_checkpoint_under_a_platform_respawns_on_time_in_the_nearest_room() {
    let slab = "[[platform]]\nsize = [2, 0.25]\npath = [[4.5, 1.25]]\nspeed = 0";
    let dead = Run::with("P...C...^\n#########", slab).until_seen(RIGHT, "died");
    let back = dead.wait(DEAD_FOR);
    assert_eq!((back.stance(), back.feet()), (Stance::Ground, vector(4.5, 1.25)));
}

#[test]
fn a_checkpoint_that_is_walled_in_by_a_platform_sends_the_player_to_the_start() {
    let plug = "[[platform]]\nsize = [40, 30]\npath = [[25, 70], [25, 30]]\nspeed = 10\nwait = 99";
    let row = format!("P{0}C{0}", ".".repeat(24));
    let reached = Run::with(&format!("{row}\n{}", "#".repeat(50)), plug).until_seen(RIGHT, "checkpoint");
    let back = reached.until_seen(NOTHING, "died").wait(DEAD_FOR);
    assert_eq!((back.stance(), back.feet()), (Stance::Ground, vector(0.5, 1.0)));
}

#[test]
fn a_respawn_over_nothing_waits_for_a_press_and_can_be_jumped_from() {
    for pit in ["......", "^^^^^^"] {
        let map = format!(".....C......\nP...........\n###......###\n###{pit}###");
        let dead = Run::on(&map).at(5.5, 3.0).until_seen(NOTHING, "died");
        let waiting = dead.hold(RIGHT, 1000);
        assert_eq!((waiting.count("died"), waiting.feet()), (1, vector(5.5, 3.0)));
        let away = waiting.mark().until_landed(LEAP);
        assert!(away.saw(Event::Jumped) && !away.saw(Event::Died));
    }
}

#[test]
fn a_respawn_over_safe_ground_falls_to_it() {
    let back = Run::on("P\n.\n.\n#").press(RESPAWN).wait(DEAD_FOR + 60);
    assert_eq!((back.stance(), back.feet().y), (Stance::Ground, 1.0));
}
