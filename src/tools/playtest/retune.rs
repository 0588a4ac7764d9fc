//! What a retune did to a level: two playtests side by side, and a search without each of its features.

use std::fmt;
use std::ops::ControlFlow;

use super::report::{Reach, Report};
use super::skill::Skill;
use super::summary::times;
use super::table::Row;
use crate::file::printable;
use crate::level::{Feature, Medals};
use crate::math::Factor;
use crate::run::Course;
use crate::tools::features::without;
use crate::tools::solve::{Objective, Request, solve};

/// The most ticks for a search without a move. It usually fails, and then takes them all.
const FEATURE_SEARCH: u64 = 30_000_000;
/// A time that changes by less than this share may be chance.
const NOTABLE_TIME: Factor = 0.1;
const NOTABLE_WINDOW: Factor = 0.25;
/// The same for deaths, in standard errors, and in deaths a player.
const NOTABLE_ERRORS: f64 = 2.0;
const NOTABLE_DEATHS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shift {
    Harder,
    Easier,
    Alike,
}

pub(crate) struct Retune<'a> {
    course: &'a Course,
    before: &'a Report,
    now: &'a Report,
    /// The features that the level can be finished without, and could not before.
    pub(super) unneeded: Vec<Feature>,
}

impl<'a> Retune<'a> {
    /// Each is a level under some tuning, with its playtest.
    pub(crate) fn new(before: (&Course, &'a Report), now: (&'a Course, &'a Report), budget: u64) -> Self {
        let budget = budget.min(FEATURE_SEARCH);
        let may_differ = now.1.reach == Reach::Finishable && before.0.tuning != now.0.tuning;
        let is_unneeded = |&feature: &Feature| {
            finishes_without(feature, now.0, budget) && !finishes_without(feature, before.0, budget)
        };
        let features = now.0.level.features.iter().copied().filter(|_| may_differ);
        Self { course: now.0, before: before.1, now: now.1, unneeded: features.filter(is_unneeded).collect() }
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = self.before.headlines().into_iter().map(|row| row.under("before")).collect();
        rows.push(Row::count("stale_medals", self.stale_medals().len()));
        for &feature in &self.course.level.features {
            let is_unneeded = self.unneeded.contains(&feature);
            rows.push(Row::count(format!("no_longer_needs.{}", feature.word()), is_unneeded.into()));
        }
        rows
    }

    /// Those that the retune has moved the suggestion away from.
    pub(super) fn stale_medals(&self) -> Vec<&'static str> {
        let all = |medals: Medals| [medals.gold, medals.silver, medals.bronze];
        let (Some(own), Some(before), Some(now)) =
            (self.course.level.medals, self.before.medals(), self.now.medals())
        else {
            return Vec::new();
        };
        // Suggestions are rounded up to whole seconds.
        let differs = |a: f64, b: f64| (a - b).abs() > (NOTABLE_TIME * b).max(1.0);
        let medals =
            ["gold", "silver", "bronze"].into_iter().zip(all(own)).zip(all(before).into_iter().zip(all(now)));
        medals
            .filter(|&((_, own), (before, now))| differs(now, before) && differs(now, own))
            .map(|it| it.0.0)
            .collect()
    }

    /// By who clears it, or else by the deaths of all players, or else by the tightest window.
    pub(super) fn shift(&self) -> Shift {
        let cleared = |report: &Report| Skill::all().map(|skill| report.cleared(skill)).sum::<f64>();
        let (deaths_before, variance_before) = deaths(self.before);
        let (deaths_now, variance_now) = deaths(self.now);
        let chance = (NOTABLE_ERRORS * (variance_before + variance_now).sqrt()).max(NOTABLE_DEATHS);
        let window = |report: &Report| report.tightest_window().unwrap_or(0.0);
        let signs = [
            (cleared(self.before) - cleared(self.now), 0.25),
            (deaths_now - deaths_before, chance),
            (
                window(self.before) - window(self.now),
                NOTABLE_WINDOW * window(self.before).max(window(self.now)),
            ),
        ];
        match signs.into_iter().find(|(change, least)| change.abs() > *least) {
            Some((change, _)) if change > 0.0 => Shift::Harder,
            Some(_) => Shift::Easier,
            None => Shift::Alike,
        }
    }

    fn write_difficulty(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.shift() {
            Shift::Harder => "harder",
            Shift::Easier => "easier",
            Shift::Alike => "about as hard",
        };
        writeln!(f, "still finishable, and {verdict}")?;
        for skill in Skill::all() {
            let Some((before, now)) = self.before.figures(skill).zip(self.now.figures(skill)) else {
                continue;
            };
            let cleared = |report: &Report| report.cleared(skill) * 100.0;
            write!(f, "  {:8} deaths {:.1} -> {:.1}", skill.word(), before.deaths, now.deaths)?;
            write!(f, ", time {:.1} -> {:.1} s", before.time, now.time)?;
            writeln!(f, ", cleared {:.0} -> {:.0}%", cleared(self.before), cleared(self.now))?;
        }
        let windows = self.before.tightest_window().zip(self.now.tightest_window());
        windows
            .into_iter()
            .try_for_each(|(before, now)| writeln!(f, "  tightest window {before:.2} -> {now:.2} s"))
    }
}

impl fmt::Display for Retune<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", printable(&self.course.id))?;
        match (self.before.reach, self.now.reach) {
            (_, Reach::Sandbox) => return writeln!(f, "a sandbox with no goal"),
            (Reach::Finishable, Reach::NoRoute) => {
                return writeln!(f, "NO LONGER FINISHABLE: no route was found");
            }
            (_, Reach::NoRoute) => return writeln!(f, "no route was found, before or now"),
            (Reach::Finishable, Reach::Finishable) => self.write_difficulty(f)?,
            (_, Reach::Finishable) => writeln!(f, "finishable, where no route was found before")?,
        }
        if self.before.traps.len() != self.now.traps.len() {
            writeln!(f, "  traps {} -> {}", self.before.traps.len(), self.now.traps.len())?;
        }
        if self.before.lost_stars.len() != self.now.lost_stars.len() {
            writeln!(f, "  lost stars {} -> {}", self.before.lost_stars.len(), self.now.lost_stars.len())?;
        }
        let stale = self.stale_medals();
        if let Some(medals) = self.now.medals().filter(|_| !stale.is_empty()) {
            writeln!(f, "  stale medals: {}; the suggestions are now {}", stale.join(", "), times(medals))?;
        }
        let mut words = self.unneeded.iter().map(|&feature| feature.word());
        words.try_for_each(|word| writeln!(f, "  its feature `{word}` is no longer needed"))
    }
}

/// The mean over all players, and that mean's variance.
fn deaths(report: &Report) -> (f64, f64) {
    let count = report.runs.len().max(1) as f64;
    let each = report.runs.iter().map(|run| run.deaths.len() as f64);
    let mean = each.clone().sum::<f64>() / count;
    (mean, each.map(|deaths| (deaths - mean) * (deaths - mean)).sum::<f64>() / count / count)
}

fn finishes_without(feature: Feature, course: &Course, budget: u64) -> bool {
    let request = Request::new(Objective::AnyFinish, budget);
    // If the level cannot even be opened without the move, it needs it.
    without(feature, course)
        .is_ok_and(|course| solve(&course, request, |_| ControlFlow::Continue(())).stop.is_none())
}
