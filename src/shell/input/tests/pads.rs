use super::*;

#[test]
fn the_run_rises_from_the_edge_of_the_dead_zone() {
    let run = |x: f32, dead_zone: f64| {
        let mut player = Player::default();
        player.settings.pad.dead_zone = dead_zone;
        player.frame(&[sticks((x, 0.0), (0.0, 0.0))]).tick().stick()
    };
    // Halfway from 0.2 to a full tilt of 0.85 is 0.525.
    assert_eq!([0.19, 0.525, -0.9].map(|x| run(x, 0.2)), [0.0, 0.5, -1.0]);
    assert_eq!(run(0.39, 0.4), 0.0);
}

#[test]
fn a_run_that_sags_is_not_down() {
    let down = |x, y| Player::default().frame(&[sticks((x, y), (0.0, 0.0))]).tick().holds(Button::Down);
    assert_eq!((down(0.87, -0.5), down(0.7, -0.7)), (false, true));
}

#[test]
fn unplugging_while_holding_right_interrupts_and_lets_go() {
    let mut held = Gamepad::default();
    let mut gone = Gamepad::default();
    held.set(PadButton::Right, true);
    gone.unplugged = true;
    let mut player = Player::default();
    assert!(player.frame(&Vec::from_iter(pad_signals(Gamepad::default(), held))).tick().holds(Button::Right));
    assert_eq!(player.frame(&Vec::from_iter(pad_signals(held, gone))).tick(), Input::NONE);
    assert!(player.inputs.frame.interrupted);
}

#[test]
fn hints_follow_the_device_but_not_a_drifting_stick() {
    let mut player = Player::default();
    let mut hint = |signal| player.frame(&[signal]).inputs.hint(Action::Jump).to_owned();
    assert_eq!(hint(sticks((0.15, 0.0), (0.0, 0.0))), "Space");
    assert_eq!(hint(sticks((0.9, 0.0), (0.0, 0.0))), "A");
    assert_eq!(hint(touch(1, TouchPhase::Started, Vec2::ZERO)), "Jump");
    assert_eq!(hint(Down(LEFT)), "Space");
}

#[test]
fn a_held_stick_steps_a_menu_once_and_then_repeats() {
    let mut player = Player::default();
    assert_eq!(player.frame(&[sticks((0.0, -0.65), (0.0, 0.0))]).navs(), [Nav::Down]);
    assert_eq!(
        player.frame(&[sticks((0.0, -0.55), (0.0, 0.0)), sticks((0.0, -0.65), (0.0, 0.0))]).navs(),
        []
    );
    assert!((0..20).all(|_| player.frame(&[]).navs().is_empty()));
    assert!((0..10).any(|_| player.frame(&[]).navs() == [Nav::Down]));
    player.frame(&[sticks((0.0, 0.0), (0.0, 0.0))]);
    assert!((0..60).all(|_| player.frame(&[]).navs().is_empty()));
}
