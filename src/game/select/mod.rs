//! Level select: a world's levels hang from a rope, over a card that tells of the one picked out.

mod card;
mod hover;
mod page;

use macroquad::math::{Rect, Vec2, vec2};

use self::hover::Hover;
use self::page::{Page, PageView};
use crate::shell::context::Context;
use crate::shell::input::{Device, Nav};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::ui::{self, Chrome, easing};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, HOLD, INK, STAR};
use crate::view::{Canvas, Paint, TextStyle, Tint, Tour, icons};

const CHROME: Chrome = Chrome { confirm: "Play", back: Some("Back") };

pub(crate) struct LevelSelect {
    pages: Vec<Page>,
    page: usize,
    place: usize,
    hover: Hover,
    view: PageView,
    /// Of the level picked out, from the first frame that shows it.
    tour: Option<Tour>,
    /// How far each level on the page has grown toward being picked out.
    growth: [f32; Page::MOST_LEVELS],
    layout: Layout,
}

#[derive(Clone, Copy)]
struct Layout {
    screen: Screen,
    heading: Vec2,
    /// The height of the rope's ends.
    rope: f32,
    card: Rect,
}

impl Layout {
    fn on(screen: Screen) -> Self {
        let (above, card) = if screen.is_narrow() { (270.0, card::TALL) } else { (272.0, card::WIDE) };
        let whole = screen
            .centred(vec2(card.x, above + card.y))
            .offset(vec2(0.0, if screen.is_narrow() { 0.0 } else { -24.0 }));
        Self {
            screen,
            heading: vec2(screen.size.x / 2.0, whole.y + 44.0),
            rope: whole.y + above - if screen.is_narrow() { 152.0 } else { 172.0 },
            card: Rect { y: whole.y + above, h: card.y, ..whole },
        }
    }

    fn rope_at(&self, x: f32) -> Vec2 {
        vec2(x, self.rope + 30.0 * (1.0 - (2.0 * x / self.screen.size.x - 1.0).powi(2)))
    }

    /// From one of `count` lanterns to the next. A few keep together in the middle.
    fn spacing(&self, count: usize) -> f32 {
        self.card.w / count.max(5) as f32
    }

    fn hook(&self, place: usize, count: usize) -> Vec2 {
        self.rope_at(self.heading.x + (place as f32 - (count as f32 - 1.0) / 2.0) * self.spacing(count))
    }

    fn lantern(&self, place: usize, count: usize) -> Rect {
        let hook = self.hook(place, count);
        Rect::new(hook.x - self.spacing(count) / 2.0, hook.y, self.spacing(count), 128.0)
    }

    /// The button that turns the page this way.
    fn arrow(&self, way: f32) -> Vec2 {
        self.heading + vec2(way * (self.card.w / 2.0 - 26.0).min(230.0), 0.0)
    }
}

impl LevelSelect {
    pub(crate) fn new(picked: Option<&str>, context: &Context) -> Self {
        let pages = Page::all(context);
        let holds = |page: &Page| page.levels.iter().position(|id| Some(id.as_str()) == picked);
        let (page, place) =
            pages.iter().enumerate().find_map(|(at, page)| Some((at, holds(page)?))).unwrap_or_default();
        let view = PageView::open(&pages[page], context);
        Self {
            pages,
            page,
            place,
            hover: Hover::default(),
            view,
            tour: None,
            growth: Default::default(),
            layout: Layout::on(context.screen),
        }
    }

    fn count(&self) -> usize {
        self.view.levels.len()
    }

    fn turn(&mut self, forward: bool, place: usize, context: &Context) {
        self.page = (self.page + if forward { 1 } else { self.pages.len() - 1 }) % self.pages.len();
        self.view = PageView::open(&self.pages[self.page], context);
        self.hover = Hover::default();
        self.place = place.min(self.count().saturating_sub(1));
    }

    fn place_at(&self, at: Vec2) -> Option<usize> {
        (0..self.count()).find(|&place| self.layout.lantern(place, self.count()).contains(at))
    }

    fn start(&self, context: &mut Context) -> Option<Transition> {
        let transition = super::play_level(self.pages[self.page].levels.get(self.place)?, context)?;
        context.play(MenuSound::Confirm);
        Some(transition)
    }

    fn respond(&mut self, nav: Nav, context: &mut Context) -> Option<Transition> {
        if !matches!(nav, Nav::Hover(_) | Nav::Drag { .. } | Nav::Click { .. }) {
            self.hover = Hover::default();
        }
        match nav {
            Nav::Left if self.place > 0 => self.place -= 1,
            Nav::Left => self.turn(false, usize::MAX, context),
            Nav::Right if self.place + 1 < self.count() => self.place += 1,
            Nav::Right => self.turn(true, 0, context),
            Nav::Up | Nav::Down => self.turn(nav == Nav::Down, self.place, context),
            Nav::Confirm => return self.start(context),
            Nav::Back => {
                context.play(MenuSound::Back);
                return super::to_title(context);
            }
            Nav::Hover(at) => self.hover.move_to(at, self.place_at(at), self.place),
            Nav::Click { from, to } => return self.click(from, to, context),
            Nav::Drag { .. } => {}
        }
        None
    }

    fn click(&mut self, from: Vec2, to: Vec2, context: &mut Context) -> Option<Transition> {
        let arrow = [-1.0, 1.0].into_iter().find(|&way| self.layout.arrow(way).distance(to) < 36.0);
        let arrow = arrow.filter(|_| self.pages.len() > 1);
        let swipe = Some(from.x - to.x).filter(|travel| travel.abs() > 90.0);
        match (swipe.or(arrow), self.place_at(to)) {
            (Some(way), _) => self.turn(way > 0.0, 0, context),
            // A finger cannot hover, so its first tap only picks the level out.
            (_, Some(place)) if place != self.place && context.inputs.device == Device::Touch => {
                self.place = place
            }
            (_, Some(place)) => {
                self.place = place;
                return self.start(context);
            }
            (_, None) if self.layout.card.contains(to) => return self.start(context),
            _ => {}
        }
        None
    }

    fn update_tour(&mut self, context: &Context) {
        let Some(course) = self.view.levels.get(self.place).and_then(|level| level.course()) else { return };
        let elapsed = if context.less_motion() { 0.0 } else { context.elapsed };
        let size = card::window(self.layout.card).size();
        let density = context.screen.scale * context.density;
        self.tour.get_or_insert_with(|| Tour::new(course.clone())).update(elapsed, size, density);
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let at = self.layout.heading;
        let pages = self.pages.len();
        let style = TextStyle::new(40.0, CREAM).centred().shadowed(INK);
        let title = &self.pages[self.page].title;
        let between_arrows = (self.layout.arrow(1.0).x - at.x - 32.0) * 2.0;
        canvas.text(
            title,
            at,
            ui::shrunk(style, title, if pages < 2 { self.layout.card.w } else { between_arrows }),
        );
        if pages < 2 {
            return;
        }
        for way in [-1.0, 1.0] {
            canvas.circle(self.layout.arrow(way), 20.0, INK.faded(0.55));
            icons::chevron(canvas, self.layout.arrow(way), 20.0, Vec2::X * way, CREAM);
        }
        let spacing = (300.0 / pages as f32).min(18.0);
        for page in 0..pages {
            let dot = at + vec2((page as f32 - (pages as f32 - 1.0) / 2.0) * spacing, 40.0);
            let (radius, colour) = if page == self.page { (5.5, CREAM) } else { (3.5, CREAM.faded(0.45)) };
            canvas.circle(dot, radius, colour);
        }
    }

    fn draw_lanterns(&self, canvas: &mut Canvas, time: f32) {
        let colours = canvas.menu_colours();
        let rope: Vec<Vec2> = (0..=32)
            .map(|step| self.layout.rope_at(self.layout.screen.size.x * step as f32 / 32.0))
            .collect();
        canvas.stroke(&rope, 7.0, INK.faded(0.8));
        canvas.stroke(&rope, 3.5, CREAM.mix(colours.accent, 0.45));
        let radius = (self.layout.spacing(self.count()) * 0.37).min(36.0);
        for (place, level) in self.view.levels.iter().enumerate() {
            let hook = self.layout.hook(place, self.count());
            let growth = self.growth[place];
            let sway = (time * 1.7 + place as f32 * 1.3).sin() * (0.03 + 0.05 * growth);
            let centre = hook + Vec2::from_angle(sway).rotate(vec2(0.0, 26.0 + radius));
            canvas.line(hook, centre, 3.0, INK);
            canvas.ring(hook + vec2(0.0, 3.0), 6.0, 6.0, INK);
            canvas.ring(hook + vec2(0.0, 3.0), 6.0, 3.0, HOLD);
            canvas.placed(centre, radius * (1.0 + 0.22 * growth), |canvas| {
                let picked = place == self.place;
                canvas.glow(Vec2::ZERO, 2.1, STAR.faded(0.45 * growth));
                canvas.circle(Vec2::ZERO, 1.08, INK);
                if picked {
                    let lit = Paint::vertical((-1.0, colours.lit_accent()), (1.0, colours.accent));
                    canvas.circle(Vec2::ZERO, 0.98, lit);
                } else {
                    canvas.ring(Vec2::ZERO, 0.93, 0.07, CREAM.faded(if level.cleared { 0.9 } else { 0.25 }));
                }
                let number = (self.pages[self.page].first_number + place).to_string();
                canvas.text(
                    &number,
                    vec2(0.0, -0.04),
                    TextStyle::new(0.95, if picked { INK } else { CREAM }).centred(),
                );
                level.draw_honours(canvas);
            });
        }
    }
}

impl Scene for LevelSelect {
    fn showing(&self) -> Showing<'_> {
        let at = self.layout.lantern(self.place, self.count()).center();
        let focus = self.pages[self.page].levels.get(self.place).map(|id| (id.clone(), at));
        Showing { name: "levels", theme: Some(&self.view.theme), focus, ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        self.view.levels.get(self.place).map(|level| level.status()).unwrap_or_default()
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        self.layout = Layout::on(context.screen);
        CHROME.update(&mut context.inputs);
        if context.library.themes.newer(&self.view.theme).is_some() {
            self.view = PageView::open(&self.pages[self.page], context);
            self.tour = None;
        }
        let before = (self.page, self.place);
        if let Some(place) = self.hover.pick(context.elapsed) {
            self.place = place;
        }
        while let Some(nav) = context.inputs.frame.navs.pop_front() {
            if let Some(transition) = self.respond(nav, context) {
                return Some(transition);
            }
        }
        if before != (self.page, self.place) {
            context.play(MenuSound::Move);
            self.tour = None;
        }
        let share = if context.less_motion() { 1.0 } else { easing(context.elapsed, 16.0) };
        for (place, growth) in self.growth.iter_mut().enumerate() {
            let hovered = if self.hover.place() == Some(place) { 0.4 } else { 0.0 };
            let full = if place == self.place { 1.0 } else { hovered };
            *growth += (full - *growth) * share;
        }
        self.update_tour(context);
        None
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.view.backdrop.draw_still(canvas, context.time);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let whole = context.screen.whole();
        canvas.rect(whole, Paint::vertical((0.0, INK.faded(0.45)), (whole.h, INK.faded(0.1))));
        self.draw_heading(canvas);
        self.draw_lanterns(canvas, context.time);
        self.view
            .levels
            .get(self.place)
            .inspect(|level| level.draw_card(canvas, self.layout.card, self.tour.as_ref()));
        CHROME.draw(canvas, context.screen, &context.inputs);
    }
}
