//! Ghosts, splits and practice.

use KeyCode::{B, Enter, Escape, M, R};

use super::sharing::{link_from, run_after};
use super::*;
use crate::level::Medal;
use crate::run::racer::{Opponent, Racer};
use crate::sim::World;

const RIGHT: Control = Control::Key(KeyCode::Right);
const TRACK: &str = "map = '''
.P....C.....C.....G.
####################
'''
[medals]
gold = 4
silver = 5
bronze = 8";
/// The switch opens the gate for two seconds, and the stone crumbles.
const WORKS: &str = "map = '''
........................................
..............o.........................
........................................
........................................
........................................
.P....................................G.
#######%%%##############################
'''
[[switch]]
at = [4.5, 1]
signal = 'gate'
time = 2
[[platform]]
size = [1, 3]
path = [[30.5, 4], [30.5, 7]]
speed = 1
signal = 'gate'
[[saw]]
path = [[34, 6], [38, 6]]
speed = 3";

impl Rig {
    fn run_for(&mut self, frames: usize) -> &mut Self {
        self.frame(&[Signal::Down(RIGHT)], 0.0).wait(frames).frame(&[Signal::Up(RIGHT)], 0.0)
    }

    fn world(&self) -> World {
        *self.session().world()
    }

    fn practise(&mut self, choice: &str) -> &mut Self {
        self.keys(&[Escape]).choose("Practice").choose(choice)
    }

    /// Waits out a fall, and stops on the frame in which the player is back.
    fn until_alive(&mut self) -> &mut Self {
        assert!((0..120).any(|_| self.field("state") != "dead" || self.wait(1).field("state") != "dead"));
        self
    }
}

#[test]
fn a_split_is_the_time_lost_or_won_against_the_best() {
    let mut rig = Rig::playing(course(TRACK, &[]), None);
    assert_eq!(rig.keys(&[R]).wait(30).run_for(40).field("split"), "");
    rig.dash();
    for (frames_idle, split) in [(45, "+0.25"), (0, "-0.50")] {
        rig.keys(&[R, R]).wait(frames_idle).run_for(40).shows(&format!("split={split}"));
    }
    assert_eq!(rig.idle(3.5).field("split"), "");
}

#[test]
fn a_best_a_link_a_replay_and_a_medal_race_at_once_and_each_can_be_switched_off() {
    let mut rig = Rig::start(Start::Title);
    rig.paste(&link_from("Ann", &course(TRACK, &[]), &run_after(60))).dash().keys(&[R]).wait(1);
    rig.keys(&[Escape]).paste(&run_after(30).to_text()).choose("Ghosts");
    rig.choose("Pace_for_silver__•__0:05.000").keys(&[Escape, Escape]).wait(1);
    rig.shows("scene=play ghosts=Your_best,Ann,Replay,Pace_for_silver");
    rig.keys(&[Escape]).choose("Ghosts").keys(&[KeyCode::Down, Enter, Escape, Escape]).wait(1);
    rig.shows("ghosts=Your_best,Replay,Pace_for_silver");
}

#[test]
fn a_medal_that_the_level_is_opened_to_race_is_the_one_on_the_page_of_ghosts() {
    let track = course(TRACK, &[]);
    let racers =
        vec![Opponent::Guest(Racer::playing("Ann", &track, &run_after(60))), Opponent::Pace(Medal::Gold)];
    let mut rig = Rig::start(Start::Play { course: Box::new(track), replay: None, record: None, racers });
    rig.wait(1).shows("ghosts=Ann,Pace_for_gold");
    rig.keys(&[Escape]).choose("Ghosts").choose("Pace_for_gold__•__0:04.000");
    rig.keys(&[Escape, Escape]).wait(1).shows("ghosts=Ann");
}

#[test]
fn a_link_that_is_pasted_on_the_page_of_ghosts_joins_the_race_in_the_players_own_level() {
    let track = course(TRACK, &[]);
    let mut rig = Rig::playing(track.clone(), None);
    rig.keys(&[Escape]).choose("Ghosts").paste(&link_from("Ann", &track, &run_after(60)));
    rig.keys(&[Escape, Escape]).wait(1).shows(&format!("scene=play ghosts=Ann level={}", track.id));
}

#[test]
fn what_is_no_replay_joins_no_race() {
    let mut rig = Rig::playing(course(TRACK, &[]), None);
    rig.keys(&[Escape]).paste("inputs = 'sideways'").keys(&[Escape]).wait(1).shows("notices=1 ghosts=");
}

#[test]
fn a_fall_returns_to_the_marker_with_every_machine_and_the_clock_as_they_were() {
    let mut rig = Rig::playing(course(WORKS, &[]), None);
    let marked = rig.run_for(50).wait(3).world();
    rig.practise("Set_the_marker_here").shows("scene=play practice=on ghosts=Marker");
    for _ in 0..2 {
        assert_ne!(rig.idle(3.0).world().machines, marked.machines);
        assert_eq!(rig.keys(&[B]).until_alive().world().hash(), marked.hash());
    }
}

#[test]
fn a_marker_set_in_a_swing_waits_for_the_rope_to_be_held_again() {
    let rope = Control::Key(KeyCode::X);
    let mut rig = Rig::playing(course(WORKS, &[]), None);
    rig.practise("Set_the_marker_here").run_for(45).keys(&[KeyCode::Space]);
    let marked = rig.frame(&[Signal::Down(rope)], FRAME).wait(15).shows("state=swinging").world();
    rig.keys(&[M]).frame(&[Signal::Up(rope)], FRAME).wait(30).keys(&[B]).until_alive().idle(2.0);
    assert_eq!(rig.shows("scene=ready awaited=Rope").world().hash(), marked.hash());
    rig.frame(&[Signal::Down(rope)], FRAME).wait(5).shows("scene=play state=swinging");
}

#[test]
fn practice_sets_no_best_and_a_real_run_after_it_does() {
    let track = course(TRACK, &[]);
    let mut rig = Rig::playing(track.clone(), None);
    assert_eq!(rig.practise("Set_the_marker_here").dash().best_ticks(&track, false), None);
    assert_eq!(rig.keys(&[R]).dash().shows("cleared=0").best_ticks(&track, false), None);
    rig.keys(&[R]).wait(1).practise("Stop,_and_start_a_real_run");
    assert!(rig.dash().best_ticks(&track, false).is_some());
}

#[test]
fn the_marker_key_does_nothing_in_a_real_run() {
    assert_eq!(Rig::playing(course(TRACK, &[]), None).keys(&[M]).field("practice"), "");
}

#[test]
fn practice_starts_at_any_checkpoint_reached_even_on_another_day() {
    let start =
        || Start::Play { course: Box::new(course(TRACK, &[])), replay: None, record: None, racers: vec![] };
    let mut rig = Rig::start(start());
    rig.run_for(75);
    let mut rig = rig.restarted(start());
    rig.practise("Start_from_checkpoint_1").shows("scene=play practice=on x=6.500");
    rig.keys(&[Escape]).choose("Practice").move_to("Checkpoint").keys(&[KeyCode::Right]);
    rig.choose("Start_from_checkpoint_2").shows("scene=play x=12.500");
}

#[test]
fn practice_offers_the_checkpoints_of_attempts_that_went_different_ways() {
    let left = Control::Key(KeyCode::Left);
    let mut rig = Rig::playing(course("map = '''\n.C...P...C.......G\n##################\n'''", &[]), None);
    rig.run_for(40).keys(&[R]).frame(&[Signal::Down(left)], 0.0).wait(40).frame(&[Signal::Up(left)], 0.0);
    rig.practise("Start_from_checkpoint_1").shows("x=9.500");
    rig.keys(&[Escape]).choose("Practice").move_to("Checkpoint").keys(&[KeyCode::Right]);
    rig.choose("Start_from_checkpoint_2").shows("x=1.500");
}
