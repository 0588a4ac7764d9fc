//! Carrying commands out.

use macroquad::math::vec2;

use super::Editor;
use super::browse::Browse;
use super::commands::{Command, PendingAction};
use super::dialog::Dialog;
use super::tool::{Selection, Tool};
use crate::level::Cell;
use crate::level::edit::{Draft, Edit};
use crate::shell::context::Context;
use crate::shell::scene::Transition;

impl Editor {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Edit(edit) => self.edit(Some(edit)),
            Command::Refuse(complaint) => _ = self.say(Err(complaint)),
            Command::Take(tool) => self.tools.take_tool(tool),
            Command::SelectAll => {
                self.tools.take_tool(Tool::Select);
                self.tools.selection = Some(Selection::Tiles(self.draft.level().map.region()));
            }
            Command::Delete => self.delete(),
            Command::Cut if self.copy(&mut context.gui.clipboard) => self.delete(),
            Command::Copy => _ = self.copy(&mut context.gui.clipboard),
            Command::Paste => self.paste(&mut context.gui.clipboard),
            Command::Flip(flip) => self.flip(flip),
            Command::LetGo => self.tools.let_go(),
            Command::Undo => self.travel(Draft::undo),
            Command::Redo => self.travel(Draft::redo),
            Command::Fit => self.camera.fit(),
            Command::Zoom(notches) => self.camera.zoom(notches, None),
            Command::LookAt(point) => self.camera.look_at(point),
            Command::Toggle(view) => self.toggle(view),
            Command::TryOut(from) => return self.try_out(from, context),
            Command::Solve(from) => self.solve(from, context),
            Command::Watch => return self.watch_route(),
            Command::Playtest => self.run_playtest(context),
            Command::ClosePlaytest => self.playtest = None,
            Command::WatchFinding(finding) => return self.watch_finding(finding),
            Command::Browse => self.dialog = Some(Dialog::Browse(Browse::new(context))),
            Command::Close => return self.obey(Command::Leave(PendingAction::Close), context),
            Command::Save => return self.save(None, context),
            Command::Download => self.download(),
            Command::Share => return self.share(context),
            Command::SaveAndProceed(action) => return self.save(Some(action), context),
            Command::Leave(action) if self.file.has_unsaved(&self.draft) => {
                self.dialog = Some(Dialog::Unsaved(action))
            }
            Command::Leave(action) | Command::Proceed(action) => return self.proceed(action, context),
            Command::Overwrite(action) => return self.overwrite(action, context),
            Command::Load => self.load(),
            Command::Cut | Command::Cancel => {}
        }
        None
    }

    pub(super) fn edit(&mut self, edit: Option<Edit>) {
        let Some(mut edit) = edit else { return };
        // From the first edit on, the view stays under the pointer: it follows neither a moved start nor a pulled edge.
        self.camera.hold_still();
        let new_signals = match &mut edit {
            Edit::Paste(clip, _) => clip.rename_signals_for(self.draft.level()),
            _ => Vec::new(),
        };
        let origin = self.draft.extent_after(&edit).min;
        if let Err(problems) = self.draft.apply(&edit) {
            self.tell(Err(problems));
            return;
        }
        self.news = None;
        if origin != Cell::ORIGIN {
            // The tiles have new coordinates, and should stay where they are on screen.
            self.camera.viewport.framing.centre -= vec2(origin.x as f32, origin.y as f32);
            self.trails.clear();
        }
        match edit {
            Edit::Resize(_) => self.tools.selection = None,
            Edit::Paste(clip, at) => self.tools.select_pasted(&self.draft, &clip, at - origin),
            _ => {}
        }
        if !new_signals.is_empty() {
            self.say(Ok(format!(
                "The pasted machines have a signal of their own: {}.",
                new_signals.join(", ")
            )));
        }
    }

    /// As a step of undo of its own.
    pub(super) fn edit_alone(&mut self, edit: Edit) {
        self.draft.close_step();
        self.edit(Some(edit));
        self.draft.close_step();
    }

    fn delete(&mut self) {
        if let Some(edit) = self.tools.delete() {
            self.edit_alone(edit);
        }
    }

    fn travel(&mut self, way: fn(&mut Draft)) {
        self.news = None;
        self.tools.gesture = None;
        self.tools.selection.take_if(|selection| matches!(selection, Selection::Tiles(_)));
        way(&mut self.draft);
    }
}
