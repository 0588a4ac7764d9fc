//! Jumps in the air: arcs, curves and the glide.

use super::*;

fn sky() -> Run {
    Run::flat("").at(100.0, 500.0)
}

fn curve(keys: &str) -> Run {
    sky().set("air_jumps", format!("[{{kind='curve',{keys}}}]"))
}

#[test]
fn a_triple_jump_is_two_arcs_and_then_no_more() {
    let mut run = sky().set("air_jumps", "[{kind='arc',scale=0.8},{kind='arc',scale=0.5,time_to_apex=0.2}]");
    for (scale, time, left) in [(0.8, 0.38, 1), (0.5, 0.2, 0)] {
        run = run.wait(1).mark().until_apex(JUMP);
        assert_as_typed(run.height(), HEIGHT * scale);
        assert_near(run.time(), time, DT);
        assert_eq!(
            (run.history[1].stance(), run.world.air_jumps_left(&run.tuning)),
            (Stance::DoubleJump, left)
        );
    }
    assert!(run.wait(1).mark().hold(JUMP, 20).events.is_empty());
}

#[test]
fn an_air_jump_has_its_own_time_down() {
    let top = sky().set("air_jumps", "[{kind='arc',scale=1,time_to_fall=0.6}]").until_apex(JUMP);
    assert_near(top.until(JUMP, |now| now.moved().y <= 0.0).time(), 0.38 + 0.6, DT);
}

#[test]
fn an_empty_chain_leaves_no_air_jump_or_glide() {
    assert!(sky().set("air_jumps", "[]").hold(JUMP, 9).hold(GLIDE, 9).was_always(Stance::JumpDescent));
}

#[test]
fn the_ground_refills_the_chain() {
    let spent = Run::flat("").hold(JUMP, 20).wait(1).hold(JUMP, 20);
    assert_eq!(spent.world.air_jumps_left(&spent.tuning), 0);
    assert_eq!(spent.until_landed(NOTHING).hold(JUMP, 20).wait(1).press(JUMP).count("air_jumped"), 2);
}

#[test]
fn a_jump_never_slows_a_faster_rise() {
    let rising = sky().moving(0.0, 40.0);
    let jumped = rising.clone().press(JUMP);
    let coasted = rising.wait(1);
    assert!(jumped.velocity().y >= coasted.velocity().y);
    assert!(jumped.until_apex(NOTHING).height() >= coasted.until_apex(NOTHING).height() * 0.999);
}

#[test]
fn a_hover_holds_its_height_until_its_time_is_up() {
    let hover = curve("vertical=[[0,0],[1,0]],vertical_speed=0,max_time=0.5,blend='override'").hold(JUMP, 60);
    assert_eq!(hover.moved(), Vector::ZERO);
    assert!(hover.press(JUMP).velocity().y < 0.0);
}

#[test]
fn a_jetpack_stays_at_its_last_value_until_let_go() {
    let keys = "vertical=[[0,0],[1,1]],vertical_speed=8,max_time=0.5,infinite_hold=true,blend='override'";
    let flying = curve(keys).hold(JUMP, 240);
    assert_as_typed(flying.moved().y, 8.0 * 0.5 / 2.0 + 8.0 * 1.5);
    assert!(flying.wait(1).velocity().y < 8.0);
}

#[test]
fn a_dash_follows_its_forward_curve_the_way_held() {
    let keys = "vertical=[[0,0],[1,0]],vertical_speed=0,forward=[[0,1],[1,0.5]],forward_speed=20,max_time=0.25,blend='override'";
    for (held, sign) in [(Button::Right, 1.0), (Button::Left, -1.0)] {
        assert_as_typed(curve(keys).hold(JUMP.with(held), 30).moved().x, sign * 15.0 * 0.25);
    }
}

#[test]
fn add_is_an_offset_on_ordinary_motion_and_does_not_pile_up() {
    let added = curve("vertical=[[0,1],[1,1]],vertical_speed=5,max_time=1,blend='add'").hold(JUMP, 24);
    let plain = sky().wait(24);
    assert_near(added.velocity().y - plain.velocity().y, 5.0, 1e-9);
    assert_near(added.moved().y - plain.moved().y, 5.0 * 0.2, 1e-9);
}

#[test]
fn the_glide_opens_without_a_jolt_and_keeps_forward_speed() {
    let gliding = sky().moving(9.0, -24.0).hold(GLIDE, 18);
    assert_eq!((gliding.stance(), gliding.velocity()), (Stance::Glide, vector(9.0, -3.0)));
    // A smoothstep is at most 1.5 times as steep as a straight line.
    let steepest = 1.5 * 21.0 / 18.0;
    assert!(gliding.history.windows(2).all(|pair| pair[1].velocity().y - pair[0].velocity().y <= steepest));
}

#[test]
fn the_glide_button_spends_nothing_and_the_glide_can_be_taken_up_again() {
    let run = sky().hold(GLIDE, 30).wait(5).hold(JUMP, 50).wait(5).hold(JUMP, 30).wait(5).hold(JUMP, 30);
    let words: Vec<_> = run.events.iter().map(|event| event.word()).collect();
    assert_eq!(words, ["glide_opened", "air_jumped", "glide_opened", "glide_opened"]);
}

#[test]
fn a_timed_glide_is_not_renewed_by_letting_go() {
    let glide = curve("vertical=[[0,0],[1,0]],vertical_speed=0,max_time=0.5,blend='override',glide=true");
    let run = glide.hold(GLIDE, 40).wait(1).hold(GLIDE, 40).wait(1).hold(GLIDE, 40);
    assert_eq!(run.history.iter().filter(|world| world.stance() == Stance::Glide).count(), 60);
}

#[test]
fn the_endless_jumps_assist_never_runs_out_and_marks_the_run() {
    let assist = NOTHING.with(Button::EndlessJumps);
    let run = (0..9).fold(sky(), |run, _| run.hold(assist.with(Button::Jump), 9).press(assist));
    assert!(run.count("air_jumped") == 9 && run.world.assisted);
    assert!(!sky().hold(JUMP, 9).world.assisted);
}

#[test]
fn a_glide_button_that_is_already_held_waits_for_the_top_of_the_jump() {
    let both = JUMP.with(Button::Glide);
    let top = Run::flat("").press(GLIDE).until_apex(both);
    assert_as_typed(top.height(), HEIGHT);
    assert_eq!(top.press(both).stance(), Stance::Glide);
}

#[test]
fn a_press_that_only_opened_the_glide_still_jumps_on_landing() {
    let spent = sky().set("jump.landing_reach", 0).press(JUMP).wait(1);
    let run = spent.carried_to(vector(100.0, 1.5)).moving(0.0, -15.0).hold(JUMP, 9);
    assert!(run.saw(Event::GlideOpened) && run.saw(Event::Jumped));
}

#[test]
fn a_wall_takes_a_gliders_speed_for_good() {
    let past =
        Run::flat(&block([101.0, 49.0], [102.0, 52.0])).at(100.0, 50.0).moving(9.0, 0.0).hold(GLIDE, 200);
    assert!(past.feet().y < 47.0 && past.velocity().x == 0.0);
}

#[test]
fn a_glide_listed_first_is_played_first() {
    let glide = "{kind='curve',vertical=[[0,-1],[1,-1]],vertical_speed=3,max_time=1,infinite_hold=true,blend='override',glide=true}";
    let falling =
        Run::flat("").set("air_jumps", format!("[{glide},{{kind='arc',scale=0.5}}]")).at(100.0, 90.0);
    let gliding = falling.hold(JUMP, 60);
    assert_eq!((gliding.stance(), gliding.count("air_jumped")), (Stance::Glide, 0));
    assert_as_typed(gliding.wait(1).mark().until_apex(JUMP).height(), HEIGHT * 0.5);
}
