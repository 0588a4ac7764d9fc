//! What makes the game fit more players: skipping, a larger interface, touch controls that move, and setting up a pad.

use KeyCode::{Enter, Escape};

use super::*;
use crate::host::{PadDevice, PadState, RawInput};
use crate::shell::input::TouchControl;

pub(super) const PHONES: [Vec2; 4] =
    [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(390.0, 844.0), vec2(844.0, 390.0)];
/// The gate after the first checkpoint is opened before it.
const GATED: &str = "map = '''
....................
.P....C.....C.....G.
####################
'''
[[switch]]
at = [3.5, 1]
signal = 'gate'
[[platform]]
size = [1, 3]
path = [[9.5, 4], [9.5, 9]]
speed = 20
signal = 'gate'";

impl Rig {
    fn on_a_phone(window: Vec2, start: Start) -> Self {
        let mut rig = Self::start(start);
        rig.window = window;
        rig.tap_at(vec2(300.0, 5.0)).shows("device=touch");
        rig
    }

    /// The height of the selected row, in the window's points.
    fn row_height(&mut self) -> f32 {
        let before = self.app.showing().focus.unwrap().1;
        let after = self.keys(&[KeyCode::Down]).app.showing().focus.unwrap().1;
        self.keys(&[KeyCode::Up]);
        (after - before).y * self.app.context.screen.scale
    }

    fn drag_a_finger(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let path = [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)];
        path.into_iter()
            .fold(self, |rig, (phase, at)| rig.frame(&[Signal::Touch { finger: 1, phase, at }], FRAME))
    }

    /// Taps the item with this label, once the keys have brought it into view.
    #[track_caller]
    fn tap_item(&mut self, label: &str) -> &mut Self {
        let device = self.app.context.inputs.device;
        self.move_to(label).app.context.inputs.device = device;
        self.idle(0.5).touch("focus_at").idle(0.5)
    }

    fn hold_on_an_unknown_pad(&mut self, button: Option<u32>, signals: &[Signal]) -> &mut Self {
        let raw = button.into_iter().map(|number| (RawInput::Button(number), 1.0)).collect();
        let states = vec![PadState { raw, ..PadState::default() }];
        self.app.context.inputs.pads = vec![PadDevice { make: "toy".into(), states, ..PadDevice::default() }];
        self.frame(signals, 0.1).frame(&[], 0.1)
    }
}

#[test]
fn skipping_goes_a_checkpoint_at_a_time_to_the_goal_and_sets_no_true_best() {
    let route = Replay::from_inputs(std::iter::repeat_n(Input::NONE.with(Button::Right), 400));
    let level = course(GATED, &[]);
    let mut rig = Rig::playing(Course { route: Some(route), ..level.clone() }, None);
    rig.keys(&[Escape]).choose("Assists").choose("Skip_ahead").keys(&[Escape]);
    for place in ["x=6.500", "x=12.500"] {
        rig.choose("Skip_ahead").wait(2).shows("scene=play").shows(place).keys(&[Escape]);
    }
    rig.choose("Skip_ahead").idle(1.5).shows("scene=results");
    assert!(rig.best_ticks(&level, true).is_some() && rig.best_ticks(&level, false).is_none());
}

#[test]
fn a_level_with_no_known_way_through_says_that_it_cannot_be_skipped() {
    let mut rig = Rig::playing(course(GATED, &[]), None);
    rig.app.context.saves.settings.assists.skipping = true;
    rig.keys(&[Escape]).choose("Skip_ahead").shows("scene=pause notices=1 x=1.500");
}

#[test]
fn a_larger_interface_makes_the_rows_that_much_taller_and_all_can_still_be_reached() {
    let mut rig = Rig::start(Start::Title);
    let usual = rig.choose("Settings").choose("Seeing_and_hearing").row_height();
    rig.keys(&[KeyCode::Right; 9]).shows("value=150%");
    assert!((rig.row_height() / usual - 1.5).abs() < 0.2, "{usual}");
    rig.choose("High_contrast").shows("value=on").keys(&[Escape]).move_to("Gamepad").idle(0.5);
    rig.click(rig.place("focus_at")).shows("scene=controls");
}

#[test]
fn saving_power_slows_the_frames_of_play() {
    let mut rig = Rig::playing(course("map = '''\nP..G\n####\n'''", &[]), None);
    rig.wait(1).shows("scene=play pace=play").keys(&[Escape]).choose("Settings").choose("Save_power");
    rig.keys(&[Escape, Escape]).wait(1).shows("scene=play pace=frugal");
}

#[test]
fn on_a_phone_every_row_of_a_menu_is_44_points_high() {
    for window in PHONES {
        let mut rig = Rig::on_a_phone(window, Start::Title);
        let check = |rig: &mut Rig, scene: &str| {
            let top = rig.shows(scene).app.showing().focus.unwrap().1;
            let next = top + Vec2::Y * 43.9 / Screen::fitting(window).scale / 2.0;
            let focus = rig.field("focus");
            rig.frame(&[Signal::Touch { finger: 1, phase: TouchPhase::Started, at: next }], FRAME);
            assert_eq!(rig.field("focus"), focus, "{scene} in {window}");
            rig.frame(&[Signal::Touch { finger: 1, phase: TouchPhase::Cancelled, at: next }], FRAME);
        };
        check(&mut rig, "scene=title");
        check(rig.tap_item("Settings"), "scene=settings");
        check(rig.tap_item("Assists"), "scene=assists");
        rig.keys(&[Escape, Escape]).choose("Play").wait(2).tap_at(vec2(300.0, 5.0));
        let pause = rig.touch_button(Action::Pause);
        check(rig.tap_at(pause).idle(0.5), "scene=pause");
        check(rig.keys(&[Escape]).dash().tap_at(vec2(300.0, 5.0)).idle(1.0), "scene=results");
    }
}

#[test]
fn a_touch_button_that_is_moved_and_enlarged_works_there_and_only_that_way_up() {
    let jump = TouchControl::Button(Action::Jump);
    let mut rig = Rig::on_a_phone(vec2(844.0, 390.0), Start::Title);
    let usual = rig.tap_item("Settings").tap_item("Touch_controls").app.context.touch_layout().disc(jump);
    let wanted = vec2(800.0, 400.0);
    let larger = vec2(rig.app.context.screen.size.x / 2.0, 200.0);
    rig.drag_a_finger(usual.centre, wanted).idle(0.5).tap_at(larger).idle(0.5).tap_at(larger);

    let mut rig = rig.restarted(Start::Title);
    rig.window = vec2(844.0, 390.0);
    let moved = rig.keys(&[Enter]).wait(5).app.context.touch_layout().disc(jump);
    assert!(
        moved.centre.distance(wanted) < 2.0 && (moved.radius / usual.radius - 1.2).abs() < 1e-3,
        "{moved:?}"
    );
    assert_ne!(rig.tap_at(wanted).wait(2).field("state"), "ground");
    rig.window = vec2(390.0, 844.0);
    assert_eq!(rig.wait(1).app.context.touch_layout().disc(jump).centre, rig.touch_button(Action::Jump));
}

#[test]
fn an_unknown_pad_is_set_up_at_its_first_press_and_the_layout_is_kept() {
    let press = [Signal::Down(Control::Pad(PadButton::East)), Signal::Up(Control::Pad(PadButton::East))];
    let mut rig = Rig::start(Start::Title);
    rig.hold_on_an_unknown_pad(Some(1), &press).shows("scene=pad_set_up step=0");
    for button in [2, 1].into_iter().chain([2; 18]) {
        rig.hold_on_an_unknown_pad(None, &[])
            .hold_on_an_unknown_pad(Some(button), &press)
            .shows("scene=pad_set_up");
    }
    rig.hold_on_an_unknown_pad(None, &[]).shows("scene=title");
    let mut rig = rig.restarted(Start::Title);
    assert_eq!(rig.app.context.saves.settings.pad.layouts["toy"], "a:b2,b:b1,");
    rig.hold_on_an_unknown_pad(Some(1), &press).shows("scene=title notices=0");
}

#[test]
fn a_set_up_that_is_left_alone_ends_and_is_not_offered_again() {
    let press = [Signal::Down(Control::Pad(PadButton::North)), Signal::Up(Control::Pad(PadButton::North))];
    let mut rig = Rig::start(Start::Title);
    rig.hold_on_an_unknown_pad(Some(3), &press)
        .hold_on_an_unknown_pad(None, &[])
        .idle(10.5)
        .shows("scene=title");
    rig.hold_on_an_unknown_pad(Some(3), &press).shows("scene=title");
    assert!(rig.app.context.saves.settings.pad.layouts.is_empty());
}
