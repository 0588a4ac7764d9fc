//! From a level to a link, and from a link to a level. A link's level plays under the link's tuning alone.

use std::path::Path;
use std::sync::Arc;

use super::Library;
use crate::config::{Layer, Layers, TrueTuning, Tweaks};
use crate::file::{Document, Problems, Source, printable, rewrite};
use crate::level::Level;
use crate::run::link::{Link, SentLevel, SentRun, SentTheme, problem};
use crate::run::{Course, Replay};
use crate::theme::{Theme, ThemeName};

/// Of the name that a level goes by if it has no `name`.
const LONGEST_FILE_NAME: usize = 60;

impl Library {
    pub(crate) fn link_to(&self, course: &Course, run: Option<SentRun>) -> Result<Link, Problems> {
        let first = Layers { found: Some(Layer::first_defaults()), ..Layers::default() }.resolve()?;
        let tuning = Tweaks::between(&first.to_table(), &course.tuning.to_table()).to_overlay().to_string();
        let link = match &course.link {
            Some(link) => Link { tuning, run, ..Link::clone(link) },
            None => {
                let name = course.theme.name().to_string();
                let theme = SentTheme { name, file: course.theme.text().map(str::to_owned) };
                Link { level: self.sent_level(&course.level), tuning, theme, run }
            }
        };
        Ok(link)
    }

    fn sent_level(&self, level: &Level) -> SentLevel {
        let text = &level.source().text;
        let mut shipped = self.built_in.iter().filter(|_| self.manifest.is_built_in_game());
        match shipped.find(|shipped| Source::new("", shipped.text).text == *text) {
            Some(shipped) => SentLevel::BuiltIn { id: shipped.id.to_owned(), identity: level.identity },
            None => SentLevel::Written { name: level.name.clone(), text: text.clone() },
        }
    }

    /// Of the player's own configs, only `--config` and `--set` count.
    pub(crate) fn open_link(&self, link: Link) -> Result<Course, Problems> {
        let (level, route) = match &link.level {
            SentLevel::Written { name, text } => {
                let name: String = printable(name).chars().take(LONGEST_FILE_NAME).collect();
                (tuned(&Source::new(&format!("{name}.toml"), text), &link)?, None)
            }
            SentLevel::BuiltIn { id, identity } => {
                let shipped = self.find(id).ok_or_else(|| {
                    problem(
                        "the link is to a level that this version does not have",
                        "open it with a newer version",
                    )
                })?;
                let level = Level::parse(Source::new(&format!("{id}.toml"), shipped.text))?;
                // A level that has been remade since may need another tuning than it had.
                let is_same = level.identity == *identity;
                (if is_same { tuned(level.source(), &link)? } else { level }, shipped.route())
            }
        };
        let layers = Layers {
            found: Some(Layer::first_defaults()),
            true_tuning: TrueTuning::Fixed(Some(Layer::first_defaults())),
            chosen: self.layers.chosen.clone(),
            sets: self.layers.sets.clone(),
            ..Layers::default()
        };
        let course = Course::new(&link.level_id(), level, &layers)?;
        Ok(Course { theme: self.sent_theme(&link.theme)?, route, link: Some(Arc::new(link)), ..course })
    }

    fn sent_theme(&self, SentTheme { name, file }: &SentTheme) -> Result<Theme, Problems> {
        let name = ThemeName::parse(name).unwrap_or_default();
        let Some(text) = file else { return Ok(Theme::built_in(&name)) };
        self.themes.sent(&name, Document::parse(Source::new("the link's theme", text))?)
    }

    /// A link's level as a file of this game's. It loses a `theme` that this game lacks.
    pub(crate) fn own_copy(&self, level: &Level) -> Result<Source, Problems> {
        let source = level.source();
        if level.theme.as_ref().is_none_or(|name| self.themes.names().contains(name)) {
            return Ok(source.clone());
        }
        Ok(Source::new(&source.name, &rewrite(source, |level| drop(level.remove("theme")))?))
    }

    /// The run in a replay's text or a link, and its name: the sender's, or else the file's.
    pub(crate) fn named_replay(&self, source: Source) -> Result<(String, Replay), Problems> {
        if Link::is_in(&source.text) {
            let link = Link::parse(&source.text)?;
            return Ok((link.run.as_ref().map(SentRun::name).unwrap_or_default(), self.replay_in(link)?));
        }
        let stem = Path::new(&source.name).file_prefix().filter(|_| source.name != Source::PASTED);
        let name = stem.map_or("Replay".to_owned(), |stem| printable(&stem.to_string_lossy()));
        Ok((name, Replay::parse(source)?))
    }

    /// The run in a link, as a replay that carries the link's tuning.
    fn replay_in(&self, link: Link) -> Result<Replay, Problems> {
        let run = link.run.as_ref().map(SentRun::replay);
        let run = run.ok_or_else(|| {
            problem("the link holds no run", "ask for one that was shared from the results")
        })?;
        let course = self.open_link(link)?;
        let recording = course.under(&course.layers.true_ones())?.recording(run.inputs());
        Replay::parse(Source::new("the link's run", &recording.to_text()))
    }

    /// The links that are kept for the level `id`, the oldest first.
    pub(crate) fn links_to(&self, id: &str) -> impl DoubleEndedIterator<Item = Result<Link, Problems>> {
        let kept = self.received.iter().filter(move |kept| kept.level == id);
        kept.map(|kept| Ok(Link::parse(&kept.text)?))
    }
}

/// The level in `source`, with the link's tuning for its `[config]`.
fn tuned(source: &Source, link: &Link) -> Result<Level, Problems> {
    let tuning = Document::parse(Source::new("the link's tuning", &link.tuning))?.table;
    let text = rewrite(source, |level| match tuning.is_empty() {
        true => drop(level.remove("config")),
        false => drop(level.insert("config".to_owned(), tuning.into())),
    })?;
    Level::parse(Source::new(&source.name, &text))
}
