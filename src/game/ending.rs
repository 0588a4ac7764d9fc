//! After the last level: a sunrise, a few words, and the whole climb added up.

use macroquad::math::{Rect, vec2};

use crate::math::Ticks;
use crate::run::save::Best;
use crate::shell::context::Context;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::ui::{self, Chrome, Item, MUTED, Medal, Menu, clock_text};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Summit, TextStyle};

const CHROME: Chrome = Chrome { confirm: "Select", back: None };
const LINES: [&str; 3] = [
    "The harbour is a handful of lights.",
    "The mills have stopped for the night.",
    "Somebody has to bring up the morning.",
];
/// Seconds from one part appearing to the next.
const BEAT: f32 = 2.4;
/// The beat on which the totals and the way out appear.
const LAST_BEAT: f32 = 4.2;
/// The beats between which the sun is hauled up.
const HAUL: (f32, f32) = (1.2, 4.0);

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
            let standing = context.saves.standing(&course);
            let Some(Best { score: best, conditions }) = standing.foremost() else { continue };
            totals.cleared += 1;
            totals.time.0 = totals.time.0.saturating_add(best.time.0);
            totals.collected = totals.collected.saturating_add(best.collected);
            totals.golds += usize::from(Medal::earned(best.time, course.level.medals) == Some(Medal::Gold));
            totals.marked |= conditions.mark().is_some() || standing.is_only_earlier();
        }
        totals
    }
}

pub(crate) struct Ending {
    summit: Summit,
    totals: Totals,
    menu: Menu<()>,
    beat: f32,
}

impl Ending {
    pub(crate) fn new(context: &Context) -> Self {
        Self { summit: Summit::new(), totals: Totals::of_campaign(context), menu: Menu::default(), beat: 0.0 }
    }

    /// The totals. The hero stands above them, and the way out is below.
    fn card(screen: Screen) -> Rect {
        Rect { y: screen.size.y - 236.0, ..screen.centred(vec2(620.0, 124.0)) }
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
        ui::stats(canvas, Rect::new(card.x + 16.0, card.y + 14.0, card.w - 32.0, 70.0), &figures);
        let more = match (cleared < levels, (collected as usize) < collectibles, golds < levels) {
            (true, ..) => "There are levels below that you have not climbed.",
            (_, true, _) => "Some stars are still out there.",
            (.., true) => "Every star is yours. Now for the golds.",
            _ => "Every star and every gold. Build a level of your own!",
        };
        let style = ui::fitted(TextStyle::new(17.0, MUTED).centred(), more, card.w - 30.0);
        canvas.text(more, vec2(card.center().x, card.bottom() - 20.0), style);
    }
}

impl Scene for Ending {
    fn showing(&self) -> Showing<'_> {
        let focus = self.menu.focus().filter(|_| self.beat >= LAST_BEAT);
        Showing {
            name: "ending",
            theme: Some(self.summit.theme()),
            in_motion: focus.is_none(),
            focus,
            ..Showing::default()
        }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let card = Self::card(context.screen);
        let button = Rect::new(card.center().x - 130.0, card.bottom() + 8.0, 260.0, 48.0);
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

    fn animate_world(&mut self, context: &mut Context) {
        let Screen { size, scale } = context.screen;
        let footing = (Self::card(context.screen).y - 44.0) / size.y;
        let hauled = (self.beat - HAUL.0) / (HAUL.1 - HAUL.0);
        self.summit.update(context.elapsed, hauled, size * scale, footing, context.density);
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.summit.draw(canvas, context.time);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let card = Self::card(context.screen);
        let shown = |beat: f32| ((self.beat - beat) * 5.0).clamp(0.0, 1.0);
        let top = vec2(card.center().x, context.screen.size.y * 0.11);
        for (beat, line) in (0..).map(|beat| beat as f32 * 1.2).zip(LINES) {
            let style = ui::fitted(TextStyle::new(28.0, CREAM).centred().shadowed(INK), line, card.w);
            canvas.faded(shown(beat + 0.1) - shown(beat + 1.1), |canvas| _ = canvas.text(line, top, style));
        }
        canvas.faded(shown(LAST_BEAT - 0.4), |canvas| {
            ui::heading(canvas, "Thank you for playing", top, (card.w / 12.0).min(46.0), card.w - 24.0)
        });
        canvas.faded(shown(LAST_BEAT), |canvas| {
            self.draw_totals(canvas, card);
            self.menu.draw(canvas);
            CHROME.draw(canvas, context.screen, &context.inputs);
        });
    }
}
