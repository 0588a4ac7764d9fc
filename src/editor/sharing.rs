//! Levels on their way out of the editor and into it: links, downloads and opened files.

use super::Editor;
use super::browse::free_path;
use super::shelf::name_of;
use crate::file::{Problems, Source};
use crate::host;
use crate::level::Level;
use crate::level::edit::Draft;
use crate::shell::context::Context;
use crate::shell::scene::Transition;
use crate::shell::share::ShareSheet;

impl Editor {
    /// With the designer's latest finished try-out, if that still finishes.
    pub(super) fn share(&mut self, context: &Context) -> Option<Transition> {
        self.refresh(context);
        let course = self.preview.course.as_ref().ok()?;
        self.tools.gesture = None;
        Transition::push(ShareSheet::new(course, self.finished_run.clone(), context))
    }

    pub(super) fn download(&mut self) {
        let name = format!("{}.toml", name_of(&self.file.path));
        host::offer_download(&name, self.draft.text());
        self.say(Ok(format!("Downloaded {name}.")));
    }

    /// The level in `source` under a name that is free, and not saved yet.
    pub(super) fn open_copy(source: Source, context: &Context) -> Result<Self, Problems> {
        let level = Level::parse(source)?;
        let blank = Self::open(&free_path(&level.plain_name(), context), context)?;
        Ok(Self { draft: Draft::new(level), ..blank })
    }
}
