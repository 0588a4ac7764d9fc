//! The tuning panel.

use std::sync::Arc;

use egui::{Align, Align2, Button, ComboBox, Layout, Rect, RichText, ScrollArea, Ui, vec2};
use toml::Table;

use super::form::Form;
use super::gui::style::{HOLD, STAR};
use super::gui::widgets::{
    GAP, Icon, SURROUND, card, icon_button, main_button, note, problem_lines, title, toggle,
};
use super::measured::Measured;
use super::{gui, tuner};
use crate::app::context::Context;
use crate::app::session::Session;
use crate::config::{Config, Layers, PRESETS, Tuning, Tweaks};
use crate::file::{Declared, KeyPath, Problem, Problems, Source};
use crate::host::IS_BROWSER;
use crate::run::Library;

const WIDTH: f32 = 350.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Tuning,
    Measured,
}

/// What follows from a tuning, worked out once and not on every frame.
struct Resolved {
    tuning: Arc<Tuning>,
    now: Table,
    saved: Table,
    warnings: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Panel {
    page: Page,
    resolved: Option<Resolved>,
    built_in: Option<Table>,
    measured: Measured,
    /// How the last thing asked for went.
    outcome: Option<Result<String, Problems>>,
}

impl Panel {
    /// Returns where it stands.
    pub(super) fn show(
        &mut self,
        egui: &egui::Context,
        session: &mut Session,
        context: &mut Context,
    ) -> Rect {
        let (course, window) = (session.course(), egui.screen_rect());
        if !self.resolved.as_ref().is_some_and(|known| Arc::ptr_eq(&known.tuning, &course.tuning)) {
            let (tuning, saved) = (course.tuning.clone(), tuner::saved(session).unwrap_or_default());
            self.resolved = Some(Resolved {
                now: tuning.to_table(),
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
                for (page, name) in [(Page::Tuning, "Tuning"), (Page::Measured, "Measured")] {
                    if ui.add(toggle(name.into(), self.page == page)).clicked() {
                        self.page = page;
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    context.workbench_open &=
                        !icon_button(ui, Icon::Cross, "Close the workbench (F1)").clicked();
                });
            });
            ui.separator();
            ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                self.buttons(ui, session, &mut context.library);
                // In a scope, or a message that came up would renumber the sliders and end the drag that caused it.
                ui.scope(|ui| self.messages(ui));
                ui.separator();
                ui.vertical(|ui| {
                    ScrollArea::vertical()
                        .id_salt(self.page as u8)
                        .auto_shrink(false)
                        .drag_to_scroll(IS_BROWSER)
                        .show(ui, |ui| match self.page {
                            Page::Tuning => self.sliders(ui, session, &mut context.library),
                            Page::Measured => self.measured.table(ui),
                        });
                });
            });
        });
        place
    }

    fn sliders(&mut self, ui: &mut Ui, session: &mut Session, library: &mut Library) {
        let Some(Resolved { now, saved, .. }) = &self.resolved else { return };
        let built_in = self.built_in.get_or_insert_with(|| {
            Layers::default().resolve().map(|tuning| tuning.to_table()).unwrap_or_default()
        });
        note(ui, "A change plays at once. Point at a name to learn what it does.");
        let mut wanted = now.clone();
        let form = Form { saved: Some(saved), examples: Some(built_in), remarks: self.measured.remarks() };
        form.fields(ui, Config::KIND.fields(), &KeyPath::default(), &mut wanted);
        if wanted != *now {
            self.outcome = tuner::tune(&wanted, session, library).err().map(Err);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, session: &mut Session, library: &mut Library) {
        let changes = Tweaks::of(&library.layers).count();
        ui.horizontal(|ui| {
            ComboBox::from_id_salt("presets").selected_text("Presets").width(90.0).show_ui(ui, |ui| {
                for (name, text) in [("built-in", "")].into_iter().chain(PRESETS) {
                    if ui.selectable_label(false, title(name)).clicked() {
                        self.outcome =
                            tuner::try_preset(Source::new(name, text), session, library).err().map(Err);
                    }
                }
            });
            if ui
                .add_enabled(changes > 0, Button::new("Reset"))
                .on_hover_text("Go back to the saved values")
                .clicked()
            {
                self.outcome = tuner::discard(session, library).err().map(Err);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let save =
                    ui.add_enabled(changes > 0, main_button(if IS_BROWSER { "Download" } else { "Save" }));
                if save
                    .on_hover_text(format!(
                        "Write the changed values into {}",
                        tuner::destination(library).display()
                    ))
                    .clicked()
                {
                    self.outcome = Some(tuner::save(session, library));
                }
                (changes > 0).then(|| note(ui, &format!("{changes} changed")));
            });
        });
    }

    fn messages(&self, ui: &mut Ui) {
        let warning = self.resolved.iter().flat_map(|resolved| &resolved.warnings).next();
        match (&self.outcome, warning) {
            (Some(Err(problems)), _) => {
                problems.iter().take(1).for_each(|problem| problem_lines(ui, problem))
            }
            (Some(Ok(done)), _) => drop(ui.label(RichText::new(done).color(HOLD))),
            (None, Some(warning)) => {
                ui.label(
                    RichText::new(format!("{}; {}", warning.message(), warning.remedy())).small().color(STAR),
                );
            }
            (None, None) => {}
        }
    }
}
