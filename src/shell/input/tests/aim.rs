use super::*;

/// The mouse has been pushed aside, and left there for two seconds.
fn with_the_mouse_aside() -> Player {
    let mut player = Player::default();
    player.control_context.pointer_angle = 130.0;
    player.frame(&[Signal::Pointer(Vec2::ZERO), Signal::Pointer(vec2(200.0, 0.0))]).holds(Button::Rope, 240);
    player
}

#[test]
fn the_keys_take_the_aim_back_from_a_resting_mouse_before_the_throw() {
    let mut player = with_the_mouse_aside();
    assert_eq!(player.inputs.hint(Action::Rope), "X");
    player.frame(&[Down(RIGHT)]).tick();
    assert_eq!(player.inputs.controls.aim(player.control_context), None);
    assert_eq!(player.frame(&[Down(X)]).tick().aim(), None);
}

#[test]
fn a_mouse_that_throws_keeps_the_aim_however_still_it_lies() {
    let mut player = with_the_mouse_aside();
    assert_eq!(player.frame(&[Down(CLICK)]).tick().aim(), Some(130.0));
    player.frame(&[Up(CLICK), Down(RIGHT)]).holds(Button::Rope, 600);
    assert_eq!(player.inputs.hint(Action::Rope), "Click");
    assert_eq!(player.frame(&[Down(CLICK)]).tick().aim(), Some(130.0));
}

#[test]
fn whatever_came_before_a_throw_is_aimed_as_the_marker_was() {
    let trigger = Control::Pad(PadButton::RightTrigger);
    let thumb = |phase| touch(1, phase, button(Action::Rope));
    let throws = [X, CLICK, trigger].map(|control| [Down(control), Up(control)]);
    let throws = [throws.as_slice(), &[[thumb(TouchPhase::Started), thumb(TouchPhase::Ended)]]].concat();
    let mut random = Random::seed_from_u64(12);
    let mut player = with_the_mouse_aside();
    for _ in 0..2000 {
        match random.random_range(0..5) {
            0 => _ = player.frame(&[Signal::Pointer(vec2(random.random_range(0.0..200.0), 0.0))]),
            1 => _ = player.frame(&[Down(RIGHT), Up(RIGHT)]),
            2 => player.inputs.spend(),
            _ => {}
        }
        player.holds(Button::Rope, random.random_range(1..300));
        let marked = player.inputs.controls.aim(player.control_context);
        let [press, release] = *throws.choose(&mut random).unwrap();
        player.frame(&[press]);
        assert_eq!([player.tick().aim(), player.tick().aim()], [marked; 2], "{press:?}");
        player.frame(&[release]);
    }
}

#[test]
fn a_moving_mouse_aims_for_a_key_and_a_nudged_one_does_not() {
    for (travel, aim) in [(10.0, None), (200.0, Some(0.0))] {
        let signals = [Signal::Pointer(Vec2::ZERO), Signal::Pointer(vec2(travel, 0.0)), Down(X)];
        assert_eq!(Player::default().frame(&signals).tick().aim(), aim);
    }
}

#[test]
fn the_right_stick_aims_only_when_pushed() {
    let trigger = Down(Control::Pad(PadButton::RightTrigger));
    assert_eq!(
        Player::default().frame(&[trigger, sticks((0.0, 0.0), (-0.7, 0.7))]).tick().aim(),
        Some(135.0)
    );
    assert_eq!(Player::default().frame(&[trigger, sticks((0.0, 0.0), (-0.2, 0.2))]).tick().aim(), None);
}
