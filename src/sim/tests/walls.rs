//! Sliding on walls and jumping off them.

use super::*;

fn beside_a_wall() -> Run {
    Run::flat(&block([100.0, 1.0], [101.0, 200.0])).at(100.0 - HALF.x, 100.0)
}

#[test]
fn a_slide_gains_speed_slowly_up_to_its_top() {
    let sliding = beside_a_wall().hold(RIGHT, 2).mark().hold(RIGHT, 12);
    assert_near(sliding.history[0].velocity().y - sliding.velocity().y, 12.0 * 0.1, 1e-9);
    let steady = sliding.hold(RIGHT, 60);
    assert_eq!((steady.stance(), steady.velocity().y), (Stance::WallSlide, -4.0));
    assert_eq!(steady.wait(1).stance(), Stance::JumpDescent);
}

#[test]
fn slick_walls_and_the_edges_of_the_map_give_no_hold() {
    let slick = Run::on(&format!("PX\n{}", ".X\n".repeat(30))).set("air_jumps", "[]");
    let switched_off = beside_a_wall().set_all(["air_jumps=[]", "wall.enabled=false"]);
    for (run, held) in [(slick.clone(), RIGHT), (slick, LEFT), (switched_off, RIGHT)] {
        assert!(run.hold(held, 30).hold(held.with(Button::Jump), 9).was_always(Stance::JumpDescent));
    }
}

#[test]
fn a_wall_jump_has_its_own_height_time_and_push() {
    let top = beside_a_wall().hold(RIGHT, 30).mark().until_apex(JUMP);
    assert_as_typed(top.height(), 2.9);
    assert_near(top.time(), 0.34, DT);
    assert_eq!(top.history[1].velocity().x, -13.0);
}

#[test]
fn steering_returns_gradually_after_a_wall_jump() {
    let off = beside_a_wall().hold(RIGHT, 30).mark().hold(LEAP, 14);
    let gains: Vec<f64> =
        off.history[1..].windows(2).map(|two| two[1].velocity().x - two[0].velocity().x).collect();
    assert!(gains.is_sorted() && gains[0] < 0.01 && gains[12] > 0.1, "{gains:?}");
}

#[test]
fn a_jump_off_a_leaning_wall_is_pushed_along_its_normal() {
    let top = vector(100.0, 1.0) + direction(70.0) * 100.0;
    let face = format!("[[solid]]\npoints = [[100, 1], [{0}, 1], [{0}, {1}]]", top.x, top.y);
    let sliding = Run::flat(&face).at(119.0, 60.0).until(RIGHT, |now| now.stance() == Stance::WallSlide);
    let takeoff = 2.0 * 2.9 / 0.34;
    let gravity = 2.0 * 2.9 / (0.34 * 0.34);
    let wanted = direction(160.0) * 13.0 + vector(0.0, takeoff - gravity * DT);
    assert!(sliding.press(JUMP).velocity().distance(wanted) < 1e-6);
}

fn climb(mut run: Run, held: impl Fn(usize) -> Input) -> f64 {
    for jump in 0..6 {
        let toward = held(jump);
        run = run.until(toward.with(Button::Jump), |now| now.stance() == Stance::WallSlide).press(toward);
    }
    run.height()
}

#[test]
fn one_wall_is_no_ladder_unless_the_key_says_so() {
    let gentle = beside_a_wall().set("wall.jump_push", 3);
    assert_as_typed(climb(gentle.clone(), |_| RIGHT), 2.9);
    assert!(climb(gentle.set("wall.ladder", true), |_| RIGHT) > 5.0 * 2.9);
}

#[test]
fn a_chimney_can_be_climbed() {
    let chimney = block([100.0, 1.0], [101.0, 200.0]) + &block([96.0, 1.0], [97.0, 200.0]);
    let run = Run::flat(&chimney).at(100.0 - HALF.x, 100.0);
    assert!(climb(run, |jump| [LEFT, RIGHT][jump % 2]) > 5.0 * 2.9);
}

#[test]
fn a_wall_jump_refills_the_chain_only_if_the_key_says_so() {
    for refill in [false, true] {
        let spent = beside_a_wall().set("wall.refill", refill).at(99.0, 100.0).press(JUMP);
        let off = spent.until(RIGHT, |now| now.stance() == Stance::WallSlide).press(JUMP);
        assert_eq!(off.world.air_jumps_left(&off.tuning), usize::from(refill));
    }
}

#[test]
fn a_jump_from_lower_down_or_off_another_wall_has_the_plain_height() {
    let two_walls = block([100.0, 1.0], [101.0, 200.0]) + &block([110.0, 1.0], [111.0, 200.0]);
    let jumped = Run::flat(&two_walls).at(100.0 - HALF.x, 100.0).press(JUMP).wait(1);
    for next in [vector(100.0 - HALF.x, 95.0), vector(110.0 - HALF.x, 102.0)] {
        assert_as_typed(jumped.clone().carried_to(next).moving(0.0, 0.0).until_apex(JUMP).height(), 2.9);
    }
}

#[test]
fn an_overhang_is_a_wall_up_to_thirty_degrees() {
    for (lean, event) in [(29.0, Event::WallJumped), (31.0, Event::AirJumped)] {
        let [head, foot] = [5.0, -5.0].map(|along| vector(100.0, 50.0) + direction(90.0 + lean) * along);
        let face = format!("[[solid]]\npoints = [{head}, {foot}, [110, 60]]");
        assert!(Run::flat(&face).centred(vector(99.9, 50.0) - HALF).press(JUMP).saw(event), "{lean}°");
    }
}
