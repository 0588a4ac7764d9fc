//! Links, from one player's results to another's game and back.

use KeyCode::{Delete, Enter, Escape, F1, R};

use super::*;
use crate::config::Layer;
use crate::file::Source;
use crate::run::link::{Link, SentLevel, SentRun};

impl Rig {
    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.app.context.gui.clipboard.set_text(text.to_owned()).unwrap();
        let [control, v] = [KeyCode::LeftControl, KeyCode::V].map(Control::Key);
        self.frame(&[Signal::Down(control), Signal::Down(v), Signal::Up(v), Signal::Up(control)], FRAME)
    }

    /// From the sheet that shares.
    fn copied_link(&mut self) -> String {
        self.shows("scene=share").choose("Copy_the_link").shows("news=Copied._Paste_it_to_a_friend.");
        self.app.context.gui.clipboard.text().unwrap()
    }

    fn sign_as(&mut self, name: &str) -> &mut Self {
        let letters = Vec::from_iter(name.chars().map(Signal::Text));
        self.choose("Add_your_name").frame(&letters, FRAME).keys(&[Enter]).shows("naming=false")
    }

    /// The same player, after quitting.
    pub(super) fn restarted(self, start: Start) -> Self {
        let Self { app, window, folder } = self;
        drop(app);
        let app = App::new(library(), Saves::open(Storage::in_folder(folder.path())), None, start);
        let mut rig = Self { app, window, folder };
        rig.wait(1);
        rig
    }
}

/// Stands still for `ticks`, and then runs right.
pub(super) fn run_after(ticks: usize) -> Replay {
    let running = std::iter::repeat_n(Input::NONE.with(Button::Right), 400);
    Replay::from_inputs(std::iter::repeat_n(Input::NONE, ticks).chain(running))
}

pub(super) fn link_from(sender: &str, course: &Course, run: &Replay) -> String {
    library().link_to(course, Some(SentRun::new(sender, run).unwrap())).unwrap().to_text(None).unwrap()
}

fn opened(link: &str) -> Rig {
    let mut rig = Rig::start(Start::Title);
    rig.paste(link);
    rig
}

#[test]
fn a_time_goes_to_a_friend_who_beats_it_and_answers() {
    let mut sender = Rig::start(Start::Title);
    sender.keys(&[Enter]).wait(30).dash().choose("Share").sign_as("Zed Ax");
    let time = sender.field("time");
    let link = sender.copied_link();

    let mut friend = opened(&format!("Try this! {link} :)"));
    friend.wait(1).shows(&format!("scene=play to_beat={time} ghosts=Zed_Ax"));
    assert!(friend.dash().field("verdict").starts_with("Beat_Zed_Ax_by_0.4"));
    let answer = friend.choose("Send_a_link_back").copied_link();
    let better = friend.field("time");

    sender.keys(&[Escape]).choose("Levels").paste(&answer).wait(1);
    sender.shows(&format!("scene=play to_beat={better} ghosts=Rival"));
}

#[test]
fn a_link_plays_under_its_own_tuning_and_leaves_the_players_tuning_and_bests_alone() {
    let hasty = Course::for_tests(DASH, &["run.max_speed=30"]);
    let mut own = library();
    own.layers.found =
        Layer::parse(Source::new("config.toml", "run.max_speed = 5\njump.max_height = 2")).ok();
    let mut rig = Rig::with_library(own, Start::Title);
    rig.paste(&link_from("", &hasty, &run_after(0))).keys(&[F1]).shows("workbench=closed");
    assert_eq!(rig.session().course().tuning.to_table(), hasty.tuning.to_table());

    let sent = rig.session().course().clone();
    assert!(rig.dash().best_ticks(&sent, false).is_some());
    let first = rig.app.context.library.open_listed("1-1-first").unwrap();
    assert_eq!((first.tuning.run.max_speed, rig.best_ticks(&first, false)), (5.0, None));
    rig.restarted(Start::Title).shows("focus=Play");
}

#[test]
fn an_opened_level_is_listed_with_its_ghosts_until_it_is_removed() {
    let level = course(&format!("name = 'Sent'\n{DASH}"), &[]);
    let mut rig = opened(&link_from("Ann", &level, &run_after(60)));
    let id = rig.field("level");
    rig.keys(&[Escape]).paste(&link_from("Bo", &level, &run_after(90)));

    let mut rig = rig.restarted(Start::Title);
    rig.choose("Levels").keys(&[KeyCode::Left]).shows(&format!("focus={id}"));
    rig.keys(&[Enter]).wait(1).shows("ghosts=Ann,Bo").keys(&[Escape]).choose("Levels");
    rig.keys(&[Delete]).shows("scene=remove_link focus=Keep_it").keys(&[Enter]);
    rig.shows(&format!("focus={id}")).keys(&[Delete]).choose("Remove").shows("scene=levels");
    assert!(rig.restarted(Start::Title).app.context.library.received.is_empty());
}

#[test]
fn a_level_of_the_game_cannot_be_removed() {
    Rig::start(Start::Title).choose("Levels").keys(&[Delete]).shows("scene=levels");
}

#[test]
fn a_run_that_no_longer_finishes_is_said_to_be_of_another_version_and_the_level_opens() {
    let level = SentLevel::BuiltIn { id: "1-1-first".to_owned(), identity: 1 };
    let link = Link::parse(&link_from("Ann", &course(DASH, &[]), &Replay::default())).unwrap();
    let mut rig = opened(&Link { level, ..link }.to_text(None).unwrap());
    assert_eq!(rig.shows("scene=play notices=1 ghosts=").field("to_beat"), "");
    assert_eq!(rig.dash().field("verdict"), "Cleared!");
}

#[test]
fn a_bad_link_says_what_is_wrong_and_leads_on_to_the_game() {
    let good = link_from("", &course(DASH, &[]), &run_after(0));
    let with_level = |level| Link { level, ..Link::parse(&good).unwrap() }.to_text(None).unwrap();
    let links = [
        (good[..good.len() - 20].to_owned(), "cut_short"),
        (good.replacen("=1eN", "=1eM", 1), "damaged"),
        (good.replacen("=1", "=2", 1), "newer_version"),
        (format!("#play=1{}", "A".repeat(5_000_000)), "more_than_a_link_may"),
        (with_level(SentLevel::BuiltIn { id: "9-9-later".to_owned(), identity: 1 }), "does_not_have"),
        (with_level(SentLevel::Written { name: "x".to_owned(), text: "map = 'P?'".to_owned() }), "tile"),
    ];
    for (link, cause) in links {
        let mut rig = opened(&link);
        assert!(rig.shows("scene=bad_link").field("says").contains(cause), "{}", rig.field("says"));
        rig.choose("On_to_the_game").shows("scene=title");
        assert!(rig.app.context.library.received.is_empty());
    }
}

#[test]
fn pasting_what_is_no_link_says_so() {
    let mut rig = Rig::start(Start::Title);
    rig.choose("Open_a_link").choose("Paste");
    assert!(rig.shows("scene=bad_link").field("says").contains("not_a_link"));
}

#[test]
fn a_link_that_is_too_long_for_a_chat_says_so_and_is_saved_as_a_file_that_opens() {
    let noise = |number: u64| format!("# {:x}\n", crate::math::stable_hash(&number.to_le_bytes()));
    let level = course(&format!("name = 'Big'\n{DASH}\n{}", String::from_iter((0..300).map(noise))), &[]);
    let mut rig = Rig::playing(level, None);
    rig.dash().choose("Share").shows("too_long=true").choose("Save_it_as_a_file");
    let file = rig.folder.path().join("shared/big.link.txt");
    assert_eq!(library().open(&file).unwrap().level.name, "Big");
    Rig::playing(course(DASH, &[]), None).dash().choose("Share").shows("too_long=false");
}

#[test]
fn only_the_attempt_that_finished_is_sent() {
    let mut rig = Rig::playing(course(DASH, &[]), None);
    let link = rig.wait(100).keys(&[R]).dash().choose("Share").copied_link();
    let run = Link::parse(&link).unwrap().run.unwrap().replay();
    // The retry itself is its first input.
    assert_eq!(Some(run.length().0 - 1), rig.best_ticks(&course(DASH, &[]), false));
}

#[test]
fn the_first_list_of_links_still_opens_with_its_ghost() {
    let rig = Rig::start(Start::Title);
    let list = include_str!("../../../tests/formats/v1/links.toml");
    fs::write(rig.folder.path().join("links.toml"), list).unwrap();
    let mut rig = rig.restarted(Start::Title);
    rig.choose("Levels").keys(&[KeyCode::Left, Enter]).wait(1).shows("scene=play notices=0 ghosts=Sample");
}

#[test]
fn a_link_without_a_run_takes_the_place_of_no_run() {
    let level = course(DASH, &[]);
    let mut rig = opened(&link_from("Ann", &level, &run_after(60)));
    rig.keys(&[Escape]).paste(&library().link_to(&level, None).unwrap().to_text(None).unwrap());
    assert_eq!(rig.wait(1).shows("ghosts=Ann").app.context.library.received.len(), 1);
}

#[test]
fn a_copy_of_a_links_level_names_no_theme_that_the_game_lacks() {
    for (theme, is_kept) in [("valley", true), ("pantry", false)] {
        let level = crate::level::Level::parse(Source::new("a.toml", &format!("theme = '{theme}'\n{DASH}")));
        assert_eq!(library().own_copy(&level.unwrap()).unwrap().text.contains(theme), is_kept);
    }
}
