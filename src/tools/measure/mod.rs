//! Plays each move through the real simulation, and sets what came out beside what was typed.

mod machines;
mod moves;
mod reach;
mod trial;

use std::io::{self, Write};

use super::trace::Decimal;
use crate::config::Tuning;
use crate::file::Unit;
use crate::math::Vector;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    /// The config key, where there is one.
    pub(crate) quantity: String,
    /// None for what follows from the keys but is typed nowhere.
    pub(crate) designed: Option<f64>,
    /// Infinite if the move never ends.
    pub(crate) measured: f64,
    pub(crate) unit: Unit,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Measures {
    pub(crate) rows: Vec<Row>,
    /// Named paths of the feet from a running take-off at (0, 0).
    pub(crate) arcs: Vec<(&'static str, Vec<Vector>)>,
}

impl Measures {
    fn add(&mut self, quantity: &str, designed: impl Into<Option<f64>>, measured: Option<f64>, unit: Unit) {
        let measured = measured.unwrap_or(f64::INFINITY);
        self.rows.push(Row { quantity: quantity.to_owned(), designed: designed.into(), measured, unit });
    }

    pub(crate) fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "quantity,designed,measured,unit")?;
        for Row { quantity, designed, measured, unit } in &self.rows {
            let designed = designed.map_or(String::new(), |designed| Decimal(designed).to_string());
            let unit = if *unit == Unit::Factor { "ratio" } else { unit.name() };
            writeln!(out, "{quantity},{designed},{},{unit}", Decimal(*measured))?;
        }
        Ok(())
    }
}

pub(crate) fn measure(tuning: &Tuning) -> Measures {
    let mut measures = Measures::default();
    moves::measure(tuning, &mut measures);
    reach::measure(tuning, &mut measures);
    machines::measure(tuning, &mut measures);
    measures
}
