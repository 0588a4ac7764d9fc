//! After the last level: a few words, and the whole climb added up.

use macroquad::math::{Rect, vec2};

use crate::app::context::Context;
use crate::app::scene::{Go, Scene, Showing};
use crate::app::ui::{self, Chrome, Item, MUTED, Medal, Menu, Screen, clock_text};
use crate::level::Theme;
use crate::math::Ticks;
use crate::run::save::Conditions;
use crate::view::palette::{CREAM, INK};
use crate::view::{Backdrop, Canvas, TextStyle, Tint};

const CHROME: Chrome = Chrome { confirm: "Select", back: None };
const LINES: [&str; 3] = [
    "The harbour is a handful of lights.",
    "The mills have stopped for the night.",
    "There is nothing higher left to hold.",
];
/// Seconds from one part appearing to the next.
const BEAT: f32 = 1.3;
/// The beat on which the totals and the way out appear.
const LAST_BEAT: f32 = 4.0;

#[derive(Default)]
struct Totals {
    levels: usize,
    cleared: usize,
    time: Ticks,
    collected: u32,
    collectibles: usize,
    golds: usize,
    /// Whether any of the times is not a true best.
    marked: bool,
}

impl Totals {
    fn of_campaign(context: &Context) -> Self {
        let mut totals = Self::default();
        for course in super::campaign(context).iter().filter_map(|id| context.library.open_listed(id).ok()) {
            totals.levels += 1;
            totals.collectibles += course.stage.collectibles.len();
            let best = |assisted| {
                Some((context.saves.progress().best(&Conditions::of(&course, assisted))?, assisted))
            };
            let Some((best, assisted)) = best(false).or_else(|| best(true)) else { continue };
            totals.cleared += 1;
            totals.time.0 = totals.time.0.saturating_add(best.time.0);
            totals.collected = totals.collected.saturating_add(best.collected);
            totals.golds += usize::from(Medal::earned(best.time, course.level.medals) == Some(Medal::Gold));
            totals.marked |= assisted || course.retuned;
        }
        totals
    }
}

pub(crate) struct Ending {
    backdrop: Backdrop,
    totals: Totals,
    menu: Menu<()>,
    beat: f32,
}

impl Ending {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            backdrop: Backdrop::new(Theme::Ruins),
            totals: Totals::of_campaign(context),
            menu: Menu::default(),
            beat: 0.0,
        }
    }

    fn page(screen: Screen) -> Rect {
        screen.centred(vec2(620.0, 490.0)).offset(vec2(0.0, -16.0))
    }

    fn draw_totals(&self, canvas: &mut Canvas, card: Rect) {
        let Totals { levels, cleared, time, collected, collectibles, golds, marked } = self.totals;
        ui::panel(canvas, card);
        let figures = [
            (if marked { "Marked times" } else { "Best times" }, clock_text(time), 0.32),
            ("Levels", format!("{cleared}/{levels}"), 0.21),
            ("Stars", format!("{collected}/{collectibles}"), 0.26),
            ("Golds", format!("{golds}/{levels}"), 0.21),
        ];
        ui::stats(canvas, Rect::new(card.x + 16.0, card.y + 16.0, card.w - 32.0, 70.0), &figures);
        let more = match (cleared < levels, (collected as usize) < collectibles, golds < levels) {
            (true, ..) => "There are levels below that you have not climbed.",
            (_, true, _) => "Some stars are still out there.",
            (.., true) => "Every star is yours. Now for the golds.",
            _ => "Every star and every gold. Build a level of your own!",
        };
        let style = ui::fitted(TextStyle::new(17.0, MUTED).centred(), more, card.w - 30.0);
        canvas.text(more, vec2(card.center().x, card.bottom() - 24.0), style);
    }
}

impl Scene for Ending {
    fn showing(&self) -> Showing<'_> {
        let focus = self.menu.focus().filter(|_| self.beat >= LAST_BEAT);
        Showing { name: "ending", theme: Some(Theme::Ruins), focus, ..Showing::default() }
    }

    fn update(&mut self, context: &mut Context) -> Option<Go> {
        let page = Self::page(context.screen);
        let button = Rect::new(page.center().x - 130.0, page.bottom() - 52.0, 260.0, 52.0);
        self.menu.set(vec![Item::button((), "Climb down")], button);
        let telling = self.beat < LAST_BEAT;
        self.beat += context.elapsed / BEAT;
        self.menu.update(context)?;
        if telling {
            self.beat = LAST_BEAT + 1.0;
            return None;
        }
        super::to_title(context)
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.backdrop.draw_still(canvas, context.time);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let page = Self::page(context.screen);
        let shown = |beat: f32| ((self.beat - beat) * 1.6).clamp(0.0, 1.0);
        canvas.rect(context.screen.whole(), INK.faded(0.3));
        for (beat, line) in LINES.into_iter().enumerate() {
            let style = ui::fitted(TextStyle::new(25.0, CREAM).centred().shadowed(INK), LINES[1], page.w);
            let at = vec2(page.center().x, page.y + 24.0 + 42.0 * beat as f32);
            canvas.faded(shown(beat as f32 + 0.2), |canvas| _ = canvas.text(line, at, style));
        }
        let thanks = vec2(page.center().x, page.y + 196.0);
        canvas.faded(shown(3.2), |canvas| {
            ui::heading(canvas, "Thank you for playing", thanks, 48.0, page.w - 24.0)
        });
        canvas.faded(shown(LAST_BEAT), |canvas| {
            self.draw_totals(canvas, Rect::new(page.x, page.y + 278.0, page.w, 134.0));
            self.menu.draw(canvas);
            CHROME.draw(canvas, context.screen, &context.inputs);
        });
    }
}
