//! Undo and redo in the panel, and its two tunings.

use super::saving::retuned;
use super::*;

const UNDO: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::Z];
const REDO: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::Y];
const SWITCH: &[KeyCode] = &[KeyCode::F6];

#[test]
fn a_whole_drag_is_one_step_and_undoing_it_does_not_jump() {
    let mut bench = Bench::tuning();
    let rail = bench.click("Jump").rail() / bench.screen().scale;
    let along = |pull: f32| Signal::Pointer(rail + vec2(pull, 0.0));
    bench.frame(&[along(0.0)]).frame(&[Signal::Down(LEFT)]).frame(&[along(10.0)]).wait(30);
    let halfway = bench.frame(&[along(20.0)]).height();
    let dragged = bench.frame(&[along(30.0), Signal::Up(LEFT)]).wait(2).height();
    assert!(halfway != 2.0 && dragged > halfway);
    assert!(bench.keys(UNDO).height() == 2.0 && bench.field("tweaks") == "0");
    assert_eq!(bench.keys(UNDO).keys(REDO).height(), dragged);
    assert!(bench.session().tape().iter().all(|input| *input == crate::sim::Input::NONE));
}

#[test]
fn a_reset_can_be_undone_and_a_new_change_ends_what_could_be_redone() {
    let mut bench = retuned();
    bench.retype("2.75 tiles", "3").click("Reset").click("Discard");
    assert_eq!(bench.click("Undo").height(), 3.0);
    assert_eq!(bench.click("Undo").height(), 2.75);
    assert_eq!(bench.keys(&[KeyCode::LeftControl, KeyCode::LeftShift, KeyCode::Z]).height(), 3.0);
    assert_eq!(bench.click("Undo").retype("2.75 tiles", "4").click("Redo").height(), 4.0);
}

#[test]
fn undoing_past_a_save_brings_the_old_value_back_as_an_unsaved_change() {
    let mut bench = retuned();
    bench.click("Save").wait(30).keys(UNDO);
    assert!(
        bench.height() == 2.0 && bench.field("tweaks") == "1" && bench.read("config.toml").contains("2.75")
    );
    assert!(bench.keys(REDO).height() == 2.75 && bench.field("tweaks") == "0");
}

#[test]
fn the_key_switches_tunings_with_the_panel_closed_and_does_nothing_until_they_differ() {
    let mut bench = Bench::playing();
    assert!(!bench.keys(SWITCH).app.context.gui.has_started() && !bench.session().is_tampered());
    let mut bench = retuned();
    assert!(bench.keys(&[KeyCode::F1]).keys(SWITCH).height() == 2.0 && bench.shows("Tuning B"));
    assert!(bench.keys(SWITCH).height() == 2.75 && bench.shows("Tuning A"));
}

#[test]
fn each_tuning_has_its_own_changes_and_its_own_undo() {
    let mut bench = retuned();
    bench.click("Copy").click("B").retype("2.75 tiles", "4");
    assert_eq!(bench.click("A").keys(UNDO).height(), 2.0);
    assert_eq!(bench.keys(SWITCH).height(), 4.0);
    assert_eq!(bench.keys(UNDO).height(), 2.75);
    assert!(bench.click("A").click("Copy").shows("Discard your unsaved change in B?"));
    assert_eq!(bench.click("Cancel").keys(SWITCH).height(), 2.75);
}

#[test]
fn saving_one_tuning_leaves_the_other_playing_as_it_did() {
    let mut bench = retuned();
    let least = format!("{} tiles", bench.session().course().tuning.jump.min_height);
    let other = bench.keys(SWITCH).retype(&least, "1.9").session().course().tuning.clone();
    bench.keys(SWITCH).click("Save").wait(30);
    assert_eq!(bench.read("config.toml"), CONFIG.replace("2.0", "2.75"));
    assert_eq!(bench.keys(SWITCH).session().course().tuning, other);

    let mut bench = retuned();
    assert!(bench.click("Save").app.may_close());
}

#[test]
fn a_tuning_that_cannot_work_in_the_level_stays_out_of_play() {
    let mut bench = retuned();
    bench
        .keys(SWITCH)
        .save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 6\nmin_height = 4"));
    assert!(bench.keys(SWITCH).shows("is over `jump.max_height`"));
    assert!(bench.height() == 6.0 && bench.field("tuning") == "B");
    assert_eq!(bench.save("levels/yard.toml", YARD).keys(SWITCH).height(), 2.75);
}
