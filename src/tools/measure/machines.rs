//! The times that the config gives to crumbling stone, refills, movers and tides, each in a small level of its own.

use super::Measures;
use super::trial::{JUMP, NOTHING};
use crate::config::Tuning;
use crate::file::{Source, Unit};
use crate::level::Level;
use crate::math::{DT, Seconds, Speed, Ticks, Vector, vector};
use crate::sim::{Button, Event, Events, Input, Object, Stage, World};

/// The middle of the top of the one tile that is high over the floor.
const PERCH: Vector = vector(30.5, 32.0);
/// On the floor, clear of the perch and of the start.
const ASIDE: Vector = vector(15.5, 1.0);
/// Of the platform and of the tide.
const SPEED: Speed = 2.0;
/// Longer than any of these keys can be.
const PATIENCE: Seconds = 3601.0;

pub(super) fn measure(tuning: &Tuning, out: &mut Measures) {
    crumble(tuning, out);
    refill(tuning, out);
    touch(tuning, out);
    tide(tuning, out);
}

fn crumble(tuning: &Tuning, out: &mut Measures) {
    let mut rig = Rig::new('%', "", tuning);
    rig.place(PERCH);
    rig.until_event(|event| matches!(event, Event::Cracked { .. }));
    let delay = rig.until_event(|event| matches!(event, Event::Crumbled { .. }));
    out.add("crumble.delay", tuning.crumble.delay, delay, Unit::Seconds);
    rig.place(ASIDE);
    let away = rig.until_event(|event| matches!(event, Event::Restored { .. }));
    out.add("crumble.return_time", tuning.crumble.return_time, away, Unit::Seconds);
}

/// There is no row if the chain has no jump for a refill to give back.
fn refill(tuning: &Tuning, out: &mut Measures) {
    let mut rig = Rig::new('+', "", tuning);
    rig.place(PERCH - vector(0.0, 0.5 + tuning.half.y));
    let mut presses = [JUMP, NOTHING].into_iter().cycle().take(2 * tuning.air_jumps.len());
    let is_taken = presses.any(|input| {
        rig.step(input);
        rig.events.iter().any(|event| matches!(event, Event::Refilled { .. }))
    });
    if is_taken {
        rig.place(ASIDE);
        let away = rig.until_event(|event| matches!(event, Event::Restored { .. }));
        out.add("refill.return_time", tuning.refill.return_time, away, Unit::Seconds);
    }
}

fn touch(tuning: &Tuning, out: &mut Measures) {
    let keys = &tuning.machine;
    // Long enough for a second at full speed.
    let end = PERCH + Vector::X * SPEED * (keys.start_time / 2.0 + 1.0);
    let path = format!("[[{}, {}], [{}, {}]]", PERCH.x, PERCH.y, end.x, end.y);
    let platform = format!("[[platform]]\nsize = [1, 1]\npath = {path}\nspeed = {SPEED}\ndrive = 'touch'");
    let mut rig = Rig::new('.', &platform, tuning);
    rig.place(PERCH);
    rig.until_event(|event| matches!(event, Event::Started { .. }));
    rig.place(ASIDE);
    let share =
        |rig: &Rig| rig.stage.platforms[0].motion.shift(&rig.world.now(&rig.stage, tuning)).x / DT / SPEED;
    // It had its speed by the start of the first tick that it spends wholly at that speed.
    let gathering = rig.until(|rig| share(rig) > 1.0 - 1e-9).map(|time| time - DT);
    out.add("machine.start_time", keys.start_time, gathering, Unit::Seconds);
    let turned = rig.until(|rig| share(rig) < 0.0);
    rig.step(NOTHING);
    out.add("machine.return_share", keys.return_share, turned.map(|_| -share(&rig)), Unit::Factor);
}

/// A tide has reached the checkpoint when it is one player's size away, which is the room left to appear in.
fn tide(tuning: &Tuning, out: &mut Measures) {
    let mut rig =
        Rig::new('.', &format!("[[tide]]\nfrom = [-500, 0]\nto = [60, 0]\nspeed = {SPEED}"), tuning);
    rig.place(ASIDE);
    rig.step(NOTHING.with(Button::Respawn));
    rig.until_event(|event| *event == Event::Respawned);
    let near = ASIDE.x - 2.0 * tuning.half.max_element() - 1e-9;
    let time = rig.until(|rig| rig.stage.tides[0].place(&rig.world.now(&rig.stage, tuning)).x >= near);
    out.add("machine.head_start", tuning.machine.head_start, time, Unit::Seconds);
}

/// A floor, one tile high over it, and a player.
struct Rig<'a> {
    tuning: &'a Tuning,
    stage: Stage,
    world: World,
    events: Events,
}

impl<'a> Rig<'a> {
    fn new(tile: char, tables: &str, tuning: &'a Tuning) -> Self {
        let indent = ".".repeat(30);
        let air = ".\n".repeat(29);
        let floor = "#".repeat(120);
        let text = format!("map = '''\n{indent}{tile}\n{air}..........P\n{floor}\n'''\n{tables}");
        let level =
            Level::parse(Source::new("the test stage", &text)).expect("the test stage is a valid level");
        let stage = Stage::new(&level);
        Self { tuning, world: World::new(&stage, tuning), stage, events: Events::default() }
    }

    fn place(&mut self, feet: Vector) {
        self.world.place(feet, &self.stage, self.tuning);
    }

    fn step(&mut self, input: Input) {
        self.world.step(&self.stage, self.tuning, input, &mut self.events);
    }

    /// How long it takes, with nothing pressed, until `done`; none if that never comes.
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> Option<Seconds> {
        let is_done = |_: &u32| {
            self.step(NOTHING);
            done(self)
        };
        (1..=Ticks::nearest(PATIENCE).0).find(is_done).map(|ticks| Ticks(ticks).seconds())
    }

    fn until_event(&mut self, is_wanted: impl Fn(&Event) -> bool) -> Option<Seconds> {
        self.until(|rig| rig.events.iter().any(&is_wanted))
    }
}
