//! Live reload, the panel and time.

use super::*;
use crate::config::{AirJump, PRESETS};
use crate::sim::Stance;

const JUMP: Control = Control::Key(KeyCode::Space);

impl Bench {
    fn jump(&mut self) -> &mut Self {
        self.frame(&[Signal::Down(JUMP)]).wait(70).frame(&[Signal::Up(JUMP)])
    }
}

#[test]
fn nothing_of_the_workbench_runs_or_shows_until_it_is_asked_for() {
    let mut bench = Bench::playing();
    for key in [KeyCode::F2, KeyCode::F3, KeyCode::F4, KeyCode::Comma] {
        bench.jump().keys(&[key]);
    }
    assert!(!bench.app.context.gui.has_started() && !bench.session().is_tampered());
    assert!(bench.keys(&[KeyCode::F1]).shows("Presets"));
    assert!(!bench.keys(&[KeyCode::F1]).shows(""));
}

#[test]
fn a_saved_level_is_in_play_within_half_a_second_with_the_player_where_they_were() {
    let mut bench = Bench::playing();
    let before = bench
        .frame(&[Signal::Down(Control::Key(KeyCode::Right))])
        .wait(20)
        .keys(&[KeyCode::Right])
        .wait(30)
        .session()
        .world()
        .position();
    bench.save("levels/yard.toml", &YARD.replace(".G.", "*G."));
    assert_eq!(bench.session().course().stage.collectibles.len(), 1);
    assert!(before.x > 4.0 && bench.session().world().position() == before);
}

#[test]
fn a_mistake_or_half_a_file_stays_on_screen_and_out_of_play_until_it_is_mended() {
    let mut bench = Bench::playing();
    for (file, bad, shown, good) in [
        ("config.toml", "[jump]\nmax_hieght = 3", "config.toml:2:1", CONFIG),
        ("config.toml", "[jump]\nmax_height = 3\nmin_height = 4", "is over `jump.max_height`", CONFIG),
        ("levels/yard.toml", &YARD[..60], "yard.toml", YARD),
        ("levels/yard.toml", &YARD.replace('P', "."), "no start", YARD),
    ] {
        let tick = bench.save(file, bad).session().world().tick;
        assert!(bench.wait(200).shows(shown), "{shown}");
        assert!(
            bench.height() == 2.0
                && bench.session().course().level.source().text == YARD
                && bench.session().world().tick > tick
        );
        assert!(!bench.save(file, good).shows("last good version"));
    }
}

#[test]
fn a_config_that_clashed_with_the_level_comes_into_play_when_the_level_is_mended() {
    let mut bench = Bench::playing();
    bench
        .save("levels/yard.toml", &format!("{YARD}[config.jump]\nmin_height = 1.5"))
        .save("config.toml", "jump.max_height = 1");
    assert_eq!((bench.height(), bench.field("file_problems").as_str()), (2.0, "1"));
    bench.save("levels/yard.toml", YARD);
    assert_eq!((bench.height(), bench.field("file_problems").as_str()), (1.0, "0"));
}

#[test]
fn save_writes_the_changed_value_and_keeps_what_was_typed_into_the_file_meanwhile() {
    let mut bench = Bench::tuning();
    bench.click("Jump").retype("2 tiles", "2.75");
    assert_eq!((bench.height(), bench.read("config.toml").as_str()), (2.75, CONFIG));
    let grown = format!("{CONFIG}\n# Later\n[run]\nmax_speed = 9\n");
    bench.save("config.toml", &grown).click("Save").wait(30);
    assert_eq!(bench.read("config.toml"), grown.replace("2.0", "2.75"));
    assert!(bench.height() == 2.75 && !bench.shows("1 changed"));
}

#[test]
fn a_value_that_cannot_work_is_refused_with_the_reason() {
    let mut bench = Bench::tuning();
    bench.click("Jump").retype("2 tiles", "0.02");
    assert!(bench.height() == 2.0 && bench.shows("is over `jump.max_height`"));
}

#[test]
fn a_preset_replaces_the_tuning_and_reset_brings_the_saved_one_back() {
    let mut bench = Bench::tuning();
    let (name, text) = PRESETS[0];
    let preset =
        Layers { chosen: Layer::parse(Source::new(name, text)).ok(), ..Layers::default() }.resolve().unwrap();
    bench.click("Presets").click(&crate::shell::gui::widgets::title(name));
    assert_eq!(*bench.session().course().tuning, preset);
    assert_eq!(bench.click("Reset").height(), 2.0);
}

#[test]
fn an_added_jump_goes_before_the_glide() {
    let mut bench = Bench::tuning();
    bench.click("Air jumps").click("Add arc");
    assert!(matches!(
        bench.session().course().tuning.air_jumps[..],
        [AirJump::Arc(_), AirJump::Arc(_), AirJump::Curve(_)]
    ));
}

#[test]
fn typing_and_clicking_in_the_panel_do_not_reach_the_game() {
    let mut bench = Bench::tuning();
    bench.click("Jump").click("2 tiles").keys(&[KeyCode::Space]).keys(&[KeyCode::Escape]);
    assert_eq!(bench.field("scene"), "play");
    assert!(bench.session().tape().iter().all(|input| *input == crate::sim::Input::NONE));
}

#[test]
fn time_stops_steps_and_slows() {
    let mut bench = Bench::tuning();
    let tick = |bench: &mut Bench| bench.session().world().tick.0;
    let stopped = tick(bench.keys(&[KeyCode::F2]));
    assert_eq!(tick(bench.wait(30)), stopped);
    assert_eq!(tick(bench.keys(&[KeyCode::Period])), stopped + 1);
    assert_eq!(tick(bench.keys(&[KeyCode::Comma]).keys(&[KeyCode::Comma])), stopped - 1);
    let slowed = tick(bench.keys(&[KeyCode::F4]).keys(&[KeyCode::F2]));
    assert_eq!(tick(bench.wait(60)), slowed + 60);
    let closed = tick(bench.keys(&[KeyCode::F1]));
    assert_eq!(tick(bench.wait(60)), closed + 120);
    assert!(bench.session().is_tampered());
}

#[test]
fn the_path_of_a_rewound_jump_bends_while_a_slider_is_dragged() {
    let mut bench = Bench::tuning();
    let rise = |bench: &Bench| bench.field("top_ahead").parse::<f64>().unwrap() - 1.0;
    bench.jump().click("Jump").keys(&[KeyCode::F3]);
    assert!(bench.session().world().stance() == Stance::Ground && (rise(&bench) - 2.0).abs() < 0.01);

    let rail = bench.rail() / bench.screen().scale;
    bench.frame(&[Signal::Pointer(rail)]).frame(&[Signal::Down(LEFT)]);
    let mut last = 0.0;
    for pull in [0.0, 10.0, 20.0] {
        bench.frame(&[Signal::Pointer(rail + vec2(pull, 0.0))]);
        assert!(
            bench.height() > last && (rise(&bench) - bench.height()).abs() < 0.01,
            "{} {}",
            bench.height(),
            rise(&bench)
        );
        last = bench.height();
    }
}

#[test]
fn the_player_stays_clear_of_the_panel_at_the_left_edge_of_a_level() {
    let bench = Bench::tuning();
    let player = bench.session().scenery.viewport().to_screen(bench.session().world().position());
    assert!(
        player.x > bench.place_of("Save").x + 40.0 && player.y < bench.place_of("Last jump").y,
        "{player}"
    );
}

#[test]
fn the_panel_steps_aside_for_a_menu_and_leaving_the_window_does_not_bring_one_up() {
    let mut bench = Bench::tuning();
    assert_eq!(bench.frame(&[Signal::Interrupted]).wait(2).field("scene"), "play");
    assert!(!bench.keys(&[KeyCode::Escape]).shows("Presets"));
    assert!(bench.keys(&[KeyCode::F1]).shows("Presets") && bench.field("scene") == "play");
}

#[test]
fn a_click_on_a_curve_adds_a_point_to_the_tuning_in_play() {
    let mut bench = Bench::tuning();
    let points = |bench: &Bench| {
        bench.session().course().tuning.to_table()["run"]["accelerate"].as_array().unwrap().clone()
    };
    let before = points(bench.click("Run"));
    let plot = bench.place_of("Accelerate").midpoint(bench.place_of("Time to stop")) + vec2(230.0, 0.0);
    let added = points(bench.drag(plot, plot));
    assert_eq!(added.len(), before.len() + 1);
}

#[test]
fn pointing_at_a_name_explains_it() {
    let mut bench = Bench::tuning();
    let name = bench.click("Jump").place_of("Coyote time") / bench.screen().scale;
    for way in [12.0, 8.0, 4.0, 0.0] {
        bench.frame(&[Signal::Pointer(name + vec2(way, 0.0))]);
    }
    assert!(bench.wait(40).shows("jump.coyote_time: "));
}
