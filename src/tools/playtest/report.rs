//! All that a playtest found, and the figures that sum it up.

use serde::{Deserialize, Serialize};

use super::run::{Run, Stay};
use super::skill::Skill;
use super::traps::Trap;
use super::window::{Press, WIDEST};
use crate::level::Medals;
use crate::math::{Seconds, Ticks, Vector, lerp, sort_by};
use crate::run::Course;

/// Gold is this far up the experts' clean times, from the fastest at 0 to the slowest at 1.
const GOOD_RUN: f64 = 0.25;
/// Each medal allows at least this many times as long as the one above it.
const MEDAL_STEP: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reach {
    Finishable,
    NoRoute,
    /// The level has no goal.
    Sandbox,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) reach: Reach,
    /// Where the search for a route got nearest to the goal.
    pub(crate) farthest: Vector,
    /// False if the level has more places than fit in memory, so that some were not looked at.
    pub(crate) is_whole: bool,
    /// By skill, and then by number. Nobody plays a level that has no route.
    pub(crate) runs: Vec<Run>,
    /// The share of blind pressers who finished.
    pub(crate) blind_clears: f64,
    pub(crate) traps: Vec<Trap>,
    pub(crate) lost_stars: Vec<Vector>,
    /// None if every press has a second or more.
    pub(crate) tightest: Option<Press>,
}

/// How some players did. One who gave up counts with the deaths and the time that they had by then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    /// The mean.
    pub(crate) deaths: f64,
    /// The median.
    pub(crate) time: Seconds,
}

/// From the start or a checkpoint, to the next checkpoint or the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch {
    checkpoint: Option<u16>,
    pub(crate) start: Vector,
}

impl Report {
    /// All that there is to say of a sandbox.
    pub(super) fn empty(course: &Course) -> Self {
        Self {
            reach: Reach::Sandbox,
            farthest: course.start().position(),
            is_whole: true,
            runs: Vec::new(),
            blind_clears: 0.0,
            traps: Vec::new(),
            lost_stars: Vec::new(),
            tightest: None,
        }
    }

    pub(crate) fn runs_of(&self, skill: Skill) -> impl Iterator<Item = &Run> + Clone {
        self.runs.iter().filter(move |run| run.skill == skill)
    }

    /// The share of players who finished.
    pub(crate) fn cleared(&self, skill: Skill) -> f64 {
        mean(self.runs_of(skill).map(|run| f64::from(run.cleared))).unwrap_or(0.0)
    }

    pub(crate) fn figures(&self, skill: Skill) -> Option<Figures> {
        let runs = self.runs_of(skill);
        let deaths = mean(runs.clone().map(|run| run.deaths.len() as f64))?;
        Some(Figures { deaths, time: quantile(runs.map(|run| run.time), 0.5)? })
    }

    /// In the order in which players come to them.
    pub(crate) fn stretches(&self, course: &Course) -> Vec<Stretch> {
        let checkpoints = course.stage.checkpoints.iter().map(|checkpoint| checkpoint.floor);
        let others = (0..).zip(checkpoints).map(|(index, start)| Stretch { checkpoint: Some(index), start });
        let all = [Stretch { checkpoint: None, start: course.start().position() }].into_iter().chain(others);
        let reached = |stretch: Stretch| {
            let shares =
                self.runs.iter().filter_map(|run| Some(stretch.of(run)?.reached.seconds() / run.time));
            Some((quantile(shares, 0.5)?, stretch))
        };
        let mut stretches: Vec<_> = all.filter_map(reached).collect();
        sort_by(&mut stretches, |a, b| a.0.total_cmp(&b.0));
        stretches.into_iter().map(|(_, stretch)| stretch).collect()
    }

    /// Of the players who lit its checkpoint.
    pub(crate) fn figures_in(&self, stretch: Stretch, skill: Skill) -> Option<Figures> {
        let stays = self.runs_of(skill).filter_map(|run| stretch.of(run));
        let deaths = mean(stays.clone().map(|stretch| f64::from(stretch.deaths)))?;
        Some(Figures { deaths, time: quantile(stays.map(|stay| stay.ticks.seconds()), 0.5)? })
    }

    /// None if nobody has a way through.
    pub(crate) fn tightest_window(&self) -> Option<Seconds> {
        let widest = (self.reach == Reach::Finishable).then_some(Ticks(WIDEST).seconds());
        self.tightest.as_ref().map(|press| press.window).or(widest)
    }

    /// Gold is a good expert's clean time, silver an average player's, and bronze a novice's first clear.
    /// None unless an expert finished.
    pub(crate) fn medals(&self) -> Option<Medals> {
        let clears = |skill| self.runs_of(skill).filter(|run| run.cleared);
        let gold = quantile(clears(Skill::Expert).map(|run| run.clean_time), GOOD_RUN)?.ceil();
        let above =
            |better: Seconds, time: Option<Seconds>| time.unwrap_or(0.0).max(better * MEDAL_STEP).ceil();
        let silver = above(gold, quantile(clears(Skill::Average).map(|run| run.clean_time), 0.5));
        let bronze = above(silver, self.figures(Skill::Novice).map(|figures| figures.time));
        Some(Medals { platinum: None, gold, silver, bronze })
    }
}

impl Stretch {
    fn of(self, run: &Run) -> Option<&Stay> {
        run.stays.iter().find(|stay| stay.checkpoint == self.checkpoint)
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let count = values.clone().count();
    (count > 0).then(|| values.sum::<f64>() / count as f64)
}

/// `share` of the way from the least to the greatest, between the two that are nearest.
fn quantile(values: impl Iterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    sort_by(&mut values, f64::total_cmp);
    let place = values.len().checked_sub(1)? as f64 * share;
    Some(lerp(values[place.floor() as usize], values[place.ceil() as usize], place.fract()))
}
