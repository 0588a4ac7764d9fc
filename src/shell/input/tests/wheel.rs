use super::*;

/// The steps that a menu takes from one of these turns on each frame.
fn steps(turns: &[f32]) -> Vec<Nav> {
    let mut player = Player::default();
    turns.iter().flat_map(|&turn| player.frame(&[Signal::Wheel(turn)]).navs()).collect()
}

#[test]
fn each_notch_is_a_step_and_parts_of_one_are_summed() {
    assert_eq!(steps(&[-1.0, -1.0, 1.0]), [Nav::Down, Nav::Down, Nav::Up]);
    assert_eq!(steps(&[0.125; 7]), []);
    assert_eq!(steps(&[0.125; 8]), [Nav::Up]);
    assert_eq!(steps(&[0.5, -0.5].repeat(20)), []);
}

#[test]
fn a_flick_of_a_trackpad_is_one_step() {
    assert_eq!(steps(&[-0.7; 15]), [Nav::Down]);
}
