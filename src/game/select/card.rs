//! What level select says about one level.

use macroquad::math::{Rect, Vec2, vec2};

use crate::file::printable;
use crate::game::journey::{self, Lock};
use crate::level::Medal;
use crate::run::Course;
use crate::run::racer::Racer;
use crate::run::save::{Best, Score};
use crate::shell::context::Context;
use crate::shell::input::Device;
use crate::shell::ui::{self, MUTED, clock_text};
use crate::view::palette::{CREAM, DANGER, INK, SCARF, STAR};
use crate::view::{Align, Canvas, TextStyle, Tint, Tour, icons};

/// The card's size with the tour beside the figures, and with it above them.
pub(super) const WIDE: Vec2 = vec2(820.0, 240.0);
pub(super) const TALL: Vec2 = vec2(440.0, 420.0);

/// Where on a card the level itself is shown.
pub(super) fn window(card: Rect) -> Rect {
    let inner = ui::inset(card, 20.0, 20.0);
    if card.h > WIDE.y { Rect { h: 172.0, ..inner } } else { Rect { w: 366.0, ..inner } }
}

/// In a corner of the level's picture.
fn remove_button(card: Rect) -> Rect {
    let window = window(card);
    Rect::new(window.x + 8.0, window.bottom() - 52.0, 150.0, 44.0)
}

/// Or near enough for a finger.
pub(super) fn is_on_remove_button(card: Rect, at: Vec2) -> bool {
    ui::inset(remove_button(card), -8.0, -16.0).contains(at)
}

pub(super) fn draw_remove_button(canvas: &mut Canvas, card: Rect, device: Device) {
    let button = remove_button(card);
    let style = TextStyle::new(18.0, CREAM);
    canvas.rounded(button, 14.0, INK.faded(0.85));
    canvas.rounded_outline(button, 14.0, 1.5, CREAM.faded(0.3));
    if device == Device::Touch {
        canvas.text("Remove", button.center(), style.centred());
    } else {
        let left = vec2(button.x + 14.0, button.center().y);
        let cap =
            ui::control_cap(canvas, left, 24.0, if device == Device::Pad { "X" } else { "Del" }, device);
        canvas.text("Remove", left + vec2(cap + 10.0, 0.0), style);
    }
}

pub(super) struct LevelCard {
    pub(super) name: String,
    pub(super) is_from_a_link: bool,
    pub(super) cleared: bool,
    pub(super) lock: Option<Lock>,
    /// Or else what is wrong with its file.
    details: Result<Details, String>,
}

struct Details {
    course: Course,
    /// Without assists if there is one, and from an earlier version only if there is no other.
    best: Option<Score>,
    medal: Option<Medal>,
    /// Whether `best` is from another layout, which had other stars and other times to beat.
    is_outdated: bool,
    /// What `best` is marked with.
    mark: String,
    /// The level's other bests.
    others: String,
}

impl Details {
    fn of(course: &Course, context: &Context) -> Self {
        let standing = context.saves.standing(course);
        let foremost = standing.foremost();
        let marks = [
            ("earlier version", standing.is_only_earlier()),
            ("assisted", foremost.is_some_and(|best| best.conditions.assisted)),
            ("retuned", course.retuned),
        ];
        let marks: Vec<&str> = marks.into_iter().filter(|mark| mark.1).map(|mark| mark.0).collect();
        let other = |(label, best): (&str, Option<&Best>)| {
            let best = best.filter(|&best| Some(best) != foremost)?;
            Some(format!("{label} {}", clock_text(best.score.time)))
        };
        let others =
            [("with assists", standing.assisted.as_ref()), ("earlier version", standing.earlier.as_ref())];
        let sent = course.sent_run().and_then(|run| Racer::sent(run, course).ok());
        let sent = sent.and_then(|racer| Some(format!("{} {}", racer.name, clock_text(racer.time?))));
        Self {
            course: course.clone(),
            best: foremost.map(|best| best.score),
            medal: foremost.and_then(|best| best.medal(course)),
            is_outdated: foremost.is_some_and(|best| !best.is_in_layout_of(course)),
            mark: marks.join(", "),
            others: sent
                .into_iter()
                .chain(others.into_iter().filter_map(other))
                .collect::<Vec<_>>()
                .join("  •  "),
        }
    }

    fn has_every_star(&self) -> bool {
        let collected = self.best.filter(|_| !self.is_outdated).map_or(0, |best| best.collected);
        collected > 0 && collected as usize >= self.course.stage.collectibles.len()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let figure = |show: &dyn Fn(Score) -> String| self.best.map_or("–".to_owned(), show);
        let collected = self.best.map_or(0, |best| best.collected);
        let out_of = format!("/{}", self.course.stage.collectibles.len());
        let stars = format!("{collected}{}", if self.is_outdated { "" } else { &out_of });
        let figures = [
            ("Best time", figure(&|best| clock_text(best.time)), 0.4),
            ("Stars", stars, 0.3),
            ("Style", figure(&|best| best.style.to_string()), 0.3),
        ];
        ui::stats(canvas, Rect::new(area.x, area.y + 72.0, area.w, 70.0), &figures);
        ui::medal_times(
            canvas,
            Rect::new(area.x, area.y + 156.0, area.w, 40.0),
            self.course.level.medals,
            self.medal.filter(|_| !self.is_outdated),
        );
        let notes = vec2(area.x, area.y + 54.0);
        let mut room = area.w;
        if !self.mark.is_empty() {
            room -= ui::tag(canvas, notes, &self.mark, MUTED) + 10.0;
        }
        let style = ui::fitted(TextStyle::new(15.0, MUTED).aligned(Align::Right), &self.others, room);
        canvas.text(&self.others, notes + vec2(area.w, 0.0), style);
    }
}

impl LevelCard {
    pub(super) fn open(id: &str, context: &Context) -> Self {
        let course = context.library.open_listed(id);
        Self {
            name: course.as_ref().map_or_else(|_| printable(id), |course| course.level.name.clone()),
            is_from_a_link: context.library.received_levels().contains(&id),
            cleared: context.saves.progress().has_cleared(id),
            lock: journey::lock_on(id, context),
            details: course
                .map(|course| Details::of(&course, context))
                .map_err(|problems| problems.summary()),
        }
    }

    pub(super) fn course(&self) -> Option<&Course> {
        Some(&self.details.as_ref().ok()?.course)
    }

    /// What the card shows of the player's bests, for the status line.
    pub(super) fn status(&self) -> Vec<(&'static str, String)> {
        if let Some(Lock { found, needed }) = self.lock {
            return vec![("locked", format!("{found}/{needed}"))];
        }
        let Ok(details) = &self.details else { return Vec::new() };
        let Some(best) = details.best else { return Vec::new() };
        vec![
            ("best", clock_text(best.time)),
            ("stars", best.collected.to_string()),
            ("medal", details.medal.map_or("", Medal::word).to_owned()),
            ("mark", details.mark.clone()),
            ("other_bests", details.others.clone()),
        ]
    }

    /// Pins a medal, and a star for taking them all, to a disc of radius 1.
    pub(super) fn draw_honours(&self, canvas: &mut Canvas) {
        let pin = vec2(0.68, 0.78);
        let Ok(details) = &self.details else {
            canvas.circle(pin, 0.34, DANGER);
            canvas.text("!", pin, TextStyle::new(0.5, CREAM).centred());
            return;
        };
        if details.medal.is_some() {
            ui::medal(canvas, details.medal, pin, 1.0);
        } else if self.cleared {
            icons::tick(canvas, pin, 0.76);
        }
        if details.has_every_star() {
            icons::collectible(canvas, vec2(-0.7, 0.86), 0.75, true);
        }
    }

    pub(super) fn draw_card(&self, canvas: &mut Canvas, card: Rect, tour: Option<&Tour>) {
        ui::panel(canvas, card);
        let inner = ui::inset(card, 18.0, 18.0);
        let window = window(card);
        let words = match &self.details {
            Err(_) => inner,
            Ok(_) if card.h > WIDE.y => Rect { y: window.bottom() + 12.0, ..inner },
            Ok(_) => Rect { x: window.right() + 22.0, w: inner.right() - window.right() - 22.0, ..inner },
        };
        let room = words.w - 54.0;
        let style = ui::fitted(TextStyle::new(30.0, CREAM), &self.name, room);
        canvas.text(&style.truncate(&self.name, room), words.point() + vec2(0.0, 22.0), style);
        match &self.details {
            Ok(details) => {
                tour.inspect(|tour| tour.draw(canvas, window));
                canvas.rounded_outline(ui::inset(window, -1.0, -1.0), 8.0, 5.0, INK.mix(CREAM, 0.2));
                if let Some(lock) = self.lock {
                    canvas.rounded(window, 6.0, INK.faded(0.55));
                    icons::padlock(canvas, window.center(), 64.0, CREAM);
                    return draw_lock(canvas, lock, words);
                }
                details.draw(canvas, words);
                let play = vec2(words.right() - 21.0, words.y + 21.0);
                canvas.circle(play, 21.0, canvas.menu_colours().accent);
                canvas
                    .convex(&[vec2(-6.0, -10.0), vec2(11.0, 0.0), vec2(-6.0, 10.0)].map(|at| play + at), INK);
            }
            Err(problem) => {
                let style = TextStyle::new(17.0, MUTED);
                let shown = style.truncate(problem, words.w * (words.h / style.line_height() - 6.0));
                ui::tag(canvas, words.point() + vec2(0.0, 60.0), "its file needs mending", SCARF);
                canvas.paragraph(&shown, words.point() + vec2(0.0, 96.0), words.w, style);
            }
        }
    }
}

/// How near the player's stars are to opening a hard level.
fn draw_lock(canvas: &mut Canvas, Lock { found, needed }: Lock, area: Rect) {
    let bar = Rect::new(area.x, area.y + 128.0, area.w, 14.0);
    let filled = Rect { w: (bar.w * found as f32 / needed as f32).max(bar.h), ..bar };
    let advice = "This world's stars open it. So does Open every level, under Assists.";
    ui::tag(canvas, area.point() + vec2(0.0, 54.0), "hard", SCARF);
    icons::collectible(canvas, area.point() + vec2(18.0, 98.0), 32.0, true);
    canvas.text(
        &format!("{found} of {needed}"),
        area.point() + vec2(46.0, 100.0),
        TextStyle::new(28.0, CREAM),
    );
    canvas.rounded(bar, 7.0, CREAM.faded(0.12));
    if found > 0 {
        canvas.rounded(filled, 7.0, STAR);
    }
    canvas.paragraph(advice, area.point() + vec2(0.0, 166.0), area.w, TextStyle::new(16.0, MUTED));
}
