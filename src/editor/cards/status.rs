//! The line along the bottom.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::editor::tool::{Cursor, Selection, Tool};
use crate::editor::{Editor, complaint};
use crate::shell::gui::style::{DANGER, HOLD, MUTED, STAR};
use crate::shell::gui::widgets::problem_lines;

/// More would not fit the window.
const MOST_WARNINGS: usize = 6;

impl Editor {
    pub(super) fn status_line(&self, ui: &mut Ui, pointer: Option<Cursor>) {
        let news = self.news.as_ref().map(|news| news.outcome.clone());
        let unplayable = || self.preview.course.as_ref().err().map(complaint).map(Err);
        let search = || self.search.report().filter(|_| self.tools.pasting.is_none());
        let (text, colour) = match news.or_else(unplayable).or_else(search) {
            Some(Ok(news)) => (news, HOLD),
            Some(Err(complaint)) => (complaint, DANGER),
            None => (self.hint().to_owned(), MUTED),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let place = pointer.map(|cursor| format!("{:.1}, {:.1}", cursor.at.x, cursor.at.y));
            ui.add_sized(
                [76.0, 22.0],
                Label::new(RichText::new(place.unwrap_or_default()).small().color(MUTED)),
            );
            // They take a moment to find, and a drag changes the level in every frame.
            if !ui.input(|input| input.pointer.any_down()) {
                self.warnings(ui);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(text).color(colour)).truncate())
            });
        });
    }

    fn warnings(&self, ui: &mut Ui) {
        let warnings = self.preview.warnings();
        let count = match warnings.len() {
            0 => return,
            1 => "1 warning".to_owned(),
            count => format!("{count} warnings"),
        };
        ui.label(RichText::new(count).color(STAR)).on_hover_ui(|ui| {
            warnings.iter().take(MOST_WARNINGS).for_each(|warning| problem_lines(ui, warning));
        });
    }

    fn hint(&self) -> &'static str {
        match (self.tools.tool, self.tools.selection) {
            _ if self.tools.pasting.is_some() => {
                "Click to put it down; Ctrl+click keeps a copy in hand. H and U flip it. Esc drops it."
            }
            (Tool::Place(_), _) => {
                "Click to place it. What stands settles on the floor. Shift places it freely, also in the air."
            }
            (Tool::SolveFrom, _) => "Click the place for the solver to start from.",
            (Tool::Line, _) => {
                "Drag a line. Shift keeps it level, upright or at 45°. The right button erases."
            }
            (Tool::Select, None) => "Click an object, or drag round some tiles. Ctrl+V pastes.",
            (Tool::Select, Some(Selection::Tiles(_))) => {
                "Drag to move, Ctrl+drag to duplicate, Delete to clear. Ctrl+C copies, Ctrl+X cuts, H and U flip."
            }
            (Tool::Select, _) => {
                "Drag it, or a handle. A small handle makes a new point; a right click removes one. Ctrl+drag duplicates; Shift moves freely."
            }
            _ => {
                "The right button erases. Wheel zooms; middle button, Space+drag or arrows pan. Enter tries the level out from the pointer."
            }
        }
    }
}
