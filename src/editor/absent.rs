//! A browser has no files to edit, so the editor is left out of its download.

use std::path::Path;

use crate::shell::context::Context;
use crate::shell::scene::Scene;

pub(crate) fn open_editor(_path: Option<&Path>, context: &mut Context) -> Option<Box<dyn Scene>> {
    context.notices.tell("The level editor is part of the desktop game.");
    None
}
