//! A pause costs nothing.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::math::DT;
use crate::sim::Stance;

const ROPE: Control = Control::Key(KeyCode::X);
const RIGHT: Control = Control::Key(KeyCode::Right);
const LEFT: Control = Control::Key(KeyCode::Left);
const JUMP: Control = Control::Key(KeyCode::Space);
const HALL: &str = "map = '''
########################################
........................................
.....o.......o.......o.......o......o...
........................................
........................................
........................................
........................................
........................................
..................P.....................
########################################
'''";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Devices {
    Keys,
    KeysAndMouse,
    Pad,
    Touch,
}

/// Something that a finger can hold, as the signals that take it and leave it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Grip {
    take: Signal,
    leave: Signal,
}

impl Grip {
    fn of(control: Control) -> Self {
        Self { take: Signal::Down(control), leave: Signal::Up(control) }
    }

    fn finger(finger: u64, at: Vec2) -> Self {
        let touch = |phase| Signal::Touch { finger, phase, at };
        Self { take: touch(TouchPhase::Started), leave: touch(TouchPhase::Ended) }
    }
}

impl Devices {
    /// For each finger, what it may hold.
    fn fingers(self, layout: TouchLayout) -> Vec<Vec<Grip>> {
        use KeyCode::{C, Down, Left, Right, Space, Up, X};
        let keys = |keys: &[KeyCode]| keys.iter().map(|&key| vec![Grip::of(Control::Key(key))]).collect();
        let tilts = [vec2(1.0, 0.0), vec2(-0.5, 0.0), vec2(0.7, 0.7), vec2(-0.7, -0.7)];
        match self {
            Self::Keys => keys(&[Left, Right, Up, Down, Space, X, C]),
            Self::KeysAndMouse => {
                let buttons =
                    [MouseButton::Left, MouseButton::Right].map(|b| vec![Grip::of(Control::Mouse(b))]);
                [keys(&[Left, Right, Up, Space]), buttons.to_vec()].concat()
            }
            Self::Pad => {
                let leave = Signal::Sticks { left: Vec2::ZERO, right: Vec2::ZERO };
                let sticks = |right| tilts.map(|left| Grip { take: Signal::Sticks { left, right }, leave });
                let buttons = [PadButton::South, PadButton::RightTrigger, PadButton::East];
                let mut fingers = Vec::from(buttons.map(|button| vec![Grip::of(Control::Pad(button))]));
                fingers.push([Vec2::ZERO, vec2(-0.5, 0.8)].map(sticks).concat());
                fingers
            }
            Self::Touch => {
                let buttons = (10..).zip(&layout.buttons[..3]);
                let mut fingers: Vec<_> =
                    buttons.map(|(id, (_, disc))| vec![Grip::finger(id, disc.centre)]).collect();
                fingers.push(tilts.map(|tilt| Grip::finger(20, layout.stick.centre + tilt * 60.0)).into());
                fingers
            }
        }
    }
}

/// The same play, with or without pauses in it.
struct Trial {
    rig: Rig,
    devices: Devices,
    held: Vec<Option<Grip>>,
    pointer: Vec2,
    /// What the player was doing at each pause.
    paused_in: BTreeSet<&'static str>,
}

impl Trial {
    fn play(devices: Devices, seed: u64, pause_chance: f64) -> Self {
        let mut script = Random::seed_from_u64(seed);
        let mut whim = Random::seed_from_u64(!seed);
        let mut rig = Rig::playing(course(HALL, &[]), None);
        rig.app.context.saves.settings.assists.rope_toggle = seed % 3 == 2;
        rig.keys(&[KeyCode::Key9]);
        let fingers = devices.fingers(TouchLayout::on(rig.app.context.screen.size));
        let pointer = vec2(800.0, 60.0);
        if devices == Devices::KeysAndMouse {
            rig.frame(&[Signal::Pointer(Vec2::ZERO)], 0.0).click(pointer);
        }
        let held = vec![None; fingers.len()];
        let mut trial = Self { rig, devices, held, pointer, paused_in: BTreeSet::new() };
        for _ in 0..360 {
            let mut signals = Vec::new();
            for (held, choices) in trial.held.iter_mut().zip(&fingers) {
                if !script.random_bool(1.0 / 40.0) {
                    continue;
                }
                let grip = *choices.choose(&mut script).unwrap();
                signals.push(held.map_or(grip.take, |held| held.leave));
                *held = held.xor(Some(grip));
            }
            if whim.random_bool(pause_chance) {
                trial.pause(std::mem::take(&mut signals), &mut whim);
                trial.resume(&mut whim);
                trial.take_hold(&mut whim);
            }
            trial.rig.frame(&signals, DT);
        }
        trial
    }

    /// Pauses in the frame that brings `signals`, and lifts every finger.
    fn pause(&mut self, mut signals: Vec<Signal>, whim: &mut Random) {
        self.paused_in.insert(self.rig.session().world().stance().word());
        let button = match self.devices {
            Devices::Keys | Devices::KeysAndMouse => Grip::of(Control::Key(KeyCode::Escape)),
            Devices::Pad => Grip::of(Control::Pad(PadButton::Start)),
            Devices::Touch => Grip::finger(30, self.rig.touch_button(Action::Pause)),
        };
        if whim.random_bool(0.3) {
            // The releases go to another window.
            signals.push(Signal::Interrupted);
            self.rig.frame(&signals, DT);
        } else {
            signals.extend([button.take, button.leave]);
            let lifts: Vec<Signal> = self.held.iter().flatten().map(|grip| grip.leave).collect();
            self.rig.frame(&signals, DT).frame(&lifts, DT);
        }
        assert_eq!(self.rig.idle(0.6).field("scene"), "pause");
    }

    fn resume(&mut self, whim: &mut Random) {
        let rig = &mut self.rig;
        if whim.random_bool(0.2) {
            rig.choose("Settings").keys(&[KeyCode::Down, KeyCode::Escape]).move_to("Resume");
        }
        let resume = rig.place("focus_at");
        let keys = [KeyCode::Escape, KeyCode::Enter, KeyCode::Space, KeyCode::P].map(Control::Key);
        let buttons = [PadButton::Start, PadButton::South, PadButton::East].map(Control::Pad);
        let press = match self.devices {
            Devices::Touch => Grip::finger(31, resume),
            Devices::Pad => Grip::of(*buttons.choose(whim).unwrap()),
            _ if whim.random_bool(0.5) => Grip::of(*keys.choose(whim).unwrap()),
            _ => {
                rig.frame(&[Signal::Pointer(resume)], DT);
                Grip::of(CLICK)
            }
        };
        rig.frame(&[press.take], 0.0).frame(&[press.leave], 0.0);
        if self.devices == Devices::KeysAndMouse {
            rig.frame(&[Signal::Pointer(self.pointer)], 0.0);
        }
    }

    /// One finger at a time, in any order and in no hurry.
    fn take_hold(&mut self, whim: &mut Random) {
        let mut grips: Vec<Grip> = self.held.iter().flatten().copied().collect();
        grips.shuffle(whim);
        for grip in grips {
            assert_eq!(self.rig.idle(whim.random_range(0.0..1.0)).field("scene"), "ready");
            self.rig.frame(&[grip.take], 0.0);
        }
        for _ in 0..6 {
            if self.rig.field("scene") == "ready" {
                self.rig.frame(&[], 0.1);
            }
        }
        assert_eq!(self.rig.field("scene"), "play");
    }
}

#[test]
fn pausing_at_any_tick_and_taking_the_same_controls_again_gives_the_same_path() {
    for devices in [Devices::Keys, Devices::KeysAndMouse, Devices::Pad, Devices::Touch] {
        let mut paused_in = BTreeSet::new();
        for seed in 0..9 {
            let straight = Trial::play(devices, seed, 0.0);
            let paused = Trial::play(devices, seed, 0.06);
            let [expected, found] = [&straight, &paused].map(|trial| trial.rig.session());
            assert_eq!(found.tape().len(), expected.tape().len(), "{devices:?}, seed {seed}");
            for (tick, (found, expected)) in found.tape().iter().zip(expected.tape()).enumerate() {
                assert_eq!(found, expected, "{devices:?}, seed {seed}, tick {tick}");
            }
            assert_eq!(found.world(), expected.world());
            paused_in.extend(paused.paused_in);
        }
        for stance in [Stance::Ground, Stance::JumpAscent, Stance::Glide, Stance::Swinging] {
            assert!(paused_in.contains(stance.word()), "{devices:?} never paused in {stance:?}");
        }
    }
}

/// Paused on the rope with `controls` held, which have been lifted since.
fn paused_in_a_swing(controls: &[Control]) -> Rig {
    let mut rig = Rig::playing(course(HALL, &[]), None);
    let downs: Vec<_> = controls.iter().copied().map(Signal::Down).collect();
    let ups: Vec<_> = controls.iter().copied().map(Signal::Up).collect();
    rig.frame(&downs, FRAME).wait(10).keys(&[KeyCode::Escape]).frame(&ups, FRAME);
    rig.shows("scene=pause state=swinging");
    rig
}

#[test]
fn the_wait_has_no_time_limit_and_says_what_it_waits_for() {
    let mut rig = paused_in_a_swing(&[ROPE, RIGHT]);
    rig.keys(&[KeyCode::Enter]).idle(20.0).shows("scene=ready tick=22 awaited=Rope,Right");
    rig.frame(&[Signal::Down(RIGHT)], FRAME).shows("scene=ready awaited=Rope");
    rig.keys(&[KeyCode::Escape]).shows("scene=pause").keys(&[KeyCode::Escape]).shows("awaited=Rope");
    rig.frame(&[Signal::Interrupted], FRAME).shows("scene=pause");
    rig.keys(&[KeyCode::Escape]).shows("scene=ready tick=22 awaited=Rope,Right");
}

#[test]
fn a_tap_lets_go_and_another_direction_steers_but_never_drops_the_rope() {
    let mut rig = paused_in_a_swing(&[ROPE, RIGHT]);
    rig.keys(&[KeyCode::Enter]).idle(1.0).tap(ROPE).wait(1).shows("scene=ready awaited=Right");
    rig.frame(&[Signal::Down(RIGHT)], FRAME).wait(1).shows("scene=play");
    assert_eq!(rig.session().last_input(), Input::NONE.with(Button::Right));

    let mut rig = paused_in_a_swing(&[ROPE, RIGHT]);
    rig.keys(&[KeyCode::Enter]).frame(&[Signal::Down(LEFT)], FRAME).idle(1.0).tap(JUMP).shows("scene=ready");
    rig.frame(&[Signal::Down(ROPE)], FRAME).wait(1).shows("scene=play state=swinging");
    assert_eq!(rig.session().last_input(), Input::NONE.with(Button::Left).with(Button::Rope));
}

#[test]
fn a_double_click_on_resume_does_not_drop_a_mouse_swing() {
    let mut rig = paused_in_a_swing(&[CLICK]);
    let resume = rig.place("focus_at");
    rig.click(resume).wait(6).click(resume).idle(2.0).shows("scene=ready awaited=Rope");

    let mut rig = paused_in_a_swing(&[CLICK]);
    rig.click(resume)
        .wait(6)
        .frame(&[Signal::Down(CLICK)], FRAME)
        .idle(1.0)
        .shows("scene=play state=swinging");
}

#[test]
fn what_is_held_all_through_a_pause_need_not_be_pressed_again() {
    let mut rig = Rig::playing(course(HALL, &[]), None);
    let thumb = Grip::finger(7, rig.touch_button(Action::Glide));
    rig.frame(&[Signal::Down(JUMP), thumb.take], FRAME).keys(&[KeyCode::Escape]).choose("Assists");
    rig.keys(&[KeyCode::Escape, KeyCode::Escape]).idle(1.0).shows("scene=play");
    assert!(rig.session().tape().iter().all(|input| input.holds(Button::Jump) && input.holds(Button::Glide)));
}

#[test]
fn with_nothing_held_play_goes_on_at_once_and_the_press_that_resumed_does_not_act() {
    for control in [JUMP, Control::Pad(PadButton::South), Control::Pad(PadButton::East)] {
        let mut rig = Rig::playing(course(HALL, &[]), None);
        rig.keys(&[KeyCode::Escape]).frame(&[Signal::Down(control)], FRAME).wait(5).shows("scene=play");
        assert_eq!(rig.session().tape(), [Input::NONE; 10], "{control:?}");
    }
}

#[test]
fn switching_the_rope_toggle_during_a_pause_keeps_the_rope() {
    let switch =
        |rig: &mut Rig| _ = rig.choose("Assists").choose("Rope_as_a_toggle").keys(&[KeyCode::Escape; 2]);
    let mut rig = paused_in_a_swing(&[ROPE]);
    switch(&mut rig);
    rig.idle(1.0).tap(ROPE).wait(10).shows("scene=play state=swinging").keys(&[KeyCode::Escape]);
    switch(&mut rig);
    rig.shows("scene=ready awaited=Rope").frame(&[Signal::Down(ROPE)], FRAME).idle(1.0).shows("scene=play");
    assert!(rig.session().tape().iter().all(|input| input.holds(Button::Rope)));
}

#[test]
fn a_clicked_resume_leaves_the_aim_with_whoever_had_it() {
    for by_mouse in [false, true] {
        let mut rig = Rig::playing(course(HALL, &[]), None);
        if by_mouse {
            rig.frame(&[Signal::Pointer(Vec2::ZERO)], FRAME).click(vec2(300.0, 100.0)).wait(2);
        }
        let resume = rig.keys(&[KeyCode::Escape]).place("focus_at");
        rig.click(resume).idle(1.0).shows("scene=play");
        assert_eq!(rig.app.context.inputs.hint(Action::Rope), if by_mouse { "Click" } else { "X" });
        let session = rig.session();
        let Course { stage, tuning, .. } = session.course();
        let marked = session.world().rope_target(stage, tuning, session.aiming(&rig.app.context)).unwrap();
        rig.frame(&[Signal::Down(CLICK)], DT);
        assert_eq!(rig.session().world().rope().unwrap().anchor(), marked);
    }
}

#[test]
fn every_device_goes_back_to_the_checkpoint_with_the_clock_running_and_the_replay_agrees() {
    let ways: [fn(&mut Rig) -> &mut Rig; 5] = [
        |rig| rig.keys(&[KeyCode::B]),
        |rig| rig.buttons(&[PadButton::North]),
        |rig| rig.tap_at(rig.touch_button(Action::Respawn)),
        |rig| rig.keys(&[KeyCode::Escape]).choose("Back_to_checkpoint"),
        |rig| rig.frame(&[Signal::Down(ROPE)], FRAME).keys(&[KeyCode::Escape, KeyCode::Escape, KeyCode::B]),
    ];
    let floor = format!("map = '''\n.P.C{}\n{}\n'''", ".".repeat(36), "#".repeat(40));
    for go_back in ways {
        let mut rig = Rig::playing(course(&floor, &[]), None);
        rig.frame(&[Signal::Down(RIGHT)], FRAME).wait(60).frame(&[Signal::Up(RIGHT)], FRAME);
        go_back(&mut rig).idle(2.0).shows("scene=play x=3.500");
        assert!(rig.session().world().tick.0 > 360);
        let mut again = Session::replaying(course(&floor, &[]), &rig.session().attempt());
        again.seek(usize::MAX);
        assert_eq!(again.world(), rig.session().world());
    }
}
