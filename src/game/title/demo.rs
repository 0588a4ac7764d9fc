//! The campaign's stored routes, played one after another.

use crate::shell::context::Context;
use crate::shell::session::Session;
use crate::theme::Theme;
use crate::view::palette::INK;
use crate::view::{Backdrop, Canvas, Tint};

/// The built-in game's first two levels come before the rope, which is what the title is there to show.
const FIRST_SHOWN: usize = 2;
/// How far right of the middle the hero is kept, as a share of the screen.
const CLEAR_OF_THE_MENU: f32 = 0.2;
const FADE_TIME: f32 = 0.6;

pub(super) struct Demo {
    /// None if no level has a route.
    session: Option<Session>,
    /// Its place in the campaign.
    index: usize,
    /// From 0 in play to 1 between two levels.
    darkness: f32,
    /// Shown in place of a session, in the first level's theme.
    still: Backdrop,
}

impl Demo {
    pub(super) fn new(context: &Context) -> Self {
        let setting = crate::game::setting_of(context.library.campaign().first(), context);
        let mut demo = Self { session: None, index: 0, darkness: 0.0, still: Backdrop::new(setting) };
        demo.start_from(if context.library.manifest.is_built_in_game() { FIRST_SHOWN } else { 0 }, context);
        demo
    }

    fn start_from(&mut self, first: usize, context: &Context) {
        let campaign = context.library.campaign();
        self.session = (0..campaign.len()).find_map(|skipped| {
            self.index = (first + skipped) % campaign.len();
            let course = context.library.demonstration(&campaign[self.index])?;
            let route = course.route.clone()?;
            Some(Session::replaying(course, &route))
        });
    }

    pub(super) fn theme(&self) -> &Theme {
        self.session.as_ref().map_or(self.still.theme(), |session| &session.course().theme)
    }

    pub(super) fn update(&mut self, context: &Context) {
        if let Some(theme) = context.library.themes.newer(self.theme()) {
            match &mut self.session {
                Some(session) => session.restyle(theme),
                None => self.still.restyle(theme),
            }
        }
        let Some(session) = &mut self.session else { return };
        let speed = if context.less_motion() { 0.0 } else { 1.0 };
        for _ in 0..session.ticks_due(context.elapsed, speed) {
            session.step_along();
        }
        let change = context.elapsed / FADE_TIME;
        self.darkness = (self.darkness + if session.is_at_end() { change } else { -change }).max(0.0);
        if self.darkness >= 1.0 {
            self.start_from(self.index + 1, context);
            self.darkness = 1.0 - change;
        }
        if let Some(session) = &mut self.session {
            session.scenery.shift_camera(if context.screen.is_narrow() { 0.0 } else { CLEAR_OF_THE_MENU });
            session.animate(context, speed, None);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.session {
            Some(session) => session.draw(canvas, context, None),
            None => self.still.draw_still(canvas, context.time),
        }
        if self.darkness > 0.0 {
            context
                .screen
                .draw(canvas, |canvas| canvas.rect(context.screen.whole(), INK.faded(self.darkness)));
        }
    }
}
