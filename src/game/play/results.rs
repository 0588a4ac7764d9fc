//! How a finished run went, and where to go next.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::choice::Choice;
use crate::math::Ticks;
use crate::run::Course;
use crate::run::save::Score;
use crate::shell::context::Context;
use crate::shell::input::{Action, Inputs, Nav};
use crate::shell::session::Session;
use crate::shell::ui::{self, Chrome, Item, MUTED, Menu, Outcome, clock_text};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, INK, STAR};
use crate::view::{Canvas, TextStyle, Tint, icons};

const CHROME: Chrome = Chrome { confirm: "Select", back: None };
/// The finish is seen first.
const ARRIVES_AT: f32 = 0.7;
const MEDAL_AT: f32 = 1.05;
const STRIKING_TIME: f32 = 0.25;
/// The menu waits for the medal, and then until the level's buttons have been left alone this long.
const CALM: f32 = 0.6;
const ROW: f32 = 52.0;
const SCORE: Vec2 = vec2(400.0, 290.0);
const HEADER: f32 = 92.0;

/// A run that has reached the goal.
pub(super) struct Finish {
    pub(super) score: Score,
    /// The bests that it was up against.
    pub(super) before: Option<Score>,
    /// The name and the time of the fastest other person in the race.
    pub(super) challenge: Option<(String, Ticks)>,
    pub(super) mark: Option<&'static str>,
    /// Whether it was played straight through, and so may be a best or be shared.
    pub(super) counts: bool,
}

impl Finish {
    /// Against the other person if there is one, and else against the player's best. True if it is good news.
    fn verdict(&self) -> (String, bool) {
        let time = self.score.time;
        let gap = |other: Ticks| Ticks(time.0.abs_diff(other.0)).seconds();
        match (self.challenge.as_ref().filter(|_| self.counts), self.before.map(|before| before.time)) {
            (Some((name, theirs)), _) if time < *theirs => {
                (format!("Beat {name} by {:.3} s", gap(*theirs)), true)
            }
            (Some((name, theirs)), _) if time == *theirs => (format!("Level with {name}"), false),
            (Some((name, theirs)), _) => (format!("{:.3} s behind {name}", gap(*theirs)), false),
            (None, None) => ("Cleared!".to_owned(), true),
            (None, Some(best)) if time < best => (format!("New best by {:.3} s", gap(best)), true),
            (None, Some(best)) if time == best => ("Level with your best".to_owned(), false),
            (None, Some(best)) => (format!("{:.3} s behind your best", gap(best)), false),
        }
    }
}

pub(super) struct Results {
    finish: Finish,
    items: Vec<Item<Choice>>,
    menu: Menu<Choice>,
    age: f32,
    /// The age from which the menu listens.
    opens_at: f32,
}

struct Layout {
    card: Rect,
    score: Rect,
    menu: Rect,
}

/// Whether a button or a finger came down as it would in the level.
fn is_still_playing(inputs: &Inputs) -> bool {
    [Action::Jump, Action::Rope, Action::Glide].into_iter().any(|action| inputs.pressed(action))
        || inputs.frame.navs.iter().any(|nav| matches!(nav, Nav::Click { .. }))
}

impl Results {
    pub(super) fn new(finish: Finish, ends_a_world: bool, course: &Course, context: &Context) -> Self {
        let campaign = context.library.campaign();
        let next = if campaign.last() == Some(&course.id) || ends_a_world { "Onward" } else { "Next level" };
        let is_an_answer = course.link.is_some();
        let items = Item::buttons([
            (Choice::Next, next, campaign.contains(&course.id)),
            (Choice::Share, "Send a link back", finish.counts && is_an_answer),
            (Choice::Retry, "Retry", true),
            (Choice::WatchThisRun, "Watch replay", true),
            (Choice::Share, "Share", finish.counts && !is_an_answer),
            (Choice::Levels, "Levels", true),
        ]);
        Self { finish, items, menu: Menu::default(), age: 0.0, opens_at: MEDAL_AT + STRIKING_TIME }
    }

    pub(super) fn focus(&self) -> Option<(String, Vec2)> {
        self.menu.focus().filter(|_| self.age >= self.opens_at)
    }

    pub(super) fn status(&self) -> Option<(&'static str, String)> {
        Some(("verdict", self.finish.verdict().0))
    }

    fn layout(&self, context: &Context) -> Layout {
        let screen = context.screen;
        let rows = self.items.len() as f32 * context.least_target().max(ROW);
        if screen.is_narrow() {
            let card = screen.centred(vec2(SCORE.x + 20.0, HEADER + SCORE.y + rows + 28.0));
            let score = Rect::new(card.x + 10.0, card.y + HEADER, card.w - 20.0, SCORE.y);
            return Layout {
                card,
                score,
                menu: Rect::new(card.x + 20.0, score.bottom() + 8.0, card.w - 40.0, rows),
            };
        }
        let body = SCORE.y.max(rows);
        let card = screen.centred(vec2(SCORE.x + 300.0, HEADER + body + 20.0)).offset(vec2(0.0, -14.0));
        let score = Rect::new(card.x + 16.0, card.y + HEADER + (body - SCORE.y) / 2.0, SCORE.x, SCORE.y);
        Layout {
            card,
            score,
            menu: Rect::new(score.right() + 20.0, score.center().y - rows / 2.0, 236.0, rows),
        }
    }

    pub(super) fn update(&mut self, context: &mut Context) -> Option<Choice> {
        if self.finish.score.medal.is_some() && (self.age..self.age + context.elapsed).contains(&MEDAL_AT) {
            context.play(MenuSound::Medal);
        }
        self.age += context.elapsed;
        self.menu.set(self.items.clone(), self.layout(context).menu);
        if self.age < self.opens_at && is_still_playing(&context.inputs) {
            self.opens_at = self.opens_at.max(self.age + CALM);
        }
        match (self.age >= self.opens_at).then(|| self.menu.update(context)).flatten() {
            Some(Outcome::Chose(choice)) => Some(choice),
            Some(Outcome::Back) => Some(Choice::Levels),
            _ => context.inputs.keyed(Action::Retry).then_some(Choice::Retry),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session, context: &Context) {
        let arrival = ((self.age - ARRIVES_AT) / 0.2 + 1.0).clamp(0.0, 1.0);
        let rise = if context.less_motion() { 0.0 } else { (1.0 - arrival).powi(2) * 40.0 };
        let opened = ((self.age - self.opens_at) / 0.15).clamp(0.0, 1.0);
        let Layout { card, score, .. } = self.layout(context);
        canvas.faded(arrival, |canvas| {
            canvas.rect(context.screen.whole(), INK.faded(0.4));
            canvas.placed(vec2(0.0, rise), 1.0, |canvas| {
                ui::panel(canvas, card);
                let name = &session.course().level.name;
                ui::heading(canvas, name, vec2(card.center().x, card.y + 42.0), 34.0, card.w - 70.0);
                self.draw_time(canvas, score, context);
                self.draw_counts(canvas, score, session);
                canvas.faded(0.3 + 0.7 * opened, |canvas| self.menu.draw(canvas));
            });
            canvas.faded(opened, |canvas| CHROME.draw(canvas, context.screen, &context.inputs));
        });
    }

    fn draw_time(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let badge = area.point() + vec2(72.0, 66.0);
        let words = area.point() + vec2(144.0, 46.0);
        let struck =
            if context.less_motion() { 1.0 } else { ((self.age - MEDAL_AT) / STRIKING_TIME).min(1.0) };
        match self.finish.score.medal {
            Some(_) => ui::medal(canvas, None, badge, 104.0),
            None => icons::tick(canvas, badge + vec2(0.0, 10.0), 80.0),
        }
        if self.finish.score.medal.is_some() && struck > 0.0 {
            for ray in 0..10 {
                let way = Vec2::from_angle(ray as f32 * TAU / 10.0 + context.time * 0.3) * 70.0 * struck;
                let hub = badge + vec2(0.0, 12.0);
                let clear = STAR.faded(0.0);
                canvas.patch(&[
                    (hub, STAR.faded(0.7)),
                    (hub + way + way.perp() * 0.16, clear),
                    (hub + way - way.perp() * 0.16, clear),
                ]);
            }
            canvas.faded(struck, |canvas| {
                ui::medal(canvas, self.finish.score.medal, badge, 104.0 * (1.0 + (1.0 - struck).powi(2)))
            });
        }
        let time = clock_text(self.finish.score.time);
        canvas.text(&time, words, ui::fitted(TextStyle::new(50.0, CREAM), &time, area.w - 154.0));
        let (verdict, is_good) = self.finish.verdict();
        let style = TextStyle::new(19.0, if is_good { STAR } else { MUTED });
        canvas.text(&verdict, words + vec2(2.0, 43.0), ui::shrunk(style, &verdict, area.w - 146.0));
        self.finish.mark.inspect(|mark| _ = ui::tag(canvas, words + vec2(2.0, 73.0), mark, MUTED));
    }

    fn draw_counts(&self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let Score { collected, style, .. } = self.finish.score;
        let beaten = |figure: fn(Score) -> u32| {
            self.finish.before.is_some_and(|before| figure(self.finish.score) > figure(before))
        };
        let stars = format!("{collected}/{}", session.course().stage.collectibles.len());
        let figures = [
            (if beaten(|score| score.collected) { "Stars • best!" } else { "Stars" }, stars, 0.35),
            (if beaten(|score| score.style) { "Style • best!" } else { "Style" }, style.to_string(), 0.35),
            ("Falls", session.world().deaths.to_string(), 0.3),
        ];
        ui::stats(canvas, Rect::new(area.x + 10.0, area.y + 148.0, area.w - 20.0, 70.0), &figures);
        let medals = session.course().level.medals;
        ui::medal_times(
            canvas,
            Rect::new(area.x + 10.0, area.y + 232.0, area.w - 20.0, 40.0),
            medals,
            self.finish.score.medal,
        );
    }
}
