//! The menu over a paused level, and its pages of ghosts and of practice.

use super::choice::Choice;
use crate::host::IS_BROWSER;
use crate::shell::context::Context;
use crate::shell::input::{Action, Device};
use crate::shell::session::Session;
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet, clock_text};
use crate::view::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Main,
    Ghosts,
    Practice,
}

pub(super) struct Pause {
    pub(super) page: Page,
    pub(super) items: Vec<Item<Choice>>,
    pub(super) menu: Menu<Choice>,
    introduction: String,
}

impl Page {
    /// Its name in the status line.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Main => "pause",
            Self::Ghosts => "ghosts",
            Self::Practice => "practice",
        }
    }

    fn chrome(self) -> Chrome {
        Chrome { confirm: "Select", back: Some(if self == Self::Main { "Resume" } else { "Back" }) }
    }

    fn introduction(self, context: &Context) -> String {
        let inputs = &context.inputs;
        let has_a_key =
            inputs.device != Device::Touch && inputs.bindings.of(Action::Mark, inputs.device).count() > 0;
        match self {
            Self::Main | Self::Ghosts => String::new(),
            Self::Practice => format!(
                "A fall brings you back to the marker, with everything as it was. {}Practice sets no best.",
                if has_a_key {
                    format!("While you practise, {} moves it. ", inputs.hint(Action::Mark))
                } else {
                    String::new()
                }
            ),
        }
    }
}

impl Pause {
    pub(super) fn new(page: Page, items: Vec<Item<Choice>>, context: &Context) -> Self {
        Self { page, items, menu: Menu::default(), introduction: page.introduction(context) }
    }

    pub(super) fn main(has_best: bool, has_marker: bool, has_workbench: bool, context: &Context) -> Self {
        let items = [
            (Choice::Resume, "Resume", true),
            (Choice::Respawn, if has_marker { "Back to the marker" } else { "Back to checkpoint" }, true),
            (Choice::Skip, "Skip ahead", true),
            (Choice::Retry, "Retry", true),
            (Choice::WatchBest, "Watch your best", has_best),
            (Choice::Practice, "Practice", true),
            (Choice::Ghosts, "Ghosts", true),
            (Choice::Assists, "Assists", true),
            (Choice::Settings, "Settings", true),
            (Choice::Workbench, "Workbench", has_workbench),
            (Choice::Levels, "Levels", true),
            (Choice::Quit, "Quit", !IS_BROWSER),
        ];
        Self::new(Page::Main, Item::buttons(items), context)
    }

    /// The assist may have been switched since the pause began.
    fn offered(&self, context: &Context) -> Vec<Item<Choice>> {
        let is_offered =
            |item: &&Item<Choice>| item.id != Choice::Skip || context.saves.settings.assists.skipping;
        self.items.iter().filter(is_offered).cloned().collect()
    }

    fn sheet(&self, context: &Context) -> Sheet<'_> {
        let rows = self.offered(context).len();
        match self.page {
            Page::Main => Sheet::sized(context, 380.0, "Paused", "", rows),
            Page::Ghosts => Sheet::new(context, "Ghosts", &self.introduction, rows),
            Page::Practice => Sheet::new(context, "Practice", &self.introduction, rows),
        }
    }

    pub(super) fn update(&mut self, context: &mut Context) -> Option<Choice> {
        self.page.chrome().update(&mut context.inputs);
        let rows = self.sheet(context).rows;
        self.menu.set(self.offered(context), rows);
        let has_workbench = self.items.iter().any(|item| item.id == Choice::Workbench);
        match self.menu.update(context) {
            Some(Outcome::Chose(choice)) => Some(choice),
            Some(Outcome::Slid(_, step)) => Some(Choice::PickCheckpoint(step)),
            Some(Outcome::Back) if self.page == Page::Main => Some(Choice::Resume),
            Some(Outcome::Back) => Some(Choice::Pause),
            _ if context.inputs.keyed(Action::Pause) => Some(Choice::Resume),
            _ if context.inputs.panel_key_pressed() && has_workbench => Some(Choice::Workbench),
            _ if context.inputs.keyed(Action::Respawn) => Some(Choice::Respawn),
            _ => context.inputs.keyed(Action::Retry).then_some(Choice::Retry),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session, context: &Context) {
        let help = format!("{}  •  {}", clock_text(session.score().time), session.course().level.name);
        self.sheet(context).draw(canvas, &help);
        self.menu.draw(canvas);
        let selected = self.menu.selected().map(|item| &item.widget);
        self.page.chrome().draw_for(selected, canvas, context.screen, &context.inputs);
    }
}
