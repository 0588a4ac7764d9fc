//! The menu over a paused level.

use super::Choice;
use crate::host::IS_BROWSER;
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::shell::session::Session;
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet, clock_text};
use crate::view::Canvas;

const CHROME: Chrome = Chrome { confirm: "Select", back: Some("Resume") };

pub(super) struct Pause {
    pub(super) menu: Menu<Choice>,
    items: Vec<Item<Choice>>,
}

impl Pause {
    pub(super) fn new(has_best: bool, context: &Context) -> Self {
        let items = [
            (Choice::Resume, "Resume", true),
            (Choice::Respawn, "Back to checkpoint", true),
            (Choice::Retry, "Retry", true),
            (Choice::WatchBest, "Watch your best", has_best),
            (Choice::Assists, "Assists", true),
            (Choice::Settings, "Settings", true),
            (Choice::Workbench, "Workbench", context.has_workbench()),
            (Choice::Levels, "Levels", true),
            (Choice::Quit, "Quit", !IS_BROWSER),
        ];
        Self { menu: Menu::default(), items: Item::buttons(items) }
    }

    fn sheet(&self, context: &Context) -> Sheet<'static> {
        Sheet::sized(context.screen, 380.0, "Paused", "", self.items.len())
    }

    pub(super) fn update(&mut self, context: &mut Context) -> Option<Choice> {
        CHROME.update(&mut context.inputs);
        self.menu.set(self.items.clone(), self.sheet(context).rows);
        match self.menu.update(context) {
            Some(Outcome::Chose(choice)) => Some(choice),
            Some(Outcome::Back) => Some(Choice::Resume),
            _ if context.inputs.keyed(Action::Pause) => Some(Choice::Resume),
            _ if context.inputs.panel_key_pressed() && context.has_workbench() => Some(Choice::Workbench),
            _ if context.inputs.keyed(Action::Respawn) => Some(Choice::Respawn),
            _ => context.inputs.keyed(Action::Retry).then_some(Choice::Retry),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session, context: &Context) {
        let help = format!("{}  •  {}", clock_text(session.score().time), session.course().level.name);
        self.sheet(context).draw(canvas, &help);
        self.menu.draw(canvas);
        CHROME.draw(canvas, context.screen, &context.inputs);
    }
}
