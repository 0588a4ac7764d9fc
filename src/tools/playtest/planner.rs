//! Choosing the next leg: the one that costs least on average, once the player's own errors are played too.

use super::atlas::{Atlas, StationId, Target};
use super::chance::Chance;
use super::costs::Costs;
use super::hands::with_errors;
use super::improvise::{improvise, plain_plans, vary};
use super::leg::{End, Leg, Moment, Timing};
use super::outlook::{Outlook, PROGRESS};
use super::plan::{Offset, Plan, SHORTEST_STAY, steered};
use super::station::{Footing, Stations};
use crate::math::{Seconds, Ticks, sort_by};
use crate::sim::{Button, Events, Input, World};

/// The errors that each change is tried with, in standard deviations. They lean outward, as a careful player's do.
const ERRORS: [f64; 8] = [2.1, -2.1, 1.4, -1.4, 0.9, -0.9, 0.4, -0.4];
/// Which of them each change has in each trial. The rows differ, so neighbours err both together and apart.
const TRIALS: [[usize; 8]; 4] =
    [[0, 1, 2, 3, 4, 5, 6, 7], [5, 4, 0, 1, 3, 2, 7, 6], [1, 0, 7, 6, 2, 3, 4, 5], [6, 7, 1, 0, 5, 4, 3, 2]];
/// These hold each change's two greatest errors. If none of them loses more than `HARMLESS`, the rest are not played.
const FIRST_TRIALS: usize = 4;
const HARMLESS: Seconds = 0.5;
/// An end that the atlas knows nothing of costs this much more than staying put.
const UNKNOWN: Seconds = 3.0;
/// A foothold that kills this soon after the leg costs `PERIL`, though a quick move might save the player.
const AFTERMATH: Offset = 30;
const PERIL: Seconds = 2.0;
/// How many of a station's links are recalled, and how many fresh ideas get their errors played.
const RECALLED: usize = 3;
const WEIGHED: usize = 5;
/// Recalled legs on foot are joined up to this length, to reach the take-off beyond them.
const RUN_UP: Offset = 60;

/// What a player knows as they plan.
pub(super) struct Situation {
    /// The latest that they have seen.
    pub(super) seen: Moment,
    /// What their hands are already doing from then on.
    pub(super) committed: Plan,
    /// Where they expect that to lead, which is where a new plan begins.
    pub(super) root: Moment,
}

/// How many plans are tried when those that come to mind are not good enough.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) ideas: usize,
    pub(super) variations: usize,
}

#[derive(Clone)]
pub(super) struct Choice {
    pub(super) leg: Leg,
    arrival: Box<Moment>,
    /// To the goal, if it is played perfectly.
    pub(super) at_best: Seconds,
    /// The same on average, with errors.
    pub(super) expected: Seconds,
}

pub(super) struct Planner<'a> {
    pub(super) stations: &'a Stations<'a>,
    pub(super) atlas: &'a Atlas,
    pub(super) costs: &'a Costs,
    pub(super) outlook: &'a Outlook,
    pub(super) situation: &'a Situation,
}

/// The best so far of the legs that fly, and of those that keep their foothold.
#[derive(Default)]
pub(super) struct Shortlist {
    pub(super) flying: Option<Choice>,
    pub(super) staying: Option<Choice>,
}

impl Situation {
    pub(super) fn new(seen: Moment, committed: Plan, stations: &Stations) -> Self {
        let mut root = seen;
        let mut events = Events::default();
        committed.inputs(seen.held).for_each(|input| root.step(input, stations, &mut events));
        Self { seen, committed, root }
    }

    /// What is committed, and then `plan`.
    pub(super) fn followed_by(&self, plan: &Plan) -> Plan {
        let mut whole = self.committed.clone();
        whole.extend(plan);
        let mut held = self.seen.held;
        whole.changes.retain(|change| std::mem::replace(&mut held, change.input) != change.input);
        whole
    }
}

impl Shortlist {
    pub(super) fn best(&self) -> Option<&Choice> {
        [&self.staying, &self.flying].into_iter().flatten().min_by(|a, b| a.expected.total_cmp(&b.expected))
    }

    fn expected(&self) -> Seconds {
        self.best().map_or(f64::INFINITY, |best| best.expected)
    }

    /// A risky flight is worth polishing for as long as it could beat staying.
    fn most_promising(&self) -> Option<&Choice> {
        self.flying.as_ref().filter(|flying| flying.at_best < self.expected()).or(self.best())
    }
}

impl Planner<'_> {
    /// Weighs `in_mind`, and searches only if none of those costs `good_enough` or less.
    pub(super) fn choose(
        &self,
        in_mind: Vec<(Plan, Timing)>,
        good_enough: Seconds,
        effort: Effort,
        chance: &mut Chance,
    ) -> Shortlist {
        let root = &self.situation.root;
        let mut shortlist = Shortlist::default();
        let tried = in_mind.iter().map(|(script, timing)| self.try_out(script, *timing));
        self.weigh_best_of(tried.collect(), good_enough, &mut shortlist);
        if shortlist.expected() <= good_enough {
            return shortlist;
        }
        let ideas = (0..effort.ideas).map(|_| improvise(root, self.stations, chance));
        let tried =
            plain_plans(root).into_iter().chain(ideas).map(|idea| self.try_out(&idea, Timing::ByClock));
        self.weigh_best_of(tried.collect(), good_enough, &mut shortlist);
        for _ in 0..effort.variations {
            let Some(base) = shortlist.most_promising().filter(|_| shortlist.expected() > good_enough) else {
                break;
            };
            let mut script = vary(&base.leg.plan, root.held, chance);
            script.length = script.length.max(SHORTEST_STAY);
            self.weigh(self.try_out(&script, Timing::ByClock), &mut shortlist);
        }
        shortlist
    }

    /// What the atlas says to do from `station`.
    pub(super) fn recall(&self, station: StationId) -> impl Iterator<Item = (Plan, Timing)> {
        self.costs.best_links(self.atlas.station(station)).take(RECALLED).map(|mut link| {
            let mut script = link.leg.plan.for_one_who_holds(self.situation.root.held);
            while let Target::Station(next) = link.to
                && !link.leg.has_flight
                && script.length <= RUN_UP
                && let Some(onward) = self.costs.best_links(self.atlas.station(next)).next()
            {
                script.extend(&onward.leg.plan.for_one_who_holds(script.last_input(Input::NONE)));
                link = onward;
            }
            (script, Timing::ByPlace)
        })
    }

    pub(super) fn try_out(&self, script: &Plan, timing: Timing) -> Choice {
        let mut moment = self.situation.root;
        let leg = moment.play_leg(script, timing, self.stations);
        let cost = leg.cost(&self.costs.profile) + self.cost_from(leg.end);
        let cost = cost + self.outlook.impatience_with(self.charted_cost(leg.end));
        Choice { leg, arrival: Box::new(moment), at_best: cost, expected: cost }
    }

    /// What the atlas cannot know of this end: where the movers are, and just how the swing goes.
    fn peril(&self, moment: &Moment, end: End) -> Seconds {
        let End::Station(key) = end else { return 0.0 };
        let world = &moment.world;
        let after = |input: Input, ticks: Offset| {
            let mut later = *moment;
            let mut events = Events::default();
            (0..ticks).for_each(|_| later.step(input, self.stations, &mut events));
            (later.world.deaths == world.deaths).then_some(later.world)
        };
        if key.footing == Footing::Rope {
            return after(steered(moment.held, None).with(Button::Rope), AFTERMATH).map_or(PERIL, |_| 0.0);
        }
        if self.stations.movers.longest_wait(world.position()) == 0.0
            || after(moment.held, 2 * AFTERMATH).is_some()
        {
            return 0.0;
        }
        // Going on would kill, so the station is worth only what stopping there is.
        let stopped = after(Input::NONE, AFTERMATH).filter(|_| key.footing == Footing::Ground);
        let loss = |stopped: World| {
            self.cost_from(End::Station(self.stations.key_of(&stopped))) - self.cost_from(end)
        };
        stopped.map_or(PERIL, |stopped| loss(stopped).clamp(0.0, PERIL))
    }

    /// By the atlas alone. A place that leads nowhere is as bad as a death.
    fn charted_cost(&self, end: End) -> Seconds {
        let death = self.outlook.here + self.costs.profile.dread;
        match end {
            End::Goal => 0.0,
            End::Death => death,
            End::Station(key) => {
                let known = self.costs.at(&key, self.atlas).unwrap_or(self.outlook.here + UNKNOWN);
                if known.is_finite() { known } else { death }
            }
        }
    }

    fn cost_from(&self, end: End) -> Seconds {
        let lesson = if let End::Station(key) = end { self.outlook.lesson(&key) } else { 0.0 };
        self.charted_cost(end) + lesson
    }

    fn weigh_best_of(&self, mut tried: Vec<Choice>, good_enough: Seconds, shortlist: &mut Shortlist) {
        sort_by(&mut tried, |a, b| a.at_best.total_cmp(&b.at_best));
        tried.dedup_by(|a, b| a.leg.plan == b.leg.plan);
        let (flying, staying): (Vec<_>, Vec<_>) = tried.into_iter().partition(|choice| choice.leg.has_flight);
        for choice in staying.into_iter().take(2).chain(flying.into_iter().take(WEIGHED)) {
            if shortlist.expected() > good_enough || choice.at_best + PROGRESS < shortlist.expected() {
                self.weigh(choice, shortlist);
            }
        }
    }

    /// Plays it with errors, for as long as it may still be the best of its kind.
    fn weigh(&self, mut choice: Choice, shortlist: &mut Shortlist) {
        if choice.at_best >= shortlist.expected() {
            return;
        }
        let best = if choice.leg.has_flight { &mut shortlist.flying } else { &mut shortlist.staying };
        let bar = best.as_ref().map_or(f64::INFINITY, |best| best.expected);
        choice.at_best += self.peril(&choice.arrival, choice.leg.end);
        if choice.at_best >= bar {
            return;
        }
        choice.expected = choice.at_best + self.regret(&choice.leg, bar - choice.at_best);
        if choice.expected < bar {
            *best = Some(choice);
        }
    }

    /// What errors add to its cost on average. The trials stop once that is over `most`.
    fn regret(&self, leg: &Leg, most: Seconds) -> Seconds {
        let whole = self.situation.followed_by(&leg.plan);
        let Some(first) = whole.changes.first().filter(|_| leg.end != End::Death) else { return 0.0 };
        // Until the first change can come, every trial is the same.
        let shared = first.at.saturating_sub(Ticks::nearest(ERRORS[0] * self.costs.profile.error).0);
        let fork =
            Situation::new(self.situation.seen, Plan { changes: Vec::new(), length: shared }, self.stations)
                .root;
        let plan = whole.after(shared);
        let perfect = Ticks(plan.length).seconds() + self.cost_from(leg.end);
        let mut sum = 0.0;
        let mut worst: Seconds = 0.0;
        for trial in 0..ERRORS.len() {
            let errors = TRIALS.iter().cycle().map(|row| ERRORS[row[trial]] * self.costs.profile.error);
            let (end, ticks) = { fork }.play_blind(&with_errors(&plan, fork.held, errors), self.stations);
            let regret = (Ticks(ticks).seconds() + self.cost_from(end) - perfect).max(-PROGRESS);
            sum += regret;
            worst = worst.max(regret);
            if sum / ERRORS.len() as f64 >= most + PROGRESS / 2.0 {
                break;
            }
            if trial + 1 == FIRST_TRIALS && worst < HARMLESS {
                return (sum / FIRST_TRIALS as f64).max(0.0);
            }
        }
        (sum / ERRORS.len() as f64).max(0.0)
    }
}
