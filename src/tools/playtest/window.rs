//! The tightest press: how far each press of a careful run can be early or late, and still work.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::atlas::Atlas;
use super::chance::Chance;
use super::costs::Costs;
use super::improvise::{improvise, vary};
use super::leg::{End, Moment, Timing};
use super::outlook::Lessons;
use super::plan::{KEYS, Offset, Plan};
use super::planner::Situation;
use super::player::Player;
use super::skill::Profile;
use super::station::{Footing, Stations};
use crate::host::cores;
use crate::math::{Seconds, Ticks, Vector};
use crate::run::Replay;
use crate::sim::{Button, Events, Input, Stance};

/// No window is measured wider than this.
pub(super) const WIDEST: Offset = 120;
/// Shifts are tried at least this far apart, and then one by one where they begin to fail.
const STRIDE: i32 = 4;
/// A press can come this long before the foothold that it is meant for.
const LEAD: usize = 24;
/// Of the time on a foothold before a flight, this much belongs to the manoeuvre.
const RUN_UP: usize = 180;
const SHORTEST_FLIGHT: usize = 8;
/// A shifted press works if it loses no more than this.
const HARMLESS: Seconds = 1.0;
/// Another way through a manoeuvre has to get this near to as far.
const AS_FAR: Seconds = 0.3;
/// How many other ways are tried through each manoeuvre that is the tightest.
const OTHER_WAYS: usize = 320;
const AT_ONCE: usize = 16;
/// That ends early after this many rounds with no gain.
const STALE_ROUNDS: usize = 4;
/// After each run, the window that is kind enough to try no other. One too tight to ask of a player is often a
/// run's bad luck among movers, so it is doubted for longer.
const KIND_ENOUGH: [Seconds; 8] = [0.3, 0.3, 0.15, 0.15, 0.15, 0.15, 0.15, 0.0];
/// Later runs find the start of an earlier one's tightest manoeuvre this dear.
const SHUNNED: Seconds = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Press {
    /// Where the middle of the player is.
    pub(crate) place: Vector,
    pub(crate) key: Button,
    /// Whether the key goes up, and not down.
    pub(crate) is_release: bool,
    /// From the earliest that works to the latest.
    pub(crate) window: Seconds,
    /// From the level's start, through the press, to the next foothold.
    pub(crate) replay: Replay,
    pub(crate) tick: Ticks,
}

/// One key going down or up, at a tick of a manoeuvre.
#[derive(Clone, Copy)]
struct Edge {
    at: usize,
    key: Button,
    window: Offset,
}

/// From one foothold, through at most one flight, to the next.
#[derive(Clone)]
struct Manoeuvre {
    plan: Plan,
    end: End,
    tightest: Option<Edge>,
}

/// The tightest press of one wary run.
struct Trial {
    /// Whether the run reached the goal.
    is_whole: bool,
    press: Press,
}

pub(super) struct Gauge<'a> {
    pub(super) stations: &'a Stations<'a>,
    pub(super) atlas: &'a Atlas,
    pub(super) costs: &'a Costs,
    pub(super) seed: u64,
}

impl Press {
    /// Such as "press jump".
    pub(crate) fn action(&self) -> String {
        let key: &str = self.key.into();
        format!("{} {key}", if self.is_release { "let go of" } else { "press" })
    }
}

impl Trial {
    /// A run that gave up seems kind only for what it left out.
    fn is_kinder_than(&self, other: &Self) -> bool {
        (self.is_whole, self.press.window) > (other.is_whole, other.press.window)
    }
}

impl Manoeuvre {
    fn window(&self) -> Offset {
        self.tightest.map_or(WIDEST, |edge| edge.window)
    }
}

impl Gauge<'_> {
    /// Along the kindest of a few runs by a player who plans as warily as can be, and makes no error.
    /// None if every window is wide.
    pub(super) fn tightest_press(&self) -> Option<Press> {
        let costs = Costs::new(self.atlas, Profile::WARY);
        let mut shunned = Lessons::default();
        let mut kindest: Option<Trial> = None;
        for (attempt, enough) in (0_u32..).zip(KIND_ENOUGH) {
            let chance = Chance::new(self.seed, ("wary", attempt));
            let inputs =
                Player::new(self.stations, self.atlas, &costs, 0.0, chance).knowing(shunned.clone()).play();
            let press = self.tightest_in(&inputs, &mut shunned)?;
            let course = self.stations.course;
            let is_whole = course.play(&course.recording(inputs), |_, _| {}).finished;
            let trial = Trial { is_whole, press };
            if kindest.as_ref().is_none_or(|kindest| trial.is_kinder_than(kindest)) {
                kindest = Some(trial);
            }
            if kindest.as_ref().is_some_and(|kindest| kindest.is_whole && kindest.press.window >= enough) {
                break;
            }
        }
        kindest.map(|kindest| kindest.press)
    }

    /// Once the run's tightest manoeuvres are made as kind as they can be. Where the worst begins is added to `shunned`.
    fn tightest_in(&self, inputs: &[Input], shunned: &mut Lessons) -> Option<Press> {
        let cuts = self.cut(inputs);
        let measure = |(situation, plan): &(Situation, Plan)| {
            let (end, _) = { situation.root }.play_blind(plan, self.stations);
            self.measured(situation, plan.clone(), end, 0..=WIDEST).expect("no window is below zero")
        };
        let mut manoeuvres: Vec<Manoeuvre> = cores::map(&cuts, measure);
        let mut is_widened = vec![false; cuts.len()];
        let index = loop {
            let index = (0..cuts.len()).min_by_key(|&index| manoeuvres[index].window())?;
            manoeuvres[index].tightest?;
            if std::mem::replace(&mut is_widened[index], true) {
                break index;
            }
            let others = (0..cuts.len()).filter(|&other| is_widened[other] && other != index);
            let enough = others.map(|other| manoeuvres[other].window()).min().unwrap_or(WIDEST);
            manoeuvres[index] = self.widened(&cuts[index].0, manoeuvres[index].clone(), enough);
        };
        shunned.insert(self.stations.key_of(&cuts[index].0.root.world), SHUNNED);
        self.press(&cuts[index].0, &manoeuvres[index], inputs)
    }

    fn press(&self, situation: &Situation, manoeuvre: &Manoeuvre, inputs: &[Input]) -> Option<Press> {
        let course = self.stations.course;
        let edge = manoeuvre.tightest?;
        let timeline = timeline(situation, &manoeuvre.plan);
        let mut moment = situation.seen;
        timeline[..edge.at]
            .iter()
            .for_each(|&input| moment.step(input, self.stations, &mut Events::default()));
        let before = &inputs[..situation.seen.world.tick.0 as usize];
        Some(Press {
            place: moment.world.position() + Vector::Y * course.tuning.half.y,
            key: edge.key,
            is_release: moment.held.holds(edge.key),
            window: Ticks(edge.window).seconds(),
            replay: course.recording(before.iter().chain(&timeline).copied()),
            tick: moment.world.tick,
        })
    }

    /// The manoeuvres of a run, but for those that a death ended.
    fn cut(&self, inputs: &[Input]) -> Vec<(Situation, Plan)> {
        let mut moment = Moment::start(self.stations);
        let mut events = Events::default();
        let mut spans = Vec::new();
        let mut start = 0;
        let mut flown = 0;
        for (tick, &input) in inputs.iter().enumerate() {
            let deaths = moment.world.deaths;
            moment.step(input, self.stations, &mut events);
            let has_footing = self.stations.footing(&moment.world, &events).is_some();
            if moment.world.deaths > deaths || moment.world.stance() == Stance::Dead {
                start = tick + 2;
                flown = 0;
            } else if moment.world.finished || (has_footing && flown >= SHORTEST_FLIGHT) {
                let run_up = (tick + 1 - flown).saturating_sub(RUN_UP).max(start);
                spans.extend(
                    (start..run_up).step_by(RUN_UP).map(|from| from..(from + 2 * RUN_UP).min(run_up)),
                );
                spans.push(run_up..tick + 1);
                start = tick + 1;
            }
            flown = if has_footing { 0 } else { flown + 1 };
        }
        let mut moment = Moment::start(self.stations);
        let situation = |span: Range<usize>| {
            let seen = span.start.saturating_sub(LEAD).max(moment.world.tick.0 as usize);
            for &input in &inputs[moment.world.tick.0 as usize..seen] {
                moment.step(input, self.stations, &mut events);
            }
            (
                Situation::new(moment, Plan::of(&inputs[seen..span.start]), self.stations),
                Plan::of(&inputs[span]),
            )
        };
        spans.into_iter().filter(|span| !span.is_empty()).map(situation).collect()
    }

    fn cost(&self, end: End) -> Seconds {
        match end {
            End::Goal => 0.0,
            End::Death => f64::INFINITY,
            End::Station(key) => self.costs.at(&key, self.atlas).unwrap_or(f64::INFINITY),
        }
    }

    /// Whether `end` is as good as `meant`, but for `loss`. Clinging to the far wall is not landing.
    fn is_as_good(&self, end: End, meant: End, loss: Seconds) -> bool {
        let is_aloft = |end: End| matches!(end, End::Station(key) if key.footing != Footing::Ground);
        end != End::Death && self.cost(end) <= self.cost(meant) + loss && (is_aloft(meant) || !is_aloft(end))
    }

    /// None if some window is under `of_interest`. None is measured beyond it.
    fn measured(
        &self,
        situation: &Situation,
        plan: Plan,
        end: End,
        of_interest: RangeInclusive<Offset>,
    ) -> Option<Manoeuvre> {
        let timeline = timeline(situation, &plan);
        let mut tightest: Option<Edge> = None;
        // A change that only moves a later one ties with it, and the later is the one to name.
        for at in (situation.committed.length as usize..timeline.len()).rev() {
            let before = at.checked_sub(1).map_or(situation.seen.held, |before| timeline[before]);
            for key in KEYS.into_iter().filter(|&key| timeline[at].holds(key) != before.holds(key)) {
                let most = tightest.map_or(*of_interest.end(), |edge| edge.window);
                let works = |shift: i32| {
                    let plays = |inputs: Vec<Input>| {
                        let (reached, _) = { situation.seen }.play_blind(&Plan::of(&inputs), self.stations);
                        self.is_as_good(reached, end, HARMLESS)
                    };
                    let alone = || shifted_alone(&timeline, at, key, shift);
                    shifted_with_the_rest(&timeline, at, before, shift).is_some_and(plays)
                        || alone().is_some_and(plays)
                };
                let late = slack(most - 1, works);
                // At the level's start, nothing can be earlier, and so nothing is too early.
                let is_first = situation.seen.world.tick == Ticks::ZERO;
                let early =
                    slack(most - 1 - late, |shift| (is_first && shift as usize > at) || works(-shift));
                let window = early + 1 + late;
                if window < *of_interest.start() {
                    return None;
                }
                if window < most {
                    tightest = Some(Edge { at, key, window });
                }
            }
        }
        Some(Manoeuvre { plan, end, tightest })
    }

    /// The kindest way that is found through the same manoeuvre. A window over `enough` ends the search.
    fn widened(&self, situation: &Situation, mut best: Manoeuvre, enough: Offset) -> Manoeuvre {
        let meant = best.end;
        let root = &situation.root;
        let mut last_gain = 0;
        for round in 0..OTHER_WAYS / AT_ONCE {
            if best.window() > enough || best.window() == WIDEST || round >= last_gain + STALE_ROUNDS {
                break;
            }
            let other = |number: usize| {
                let mut chance = Chance::new(self.seed, ("widen", root.world.tick, round, number));
                let script = match number % 4 {
                    0 => improvise(root, self.stations, &mut chance),
                    1 => vary(&vary(&best.plan, root.held, &mut chance), root.held, &mut chance),
                    _ => vary(&best.plan, root.held, &mut chance),
                };
                let leg = { *root }.play_leg(&script, Timing::ByClock, self.stations);
                if !self.is_as_good(leg.end, meant, AS_FAR) {
                    return None;
                }
                // Most are no kinder, and that is quickly seen.
                let known = best.window();
                let roughly = self.measured(situation, leg.plan, leg.end, known..=known + 1)?;
                match roughly.tightest {
                    Some(_) => Some(roughly),
                    None => self.measured(situation, roughly.plan, leg.end, known..=WIDEST),
                }
            };
            let found: Vec<_> = cores::map(&Vec::from_iter(0..AT_ONCE), |&number| other(number))
                .into_iter()
                .flatten()
                .collect();
            if found.iter().any(|other| other.window() > best.window()) {
                last_gain = round + 1;
            }
            let kindness = |it: &Manoeuvre| (it.window(), std::cmp::Reverse(it.plan.changes.len()));
            best = std::iter::once(best).chain(found).max_by_key(kindness).expect("the best so far is there");
        }
        best
    }
}

/// What is held on each tick from `situation.seen` to the end of `plan`.
fn timeline(situation: &Situation, plan: &Plan) -> Vec<Input> {
    situation.followed_by(plan).inputs(situation.seen.held).collect()
}

/// The greatest shift, up to `most`, that works with all those below it.
fn slack(most: Offset, works: impl Fn(i32) -> bool) -> Offset {
    let most = most as i32;
    let mut good = 0;
    let next = |good: i32| (good + STRIDE.max(good / 3)).min(most);
    while good < most && works(next(good)) {
        good = next(good);
    }
    let bad = next(good);
    while good + 1 < bad && works(good + 1) {
        good += 1;
    }
    good as Offset
}

/// With everything from `at` on made `shift` ticks later. `before` is what is held until then.
fn shifted_with_the_rest(timeline: &[Input], at: usize, before: Input, shift: i32) -> Option<Vec<Input>> {
    let moved = at.checked_add_signed(shift as isize)?;
    let lead = timeline[..at].iter().copied().chain(std::iter::repeat(before)).take(moved);
    Some(lead.chain(timeline[at..].iter().copied()).collect())
}

/// With only `key`'s change at `at` made `shift` ticks later.
fn shifted_alone(timeline: &[Input], at: usize, key: Button, shift: i32) -> Option<Vec<Input>> {
    let moved = at.checked_add_signed(shift as isize)?.min(timeline.len());
    let is_down = timeline[at].holds(key) == (moved < at);
    // A shift that swallows the key's next change, or its last, makes another plan and not a worse-timed one.
    let passed = &timeline[at.min(moved).saturating_sub(usize::from(moved < at))
        ..(at.max(moved) + usize::from(moved > at)).min(timeline.len())];
    if passed.iter().any(|input| input.holds(key) == is_down) {
        return None;
    }
    let mut inputs = timeline.to_vec();
    for input in &mut inputs[at.min(moved)..at.max(moved)] {
        *input = if is_down { input.with(key) } else { input.without(key) };
    }
    Some(inputs)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(is_whole: bool, window: Seconds) -> Trial {
        let replay = Replay::default();
        let press = Press {
            place: Vector::ZERO,
            key: Button::Jump,
            is_release: false,
            window,
            replay,
            tick: Ticks::ZERO,
        };
        Trial { is_whole, press }
    }

    #[test]
    fn a_run_that_gave_up_is_never_kinder_than_one_that_finished() {
        assert!(trial(true, 0.1).is_kinder_than(&trial(false, 0.5)));
        assert!(!trial(false, 0.5).is_kinder_than(&trial(true, 0.1)));
        assert!(trial(true, 0.2).is_kinder_than(&trial(true, 0.1)));
    }
}
