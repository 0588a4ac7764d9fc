//! The bar along the top.

use egui::{Align, Button, Label, Layout, RichText, Ui};

use crate::editor::Editor;
use crate::editor::commands::Command;
use crate::editor::playtest::Playtest;
use crate::editor::tool::Tool;
use crate::host::IS_BROWSER;
use crate::level::edit::Flip;
use crate::shell::gui::style::{ACCENT, MUTED};
use crate::shell::gui::widgets::{main_button, toggle};

struct Bar<'a> {
    ui: &'a mut Ui,
    commands: &'a mut Vec<Command>,
}

impl Bar<'_> {
    fn offer(&mut self, name: &str, help: &str, command: Command) {
        self.offer_if(true, name, help, command);
    }

    fn offer_if(&mut self, enabled: bool, name: &str, help: &str, command: Command) {
        self.add(enabled, Button::new(name), help, command);
    }

    fn add(&mut self, enabled: bool, button: Button, help: &str, command: Command) {
        let button = self.ui.add_enabled(enabled, button).on_hover_text(help).on_disabled_hover_text(help);
        self.commands.extend(button.clicked().then_some(command));
    }
}

impl Editor {
    pub(super) fn editing_buttons(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut bar = Bar { ui, commands };
        bar.offer("Close", "Leave the editor (Esc)", Command::Close);
        bar.offer("Open", "Open another level, or start one (Ctrl+O)", Command::Browse);
        let save = if self.file.has_unsaved(&self.draft) { main_button("Save") } else { Button::new("Save") };
        if IS_BROWSER {
            bar.offer(
                "Download",
                "Keep a copy as a file. Each change is already saved in this browser",
                Command::Download,
            );
        } else {
            bar.add(true, save, "Ctrl+S", Command::Save);
        }
        let help = "Make a link to this level, with your latest finished try-out to beat";
        bar.offer_if(self.preview.course.is_ok(), "Share", help, Command::Share);
        bar.ui.separator();
        bar.offer_if(self.draft.can_undo(), "Undo", "Ctrl+Z", Command::Undo);
        bar.offer_if(self.draft.can_redo(), "Redo", "Ctrl+Y", Command::Redo);
        bar.ui.separator();
        let selected = self.tools.selection.is_some();
        bar.offer_if(selected, "Cut", "Move the selection to the clipboard (Ctrl+X)", Command::Cut);
        bar.offer_if(selected, "Copy", "Copy the selection, as text (Ctrl+C)", Command::Copy);
        bar.offer("Paste", "Paste from any level, or rows typed in a text editor (Ctrl+V)", Command::Paste);
        let flips = selected || self.tools.pasting.is_some();
        bar.offer_if(
            flips,
            "Mirror",
            "Flip the selection left to right (H)",
            Command::Flip(Flip::Horizontal),
        );
        bar.offer_if(flips, "Upend", "Flip the selection upside down (U)", Command::Flip(Flip::Vertical));
    }

    pub(super) fn testing_buttons(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut bar = Bar { ui, commands };
        let help = "Play it yourself, from the start (Shift+Enter). Enter plays from the pointer.";
        bar.offer("Try out", help, Command::TryOut(None));
        let solve = if self.search.is_running() { "Stop" } else { "Solve" };
        bar.offer(solve, "Look for a route to the goal (Ctrl+Enter)", Command::Solve(None));
        let from = toggle("Solve from".into(), self.tools.tool == Tool::SolveFrom);
        let help = "Pick a place to look for a route from. Ctrl+Shift+Enter solves from the pointer.";
        bar.add(true, from, help, Command::Take(Tool::SolveFrom));
        bar.offer_if(
            self.search.route().is_some(),
            "Watch",
            "Play what the solver found (W)",
            Command::Watch,
        );
        let playtest =
            if self.playtest.as_ref().is_some_and(Playtest::is_running) { "Cancel" } else { "Playtest" };
        let help = "Let simulated players loose, to see where they die and where they get stuck (T)";
        bar.offer(playtest, help, Command::Playtest);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let level = ui.add(toggle("Level".into(), self.inspecting));
            if level.on_hover_text("Its name, theme, size, medals, features and own tuning").clicked() {
                self.inspecting = !self.inspecting || self.tools.selected_object(&self.draft).is_some();
                self.tools.selection = None;
            }
            self.file.has_unsaved(&self.draft).then(|| ui.label(RichText::new("unsaved").color(ACCENT)));
            ui.add(Label::new(RichText::new(self.file.name()).color(MUTED)).truncate());
        });
    }
}
