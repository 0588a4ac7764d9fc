//! Menus under a real hand: travel, double clicks, mashing and second thoughts.

use KeyCode::{Enter, Escape, Left, Right, Space};

use super::*;

fn on_level_select() -> Rig {
    let levels = ["1-1-a", "1-2-b", "1-3-c", "1-4-d", "1-5-e"].map(|id| (id, DASH));
    let mut rig = Rig::with_library(Library::for_tests(&levels), Start::Title);
    rig.choose("Levels").shows("scene=levels focus=1-1-a");
    rig
}

fn listening_for_jump(page: &str) -> Rig {
    let mut rig = Rig::start(Start::Title);
    rig.choose("Settings").choose(page).choose("Jump").shows("scene=listening");
    rig
}

#[test]
fn the_mouse_goes_from_a_lantern_to_the_play_button_at_any_speed_without_picking_another() {
    for (steps, frames_each) in [(4, 1), (30, 1), (300, 1), (12, 15)] {
        let mut rig = on_level_select();
        let lantern = rig.place("focus_at");
        // The card is 820 wide, and its play button is in its top right corner.
        let play = vec2(rig.app.context.screen.size.x / 2.0 + 371.0, 331.0);
        for step in 0..=steps {
            let at = lantern.lerp(play, step as f32 / steps as f32).round();
            rig.frame(&[Signal::Pointer(at)], FRAME).wait(frames_each - 1);
        }
        rig.click(play).shows("scene=play level=1-1-a");
    }
}

#[test]
fn a_mouse_that_stops_on_a_lantern_picks_it_and_one_click_starts_it() {
    let mut rig = on_level_select();
    let second = rig.keys(&[Right]).place("focus_at");
    let third = rig.keys(&[Right]).place("focus_at");
    rig.keys(&[Left, Left]).frame(&[Signal::Pointer(second)], FRAME).wait(10).shows("focus=1-2-b");
    rig.click(third).shows("scene=play level=1-3-c");
}

#[test]
fn a_double_click_or_tap_on_levels_starts_no_level_but_a_later_one_does() {
    for press in [Rig::click, Rig::tap_at] {
        let mut rig = Rig::start(Start::Title);
        let at = rig.move_to("Levels").place("focus_at");
        press(&mut rig, at).wait(12);
        press(&mut rig, at + 3.0).shows("scene=levels").wait(30);
        press(&mut rig, at).shows("scene=play");
    }
}

#[test]
fn a_double_click_on_play_throws_no_rope() {
    let mut rig = Rig::start(Start::Title);
    let at = rig.place("focus_at");
    rig.click(at).wait(6).click(at).wait(6).shows("scene=play");
    assert!(rig.session().tape().iter().all(|&input| input == Input::NONE));
}

#[test]
fn a_double_click_on_a_rebinding_row_binds_nothing_but_a_later_click_does() {
    let mut rig = listening_for_jump("Keyboard_and_mouse");
    let at = rig.keys(&[Escape]).place("focus_at");
    rig.click(at).wait(12).click(at).shows("scene=listening").wait(30);
    assert!(rig.app.context.inputs.bindings.does(CLICK, Action::Rope));
    rig.click(at).shows("scene=controls");
    assert!(rig.app.context.inputs.bindings.does(CLICK, Action::Jump));
}

#[test]
fn mashing_through_the_goal_leaves_the_results_up() {
    let mashes: [fn(&mut Rig) -> &mut Rig; 3] = [
        |rig| rig.keys(&[Space]),
        |rig| rig.buttons(&[PadButton::East]),
        |rig| rig.click(vec2(750.0, 320.0)),
    ];
    for mash in mashes {
        let mut rig = Rig::playing(course(DASH, &[]), None);
        rig.frame(&[Signal::Down(Control::Key(Right))], FRAME);
        while rig.field("scene") == "play" {
            rig.wait(1);
        }
        for _ in 0..12 {
            mash(&mut rig).wait(15).shows("scene=results");
        }
        rig.idle(1.0).shows("focus=Retry").keys(&[Space]).shows("scene=play");
    }
}

#[test]
fn the_touch_buttons_do_not_act_while_a_menu_hides_them() {
    let mut rig = Rig::playing(course(YARD, &[]), None);
    rig.wait(5);
    rig.tap_at(rig.touch_button(Action::Pause));
    for action in [Action::Pause, Action::Retry, Action::Respawn] {
        rig.tap_at(rig.touch_button(action)).shows("scene=pause tick=10");
    }
}

#[test]
fn every_device_cancels_rebinding_on_both_pages() {
    let cancels: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.keys(&[Escape]),
        |rig| rig.click(vec2(42.0, 42.0)),
        |rig| rig.tap_at(vec2(500.0, 300.0)),
        |rig| rig.frame(&[Signal::Sticks { left: Vec2::X, right: Vec2::ZERO }], FRAME),
    ];
    for page in ["Keyboard_and_mouse", "Gamepad"] {
        for cancel in cancels {
            let mut rig = listening_for_jump(page);
            cancel(&mut rig).shows("scene=controls focus=Jump");
            assert_eq!(rig.app.context.inputs.bindings, Default::default());
        }
    }
}

#[test]
fn rebinding_says_how_to_cancel_on_the_device_in_hand() {
    let mut rig = listening_for_jump("Gamepad");
    rig.shows("cancel=Esc").keys(&[Escape]).buttons(&[PadButton::South]).shows("cancel=Left_stick");
    rig.keys(&[Escape, Enter, Escape]).touch("focus_at").shows("scene=listening cancel=Tap");
}

#[test]
fn the_name_plate_keeps_off_the_marker() {
    let mut rows = vec![".".repeat(60); 24];
    rows[3].replace_range(32..33, "o");
    rows[22].replace_range(30..31, "P");
    rows[23] = "#".repeat(60);
    let level = format!("name = 'The Cranes'\nmap = '''\n{}\n'''", rows.join("\n"));
    let mut rig = Rig::playing(course(&level, &["rope.max_length=24", "rope.aim='rings'"]), None);
    rig.wait(40);
    let ring = rig.session().scenery.viewport().to_screen(crate::math::vector(32.5, 20.5));
    let ring = ring / rig.app.context.screen.scale;
    assert!(ring.y < 100.0, "the marker at {ring} should be where the plate likes to stand");
    let plate = rig.place("name_at");
    // The plate is 74 high and under 300 wide.
    assert!(plate.y - ring.y.max(0.0) > 100.0 || (plate.x - ring.x).abs() > 170.0, "{plate} {ring}");
}
