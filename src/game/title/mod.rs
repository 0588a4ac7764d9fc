//! The title screen, with the game playing itself behind it.

mod demo;
mod logo;

use macroquad::math::{Rect, Vec2, vec2};

use self::demo::Demo;
use self::logo::Logo;
use super::{LinkSheet, SettingsPage};
use crate::host::IS_BROWSER;
use crate::shell::context::Context;
use crate::shell::input::Device;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::ui::{self, Chrome, Item, MARGIN, MUTED, Menu, Outcome};
use crate::view::palette::{CREAM, INK};
use crate::view::{Align, Canvas, Paint, TextStyle, Tint};

const CHROME: Chrome = Chrome { confirm: "Select", back: None };
const ROW: f32 = 50.0;
const TALLEST_MENU: f32 = 270.0;
const TAGLINE_WIDTH: f32 = 410.0;
const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));
const CREDIT: &str = "Made with Windlass";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Play,
    Levels,
    OpenLink,
    Settings,
    Editor,
    Quit,
}

pub(crate) struct Title {
    demo: Demo,
    logo: Logo,
    menu: Menu<Choice>,
    /// The level that the first item starts; none once the campaign is cleared.
    next_level: Option<String>,
    /// Whether a level of the campaign is cleared. A linked level or a designer's own does not begin it.
    begun: bool,
}

impl Title {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            demo: Demo::new(context),
            logo: Logo::new(&context.library.manifest.title),
            menu: Menu::default(),
            next_level: super::journey::first_uncleared(context),
            begun: context.library.campaign().iter().any(|id| context.saves.progress().has_cleared(id)),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        Item::buttons([
            (Choice::Play, if self.begun { "Continue" } else { "Play" }, self.next_level.is_some()),
            (Choice::Levels, "Levels", true),
            (Choice::OpenLink, "Open a link", true),
            (Choice::Settings, "Settings", true),
            (
                Choice::Editor,
                "Level editor",
                context.has_workbench() && context.inputs.device != Device::Touch,
            ),
            (Choice::Quit, "Quit", !IS_BROWSER),
        ])
    }
}

fn logo_centre(screen: Screen) -> Vec2 {
    if screen.is_narrow() { screen.size * vec2(0.5, 0.17) } else { vec2(250.0, screen.size.y / 2.0 - 175.0) }
}

impl Scene for Title {
    fn showing(&self) -> Showing<'_> {
        Showing {
            name: "title",
            theme: Some(self.demo.theme()),
            focus: self.menu.focus(),
            fills_the_screen: true,
            takes_a_paste: true,
            ..Showing::default()
        }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let items = self.items(context);
        let screen = context.screen;
        let height =
            (items.len() as f32 * ROW).min(TALLEST_MENU).max(items.len() as f32 * context.least_target());
        let top = if screen.is_narrow() {
            screen.size.y - height - 76.0
        } else {
            screen.size.y / 2.0 + 90.0 - height.min(TALLEST_MENU) / 2.0
        };
        self.menu.set(items, Rect::new(logo_centre(screen).x - 130.0, top, 260.0, height));
        match self.menu.update(context)? {
            Outcome::Chose(Choice::Play) => super::play_level(self.next_level.as_ref()?, context),
            Outcome::Chose(Choice::Levels) => super::to_levels(self.next_level.as_deref(), context),
            Outcome::Chose(Choice::OpenLink) => Transition::push(LinkSheet::opening()),
            Outcome::Chose(Choice::Settings) => Transition::push(SettingsPage::main(context.inputs.device)),
            Outcome::Chose(Choice::Editor) => Some(Transition::OpenEditor),
            Outcome::Chose(Choice::Quit) => Some(Transition::Restart(Vec::new())),
            Outcome::Back | Outcome::Slid(..) => None,
        }
    }

    fn animate_world(&mut self, context: &mut Context) {
        self.demo.update(context);
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.demo.draw(canvas, context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let screen = context.screen;
        // On a phone, a tall title would run under the page's fullscreen button.
        let lowered = if screen.is_narrow() { self.logo.extra_height() } else { 0.0 };
        let logo = logo_centre(screen) + vec2(0.0, lowered);
        shade(canvas, screen);
        canvas.placed(logo, if screen.is_narrow() { 0.9 } else { 1.0 }, |canvas| {
            self.logo.draw(canvas, context.time)
        });
        let manifest = &context.library.manifest;
        let style = TextStyle::new(19.0, CREAM).centred().shadowed(INK);
        let style = ui::fitted(style, &manifest.tagline, TAGLINE_WIDTH * 1.7);
        canvas.paragraph(&manifest.tagline, logo + vec2(0.0, 92.0), TAGLINE_WIDTH, style);
        self.menu.draw(canvas);
        CHROME.draw(canvas, screen, &context.inputs);
        let style = TextStyle::new(14.0, MUTED).aligned(Align::Left).shadowed(INK);
        let corner = vec2(MARGIN, screen.size.y - 26.0);
        if manifest.is_built_in_game() {
            canvas.text(VERSION, corner, style);
        } else if screen.is_narrow() {
            canvas.text(CREDIT, vec2(logo.x, screen.size.y - 61.0), style.centred());
        } else {
            canvas.text(CREDIT, corner, style);
        }
    }
}

/// Darkens the demo where the words stand.
fn shade(canvas: &mut Canvas, screen: Screen) {
    let Vec2 { x: width, y: height } = screen.size;
    let dark = INK.faded(0.8);
    let clear = INK.faded(0.0);
    if screen.is_narrow() {
        canvas.rect(
            Rect::new(0.0, 0.0, width, height * 0.4),
            Paint::vertical((0.0, dark), (height * 0.4, clear)),
        );
        let lower = Rect::new(0.0, height * 0.52, width, height * 0.48);
        return canvas.rect(lower, Paint::vertical((lower.y, clear), (height, INK.faded(0.95))));
    }
    let stops = [(0.0, dark), (340.0, INK.faded(0.68)), (480.0, INK.faded(0.27)), (640.0, clear)];
    for [(left, from), (right, to)] in stops.array_windows().copied() {
        canvas.patch(&[
            (vec2(left, 0.0), from),
            (vec2(right, 0.0), to),
            (vec2(right, height), to),
            (vec2(left, height), from),
        ]);
    }
}
