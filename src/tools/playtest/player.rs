//! One simulated player, from the start to the goal or to giving up.
//!
//! The world is played only as far as the player has seen it. Their plans begin one reaction time later, from where
//! they expect to be. So what can be foreseen is timed freely, and an error is answered a reaction time after it.

use std::borrow::Cow;

use super::atlas::{Atlas, StationId};
use super::chance::Chance;
use super::costs::Costs;
use super::hands::Hands;
use super::leg::{End, Moment, Timing};
use super::outlook::{Lessons, Outlook, PROGRESS};
use super::plan::{Offset, Plan, SHORTEST_STAY};
use super::planner::{Choice, Effort, Planner, Situation};
use super::station::{Footing, StationKey, Stations};
use crate::math::{Seconds, Ticks};
use crate::sim::{Button, Events, Input, Stance};

/// A player looks at how things are going this often.
const GLANCE: Offset = 12;
/// A leg that keeps its foothold is thought over again this soon.
const SECOND_THOUGHTS: Offset = 24;
const EFFORT: Effort = Effort { ideas: 14, variations: 12 };
/// A player who is biding their time will soon think again, and keeps the best idea so far.
const BIDING: Effort = Effort { ideas: 7, variations: 4 };
/// After this long alive with no new best, a player goes back to the checkpoint.
const LOST: Seconds = 45.0;
/// After this long with no new best, they give up.
pub(super) const PATIENCE: Seconds = 120.0;
/// A novice stops to look before a flight, unless they last did so this lately.
const LAST_LOOK: Seconds = 2.5;
const SHORTEST_LOOK: Seconds = 0.4;
const LONGEST_LOOK: Seconds = 1.1;
/// They do not, where stopping costs more than this beside its time.
const DEAREST_LOOK: Seconds = 0.8;

/// The leg that is being played.
struct Intention {
    /// What is left of it.
    plan: Plan,
    end: End,
    has_flight: bool,
    /// A look is not cut short for a small slip.
    is_a_look: bool,
    /// Its cost, and the ticks that are left until it is thought over.
    expected: Seconds,
    kept_for: Offset,
}

pub(super) struct Player<'a> {
    stations: &'a Stations<'a>,
    atlas: &'a Atlas,
    /// Those of every player of the skill, and this player's own, which differ once they have had to think again.
    usual_costs: &'a Costs,
    costs: Cow<'a, Costs>,
    chance: Chance,
    hands: Hands,
    seen: Moment,
    inputs: Vec<Input>,
    intention: Option<Intention>,
    /// The best flight that was put off last time. It is polished further, and not found afresh.
    put_off: Option<Plan>,
    outlook: Outlook,
    /// The least cost that any life has stood at, and when.
    best: (Seconds, Ticks),
    /// When this life began, and when they last stopped to look.
    born: Ticks,
    looked: Ticks,
}

impl<'a> Player<'a> {
    /// They plan for the error in the profile of `costs`, and their hands make `error`.
    pub(super) fn new(
        stations: &'a Stations,
        atlas: &'a Atlas,
        costs: &'a Costs,
        error: Seconds,
        chance: Chance,
    ) -> Self {
        let whole = costs.of(Atlas::START);
        Self {
            stations,
            atlas,
            usual_costs: costs,
            costs: Cow::Borrowed(costs),
            chance,
            hands: Hands::new(error),
            seen: Moment::start(stations),
            inputs: Vec::new(),
            intention: None,
            put_off: None,
            outlook: Outlook::new(whole, Lessons::default()),
            best: (whole, Ticks::ZERO),
            born: Ticks::ZERO,
            looked: Ticks::ZERO,
        }
    }

    /// They start out shy of these stations.
    pub(super) fn knowing(self, lessons: Lessons) -> Self {
        Self { outlook: Outlook::new(self.outlook.here, lessons), ..self }
    }

    /// What they held on each tick.
    pub(super) fn play(mut self) -> Vec<Input> {
        while !self.seen.world.finished && self.since(self.best.1) < PATIENCE {
            if self.seen.world.stance() == Stance::Dead {
                self.start_afresh();
            } else if self.since(self.best.1.max(self.born)) > LOST {
                self.step(Input::NONE.with(Button::Respawn));
            } else {
                self.think();
                self.act();
            }
        }
        self.inputs
    }

    fn since(&self, tick: Ticks) -> Seconds {
        self.seen.world.tick.seconds() - tick.seconds()
    }

    fn reaction(&self) -> Offset {
        Ticks::nearest(self.costs.profile.reaction).0.max(1)
    }

    fn step(&mut self, input: Input) {
        self.seen.step(input, self.stations, &mut Events::default());
        self.inputs.push(input);
    }

    fn start_afresh(&mut self) {
        self.step(Input::NONE);
        self.born = self.seen.world.tick;
        self.hands.let_go();
        self.intention = None;
        self.put_off = None;
        self.outlook.start_afresh(self.seen.world.tick);
    }

    /// Hands the next part of the plan to the hands, and watches for as long.
    fn act(&mut self) {
        let mut ticks = GLANCE;
        let root = self.seen.world.tick.0 + self.reaction();
        if let Some(intention) = &mut self.intention {
            ticks = ticks.min(intention.kept_for).max(1);
            for change in intention.plan.changes.iter().take_while(|change| change.at < ticks) {
                self.hands.order(change.input, Ticks(root + change.at), &mut self.chance);
            }
            intention.plan = intention.plan.after(ticks);
            intention.expected -= Ticks(ticks).seconds();
            intention.kept_for = intention.kept_for.saturating_sub(ticks);
        }
        for _ in 0..ticks {
            if self.seen.world.finished || self.seen.world.stance() == Stance::Dead {
                return;
            }
            let input = self.hands.input(self.seen.world.tick);
            self.step(input);
        }
    }

    fn think(&mut self) {
        let has_slipped = self.hands.take_slip();
        let is_going = self.intention.as_ref().is_some_and(|intention| intention.kept_for > 0);
        let is_looking = self.intention.as_ref().is_some_and(|intention| intention.is_a_look);
        if is_going && (!has_slipped || (is_looking && self.seen.world.stance() == Stance::Ground)) {
            return;
        }
        let committed = self.hands.as_meant(self.seen.world.tick, self.reaction());
        let situation = Situation::new(self.seen, committed, self.stations);
        let root = &situation.root.world;
        if root.finished || root.deaths > self.seen.world.deaths {
            // Nothing can change that, but it may yet turn out otherwise.
            self.intention = self.intention.take().filter(|_| is_going);
            return;
        }
        let old = self.intention.take();
        let key = self.key_at(&situation, old.as_ref().filter(|_| !is_going));
        let is_in_flight = is_going && old.as_ref().is_some_and(|old| old.has_flight);
        let cost = if is_in_flight { None } else { self.take_stock(&key, &situation) };
        let planner = Planner {
            stations: self.stations,
            atlas: self.atlas,
            costs: &self.costs,
            outlook: &self.outlook,
            situation: &situation,
        };
        let mut in_mind = old.iter().flat_map(Intention::scripts).collect::<Vec<_>>();
        let is_biding = self.put_off.is_some() && situation.root.is_at_rest();
        in_mind.extend(self.put_off.take().map(|plan| (plan, Timing::ByPlace)));
        let aimed_at = old.as_ref().filter(|_| !is_going).and_then(|old| self.station_at(old.end));
        in_mind
            .extend(self.atlas.id(&key).or(aimed_at).into_iter().flat_map(|station| planner.recall(station)));
        let hope = match old {
            Some(old) if is_in_flight => old.expected,
            _ => cost.map_or(0.0, |cost| cost + self.outlook.lesson(&key)),
        };
        let shortlist = planner.choose(
            in_mind,
            hope + self.costs.profile.easy_going,
            if is_biding { BIDING } else { EFFORT },
            &mut self.chance,
        );
        let Some(choice) = shortlist.best().cloned() else { return };
        let look = self
            .is_due_a_look(&choice, &situation)
            .then(|| Plan::holding(Input::NONE, self.chance.ticks(SHORTEST_LOOK, LONGEST_LOOK)));
        if let Some(look) = look.and_then(|look| safe_stop(&planner, &look, &choice)) {
            return self.stop_to_look(look);
        }
        if let Some(cost) = cost.filter(|_| !is_going && !situation.root.is_at_rest()) {
            self.outlook.learn(key, cost, choice.at_best);
        }
        self.put_off = shortlist.flying.filter(|_| !choice.leg.has_flight).map(|flying| flying.leg.plan);
        let plan = &choice.leg.plan;
        // Thought over before its changes are made, a plan to wait and then go would be put off for ever.
        let last_change = plan.changes.last().map_or(0, |last| last.at + 1);
        let kept_for = if choice.leg.has_flight {
            plan.length
        } else {
            last_change.max(if is_biding { SHORTEST_STAY } else { SECOND_THOUGHTS })
        };
        self.intention = Some(Intention::of(choice, kept_for));
    }

    fn station_at(&self, end: End) -> Option<StationId> {
        if let End::Station(key) = end { self.atlas.id(&key) } else { None }
    }

    /// A throw shows for one tick only, so a leg that has just ended in one is taken at its word.
    fn key_at(&self, situation: &Situation, finished: Option<&Intention>) -> StationKey {
        let key = self.stations.key_of(&situation.root.world);
        match finished.map(|finished| finished.end) {
            Some(End::Station(end)) if key.footing == Footing::Adrift && end.footing == Footing::Lifted => {
                end
            }
            _ => key,
        }
    }

    /// Notes how far the player has come, and gives the cost from there if that is known.
    fn take_stock(&mut self, key: &StationKey, situation: &Situation) -> Option<Seconds> {
        let now = self.seen.world.tick;
        let place = situation.root.world.position();
        // In mid-air, a station that happens to be there says little.
        let cost_by = |costs: &Costs| {
            costs.at(key, self.atlas).filter(|cost| cost.is_finite() && key.footing != Footing::Adrift)
        };
        if let Some(cost) = cost_by(self.usual_costs).filter(|&cost| cost < self.best.0) {
            self.best = (cost, now);
        }
        if self.outlook.is_fed_up() {
            self.costs =
                Cow::Owned(self.costs.rethought(self.atlas, key, place, self.outlook.mark - PROGRESS));
            self.outlook.think_again();
        }
        let cost = cost_by(&self.costs);
        self.outlook.take_stock(cost, self.stations.movers.longest_wait(place), now);
        cost
    }

    fn is_due_a_look(&self, choice: &Choice, situation: &Situation) -> bool {
        let world = &situation.root.world;
        self.costs.profile.stops_to_look
            && world.stance() == Stance::Ground
            && choice.leg.has_flight
            && self.since(self.looked) > LAST_LOOK
            && self.stations.time_in_hand(world).is_none()
    }

    fn stop_to_look(&mut self, look: Choice) {
        let length = look.leg.plan.length;
        self.looked = Ticks(self.seen.world.tick.0 + length);
        self.outlook.marked.0 += length;
        self.intention = Some(Intention { is_a_look: true, ..Intention::of(look, length) });
    }
}

/// `look`, if it is safe and costs little more than its time beside going on at once.
fn safe_stop(planner: &Planner, look: &Plan, going_on: &Choice) -> Option<Choice> {
    let stop = planner.try_out(look, Timing::ByClock);
    let is_safe = matches!(stop.leg.end, End::Station(_)) && !stop.leg.has_flight;
    let most = going_on.expected + Ticks(look.length).seconds() + DEAREST_LOOK;
    (is_safe && stop.at_best < most).then_some(stop)
}

impl Intention {
    fn of(choice: Choice, kept_for: Offset) -> Self {
        let Choice { leg, expected, .. } = choice;
        let kept_for = kept_for.min(leg.plan.length);
        Self {
            plan: leg.plan,
            end: leg.end,
            has_flight: leg.has_flight,
            is_a_look: false,
            expected,
            kept_for,
        }
    }

    /// The ways of going on with it.
    fn scripts(&self) -> Vec<(Plan, Timing)> {
        let is_in_flight = self.has_flight && self.kept_for > 0;
        let length = self.plan.length.max(if is_in_flight { 1 } else { SHORTEST_STAY });
        let script = Plan { length, ..self.plan.clone() };
        let timings = if script.changes.is_empty() {
            &[Timing::ByClock][..]
        } else {
            &[Timing::ByPlace, Timing::ByClock]
        };
        timings.iter().map(|&timing| (script.clone(), timing)).collect()
    }
}
