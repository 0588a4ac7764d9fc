use super::*;
use crate::math::DT;
use crate::sim::Button;

/// The jump can be pressed from where its arc just reaches the far ledge, until coyote time runs out past the near one.
fn window_by_the_maths(gap: f64, course: &Course) -> f64 {
    let tuning = &course.tuning;
    let jump = &tuning.jump;
    let flight = jump.time_to_apex + jump.time_to_fall * (1.0 + jump.ledge_lift / jump.max_height).sqrt();
    flight - (gap - tuning.player.width) / tuning.run.max_speed + jump.coyote_time
}

#[test]
fn the_window_of_a_plain_gap_is_within_two_ticks_of_the_maths() {
    let cases: [(usize, &[&str]); 7] = [
        (3, &[]),
        (5, &[]),
        (7, &[]),
        (8, &[]),
        (6, &["jump.coyote_time=0"]),
        (6, &["jump.ledge_lift=0", "jump.time_to_apex=0.5"]),
        (5, &["run.max_speed=8"]),
    ];
    for (gap, sets) in cases {
        let course = level(&gaps(&[(gap, 8)]), "", &[&ON_FOOT, sets].concat());
        let press = test(&course, 0).tightest.unwrap();
        let wanted = window_by_the_maths(gap as f64, &course);
        println!("{gap} {sets:?}: {} for {wanted}", press.window);
        assert!((press.window - wanted).abs() <= 2.0 * DT, "{gap}, {sets:?}: {press:?} for {wanted}");
        assert_eq!((press.key, press.is_release), (Button::Jump, false));
        let inputs: Vec<_> = press.replay.inputs().collect();
        let tick = press.tick.0 as usize;
        assert!(inputs[tick].presses(Button::Jump, inputs[tick - 1]));
    }
}

#[test]
fn the_tightest_press_is_at_the_widest_gap() {
    let course = level(&gaps(&[(4, 9), (7, 9), (5, 9)]), "", &ON_FOOT);
    (1..=4).for_each(|seed| assert_is_at_the_second_gap(&course, seed));
}

fn assert_is_at_the_second_gap(course: &Course, seed: u64) {
    let request = Request { players: 0, seed, budget: BUDGET };
    let press = playtest(course, request, &|_| Continue(())).unwrap().tightest.unwrap();
    let edge = 12.0 + 4.0 + 9.0;
    assert!((press.place.x - edge).abs() < 2.0, "{}", press.place);
    assert!((press.window - window_by_the_maths(7.0, course)).abs() <= 2.0 * DT, "{}", press.window);
}

#[test]
fn a_kind_way_round_counts_though_it_is_slower() {
    let map = "
        ...........======.............
        ..............................
        .P..........................G.
        XXXXXXXXXX........XXXXXXXXXXXX";
    let course = level(map, "", &ON_FOOT);
    let window = test(&course, 1).tightest_window().unwrap();
    assert!(window > 2.0 * window_by_the_maths(8.0, &course), "{window}");
}
