//! Paths, loops and orbits, and the touch that sets a mover off.

use super::*;

const RING: ObjectRef = ObjectRef::Ring(0);
const PLATFORM: ObjectRef = ObjectRef::Platform(0);

#[track_caller]
fn assert_at(got: Vector, [x, y]: [f64; 2]) {
    assert!(got.distance(vector(x, y)) < 1e-6, "{got} is not [{x}, {y}]");
}

#[test]
fn an_orbit_takes_its_period_and_a_positive_one_is_anticlockwise() {
    for (period, quarter) in [(3.0, [50.0, 24.0]), (-3.0, [50.0, 16.0])] {
        let wheel =
            format!("[[ring]]\npath = [[54, 20]]\norbit = {{ centre = [50, 20], period = {period} }}");
        let places = Run::flat(&wheel).wait(3600).places(RING);
        assert_at(places[90], quarter);
        assert_at(places[3600], [54.0, 20.0]);
        assert!(places.iter().all(|place| (place.distance(vector(50.0, 20.0)) - 4.0).abs() < 1e-9));
    }
}

#[test]
fn copies_stand_evenly_round_an_orbit_and_a_phase_is_a_head_start() {
    let wheel =
        "[[saw]]\npath = [[54, 20]]\nphase = 0.25\norbit = { centre = [50, 20], period = 2, count = 4 }";
    let run = Run::flat(wheel);
    for (copy, place) in (0..).zip([[50.0, 24.0], [46.0, 20.0], [50.0, 16.0], [54.0, 20.0]]) {
        assert_at(run.place(ObjectRef::Saw(copy)), place);
    }
    let shuttle = "[[ring]]\npath = [[0, 9], [8, 9]]\nspeed = 2\nwait = 1\nphase = 0.6";
    assert_at(Run::flat(shuttle).place(RING), [6.0, 9.0]);
}

#[test]
fn a_swing_rocks_its_angle_each_way_in_one_period() {
    let hook = "[[ring]]\npath = [[50, 16]]\norbit = { centre = [50, 20], period = 2, swing = 30 }";
    let places = Run::flat(hook).wait(240).places(RING);
    let low = 20.0 - 2.0 * 3.0_f64.sqrt();
    for (tick, place) in [(60, [52.0, low]), (120, [50.0, 16.0]), (180, [48.0, low]), (240, [50.0, 16.0])] {
        assert_at(places[tick], place);
    }
}

#[test]
fn a_loop_goes_round_and_rests_at_its_start() {
    let triangle = "[[ring]]\npath = [[0, 9], [3, 9], [3, 13]]\nspeed = 2\nloop = true\nwait = 1";
    let places = Run::flat(triangle).wait(960).places(RING);
    for (time, place) in [(2.5, [3.0, 11.0]), (4.75, [1.5, 11.0]), (6.5, [0.0, 9.0]), (8.0, [2.0, 9.0])] {
        assert_at(places[(time * TICKS) as usize], place);
    }
}

#[test]
fn an_orbiting_platform_stays_level_and_carries_the_player_round() {
    let car = "[[platform]]\nsize = [3, 0.5]\npath = [[106, 20]]\norbit = { centre = [100, 20], period = 2 }";
    let ride = Run::flat(car).at(106.0, 20.0).wait(600);
    assert!(ride.was_always(Stance::Ground));
    assert!(
        ride.history
            .iter()
            .zip(ride.places(PLATFORM))
            .all(|(world, top)| world.position().distance(top) < 1e-6)
    );
}

const SLED: &str =
    "[[platform]]\nsize = [4, 1]\npath = [[100, 9], [120, 9]]\nspeed = 10\nwait = 1\ndrive = 'touch'";

#[test]
fn a_touched_mover_gathers_speed_rests_at_the_end_and_goes_back_slowly() {
    assert_at(Run::flat(SLED).wait(500).place(PLATFORM), [100.0, 9.0]);
    // It reaches 10 tiles a second in 0.3 s and 1.5 tiles, so it arrives at 2.15 s. It goes back at 5.
    let places =
        Run::flat(SLED).at(100.0, 9.0).until_seen(NOTHING, "started").mark().wait(840).places(PLATFORM);
    for (time, x) in
        [(0.15, 100.375), (0.3, 101.5), (2.0, 118.5), (2.15, 120.0), (3.15, 120.0), (7.0, 100.75)]
    {
        assert_at(places[(time * TICKS).round() as usize], [x, 9.0]);
    }
}

#[test]
fn a_jump_just_after_a_touched_platform_stops_still_takes_its_speed() {
    let stopped = Run::flat(SLED).at(100.0, 9.0).until_seen(NOTHING, "stopped");
    assert_near(stopped.clone().wait(6).press(JUMP).velocity().x, 10.0, 1e-6);
    assert_near(stopped.wait(30).press(JUMP).velocity().x, 0.0, 1e-6);
}

#[test]
fn a_saw_kills_within_its_radius_less_the_margin_however_fast_it_goes() {
    let saw = |x: f64, y: f64| {
        Run::flat(&format!("[[saw]]\nradius = 1.15\npath = [[{x}, {y}]]")).wait(2).saw(Event::Died)
    };
    let corner = vector(100.5, 1.0) + HALF * vector(1.0, 2.0);
    assert!(saw(corner.x + 0.99, 1.5) && !saw(corner.x + 1.01, 1.5));
    assert!(saw(corner.x + 0.7, corner.y + 0.7) && !saw(corner.x + 0.72, corner.y + 0.72));
    let blade = "[[saw]]\nradius = 0.2\npath = [[98, 1.5], [120, 1.5]]\nspeed = 200";
    assert!(Run::flat(blade).wait(3).saw(Event::Died));
}
