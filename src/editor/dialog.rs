//! The questions that the editor asks.

use std::path::PathBuf;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Id, Key, Layout, Modal, ScrollArea, TextEdit, Ui};

use super::commands::{Command, PendingAction};
use crate::file::printable;
use crate::run::Library;
use crate::shell::gui::style::{self, INK};
use crate::shell::gui::widgets::{main_button, note, prose};
use crate::workbench::folder;

pub(super) enum Dialog {
    Unsaved(PendingAction),
    ChangedOnDisk(Option<PendingAction>),
    Browse {
        new_name: String,
        /// Each level's name, and whether it has a file.
        levels: Vec<(String, bool)>,
    },
}

fn level_path(library: &Library, name: &str) -> PathBuf {
    folder::within(library, "levels").join(format!("{name}.toml"))
}

/// The first of `my-level`, `my-level-2` and so on that has no file.
pub(super) fn free_path(library: &Library) -> PathBuf {
    let name = |count| if count == 1 { "my-level".to_owned() } else { format!("my-level-{count}") };
    (1..).map(|count| level_path(library, &name(count))).find(|path| !path.exists()).unwrap_or_default()
}

impl Dialog {
    pub(super) fn browse(library: &Library) -> Self {
        let mut levels: Vec<_> =
            library.levels().into_iter().map(|level| (level.campaign, level.id)).collect();
        levels.sort_by_key(|(campaign, _)| *campaign);
        let levels = levels
            .into_iter()
            .map(|(_, id)| (level_path(library, &id).exists(), id))
            .map(|(found, id)| (id, found))
            .collect();
        Self::Browse {
            new_name: free_path(library).file_stem().unwrap_or_default().display().to_string(),
            levels,
        }
    }

    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::Unsaved(_) => "unsaved",
            Self::ChangedOnDisk(_) => "changed_on_disk",
            Self::Browse { .. } => "open",
        }
    }

    /// Returns the answer, once there is one.
    pub(super) fn show(&mut self, egui: &egui::Context, file: &str, library: &Library) -> Option<Command> {
        let modal = Modal::new(Id::new(self.word()))
            .frame(style::card(egui).inner_margin(18))
            .backdrop_color(INK.gamma_multiply(0.6));
        let shown = modal.show(egui, |ui| {
            ui.set_width(360.0);
            match self {
                Self::Unsaved(action) => {
                    let save = Command::SaveAndProceed(action.clone());
                    let discard = Command::Proceed(action.clone());
                    ask(ui, "Save your changes?", &format!("{file} has changes that are not saved."), [("Save", save), ("Discard", discard)])
                }
                Self::ChangedOnDisk(action) => {
                    let text = format!("Something else has written to {file}. If you load that version, Undo brings yours back.");
                    ask(ui, "The file has changed", &text, [("Load it", Command::Load), ("Overwrite it", Command::Overwrite(action.clone()))])
                }
                Self::Browse { new_name, levels } => {
                    browse(ui, new_name, levels).map(|name| Command::Leave(PendingAction::Open(level_path(library, &name))))
                }
            }
        });
        let cancelled = shown.should_close().then_some(Command::Cancel);
        shown.inner.or(cancelled)
    }
}

/// Enter gives the first answer, which loses nothing.
fn ask(
    ui: &mut Ui,
    heading: &str,
    text: &str,
    [(safe, first), (other, second)]: [(&str, Command); 2],
) -> Option<Command> {
    ui.heading(heading);
    ui.label(prose(text));
    ui.add_space(10.0);
    let row = ui.horizontal(|ui| {
        let second = ui.button(other).clicked().then_some(second);
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let chosen =
                ui.add(main_button(safe)).clicked() || ui.input(|input| input.key_pressed(Key::Enter));
            ui.button("Cancel").clicked().then_some(Command::Cancel).or(chosen.then_some(first))
        });
        second.or(rest.inner)
    });
    row.inner
}

/// The name of the level that was chosen.
fn browse(ui: &mut Ui, new_name: &mut String, levels: &[(String, bool)]) -> Option<String> {
    let mut chosen = None;
    ui.heading("Start a level");
    ui.horizontal(|ui| {
        let mut name = TextEdit::singleline(new_name).char_limit(60).desired_width(290.0).show(ui);
        if !name.response.has_focus() {
            // Typing replaces the suggested name.
            name.response.request_focus();
            name.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(new_name.chars().count()),
            )));
            name.state.store(ui.ctx(), name.response.id);
        }
        new_name.retain(|character| character.is_alphanumeric() || "-_ ".contains(character));
        let create = ui.add_enabled(!new_name.trim().is_empty(), main_button("Create"));
        if create.clicked() || (create.enabled() && ui.input(|input| input.key_pressed(Key::Enter))) {
            chosen = Some(new_name.trim().to_owned());
        }
    });
    ui.add_space(8.0);
    ui.heading("Or open one");
    note(ui, "A built-in level opens as a copy, for your levels folder.");
    ScrollArea::vertical().max_height(250.0).min_scrolled_height(250.0).show(ui, |ui| {
        for (name, has_file) in levels {
            let button = Button::new(printable(name)).shortcut_text(if *has_file { "" } else { "built in" });
            if ui.add(button.truncate().min_size([ui.available_width(), 0.0].into())).clicked() {
                chosen = Some(name.clone());
            }
        }
    });
    chosen
}
