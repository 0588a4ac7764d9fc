//! The question that stands between unsaved tuning and quitting.

use super::comparison::has_other_changes;
use super::saving;
use crate::config::Tweaks;
use crate::file::{Problems, printable};
use crate::shell::context::Context;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet};
use crate::view::Canvas;

const CHROME: Chrome = Chrome { confirm: "Select", back: Some("Cancel") };
const ANSWERS: [(Answer, &str); 3] =
    [(Answer::Save, "Save and quit"), (Answer::Discard, "Quit without saving"), (Answer::Cancel, "Cancel")];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Save,
    Discard,
    Cancel,
}

/// A menu of the game's own, since a pad can choose Quit too.
pub(crate) struct QuitQuestion {
    menu: Menu<Answer>,
    introduction: String,
}

impl QuitQuestion {
    pub(crate) const NAME: &str = "unsaved_tuning";

    /// None if there is nothing to lose.
    pub(crate) fn new(context: &Context) -> Option<Self> {
        let others = if has_other_changes(context) { context.other_tuning.count() } else { 0 };
        let introduction = match Tweaks::of(&context.library.layers).count() + others {
            0 => return None,
            1 => "A value that you changed in the tuning panel is not saved.".to_owned(),
            count => format!("{count} values that you changed in the tuning panel are not saved."),
        };
        Some(Self { menu: Menu::default(), introduction })
    }

    fn sheet(&self, context: &Context) -> Sheet<'_> {
        Sheet::new(context, "Save your tuning?", &self.introduction, ANSWERS.len())
    }
}

/// The tuning in play goes into the config. The other cannot go there too, so it is kept beside it.
fn save_both(context: &mut Context) -> Result<(), Problems> {
    if has_other_changes(context) {
        let path = saving::rescue(&context.other_tuning, &context.library)?;
        context.notices.tell(&format!("The tuning that was not in play was kept in {}.", path.display()));
        context.other_tuning = Tweaks::default();
    }
    if context.library.layers.panel.is_some() {
        let saved = saving::save(None, &mut context.library)?;
        saved.caveats.iter().for_each(|caveat| context.notices.tell(caveat));
    }
    context.other_tuning = Tweaks::default();
    Ok(())
}

impl Scene for QuitQuestion {
    fn showing(&self) -> Showing<'_> {
        Showing { name: Self::NAME, focus: self.menu.focus(), ..Showing::default() }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        let items = ANSWERS.map(|(answer, label)| Item::button(answer, label));
        self.menu.set(items.into(), self.sheet(context).rows);
        match self.menu.update(context)? {
            Outcome::Chose(Answer::Save) => {
                if let Err(problems) = save_both(context) {
                    context.notices.tell(&problems.summary());
                    return None;
                }
            }
            Outcome::Chose(Answer::Discard) => {
                context.library.layers.panel = None;
                context.other_tuning = Tweaks::default();
            }
            _ => return Some(Transition::Pop),
        }
        Some(Transition::Restart(Vec::new()))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = match self.menu.selected().map(|item| item.id) {
            Some(Answer::Save) if has_other_changes(context) => {
                "Save the tuning in play, and keep the other in a file beside it.".to_owned()
            }
            Some(Answer::Save) => {
                format!("Write it into {}.", saving::destination(&context.library).display())
            }
            Some(Answer::Discard) => "Lose what you changed.".to_owned(),
            _ => "Go back, and keep what you changed.".to_owned(),
        };
        self.sheet(context).draw(canvas, &printable(&help));
        self.menu.draw(canvas);
        CHROME.draw(canvas, context.screen, &context.inputs);
    }
}
