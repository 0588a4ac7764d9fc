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
use crate::shell::gui::style::is_for_fingers;
use crate::shell::gui::widgets::{GAP, Icon, SURROUND, card, icon_button, note, toggle};
use crate::shell::session::Session;
use crate::workbench::form::Form;

const WIDTH: f32 = 350.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Tuning,
    Measurements,
    /// On a touch screen, which has no room for them elsewhere: the footer's buttons and the control of time.
    More,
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
    /// Where it stands under a mouse. On an upright screen it lies across the top.
    pub(super) fn usual_place(window: Rect) -> Rect {
        let size = match window.width() < window.height() {
            true => vec2(window.width(), window.height() * 0.42),
            false => vec2(WIDTH + SURROUND, window.height()),
        };
        Rect::from_min_size(window.min, size).shrink(GAP)
    }

    /// `more` ends the page of that name.
    pub(super) fn show(
        &mut self,
        egui: &egui::Context,
        place: Rect,
        session: &mut Session,
        context: &mut Context,
        more: impl FnOnce(&mut Ui, &mut Session),
    ) {
        let course = session.course();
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
        let has_more = context.gui.is_for_fingers;
        if self.page == Page::More && !has_more {
            self.page = Page::Tuning;
        }
        card(egui, "tuning", Align2::LEFT_TOP, place.min.to_vec2(), |ui| {
            ui.set_width(place.width() + 2.0 * GAP - SURROUND);
            ui.set_height(place.height() + 2.0 * GAP - SURROUND);
            ui.horizontal(|ui| self.tabs(ui, context));
            ui.separator();
            ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                if !has_more {
                    self.footer.buttons(ui, session, context);
                }
                let warning = self.resolved.as_ref().and_then(|resolved| resolved.warnings.first());
                self.footer.news(ui, warning, session, context);
                ui.separator();
                let scrolled = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
                ui.vertical(|ui| {
                    scrolled.drag_to_scroll(IS_BROWSER || has_more).show(ui, |ui| match self.page {
                        Page::Tuning => self.sliders(ui, session, &mut context.library),
                        Page::Measurements => self.measured.table(ui),
                        Page::More => {
                            self.footer.buttons(ui, session, context);
                            ui.separator();
                            more(ui, session);
                        }
                    });
                });
            });
        });
        if !egui.is_using_pointer() {
            self.footer.comparison.settle(context);
        }
    }

    fn tabs(&mut self, ui: &mut Ui, context: &mut Context) {
        let more = context.gui.is_for_fingers.then_some((Page::More, "More"));
        for (page, name) in
            [(Page::Tuning, "Tuning"), (Page::Measurements, "Measured")].into_iter().chain(more)
        {
            if ui.add(toggle(name.into(), self.page == page)).clicked() {
                self.page = page;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            context.panel_open &= !icon_button(ui, Icon::Cross, "Close the workbench (F1)").clicked();
        });
    }

    fn sliders(&mut self, ui: &mut Ui, session: &mut Session, library: &mut Library) {
        let Some(Resolved { now, saved, .. }) = &self.resolved else { return };
        let built_in = self.built_in.get_or_insert_with(|| Layers::default().merged().unwrap_or_default());
        if !is_for_fingers(ui.style()) {
            note(ui, "A change plays at once. Point at a name to learn what it does.");
        }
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
