use super::*;

#[test]
fn a_tap_within_one_frame_is_one_press_even_if_the_frame_has_four_ticks() {
    assert_eq!(Player::default().frame(&[Down(SPACE), Up(SPACE)]).holds(Button::Jump, 4), "#...");
}

#[test]
fn a_tap_outlasts_frames_with_no_tick() {
    let mut player = Player::default();
    player.frame(&[Down(SPACE)]).frame(&[Up(SPACE)]).frame(&[]);
    assert_eq!(player.holds(Button::Jump, 3), "#..");
}

#[test]
fn letting_go_and_pressing_again_within_one_frame_is_a_new_press() {
    let mut player = Player::default();
    assert_eq!(player.frame(&[Down(SPACE)]).holds(Button::Jump, 2), "##");
    assert_eq!(player.frame(&[Up(SPACE), Down(SPACE)]).holds(Button::Jump, 3), ".##");
}

#[test]
fn key_repeat_is_not_a_press() {
    let mut player = Player::default();
    player.frame(&[Down(SPACE)]).frame(&[Down(SPACE), Down(SPACE)]);
    assert_eq!((player.navs(), player.holds(Button::Jump, 3)), (vec![], "###".into()));
    assert_eq!(player.frame(&[Up(SPACE)]).holds(Button::Jump, 1), ".");
}

#[test]
fn mashing_through_a_stall_is_not_played_back() {
    let mashing = [Down(SPACE), Up(SPACE)].repeat(50);
    assert_eq!(Player::default().frame(&mashing).holds(Button::Jump, 8), "#.#.....");
}

#[test]
fn an_action_is_held_while_any_of_its_keys_is() {
    let mut player = Player::default();
    assert_eq!(player.frame(&[Down(SPACE), Down(Z), Up(SPACE)]).holds(Button::Jump, 3), "###");
}

#[test]
fn the_later_of_left_and_right_wins_until_it_is_let_go() {
    let only = |button| Input::NONE.with(button);
    for (first, second, earlier, later) in
        [(LEFT, RIGHT, Button::Left, Button::Right), (RIGHT, LEFT, Button::Right, Button::Left)]
    {
        let mut player = Player::default();
        assert_eq!(player.frame(&[Down(first), Down(second)]).tick(), only(later));
        assert_eq!(player.frame(&[Up(second)]).tick(), only(earlier));
    }
}

#[test]
fn nothing_stays_held_when_focus_is_lost_and_the_next_press_works() {
    let mut player = Player::default();
    player.frame(&[
        Down(RIGHT),
        sticks((1.0, 0.0), (0.0, 0.0)),
        touch(1, TouchPhase::Started, button(Action::Rope)),
    ]);
    assert_eq!(player.frame(&[Signal::Interrupted]).tick(), Input::NONE);
    assert!(player.inputs.frame.interrupted);
    assert_eq!(player.frame(&[Down(RIGHT)]).tick(), Input::NONE.with(Button::Right));
}

#[test]
fn the_press_that_closes_a_menu_is_no_jump_but_the_rope_stays_held() {
    let mut player = Player::default();
    player.frame(&[Down(LEFT), Up(LEFT), Down(X), Down(SPACE)]).inputs.spend();
    assert_eq!(player.frame(&[Down(SPACE)]).tick(), Input::NONE.with(Button::Rope));
}
