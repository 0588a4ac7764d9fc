//! The row of the level's card that chooses its theme.

use egui::{Align, ComboBox, Layout, Ui};

use crate::file::printable;
use crate::level::edit::Edit;
use crate::shell::gui::widgets::title;
use crate::theme::{ThemeName, Themes};

/// Lists the built-in themes and the game's own. `shown` is the one that the level is drawn in.
pub(super) fn show(ui: &mut Ui, themes: &Themes, shown: &ThemeName) -> Option<Edit> {
    let label = |name: &ThemeName| title(&printable(name.as_str()));
    let mut edit = None;
    ui.horizontal(|ui| {
        ui.label("Theme").on_hover_text("Colours, backdrop and music. Each file in themes/ is listed here.");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ComboBox::from_id_salt("theme").truncate().selected_text(label(shown)).show_ui(ui, |ui| {
                for name in themes.names() {
                    if ui.selectable_label(name == *shown, label(&name)).clicked() {
                        edit = Some(Edit::Set("theme", Some(name.as_str().into())));
                    }
                }
            });
        });
    });
    edit
}
