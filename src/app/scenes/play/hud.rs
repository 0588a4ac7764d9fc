//! The clock, the stars and the level's name, kept to the corners.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::context::Context;
use crate::app::session::Session;
use crate::app::ui::{MARGIN, MUTED, clock_text, heading, tag};
use crate::run::save::Rival;
use crate::sim::Event;
use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Canvas, TextStyle, Tint, icons};

const NAME_TIME: f32 = 2.6;
const POP_TIME: f32 = 0.3;
const PILL: f32 = 38.0;

#[derive(Default)]
pub(super) struct Hud {
    age: f32,
    /// From 1 as a star is taken down to 0.
    pop: f32,
}

impl Hud {
    pub(super) fn observe(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Collected { .. })) {
            self.pop = 1.0;
        }
    }

    pub(super) fn update(&mut self, elapsed: f32) {
        self.age += elapsed;
        self.pop = (self.pop - elapsed / POP_TIME).max(0.0);
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        session: &Session,
        rival: Option<&Rival>,
        context: &Context,
    ) {
        let (score, course) = (session.score(), session.course());
        let mut corner = Vec2::splat(MARGIN - 6.0);
        let mut pill = |canvas: &mut Canvas, width: f32, height: f32| {
            let pill = Rect::new(corner.x, corner.y, width, height);
            canvas.rounded(pill, 14.0, INK.faded(0.62));
            corner.y += height + 6.0;
            pill.point() + vec2(12.0, PILL / 2.0)
        };
        if context.saves.settings.display.timer {
            let (time, style) = (clock_text(score.time), TextStyle::new(23.0, CREAM));
            let rival = rival.map(rival_text);
            let small = TextStyle::new(14.0, MUTED);
            let width = style.width(&time).max(rival.as_ref().map_or(0.0, |rival| small.width(rival)));
            let at = pill(canvas, width + 26.0, if rival.is_some() { PILL + 17.0 } else { PILL });
            canvas.text(&time, at, style);
            if let Some(rival) = rival {
                canvas.text(&rival, at + vec2(0.0, 22.0), small);
            }
        }
        if let total @ 1.. = course.stage.collectibles.len() {
            let (count, style) = (format!("{}/{total}", score.collected), TextStyle::new(20.0, CREAM));
            let at = pill(canvas, style.width(&count) + 54.0, PILL);
            let pop = if context.less_motion() { 0.0 } else { self.pop };
            icons::collectible(canvas, at + vec2(10.0, 1.0), 24.0 * (1.0 + pop * pop * 0.7), true);
            canvas.text(&count, at + vec2(28.0, 0.0), style);
        }
        let marks = [("assisted", session.world().assisted), ("retuned", course.retuned)];
        for (mark, _) in marks.into_iter().filter(|mark| mark.1) {
            tag(canvas, corner + vec2(0.0, 11.0), mark, MUTED);
            corner.y += 27.0;
        }
        self.draw_name(canvas, &course.level.name, context);
    }

    fn draw_name(&self, canvas: &mut Canvas, name: &str, context: &Context) {
        let opacity = (self.age.min(NAME_TIME - self.age) * 4.0).min(1.0);
        if opacity > 0.0 {
            let size = context.screen.size;
            let at = vec2(size.x / 2.0, if context.screen.is_narrow() { 210.0 } else { 49.0 });
            let width = (size.x - 440.0).max(340.0);
            let behind = TextStyle::new(36.0, CREAM).width(name).min(width);
            canvas.faded(opacity, |canvas| {
                let plate = Rect::new(at.x - behind / 2.0 - 30.0, at.y - 31.0, behind + 60.0, 74.0);
                canvas.rounded(plate, 20.0, INK.faded(0.62));
                heading(canvas, name, at, 36.0, width);
            });
        }
    }
}

pub(super) fn rival_text(rival: &Rival) -> String {
    let best = rival.best();
    let label = match rival {
        Rival::Current(_) if best.conditions.assisted => "assisted best",
        Rival::Current(_) => "best",
        Rival::Earlier(_) => "earlier version",
        Rival::Untuned(_) => "true best",
    };
    format!("{label} {}", clock_text(best.score.time))
}

/// Stands in for the mouse pointer while it aims the rope.
pub(super) fn draw_reticle(canvas: &mut Canvas, at: Vec2) {
    for (width, colour) in [(5.0, INK.faded(0.7)), (2.0, HOLD)] {
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.line(at + way * 5.0, at + way * 11.0, width, colour);
        }
    }
}
