//! The rope is easy to use: a sloppy player on a keyboard is quick with it.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// Holds right, throws once it is falling, and lets go on the way up past the anchor; each up to 60 ms off.
fn cross_the_pit(mut run: Run, random: &mut Xoshiro128PlusPlus) -> Option<f64> {
    const SLIP: u32 = 7;
    let swing = RIGHT.with(Button::Rope);
    let wants_to_throw = |now: &Run| now.stance() != Stance::Ground && now.velocity().y < -2.0;
    let wants_to_let_go = |now: &Run| {
        now.world.rope().is_some_and(|rope| (now.centre() - rope.pivot()).normalize().x > direction(35.0).y)
    };
    let is_over = |now: &Run| now.feet().x > 110.0 || now.stance() == Stance::Dead || now.time() > 30.0;
    while !is_over(&run) {
        let (held, cue): (_, &dyn Fn(&Run) -> bool) =
            if run.world.rope().is_some() { (swing, &wants_to_let_go) } else { (RIGHT, &wants_to_throw) };
        let on_cue =
            (run.clone().mark().until(held, |now| cue(now) || is_over(now)).history.len() - 1) as u32;
        run = run.hold(held, (on_cue + random.random_range(0..=2 * SLIP)).saturating_sub(SLIP).max(1));
        if held == RIGHT {
            run = run.until(swing, |now| now.world.rope().is_some() || is_over(now));
        } else {
            run = run.press(RIGHT);
        }
    }
    let landed = run.clone().until(RIGHT, |now| matches!(now.stance(), Stance::Ground | Stance::Dead));
    (landed.world.deaths == 0 && run.feet().x > 110.0).then(|| run.time())
}

#[test]
fn a_simple_sloppy_player_swings_over_a_long_pit_faster_than_running() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(8);
    let bank = format!("{}{}{}\n", "#".repeat(10), ".".repeat(100), "#".repeat(40));
    let roofed = format!("{}\n{}........P\n{}", "#".repeat(150), ".\n".repeat(6), bank.repeat(6));
    let pit = Run::on(&roofed);
    let running = Run::flat("").until(RIGHT, |now| now.moved().x > 110.0 - 8.5).time();
    let times: Vec<f64> = (0..100).filter_map(|_| cross_the_pit(pit.clone(), &mut random)).collect();
    let in_time = times.iter().filter(|&&time| time < running).count();
    assert!(in_time >= 95, "{} crossed, {in_time} of them in under {running} s", times.len());
}
