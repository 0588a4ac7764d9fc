//! Saving, loading and leaving, so that nothing is lost without asking.

use super::Editor;
use super::commands::PendingAction;
use super::dialog::Dialog;
use crate::file::Problems;
use crate::host::IS_BROWSER;
use crate::shell::context::Context;
use crate::shell::scene::Transition;
use crate::workbench::folder;
use crate::workbench::watcher::LOOK_EVERY;

impl Editor {
    pub(super) fn save(&mut self, then: Option<PendingAction>, context: &mut Context) -> Option<Transition> {
        if self.file.changed_on_disk() {
            self.dialog = Some(Dialog::ChangedOnDisk(then));
            return None;
        }
        self.overwrite(then, context)
    }

    pub(super) fn overwrite(
        &mut self,
        then: Option<PendingAction>,
        context: &mut Context,
    ) -> Option<Transition> {
        let saved = self.file.save(&self.draft).map_err(Problems::from).map(|()| {
            let unlisted = self.from_menu && !IS_BROWSER && folder::establish(&mut context.library).is_err();
            let caveat = if unlisted {
                " Level select will not list it: the config.toml here is not the game's."
            } else {
                ""
            };
            format!("Saved {}.{caveat}", self.file.name())
        });
        let action = self.tell(saved).then_some(then)??;
        self.proceed(action, context)
    }

    pub(super) fn load(&mut self) {
        let loaded = self.file.load(&mut self.draft);
        self.tools.gesture = None;
        self.tools.selection = None;
        self.tell(loaded.map(|()| format!("Reloaded {}.", self.file.name())));
    }

    pub(super) fn proceed(&mut self, action: PendingAction, context: &Context) -> Option<Transition> {
        let transition = match action {
            PendingAction::Close => Transition::Pop,
            PendingAction::Quit => Transition::Restart(Vec::new()),
            PendingAction::Open(path) => return self.turn_to(Self::open(&path, context)),
            PendingAction::Copy(source) => return self.turn_to(Self::open_copy(source, context)),
        };
        self.discarding = true;
        Some(transition)
    }

    fn turn_to(&mut self, opened: Result<Self, Problems>) -> Option<Transition> {
        match opened {
            Ok(editor) => {
                let views = std::mem::take(&mut self.views);
                *self = Self { from_menu: true, pointer: self.pointer, views, ..editor }
            }
            Err(problems) => _ = self.say(Err(problems.summary())),
        }
        None
    }

    /// In a browser, once for each change. If another tab has written the same draft, the designer is asked.
    pub(super) fn autosave(&mut self) {
        if !IS_BROWSER || !self.file.has_unsaved(&self.draft) || self.autosaved == self.draft.text() {
            return;
        }
        self.draft.text().clone_into(&mut self.autosaved);
        if self.file.changed_on_disk() {
            self.dialog = Some(Dialog::ChangedOnDisk(None));
        } else if let Err(problem) = self.file.save(&self.draft) {
            self.tell(Err(problem.into()));
        }
    }

    /// Follows the file while there is nothing here to lose. Otherwise saving asks.
    pub(super) fn watch_file(&mut self, elapsed: f32) {
        self.since_look += elapsed;
        if self.since_look >= LOOK_EVERY {
            self.since_look = 0.0;
            if self.file.watcher.look().is_some() && self.file.changed_on_disk() {
                if self.file.has_unsaved(&self.draft) {
                    let name = self.file.name();
                    self.say(Err(format!("{name} has changed on disk. Saving will ask what to keep.")));
                } else {
                    self.load();
                }
                // A mistake in the file stays on screen until it is mended or something else is done.
                self.news
                    .iter_mut()
                    .filter(|news| news.outcome.is_err())
                    .for_each(|news| news.left = f32::INFINITY);
            }
        }
    }
}
