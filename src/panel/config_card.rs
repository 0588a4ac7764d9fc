//! The tuning panel.

use std::sync::Arc;

use egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, vec2};
use toml::Table;

use super::footer::Footer;
use super::measured::Measurements;
use super::tuner;
use crate::config::{Config, Layers, Tuning, Tweaks};
use crate::file::{Declared, KeyPath, Problem};
use crate::host::IS_BROWSER;
use crate::run::Library;
use crate::shell::context::Context;
use crate::shell::gui;
use crate::shell::gui::widgets::{GAP, Icon, SURROUND, card, icon_button, note, toggle};
use crate::shell::session::Session;
use crate::workbench::form::Form;

const WIDTH: f32 = 350.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Tuning,
    Measurements,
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
    pub(super) footer: Footer,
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
                let warning = self.resolved.as_ref().and_then(|resolved| resolved.warnings.first());
                self.footer.show(ui, warning, session, context);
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
        if !egui.is_using_pointer() {
            self.footer.comparison.settle(context);
        }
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
            let tuned = tuner::tune(Tweaks::between(now, &wanted), session, library);
            if tuned.is_err() {
                gui::refuse_typed_value(ui.ctx());
            }
            self.footer.report(tuned);
        }
    }
}
