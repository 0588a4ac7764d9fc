//! Typing into the panel's and the editor's boxes, and leaving a key out.

use super::*;

const SAVE: &[KeyCode] = &[KeyCode::LeftControl, KeyCode::S];

/// With "2.75" in the box for `jump.max_height`, and no Enter.
fn half_typed() -> Bench {
    let mut bench = Bench::tuning();
    bench.click("Jump").click("2 tiles").type_text("2.75");
    bench
}

/// The editor, with a platform selected.
fn inspecting() -> Bench {
    let mut bench = Bench::editing();
    let platform = "[[platform]]\nsize = [3, 1]\npath = [[8, 4]]\nspeed = 7\nwait = 0.75\n";
    bench
        .save("levels/yard.toml", &format!("{YARD}{platform}"))
        .type_text("v")
        .stroke((8.7, 3.4), (8.7, 3.4));
    bench
}

impl Bench {
    /// A click whose press and release fall in one frame, as a trackpad's tap does.
    fn tap(&mut self, words: &str) -> &mut Self {
        let pointer = Signal::Pointer(self.place_of(words) / self.screen().scale);
        self.frame(&[pointer, Signal::Down(LEFT), Signal::Up(LEFT)]).wait(12)
    }

    /// Clicks the cross beside the box that shows `words`.
    fn leave_out(&mut self, words: &str) -> &mut Self {
        let cross = self.place_of(words) + vec2(60.0, 0.0) * self.app.context.gui.zoom();
        self.drag(cross, cross)
    }

    fn runs_right(&mut self) -> bool {
        let before = self.session().world().position().x;
        self.frame(&[Signal::Down(Control::Key(KeyCode::Right))]).wait(20);
        self.session().world().position().x > before + 0.5
    }
}

#[test]
fn tab_leaves_the_keys_with_the_game() {
    assert!(Bench::tuning().keys(&[KeyCode::Tab]).runs_right());
    assert!(Bench::tuning().keys(&[KeyCode::LeftShift, KeyCode::Tab]).runs_right());
    // The first box has none before it.
    let mut bench = half_typed();
    assert!(bench.keys(&[KeyCode::LeftShift, KeyCode::Tab]).wait(4).runs_right() && bench.height() == 2.75);
}

#[test]
fn tab_takes_the_value_and_goes_to_the_next_box_however_fast_the_typing() {
    let tab = [Signal::Down(Control::Key(KeyCode::Tab)), Signal::Up(Control::Key(KeyCode::Tab))];
    let mut bench = half_typed();
    bench.frame(&[&tab[..], &[Signal::Text('2')], &tab].concat()).wait(12);
    assert_eq!([bench.height(), bench.session().course().tuning.jump.min_height], [2.75, 2.0]);
    for _ in 0..2 {
        bench.keys(&[KeyCode::LeftShift, KeyCode::Tab]).wait(4);
    }
    assert!(bench.type_text("3").keys(&[KeyCode::Enter]).runs_right() && bench.height() == 3.0);
}

#[test]
fn tab_goes_from_x_to_y_and_does_not_go_on_from_a_refused_value() {
    let mut bench = inspecting();
    bench.click("x 3").type_text("4").keys(&[KeyCode::Tab]).wait(4).type_text("2").keys(&[KeyCode::Enter]);
    assert_eq!(bench.saved_level().platform[0].size.to_array(), [4.0, 2.0]);
    let mut bench = half_typed();
    bench.type_text("x").keys(&[KeyCode::Tab]).wait(4).keys(&[KeyCode::Tab]);
    assert!(bench.shows("was not taken") && bench.runs_right());
}

#[test]
fn a_slider_takes_a_click_that_lasts_one_frame() {
    let mut tapped = Bench::tuning();
    let mut clicked = Bench::tuning();
    let rail = clicked.click("Jump").rail();
    clicked.drag(rail, rail);
    let pointer = Signal::Pointer(rail / clicked.screen().scale);
    tapped.click("Jump").frame(&[pointer, Signal::Down(LEFT), Signal::Up(LEFT)]).wait(2);
    assert!(tapped.height() != 2.0 && tapped.height() == clicked.height());
}

#[test]
fn tab_leaves_the_keys_with_the_editor() {
    assert_eq!(Bench::editing().keys(&[KeyCode::Tab]).keys(&[KeyCode::Enter]).field("scene"), "try_out");
}

#[test]
fn a_value_typed_without_enter_is_saved() {
    for press in [Bench::click, Bench::tap] {
        assert_eq!(press(&mut half_typed(), "Save").read("config.toml"), CONFIG.replace("2.0", "2.75"));
    }
}

#[test]
fn a_value_typed_without_enter_is_taken_however_the_box_is_left_but_for_escape() {
    assert_eq!(half_typed().tap("Measured").height(), 2.75);
    assert_eq!(half_typed().keys(&[KeyCode::Escape]).height(), 2.0);
    let mut bench = half_typed();
    assert!(bench.keys(&[KeyCode::F1]).height() == 2.75 && bench.field("workbench") == "closed");
    let mut bench = half_typed();
    assert!(!bench.app.may_close() && bench.field("tweaks") == "1");
}

#[test]
fn a_value_typed_without_enter_reaches_the_editors_file() {
    let ways: [fn(&mut Bench); 4] = [
        |bench| _ = bench.keys(SAVE),
        |bench| _ = bench.tap("Save"),
        |bench| _ = bench.stroke((2.5, 5.5), (2.5, 5.5)).keys(SAVE),
        |bench| {
            assert!(!bench.app.may_close());
            bench.wait(3).click("Save");
        },
    ];
    for (way, save) in ways.into_iter().enumerate() {
        let mut bench = inspecting();
        save(bench.click("7 tiles/s").type_text("4,5"));
        assert!(bench.read("levels/yard.toml").contains("speed = 4.5"), "way {way}");
    }
}

#[test]
fn a_decimal_comma_is_read_in_every_kind_of_box() {
    assert_eq!(Bench::tuning().click("Jump").retype("2 tiles", "4,5").height(), 4.5);
    assert_eq!(inspecting().retype("x 3", "4,5").saved_level().platform[0].size.x, 4.5);
    let mut bench = Bench::editing();
    assert!(bench.click("Level").retype("24 wide", "30,5").shows("Type a whole number"));
    assert_eq!(bench.retype("24 wide", "30,0").saved_level().map.width, 30);
}

#[test]
fn a_value_that_is_not_taken_says_why_and_stops_the_save_that_would_hide_it() {
    for (typed, reason) in
        [("tall", "Type a number from"), ("5000", "to 1000"), ("0.02", "is over `jump.max_height`")]
    {
        let mut bench = half_typed();
        bench.keys(&[KeyCode::Enter]).click("2.75 tiles").type_text(typed).click("Save");
        assert!(bench.shows(reason) && bench.height() == 2.75, "{typed}");
        assert_eq!(bench.read("config.toml"), CONFIG);
    }
}

#[test]
fn looking_into_a_box_does_not_round_its_value() {
    let mut bench = Bench::tuning();
    bench.save("config.toml", "jump.max_height = 2.123456").click("Jump").click("2.1235 tiles");
    assert_eq!(bench.keys(&[KeyCode::Enter]).height(), 2.123456);
}

#[test]
fn the_cross_leaves_out_a_key_that_a_file_sets() {
    for (line, shown) in [("forward_speed = 7.5\n", "7.5 tiles/s"), ("ease_time = 0.77\n", "0.77 s")] {
        let mut bench = Bench::tuning();
        let without = "[jump.curve]\nmax_time = 0.5\n";
        let expected = bench.save("config.toml", without).session().course().tuning.clone();
        bench.save("config.toml", &format!("{without}{line}")).click("Jump").wait(20).click("Curve").wait(20);
        // The rest of the section is below the window.
        bench.frame(&[Signal::Pointer(bench.place_of("Curve") / bench.screen().scale)]);
        while !bench
            .app
            .context
            .gui
            .words
            .iter()
            .any(|(words, place)| words == "Blend" && place.is_positive())
        {
            bench.frame(&[Signal::Wheel(-1.0)]).wait(2);
        }
        bench.wait(30).leave_out(shown);
        assert!(bench.session().course().tuning == expected && bench.shows("1 changed"), "{line}");
        assert_eq!(bench.click("Save").read("config.toml"), without);
    }
}

#[test]
fn the_cross_leaves_out_a_key_of_an_object() {
    assert!(!inspecting().leave_out("0.75 s").keys(SAVE).read("levels/yard.toml").contains("wait"));
}
