//! Things to try from a given moment: the moves that people make, at random times, and small changes to a plan.

use super::chance::Chance;
use super::leg::Moment;
use super::plan::{Change, Offset, Plan, QUICKEST_TAP, SHORTEST_STAY, side_held, steered};
use super::station::Stations;
use crate::math::{Seconds, Side, Ticks};
use crate::sim::{Button, Events, Input, Stance};

/// The longest that one plan pumps a swing.
const LONGEST_PUMP: Seconds = 4.0;

/// Writes one plan. Times are in leaps, the time of a full jump, so that they suit any tuning.
struct Improviser<'a> {
    moment: &'a Moment,
    stations: &'a Stations<'a>,
    chance: &'a mut Chance,
    plan: Plan,
    held: Input,
    way: Side,
    leap: Seconds,
}

pub(super) fn improvise(moment: &Moment, stations: &Stations, chance: &mut Chance) -> Plan {
    let jump = &stations.course.tuning.jump;
    let travel = Side::of(moment.world.velocity().x).or(side_held(moment.held));
    let way = travel.filter(|_| chance.happens(0.5)).unwrap_or_else(|| chance.side());
    let leap = jump.time_to_apex + jump.time_to_fall;
    let mut improviser =
        Improviser { moment, stations, chance, plan: Plan::default(), held: moment.held, way, leap };
    match moment.world.stance() {
        Stance::Ground => improviser.leave_the_ground(),
        Stance::Swinging => improviser.swing(),
        Stance::WallSlide => improviser.leave_the_wall(),
        _ => improviser.stay_in_the_air(),
    }
    improviser.pass(0.15, 0.4);
    improviser.plan.length = improviser.plan.length.max(SHORTEST_STAY);
    improviser.plan
}

/// Going left, going right and staying put, on whatever the player has. On a rope, going with the swing.
pub(super) fn plain_plans(moment: &Moment) -> Vec<Plan> {
    let every_way = vec![Some(Side::Right), Some(Side::Left), None];
    let (grip, sides) = match moment.world.stance() {
        Stance::Swinging => (Input::NONE.with(Button::Rope), vec![Side::of(moment.world.velocity().x)]),
        Stance::Ground | Stance::WallSlide => (Input::NONE, every_way),
        _ => (moment.held, every_way),
    };
    sides.into_iter().map(|side| Plan::holding(steered(grip, side), SHORTEST_STAY)).collect()
}

impl Improviser<'_> {
    fn hold(&mut self, input: Input) {
        self.plan.changes.push(Change::new(self.plan.length, input));
        self.held = input;
    }

    fn pass(&mut self, fewest_leaps: f64, most_leaps: f64) {
        self.plan.length += self.chance.ticks(fewest_leaps * self.leap, most_leaps * self.leap);
    }

    /// Toward `way`, with these keys and no others.
    fn press(&mut self, keys: &[Button]) {
        self.hold(keys.iter().fold(steered(Input::NONE, Some(self.way)), |input, &key| input.with(key)));
    }

    /// Lifts `key` first, if it is down.
    fn press_anew(&mut self, key: Button) {
        if self.held.holds(key) {
            self.hold(self.held.without(key));
            self.plan.length += QUICKEST_TAP;
        }
        self.press(&[key]);
    }

    fn leave_the_ground(&mut self) {
        let has_movers = self.stations.movers.longest_wait(self.moment.world.position()) > 0.0;
        if self.chance.happens(if has_movers { 0.3 } else { 0.05 }) {
            self.hold(Input::NONE);
            self.pass(0.15, 1.5);
        }
        if self.chance.happens(if has_movers { 0.2 } else { 0.03 }) {
            return self.run_and_stop();
        }
        let stands_to_jump = self.chance.happens(0.1);
        if !stands_to_jump {
            self.press(&[]);
            let longest = if self.chance.happens(0.7) { 0.5 } else { 1.2 };
            self.pass(0.0, longest);
        } else if self.held != Input::NONE {
            self.hold(Input::NONE);
            self.pass(0.1, 0.3);
        }
        let tuning = &self.stations.course.tuning;
        match self.chance.below(20) {
            0 => return,
            1 | 2 => self.pass(0.1, 0.6),
            3 | 4 => self.press(&[Button::Down, Button::Jump]),
            5 if tuning.rope.enabled => return self.throw_from_the_ground(),
            _ if stands_to_jump => {
                self.hold(Input::NONE.with(Button::Jump));
                self.pass(0.1, 0.5);
                self.press(&[Button::Jump]);
            }
            _ => self.press(&[Button::Jump]),
        }
        self.fly(tuning.chain.iter().filter(|entry| !entry.is_glide()).count());
    }

    fn run_and_stop(&mut self) {
        self.press(&[]);
        self.pass(0.15, 1.3);
        self.hold(Input::NONE);
    }

    fn throw_from_the_ground(&mut self) {
        self.press(&[Button::Rope]);
        self.pass(0.3, 1.2);
    }

    fn leave_the_wall(&mut self) {
        let wall = self.moment.world.wall_side().unwrap_or(self.way);
        self.hold(steered(Input::NONE, Some(wall)));
        let longest = if self.chance.happens(0.7) { 0.2 } else { 1.0 };
        self.pass(0.0, longest);
        let jumps = self.moment.world.air_jumps_left(&self.stations.course.tuning);
        if jumps > 0 && self.chance.happens(0.25) {
            return self.climb_over(wall, jumps);
        }
        self.way = if self.chance.happens(0.65) { wall.opposite() } else { wall };
        if self.chance.happens(0.9) {
            self.press(&[Button::Jump]);
        } else {
            self.press(&[]);
        }
        self.fly(jumps);
    }

    /// Off the wall, and back onto its top with an air jump.
    fn climb_over(&mut self, wall: Side, jumps: usize) {
        self.way = wall;
        self.press_anew(Button::Jump);
        self.pass(0.3, 0.55);
        self.press_anew(Button::Jump);
        self.fly(jumps - 1);
    }

    fn swing(&mut self) {
        match self.chance.below(10) {
            0 | 1 => self.pump(),
            2 => {
                let reel = if self.chance.happens(0.7) { Button::Up } else { Button::Down };
                self.press(&[Button::Rope, reel]);
                self.pass(0.2, 1.0);
                self.press(&[Button::Rope]);
                self.pass(0.0, 0.8);
            }
            _ => {
                self.press(&[Button::Rope]);
                self.pass(0.0, 1.4);
            }
        }
        match self.chance.below(10) {
            0 | 1 => return,
            2..=4 => self.press(&[Button::Jump]),
            _ => self.press(&[]),
        }
        self.fly(self.stations.course.tuning.chain.iter().filter(|entry| !entry.is_glide()).count());
    }

    /// Pushes whichever way the swing goes. That has to be played to be known.
    fn pump(&mut self) {
        let mut moment = *self.moment;
        let mut events = Events::default();
        self.press(&[Button::Rope]);
        let mut turned = 0;
        for tick in 0..self.chance.ticks(self.leap, LONGEST_PUMP) {
            let going = Side::of(moment.world.velocity().x).unwrap_or(self.way);
            if going != self.way && tick >= turned + Ticks::nearest(self.leap / 2.0).0 {
                self.way = going;
                self.press(&[Button::Rope]);
                turned = tick;
            }
            moment.step(self.held, self.stations, &mut events);
            self.plan.length += 1;
            if moment.world.rope().is_none() {
                return;
            }
        }
    }

    fn stay_in_the_air(&mut self) {
        let side = Some(self.way).filter(|_| self.chance.happens(0.85));
        self.hold(steered(self.held, side));
        let jumps = self.moment.world.air_jumps_left(&self.stations.course.tuning);
        if self.chance.happens(0.5) {
            self.pass(0.0, 0.3);
            self.act_in_the_air(jumps);
        } else {
            self.fly(jumps);
        }
    }

    /// After a take-off: a pause, and then perhaps something more.
    fn fly(&mut self, jumps: usize) {
        if self.held.holds(Button::Jump) && self.chance.happens(0.12) {
            self.pass(0.1, 0.35);
            self.hold(self.held.without(Button::Jump));
        }
        if self.chance.happens(0.8) && self.plan.changes.len() < 9 {
            let longest = if self.held.holds(Button::Glide) { 3.0 } else { 1.0 };
            self.pass(0.3, longest);
            self.act_in_the_air(jumps);
        }
    }

    fn act_in_the_air(&mut self, mut jumps: usize) {
        let tuning = &self.stations.course.tuning;
        match self.chance.below(20) {
            0..=6 if jumps > 0 => {
                if self.chance.happens(0.12) {
                    self.way = self.way.opposite();
                }
                self.press_anew(Button::Jump);
                jumps -= 1;
            }
            0..=4 | 7..=9 if tuning.glide_entry.is_some() && !self.held.holds(Button::Glide) => {
                self.press(&[Button::Glide]);
            }
            0..=2 if self.held.holds(Button::Glide) => self.press(&[]),
            5 | 6 | 10..=15 if tuning.rope.enabled => return self.press_anew(Button::Rope),
            16 => {
                self.way = self.way.opposite();
                self.hold(steered(self.held, Some(self.way)));
            }
            _ => {
                let side = Some(self.way).filter(|_| side_held(self.held).is_none());
                self.hold(steered(self.held, side));
            }
        }
        self.fly(jumps);
    }
}

/// `plan` with one thing changed. `held` is what was held before it.
pub(super) fn vary(plan: &Plan, held: Input, chance: &mut Chance) -> Plan {
    let mut varied = plan.clone();
    let changes = &mut varied.changes;
    let is_real =
        |index: &usize| changes[*index].input != index.checked_sub(1).map_or(held, |it| changes[it].input);
    let real: Vec<usize> = (0..changes.len()).filter(is_real).collect();
    let kind = chance.below(10);
    if real.is_empty() || kind == 0 {
        steer_anew(&mut varied, held, chance);
        return varied;
    }
    let index = real[chance.below(real.len())];
    if kind == 1 {
        changes.remove(index);
        return varied;
    }
    let size = if chance.happens(0.7) { chance.ticks(0.01, 0.07) } else { chance.ticks(0.07, 0.2) };
    let shift = size as i32 * chance.side().sign() as i32;
    let moved = if kind < 6 { index..index + 1 } else { index..changes.len() };
    for change in &mut changes[moved] {
        change.at = change.at.saturating_add_signed(shift);
    }
    let mut latest = 0;
    for change in changes {
        latest = change.at.max(latest);
        change.at = latest;
    }
    varied
}

/// From some tick on, lets go of the direction, or takes one.
fn steer_anew(plan: &mut Plan, held: Input, chance: &mut Chance) {
    let at = chance.below(plan.length.max(1) as usize) as Offset;
    let index = plan.changes.partition_point(|change| change.at <= at);
    let before = index.checked_sub(1).map_or(held, |before| plan.changes[before].input);
    let side = side_held(before).is_none().then(|| chance.side());
    plan.changes.insert(index, Change::new(at, steered(before, side)));
}
