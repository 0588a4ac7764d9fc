//! Loose rigid bodies.

use super::*;
use crate::sim::Props;

/// Where the first prop is after each of the run's ticks.
fn follow(run: &Run) -> Vec<Vector> {
    let mut props = Props::new(&run.stage, &run.tuning);
    let step = |world| {
        props.step(&run.stage, &run.tuning, world);
        props.poses().next().unwrap().centre
    };
    run.history[1..].iter().map(step).collect()
}

#[test]
fn a_pad_throws_a_light_prop_and_a_heavy_one_to_the_same_spot() {
    let [light, heavy] = [1, 100].map(|mass| {
        let tables =
            format!("[[pad]]\nat = [20, 1]\nheight = 5\nlength = 12\n[[prop]]\nat = [20, 1]\nmass = {mass}");
        follow(&Run::flat(&tables).wait(400))
    });
    let flight = (2.0 * (2.0 * 5.0 / GRAVITY).sqrt() / DT) as usize;
    assert_near(light.iter().map(|centre| centre.y).fold(0.0, f64::max) - 1.4, 5.0, 0.05);
    assert_as_typed(light[flight - 1].x - 20.0, 12.0);
    assert!(light[flight].distance(heavy[flight]) < 0.001);
    assert!(light[399].distance(heavy[399]) < 0.01, "they come to rest at {} and {}", light[399], heavy[399]);
}

#[test]
fn the_player_pushes_a_prop_and_is_never_pushed_back() {
    let play = |tables: &str| Run::flat(tables).hold(RIGHT, 120).hold(LEAP, 60);
    let [light, heavy] = [1, 100].map(|mass| play(&format!("[[prop]]\nat = [103, 1]\nmass = {mass}")));
    assert!(light.history == play("").history && heavy.history == light.history);
    let [light, heavy] = [light, heavy].map(|run| follow(&run)[179].x - 103.0);
    assert!(light > 5.0 && heavy > 0.1 && heavy < light / 2.0, "moved {light} and {heavy}");
}

#[test]
fn a_pinned_prop_lets_the_player_pass() {
    let run = Run::flat(&("[[prop]]\nat = [103, 1]\n".to_owned() + &block([105.0, 1.0], [106.0, 9.0])))
        .hold(RIGHT, 240);
    assert_near(run.feet().x, 105.0 - HALF.x, 1e-9);
    assert!(follow(&run).iter().all(|centre| centre.x < 105.0));
}

#[test]
fn a_prop_that_is_resumed_in_flight_flies_on_as_it_would_have() {
    let run = Run::flat("[[pad]]\nat = [20, 1]\nheight = 5\nlength = 12\n[[prop]]\nat = [20, 1]").wait(60);
    let mut props = Props::new(&run.stage, &run.tuning);
    for (tick, world) in run.history[1..].iter().enumerate() {
        if tick == 30 {
            props = Props::resuming(&run.stage, &run.tuning, &props.state());
        }
        props.step(&run.stage, &run.tuning, world);
    }
    assert!(props.poses().next().unwrap().centre.distance(follow(&run)[59]) < 0.001);
}
