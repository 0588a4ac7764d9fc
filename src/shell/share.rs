//! The sheet that hands the player a link. The results, the tuning panel and the editor all open it.

use macroquad::input::KeyCode;

use super::context::Context;
use super::input::{Control, Device, Nav};
use super::scene::{Scene, Showing, Transition};
use super::ui::{Chrome, Item, Menu, Outcome, Sheet, clock_text};
use crate::file::{Problems, letters};
use crate::host;
use crate::math::Ticks;
use crate::run::link::{Link, SentRun};
use crate::run::{Course, Replay};
use crate::view::{Canvas, fonts_in_use};

const CHROME: Chrome = Chrome { confirm: "Select", back: Some("Back") };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Copy,
    File,
    Name,
    Back,
}

pub(crate) struct ShareSheet {
    course: Course,
    /// The run to beat, and its time.
    run: Option<(Replay, Ticks)>,
    /// Or else why there is none.
    link: Result<String, String>,
    introduction: String,
    /// How the last choice went.
    news: String,
    is_naming: bool,
    menu: Menu<Choice>,
}

impl ShareSheet {
    /// A run that does not finish `course`, or that no link can hold, is left out.
    pub(crate) fn new(course: &Course, run: Option<Replay>, context: &Context) -> Self {
        let timed = |replay: Replay| {
            let end = course.play(&replay, |_, _| {});
            end.finished.then_some((replay, end.tick))
        };
        let mut sheet = Self {
            course: course.clone(),
            run: run.filter(|run| SentRun::new("", run).is_ok()).and_then(timed),
            link: Ok(String::new()),
            introduction: String::new(),
            news: String::new(),
            is_naming: false,
            menu: Menu::default(),
        };
        sheet.make_link(context);
        sheet
    }

    fn make_link(&mut self, context: &Context) {
        let page = context.library.manifest.page.clone().or_else(host::page_address);
        let link = || -> Result<String, Problems> {
            let sender = &context.saves.settings.sharing.name;
            let run = self.run.as_ref().map(|(replay, _)| SentRun::new(sender, replay)).transpose()?;
            Ok(context.library.link_to(&self.course, run)?.to_text(page.as_deref())?)
        };
        self.link = link().map_err(|problems| problems.advice());
        self.introduction = self.describe(page.is_some());
    }

    fn describe(&self, has_a_page: bool) -> String {
        let link = match &self.link {
            Ok(link) => link,
            Err(why) => return why.clone(),
        };
        let name = &self.course.level.name;
        let mut sentences = vec![match &self.run {
            Some((_, time)) => {
                format!("The link holds {name}, its tuning, and your {} to beat.", clock_text(*time))
            }
            None => format!(
                "The link holds {name} and its tuning. Finish it, within half an hour, to send a time as well."
            ),
        }];
        if self.is_too_long() {
            sentences.push(format!(
                "At {} characters it is too long for some chats, so send the file.",
                link.len()
            ));
        }
        if !has_a_page {
            sentences
                .push("This game has no web page, so your friend pastes it into their own copy.".to_owned());
        }
        if self.course.theme.has_pictures() {
            sentences.push("The theme's pictures show only in a game that has them.".to_owned());
        }
        sentences.join(" ")
    }

    fn is_too_long(&self) -> bool {
        self.link.as_ref().is_ok_and(|link| link.len() > Link::CHAT_LIMIT)
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let name = match (context.saves.settings.sharing.name.as_str(), self.is_naming) {
            (name, true) => format!("{name}|"),
            ("", false) => "Add your name".to_owned(),
            (name, false) => format!("From {name}"),
        };
        Item::buttons([
            (Choice::Copy, "Copy the link", self.link.is_ok()),
            (Choice::File, "Save it as a file", self.link.is_ok()),
            (Choice::Name, &name, self.link.is_ok() && self.run.is_some()),
            (Choice::Back, "Back", true),
        ])
    }

    fn sheet(&self, context: &Context) -> Sheet<'_> {
        Sheet::new(context, "Share", &self.introduction, self.items(context).len())
    }

    /// The keys are letters now, and work no menu.
    fn type_name(&mut self, context: &mut Context) {
        let frame = &mut context.inputs.frame;
        let name = &mut context.saves.settings.sharing.name;
        *name = drawable_name(&format!("{name}{}", frame.typed));
        if frame.pressed.contains(&Control::Key(KeyCode::Backspace)) {
            name.pop();
        }
        let ends_it = |control: &Control| {
            matches!(
                control,
                Control::Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Escape) | Control::Pad(_)
            )
        };
        let has_clicked = frame.navs.drain(..).any(|nav| matches!(nav, Nav::Click { .. }));
        if has_clicked || frame.pressed.iter().any(ends_it) {
            self.take_name(context);
        }
    }

    /// A phone has no keys, so its browser asks.
    fn ask_for_name(&mut self, context: &mut Context) {
        let name = &mut context.saves.settings.sharing.name;
        if let Some(typed) = host::ask_for_text("Your name, to show over your ghost", name) {
            *name = drawable_name(&typed);
            self.take_name(context);
        }
    }

    fn take_name(&mut self, context: &mut Context) {
        let name = &mut context.saves.settings.sharing.name;
        *name = name.trim().to_owned();
        self.is_naming = false;
        self.news.clear();
        self.make_link(context);
        context.keep_settings();
    }

    fn copy(&self, context: &mut Context) -> String {
        match context.gui.clipboard.set_text(self.link.clone().unwrap_or_default()) {
            Ok(()) => "Copied. Paste it to a friend.".to_owned(),
            Err(why) => format!("It could not be copied: {why}"),
        }
    }

    fn save(&self, context: &mut Context) -> String {
        let file = format!("{}.link.txt", self.course.level.plain_name());
        let text = self.link.clone().unwrap_or_default() + "\n";
        if host::offer_download(&file, &text) {
            return format!("Downloaded {file}.");
        }
        let Some(place) = context.saves.keep_shared(&file, &text) else { return String::new() };
        context.notices.tell(&format!("The link is in {place}."));
        format!("Saved {file}.")
    }
}

impl Scene for ShareSheet {
    fn showing(&self) -> Showing<'_> {
        Showing { name: "share", focus: self.menu.focus(), is_typing: self.is_naming, ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        vec![
            ("link_length", self.link.as_ref().map_or(0, String::len).to_string()),
            ("time", self.run.as_ref().map_or("none".to_owned(), |(_, time)| clock_text(*time))),
            ("too_long", self.is_too_long().to_string()),
            ("naming", self.is_naming.to_string()),
            ("news", self.news.clone()),
        ]
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        if self.is_naming {
            self.type_name(context);
        }
        let rows = self.sheet(context).rows;
        self.menu.set(self.items(context), rows);
        self.news = match self.menu.update(context)? {
            Outcome::Chose(Choice::Copy) => self.copy(context),
            Outcome::Chose(Choice::File) => self.save(context),
            Outcome::Chose(Choice::Name) if context.inputs.device == Device::Touch => {
                self.ask_for_name(context);
                String::new()
            }
            Outcome::Chose(Choice::Name) => {
                self.is_naming = true;
                "Type the name to show over your ghost, and press Enter.".to_owned()
            }
            Outcome::Chose(Choice::Back) | Outcome::Back | Outcome::Slid(..) => return Some(Transition::Pop),
        };
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.sheet(context).draw(canvas, &self.news);
        self.menu.draw(canvas);
        if !self.is_naming {
            CHROME.draw(canvas, context.screen, &context.inputs);
        }
    }
}

fn drawable_name(typed: &str) -> String {
    let is_drawn = |letter: &char| !letter.is_control() && fonts_in_use().can_draw(*letter);
    letters(typed).map(|(_, letter)| letter).filter(is_drawn).take(Link::LONGEST_NAME).collect()
}
