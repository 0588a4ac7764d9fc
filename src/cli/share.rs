//! `windlass share`. Stdout has the link, and stderr what there is to say about it.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, tell};
use super::open_level;
use crate::run::link::{Link, SentRun};
use crate::run::{Library, is_page_address};

#[derive(Args)]
pub(super) struct ShareArguments {
    level: PathBuf,
    /// A run to race, whose tuning the link takes too
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The name to show over that run's ghost
    #[arg(long, value_name = "NAME", requires = "replay", value_parser = name)]
    name: Option<String>,
    /// Where the game is on the web [default: `page` in game.toml]
    #[arg(long, value_name = "URL", value_parser = page)]
    page: Option<String>,
}

pub(super) fn run(arguments: ShareArguments, library: &Library) -> Result<(), Failure> {
    let ShareArguments { level, replay, name, page } = arguments;
    let (course, replay) = open_level(library, &level, replay.as_deref())?;
    let run = match &replay {
        Some(replay) => Some(SentRun::new(&name.unwrap_or_default(), replay)?),
        None => course.sent_run().cloned(),
    };
    if run.as_ref().is_some_and(|run| !course.play(&run.replay(), |_, _| {}).finished) {
        tell("warning: the run does not reach the goal, so nobody can race it");
    }
    let page = page.or_else(|| library.manifest.page.clone());
    let text = library.link_to(&course, run)?.to_text(page.as_deref())?;
    if page.is_none() {
        tell(
            "With no --page, and no `page` in game.toml, the link opens only when it is pasted into the game.",
        );
    }
    if course.theme.has_pictures() {
        tell("The theme's pictures are not in the link. They show only in a game that has them.");
    }
    if text.len() > Link::CHAT_LIMIT {
        tell(format_args!(
            "The link has {} characters, which is too long for some chats. Send it as a file.",
            text.len()
        ));
    }
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn page(typed: &str) -> Result<String, &'static str> {
    is_page_address(typed)
        .then(|| typed.to_owned())
        .ok_or("start it with https://, and give it no `#` and no spaces")
}

fn name(typed: &str) -> Result<String, String> {
    let fits = typed.chars().count() <= Link::LONGEST_NAME;
    fits.then(|| typed.to_owned()).ok_or(format!("a name has at most {} characters", Link::LONGEST_NAME))
}
