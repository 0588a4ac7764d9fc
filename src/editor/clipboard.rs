//! Copying, pasting and flipping what is selected.

use super::tool::{Selection, Tool};
use super::{Editor, complaint};
use crate::host::Clipboard;
use crate::level::edit::{Clip, Edit, Flip};

impl Editor {
    /// Says whether the selection is on the clipboard.
    pub(super) fn copy(&mut self, clipboard: &mut Clipboard) -> bool {
        let clip = match (self.tools.selection, self.tools.selected_object(&self.draft)) {
            (Some(Selection::Tiles(region)), _) => Clip::of(self.draft.level(), region),
            (_, Some((_, object))) => Clip::of_objects(vec![object]),
            _ => return self.say(Err(NOTHING_SELECTED.to_owned())),
        };
        let text = clip.to_text().map_err(|problem| problem.summary());
        let copied = text.and_then(|text| clipboard.set_text(text).map_err(out_of_reach));
        self.say(copied.map(|()| format!("Copied {}.", contents(&clip))))
    }

    /// Hangs what is on the clipboard from the pointer, until a click puts it down.
    pub(super) fn paste(&mut self, clipboard: &mut Clipboard) {
        let clip = clipboard.text().map_err(out_of_reach).and_then(|text| {
            Clip::parse(&text).map_err(|problems| match problems.first().and_then(|first| first.line()) {
                Some(line) => format!("Line {line} of the clipboard: {}", complaint(&problems)),
                None => format!("Cannot paste: {}", complaint(&problems)),
            })
        });
        match clip {
            Ok(clip) => {
                self.news = None;
                self.tools.take_tool(Tool::Select);
                self.tools.gesture = None;
                self.tools.selection = None;
                self.tools.pasting = Some(clip);
            }
            Err(complaint) => _ = self.say(Err(complaint)),
        }
    }

    pub(super) fn flip(&mut self, flip: Flip) {
        if let Some(clip) = &mut self.tools.pasting {
            *clip = clip.flipped(flip);
            return;
        }
        let edit = match (self.tools.selection, self.tools.selected_object(&self.draft)) {
            (Some(Selection::Tiles(region)), _) => Edit::Flip(region, flip),
            (_, Some((id, object))) => {
                let middle = object.body().centre();
                Edit::Change(id.index, object.flipped(flip, middle))
            }
            _ => {
                self.say(Err(NOTHING_SELECTED.to_owned()));
                return;
            }
        };
        self.tools.gesture = None;
        self.edit_alone(edit);
    }
}

const NOTHING_SELECTED: &str = "Nothing is selected. Press V, and click an object or drag round some tiles.";

fn out_of_reach(reason: String) -> String {
    format!("The clipboard cannot be used: {reason}")
}

fn contents(clip: &Clip) -> String {
    let objects = match clip.objects.as_slice() {
        [] => None,
        [only] => Some(format!("a {}", only.kind.key())),
        several => Some(format!("{} objects", several.len())),
    };
    let tiles = clip.has_tiles().then(|| format!("{} × {} tiles", clip.size().x, clip.size().y));
    tiles.into_iter().chain(objects).collect::<Vec<_>>().join(" and ")
}
