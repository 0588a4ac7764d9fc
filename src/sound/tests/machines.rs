//! The machines, heard through real play in small levels.

use super::*;
use crate::file::Source;
use crate::run::{Course, Replay};
use crate::sim::Events;
use crate::sound::machines::{EARSHOT, SAW_EARSHOT};

/// The player starts with their feet at (2.5, 1).
const FLOOR: &str =
    "map = '''\n..P.....................................\n########################################\n'''\n";
/// The player starts in the air, with their feet at (2.5, 19).
fn high_up() -> String {
    format!("map = '''\n..P{}\n{}'''\n", ".".repeat(57), ".\n".repeat(19))
}

/// Plays `inputs`, calls `each_tick` after every tick, and returns what was heard.
fn play(level: &str, inputs: &str, mut each_tick: impl FnMut(&Listener)) -> Vec<f32> {
    let course = Course::for_tests(level, &[]);
    let replay = Replay::parse(Source::new("route.toml", &format!("inputs = '''\n{inputs}\n'''"))).unwrap();
    let inputs: Vec<_> = replay.inputs().collect();
    let mut world = course.start();
    let mut events = Events::default();
    listen(inputs.len(), |sound, tick| {
        world.step(&course.stage, &course.tuning, inputs[tick], &mut events);
        sound.frame(Music::BoatSong, EFFECTS_ONLY);
        sound.tick(&world, &course.stage, &course.tuning, &events);
        each_tick(&sound.listener);
    })
}

/// How `sound` is played on each tick.
fn playbacks(sound: Loop, level: &str, inputs: &str) -> Vec<Playback> {
    let mut all = Vec::new();
    play(level, inputs, |listener| all.push(listener.playback(sound)));
    all
}

fn loudest(sound: Loop, level: &str, inputs: &str) -> f32 {
    playbacks(sound, level, inputs).iter().fold(0.0, |most, playback| playback.gain.max(most))
}

fn cues(events: &[Event]) -> Vec<Cue> {
    Listener::default().hear(moving(Stance::Ground, 0.0), events)
}

fn machine_events(at: Vector) -> [Event; 10] {
    [
        Event::Switched { at },
        Event::SwitchedOff { at },
        Event::Ratcheted { at, share: 0.5 },
        Event::Wound { at },
        Event::Cracked { at },
        Event::Crumbled { at },
        Event::Refilled { at },
        Event::Restored { at },
        Event::Started { at },
        Event::Stopped { at },
    ]
}

#[test]
fn each_event_has_its_own_effect_which_fades_with_distance() {
    let [close, middling, far] = [1.0, 10.0, EARSHOT].map(|x| cues(&machine_events(vector(x, 0.0))));
    assert_eq!(close.len(), 10, "two events share an effect");
    for (close, middling) in close.iter().zip(&middling) {
        assert!(close.gain == 1.0 && middling.gain < 1.0, "{close:?} {middling:?}");
    }
    assert_eq!(far.iter().map(|cue| cue.effect).collect::<Vec<_>>(), [Effect::SwitchOff]);
}

#[test]
fn a_ratchet_climbs_an_octave_as_it_is_wound() {
    let note = |share| cues(&[Event::Ratcheted { at: Vector::ZERO, share }])[0].note;
    assert_eq!([0.0, 0.25, 1.0].map(note), [Some(0.0), Some(3.0), Some(12.0)]);
}

#[test]
fn of_many_movers_that_start_together_only_the_nearest_is_heard() {
    let events = [20.0, 2.0, 9.0].map(|x| Event::Started { at: vector(x, 0.0) });
    assert_eq!(cues(&events), [Cue::noise(Effect::Start)]);
}

#[test]
fn a_timed_switch_ticks_twice_a_second_and_hurries_at_the_end() {
    let switch = |time| format!("{FLOOR}[[switch]]\nat = [2.5, 1]\nsignal = 'gate'\n{time}");
    // Each sound that begins after a silent tick, once the switch's own has died away.
    let beats = |time| {
        let heard = play(&switch(time), "470", |_| {});
        let is_loud: Vec<bool> = heard.chunks(SAMPLES_PER_TICK).map(|tick| peak(tick) > 0.01).collect();
        (100..is_loud.len()).filter(|&tick| is_loud[tick] && !is_loud[tick - 1]).collect::<Vec<_>>()
    };
    let timed = beats("time = 4");
    let expected = [120, 180, 240, 300, 330, 360, 390, 420, 450];
    assert_eq!(timed.len(), expected.len(), "{timed:?}");
    assert!(timed.iter().zip(expected).all(|(tick, expected)| tick.abs_diff(expected) <= 1), "{timed:?}");
    assert!(beats("").is_empty());
}

#[test]
fn a_saw_whines_only_when_it_is_near() {
    let whine =
        |gap: f64| loudest(Loop::Whine, &format!("{FLOOR}[[saw]]\npath = [[{}, 1.5]]", 3.5 + gap), "5");
    assert!(whine(3.0) > whine(8.0) && whine(8.0) > 0.0);
    assert_eq!(whine(SAW_EARSHOT), 0.0);
}

#[test]
fn a_tide_rumbles_louder_as_it_comes_and_not_while_it_waits_or_after_it_stops() {
    let tide = format!("{FLOOR}[[tide]]\nfrom = [0, -20]\nto = [0, -10]\nspeed = 10\n");
    let rumble = playbacks(Loop::Rumble, &tide, "130");
    assert!(rumble[..115].windows(2).all(|pair| pair[1].gain > pair[0].gain));
    assert_eq!(rumble[125].gain, 0.0);
    assert_eq!(loudest(Loop::Rumble, &format!("{tide}signal = 'flood'"), "30"), 0.0);
}

#[test]
fn a_zip_line_whirrs_higher_as_it_gathers_speed() {
    let ring =
        |drive| format!("{}[[ring]]\npath = [[3, 23], [55, 8]]\nspeed = 5\ndrive = '{drive}'", high_up());
    let whirr = playbacks(Loop::Whirr, &ring("weight"), "180 rope aim=82");
    assert!(whirr[60].gain > 0.0 && whirr[179].gain > whirr[60].gain && whirr[179].rate > whirr[60].rate);
    assert_eq!(loudest(Loop::Whirr, &ring("touch"), "60 rope aim=82"), 0.0);
}

#[test]
fn only_an_elastic_rope_creaks() {
    let ring = |sag| format!("{}[[ring]]\npath = [[2.5, 24]]\n{sag}", high_up());
    assert!(loudest(Loop::Creak, &ring("sag = 2"), "90 rope aim=90") > 0.1);
    assert_eq!(loudest(Loop::Creak, &ring(""), "90 rope aim=90"), 0.0);
}

#[test]
fn a_crowd_of_machines_stays_clear_of_the_limiter() {
    let gate = "[[platform]]\nsize = [1, 1]\npath = [[4, 3], [4, 5]]\nspeed = 4\nsignal = 'gate'\n";
    let others = "[[saw]]\npath = [[6, 2]]\n[[tide]]\nfrom = [0, -2]\nto = [0, 0]\nspeed = 0.5\n";
    let switch = "[[switch]]\nat = [2.5, 1]\nsignal = 'gate'\ntime = 1\n";
    let heard = play(&format!("{FLOOR}{others}{switch}{}", gate.repeat(20)), "240", |_| {});
    keep("machines.f32", &heard);
    assert!((0.2..0.7).contains(&peak(&heard)), "{}", peak(&heard));
}
