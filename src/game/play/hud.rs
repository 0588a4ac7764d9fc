//! The clock and the stars, kept to a corner.

use macroquad::math::{Rect, Vec2, vec2};

use super::race::Split;
use crate::run::save::Rival;
use crate::shell::context::Context;
use crate::shell::session::Session;
use crate::shell::ui::{MARGIN, MUTED, clock_text, easing, hidden_by, tag};
use crate::sim::Event;
use crate::view::palette::{CREAM, HOLD, INK, SCARF};
use crate::view::{Canvas, TextStyle, Tint, icons};

/// About the room that the clock and the stars take.
const CORNER: Rect = Rect::new(18.0, 18.0, 130.0, 100.0);
const POP_TIME: f32 = 0.3;
const PILL: f32 = 38.0;
const LINE: f32 = 17.0;

/// How the run stands against the others.
pub(super) struct Standings<'a> {
    /// Each a name and a time.
    pub(super) to_beat: Vec<String>,
    pub(super) split: Option<&'a Split>,
    pub(super) is_practice: bool,
}

#[derive(Default)]
pub(super) struct Hud {
    /// From 0 to 1, as it fades to let something behind it be seen.
    yielded: f32,
    /// From 1 as a star is taken down to 0.
    pop: f32,
}

impl Hud {
    pub(super) fn observe(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Collected { .. })) {
            self.pop = 1.0;
        }
    }

    pub(super) fn update(&mut self, essentials: &[Rect], elapsed: f32) {
        let in_the_way = hidden_by(CORNER, essentials) > 0.0;
        self.yielded += (f32::from(in_the_way) - self.yielded) * easing(elapsed, 14.0);
        self.pop = (self.pop - elapsed / POP_TIME).max(0.0);
    }

    pub(super) fn opacity(&self) -> f32 {
        1.0 - 0.75 * self.yielded
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        session: &Session,
        standings: &Standings,
        context: &Context,
    ) {
        let score = session.score();
        let course = session.course();
        let mut corner = Vec2::splat(MARGIN - 6.0);
        let mut pill = |canvas: &mut Canvas, width: f32, height: f32| {
            let pill = Rect::new(corner.x, corner.y, width, height);
            canvas.rounded(pill, 14.0, INK.faded(0.62));
            corner.y += height + 6.0;
            pill.point() + vec2(12.0, PILL / 2.0)
        };
        if context.saves.settings.display.timer {
            let time = clock_text(score.time);
            let style = TextStyle::new(23.0, CREAM);
            let small = TextStyle::new(14.0, MUTED);
            let width =
                standings.to_beat.iter().map(|line| small.width(line)).fold(style.width(&time), f32::max);
            let at = pill(canvas, width + 26.0, PILL + LINE * standings.to_beat.len() as f32);
            canvas.text(&time, at, style);
            for (line, number) in standings.to_beat.iter().zip(1_u8..) {
                canvas.text(line, at + vec2(0.0, 5.0 + LINE * f32::from(number)), small);
            }
            standings.split.inspect(|split| draw_split(canvas, split, at + vec2(width + 22.0, 0.0)));
        }
        if let total @ 1.. = course.stage.collectibles.len() {
            let count = format!("{}/{total}", score.collected);
            let style = TextStyle::new(20.0, CREAM);
            let at = pill(canvas, style.width(&count) + 54.0, PILL);
            let pop = if context.less_motion() { 0.0 } else { self.pop };
            icons::collectible(canvas, at + vec2(10.0, 1.0), 24.0 * (1.0 + pop * pop * 0.7), true);
            canvas.text(&count, at + vec2(28.0, 0.0), style);
        }
        let marks = [
            ("assisted", session.world().assisted),
            ("retuned", course.retuned),
            ("practice", standings.is_practice),
        ];
        for (mark, _) in marks.into_iter().filter(|mark| mark.1) {
            tag(canvas, corner + vec2(0.0, 11.0), mark, MUTED);
            corner.y += 27.0;
        }
    }
}

/// Its sign tells ahead from behind, as well as its colour.
fn draw_split(canvas: &mut Canvas, split: &Split, left: Vec2) {
    let gap = split.text();
    let large = TextStyle::new(23.0, if split.behind > 0.0 { SCARF.mix(CREAM, 0.35) } else { HOLD });
    let small = TextStyle::new(14.0, MUTED);
    let width = large.width(&gap) + small.width(&split.against) + 34.0;
    canvas.faded((split.left * 4.0).min(1.0), |canvas| {
        canvas.rounded(Rect::new(left.x, left.y - PILL / 2.0, width, PILL), 14.0, INK.faded(0.75));
        let after = canvas.text(&gap, left + vec2(12.0, 0.0), large);
        canvas.text(&split.against, left + vec2(after + 22.0, 2.0), small);
    });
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
