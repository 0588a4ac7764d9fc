use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase;
use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Signal::{Down, Up};
use super::signal::pad_signals;
use super::*;
use crate::host::Gamepad;
use crate::run::save::Settings;
use crate::sim::{Button, Input};

const SCREEN: Vec2 = vec2(440.0, 950.0);
const LEFT: Control = Control::Key(KeyCode::Left);
const RIGHT: Control = Control::Key(KeyCode::Right);
const SPACE: Control = Control::Key(KeyCode::Space);
const X: Control = Control::Key(KeyCode::X);
const Z: Control = Control::Key(KeyCode::Z);
const CLICK: Control = Control::Mouse(MouseButton::Left);

#[derive(Default)]
struct Player {
    inputs: Inputs,
    settings: Settings,
    situation: Situation,
}

impl Player {
    fn frame(&mut self, signals: &[Signal]) -> &mut Self {
        self.inputs.begin_frame(signals, SCREEN, 1.0 / 60.0);
        self
    }

    fn tick(&mut self) -> Input {
        self.inputs.controls.tick(self.situation, &self.settings)
    }

    /// A `#` for each of the next ticks on which `button` is held.
    fn holds(&mut self, button: Button, ticks: usize) -> String {
        (0..ticks).map(|_| if self.tick().holds(button) { '#' } else { '.' }).collect()
    }

    fn navs(&self) -> Vec<Nav> {
        self.inputs.frame.navs.iter().copied().collect()
    }
}

fn sticks(left: (f32, f32), right: (f32, f32)) -> Signal {
    Signal::Sticks { left: left.into(), right: right.into() }
}

fn touch(finger: u64, phase: TouchPhase, at: Vec2) -> Signal {
    Signal::Touch { finger, phase, at }
}

fn button(action: Action) -> Vec2 {
    TouchLayout::on(SCREEN).buttons.iter().find(|button| button.0 == action).unwrap().1.centre
}

mod presses {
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
}

mod aim {
    use super::*;

    /// The mouse has been pushed aside, and left there for two seconds.
    fn with_the_mouse_aside() -> Player {
        let mut player = Player::default();
        player.situation.pointer_angle = 130.0;
        player
            .frame(&[Signal::Pointer(Vec2::ZERO), Signal::Pointer(vec2(200.0, 0.0))])
            .holds(Button::Rope, 240);
        player
    }

    #[test]
    fn the_keys_take_the_aim_back_from_a_resting_mouse_before_the_throw() {
        let mut player = with_the_mouse_aside();
        assert_eq!(player.inputs.hint(Action::Rope), "X");
        player.frame(&[Down(RIGHT)]).tick();
        assert_eq!(player.inputs.controls.aim(player.situation), None);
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
            let marked = player.inputs.controls.aim(player.situation);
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
}

mod pads {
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
        let (mut held, mut gone) = (Gamepad::default(), Gamepad::default());
        held.set(PadButton::Right, true);
        gone.unplugged = true;
        let mut player = Player::default();
        assert!(
            player.frame(&Vec::from_iter(pad_signals(Gamepad::default(), held))).tick().holds(Button::Right)
        );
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
}

mod fingers {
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
        let (rope, jump) = (button(Action::Rope), button(Action::Jump));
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
}

mod wheel {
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
}

mod assists {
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
        player.situation.on_the_rope = true;
        assert_eq!(player.holds(Button::Rope, 200), "#".repeat(200));
        assert_eq!(player.frame(&[Down(X)]).holds(Button::Rope, 3), "...");
    }

    #[test]
    fn a_toggled_rope_that_misses_or_breaks_needs_no_press_to_reset() {
        assert!(toggling().holds(Button::Rope, 60).ends_with('.'));
        let mut player = toggling();
        player.situation.on_the_rope = true;
        player.tick();
        player.situation.on_the_rope = false;
        assert_eq!(player.holds(Button::Rope, 1), ".");
        assert_eq!(player.frame(&[Down(X), Up(X)]).holds(Button::Rope, 2), "##");
    }

    #[test]
    fn every_assist_marks_the_input() {
        let switches: [fn(&mut Settings); 4] = [
            |settings| settings.assists.game_speed = 0.9,
            |settings| settings.assists.no_damage = true,
            |settings| settings.assists.endless_jumps = true,
            |settings| settings.assists.rope_toggle = true,
        ];
        for switch_on in switches {
            let mut player = Player::default();
            assert!(!player.tick().is_assisted());
            switch_on(&mut player.settings);
            assert!(player.tick().is_assisted());
        }
    }
}

mod rebinding {
    use super::*;

    #[test]
    fn a_rebound_key_works_is_named_in_hints_and_survives_the_settings_file() {
        let (mut player, mut settings) = (Player::default(), Settings::default());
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
            bindings.toggle(Action::ALL[draw % Action::ALL.len()], pool[draw / 900 % pool.len()]);
            for action in Action::ALL {
                let least = usize::from(action != Action::Respawn);
                assert!(
                    [Device::Keyboard, Device::Pad]
                        .iter()
                        .all(|&on| (least..=3).contains(&bindings.of(action, on).count()))
                );
            }
            assert!(
                pool.iter().all(|&control| Action::ALL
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
        assert!(
            complaints[0].contains("`bindings.dash`") && complaints[1].contains("`Spcae`"),
            "{complaints:?}"
        );
    }
}
