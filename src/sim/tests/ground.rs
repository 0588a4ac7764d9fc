//! Floors, slopes and ramps, and the faults that they are known for.

use super::*;

/// A long ramp at `angle` that rises to the right from (100, 1).
fn ramp(angle: f64, length: f64) -> Run {
    let end = vector(100.0, 1.0) + direction(angle) * length;
    Run::flat(&format!("[[solid]]\npoints = [[100, 1], [{0}, 1], [{0}, {1}]]", end.x, end.y)).at(90.0, 1.0)
}

#[test]
fn no_seam_slows_a_run_a_slide_or_a_jump_along_a_ceiling() {
    let floor = Run::on(&format!("P\n{}", "#X".repeat(105))).hold(RIGHT, 20).mark().hold(RIGHT, 2200);
    assert!(floor.was_always(Stance::Ground) && floor.least(|world| world.velocity().x) == TOP);
    assert_near(floor.moved().x, TOP * floor.time(), 1e-6);

    let wall = Run::on(&format!("P#\n{}##", ".#\n".repeat(44))).hold(RIGHT, 100).mark().hold(RIGHT, 1200);
    assert!(wall.was_always(Stance::WallSlide));
    assert_near(wall.moved().y, -4.0 * wall.time(), 1e-6);

    let tunnel = Run::on(&format!("{0}\n.\nP\n{0}", "#X".repeat(50))).hold(RIGHT, 20).mark();
    let hopping = (0..12).fold(tunnel, |run, _| run.hold(LEAP, 30).hold(RIGHT, 30));
    assert_eq!(hopping.least(|world| world.velocity().x), TOP);
    assert_near(hopping.moved().x, TOP * hopping.time(), 1e-3);
}

#[test]
fn feet_exactly_level_with_a_joint_in_a_wall_or_with_its_foot_find_no_ledge() {
    let wall = Run::on("P#\n.X\n.X\n..\n..");
    for height in [4.0, 2.0] {
        let pushed = wall.clone().at(1.0 - HALF.x, height).moving(9.0, -3.0).press(RIGHT);
        assert!(pushed.events.is_empty() && pushed.velocity().y < -3.0, "at {height}");
    }
}

#[test]
fn standing_still_never_drifts() {
    let on_tiles = Run::on("P\n.\n\\\n#").until_landed(NOTHING).mark();
    let on_a_ramp = ramp(23.0, 30.0).at(110.0, 9.0).until_landed(NOTHING).mark();
    for standing in [Run::flat(""), on_tiles, on_a_ramp] {
        let stood = standing.wait(1200);
        assert!(stood.was_always(Stance::Ground));
        assert!(stood.most(|world| world.position().distance(stood.history[0].position())) < 1e-9);
    }
}

#[test]
fn the_feet_keep_to_the_ground_down_a_slope_over_a_crest_and_through_a_dip() {
    let hills = r"
        P.................................
        ###\........./\......../##\.......
        ####\......./##\....../####\......
        #####\...../####\..../######\.....
        ######\.../######\../########\....
        #######\./########\/##########\...
        ##################################";
    let there = Run::on(hills).until(RIGHT, |now| now.feet().x > 33.0);
    let back = there.until(LEFT, |now| now.feet().x < 1.0);
    assert!(back.was_always(Stance::Ground));
    assert!(back.longest_step() < 2.0 * TOP * DT);
}

#[test]
fn a_slope_changes_the_top_speed_by_its_curve() {
    let up = ramp(45.0, 200.0).hold(RIGHT, 600);
    assert_near(up.velocity().length(), TOP * (1.0 - 0.2 * 0.7), 1e-6);
    assert_near(up.hold(LEFT, 200).velocity().length(), TOP * (1.0 + 0.7), 1e-6);
}

#[test]
fn a_slope_adds_to_the_run_and_speed_does_not_jump_at_its_foot() {
    let keys = ["run={accelerate=[[0,0],[1,1]],time_to_max=1}", "slope.acceleration_scale=5"];
    let on_it = ramp(45.0, 200.0).set_all(keys).at(150.0, 53.0).until_landed(NOTHING);
    assert_near(on_it.clone().hold(LEFT, 60).velocity().length(), (TOP + 5.0) / 2.0, 0.01);
    assert_near(on_it.hold(RIGHT, 60).velocity().length(), (TOP - 0.6 * 5.0) / 2.0, 0.01);

    let speeds = ramp(30.0, 200.0).hold(RIGHT, 20).mark().hold(RIGHT, 300).history;
    assert!(
        speeds
            .windows(2)
            .all(|two| (two[0].velocity().length() - two[1].velocity().length()).abs() <= 14.0 * DT + 1e-9)
    );
}

#[test]
fn a_face_is_ground_only_up_to_the_steepest_angle() {
    assert!(ramp(49.0, 50.0).hold(RIGHT, 400).moved().y > 10.0);
    assert!(ramp(51.0, 50.0).hold(RIGHT, 400).height() < 0.3);
    assert!(ramp(51.0, 50.0).set("slope.max_angle", 52).hold(RIGHT, 400).moved().y > 10.0);
}

#[test]
fn a_ramp_launches_at_its_own_angle_and_speed() {
    let off = ramp(30.0, 6.0).until_airborne(RIGHT);
    let before = off.history[off.history.len() - 2].velocity();
    assert!(off.velocity().distance(direction(30.0) * before.length()) < 0.2, "{}", off.velocity());
    assert_eq!(off.stance(), Stance::JumpAscent);
}

#[test]
fn a_crest_throws_only_a_player_who_is_fast_enough() {
    let crest = Run::flat("[[solid]]\npoints = [[50, 1], [50, 9], [100, 9], [108, 1]]").at(99.0, 9.0);
    assert!(crest.clone().moving(TOP * 1.7, 0.0).hold(RIGHT, 30).was_always(Stance::Ground));
    assert_eq!(crest.moving(TOP * 2.2, 0.0).hold(RIGHT, 30).stance(), Stance::JumpDescent);
}

#[test]
fn no_speed_passes_through_a_thin_wall_near_the_origin_or_far_from_it() {
    for wall in [20, 4090] {
        let run = Run::on(&format!("P{}#...\n{}", ".".repeat(wall - 1), "#".repeat(wall + 4)))
            .set("jump.ledge_lift", 0);
        for speed in [5.0, 119.0, 500.0, 1999.0] {
            for height in [1.0, 1.5] {
                let hit = run.clone().at(wall as f64 - 0.5, height).moving(speed, 0.0).hold(RIGHT, 9);
                assert_near(hit.most(|world| world.position().x), wall as f64 - HALF.x, 1e-9);
            }
        }
    }
}

#[test]
fn a_gap_as_wide_as_the_player_lets_them_through() {
    let shaft = Run::on(".P.\n#.#\n#.#\n#.#\n...\n###").set_all(["player.width=1", "player.height=1"]);
    assert_eq!(shaft.wait(200).feet(), vector(1.5, 1.0));
    let tunnel = Run::on(".####.\nP.....\n######").set_all(["player.width=1", "player.height=1"]);
    assert_near(tunnel.hold(RIGHT, 200).feet().x, 5.5, 1e-9);
}

#[test]
fn a_player_wedged_between_steep_faces_can_jump_out() {
    let faces = "[[solid]]\npoints = [[96, 1], [100, 1], [96, 13]]\n[[solid]]\npoints = [[100, 1], [104, 1], [104, 13]]";
    let wedged = Run::flat(faces).at(100.2, 9.0).wait(300);
    assert_eq!(wedged.stance(), Stance::Ground);
    assert_as_typed(wedged.mark().until_apex(JUMP).height(), HEIGHT);
}

#[test]
fn pushing_at_a_face_too_steep_to_stand_on_does_not_climb_it() {
    let from_rest = ramp(55.0, 80.0).set("wall.enabled", false).at(120.0, 31.0).hold(RIGHT, 240);
    assert!(from_rest.moved().y < -20.0, "{}", from_rest.moved());
}

#[test]
fn landing_downhill_turns_some_of_the_fall_into_speed() {
    let landed =
        |across: f64| ramp(45.0, 80.0).at(120.0, 21.4).moving(across, -24.0).until_landed(NOTHING).velocity();
    assert_eq!(landed(0.0).length(), 0.0);
    assert!(landed(-6.0).length() > 1.5 * 6.0 && landed(-6.0).length() <= 2.0 * 6.0);
}

#[test]
fn a_low_step_is_walked_up_and_fallen_off() {
    let step = |height: f64| Run::flat(&block([102.0, 1.0], [104.0, 1.0 + height])).hold(RIGHT, 90);
    assert!(step(0.24).feet().x > 105.0 && step(0.26).feet().x < 102.0);
    assert_eq!(step(0.05).count("landed"), 1);
}
