//! `windlass check`. Stdout has one line for each file that can be used, and all else goes to stderr.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::config_in_force::{describe, other_config};
use super::failure::{Failure, tell};
use super::folders;
use super::solve::search;
use crate::file::{Problem, Problems, Source, printable};
use crate::run::link::Link;
use crate::run::{Course, Library};
use crate::tools::check::{Content, check, missed_by_route, missing_moves};
use crate::tools::solve::{Objective, Outcome, Request};

/// Goes on past a bad file, so that one run lists everything. With a `budget`, each level is also solved.
pub(super) fn run(paths: &[PathBuf], budget: Option<u64>, flagged: Library) -> Result<(), Failure> {
    let mut report = Report::default();
    let mut here = flagged.clone();
    let is_config_good = here.discover().inspect_err(|problems| report.tell(problems)).is_ok();
    let mut config_told = String::new();
    for path in paths {
        let library = folders::game_in(path, &flagged).unwrap_or_else(|| here.clone());
        let config = describe(&library.layers);
        if budget.is_some() && config != config_told {
            tell(&config);
            config_told = config;
        }
        match folders::all_files(path) {
            Ok(files) => files.iter().try_for_each(|file| report.check(file, &library, budget))?,
            Err(problem) => report.fail(&[problem]),
        }
    }
    // A plain check that finds nothing keeps stderr empty, since a script may take any output there for a problem.
    if budget.is_some() || (report.files() > 1 && !report.told.is_empty()) {
        tell(&report);
    }
    if !is_config_good || report.bad > 0 {
        Err(Failure::BadFiles)
    } else if report.unsolved > 0 {
        Err(Failure::NoRoute)
    } else {
        Ok(())
    }
}

/// What has been found so far. It displays as the closing count.
#[derive(Default)]
struct Report {
    told: Vec<Problem>,
    good: usize,
    unsolved: usize,
    bad: usize,
}

impl Report {
    fn check(&mut self, file: &Path, library: &Library, budget: Option<u64>) -> io::Result<()> {
        let named = |source: Source| Ok((printable(&source.name), check(source, library)?));
        let (name, checked) = match Link::or_file(file).map_err(Problems::from).and_then(named) {
            Ok(checked) => checked,
            Err(problems) => {
                self.fail(&problems);
                return Ok(());
            }
        };
        if let Content::Level(course) = &checked.content
            && course.link.is_none()
        {
            self.tell(other_config(file, course).as_slice());
        }
        self.tell(&checked.warnings);
        let verdict = match (&checked.content, budget) {
            (Content::Level(course), Some(budget)) => self.solve(course, budget),
            (content, _) => self.pass(format!("{} ok", content.word())),
        };
        writeln!(io::stdout(), "{name}: {verdict}")
    }

    /// The verdict on a level.
    fn solve(&mut self, course: &Course, budget: u64) -> String {
        if course.stage.goals.is_empty() {
            return self.pass("level ok, a sandbox with no goal".to_owned());
        }
        let first = search(course, Request::new(Objective::AnyFinish, budget));
        if let Some(shortfall) = first.shortfall() {
            self.unsolved += 1;
            return format!("no route found: {}{shortfall}", lacking(course));
        }
        let best = hurry_for_gold(course, first, budget);
        self.tell(missed_by_route(course, best.end.tick).as_slice());
        self.pass(format!("level ok, {best}"))
    }

    fn files(&self) -> usize {
        self.good + self.unsolved + self.bad
    }

    fn pass(&mut self, verdict: String) -> String {
        self.good += 1;
        verdict
    }

    fn fail(&mut self, problems: &[Problem]) {
        self.tell(problems);
        self.bad += 1;
    }

    /// A mistake in a shared config would otherwise be told once for each level.
    fn tell(&mut self, problems: &[Problem]) {
        let fresh: Problems =
            problems.iter().filter(|problem| !self.told.contains(problem)).cloned().collect();
        if !fresh.is_empty() {
            tell(format_args!("{fresh}\n"));
            self.told.extend(fresh.iter().cloned());
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counted =
            |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        write!(f, "{}: {} ok", counted(self.files(), "file"), self.good)?;
        if self.unsolved > 0 {
            write!(f, ", {} with no route", self.unsolved)?;
        }
        if self.bad > 0 {
            write!(f, ", {} with errors", self.bad)?;
        }
        match self.told.iter().filter(|problem| problem.is_warning()).count() {
            0 => Ok(()),
            warnings => write!(f, "; {}", counted(warnings, "warning")),
        }
    }
}

/// The first route found is a slow one. If it misses gold, the rest of the budget goes on looking for a faster.
fn hurry_for_gold(course: &Course, first: Outcome, budget: u64) -> Outcome {
    if missed_by_route(course, first.end.tick).is_none() {
        return first;
    }
    let second = search(course, Request::new(Objective::FastFinish, budget.saturating_sub(first.ticks)));
    let ticks = first.ticks + second.ticks;
    let is_faster = second.stop.is_none() && second.end.tick < first.end.tick;
    Outcome { ticks, ..if is_faster { second } else { first } }
}

/// A move that the level needs and lacks is the likeliest reason, so it comes before the search's own.
fn lacking(course: &Course) -> String {
    let missing: Vec<String> = missing_moves(course).iter().map(|it| format!("`{}`", it.word)).collect();
    if missing.is_empty() {
        return String::new();
    }
    format!("it features {}, which the config lacks; ", missing.join(" and "))
}
