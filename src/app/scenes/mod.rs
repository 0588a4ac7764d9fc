//! Every screen of the game, and the ways between them.

mod ending;
mod play;
mod rebinding;
mod select;
mod settings;
mod title;
mod watch;

use ending::Ending;
pub(crate) use play::Play;
use rebinding::Rebinding;
use select::LevelSelect;
use settings::SettingsPage;
use title::Title;
pub(super) use watch::Watch;

use super::Start;
use super::context::Context;
use super::scene::{Go, Scene};
use super::session::Recording;
use super::workbench::open_editor;
use crate::sound::MenuSound;

pub(super) fn first(start: Start, context: &mut Context) -> Box<dyn Scene> {
    match start {
        Start::Title => Box::new(Title::new(context)),
        Start::Play { course, replay: None, record } => {
            Box::new(Play::new(*course, record.map(Recording), context))
        }
        Start::Play { course, replay: Some(replay), record } => {
            Box::new(Watch::new(*course, &replay, record.map(Recording)))
        }
        Start::Edit { path } => {
            open_editor(Some(&path), context).unwrap_or_else(|| Box::new(Title::new(context)))
        }
    }
}

/// Starts the level called `id`, or says why it cannot be.
fn play_level(id: &str, context: &mut Context) -> Option<Go> {
    match context.library.open_listed(id) {
        Ok(course) => Some(Go::Restart(vec![Box::new(Play::new(course, None, context))])),
        Err(problems) => {
            context.play(MenuSound::Refuse);
            context.notices.tell(&problems.summary());
            None
        }
    }
}

/// Level select, with `id` picked out if it is listed.
fn to_levels(id: Option<&str>, context: &mut Context) -> Option<Go> {
    Some(Go::Restart(vec![Box::new(LevelSelect::new(id, context))]))
}

fn to_title(context: &mut Context) -> Option<Go> {
    Some(Go::Restart(vec![Box::new(Title::new(context))]))
}

fn campaign(context: &Context) -> Vec<String> {
    context.library.levels().into_iter().filter(|entry| entry.campaign).map(|entry| entry.id).collect()
}

/// Where the player has got to in the campaign; none once it is all cleared.
fn first_uncleared(context: &Context) -> Option<String> {
    campaign(context).into_iter().find(|id| !context.saves.progress().has_cleared(id))
}
