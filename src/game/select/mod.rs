//! Level select: a world's levels hang from a rope, over a card that tells of the one picked out.

mod card;
mod hover;
mod lantern;
mod lighting;
mod lights;
mod page;
mod train;

use macroquad::math::{Rect, Vec2, vec2};

use self::hover::Hover;
use self::lantern::Lantern;
use self::lighting::Lighting;
use self::page::{Page, PageView};
use self::train::Part;
use super::LinkSheet;
use crate::run::EndingPicture;
use crate::shell::context::Context;
use crate::shell::input::{Device, Nav};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::ui::{self, Chrome, easing};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, HOLD, INK};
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
    lighting: Option<Lighting>,
    /// The page of the last world, in a game that ends with the sun wound up.
    summit: Option<usize>,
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
        let width = if self.screen.is_narrow() { self.screen.size.x } else { self.card.w };
        width / count.max(5) as f32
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
        let has_a_sun = context.library.manifest.ending.picture == EndingPicture::Sunrise;
        Self {
            summit: pages.iter().rposition(|page| page.end.is_some()).filter(|_| has_a_sun),
            pages,
            page,
            place,
            hover: Hover::default(),
            view,
            tour: None,
            growth: Default::default(),
            layout: Layout::on(context.screen),
            lighting: None,
        }
    }

    /// Lights up the world that the level `end` has just finished, and then turns to the level `onward`.
    pub(crate) fn lighting(end: &str, onward: Option<String>, context: &Context) -> Self {
        Self { lighting: Some(Lighting::new(end, onward)), ..Self::new(Some(end), context) }
    }

    /// From 0 while the page's world is unfinished, to 1.
    fn lit(&self, page: &Page) -> f32 {
        match &self.lighting {
            Some(lighting) if page.end.as_ref() == Some(&lighting.end) => lighting.share(),
            _ => f32::from(page.is_finished),
        }
    }

    fn dawn(&self) -> f32 {
        self.summit.map_or(0.0, |summit| self.lit(&self.pages[summit]))
    }

    fn update_lighting(&mut self, context: &mut Context) {
        if self.lighting.as_mut().is_some_and(|lighting| lighting.advance(context.elapsed)) {
            context.play(MenuSound::Medal);
        }
        if let Some(onward) =
            self.lighting.take_if(|lighting| lighting.is_over()).and_then(|over| over.onward)
        {
            *self = Self::new(Some(&onward), context);
        }
    }

    /// The player has picked a level for themselves.
    fn stay(&mut self) {
        if let Some(lighting) = &mut self.lighting {
            lighting.onward = None;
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
        if self.view.levels.get(self.place)?.lock.is_some() {
            context.play(MenuSound::Refuse);
            return None;
        }
        // Someone who is pressing on does not want the level that they have just finished.
        let onward = self.lighting.as_ref().and_then(|lighting| lighting.onward.as_ref());
        let transition =
            super::play_level(onward.unwrap_or(&self.pages[self.page].levels[self.place]), context)?;
        context.play(MenuSound::Confirm);
        Some(transition)
    }

    fn is_removable(&self) -> bool {
        self.view.levels.get(self.place).is_some_and(|level| level.is_from_a_link)
    }

    fn ask_to_remove(&self) -> Option<Transition> {
        let name = &self.view.levels.get(self.place)?.name;
        Transition::push(LinkSheet::removal(&self.pages[self.page].levels[self.place], name))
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
        let arrow = [-1.0, 1.0].into_iter().find(|&way| self.layout.arrow(way).distance(to) < 38.0);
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
                self.stay();
                return self.start(context);
            }
            (_, None) if self.is_removable() && card::is_on_remove_button(self.layout.card, to) => {
                return self.ask_to_remove();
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

    fn draw_heading(&self, canvas: &mut Canvas, time: f32) {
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
        train::draw(canvas, at + vec2(0.0, 48.0), &self.train(), time * 0.8);
    }

    fn train(&self) -> Vec<Part> {
        let part = |(at, page): (usize, &Page)| match page.end {
            Some(_) => Part::Cog { lit: self.lit(page), is_shown: at == self.page },
            None => Part::Dot { is_shown: at == self.page },
        };
        let mut parts: Vec<Part> = self.pages.iter().enumerate().map(part).collect();
        if let Some(summit) = self.summit {
            parts.insert(summit + 1, Part::Sun { lit: self.dawn() });
        }
        parts
    }

    fn draw_lanterns(&self, canvas: &mut Canvas, lit: f32, time: f32) {
        let colours = canvas.menu_colours();
        let rope: Vec<Vec2> = (0..=32)
            .map(|step| self.layout.rope_at(self.layout.screen.size.x * step as f32 / 32.0))
            .collect();
        canvas.stroke(&rope, 7.0, INK.faded(0.8));
        canvas.stroke(&rope, 3.5, CREAM.mix(colours.accent, 0.45));
        lights::festoon(canvas, self.layout.screen.size.x, |x| self.layout.rope_at(x), lit, time);
        let radius = (self.layout.spacing(self.count()) * 0.37).min(36.0);
        for (place, level) in self.view.levels.iter().enumerate() {
            let hook = self.layout.hook(place, self.count());
            let growth = self.growth[place];
            let sway = (time * 1.7 + place as f32 * 1.3).sin() * (0.03 + 0.05 * growth);
            let centre = hook + Vec2::from_angle(sway).rotate(vec2(0.0, 26.0 + radius));
            canvas.line(hook, centre, 3.0, INK);
            canvas.ring(hook + vec2(0.0, 3.0), 6.0, 6.0, INK);
            canvas.ring(hook + vec2(0.0, 3.0), 6.0, 3.0, HOLD);
            let number = self.pages[self.page].number(place);
            let lantern = Lantern { level, number, is_picked: place == self.place, growth };
            canvas.placed(centre, radius * (1.0 + 0.22 * growth), |canvas| lantern.draw(canvas));
        }
    }
}

impl Scene for LevelSelect {
    fn showing(&self) -> Showing<'_> {
        let at = self.layout.lantern(self.place, self.count()).center();
        let focus = self.pages[self.page].levels.get(self.place).map(|id| (id.clone(), at));
        Showing {
            name: "levels",
            theme: Some(&self.view.theme),
            focus,
            fills_the_screen: true,
            takes_a_paste: true,
            ..Showing::default()
        }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let card = self.view.levels.get(self.place).map(|level| level.status()).unwrap_or_default();
        let lights = [("lit", self.lit(&self.pages[self.page])), ("dawn", self.dawn())];
        card.into_iter().chain(lights.map(|(key, share)| (key, format!("{share:.1}")))).collect()
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        self.layout = Layout::on(context.screen);
        CHROME.update(&mut context.inputs);
        if context.library.themes.newer(&self.view.theme).is_some() {
            self.view = PageView::open(&self.pages[self.page], context);
            self.tour = None;
        }
        self.update_lighting(context);
        if self.is_removable() && context.inputs.remove_pressed() {
            return self.ask_to_remove();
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
            self.stay();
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
        // The dawn's colours are made for the last world's sky.
        let dawn = if self.summit == Some(self.page) { self.dawn() } else { 0.0 };
        self.view.backdrop.draw_still_at_dawn(canvas, context.time, dawn);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let whole = context.screen.whole();
        let lit = self.lit(&self.pages[self.page]);
        let dawn = self.dawn();
        canvas.rect(whole, Paint::vertical((0.0, INK.faded(0.45 - 0.2 * dawn)), (whole.h, INK.faded(0.1))));
        if dawn > 0.0 {
            canvas.faded(dawn, |canvas| lights::sunbeams(canvas, whole.size(), context.time));
        }
        if lit > 0.0 {
            let risen = if context.less_motion() { 1.0 } else { lit };
            canvas.faded(lit, |canvas| lights::sky_lanterns(canvas, whole.size(), risen, context.time));
        }
        self.draw_heading(canvas, context.time);
        self.draw_lanterns(canvas, lit, context.time);
        self.view
            .levels
            .get(self.place)
            .inspect(|level| level.draw_card(canvas, self.layout.card, self.tour.as_ref()));
        if self.is_removable() {
            card::draw_remove_button(canvas, self.layout.card, context.inputs.device);
        }
        CHROME.draw(canvas, context.screen, &context.inputs);
    }
}
