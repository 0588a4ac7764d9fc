//! Finds room on the screen for a plate of words, where it hides nothing that the player needs.

use macroquad::math::Rect;

use crate::shell::context::Context;

/// Left free along the bottom for a notice.
const NOTICE_ROOM: f32 = 56.0;

/// How far down the screen a plate over the level may reach.
pub(crate) fn lowest_edge(context: &Context) -> f32 {
    let screen = context.screen;
    (context.level_window(true).y / screen.scale).min(screen.size.y - NOTICE_ROOM)
}

/// How much of the `wanted` areas a plate would hide, in square units.
pub(crate) fn hidden_by(plate: Rect, wanted: &[Rect]) -> f32 {
    wanted.iter().filter_map(|area| area.intersect(plate)).map(|part| part.w * part.h).sum()
}

/// The first of `places` among those that hide the least.
pub(crate) fn clearest(places: &[Rect], wanted: &[Rect]) -> Rect {
    let hidden = |place: &Rect| hidden_by(*place, wanted);
    places.iter().copied().min_by(|a, b| hidden(a).total_cmp(&hidden(b))).unwrap_or_default()
}
