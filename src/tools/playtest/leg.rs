//! Playing a plan in the real simulation, from one foothold to the next.

use super::plan::{Change, Cue, Fingers, Offset, Plan, QUICKEST_TAP, SHORTEST_STAY};
use super::skill::Profile;
use super::station::{Footing, LONGEST_WAIT, StationKey, Stations, is_thrown};
use crate::math::{Seconds, TICKS_PER_SECOND, Ticks, Tiles, Vector};
use crate::sim::{Button, Event, Events, Input, Stance, World};
use crate::tools::solve::{digest, round};

/// A shorter time in the air is only a bump.
const SHORTEST_FLIGHT: Offset = 8;
/// A plan that has found no foothold this long after its end is adrift.
const LONGEST_FLIGHT: Offset = 4 * TICKS_PER_SECOND;
/// A rope that was caught in flight is held this long before it counts, by when it is usually taut.
const CATCH: Offset = 20;
/// A leg goes on this long after its last change, or it would end before what that change leads to.
const AFTER_A_CHANGE: Offset = 24;
const CROSSING_CELL: Tiles = 6.0;

/// A world, and the keys that led to it.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) world: World,
    pub(super) held: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum End {
    Goal,
    Death,
    Station(StationKey),
}

/// What makes each change of a plan fall due.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    ByClock,
    ByPlace,
}

/// A plan as it was played, with its cues and its true length.
#[derive(Clone)]
pub(super) struct Leg {
    /// Its first change is at 0, and only says what is held then.
    pub(super) plan: Plan,
    pub(super) end: End,
    pub(super) has_flight: bool,
    passage: Passage,
}

/// What is noted of a leg's path.
#[derive(Clone, Copy)]
struct Passage {
    off_the_ground: Ticks,
    wraps: u32,
    /// The last place that was stood on or held from before the flight, and where the leg ended.
    take_off: Vector,
    landing: Vector,
    has_taken_off: bool,
}

impl Passage {
    fn new(world: &World) -> Self {
        let place = world.position();
        Self { off_the_ground: Ticks::ZERO, wraps: 0, take_off: place, landing: place, has_taken_off: false }
    }

    fn note(&mut self, world: &World, events: &Events) {
        let stance = world.stance();
        self.off_the_ground.0 += u32::from(stance != Stance::Ground);
        self.wraps += u32::from(events.iter().any(|event| matches!(event, Event::Wrapped { .. })));
        self.has_taken_off |= !matches!(stance, Stance::Ground | Stance::Swinging | Stance::WallSlide);
        self.landing = world.position();
        if !self.has_taken_off {
            self.take_off = self.landing;
        }
    }
}

impl Leg {
    /// What it shares with other flights between about the same two places.
    pub(super) fn crossing(&self) -> Option<u64> {
        let ends = [self.passage.take_off, self.passage.landing].map(|end| round(end, CROSSING_CELL));
        let footing = if let End::Station(key) = self.end { Some(key.footing) } else { None };
        self.has_flight.then(|| digest((ends, footing)))
    }

    /// Its time, and what such a player dislikes in it.
    pub(super) fn cost(&self, profile: &Profile) -> Seconds {
        Ticks(self.plan.length).seconds()
            + self.plan.effort(profile)
            + self.passage.off_the_ground.seconds() * profile.air_cost
            + f64::from(self.passage.wraps) * profile.wrap_cost
    }
}

impl Moment {
    pub(super) fn start(stations: &Stations) -> Self {
        Self { world: stations.course.start(), held: Input::NONE }
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.world.stance() == Stance::Ground && self.world.velocity() == Vector::ZERO
    }

    pub(super) fn step(&mut self, input: Input, stations: &Stations, events: &mut Events) {
        self.world.step(&stations.course.stage, &stations.course.tuning, input, events);
        self.held = input;
    }

    /// Plays `script` until a flight ends, or else to its own end. What is left of it then is dropped.
    pub(super) fn play_leg(&mut self, script: &Plan, timing: Timing, stations: &Stations) -> Leg {
        let deaths = self.world.deaths;
        let mut events = Events::default();
        let mut follower = Follower::new(script, timing, self.held);
        let mut flown = if stations.footing(&self.world, &events).is_some() { 0 } else { SHORTEST_FLIGHT };
        let mut passage = Passage::new(&self.world);
        let mut caught = 0;
        let mut tick = 0;
        let end = loop {
            if caught == 0 {
                follower.follow(tick, &self.world);
            }
            self.step(follower.fingers.held, stations, &mut events);
            passage.note(&self.world, &events);
            tick += 1;
            if let Some(end) = self.final_end(deaths) {
                break end;
            }
            let footing = stations.footing(&self.world, &events);
            let has_flown = flown >= SHORTEST_FLIGHT;
            caught = if has_flown && footing == Some(Footing::Rope) { caught + 1 } else { 0 };
            let is_over = match footing {
                None => tick >= script.length + LONGEST_FLIGHT,
                Some(Footing::Rope) if has_flown => caught >= CATCH,
                Some(Footing::Lifted) if is_thrown(&events) => true,
                Some(_) => has_flown || follower.is_done(tick),
            };
            if is_over {
                break End::Station(stations.key(&self.world, footing.unwrap_or(Footing::Adrift)));
            }
            match footing {
                None => flown += 1,
                Some(_) if !has_flown => flown = 0,
                Some(_) => {}
            }
        };
        Leg {
            plan: Plan { changes: follower.played, length: tick },
            end,
            has_flight: flown >= SHORTEST_FLIGHT,
            passage,
        }
    }

    /// Plays the first leg of `inputs` exactly, however quick its fingers are.
    pub(super) fn play_recorded(&mut self, inputs: &[Input], stations: &Stations) -> Leg {
        let deaths = self.world.deaths;
        let mut events = Events::default();
        let mut plan = Plan::holding(self.held, 0);
        let mut has_flight = false;
        let mut passage = Passage::new(&self.world);
        for &input in inputs {
            if input != self.held {
                plan.changes.push(Change { at: plan.length, input, cue: Cue::of(&self.world) });
            }
            self.step(input, stations, &mut events);
            passage.note(&self.world, &events);
            plan.length += 1;
            let footing = stations.footing(&self.world, &events);
            has_flight |= footing.is_none();
            let may_end = plan.length >= if has_flight { SHORTEST_FLIGHT } else { SHORTEST_STAY };
            let station = footing.filter(|_| may_end).map(|footing| stations.key(&self.world, footing));
            if let Some(end) = self.final_end(deaths).or(station.map(End::Station)) {
                return Leg { plan, end, has_flight, passage };
            }
        }
        Leg { plan, end: End::Station(stations.key_of(&self.world)), has_flight, passage }
    }

    /// Plays all of `plan` whatever comes of it, as a player does who has not yet noticed, and on to a foothold.
    /// Also gives the ticks that it took.
    pub(super) fn play_blind(&mut self, plan: &Plan, stations: &Stations) -> (End, Offset) {
        let deaths = self.world.deaths;
        let mut events = Events::default();
        let mut changes = plan.changes.iter().peekable();
        let mut input = self.held;
        // A throw is a foothold for one tick only, which may come a little early.
        let mut lifted = None;
        for tick in 1.. {
            while let Some(change) = changes.next_if(|change| change.at < tick) {
                input = change.input;
            }
            self.step(input, stations, &mut events);
            if let Some(end) = self.final_end(deaths) {
                return (end, tick);
            }
            let is_near_the_end = tick + 2 * CATCH >= plan.length;
            let footing = stations.footing(&self.world, &events).filter(|_| is_near_the_end);
            let arrival = |footing| (End::Station(stations.key(&self.world, footing)), tick);
            match footing {
                Some(footing) if tick >= plan.length => return arrival(footing),
                Some(Footing::Lifted) if is_thrown(&events) => lifted = Some(arrival(Footing::Lifted)),
                None if tick >= plan.length + LONGEST_FLIGHT => return arrival(Footing::Adrift),
                _ => {}
            }
            if let Some(arrival) = lifted.filter(|_| tick >= plan.length) {
                return arrival;
            }
        }
        unreachable!("a flight is cut short long before the count runs out")
    }

    fn final_end(&self, deaths: u32) -> Option<End> {
        if self.world.finished { Some(End::Goal) } else { (self.world.deaths > deaths).then_some(End::Death) }
    }

    /// Presses Back to checkpoint, and waits to be there. Gives the keys.
    pub(super) fn respawn(&mut self, stations: &Stations) -> Plan {
        let mut events = Events::default();
        let give_up = Input::NONE.with(Button::Respawn);
        let deadline = self.world.tick.0 + Ticks::nearest(LONGEST_WAIT).0;
        let mut inputs = vec![give_up];
        self.step(give_up, stations, &mut events);
        while self.world.stance() == Stance::Dead && self.world.tick.0 < deadline {
            self.step(Input::NONE, stations, &mut events);
            inputs.push(Input::NONE);
        }
        Plan::of(&inputs)
    }
}

/// Makes each change of a script as it falls due, and notes what it did.
struct Follower<'a> {
    script: &'a Plan,
    timing: Timing,
    next: usize,
    fingers: Fingers,
    /// When the last change was made, and when the script had it.
    last_made: Offset,
    last_planned: Offset,
    played: Vec<Change>,
}

impl<'a> Follower<'a> {
    fn new(script: &'a Plan, timing: Timing, held: Input) -> Self {
        let mut played = Vec::with_capacity(script.changes.len() + 1);
        played.push(Change::new(0, held));
        let fingers = Fingers::new(held, QUICKEST_TAP);
        Self { script, timing, next: 0, fingers, last_made: 0, last_planned: 0, played }
    }

    fn follow(&mut self, tick: Offset, world: &World) {
        while let Some(change) =
            self.script.changes.get(self.next).filter(|change| self.is_due(change, tick, world))
        {
            if change.input != self.fingers.held {
                self.fingers.change(change.input, tick);
                // Keys that move on one tick are one change, unless it is a press that has to be seen as one.
                if tick > 0 && self.played.last().is_some_and(|last| last.at == tick) {
                    self.played.pop();
                }
                self.played.push(Change { at: tick, input: change.input, cue: Cue::of(world) });
            }
            self.last_made = tick;
            self.last_planned = change.at;
            self.next += 1;
        }
    }

    fn is_due(&self, change: &Change, tick: Offset, world: &World) -> bool {
        let waited = tick - self.last_made;
        let planned = change.at.saturating_sub(self.last_planned);
        let is_time = match change.cue.filter(|_| self.timing == Timing::ByPlace) {
            Some(cue) => cue.is_due(world, waited, planned),
            None => waited >= planned,
        };
        is_time && tick >= self.fingers.soonest(change.input)
    }

    fn is_done(&self, tick: Offset) -> bool {
        let has_lasted = tick + self.last_planned >= self.last_made + self.script.length;
        let has_settled = self.played.last().is_none_or(|last| tick >= last.at + AFTER_A_CHANGE);
        self.next == self.script.changes.len() && has_lasted && has_settled
    }
}
