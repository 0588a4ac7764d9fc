//! The tuning panel, with live reload, overlays and control of time.

mod comparison;
mod config_card;
mod footer;
mod history;
mod measured;
mod overlays;
mod phone;
mod presets;
mod quit;
mod reload;
mod saving;
mod time;
mod tuner;

use egui::{Align2, pos2, vec2};
use macroquad::math::Rect;

use self::config_card::ConfigCard;
use self::overlays::Overlays;
use self::phone::Places;
pub(crate) use self::quit::QuitQuestion;
use self::reload::Reload;
use self::time::TimeControls;
use crate::config::Tweaks;
use crate::run::Course;
use crate::shell::context::Context;
use crate::shell::gui::style::STAR;
use crate::shell::gui::widgets::{GAP, Pen, SURROUND, card, prose};
use crate::shell::scene::Transition;
use crate::shell::session::Session;
use crate::shell::share::ShareSheet;
use crate::theme::Theme;

/// While it is closed, all that it does is look at the designer's files a dozen times a second.
#[derive(Default)]
pub(crate) struct TuningPanel {
    reload: Reload,
    config: ConfigCard,
    time: TimeControls,
    overlays: Overlays,
}

/// Whether there are changes that are not saved, or one that is still being typed.
pub(crate) fn has_unsaved_tuning(context: &Context) -> bool {
    context.library.layers.panel.is_some() || context.other_tuning.count() > 0 || context.gui.was_typing()
}

/// After Ctrl-C or a crash there is no asking.
pub(crate) fn rescue_tuning(context: &mut Context) {
    let other = comparison::has_other_changes(context).then(|| context.other_tuning.clone());
    let in_play = Some(Tweaks::of(&context.library.layers)).filter(|tweaks| tweaks.count() > 0);
    for tweaks in in_play.into_iter().chain(other) {
        context.notices.tell(&match saving::rescue(&tweaks, &context.library) {
            Ok(path) => format!("The unsaved tuning was kept in {}.", path.display()),
            Err(problem) => problem.summary(),
        });
    }
    context.library.layers.panel = None;
    context.other_tuning = Tweaks::default();
}

/// The level under the tuning in play, with the player's best under it.
fn share(course: &Course, context: &mut Context) -> ShareSheet {
    let best = context.saves.standing(course).plain.and_then(|best| context.saves.replay(&best));
    ShareSheet::new(course, best, context)
}

impl TuningPanel {
    /// Call on every frame, with the level that is being played or watched, even under a menu, and the theme on show.
    pub(crate) fn reload(
        &mut self,
        session: Option<&mut Session>,
        theme: Option<&Theme>,
        context: &mut Context,
    ) {
        self.reload.update(session, theme, context);
    }

    /// Call before the scene's update, with the level that is in view.
    pub(crate) fn update(
        &mut self,
        session: Option<&mut Session>,
        in_motion: bool,
        context: &mut Context,
    ) -> Option<Transition> {
        let Some(session) = session else {
            self.time.resume();
            return None;
        };
        self.show(session, in_motion, context);
        let is_sharing = std::mem::take(&mut self.config.footer.wants_to_share);
        is_sharing.then(|| share(session.course(), context)).and_then(Transition::push)
    }

    fn show(&mut self, session: &mut Session, in_motion: bool, context: &mut Context) {
        if context.inputs.panel_key_pressed() {
            context.panel_open ^= true;
            if !in_motion {
                self.time.stop(session);
            }
        }
        if context.inputs.compare_key_pressed() && (context.panel_open || comparison::differ(context)) {
            self.switch_tuning(session, context);
        }
        if !context.panel_open {
            self.time = TimeControls::default();
            session.set_time_scale(1.0);
            return session.scenery.compose_within(None);
        }
        let egui = context.gui.context();
        let free = match context.gui.is_for_fingers {
            true => self.show_for_fingers(&egui, session, context),
            false => self.show_for_a_mouse(&egui, session, context),
        };
        session.set_time_scale(self.time.scale());
        let [corner, size] = [free.min.to_vec2(), free.size()].map(|part| part / egui.screen_rect().size());
        session.scenery.compose_within(Some(Rect::new(corner.x, corner.y, size.x, size.y)));
    }

    /// Returns the part of the window that is left for the level.
    fn show_for_a_mouse(
        &mut self,
        egui: &egui::Context,
        session: &mut Session,
        context: &mut Context,
    ) -> egui::Rect {
        let window = egui.screen_rect();
        let panel = ConfigCard::usual_place(window);
        self.config.show(egui, panel, session, context, |_, _| {});
        let upright = context.screen.is_narrow();
        let (corner, offset, room) = match upright {
            true => (Align2::CENTER_TOP, vec2(0.0, panel.bottom() + GAP / 2.0), window.width()),
            false => (Align2::CENTER_BOTTOM, vec2(panel.right() / 2.0, -GAP), window.width() - panel.right()),
        };
        let ((), bar) = card(egui, "time", corner, offset, |ui| {
            ui.set_width((room - SURROUND).min(540.0));
            self.time.show(ui, session, context.elapsed);
            self.overlays.choose(ui);
        });
        match upright {
            true => window.with_min_y(bar.bottom()),
            false => window.with_min_x(panel.right()).with_max_y(bar.center().y),
        }
    }

    fn show_for_fingers(
        &mut self,
        egui: &egui::Context,
        session: &mut Session,
        context: &mut Context,
    ) -> egui::Rect {
        let scale = context.screen.scale / context.gui.zoom();
        let in_points =
            |area: Rect| egui::Rect::from_min_size(pos2(area.x, area.y), vec2(area.w, area.h)) * scale;
        let controls = Vec::from_iter(context.touch_layout().areas().map(in_points));
        let places = Places::among(&controls, egui.screen_rect());
        let elapsed = context.elapsed;
        self.config.show(egui, places.panel, session, context, |ui, session| {
            self.time.show(ui, session, elapsed);
            self.overlays.choose(ui);
        });
        places.level
    }

    fn switch_tuning(&mut self, session: &mut Session, context: &mut Context) {
        let footer = &mut self.config.footer;
        let switched = footer.comparison.switch(session, context);
        match &switched {
            Ok(()) => self.reload.flash(&format!("Tuning {}", footer.comparison.in_play)),
            Err(problems) if !context.panel_open => context.notices.tell(&problems.summary()),
            Err(_) => {}
        }
        footer.report(switched);
    }

    /// The panels are drawn last, and would cover the game's own way of telling it.
    pub(crate) fn show_notice(&self, context: &mut Context) {
        if let Some(notice) = context.notices.current().filter(|_| context.gui.is_showing()) {
            let egui = context.gui.context();
            card(&egui, "notice", Align2::RIGHT_BOTTOM, vec2(-GAP, -112.0), |ui| {
                ui.set_width((egui.screen_rect().width() - SURROUND).min(310.0));
                ui.label(prose(notice).color(STAR));
            });
        }
    }

    /// Call once the camera has moved for this frame.
    pub(crate) fn draw_overlays(&self, session: Option<&mut Session>, context: &mut Context) {
        if let Some(session) = session.filter(|_| context.panel_open) {
            let pen = Pen::new(&context.gui.context(), session.scenery.viewport(), context.gui.zoom());
            self.overlays.draw(&pen, session, self.time.tuning_as_played());
        }
    }

    /// Words for the status line.
    pub(crate) fn status(&self, session: Option<&Session>, context: &Context) -> Vec<(&'static str, String)> {
        let mut status = vec![
            ("workbench", if context.panel_open { "open" } else { "closed" }.to_owned()),
            ("tweaks", Tweaks::of(&context.library.layers).count().to_string()),
            ("tuning", self.config.footer.comparison.in_play.to_string()),
            ("typing", context.gui.was_typing().to_string()),
            ("reloads", self.reload.count.to_string()),
            ("file_problems", self.reload.problems().count().to_string()),
        ];
        if let Some(session) =
            session.filter(|session| self.time.tuning_as_played().is_some() && !session.is_at_end())
        {
            let heights = overlays::ahead(session, &session.course().tuning).into_iter().map(|feet| feet.y);
            status.push(("top_ahead", heights.fold(f64::MIN, f64::max).to_string()));
        }
        status
    }
}
