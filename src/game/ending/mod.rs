//! After the last level: a picture, the game's last words, and the totals.

mod totals;

use macroquad::math::{Rect, vec2};

use self::totals::Totals;
use crate::run::{EndingKeys, EndingPicture};
use crate::shell::context::Context;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::ui::{self, Chrome, Item, Menu};
use crate::view::palette::{CREAM, INK};
use crate::view::{Backdrop, Canvas, Summit, TextStyle, Tint};

const CHROME: Chrome = Chrome { confirm: "Select", back: None };
/// Seconds.
const BEAT: f32 = 2.4;
const BEATS_A_LINE: f32 = 1.2;
/// The shares of the telling between which the sun is hauled up.
const HAUL: std::ops::Range<f32> = 0.29..0.95;

enum Picture {
    Sunrise(Box<Summit>),
    Backdrop(Box<Backdrop>),
}

pub(crate) struct Ending {
    picture: Picture,
    words: EndingKeys,
    totals: Totals,
    menu: Menu<()>,
    beat: f32,
}

impl Ending {
    pub(crate) fn new(context: &Context) -> Self {
        let words = context.library.manifest.ending.clone();
        let setting = super::setting_of(context.library.campaign().last(), context);
        let picture = match words.picture {
            EndingPicture::Sunrise => Picture::Sunrise(Box::new(Summit::new(&setting.theme))),
            EndingPicture::Backdrop => Picture::Backdrop(Box::new(Backdrop::new(setting))),
        };
        Self { picture, words, totals: Totals::of_campaign(context), menu: Menu::default(), beat: 0.0 }
    }

    /// The beat on which the totals and the way out appear.
    fn last_beat(&self) -> f32 {
        self.words.lines.len() as f32 * BEATS_A_LINE + 0.6
    }

    fn heading(&self) -> &str {
        self.words.heading.as_deref().unwrap_or("Thank you for playing")
    }

    /// The totals. The hero stands above them, and the way out is below.
    fn card(screen: Screen) -> Rect {
        Rect { y: screen.size.y - 236.0, ..screen.centred(vec2(620.0, 124.0)) }
    }
}

impl Scene for Ending {
    fn showing(&self) -> Showing<'_> {
        let focus = self.menu.focus().filter(|_| self.beat >= self.last_beat());
        let theme = match &self.picture {
            Picture::Sunrise(summit) => summit.theme(),
            Picture::Backdrop(backdrop) => backdrop.theme(),
        };
        Showing {
            name: "ending",
            theme: Some(theme),
            in_motion: focus.is_none(),
            focus,
            fills_the_screen: true,
            ..Showing::default()
        }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let card = Self::card(context.screen);
        let label = self.words.button.as_deref().unwrap_or("Title screen");
        let width = (TextStyle::new(25.0, CREAM).width(label) + 40.0).max(260.0);
        let button = Rect::new(card.center().x - width / 2.0, card.bottom() + 8.0, width, 48.0);
        self.menu.set(vec![Item::button((), label)], button);
        let telling = self.beat < self.last_beat();
        self.beat += context.elapsed / BEAT;
        self.menu.update(context)?;
        if telling {
            self.beat = self.last_beat() + 1.0;
            return None;
        }
        super::to_title(context)
    }

    fn animate_world(&mut self, context: &mut Context) {
        let hauled = (self.beat / self.last_beat() - HAUL.start) / (HAUL.end - HAUL.start);
        let Picture::Sunrise(summit) = &mut self.picture else { return };
        let Screen { size, scale, .. } = context.screen;
        let footing = (Self::card(context.screen).y - 44.0) / size.y;
        summit.update(context.elapsed, hauled, size * scale, footing, context.density);
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        match &self.picture {
            Picture::Sunrise(summit) => summit.draw(canvas, context.time),
            Picture::Backdrop(backdrop) => backdrop.draw_still(canvas, context.time),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let card = Self::card(context.screen);
        let shown = |beat: f32| ((self.beat - beat) * 5.0).clamp(0.0, 1.0);
        let mut top = vec2(card.center().x, context.screen.size.y * 0.11);
        if matches!(self.picture, Picture::Backdrop(_)) {
            // A designer's sky may be as pale as the words.
            canvas.rect(context.screen.whole(), INK.faded(0.35));
            top.y = card.y * 0.55;
        }
        for (number, line) in self.words.lines.iter().enumerate() {
            let beat = number as f32 * BEATS_A_LINE;
            let style = ui::fitted(TextStyle::new(28.0, CREAM).centred().shadowed(INK), line, card.w);
            let opacity = shown(beat + 0.1) - shown(beat + 1.1);
            canvas.faded(opacity, |canvas| _ = canvas.paragraph(line, top, card.w, style));
        }
        if !self.heading().is_empty() {
            canvas.faded(shown(self.last_beat() - 0.4), |canvas| {
                let room = card.w - 24.0;
                let style =
                    ui::shrunk(TextStyle::new((card.w / 12.0).min(46.0), CREAM), self.heading(), room);
                ui::heading(canvas, self.heading(), top, style.size, room)
            });
        }
        canvas.faded(shown(self.last_beat()), |canvas| {
            self.totals.draw(canvas, card, &self.words);
            self.menu.draw(canvas);
            CHROME.draw(canvas, context.screen, &context.inputs);
        });
    }
}
