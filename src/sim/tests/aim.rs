//! What a throw catches.

use super::*;
use crate::math::angle_of;

/// Standing at (100.5, 1), under `tables`.
fn caught(run: Run, input: Input) -> Option<Vector> {
    let marked = run.world.rope_target(&run.stage, &run.tuning, input);
    let thrown = run.press(input.with(Button::Rope));
    assert_eq!(marked, thrown.world.rope().map(|rope| rope.anchor()), "the marker shows what is caught");
    marked
}

const CENTRE: Vector = vector(100.5, 1.0 + HALF.y);

fn ceiling(height: f64) -> Run {
    Run::flat(&block([50.0, CENTRE.y + height], [150.0, 40.0]))
}

#[test]
fn the_fan_looks_up_and_ahead() {
    for (input, angle) in
        [(NOTHING, 50.0), (LEFT, 130.0), (NOTHING.with(Button::Up), 90.0), (NOTHING.with_aim(112.5), 112.5)]
    {
        assert_near(angle_of(caught(ceiling(7.0), input).unwrap() - CENTRE), angle, 1e-6);
    }
}

#[test]
fn nothing_is_caught_beyond_reach_through_a_solid_or_on_slick() {
    for mode in ["auto", "pointer"] {
        let up = NOTHING.with_aim(90.0);
        assert!(caught(ceiling(10.99).set("rope.aim", mode), up).is_some());
        assert!(caught(ceiling(11.01).set("rope.aim", mode), up).is_none());
        let behind_slick =
            Run::on("#########\n....o....\nXXXXXXXXX\n.\n.\n....P....\n#########").set("rope.aim", mode);
        assert!(caught(behind_slick.clone(), up).is_none() && caught(behind_slick, NOTHING).is_none());
        let behind_boards = Run::on("#########\n=========\n.\n.\n....P....\n#########").set("rope.aim", mode);
        assert_eq!(caught(behind_boards, up).map(|hold| hold.y), Some(5.0));
    }
    assert!(caught(ceiling(7.0).set("rope.enabled", false), NOTHING).is_none());
}

#[test]
fn the_assist_widens_an_aim_by_its_degrees() {
    let beam = Run::flat(&block([CENTRE.x - 3.0, 9.0], [CENTRE.x, 9.1])).set("rope.aim", "pointer");
    assert!(caught(beam.clone(), NOTHING.with_aim(79.0)).is_some());
    assert!(caught(beam.clone(), NOTHING.with_aim(77.0)).is_none());
    assert!(caught(beam.set("rope.aim_assist", 0), NOTHING.with_aim(89.0)).is_none());
}

#[test]
fn rings_come_first_and_in_ring_mode_alone() {
    let room = Run::on("############\n.......o....\n.\n.\n.\n.\n.....P......\n############");
    assert_eq!(caught(room.clone(), NOTHING), Some(vector(7.5, 6.5)));
    assert_eq!(caught(room.clone(), NOTHING.with_aim(120.0)).map(|hold| hold.y.round()), Some(7.0));
    assert_eq!(caught(room.set("rope.aim", "rings"), NOTHING.with_aim(120.0)), None);
    assert_eq!(caught(ceiling(7.0).set("rope.aim", "rings"), NOTHING), None);
}

#[test]
fn a_held_button_keeps_trying() {
    let run = Run::flat(&block([120.0, 8.0], [150.0, 9.0])).until_seen(RIGHT.with(Button::Rope), "attached");
    assert_near(run.rope().anchor().distance(run.centre()), 11.0, 2.0 * TOP * DT);
}

#[test]
fn the_marker_slides_along_a_ceiling_without_flicker() {
    let run = ceiling(9.0).hold(RIGHT, 20).mark().hold(LEAP, 60).hold(RIGHT, 120);
    let marks: Vec<Vector> =
        run.history.iter().map(|world| world.rope_target(&run.stage, &run.tuning, RIGHT).unwrap()).collect();
    assert!(marks.windows(2).all(|two| two[0].distance(two[1]) < 0.5));
}

#[test]
fn with_nothing_held_the_fan_looks_the_way_of_travel() {
    assert!(caught(ceiling(7.0).moving(-9.0, 0.0), NOTHING).unwrap().x < CENTRE.x);
}

#[test]
fn the_fan_passes_over_holds_that_would_swing_badly() {
    let slope = "[[solid]]\npoints = [[103, 1], [113, 1], [113, 11]]\n".to_owned();
    assert_eq!(caught(Run::flat(&slope), NOTHING), None);
    let roof = block([90.0, CENTRE.y + 7.0], [103.0, 20.0]);
    let near = CENTRE + direction(50.0) * 2.0;
    for poor in
        [block([106.0, 1.0], [107.0, 20.0]), block([near.x - 0.2, near.y], [near.x + 0.2, near.y + 0.1])]
    {
        assert_eq!(caught(Run::flat(&(poor + &roof)), NOTHING).map(|hold| hold.y), Some(CENTRE.y + 7.0));
    }
}
