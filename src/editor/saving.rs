//! Saving, loading and leaving, so that nothing is lost without asking.

use super::Editor;
use super::commands::PendingAction;
use super::dialog::Dialog;
use crate::file::Problems;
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
            let unlisted = self.from_menu && folder::establish(&mut context.library).is_err();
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
            PendingAction::Open(path) => {
                match Self::open(&path, context) {
                    Ok(editor) => {
                        let views = std::mem::take(&mut self.views);
                        *self = Self { from_menu: true, pointer: self.pointer, views, ..editor }
                    }
                    Err(problems) => _ = self.say(Err(problems.summary())),
                }
                return None;
            }
        };
        self.discarding = true;
        Some(transition)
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
