//! Tab goes from one box to the next on the same card. egui's own order would stop at every button and slider too.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, LayerId, Pos2, Response, TextEdit};

use crate::math::sort_by;

#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    card: LayerId,
    middle: Pos2,
}

/// Makes a box one that Tab stops at.
pub(crate) fn tab_stop(response: &Response) {
    let stop = Stop { id: response.id, card: response.layer_id, middle: response.rect.center() };
    response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Stop>>(Id::NULL).push(stop));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

#[derive(Default)]
pub(super) struct TabOrder {
    /// The boxes of the last frame, in reading order.
    stops: Vec<Stop>,
    /// The box that had the keyboard when Tab was pressed. That press waits while the box gives its value.
    leaving: Option<Id>,
    entering: Option<Id>,
}

impl TabOrder {
    /// Call when a press ends the typing in a box, with that box if the press was Tab.
    pub(super) fn leave(&mut self, left: Option<Id>) {
        self.leaving = left;
    }

    /// Call when a press of Tab is due. Says whether it leads to a box: past the last one, it leads back to the game.
    pub(super) fn advance(&mut self, backwards: bool) -> bool {
        let left = self.leaving.take().and_then(|id| self.stops.iter().position(|stop| stop.id == id));
        self.entering = left.and_then(|left| {
            let is_near = |stop: &&Stop| stop.card == self.stops[left].card;
            let next = match backwards {
                true => self.stops[..left].iter().rfind(is_near),
                false => self.stops[left + 1..].iter().find(is_near),
            };
            next.map(|stop| stop.id)
        });
        self.entering.is_some()
    }

    pub(super) fn begin_pass(&mut self, egui: &egui::Context) {
        let Some(id) = self.entering.take() else { return };
        egui.memory_mut(|memory| memory.request_focus(id));
        // All of its text is selected, as after a click, so that typing replaces it.
        let mut state = TextEdit::load_state(egui, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX / 2))));
        state.store(egui, id);
    }

    pub(super) fn end_pass(&mut self, egui: &egui::Context) {
        self.stops = egui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        let place = |stop: &Stop| (stop.middle.y.round() as i32, stop.middle.x as i32);
        sort_by(&mut self.stops, |a, b| place(a).cmp(&place(b)));
    }
}
