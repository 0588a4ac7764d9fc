//! Whatever is met first in a tick counts first.

use super::*;

/// Thrown along a row of tiles at ten tiles a tick, from x = 0.5.
fn hurled(row: &str, tables: &str) -> Run {
    let run = Run::with(&format!("{row}{}\n{}", ".".repeat(30), "#".repeat(40)), tables);
    run.set("run.bleed", 0).moving(1200.0, 0.0).press(RIGHT)
}

#[test]
fn spikes_before_the_goal_kill_and_spikes_behind_it_do_not() {
    let spiked = hurled("P..^..G", "");
    assert_eq!(spiked.events, [Event::Died]);
    assert_near(spiked.feet().x, 3.0 + 0.15 - HALF.x, 1e-9);
    assert_eq!(hurled("P..G..^", "").events, [Event::Finished]);
}

#[test]
fn nothing_beyond_the_end_of_a_life_is_reached() {
    assert_eq!(hurled("P.*.^.*C", "").events, [Event::Collected { index: 0 }, Event::Died]);
}

#[test]
fn a_pad_throws_the_player_clear_of_the_spikes_behind_it() {
    let thrown = hurled("P.....^", "[[pad]]\nat = [3.5, 1]\nheight = 4\nlength = 0").until_apex(NOTHING);
    assert_eq!(thrown.count("died"), 0);
    assert_near(thrown.feet().x, 3.0 - HALF.x, 1e-9);
    assert_as_typed(thrown.height(), 4.0);
}

#[test]
fn a_hopper_that_passes_right_through_the_player_in_one_tick_kills() {
    // It goes 1.67 tiles a tick, and the two boxes together are 1.2 wide.
    for start in 0..10 {
        let from = 98.0 - f64::from(start) / 6.0;
        let hopper = format!("[[hopper]]\npath = [[{from}, 1], [106, 1]]\nspeed = 200");
        assert!(Run::flat(&hopper).wait(4).saw(Event::Died), "from {from}");
    }
}
