//! The questions that the editor asks.

use egui::{Align, Id, Key, Layout, Modal, Ui};

use super::browse::Browse;
use super::commands::{Command, PendingAction};
use crate::run::Library;
use crate::shell::gui::style::{self, INK};
use crate::shell::gui::widgets::{main_button, prose};

pub(super) enum Dialog {
    Unsaved(PendingAction),
    ChangedOnDisk(Option<PendingAction>),
    Browse(Browse),
}

impl Dialog {
    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::Unsaved(_) => "unsaved",
            Self::ChangedOnDisk(_) => "changed_on_disk",
            Self::Browse(_) => "open",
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
                Self::Browse(browse) => browse.show(ui, library),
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
