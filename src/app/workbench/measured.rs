//! Designed beside measured: what `windlass measure` finds for the tuning in play.

use std::sync::Arc;

use egui::{Align, Grid, Layout, RichText, Ui};

use super::gui::style::{CREAM, HOLD, MUTED, STAR};
use super::gui::widgets::note;
use crate::config::Tuning;
use crate::file::KeyPath;
use crate::tools::measure::{Row, measure};

/// A result this far from its design, as a share, is pointed out.
const NOTABLE: f64 = 0.05;

#[derive(Default)]
pub(super) struct Measured {
    of: Option<Arc<Tuning>>,
    rows: Vec<Row>,
    remarks: Vec<(KeyPath, String)>,
}

impl Measured {
    pub(super) fn update(&mut self, tuning: &Arc<Tuning>) {
        if self.is_of(tuning) {
            return;
        }
        (self.of, self.rows) = (Some(tuning.clone()), measure(tuning).rows);
        let remark = |row: &Row| {
            (row.quantity.as_str().into(), format!("measured {} {}", shown(row.measured), row.unit.name()))
        };
        self.remarks = self.rows.iter().map(remark).collect();
    }

    fn is_of(&self, tuning: &Arc<Tuning>) -> bool {
        self.of.as_ref().is_some_and(|known| Arc::ptr_eq(known, tuning))
    }

    /// For each key that was measured, the line to show under it.
    pub(super) fn remarks(&self) -> &[(KeyPath, String)] {
        &self.remarks
    }

    pub(super) fn table(&self, ui: &mut Ui) {
        note(ui, "Each move, played through the real simulation.");
        Grid::new("measured").striped(true).spacing([8.0, 0.0]).min_row_height(20.0).show(ui, |ui| {
            let mut line = |cells: [&str; 4], colours: [egui::Color32; 4]| {
                for (at, (text, colour)) in cells.into_iter().zip(colours).enumerate() {
                    let text = RichText::new(text).size(12.0).color(colour);
                    match at {
                        1 | 2 => drop(ui.allocate_ui_with_layout(
                            [52.0, 20.0].into(),
                            Layout::right_to_left(Align::Center),
                            |ui| ui.label(text),
                        )),
                        _ => drop(ui.label(text)),
                    }
                }
                ui.end_row();
            };
            line(["", "designed", "measured", ""], [MUTED; 4]);
            for Row { quantity, designed, measured, unit } in &self.rows {
                let astray =
                    designed.is_some_and(|designed| (measured - designed).abs() > NOTABLE * designed.abs());
                let cells =
                    [quantity, &designed.map(shown).unwrap_or_default(), &shown(*measured), unit.name()];
                line(cells, [CREAM, CREAM, if astray { STAR } else { HOLD }, MUTED]);
            }
        });
    }
}

fn shown(amount: f64) -> String {
    if amount.is_finite() { format!("{amount:.3}") } else { "endless".to_owned() }
}
