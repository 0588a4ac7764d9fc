//! Unsaved tuning is never lost without a question, and what is saved works.

use super::*;

/// With `jump.max_height` at 2.75, and not saved.
pub(super) fn retuned() -> Bench {
    let mut bench = Bench::tuning();
    bench.click("Jump").retype("2 tiles", "2.75");
    bench
}

fn saved_config() -> String {
    CONFIG.replace("2.0", "2.75")
}

impl Bench {
    /// In one of the game's own menus, with `_` for a space.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        self.move_to(label).keys(&[KeyCode::Enter])
    }

    #[track_caller]
    fn move_to(&mut self, label: &str) -> &mut Self {
        self.wait(40);
        for _ in 0..16 {
            if self.field("focus") == label {
                return self;
            }
            self.keys(&[KeyCode::Down]);
        }
        panic!("no {label} in {}", self.field("scene"));
    }

    /// Where the selected item stands, in window points.
    fn focused_place(&self) -> Vec2 {
        self.app.showing().focus.unwrap().1 * self.screen().scale
    }
}

#[test]
fn every_way_of_quitting_asks_about_unsaved_tuning_and_each_answer_does_what_it_says() {
    type Quit = fn(&mut Bench);
    let ways: [(&str, Quit); 3] = [
        ("the window", |bench| assert!(!bench.app.may_close())),
        ("the pause menu", |bench| _ = bench.keys(&[KeyCode::Escape]).choose("Quit")),
        ("the title", |bench| {
            bench.keys(&[KeyCode::Escape]).choose("Levels").wait(40).keys(&[KeyCode::Escape]).choose("Quit");
        }),
    ];
    for (way, quit) in ways {
        for (answer, over, config) in [
            ("Cancel", false, CONFIG),
            ("Quit_without_saving", true, CONFIG),
            ("Save_and_quit", true, &saved_config()),
        ] {
            let mut bench = retuned();
            quit(&mut bench);
            assert_eq!(bench.field("scene"), "unsaved_tuning", "{way}");
            bench.choose(answer);
            assert_eq!(bench.app.is_over(), over, "{way}, {answer}");
            assert_eq!(bench.read("config.toml"), config, "{way}, {answer}");
            assert_eq!(bench.field("tweaks"), if over { "0" } else { "1" });
            assert!(!bench.has("config.toml.unsaved"));
        }
    }
}

#[test]
fn a_double_click_on_quit_leaves_the_question_about_tuning_unanswered() {
    for on_the_title in [false, true] {
        let mut bench = retuned();
        bench.keys(&[KeyCode::Escape]);
        if on_the_title {
            bench.choose("Levels").wait(40).keys(&[KeyCode::Escape]);
        }
        let quit = bench.move_to("Quit").focused_place();
        bench.drag(quit, quit).drag(quit, quit);
        assert_eq!([bench.field("scene"), bench.field("tweaks")], ["unsaved_tuning", "1"]);
    }
}

/// The editor's Discard lies over one of the answers, which a later click does reach.
#[test]
fn a_double_click_that_leaves_the_editor_leaves_the_question_about_tuning_unanswered() {
    let mut bench = Bench::editing();
    bench.stroke((5.5, 1.5), (5.5, 1.5)).keys(&[KeyCode::Enter]).keys(&[KeyCode::F1]);
    bench.click("Jump").retype("2 tiles", "2.75").keys(&[KeyCode::Escape]).wait(40);
    let discard = bench.keys(&[KeyCode::Escape]).place_of("Discard");
    bench.drag(discard, discard).drag(discard, discard);
    assert_eq!([bench.field("scene"), bench.field("tweaks")], ["unsaved_tuning", "1"]);
    assert_ne!(bench.wait(40).drag(discard, discard).field("scene"), "unsaved_tuning");
}

#[test]
fn closing_the_window_twice_asks_once_and_cancel_comes_back_to_a_paused_level() {
    let mut bench = retuned();
    bench.keys(&[KeyCode::F1]);
    assert!(!bench.app.may_close() && !bench.app.may_close());
    assert_eq!(bench.choose("Cancel").field("scene"), "pause");
    assert!(Bench::tuning().app.may_close());
}

#[test]
fn leaving_the_editor_asks_about_tuning_from_a_try_out_and_still_guards_the_level() {
    let mut bench = Bench::editing();
    bench.stroke((5.5, 1.5), (5.5, 1.5)).keys(&[KeyCode::Enter]).keys(&[KeyCode::F1]);
    bench.click("Jump").retype("2 tiles", "2.75").keys(&[KeyCode::Escape]).wait(40);
    assert_eq!(bench.keys(&[KeyCode::Escape]).click("Discard").field("scene"), "unsaved_tuning");
    assert_eq!(bench.choose("Cancel").field("unsaved"), "true");
    bench.app.close();
    assert!(bench.has("levels/yard.toml.unsaved") && bench.has("config.toml.unsaved"));
}

#[test]
fn a_kill_keeps_unsaved_tuning_beside_the_config() {
    let mut bench = retuned();
    bench.app.close();
    bench.app.close();
    assert_eq!(bench.read("config.toml"), CONFIG);
    assert_eq!(bench.read("config.toml.unsaved"), saved_config());
    assert!(bench.app.is_over() && !bench.has("config.toml.unsaved-2"));
}

#[test]
fn a_save_that_fails_does_not_quit() {
    let mut bench = retuned();
    bench.save("config.toml", "[jump").app.may_close();
    assert_eq!(bench.choose("Save_and_quit").field("scene"), "unsaved_tuning");
    assert_eq!([bench.field("tweaks"), bench.field("notices")], ["1", "1"]);
}

#[test]
fn a_preset_or_reset_asks_before_it_drops_the_designers_own_changes() {
    for clicks in [&["Presets", "Floaty"][..], &["Reset"]] {
        let mut bench = retuned();
        for answer in ["Cancel", "Discard"] {
            clicks.iter().for_each(|words| _ = bench.click(words));
            assert!(bench.height() == 2.75 && bench.shows("Discard your unsaved change"), "{clicks:?}");
            assert_eq!(bench.click(answer).height() == 2.75, answer == "Cancel");
            assert!(!bench.shows("Discard"));
        }
    }
}

#[test]
fn going_from_one_preset_to_the_next_asks_nothing() {
    let mut bench = Bench::tuning();
    let floaty = bench.click("Presets").click("Floaty").session().course().tuning.clone();
    bench.click("Presets").click("Heavy");
    assert!(bench.session().course().tuning != floaty && !bench.shows("Discard"));
}

#[test]
fn a_change_outlives_tuning_in_a_level_whose_own_config_agrees_with_it() {
    let mut bench = retuned();
    bench.save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 2.75"));
    bench.click("Jump").wait(20).click("World").wait(20);
    let gravity = format!("{} tiles/s²", bench.session().course().tuning.world.gravity);
    assert_eq!(bench.retype(&gravity, "33").save("levels/yard.toml", YARD).height(), 2.75);
}

#[test]
fn a_value_that_works_only_under_the_levels_own_config_is_not_saved() {
    let mut bench = Bench::tuning();
    bench.save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 6\nmin_height = 1.35"));
    bench.click("Jump").retype("1.35 tiles", "4").click("Save");
    assert!(bench.shows("Not saved: in levels with no [config] of their own, `jump.min_height`"));
    assert_eq!([bench.read("config.toml"), bench.field("tweaks")], [CONFIG, "1"]);
}

#[test]
fn values_that_would_clash_with_the_levels_own_config_once_saved_are_not_written() {
    let mut bench = Bench::tuning();
    bench.save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 3\nmin_height = 1.35"));
    bench.click("Jump").retype("1.35 tiles", "1.5");
    bench.save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 3"));
    bench.retype("3 tiles", "5").retype("1.5 tiles", "4").click("Save");
    assert!(bench.shows("Not saved: in this level"));
    assert_eq!([bench.read("config.toml"), bench.field("tweaks")], [CONFIG, "2"]);
}

#[test]
fn saving_names_the_keys_that_the_level_wins_and_the_levels_that_it_stops() {
    let mut bench = Bench::tuning();
    bench.save("levels/high.toml", &format!("{YARD}[config.jump]\nmin_height = 1.9"));
    bench.save("levels/yard.toml", &format!("{YARD}[config.jump]\nmax_height = 6"));
    bench.click("Jump").retype("6 tiles", "1.5").click("Save");
    assert!(bench.shows("This level's own [config] wins for jump.max_height."));
    assert!(bench.shows("With it, high will not open."));
    assert_eq!(bench.read("config.toml"), CONFIG.replace("2.0", "1.5"));
}

#[test]
fn quitting_asks_about_the_tuning_that_is_not_in_play_and_keeps_it_beside_the_config() {
    let mut bench = retuned();
    assert!(!bench.keys(&[KeyCode::F6]).app.may_close());
    assert!(bench.choose("Save_and_quit").app.is_over());
    assert_eq!([bench.read("config.toml"), bench.read("config.toml.unsaved")], [CONFIG, &saved_config()]);

    let mut bench = retuned();
    bench.keys(&[KeyCode::F6]).retype("2 tiles", "3.5").app.close();
    assert_eq!(bench.read("config.toml.unsaved"), CONFIG.replace("2.0", "3.5"));
    assert_eq!(bench.read("config.toml.unsaved-2"), saved_config());
}

#[test]
fn saving_to_the_level_changes_only_its_config_and_keeps_its_comments() {
    let mut bench = retuned();
    bench.click("Save to level").wait(30);
    assert_eq!(bench.read("levels/yard.toml"), format!("{YARD}\n[config.jump]\nmax_height = 2.75\n"));
    assert_eq!([bench.read("config.toml"), bench.field("tweaks")], [CONFIG, "0"]);
    assert_eq!(bench.height(), 2.75);

    let own = format!("{YARD}\n# Higher here\n[config]\njump.max_height = 4.25 # for the tower\n")
        .replace('\n', "\r\n");
    bench.save("levels/yard.toml", &own).retype("4.25 tiles", "4.5").click("Save to level");
    assert_eq!(bench.read("levels/yard.toml"), own.replace("4.25", "4.5"));
    assert_eq!(bench.click("Undo").height(), 4.25);
}

#[test]
fn a_level_that_is_built_in_or_broken_on_disk_is_not_saved_to() {
    let mut bench = Bench::start(|library, _| Start::Play {
        course: Box::new(library.open_listed("1-1-first").unwrap()),
        replay: None,
        record: None,
        racers: Vec::new(),
    });
    bench.keys(&[KeyCode::F1]).click("Jump").retype("2 tiles", "2.75").click("Save to level");
    assert!(
        bench.shows("is built in") && bench.shows("windlass edit 1-1-first") && bench.field("tweaks") == "1"
    );

    let broken = YARD.replace('P', ".");
    let mut bench = retuned();
    assert!(bench.save("levels/yard.toml", &broken).click("Save to level").shows("Not saved"));
    assert_eq!([bench.read("levels/yard.toml").as_str(), &bench.field("tweaks")], [broken.as_str(), "1"]);
}

#[test]
fn a_playtest_saves_to_its_level_only_if_the_editor_has_saved_it() {
    for is_edited in [false, true] {
        let mut bench = Bench::editing();
        if is_edited {
            bench.stroke((5.5, 1.5), (5.5, 1.5));
        }
        bench.keys(&[KeyCode::Enter]).keys(&[KeyCode::F1]).click("Jump").retype("2 tiles", "2.75");
        assert_eq!(bench.click("Save to level").shows("save it in the editor first"), is_edited);
        bench.keys(&[KeyCode::Escape]).wait(40).keys(&[KeyCode::LeftControl, KeyCode::S]);
        assert_eq!(bench.read("levels/yard.toml").contains("2.75"), !is_edited);
    }
}
