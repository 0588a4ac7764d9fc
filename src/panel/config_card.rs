//! The tuning panel.

use std::sync::Arc;

use egui::{Align, Align2, Button, ComboBox, Layout, Rect, RichText, ScrollArea, Ui, vec2};
use toml::Table;

use super::measured::Measurements;
use super::saving::{self, Saved};
use super::tuner;
use crate::config::{Config, Layers, PRESETS, Tuning, Tweaks};
use crate::file::{Declared, KeyPath, Problem, Problems, Source};
use crate::host::IS_BROWSER;
use crate::run::Library;
use crate::shell::context::Context;
use crate::shell::gui;
use crate::shell::gui::style::{HOLD, STAR};
use crate::shell::gui::widgets::{
    GAP, Icon, SURROUND, card, icon_button, main_button, note, problem_lines, prose, title, toggle,
};
use crate::shell::session::Session;
use crate::workbench::form::Form;

const WIDTH: f32 = 350.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Tuning,
    Measurements,
}

/// Something that takes the place of every unsaved change.
#[derive(Clone, Copy)]
enum Replacement {
    SavedValues,
    Preset { name: &'static str, text: &'static str },
}

/// What follows from a tuning, worked out once and not on every frame.
struct Resolved {
    tuning: Arc<Tuning>,
    now: Table,
    saved: Table,
    warnings: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct ConfigCard {
    page: Page,
    resolved: Option<Resolved>,
    built_in: Option<Table>,
    measured: Measurements,
    /// How the last thing asked for went.
    outcome: Option<Result<Saved, Problems>>,
    /// Waits for the designer's word.
    proposed: Option<Replacement>,
    /// The changes as the last preset left them. Picking it again brings them back, so they are no loss.
    from_preset: Tweaks,
}

impl ConfigCard {
    /// Returns where it stands.
    pub(super) fn show(
        &mut self,
        egui: &egui::Context,
        session: &mut Session,
        context: &mut Context,
    ) -> Rect {
        let course = session.course();
        let window = egui.screen_rect();
        if !self.resolved.as_ref().is_some_and(|known| Arc::ptr_eq(&known.tuning, &course.tuning)) {
            let tuning = course.tuning.clone();
            let saved = tuner::saved(session).unwrap_or_default();
            self.resolved = Some(Resolved {
                now: course.layers.merged().unwrap_or_default(),
                warnings: course.layers.warnings(&tuning),
                tuning,
                saved,
            });
        }
        if !gui::is_mid_gesture(egui) {
            self.measured.update(&course.tuning);
        }
        let size = match context.screen.is_narrow() {
            true => vec2(window.width() - SURROUND, window.height() * 0.42 - SURROUND),
            false => vec2(WIDTH, window.height() - SURROUND),
        };
        let ((), place) = card(egui, "tuning", Align2::LEFT_TOP, vec2(GAP, GAP), |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            ui.horizontal(|ui| {
                for (page, name) in [(Page::Tuning, "Tuning"), (Page::Measurements, "Measured")] {
                    if ui.add(toggle(name.into(), self.page == page)).clicked() {
                        self.page = page;
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    context.panel_open &= !icon_button(ui, Icon::Cross, "Close the workbench (F1)").clicked();
                });
            });
            ui.separator();
            ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                self.buttons(ui, session, &mut context.library);
                // In a scope, or a message that came up would renumber the sliders and end the drag that caused it.
                ui.scope(|ui| match self.proposed {
                    Some(replacement) => self.question(ui, replacement, session, &mut context.library),
                    None => self.messages(ui),
                });
                ui.separator();
                ui.vertical(|ui| {
                    ScrollArea::vertical()
                        .id_salt(self.page as u8)
                        .auto_shrink(false)
                        .drag_to_scroll(IS_BROWSER)
                        .show(ui, |ui| match self.page {
                            Page::Tuning => self.sliders(ui, session, &mut context.library),
                            Page::Measurements => self.measured.table(ui),
                        });
                });
            });
        });
        place
    }

    fn sliders(&mut self, ui: &mut Ui, session: &mut Session, library: &mut Library) {
        let Some(Resolved { now, saved, .. }) = &self.resolved else { return };
        let built_in = self.built_in.get_or_insert_with(|| Layers::default().merged().unwrap_or_default());
        note(ui, "A change plays at once. Point at a name to learn what it does.");
        let mut wanted = now.clone();
        let form = Form { saved: Some(saved), examples: Some(built_in), remarks: self.measured.remarks() };
        form.fields(ui, Config::KIND.fields(), &KeyPath::default(), &mut wanted);
        if wanted != *now {
            self.outcome = tuner::tune(Tweaks::between(now, &wanted), session, library).err().map(Err);
            self.proposed = None;
            if self.outcome.is_some() {
                gui::refuse_typed_value(ui.ctx());
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, session: &mut Session, library: &mut Library) {
        let changes = Tweaks::of(&library.layers).count();
        ui.horizontal(|ui| {
            ComboBox::from_id_salt("presets").selected_text("Presets").width(90.0).show_ui(ui, |ui| {
                for (name, text) in [("built-in", "")].into_iter().chain(PRESETS) {
                    if ui.selectable_label(false, title(name)).clicked() {
                        self.propose(Replacement::Preset { name, text }, session, library);
                    }
                }
            });
            if ui
                .add_enabled(changes > 0, Button::new("Reset"))
                .on_hover_text("Go back to the saved values")
                .clicked()
            {
                self.propose(Replacement::SavedValues, session, library);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // The game cannot tell whether a download was kept, so it is always offered again.
                let offered = changes > 0 || IS_BROWSER;
                let save = ui.add_enabled(offered, main_button(if IS_BROWSER { "Download" } else { "Save" }));
                if save
                    .on_hover_text(format!(
                        "Write the changed values into {}",
                        saving::destination(library).display()
                    ))
                    .clicked()
                {
                    self.outcome = Some(saving::save(Some(session), library));
                    self.proposed = None;
                }
                (changes > 0).then(|| note(ui, &format!("{changes} changed")));
            });
        });
    }

    /// Asks first if the designer's own work would be lost.
    fn propose(&mut self, replacement: Replacement, session: &mut Session, library: &mut Library) {
        let tweaks = Tweaks::of(&library.layers);
        if tweaks.count() == 0 || tweaks == self.from_preset {
            self.replace(replacement, session, library);
        } else {
            self.proposed = Some(replacement);
        }
    }

    fn replace(&mut self, replacement: Replacement, session: &mut Session, library: &mut Library) {
        let replaced = match replacement {
            Replacement::SavedValues => tuner::discard(session, library),
            Replacement::Preset { name, text } => {
                tuner::try_preset(Source::new(name, text), session, library)
            }
        };
        if replaced.is_ok() {
            self.from_preset = Tweaks::of(&library.layers);
        }
        self.outcome = replaced.err().map(Err);
        self.proposed = None;
    }

    /// Laid out from the bottom up.
    fn question(
        &mut self,
        ui: &mut Ui,
        replacement: Replacement,
        session: &mut Session,
        library: &mut Library,
    ) {
        let changes = match Tweaks::of(&library.layers).count() {
            1 => "your unsaved change".to_owned(),
            count => format!("your {count} unsaved changes"),
        };
        let question = match replacement {
            Replacement::SavedValues => format!("Discard {changes}?"),
            Replacement::Preset { name, .. } => format!("Discard {changes}, and try {}?", title(name)),
        };
        ui.separator();
        ui.horizontal(|ui| {
            // On the right, where a double click on the list of presets cannot reach.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button("Cancel").clicked() {
                    self.proposed = None;
                }
                if ui.button("Discard").clicked() {
                    self.replace(replacement, session, library);
                }
            });
        });
        ui.label(prose(&question).color(STAR));
    }

    /// Laid out from the bottom up.
    fn messages(&self, ui: &mut Ui) {
        let warning = self.resolved.iter().flat_map(|resolved| &resolved.warnings).next();
        match (&self.outcome, warning) {
            (Some(Err(problems)), _) => {
                problems.iter().take(1).for_each(|problem| problem_lines(ui, problem))
            }
            (Some(Ok(Saved { news, caveats })), _) => {
                for caveat in caveats.iter().rev() {
                    ui.label(prose(caveat).color(STAR));
                }
                ui.label(prose(news).color(HOLD));
            }
            (None, Some(warning)) => {
                ui.label(
                    RichText::new(format!("{}; {}", warning.message(), warning.remedy())).small().color(STAR),
                );
            }
            (None, None) => {}
        }
    }
}
