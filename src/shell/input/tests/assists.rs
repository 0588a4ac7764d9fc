use super::*;

fn toggling() -> Player {
    let mut player = Player::default();
    player.settings.assists.rope_toggle = true;
    player.frame(&[Down(X), Up(X)]).tick();
    player
}

#[test]
fn a_toggled_rope_holds_from_one_press_to_the_next() {
    let mut player = toggling();
    player.control_context.on_the_rope = true;
    assert_eq!(player.holds(Button::Rope, 200), "#".repeat(200));
    assert_eq!(player.frame(&[Down(X)]).holds(Button::Rope, 3), "...");
}

#[test]
fn a_toggled_rope_that_misses_or_breaks_needs_no_press_to_reset() {
    assert!(toggling().holds(Button::Rope, 60).ends_with('.'));
    let mut player = toggling();
    player.control_context.on_the_rope = true;
    player.tick();
    player.control_context.on_the_rope = false;
    assert_eq!(player.holds(Button::Rope, 1), ".");
    assert_eq!(player.frame(&[Down(X), Up(X)]).holds(Button::Rope, 2), "##");
}

#[test]
fn a_toggled_glide_holds_until_the_next_press_or_the_landing() {
    const C: Control = Control::Key(KeyCode::C);
    let mut player = Player::default();
    player.settings.assists.glide_toggle = true;
    player.control_context.is_gliding = true;
    assert_eq!(player.frame(&[Down(C), Up(C)]).holds(Button::Glide, 200), "#".repeat(200));
    assert_eq!(player.frame(&[Down(C), Up(C)]).holds(Button::Glide, 3), "...");
    assert_eq!(player.frame(&[Down(C), Up(C)]).holds(Button::Glide, 3), "###");
    player.control_context.is_gliding = false;
    assert_eq!(player.holds(Button::Glide, 1), ".");
}

#[test]
fn the_long_jumps_button_is_a_jump_too() {
    let input = Player::default().frame(&[Down(Control::Key(KeyCode::V))]).tick();
    assert_eq!(input, Input::NONE.with(Button::Jump).with(Button::Long));
}

#[test]
fn every_assist_marks_the_input() {
    let switches: [fn(&mut Settings); 6] = [
        |settings| settings.assists.game_speed = 0.9,
        |settings| settings.assists.no_damage = true,
        |settings| settings.assists.endless_jumps = true,
        |settings| settings.assists.rope_toggle = true,
        |settings| settings.assists.glide_toggle = true,
        |settings| settings.assists.no_falls = true,
    ];
    for switch_on in switches {
        let mut player = Player::default();
        assert!(!player.tick().is_assisted());
        switch_on(&mut player.settings);
        assert!(player.tick().is_assisted());
    }
}
