//! The whole game, frame by frame, with no window.

mod access;
mod bests;
mod journey;
mod linked;
mod menus;
mod own_game;
mod pausing;
mod racing;
mod sharing;
mod workbench;

use std::fs;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase;
use tempfile::TempDir;

use super::Start;
use super::stack::App;
use crate::host::{PadButton, Storage};
use crate::run::save::{Conditions, Saves};
use crate::run::{Course, Library, Replay};
use crate::shell::input::{Action, Control, Signal, TouchLayout};
use crate::shell::screen::Screen;
use crate::shell::session::Session;
use crate::sim::{Button, Input};
use crate::view::Canvas;

const FRAME: f64 = 1.0 / 60.0;
const CLICK: Control = Control::Mouse(MouseButton::Left);
/// Holding right finishes it, past one star.
const DASH: &str = "map = '''\n.P..*..G.\n#########\n'''";
const YARD: &str = "map = '''
..........o...........o.................
........................................
........................................
........................................
..P............#........................
########################################
'''";

fn library() -> Library {
    Library::for_tests(&[("1-1-first", DASH), ("1-2-last", DASH)])
}

fn course(level: &str, sets: &[&str]) -> Course {
    Course::for_tests(level, sets)
}

struct Rig {
    app: App,
    window: Vec2,
    folder: TempDir,
}

impl Rig {
    fn start(start: Start) -> Self {
        Self::with_library(library(), start)
    }

    fn with_library(library: Library, start: Start) -> Self {
        let folder = TempDir::new().unwrap();
        let app = App::new(library, Saves::open(Storage::in_folder(folder.path())), None, start);
        let mut rig = Self { app, window: vec2(1280.0, 720.0), folder };
        rig.frame(&[], 0.0);
        rig
    }

    fn playing(course: Course, replay: Option<Replay>) -> Self {
        Self::start(Start::Play { course: Box::new(course), replay, record: None, racers: Vec::new() })
    }

    fn frame(&mut self, signals: &[Signal], elapsed: f64) -> &mut Self {
        self.app.update(signals, Screen::fitting(self.window), elapsed);
        self
    }

    fn wait(&mut self, frames: usize) -> &mut Self {
        (0..frames).fold(self, |rig, _| rig.frame(&[], FRAME))
    }

    fn tap(&mut self, control: Control) -> &mut Self {
        self.frame(&[Signal::Down(control), Signal::Up(control)], FRAME)
    }

    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |rig, &key| rig.tap(Control::Key(key)))
    }

    fn buttons(&mut self, buttons: &[PadButton]) -> &mut Self {
        buttons.iter().fold(self, |rig, &button| rig.tap(Control::Pad(button)))
    }

    /// Lets at least `seconds` pass, in long frames.
    fn idle(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 10.0).ceil() as usize).fold(self, |rig, _| rig.frame(&[], 0.1))
    }

    /// The place that the status gives under `key`, in the screen's units.
    fn place(&self, key: &str) -> Vec2 {
        let place = self.field(key);
        let (x, y) = place.split_once(',').unwrap();
        vec2(x.parse().unwrap(), y.parse().unwrap()) / Screen::fitting(self.window).scale
    }

    fn touch_button(&self, action: Action) -> Vec2 {
        let buttons = TouchLayout::on(self.app.context.screen.size).buttons;
        buttons.iter().find(|button| button.0 == action).unwrap().1.centre
    }

    fn touch(&mut self, key: &str) -> &mut Self {
        self.tap_at(self.place(key))
    }

    fn tap_at(&mut self, at: Vec2) -> &mut Self {
        let touch = |phase| [Signal::Touch { finger: 1, phase, at }];
        self.frame(&touch(TouchPhase::Started), FRAME).frame(&touch(TouchPhase::Ended), FRAME)
    }

    fn click(&mut self, at: Vec2) -> &mut Self {
        self.frame(&[Signal::Pointer(at), Signal::Down(CLICK)], FRAME).frame(&[Signal::Up(CLICK)], FRAME)
    }

    /// Steps down the menu to the item with this label, written with `_` for a space.
    #[track_caller]
    fn move_to(&mut self, label: &str) -> &mut Self {
        let found = (0..16)
            .any(|_| self.field("focus") == label || self.keys(&[KeyCode::Down]).field("focus") == label);
        assert!(found, "no {label} in {}", self.app.status());
        self
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        self.move_to(label).keys(&[KeyCode::Enter])
    }

    /// Runs right until the results have arrived.
    fn dash(&mut self) -> &mut Self {
        let right = Control::Key(KeyCode::Right);
        self.frame(&[Signal::Down(right)], FRAME)
            .wait(180)
            .frame(&[Signal::Up(right)], FRAME)
            .shows("scene=results")
    }

    fn field(&self, key: &str) -> String {
        self.app.status_field(key)
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let status = self.app.status();
        assert!(
            words.split(' ').all(|word| status.split(' ').any(|shown| shown == word)),
            "{words} in {status}"
        );
        let mut canvas = Canvas::new(self.window.max(Vec2::ONE), 1.0);
        self.app.draw(&mut canvas);
        assert!(canvas.draw_calls() <= 30, "{} draw calls for {status}", canvas.draw_calls());
        self
    }

    fn session(&self) -> &Session {
        self.app.showing().session.unwrap()
    }

    fn best_ticks(&self, course: &Course, assisted: bool) -> Option<u32> {
        let saves = Saves::open(Storage::in_folder(self.folder.path()));
        saves.progress().best(&Conditions::of(course, assisted)).map(|best| best.time.0)
    }
}

mod frames {
    use super::*;

    /// Ways to cut a sixth of a second into frames: 30, 60, 144 and 240 a second, and unevenly.
    fn frame_patterns() -> Vec<Vec<f64>> {
        let even = [5, 10, 24, 40].map(|count| vec![1.0 / 6.0 / count as f64; count]);
        even.into_iter()
            .chain([[1.0, 47.0, 2.0, 0.0, 9.0, 31.0, 10.0].map(|share| share / 600.0).into()])
            .collect()
    }

    #[test]
    fn the_same_timed_keys_give_the_same_ticks_and_hash_at_any_frame_rate() {
        let [right, jump, rope] = [KeyCode::Right, KeyCode::Space, KeyCode::X].map(Control::Key);
        let script = [
            (1, Signal::Down(right)),
            (2, Signal::Down(jump)),
            (4, Signal::Up(jump)),
            (4, Signal::Down(rope)),
            (8, Signal::Up(rope)),
            (9, Signal::Down(jump)),
            (9, Signal::Up(jump)),
        ];
        let play = |pattern: Vec<f64>| {
            let mut rig = Rig::playing(course(YARD, &[]), None);
            for sixth in 0..12 {
                let mut signals: Vec<_> =
                    script.iter().filter(|step| step.0 == sixth).map(|step| step.1).collect();
                for &frame in &pattern {
                    rig.frame(&std::mem::take(&mut signals), frame);
                }
            }
            (rig.session().tape().to_vec(), rig.session().world().hash())
        };
        let runs: Vec<_> = frame_patterns().into_iter().map(play).collect();
        let jumping: Vec<usize> = (0..240).filter(|&tick| runs[0].0[tick].holds(Button::Jump)).collect();
        assert_eq!((runs[0].0.len(), jumping), (240, (40..80).chain([180]).collect()));
        assert!(runs.iter().all(|run| *run == runs[0]));
    }

    #[test]
    fn at_any_frame_rate_a_running_hero_holds_steady_on_screen() {
        let floor = format!("map = '''\n.P{}\n{}\n'''", ".".repeat(198), "#".repeat(200));
        for pattern in frame_patterns() {
            let mut rig = Rig::playing(course(&floor, &[]), None);
            rig.frame(&[Signal::Down(Control::Key(KeyCode::Right))], 0.0).wait(480);
            let mut last = rig.session().to_world(rig.window / 2.0).x;
            for frame in pattern.repeat(6) {
                let camera = rig.frame(&[], frame).session().to_world(vec2(640.0, 360.0)).x;
                let travel = rig.session().course().tuning.run.max_speed * frame;
                // A fiftieth of a tile is under a pixel.
                assert!(
                    (camera - last - travel).abs() < 0.02,
                    "moved {} for {travel} in {frame} s",
                    camera - last
                );
                last = camera;
            }
        }
    }

    #[test]
    fn a_stall_plays_a_tenth_of_a_second() {
        Rig::playing(course(YARD, &[]), None).frame(&[], 10.0).shows("scene=play tick=12");
    }

    #[test]
    fn half_game_speed_plays_half_the_ticks() {
        let mut rig = Rig::playing(course(YARD, &[]), None);
        rig.app.context.saves.settings.assists.game_speed = 0.5;
        assert!(rig.wait(60).shows("tick=60").session().world().assisted);
    }

    #[test]
    fn an_interruption_pauses_and_nothing_stays_held() {
        let mut rig = Rig::playing(course(YARD, &[]), None);
        rig.frame(&[Signal::Down(Control::Pad(PadButton::Right))], FRAME)
            .frame(&[Signal::Interrupted], FRAME);
        rig.wait(30)
            .shows("scene=pause tick=2")
            .keys(&[KeyCode::Space])
            .idle(1.0)
            .shows("scene=ready tick=2");
        rig.keys(&[KeyCode::Right]).wait(1).shows("scene=play tick=4");
        assert_eq!(rig.session().last_input(), Input::NONE);
    }
}

mod scenes {
    use KeyCode::{Down, Enter, Escape, Left, R, Right, Up};

    use super::*;

    #[test]
    fn the_campaign_runs_from_the_title_to_the_ending_in_a_window_of_any_shape() {
        for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (0.0, 0.0), (4000.0, 2.0)] {
            let mut rig = Rig::start(Start::Title);
            rig.window = vec2(width, height);
            rig.shows("scene=title focus=Play").keys(&[Enter]).shows("scene=play level=1-1-first");
            rig.dash().keys(&[Enter]).shows("scene=play level=1-2-last cleared=1");
            rig.dash().keys(&[Enter]).shows("scene=ending").keys(&[Enter]).shows("focus=Climb_down");
            rig.keys(&[Enter])
                .shows("scene=title focus=Levels cleared=2")
                .keys(&[Enter])
                .shows("scene=levels");
        }
    }

    #[test]
    fn a_pad_reaches_every_menu_and_rebinds_itself() {
        use PadButton::{Down, East, North, Right, South, Start as StartButton, Up};
        let mut rig = Rig::start(Start::Title);
        rig.buttons(&[Down, South, Right]).shows("scene=levels focus=1-2-last device=pad jump_key=A");
        rig.buttons(&[South, StartButton, Down, Down, Down, Down, Down, South]).shows("scene=assists");
        rig.buttons(&[East, Down, South, Up, South]).shows("scene=controls");
        rig.buttons(&[Down, Down, Down, Down, South]).shows("scene=listening focus=Jump");
        rig.buttons(&[North]).shows("scene=controls jump_key=Y").buttons(&[East, East, StartButton, North]);
        assert!(rig.shows("scene=play").session().tape().iter().any(|input| input.holds(Button::Jump)));
        assert!(fs::read_to_string(rig.folder.path().join("settings.toml")).unwrap().contains("PadNorth"));
    }

    #[test]
    fn on_an_upright_screen_the_thumbs_hide_none_of_the_level() {
        let mut rig = Rig::start(Start::Title);
        rig.window = vec2(390.0, 844.0);
        rig.wait(1).touch("focus_at").wait(2);
        let screen = rig.app.context.screen;
        let level = rig.session().scenery.viewport().screen;
        let layout = TouchLayout::on(screen.size);
        for disc in layout.buttons[..3].iter().map(|(_, disc)| disc).chain([&layout.stick]) {
            assert!((disc.centre.y - disc.radius) * screen.scale > level.y, "{disc:?} {level}");
        }
        assert!(level.y > 0.7 * rig.window.y);
    }

    #[test]
    fn a_finger_starts_pauses_and_resumes() {
        let mut rig = Rig::start(Start::Title);
        rig.window = vec2(390.0, 844.0);
        rig.wait(1)
            .touch("focus_at")
            .shows("scene=play device=touch")
            .touch("touch_jump")
            .shows("state=jump_ascent");
        rig.touch("touch_pause").shows("scene=pause focus=Resume").touch("focus_at").shows("scene=play");
    }

    #[test]
    fn a_replay_pauses_steps_both_ways_and_plays_at_each_speed() {
        let mut rig = Rig::playing(course(YARD, &[]), Some(Replay::from_inputs([Input::NONE; 2000])));
        rig.keys(&[Enter, R]).wait(10).shows("scene=replay tick=0");
        rig.keys(&[Right, Right, Right, Left]).wait(10).shows("tick=2").keys(&[Enter, Down, Down, Down]);
        for ticks_a_second in [12, 30, 60, 120, 240, 480] {
            let before = rig.session().played();
            let played = rig.wait(60).session().played() - before;
            assert!(played.abs_diff(ticks_a_second) <= 1, "{played} for {ticks_a_second}");
            rig.keys(&[Up]);
        }
    }

    #[test]
    fn a_retry_from_the_results_sets_a_new_best_whose_replay_finishes_on_the_same_tick() {
        let dash = course(DASH, &[]);
        let mut rig = Rig::playing(dash.clone(), None);
        let slow = rig.wait(30).dash().best_ticks(&dash, false).unwrap();
        let fast = rig.keys(&[R]).shows("scene=play").dash().best_ticks(&dash, false).unwrap();
        assert!(fast + 55 < slow, "{fast} {slow}");
        rig.keys(&[R]).wait(1).keys(&[Escape]).choose("Watch_your_best").wait(180);
        assert!(rig.shows(&format!("scene=replay tick={fast}")).session().world().finished);
        rig.keys(&[Escape]).shows("scene=pause");
    }

    #[test]
    fn an_assist_used_for_a_moment_marks_that_attempt_and_not_the_next() {
        let dash = course(DASH, &[]);
        let mut rig = Rig::playing(dash.clone(), None);
        rig.keys(&[Escape])
            .choose("Assists")
            .keys(&[Down, Enter])
            .shows("focus=No_damage")
            .keys(&[Escape, Escape])
            .wait(1);
        rig.keys(&[Escape]).choose("Assists").keys(&[Down, Enter, Up, Escape, Escape]).dash();
        assert_eq!([false, true].map(|assisted| rig.best_ticks(&dash, assisted).is_some()), [false, true]);
        assert!(rig.keys(&[R]).dash().best_ticks(&dash, false).is_some());
    }

    #[test]
    fn a_retuned_run_is_kept_apart() {
        let dash = course(DASH, &[]);
        let retuned = course(DASH, &["run.max_speed=30"]);
        let mut rig = Rig::playing(retuned.clone(), None);
        assert!(rig.dash().best_ticks(&retuned, false).is_some() && rig.best_ticks(&dash, false).is_none());
        assert_eq!(
            [&dash, &retuned].map(|course| Conditions::of(course, false).mark()),
            [None, Some("retuned")]
        );
    }
}

mod sessions {
    use super::*;

    fn wander(session: &mut Session, ticks: u32) -> Vec<u64> {
        let input = |tick: u32| {
            let run =
                Input::NONE.with(if (tick / 300).is_multiple_of(2) { Button::Right } else { Button::Left });
            run.with([Button::Jump, Button::Rope, Button::Glide][tick as usize / 37 % 3])
        };
        let step = |tick| {
            session.step(input(tick));
            session.world().hash()
        };
        (0..ticks).map(step).collect()
    }

    #[test]
    fn a_seek_finds_the_world_as_it_was_however_far_back() {
        let mut session = Session::new(course(YARD, &[]));
        let hashes = wander(&mut session, 5000);
        for played in [4999, 4000, 4500, 100, 1, 5000] {
            session.seek(played);
            assert_eq!(session.world().hash(), hashes[played - 1], "at {played}");
        }
        session.seek(10);
        session.step(Input::NONE);
        assert!(session.tape().len() == 11 && session.is_tampered());
    }

    #[test]
    fn a_swap_leaves_the_player_in_place_and_spoils_only_that_attempt() {
        let mut session = Session::new(course(YARD, &[]));
        wander(&mut session, 100);
        let place = session.world().position();
        session.swap(course(YARD, &["jump.max_height=3"]));
        assert!(session.world().position() == place && session.is_tampered());
        session.step(Input::NONE.with(Button::Retry));
        wander(&mut session, 100);
        assert!(!session.is_tampered());

        let mut again = Session::replaying(session.course().clone(), &session.attempt());
        again.seek(usize::MAX);
        assert_eq!(again.world().hash(), session.world().hash());
    }
}
