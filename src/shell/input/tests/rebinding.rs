use strum::VariantArray;

use super::*;

#[test]
fn a_rebound_key_works_is_named_in_hints_and_survives_the_settings_file() {
    let mut player = Player::default();
    let mut settings = Settings::default();
    player.inputs.bindings.toggle(Action::Jump, X);
    player.inputs.bindings.write(&mut settings);
    assert_eq!(settings.bindings.keys().collect::<Vec<_>>(), ["jump", "rope"]);
    player.inputs = Inputs::new(Bindings::read(&settings).0);
    assert_eq!(player.frame(&[Down(X)]).tick(), Input::NONE.with(Button::Jump));
    assert_eq!([Action::Jump, Action::Rope].map(|action| player.inputs.hint(action)), ["X", "J"]);
}

#[test]
fn no_series_of_changes_leaves_an_action_unbound_or_a_control_doing_two_things() {
    let pool = [
        LEFT,
        SPACE,
        X,
        Z,
        CLICK,
        Control::Key(KeyCode::R),
        Control::Pad(PadButton::South),
        Control::Pad(PadButton::Start),
        Control::Pad(PadButton::North),
        Control::Key(KeyCode::B),
    ];
    let mut bindings = Bindings::default();
    for step in 0..2000_u32 {
        let draw = crate::math::stable_hash(&step.to_le_bytes()) as usize;
        bindings.toggle(Action::VARIANTS[draw % Action::VARIANTS.len()], pool[draw / 900 % pool.len()]);
        for action in Action::all() {
            let least = usize::from(!matches!(action, Action::LongJump | Action::Respawn | Action::Mark));
            assert!(
                [Device::Keyboard, Device::Pad]
                    .iter()
                    .all(|&on| (least..=3).contains(&bindings.of(action, on).count()))
            );
        }
        assert!(
            pool.iter().all(|&control| Action::VARIANTS
                .iter()
                .filter(|&&a| bindings.does(control, a))
                .count()
                <= 1)
        );
    }
}

#[test]
fn back_to_checkpoint_yields_to_what_a_saved_file_has_bound() {
    let mut settings = Settings::default();
    settings.bindings.insert("jump".into(), vec!["B".into(), "PadNorth".into()]);
    let mut player = Player { inputs: Inputs::new(Bindings::read(&settings).0), ..Player::default() };
    let both = [Control::Key(KeyCode::B), Control::Pad(PadButton::North)].map(Down);
    assert_eq!(player.frame(&both).tick(), Input::NONE.with(Button::Jump));
    player.inputs.bindings.write(&mut settings);
    assert_eq!(Vec::from_iter(settings.bindings.keys()), ["jump"]);

    player.inputs.bindings.toggle(Action::Respawn, Control::Key(KeyCode::T));
    player.inputs.bindings.write(&mut settings);
    assert_eq!(Bindings::read(&settings).0, player.inputs.bindings);
}

#[test]
fn taking_the_checkpoint_button_does_not_turn_the_old_jump_button_into_it() {
    let mut bindings = Bindings::default();
    bindings.toggle(Action::Jump, Control::Pad(PadButton::North));
    assert!(bindings.does(Control::Pad(PadButton::South), Action::Jump));
    assert_eq!(bindings.of(Action::Respawn, Device::Pad).count(), 0);
}

#[test]
fn on_azerty_a_hint_names_what_the_key_types() {
    let mut player = Player::default();
    let w = Control::Key(KeyCode::W);
    player.inputs.bindings.toggle(Action::Glide, w);
    assert_eq!(player.frame(&[Down(w), Signal::Typed(KeyCode::W, 'z')]).inputs.hint(Action::Glide), "Z");
    assert_eq!(player.frame(&[Signal::Typed(KeyCode::W, 'w')]).inputs.hint(Action::Glide), "W");
}

#[test]
fn menus_answer_the_arrows_whatever_they_are_bound_to() {
    let mut player = Player::default();
    player.inputs.bindings.toggle(Action::Jump, LEFT);
    assert_eq!(player.frame(&[Down(LEFT)]).navs(), [Nav::Left]);
}

#[test]
fn an_unknown_name_is_reported_and_leaves_the_action_usable() {
    let mut settings = Settings::default();
    settings.bindings.insert("jump".into(), vec!["Spcae".into()]);
    settings.bindings.insert("dash".into(), vec!["X".into()]);
    let (bindings, complaints) = Bindings::read(&settings);
    assert_eq!(bindings, Bindings::default());
    assert!(complaints[0].contains("`bindings.dash`") && complaints[1].contains("`Spcae`"), "{complaints:?}");
}
