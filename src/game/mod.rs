//! Every screen of the game, and the ways between them.

mod ending;
mod journey;
mod links;
mod pad_set_up;
mod play;
mod rebinding;
mod select;
mod settings;
mod title;
mod touch_page;

use ending::Ending;
use links::LinkSheet;
pub(crate) use pad_set_up::PadOffers;
use pad_set_up::PadSetUp;
use play::Play;
use rebinding::Rebinding;
use select::LevelSelect;
use settings::SettingsPage;
use title::Title;
use touch_page::TouchPage;

use crate::file::Problems;
use crate::run::Course;
use crate::run::link::Link;
use crate::run::racer::Opponent;
use crate::shell::context::Context;
use crate::shell::scene::{Scene, Transition};
use crate::shell::session::Recording;
use crate::sound::MenuSound;
use crate::view::Setting;

pub(crate) fn title(context: &Context) -> Box<dyn Scene> {
    Box::new(Title::new(context))
}

pub(crate) fn play(
    course: Course,
    recording: Option<Recording>,
    racers: Vec<Opponent>,
    context: &mut Context,
) -> Box<dyn Scene> {
    let play = Play::new(course.clone(), recording, context).racing(racers, context);
    // Only now, so that a link whose run the player would not wait for is not kept.
    context.keep_link(&course);
    Box::new(play)
}

/// Plays the link in `text` at once, or says why it cannot be played.
pub(crate) fn open_link(text: &str, context: &mut Context) -> Transition {
    match Link::parse(text).map_err(Problems::from).and_then(|link| context.library.open_link(link)) {
        Ok(course) => Transition::Restart(vec![play(course, None, Vec::new(), context)]),
        Err(problems) => Transition::Push(Box::new(LinkSheet::refusal(&problems))),
    }
}

/// Starts the level called `id`, or says why it cannot be.
fn play_level(id: &str, context: &mut Context) -> Option<Transition> {
    match context.library.open_listed(id) {
        Ok(course) => Some(Transition::Restart(vec![Box::new(Play::new(course, None, context))])),
        Err(problems) => {
            context.play(MenuSound::Refuse);
            context.notices.tell(&problems.summary());
            None
        }
    }
}

/// Level select, with `id` picked out if it is listed.
fn to_levels(id: Option<&str>, context: &mut Context) -> Option<Transition> {
    Some(Transition::Restart(vec![Box::new(LevelSelect::new(id, context))]))
}

fn to_title(context: &mut Context) -> Option<Transition> {
    Some(Transition::Restart(vec![Box::new(Title::new(context))]))
}

/// How the level called `id` looks, for a screen that shows only its backdrop.
fn setting_of(id: Option<&String>, context: &Context) -> Setting {
    let course = id.and_then(|id| context.library.open_listed(id).ok());
    course.map_or_else(Setting::default, |course| Setting::of(&course))
}
