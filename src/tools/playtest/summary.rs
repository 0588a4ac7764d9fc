//! A report in words, for a terminal.

use std::fmt;

use super::report::{Figures, Reach, Report};
use super::skill::Skill;
use crate::file::printable;
use crate::level::Medals;
use crate::math::Vector;
use crate::run::Course;
use crate::tools::check::missing_moves;

pub(crate) struct Summary<'a> {
    pub(crate) course: &'a Course,
    pub(crate) report: &'a Report,
}

pub(super) fn place(at: Vector) -> String {
    format!("({:.1}, {:.1})", at.x, at.y)
}

pub(super) fn times(medals: Medals) -> String {
    format!("{}, {} and {} s", medals.gold, medals.silver, medals.bronze)
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { course, report } = self;
        write!(f, "{}: ", printable(&course.id))?;
        match report.reach {
            Reach::Sandbox => writeln!(f, "a sandbox with no goal, so there is nothing to playtest"),
            Reach::NoRoute => {
                writeln!(f, "no route found; the farthest foothold was {}", place(report.farthest))?;
                let mut missing = missing_moves(course).into_iter();
                missing.try_for_each(|missing| {
                    writeln!(f, "  it features `{}`, which the config lacks", missing.word)
                })
            }
            Reach::Finishable => {
                writeln!(f, "simulated players, {} of each skill", report.runs_of(Skill::Average).count())?;
                self.write_figures(f)?;
                self.write_findings(f)
            }
        }
    }
}

impl Summary<'_> {
    fn write_figures(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let report = self.report;
        let mut line = |name: &str, cell: &dyn Fn(Skill) -> String| {
            write!(f, "  {name:24}")?;
            Skill::all().try_for_each(|skill| write!(f, "{:>17}", cell(skill)))?;
            writeln!(f)
        };
        let cell = |figures: Option<Figures>| {
            figures.map_or("-".to_owned(), |it| format!("{:.1} in {:5.1} s", it.deaths, it.time))
        };
        line("", &|skill| skill.word().to_owned())?;
        line("cleared", &|skill| format!("{:.0}%", report.cleared(skill) * 100.0))?;
        line("deaths in time", &|skill| cell(report.figures(skill)))?;
        let stretches = report.stretches(self.course);
        for &stretch in stretches.iter().filter(|_| stretches.len() > 1) {
            line(&format!("  from {}", place(stretch.start)), &|skill| {
                cell(report.figures_in(stretch, skill))
            })?;
        }
        Ok(())
    }

    fn write_findings(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let report = self.report;
        match &report.tightest {
            Some(press) => {
                let action = press.action();
                writeln!(
                    f,
                    "  tightest press: {action} at {}, in a window of {:.2} s",
                    place(press.place),
                    press.window
                )?;
            }
            None => writeln!(f, "  tightest press: none has a window under a second")?,
        }
        let verdict =
            if report.blind_clears > 0.0 { ", so the level can be finished without looking" } else { "" };
        writeln!(f, "  blind pressers: {:.0}% finished{verdict}", report.blind_clears * 100.0)?;
        if let Some(medals) = report.medals() {
            let own = self.course.level.medals.map_or("none".to_owned(), times);
            writeln!(f, "  suggested medals: {}; the level has {own}", times(medals))?;
        }
        for &star in &report.lost_stars {
            writeln!(f, "  lost star: no way was found to the one at {}", place(star))?;
        }
        for (number, trap) in (1..).zip(&report.traps) {
            writeln!(f, "  trap {number}: {}, at {}", trap.kind.describe(), place(trap.place))?;
        }
        if !report.is_whole {
            writeln!(f, "  the level has more places than fit in memory, so not all were looked at")?;
        }
        let found = if report.traps.is_empty() { "no trap found" } else { "no way out was found" };
        writeln!(f, "  {found}; that is evidence, not proof")
    }
}
