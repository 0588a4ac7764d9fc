//! The designer's tools: live reload, the tuning panel, control of time, and the level editor.

#[cfg_attr(target_arch = "wasm32", path = "no_editor.rs")]
mod editor;
mod folder;
mod forecast;
mod form;
mod gui;
mod measured;
mod overlays;
mod panel;
mod reload;
#[cfg(test)]
mod tests;
mod time;
mod tuner;
mod watcher;

use egui::{Align2, vec2};
use macroquad::input::KeyCode;

pub(crate) use self::editor::open_editor;
use self::gui::widgets::{GAP, Pen, card};
pub(crate) use self::gui::{Gui, GuiPainter};
use self::overlays::Overlays;
use self::panel::Panel;
use self::reload::Reload;
use self::time::Time;
use super::context::Context;
use super::input::Control;
use super::session::Session;

/// While it is closed, all that it does is look at the designer's files a dozen times a second.
#[derive(Default)]
pub(crate) struct Workbench {
    reload: Reload,
    panel: Panel,
    time: Time,
    overlays: Overlays,
}

impl Workbench {
    /// Call before the scene's update, with the level that is being played or watched.
    pub(crate) fn update(&mut self, mut session: Option<&mut Session>, context: &mut Context) {
        self.reload.update(session.as_deref_mut(), context);
        let Some(session) = session else { return self.time = Time::default() };
        context.workbench_open ^= context.inputs.frame.pressed.contains(&Control::Key(KeyCode::F1));
        if !context.workbench_open {
            self.time = Time::default();
            session.set_time_scale(1.0);
            return session.scenery.shift_camera(0.0);
        }
        let egui = context.gui.context();
        let (window, panel) = (egui.screen_rect(), self.panel.show(&egui, session, context));
        // On an upright screen the panel lies across the top.
        let beside = if context.screen.is_narrow() { 0.0 } else { panel.right() };
        session.scenery.shift_camera(beside / window.width() / 2.0);
        card(&egui, "time", Align2::CENTER_BOTTOM, vec2(beside / 2.0, -GAP), |ui| {
            ui.set_width((window.width() - beside - 36.0).min(540.0));
            self.time.show(ui, session, context.elapsed);
            self.overlays.choose(ui);
        });
    }

    /// Call once the camera has moved for this frame.
    pub(crate) fn draw_overlays(&self, session: Option<&mut Session>, context: &mut Context) {
        if let Some(session) = session.filter(|_| context.workbench_open) {
            let pen = Pen::new(&context.gui.context(), session.scenery.viewport(), context.gui.zoom());
            self.overlays.draw(&pen, session, self.time.tuning_as_played());
        }
    }

    /// Words for the status line.
    pub(crate) fn status(&self, session: Option<&Session>, context: &Context) -> Vec<(&'static str, String)> {
        let mut status = vec![
            ("workbench", if context.workbench_open { "open" } else { "closed" }.to_owned()),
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
