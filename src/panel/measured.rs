//! Designed beside measured: what `windlass measure` finds for the tuning in play.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Sense, Ui, pos2, vec2};

use crate::config::Tuning;
use crate::file::{KeyPath, Unit};
use crate::math::DT;
use crate::shell::gui::style::{CREAM, HOLD, MUTED, RAISED, STAR};
use crate::shell::gui::widgets::{note, title};
use crate::tools::measure::{Row, measure};

/// A result this far from its design, as a share, is pointed out.
const NOTABLE: f64 = 0.05;

#[derive(Default)]
pub(super) struct Measurements {
    of: Option<Arc<Tuning>>,
    rows: Vec<Row>,
    remarks: Vec<(KeyPath, String)>,
}

impl Measurements {
    pub(super) fn update(&mut self, tuning: &Arc<Tuning>) {
        if self.is_of(tuning) {
            return;
        }
        self.of = Some(tuning.clone());
        self.rows = measure(tuning).rows;
        let remark =
            |row: &Row| (key_of(row), format!("measured {} {}", shown(row.measured), row.unit.name()));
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
        ui.spacing_mut().item_spacing.y = 0.0;
        for rows in self.rows.chunk_by(|a, b| group_and_name(a).0 == group_and_name(b).0) {
            ui.add_space(8.0);
            let designed = if rows.iter().any(|row| row.designed.is_some()) { "designed" } else { "" };
            line(
                ui,
                RAISED,
                [(&group_and_name(&rows[0]).0, CREAM), (designed, MUTED), ("measured", MUTED), ("", MUTED)],
            );
            for row in rows {
                let designed = row.designed.map(shown).unwrap_or_default();
                let measured = (&*shown(row.measured), if is_astray(row) { STAR } else { HOLD });
                line(
                    ui,
                    Color32::TRANSPARENT,
                    [(&group_and_name(row).1, CREAM), (&designed, CREAM), measured, (row.unit.name(), MUTED)],
                );
            }
        }
    }
}

/// A name at the left; then two numbers and a unit, in columns that are counted from the right.
fn line(ui: &mut Ui, fill: Color32, cells: [(&str, Color32); 4]) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), Sense::hover());
    ui.painter().rect_filled(row, 4.0, fill);
    let left = Align2::LEFT_CENTER;
    let right = Align2::RIGHT_CENTER;
    let columns = [
        (row.left() + 6.0, left),
        (row.right() - 116.0, right),
        (row.right() - 50.0, right),
        (row.right() - 44.0, left),
    ];
    for ((text, colour), (x, align)) in cells.into_iter().zip(columns) {
        ui.painter().text(pos2(x, row.center().y), align, text, FontId::proportional(12.5), colour);
    }
}

/// `air_jumps.0.height` is "Height" under "Air jump 1".
fn group_and_name(row: &Row) -> (String, String) {
    let (group, name) = row.quantity.rsplit_once('.').unwrap_or(("", &row.quantity));
    let group = match group.strip_prefix("air_jumps.").and_then(|index| index.parse::<usize>().ok()) {
        Some(index) => format!("Air jump {}", index + 1),
        None => title(group).replace('.', ": "),
    };
    (group, title(name).replace('+', " + "))
}

/// The key whose slider a row belongs under.
fn key_of(row: &Row) -> KeyPath {
    match row.quantity.strip_suffix(".height").filter(|entry| entry.starts_with("air_jumps.")) {
        Some(entry) => KeyPath::from(entry).key("scale"),
        None => row.quantity.as_str().into(),
    }
}

/// A time is measured in whole ticks, so one tick off is on target.
fn is_astray(row: &Row) -> bool {
    let grain = if row.unit == Unit::Seconds { DT } else { 0.0 };
    row.designed
        .is_some_and(|designed| (row.measured - designed).abs() > (NOTABLE * designed.abs()).max(grain))
}

fn shown(amount: f64) -> String {
    if amount.is_finite() { format!("{amount:.3}") } else { "endless".to_owned() }
}
