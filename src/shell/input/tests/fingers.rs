use TouchPhase::{Cancelled, Ended, Moved, Started};

use super::*;

#[test]
fn run_jump_and_rope_work_at_once() {
    let right = TouchLayout::on(SCREEN).stick.centre + vec2(60.0, 0.0);
    let mut player = Player::default();
    player.frame(&[
        touch(1, Started, right),
        touch(2, Started, button(Action::Jump)),
        touch(3, Started, button(Action::Rope)),
    ]);
    assert_eq!(player.tick(), Input::NONE.with_stick(1.0).with(Button::Jump).with(Button::Rope));
    player.frame(&[touch(2, Ended, Vec2::ZERO), touch(1, Cancelled, Vec2::ZERO)]);
    assert_eq!(player.tick(), Input::NONE.with(Button::Rope));
}

#[test]
fn one_thumb_can_roll_from_the_rope_onto_jump_and_drift_off() {
    let rope = button(Action::Rope);
    let jump = button(Action::Jump);
    let mut player = Player::default();
    assert_eq!(
        player.frame(&[touch(1, Started, rope), touch(1, Moved, Vec2::ZERO)]).holds(Button::Rope, 2),
        "##"
    );
    let both = Input::NONE.with(Button::Jump).with(Button::Rope);
    assert_eq!(player.frame(&[touch(1, Moved, rope.midpoint(jump))]).tick(), both);
}

#[test]
fn sliding_over_retry_does_not_press_it() {
    let mut player = Player::default();
    player.frame(&[touch(1, Started, button(Action::Glide)), touch(1, Moved, button(Action::Retry))]);
    assert!(!player.tick().holds(Button::Retry));
    assert!(player.frame(&[touch(2, Started, button(Action::Pause))]).inputs.pressed(Action::Pause));
}
