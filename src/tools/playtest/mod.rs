//! Simulated players: how hard a level is, where they die, and where they get stuck. No person was measured.
//!
//! [`playtest`] explores the level into an atlas of footholds, looks in it for traps, and then lets each player loose
//! with it. `docs/playtest.md` gives the method.

mod atlas;
mod blind;
mod chance;
mod costs;
mod explore;
mod hands;
mod improvise;
mod leg;
mod outlook;
mod plan;
mod planner;
mod player;
mod rehearse;
mod report;
mod retune;
mod route;
mod run;
mod skill;
mod stars;
mod station;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod traps;
mod window;

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU32, Ordering};

use self::atlas::Atlas;
use self::chance::Chance;
use self::costs::Costs;
use self::explore::Explorer;
use self::player::Player;
pub(crate) use self::report::{Reach, Report};
pub(crate) use self::retune::Retune;
pub(crate) use self::run::Run;
use self::skill::Profile;
pub(crate) use self::skill::Skill;
use self::station::Stations;
pub(crate) use self::summary::Summary;
pub(crate) use self::table::{write_header, write_rows};
pub(crate) use self::traps::Trap;
use self::window::Gauge;
pub(crate) use self::window::Press;
use super::solve::DEFAULT_BUDGET;
use crate::host::cores;
use crate::math::lerp;
use crate::run::Course;

pub(crate) const DEFAULT_PLAYERS: u32 = 10;
/// They cost little, so there are this many for each player of a skill.
const BLIND_PRESSERS: u32 = 4;

// The share of the whole that each step stands for in the progress.
const EXPLORING: Range<f64> = 0.0..0.25;
const FINDING_TRAPS: Range<f64> = 0.25..0.3;
const FINDING_STARS: Range<f64> = 0.3..0.32;
const REHEARSING: Range<f64> = 0.32..0.45;
const PLAYING: Range<f64> = 0.45..1.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    /// Of each skill.
    pub(crate) players: u32,
    pub(crate) seed: u64,
    /// The most ticks that the solver may simulate, if exploring finds no route.
    pub(crate) budget: u64,
}

impl Default for Request {
    fn default() -> Self {
        Self { players: DEFAULT_PLAYERS, seed: 1, budget: DEFAULT_BUDGET }
    }
}

/// What a playtest has to tell before it is over. Runs come in no fixed order.
#[derive(Clone, Copy)]
pub(crate) enum News<'a> {
    /// What it is doing, and the share of all its work that is done. The share may stand still or step back.
    Progress(&'static str, f64),
    Trap(&'a Trap),
    Run(&'a Run),
}

/// It is called from any thread, and may cancel.
pub(crate) type Listener<'a> = &'a (dyn Fn(News) -> ControlFlow<()> + Sync);

/// Works on every core, and finds the same on any number of them. None if it was cancelled.
pub(crate) fn playtest(course: &Course, request: Request, listener: Listener) -> Option<Report> {
    cores::enter(|| Playtest { course, request, listener }.run().continue_value())
}

struct Playtest<'a> {
    course: &'a Course,
    request: Request,
    listener: Listener<'a>,
}

impl Playtest<'_> {
    fn run(&self) -> ControlFlow<(), Report> {
        let course = self.course;
        let mut report = Report::empty(course);
        if course.stage.goals.is_empty() {
            return ControlFlow::Continue(report);
        }
        let stations = Stations::new(course);
        let mut explorer = Explorer::new(&stations, self.request.seed, self.request.budget);
        let has_a_route = explorer.find_a_route(&self.step("exploring", EXPLORING))?;
        report.reach = if has_a_route { Reach::Finishable } else { Reach::NoRoute };
        report.farthest = explorer.farthest();
        report.blind_clears = self.blind_clears();
        if !has_a_route {
            return ControlFlow::Continue(report);
        }
        report.traps = explorer.find_traps(&self.step("looking for traps", FINDING_TRAPS))?;
        report.traps.iter().try_for_each(|trap| (self.listener)(News::Trap(trap)))?;
        report.lost_stars = explorer.find_lost_stars(&self.step("reaching for stars", FINDING_STARS))?;
        explorer.rehearse(&self.step("rehearsing", REHEARSING))?;
        report.is_whole = !explorer.is_full();
        let atlas = explorer.atlas;
        let cast: Vec<_> = Skill::all().map(|skill| (skill, skill.profile())).collect();
        let costs = Costs::new(&atlas, Skill::Average.profile());
        let gauge = Gauge { stations: &stations, atlas: &atlas, costs: &costs, seed: self.request.seed };
        // The gauge's own runs use one thread, so the players go on beside it.
        let (runs, tightest) = cores::join(|| self.play(&cast, &stations, &atlas), || gauge.tightest_press());
        report.runs = runs?;
        report.tightest = tightest;
        ControlFlow::Continue(report)
    }

    /// Turns the share of one step into news of the whole.
    fn step(&self, doing: &'static str, part: Range<f64>) -> impl Fn(f64) -> ControlFlow<()> + Sync {
        move |share| (self.listener)(News::Progress(doing, lerp(part.start, part.end, share)))
    }

    fn blind_clears(&self) -> f64 {
        let count = self.request.players * BLIND_PRESSERS;
        let clears =
            |&number: &u32| blind::clears(self.course, Chance::new(self.request.seed, ("blind", number)));
        let outcomes = cores::map(&Vec::from_iter(0..count), clears);
        outcomes.into_iter().filter(|&has_cleared| has_cleared).count() as f64 / f64::from(count.max(1))
    }

    fn play(
        &self,
        cast: &[(Skill, Profile)],
        stations: &Stations,
        atlas: &Atlas,
    ) -> ControlFlow<(), Vec<Run>> {
        let Request { players, seed, .. } = self.request;
        let costs: Vec<_> =
            cast.iter().map(|&(skill, profile)| (skill, Costs::new(atlas, profile))).collect();
        let everyone: Vec<_> =
            costs.iter().flat_map(|kind| (0..players).map(move |number| (kind, number))).collect();
        let progress = self.step("playing", PLAYING);
        let done = AtomicU32::new(0);
        let play = |&((skill, costs), number): &(&(Skill, Costs), u32)| {
            let chance = Chance::new(seed, ("play", skill, number));
            let inputs = Player::new(stations, atlas, costs, costs.profile.error, chance).play();
            let run = Run::new(self.course, *skill, number, inputs);
            (self.listener)(News::Run(&run)).continue_value()?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            progress(f64::from(done) / everyone.len() as f64).continue_value().map(|()| run)
        };
        cores::try_map(&everyone, play).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}
