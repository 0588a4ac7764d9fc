//! A report as the rows of a CSV.

use std::io::{self, Write};

use super::report::{Figures, Reach, Report};
use super::skill::Skill;
use super::traps::TrapKind;
use crate::file::printable;
use crate::math::Vector;
use crate::run::Course;
use crate::tools::trace::Decimal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub(super) quantity: String,
    /// None where nobody played.
    pub(super) value: Option<f64>,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Unit {
    Ratio,
    Count,
    #[strum(serialize = "s")]
    Seconds,
    Tiles,
}

impl Row {
    pub(super) fn new(quantity: impl Into<String>, value: impl Into<Option<f64>>, unit: Unit) -> Self {
        Self { quantity: quantity.into(), value: value.into(), unit }
    }

    pub(super) fn count(quantity: impl Into<String>, count: usize) -> Self {
        Self::new(quantity, count as f64, Unit::Count)
    }

    pub(super) fn under(self, prefix: &str) -> Self {
        Self { quantity: format!("{prefix}.{}", self.quantity), ..self }
    }

    fn of_figures(figures: Option<Figures>, skill: Skill) -> [Self; 2] {
        [
            Self::new(format!("deaths.{}", skill.word()), figures.map(|it| it.deaths), Unit::Count),
            Self::new(format!("time.{}", skill.word()), figures.map(|it| it.time), Unit::Seconds),
        ]
    }

    fn of_place(place: Vector) -> [Self; 2] {
        [Self::new("x", place.x, Unit::Tiles), Self::new("y", place.y, Unit::Tiles)]
    }
}

impl Report {
    /// The rows that every level has.
    pub(super) fn headlines(&self) -> Vec<Row> {
        let mut rows = vec![Row::count("finishable", usize::from(self.reach == Reach::Finishable))];
        for skill in Skill::all() {
            rows.push(Row::new(format!("cleared.{}", skill.word()), self.cleared(skill), Unit::Ratio));
            rows.extend(Row::of_figures(self.figures(skill), skill));
        }
        let medals = self.medals();
        let dead_ends = self.traps.iter().filter(|trap| trap.kind == TrapKind::DeadEnd);
        rows.extend([
            Row::new("tightest_window", self.tightest_window(), Unit::Seconds),
            Row::new("blind_clears", self.blind_clears, Unit::Ratio),
            Row::count("traps", self.traps.len()),
            Row::count("dead_ends", dead_ends.count()),
            Row::count("lost_stars", self.lost_stars.len()),
            Row::new("medal.gold", medals.map(|it| it.gold), Unit::Seconds),
            Row::new("medal.silver", medals.map(|it| it.silver), Unit::Seconds),
            Row::new("medal.bronze", medals.map(|it| it.bronze), Unit::Seconds),
        ]);
        rows
    }

    pub(crate) fn rows(&self, course: &Course) -> Vec<Row> {
        let mut rows = self.headlines();
        let tightest = self.tightest.iter().map(|press| ("tightest".to_owned(), press.place));
        let traps = (1..).zip(&self.traps).map(|(number, trap)| (format!("trap.{number}"), trap.place));
        let stars = (1..).zip(&self.lost_stars).map(|(number, &star)| (format!("lost_star.{number}"), star));
        for (name, place) in tightest.chain(traps).chain(stars) {
            rows.extend(Row::of_place(place).map(|row| row.under(&name)));
        }
        for (number, stretch) in (1..).zip(self.stretches(course)) {
            let figures =
                Skill::all().flat_map(|skill| Row::of_figures(self.figures_in(stretch, skill), skill));
            let own = Row::of_place(stretch.start).into_iter().chain(figures);
            rows.extend(own.map(|row| row.under(&format!("stretch.{number}"))));
        }
        rows
    }
}

pub(crate) fn write_header(mut out: impl Write) -> io::Result<()> {
    writeln!(out, "level,quantity,value,unit")
}

pub(crate) fn write_rows(level: &str, rows: &[Row], mut out: impl Write) -> io::Result<()> {
    let level = text_cell(level);
    for Row { quantity, value, unit } in rows {
        let value = match *value {
            Some(whole) if *unit == Unit::Count && whole.fract() == 0.0 => whole.to_string(),
            Some(value) => Decimal(value).to_string(),
            None => String::new(),
        };
        writeln!(out, "{level},{quantity},{value},{}", <&str>::from(unit))?;
    }
    Ok(())
}

/// One cell, which a spreadsheet does not take for a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", printable(text));
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
