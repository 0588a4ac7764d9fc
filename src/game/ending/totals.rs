//! The whole campaign added up, with its hard levels.

use macroquad::math::{Rect, vec2};

use crate::level::Medal;
use crate::math::Ticks;
use crate::run::EndingKeys;
use crate::shell::context::Context;
use crate::shell::ui::{self, MUTED, clock_text};
use crate::view::{Canvas, TextStyle};

#[derive(Default)]
pub(super) struct Totals {
    levels: usize,
    cleared: usize,
    time: Ticks,
    collected: u32,
    collectibles: usize,
    golds: usize,
    levels_with_medals: usize,
    /// Whether any of the times is not a true best.
    marked: bool,
}

impl Totals {
    pub(super) fn of_campaign(context: &Context) -> Self {
        let mut totals = Self::default();
        let library = &context.library;
        let levels = library.levels().into_iter().filter(|level| level.campaign);
        for course in levels.filter_map(|level| library.open_listed(&level.id).ok()) {
            totals.levels += 1;
            let stars = course.stage.collectibles.len();
            totals.collectibles += stars;
            totals.levels_with_medals += usize::from(course.level.medals.is_some());
            let standing = context.saves.standing(&course);
            let Some(best) = standing.foremost() else { continue };
            totals.cleared += 1;
            totals.time.0 = totals.time.0.saturating_add(best.score.time.0);
            totals.collected = totals.collected.saturating_add(best.score.collected.min(stars as u32));
            totals.golds += usize::from(best.medal(&course) >= Some(Medal::Gold));
            totals.marked |= best.conditions.mark().is_some() || standing.is_only_earlier();
        }
        totals
    }

    /// What is left to do.
    fn remark<'a>(&self, words: &'a EndingKeys) -> &'a str {
        if self.cleared < self.levels {
            words.unfinished.as_deref().unwrap_or("There are levels that you have not cleared.")
        } else if (self.collected as usize) < self.collectibles {
            "Some stars are still out there."
        } else if self.golds == self.levels_with_medals {
            words.perfect.as_deref().unwrap_or("You have done all that there is to do.")
        } else if self.collectibles > 0 {
            "Every star is yours. Now for the golds."
        } else {
            "Now for the golds."
        }
    }

    /// A game without stars or medals has no figure for them.
    pub(super) fn draw(&self, canvas: &mut Canvas, card: Rect, words: &EndingKeys) {
        let mut figures = vec![
            (if self.marked { "Marked times" } else { "Best times" }, clock_text(self.time), 0.32),
            ("Levels", format!("{}/{}", self.cleared, self.levels), 0.21),
        ];
        if self.collectibles > 0 {
            figures.push(("Stars", format!("{}/{}", self.collected, self.collectibles), 0.26));
        }
        if self.levels_with_medals > 0 {
            figures.push(("Golds", format!("{}/{}", self.golds, self.levels_with_medals), 0.21));
        }
        let whole: f32 = figures.iter().map(|(_, _, share)| share).sum();
        figures.iter_mut().for_each(|(_, _, share)| *share /= whole);
        ui::panel(canvas, card);
        ui::stats(canvas, Rect::new(card.x + 16.0, card.y + 14.0, card.w - 32.0, 70.0), &figures);
        let remark = self.remark(words);
        let room = card.w - 30.0;
        let style = ui::shrunk(TextStyle::new(17.0, MUTED).centred(), remark, room);
        canvas.text(remark, vec2(card.center().x, card.bottom() - 20.0), style);
    }
}
