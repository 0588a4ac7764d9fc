//! A seeded random player in seeded random levels, checked on every tick by the oracle and by rolling back.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::oracle::fault;
use super::*;
use crate::config::{Config, Tuning};
use crate::file::{Declared, Kind};
use crate::sim::{Events, Stage, World};

const SIZE: Vector = vector(36.0, 26.0);
const TICKS_A_LEVEL: u32 = 2500;
/// The player gives up this often, so that no level is spent in one pit.
const TICKS_A_LIFE: u32 = 900;
/// `player.respawn_time`, in ticks.
const DEAD_FOR: u32 = 48;
const ROLLBACK_TICKS: usize = 7;

fn point(random: &mut Random) -> Vector {
    vector(random.random_range(0.0..SIZE.x), random.random_range(0.0..SIZE.y))
}

fn cluttered_map(random: &mut Random) -> String {
    let clutter = random.random_range(0.03..0.25);
    let mut tile = |x: u32, y: u32| match (x, y) {
        (18, 12) => 'P',
        (16..=20, 9..=13) => '.',
        (_, 0 | 25) => '#',
        _ if random.random_bool(clutter) => *br"######XX//\\==oo^C*%%%%+".choose(random).unwrap() as char,
        _ => '.',
    };
    (0..26).map(|y| (0..36).map(|x| tile(x, y)).chain(['\n']).collect::<String>()).collect()
}

fn object(random: &mut Random) -> String {
    let at = point(random);
    let to = point(random);
    let speed = random.random_range(2.0..25.0);
    match random.random_range(0..8) {
        0..=2 => {
            let turn = random.random_range(0.0..360.0);
            let radius = random.random_range(0.2..3.0);
            let sides = random.random_range(3..7);
            let corner = |at_corner: i32| at + direction(turn + f64::from(360 * at_corner / sides)) * radius;
            format!(
                "[[solid]]\npoints = [{}]\n",
                (0..sides).map(|at| corner(at).to_string()).collect::<Vec<_>>().join(", ")
            )
        }
        3 | 4 => format!(
            "[[platform]]\nsize = [3, 0.8]\npath = [{at}, {to}]\nspeed = {speed}\nwait = 0.3\none_way = {}\n",
            random.random_bool(0.3)
        ),
        5 => format!("[[launcher]]\nat = {at}\nto = {to}\nspeed = {}\n", speed * 8.0),
        6 => format!("[[pad]]\nat = {}\nheight = {speed}\nlength = {}\n", at.round(), to.x - at.x),
        _ => format!("[[wind]]\narea = [{}, {}, 9, 9]\nvelocity = {}\n", at.x, at.y, to - at),
    }
}

/// A path, a loop or an orbit, under any drive.
fn movement(is_a_ring: bool, random: &mut Random) -> String {
    let from = point(random);
    let mut drives = vec!["", "phase = 0.3", "drive = 'touch'", "signal = 'a'", "signal = 'b'"];
    let way = if random.random_bool(0.4) {
        let centre = from + direction(random.random_range(0.0..360.0)) * random.random_range(1.0..7.0);
        let period = random.random_range(1.0..8.0) * [1.0, -1.0].choose(random).unwrap();
        let more = ["", ", count = 4", ", swing = 70"].choose(random).unwrap();
        format!("path = [{from}]\norbit = {{ centre = {centre}, period = {period}{more} }}")
    } else {
        drives.extend(["drive = 'weight'"; 3].into_iter().filter(|_| is_a_ring));
        let path = [from, point(random), point(random)].map(|point| point.to_string());
        let path = path[..random.random_range(1..=3)].join(", ");
        let speed = random.random_range(1.0..30.0);
        format!("path = [{path}]\nspeed = {speed}\nwait = 0.2\nloop = {}", random.random_bool(0.3))
    };
    format!("{way}\n{}\n", drives.choose(random).unwrap())
}

fn machine(random: &mut Random) -> String {
    let at = point(random);
    let signal = format!("signal = '{}'", ["a", "b"].choose(random).unwrap());
    let mut one_of = |keys: &[&'static str]| *keys.choose(random).unwrap();
    let ring = one_of(&["", "", "sag = 0.05", "sag = 2", "sag = 1\ndamping = 3", "lasts = 0.3"]);
    let platform = one_of(&["size = [3, 0.8]", "size = [1, 5]", "size = [4, 0.5]\none_way = true"]);
    let time = one_of(&["", "time = 1"]);
    let unwind = one_of(&["", "unwind = 1"]);
    let start = if one_of(&["", "later"]).is_empty() { "" } else { &signal };
    match random.random_range(0..20) {
        0..=6 => format!("[[ring]]\n{ring}\n{}", movement(true, random)),
        7..=10 => format!("[[platform]]\n{platform}\n{}", movement(false, random)),
        11 => format!("[[saw]]\n{}", movement(false, random)),
        12..=15 => format!("[[switch]]\nat = {at}\n{signal}\n{time}\n"),
        16..=18 => format!("[[windlass]]\nat = {at}\n{signal}\nturn = 90\n{unwind}\n"),
        _ => format!("[[tide]]\nfrom = [{}, -3]\nto = [18, 8]\nspeed = 1\n{start}\n", at.x),
    }
}

/// Every other one keeps the frozen tuning, but for the rope's modes.
fn tuning(random: &mut Random) -> Vec<String> {
    let mut pick = |key: &str, values: &[&str]| format!("{key}={}", values.choose(random).unwrap());
    let mut sets = vec![
        pick("rope.wrap", &["unwrap", "unwrap", "sticky", "zones"]),
        pick("rope.slack", &["keep", "take_up"]),
        pick("rope.aim", &["auto", "auto", "pointer", "rings"]),
        pick("player.width", &["0.3", "1", "1.6"]),
        pick("player.height", &["0.3", "1", "2"]),
        pick("run.max_speed", &["11", "40", "300"]),
        pick("slope.max_angle", &["10", "45", "80"]),
        pick("rope.reel_speed", &["7", "40"]),
        pick("rope.max_length", &["11", "30"]),
        pick("world.gravity", &["10", "45", "200"]),
    ];
    sets.truncate(if random.random_bool(0.5) { 3 } else { sets.len() });
    sets
}

fn random_level(random: &mut Random) -> Run {
    loop {
        let map = cluttered_map(random);
        let mut objects = (0..random.random_range(0..10)).map(|_| object(random)).collect::<String>();
        objects.extend((0..random.random_range(0..16)).map(|_| machine(random)));
        if let Some(run) = Run::with(&map, &objects).set_all(tuning(random)).restarted() {
            return run;
        }
    }
}

/// Changes one thing, now and then.
pub(super) fn fidget(input: Input, random: &mut Random) -> Input {
    use Button::{Down, Glide, Jump, Left, Right, Rope, Up};
    match random.random_range(0..100) {
        choice @ 0..9 => {
            let button = [Left, Right, Up, Down, Jump, Jump, Glide, Rope, Rope][choice];
            let held = if button == Rope { 0.8 } else { 0.4 };
            if random.random_bool(held) { input.with(button) } else { input.without(button) }
        }
        9 if random.random_bool(0.3) => input.with_aim(f64::from(random.random_range(0..72)) * 5.0),
        9 if random.random_bool(0.3) => NOTHING.with_stick(random.random_range(-1.0..1.0)),
        _ => input,
    }
}

/// One tick as it was first played.
struct Played {
    input: Input,
    world: World,
    events: Events,
}

/// Plays every tick a second time from an older world, to show that no state hides outside the world.
struct Rollback {
    kept: World,
    since: Vec<Played>,
}

impl Rollback {
    /// Every few ticks it goes back to the kept world, and says so if the same inputs do something else.
    fn fault(&mut self, latest: Played, stage: &Stage, tuning: &Tuning) -> Option<String> {
        self.since.push(latest);
        if self.since.len() < ROLLBACK_TICKS {
            return None;
        }
        let mut events = Events::default();
        for first in self.since.drain(..) {
            self.kept.step(stage, tuning, first.input, &mut events);
            if self.kept != first.world {
                return Some(format!("a rollback gave {:?} in place of {:?}", self.kept, first.world));
            }
            if *events != *first.events {
                return Some(format!("a rollback gave {events:?} in place of {:?}", first.events));
            }
        }
        None
    }
}

fn play(seeds: std::ops::Range<u64>) {
    let mut seen = BTreeSet::new();
    let mut faults = Vec::new();
    for seed in seeds {
        let mut random = Random::seed_from_u64(seed);
        let Run { stage, tuning, mut world, .. } = random_level(&mut random);
        let mut input = NOTHING;
        let mut events = Events::default();
        let mut dead_for = 0;
        let mut rollback = Rollback { kept: world, since: Vec::new() };
        for tick in 1..=TICKS_A_LEVEL {
            input = fidget(input, &mut random).without(Button::Respawn);
            if tick % TICKS_A_LIFE == 0 {
                input = input.with(Button::Respawn);
            }
            world.step(&stage, &tuning, input, &mut events);
            seen.extend(events.iter().map(|event| event.word()).chain([world.stance().word()]));
            let played = Played { input, world, events: events.clone() };
            dead_for = if world.stance() == Stance::Dead { dead_for + 1 } else { 0 };
            let is_late = dead_for > DEAD_FOR;
            let fault = fault(&world, &stage, &tuning)
                .or(is_late.then_some("there is no respawn"))
                .map(str::to_owned);
            if let Some(fault) = fault.or_else(|| rollback.fault(played, &stage, &tuning)) {
                faults.push(format!("seed {seed}, tick {tick}, at {}: {fault}", world.position()));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let of_the_rope = ["wrapped", "unwrapped", "rope_broke", "launched"];
    let of_machines =
        ["switched", "switched_off", "wound", "crumbled", "refilled", "restored", "started", "stopped"];
    let wanted = Stance::all().map(Stance::word).chain(of_the_rope).chain(of_machines);
    assert!(wanted.into_iter().all(|word| seen.contains(word)), "the player only got to {seen:?}");
}

#[test]
fn random_play_stays_out_of_solids_and_repeats_after_a_rollback() {
    play(0..160);
}

/// A value at one end of what `kind` allows, or none to leave it alone.
fn extreme(kind: &Kind, random: &mut Random) -> Option<String> {
    let low = random.random_bool(0.5);
    match *kind {
        Kind::Number { min, max, .. } => Some(format!("{:?}", if low { min } else { max })),
        Kind::Switch => Some(low.to_string()),
        Kind::Choice(words) => words.choose(random).map(|word| format!("'{word}'")),
        Kind::Curve { ends: Some((from, to)), .. } => {
            Some(format!("[[0,{from}],[0.000002,{}],[1,{to}]]", u8::from(low)))
        }
        Kind::Curve { from_x, .. } => {
            Some(format!("[[{from_x},1],[0.5,-1],[1,{}]]", if low { -1 } else { 1 }))
        }
        _ => None,
    }
}

#[test]
fn any_config_that_is_accepted_plays_with_finite_values() {
    let mut accepted = 0;
    for seed in 0..300 {
        let mut random = Random::seed_from_u64(seed);
        let mut sets = Vec::new();
        for table in Config::KIND.fields() {
            for key in table.kind.fields() {
                let value = extreme(&key.kind, &mut random).filter(|_| random.random_bool(0.12));
                sets.extend(value.map(|value| format!("{}.{}={value}", table.name, key.name)));
            }
        }
        let Some(mut run) = random_level(&mut random).try_set_all(&sets).ok().and_then(Run::restarted) else {
            continue;
        };
        accepted += 1;
        let mut input = NOTHING;
        for _ in 0..600 {
            input = fidget(input, &mut random);
            run = run.press(input);
            assert_eq!(fault(&run.world, &run.stage, &run.tuning), None, "seed {seed} with {sets:?}");
        }
    }
    assert!(accepted > 100, "only {accepted} configs were accepted");
}

#[test]
#[ignore = "takes a minute: cargo test --lib ten_million -- --ignored"]
fn ten_million_random_ticks_are_sound() {
    play(1000..1000 + u64::from(10_000_000 / TICKS_A_LEVEL));
}
