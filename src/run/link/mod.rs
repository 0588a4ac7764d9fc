//! A level, its tuning and perhaps a run, as the end of a web address. `docs/sharing.md` gives the format.
//!
//! Links are stored data, so the types here are frozen. A change to them needs a new version.

mod packing;
mod tape;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::{Deserialize, Serialize};

use self::tape::Tape;
use super::Replay;
use crate::file::{Place, Problem, Source, printable};
use crate::math::stable_hash;

/// What comes between the page and the data.
const MARK: &str = "#play=";
/// Stands for the page of a game that has none.
const NO_PAGE: &str = "windlass";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) level: SentLevel,
    /// A config: the keys that differ from their first defaults. It takes the place of the level's `[config]`.
    pub(crate) tuning: String,
    pub(crate) theme: SentTheme,
    pub(crate) run: Option<SentRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SentLevel {
    BuiltIn { id: String, identity: u64 },
    Written { name: String, text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SentTheme {
    pub(crate) name: String,
    /// The text of its file, unless it is built in.
    pub(crate) file: Option<String>,
}

/// It holds no time. Only playing it gives that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SentRun {
    /// As the sender typed it, and perhaps empty.
    pub(crate) sender: String,
    tape: Tape,
}

impl Link {
    /// What problems call one, in place of a file.
    pub(crate) const SOURCE_NAME: &str = "the link";
    /// The most characters that every common chat takes in one message.
    pub(crate) const CHAT_LIMIT: usize = 2000;
    pub(crate) const LONGEST_NAME: usize = 24;

    /// Whether `text` is a link, or a message with one. In a game's file, a link is only a comment or a string.
    pub(crate) fn is_in(text: &str) -> bool {
        let has_keys = || text.parse::<toml::Table>().is_ok_and(|table| !table.is_empty());
        // A level with a mistake in it is still a level.
        let has_a_map = || text.lines().any(|line| line.split('=').next().map(str::trim) == Some("map"));
        text.contains(MARK) && !has_a_map() && !has_keys()
    }

    /// What a command was given: a file's text, or else the link that was typed in its place.
    pub(crate) fn or_file(typed: &Path) -> Result<Source, Problem> {
        match typed.to_str().filter(|text| Self::is_in(text) && !typed.is_file()) {
            Some(link) => Ok(Source::new(Self::SOURCE_NAME, link)),
            None => Source::read(typed),
        }
    }

    /// Reads the first link in `text`.
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let Some((_, data)) = text.split_once(MARK) else {
            return Err(problem(
                "this is not a link to a level",
                "copy the whole link, which has `#play=` in it",
            ));
        };
        Ok(packing::unpack(data)?)
    }

    pub(crate) fn to_text(&self, page: Option<&str>) -> Result<String, Problem> {
        Ok(format!("{}{MARK}{}", page.unwrap_or(NO_PAGE), packing::pack(self)?))
    }

    /// The text of a link that unpacks to `bytes`, whatever they are.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn holding(bytes: &[u8]) -> String {
        format!("{MARK}{}", packing::encoded(bytes))
    }

    /// What its level is known by. Every link to that level under that tuning has the same, whatever its run.
    pub(crate) fn level_id(&self) -> String {
        let bytes = postcard::to_extend(&(&self.level, &self.tuning, &self.theme), Vec::new());
        format!("link-{:016x}", stable_hash(&bytes.expect("a vector grows to fit")))
    }
}

impl SentRun {
    pub(crate) fn new(sender: &str, replay: &Replay) -> Result<Self, Problem> {
        if replay.origin().is_some() {
            return Err(problem(
                "the run does not begin at the level's start",
                "share a run that has no `from`",
            ));
        }
        if replay.length() > Tape::LONGEST {
            return Err(problem("the run is over the limit of half an hour", "share a shorter one, or none"));
        }
        Ok(Self { sender: sender.to_owned(), tape: Tape::of(replay) })
    }

    /// Safe to show, and never empty.
    pub(crate) fn name(&self) -> String {
        let name: String = self.sender.trim().chars().take(Link::LONGEST_NAME).collect();
        if name.is_empty() { "Rival".to_owned() } else { printable(&name) }
    }

    pub(crate) fn replay(&self) -> Replay {
        self.tape.replay()
    }
}

pub(super) fn problem(message: &str, remedy: &str) -> Problem {
    Problem::error(Place::whole(Link::SOURCE_NAME), message, remedy)
}
