//! Live reload: a saved config, level or theme comes into play, and a mistake in one stays on screen instead.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align2, RichText, vec2};
use strum::VariantArray;

use crate::config::{Layer, Layers};
use crate::file::{Problem, Problems, Source, printable};
use crate::level::Level;
use crate::run::{Course, Library};
use crate::shell::context::Context;
use crate::shell::gui::style::{DANGER, HOLD};
use crate::shell::gui::widgets::{card, note, problem_lines};
use crate::shell::session::Session;
use crate::theme::Theme;
use crate::workbench::watcher::{LOOK_EVERY, Watcher};
use crate::workbench::{folder, same_files};

const NEWS_TIME: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum FileRole {
    FoundConfig,
    ChosenConfig,
    Level,
}

impl FileRole {
    /// The file in this role, and what it said when it was loaded.
    fn file<'a>(self, library: &'a Library, course: Option<&'a Course>) -> Option<(PathBuf, &'a Source)> {
        match self {
            Self::FoundConfig => {
                library.folder.as_ref()?;
                Some((folder::within(library, "config.toml"), library.layers.found.as_ref()?.source()?))
            }
            Self::ChosenConfig => {
                library.layers.chosen.as_ref()?.source().map(|source| (source.name.as_str().into(), source))
            }
            Self::Level => Some((course?.path.clone()?, course?.level.source())),
        }
    }

    fn load(
        self,
        source: Source,
        library: &mut Library,
        session: Option<&mut Session>,
    ) -> Result<(), Problems> {
        let mut layers = library.layers.clone();
        let mut level = None;
        match self {
            Self::FoundConfig => layers.found = Some(Layer::parse(source)?),
            Self::ChosenConfig => layers.chosen = Some(Layer::parse(source)?),
            Self::Level => level = Some(Level::parse(source)?),
        }
        match session {
            Some(session) => {
                let Course { id, path, .. } = session.course();
                let theme =
                    level.as_ref().map(|level| library.theme_of(id, level, path.as_deref())).transpose()?;
                refit(session, level, &layers)?;
                theme.into_iter().for_each(|theme| session.restyle(theme));
            }
            None => drop(layers.resolve()?),
        }
        library.layers = layers;
        Ok(())
    }
}

/// Plays on in this version of the level. On a problem nothing changes.
pub(super) fn load_level(
    source: Source,
    library: &mut Library,
    session: &mut Session,
) -> Result<(), Problems> {
    FileRole::Level.load(source, library, Some(session))
}

/// Carries on under `layers`, and in `level` if there is a new one. On a problem nothing changes.
pub(super) fn refit(session: &mut Session, level: Option<Level>, layers: &Layers) -> Result<(), Problems> {
    let old = session.course();
    let layers = Layers { replay: old.layers.replay.clone(), ..layers.clone() };
    session.swap(match level {
        Some(level) => Course {
            path: old.path.clone(),
            route: old.route.clone(),
            ..Course::new(&old.id, level, &layers)?
        },
        None => old.under(&layers)?,
    });
    Ok(())
}

struct Watched {
    watcher: Watcher,
    /// A save that is not in play yet.
    waiting: Option<Result<Source, Problem>>,
    problems: Problems,
}

#[derive(Default)]
pub(super) struct Reload {
    files: BTreeMap<FileRole, Watched>,
    /// What is wrong with the files of the theme on show.
    theme_problems: Problems,
    since_look: f32,
    /// The level that was last seen in play, to tell when the player has gone to another.
    level: Option<Arc<Level>>,
    /// What was reloaded last, and for how much longer to say so.
    news: Option<(String, f32)>,
    pub(super) count: usize,
}

impl Reload {
    pub(super) fn update(
        &mut self,
        mut session: Option<&mut Session>,
        theme: Option<&Theme>,
        context: &mut Context,
    ) {
        self.since_look += context.elapsed;
        if self.since_look >= LOOK_EVERY {
            self.since_look = 0.0;
            self.follow(session.as_deref_mut(), &context.library);
            self.look(session.as_deref_mut(), &mut context.library);
            self.theme_problems =
                theme.map(|theme| context.library.themes.problems_of(theme)).unwrap_or_default();
            self.level = session.map(|session| session.course().level.clone());
        }
        self.show(context);
    }

    pub(super) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.files.values().flat_map(|file| file.problems.iter()).chain(self.theme_problems.iter())
    }

    /// Watches the files that are in play now.
    fn follow(&mut self, mut session: Option<&mut Session>, library: &Library) {
        if self.level.as_ref().map(Arc::as_ptr)
            != session.as_ref().map(|session| Arc::as_ptr(&session.course().level))
        {
            self.files.remove(&FileRole::Level);
        }
        // A level that waited under a replay has missed what was loaded meanwhile.
        if let Some(session) =
            session.as_deref_mut().filter(|session| !same_files(&session.course().layers, &library.layers))
        {
            let _keeps_its_own_if_they_clash = refit(session, None, &library.layers);
        }
        for &role in FileRole::VARIANTS {
            let Some((path, known)) = role.file(library, session.as_deref().map(|session| session.course()))
            else {
                self.files.remove(&role);
                continue;
            };
            if self.files.get(&role).is_none_or(|watched| watched.watcher.path != path) {
                let watcher = Watcher::new(path, known.clone());
                self.files.insert(role, Watched { watcher, waiting: None, problems: Problems::default() });
            }
        }
    }

    fn look(&mut self, mut session: Option<&mut Session>, library: &mut Library) {
        let mut saved = self.look_at_themes(session.as_deref_mut(), library);
        for file in self.files.values_mut() {
            if let Some(reading) = file.watcher.look() {
                file.waiting = Some(reading);
                saved = true;
            }
        }
        // Twice round, as a save of one file may be what mends a clash that was blamed on another.
        for role in [FileRole::VARIANTS; 2].into_iter().flatten().filter(|_| saved) {
            let Some(file) = self.files.get_mut(role) else { continue };
            let Some(reading) = file.waiting.clone() else { continue };
            let loaded = reading
                .map_err(Problems::from)
                .and_then(|source| role.load(source, library, session.as_deref_mut()));
            file.problems = loaded.err().unwrap_or_default();
            if file.problems.is_empty() {
                let name = file.watcher.path.file_name().unwrap_or_default().display().to_string();
                file.waiting = None;
                self.announce(&name);
            }
        }
    }

    /// Says whether any theme has a new look.
    fn look_at_themes(&mut self, session: Option<&mut Session>, library: &Library) -> bool {
        let reloaded = library.themes.reload();
        reloaded.iter().for_each(|name| self.announce(&name.file()));
        if let Some(session) = session
            && let Some(theme) = library.themes.newer(&session.course().theme)
        {
            session.restyle(theme);
        }
        !reloaded.is_empty()
    }

    fn announce(&mut self, name: &str) {
        self.flash(&format!("Reloaded {name}"));
        self.count += 1;
    }

    /// Shows a few words in the corner for a moment.
    pub(super) fn flash(&mut self, news: &str) {
        self.news = Some((printable(news), NEWS_TIME));
    }

    fn show(&mut self, context: &mut Context) {
        self.news.iter_mut().for_each(|(_, left)| *left -= context.elapsed);
        self.news.take_if(|(_, left)| *left <= 0.0);
        let first = self.problems().next();
        let count = self.problems().count();
        if first.is_none() && self.news.is_none() {
            return;
        }
        let egui = context.gui.context();
        card(&egui, "reload", Align2::RIGHT_TOP, vec2(-12.0, 76.0), |ui| match (first, &self.news) {
            (Some(problem), _) => {
                ui.set_width((egui.screen_rect().width() - 44.0).min(380.0));
                ui.label(RichText::new(problem.place().to_string()).color(DANGER));
                problem_lines(ui, problem);
                let more = if count > 1 { format!("And {} more. ", count - 1) } else { String::new() };
                note(ui, &format!("{more}The last good version is still in play."));
            }
            (None, news) => news.iter().for_each(|(news, _)| {
                drop(ui.add(egui::Label::new(RichText::new(news).color(HOLD)).extend()))
            }),
        });
    }
}
