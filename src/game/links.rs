//! The small sheets about links: how to open one, why one did not open, and removing one.

use super::open_link;
use crate::file::Problems;
use crate::host::{self, IS_BROWSER};
use crate::shell::context::Context;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet};
use crate::view::Canvas;

const CHROME: Chrome = Chrome { confirm: "Select", back: Some("Back") };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Paste,
    ChooseFile,
    Remove,
    Back,
}

pub(super) struct LinkSheet {
    name: &'static str,
    title: &'static str,
    introduction: String,
    items: Vec<Item<Choice>>,
    /// The level that it asks about.
    level: String,
    menu: Menu<Choice>,
}

impl LinkSheet {
    fn new(name: &'static str, title: &'static str, introduction: String, items: Vec<Item<Choice>>) -> Self {
        Self { name, title, introduction, items, level: String::new(), menu: Menu::default() }
    }

    pub(super) fn opening() -> Self {
        let how = match IS_BROWSER {
            true => "Follow a link, paste it with Ctrl+V, or open the file that a friend has sent.",
            false => {
                "Copy the link, or the text of the file that a friend has sent. Ctrl+V works on any menu of levels too."
            }
        };
        // A page may read the clipboard only as the visitor pastes.
        let items = [
            (Choice::Paste, "Paste", !IS_BROWSER),
            (Choice::ChooseFile, "Choose a file", IS_BROWSER),
            (Choice::Back, "Back", true),
        ];
        Self::new("open_link", "Open a link", how.to_owned(), Item::buttons(items))
    }

    pub(super) fn refusal(problems: &Problems) -> Self {
        let items = vec![Item::button(Choice::Back, "On to the game")];
        Self::new("bad_link", "This link did not open", problems.advice(), items)
    }

    pub(super) fn removal(id: &str, level_name: &str) -> Self {
        let question =
            format!("{level_name} and its ghosts leave the list. Its link still opens it, with your bests.");
        let items = vec![Item::button(Choice::Back, "Keep it"), Item::button(Choice::Remove, "Remove")];
        Self { level: id.to_owned(), ..Self::new("remove_link", "Remove this level?", question, items) }
    }

    fn sheet(&self, context: &Context) -> Sheet<'_> {
        Sheet::new(context, self.title, &self.introduction, self.items.len())
    }
}

impl Scene for LinkSheet {
    fn showing(&self) -> Showing<'_> {
        Showing { name: self.name, focus: self.menu.focus(), takes_a_paste: true, ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        vec![("says", self.introduction.clone())]
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        let rows = self.sheet(context).rows;
        self.menu.set(self.items.clone(), rows);
        match self.menu.update(context)? {
            Outcome::Chose(Choice::Paste) => Some(open_link(&context.pasted().text, context)),
            Outcome::Chose(Choice::ChooseFile) => {
                host::choose_file();
                None
            }
            Outcome::Chose(Choice::Remove) => {
                context.library.received = context.saves.forget(&self.level);
                let neighbour = context.library.received.last().map(|kept| kept.level.clone());
                super::to_levels(neighbour.as_deref(), context)
            }
            Outcome::Chose(Choice::Back) | Outcome::Back | Outcome::Slid(..) => Some(Transition::Pop),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.sheet(context).draw(canvas, "");
        self.menu.draw(canvas);
        CHROME.draw(canvas, context.screen, &context.inputs);
    }
}
