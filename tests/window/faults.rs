//! What goes wrong with input and windows in other games.

use std::time::Duration;
use std::{fs, thread};

use crate::FLOOR;
use crate::harness::{Desktop, GAME, Game, is_installed};

fn on_the_floor(desktop: &Desktop) -> Game<'_> {
    desktop.write("floor.toml", FLOOR);
    desktop.launch(&["play", "floor.toml", "--record", "run.toml"])
}

#[test]
fn a_press_and_release_within_one_frame_is_one_jump() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    // A stopped game finds both events waiting for one frame.
    game.signal("STOP");
    game.tap("space");
    game.signal("CONT");
    game.wait_ticks(120);
    game.quit();
    let recording = desktop.read("run.toml");
    assert_eq!(Vec::from_iter(recording.lines().filter(|line| line.ends_with(" jump"))), ["1 jump"]);
}

#[test]
fn a_key_held_past_the_keyboards_repeat_is_one_press() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    game.xdo("keydown space");
    game.wait_ticks(180);
    game.quit();
    assert_eq!(desktop.read("run.toml").lines().filter(|line| line.ends_with(" jump")).count(), 1);
}

#[test]
fn the_later_of_left_and_right_wins() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    game.xdo("keydown Right");
    game.until("a run right", |status| status.number("x") > 10.0);
    game.xdo("keydown Left");
    game.until("a run left", |status| status.number("x") < 5.0);
    game.xdo("keyup Left");
    game.until("a run right again", |status| status.number("x") > 10.0);
}

#[test]
fn losing_focus_pauses_and_nothing_stays_held() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    game.xdo("keydown Right");
    game.until("a run", |status| status.number("x") > 8.0);
    // To no window at all, so that the game never hears of the release.
    game.xdo("windowfocus 0");
    game.expect("scene=pause");
    game.xdo("keyup Right");
    game.focus();
    game.tap("Return");
    game.expect("scene=ready awaited=Right");
    game.xdo("keydown Right");
    game.expect("scene=play");
    game.xdo("keyup Right");
    let stopped = game.wait_ticks(60).number("x");
    assert_eq!(game.wait_ticks(60).number("x"), stopped);
    game.xdo("keydown Right");
    game.until("the same key working again", |status| status.number("x") > stopped + 1.0);
}

#[test]
fn a_ten_second_stall_is_not_fast_forwarded() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    game.signal("STOP");
    thread::sleep(Duration::from_secs(10));
    let before = game.status().unwrap().number("tick");
    game.signal("CONT");
    game.until("play going on", |status| status.number("tick") > before + 24.0);
    game.tap("Escape");
    let played = game.expect("scene=pause").number("tick") - before;
    assert!(played < 600.0, "{played} ticks, where catching up would be 1200");
}

#[test]
fn on_azerty_the_arrows_work_and_a_hint_names_the_key_that_was_bound() {
    let Some(desktop) = Desktop::start().filter(|_| is_installed("setxkbmap")) else { return };
    // xdotool's keyboard takes on the layout only once it has been used.
    desktop.output("xdotool", &["key", "Shift_L"]);
    desktop.output("setxkbmap", &["fr"]);
    let mut game = on_the_floor(&desktop);
    game.xdo("keydown Right");
    game.until("a run", |status| status.number("x") > 8.0);
    game.xdo("keyup Right key Escape");
    for (label, next) in [("Settings", "settings"), ("Keyboard_and_mouse", "controls"), ("Jump", "listening")]
    {
        game.choose(label);
        game.expect(&format!("scene={next}"));
    }
    // The key left of S, which is A on a US keyboard.
    game.tap("38");
    game.expect("scene=controls jump_key=Q");
}

#[test]
fn no_window_size_stops_the_game() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = on_the_floor(&desktop);
    for (width, height) in [(1367, 769), (3840, 2160), (390, 844), (1, 1), (2000, 1), (1, 700), (640, 360)] {
        game.resize(width, height);
        game.tap("Escape");
        game.expect("scene=pause");
        game.tap("Escape");
        game.expect("scene=play");
    }
    game.quit();
}

#[test]
fn on_a_russian_keyboard_the_letters_go_by_their_places() {
    let Some(desktop) = Desktop::start().filter(|_| is_installed("setxkbmap")) else { return };
    desktop.output("xdotool", &["key", "Shift_L"]);
    desktop.output("setxkbmap", &["ru"]);
    let mut game = on_the_floor(&desktop);
    // The places of D and Z.
    game.xdo("keydown 40");
    game.until("a run", |status| status.number("x") > 8.0);
    game.xdo("keydown 52");
    game.until("a jump", |status| status.number("y") > 2.0);
    game.xdo("keyup 52");
    let landed = game.expect("state=ground").number("x");
    game.until("the run going on", |status| status.number("x") > landed + 3.0);
    game.xdo("keyup 40");
    let stopped = game.wait_ticks(120).number("x");
    assert_eq!(game.wait_ticks(30).number("x"), stopped);
}

#[test]
fn on_a_dense_screen_the_window_is_larger_and_it_comes_back_from_fullscreen_at_its_size() {
    let Some(desktop) = Desktop::of_size("1600x1000") else { return };
    let Some(_manager) = desktop.window_manager() else { return };
    desktop.output(
        "xprop",
        &["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"],
    );
    desktop.write("floor.toml", FLOOR);
    desktop.write_settings("high_contrast = true\nfullscreen = true");
    let mut game = desktop.open(&["play", "floor.toml"]);
    game.until_fullscreen_is(true);
    game.tap("F11");
    game.until_fullscreen_is(false);
    // Nine tenths of the screen's width.
    let size = || desktop.output("xdotool", &["getactivewindow", "getwindowgeometry"]);
    game.until("the window's size", |_| size().contains("1440x810"));
}

#[test]
fn fullscreen_goes_on_and_off_and_is_remembered_when_the_window_is_closed() {
    let Some(desktop) = Desktop::start() else { return };
    let Some(_manager) = desktop.window_manager() else { return };
    let mut game = on_the_floor(&desktop);
    for wanted in [true, false, true] {
        game.tap("F11");
        game.until_fullscreen_is(wanted);
    }
    game.tap("alt+F4");
    assert!(game.exit_status().success() && desktop.path("run.toml").exists());

    let mut game = desktop.open(&["play", "floor.toml"]);
    game.until_fullscreen_is(true);
    assert_eq!(game.wait_ticks(30).text("scene"), "play");
}

#[test]
fn with_no_display_there_is_one_line_and_status_1() {
    let mut game = std::process::Command::new(GAME);
    let output = game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1), "{stderr}");
}

#[test]
fn left_on_a_menu_it_does_not_spin_a_core() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("data/settings.toml", "[display]\nquality = 'high'");
    let mut game = on_the_floor(&desktop);
    game.tap("Escape");
    game.expect("scene=pause pace=menu");
    // Most of the wait is spent stopped, which costs nothing.
    game.signal("STOP");
    thread::sleep(Duration::from_secs(8));
    game.signal("CONT");
    game.expect("scene=pause pace=idle");
    // User and system time of all its threads, in hundredths of a second.
    let busy = || -> u32 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", game.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|time| time.parse::<u32>().unwrap()).sum()
    };
    let before = busy();
    thread::sleep(Duration::from_secs(4));
    let share = f64::from(busy() - before) / 400.0;
    assert!(share < 0.7, "it used {share} of a core, drawing in software");
}
