//! The cards that stand round the level, and where each goes.

mod card_change;
mod level_card;
mod minimap;
mod object_card;
mod palette;
mod recipes;
mod status;
mod theme_choice;
mod toolbar;

use egui::{Align2, Area, Id, Rect, ScrollArea, Ui, vec2};

pub(super) use self::level_card::LevelPage;
use super::commands::Command;
use super::tool::Cursor;
use super::{Editor, View};
use crate::shell::gui::style;
use crate::shell::gui::widgets::{GAP, SURROUND, card};

const PALETTE_WIDTH: f32 = 136.0;
const INSPECTOR_WIDTH: f32 = 256.0;
/// The config's names are longer than an object's.
const CONFIG_WIDTH: f32 = 350.0;
/// In a narrower window the toolbar takes two rows.
const ONE_ROW_WIDTH: f32 = 1270.0;
const ROW: f32 = 22.0;
const BAR: f32 = ROW + SURROUND;
/// What a card's frame adds to its height.
const FRAME: f32 = SURROUND - 2.0 * GAP;

fn toolbar_height(window: Rect) -> f32 {
    if window.width() < ONE_ROW_WIDTH { BAR + ROW + 5.0 } else { BAR }
}

/// The part of the window between the palette and the bars.
fn free_part(window: Rect) -> Rect {
    let corner = vec2(PALETTE_WIDTH + SURROUND, toolbar_height(window));
    Rect::from_min_max(window.min + corner, window.max - vec2(GAP, BAR))
}

fn column(ui: &mut Ui, width: f32, height: f32, fill: impl FnOnce(&mut Ui)) {
    ui.set_width(width);
    ui.set_max_height(height - FRAME);
    ScrollArea::vertical().drag_to_scroll(false).show(ui, fill);
}

impl Editor {
    /// The part of the window that the level is fitted into. The inspector and the minimap may cover corners of it.
    pub(super) fn clear_part(&self, window: Rect) -> Rect {
        let mut clear = free_part(window);
        if self.playtest.is_some() {
            clear.max.x -= INSPECTOR_WIDTH + FRAME + GAP;
        }
        clear
    }

    pub(super) fn show_cards(
        &mut self,
        egui: &egui::Context,
        pointer: Option<Cursor>,
        commands: &mut Vec<Command>,
    ) {
        let window = egui.screen_rect();
        let mut free = free_part(window);
        card(egui, "palette", Align2::LEFT_TOP, vec2(GAP, free.top()), |ui| {
            column(ui, PALETTE_WIDTH, free.height(), |ui| self.palette(ui, commands))
        });
        if self.shows(View::Minimap) {
            card(egui, "minimap", Align2::RIGHT_BOTTOM, vec2(-GAP, -BAR), |ui| self.minimap(ui, commands));
            free.max.y -= minimap::size(&self.draft.level().map).y + FRAME + GAP;
        }
        self.show_inspector(egui, free, commands);
        card(egui, "toolbar", Align2::LEFT_TOP, vec2(GAP, GAP), |ui| {
            ui.set_width(window.width() - SURROUND);
            if window.width() < ONE_ROW_WIDTH {
                ui.horizontal(|ui| self.editing_buttons(ui, commands));
                ui.horizontal(|ui| self.testing_buttons(ui, commands));
            } else {
                ui.horizontal(|ui| {
                    self.editing_buttons(ui, commands);
                    ui.separator();
                    self.testing_buttons(ui, commands);
                });
            }
        });
        card(egui, "status", Align2::LEFT_BOTTOM, vec2(GAP, -GAP), |ui| {
            ui.set_width(window.width() - SURROUND);
            ui.horizontal(|ui| self.status_line(ui, pointer));
        });
    }

    fn show_inspector(&mut self, egui: &egui::Context, free: Rect, commands: &mut Vec<Command>) {
        let width = match (self.tools.selected_object(&self.draft), self.level_page) {
            (None, _) if !self.inspecting && self.playtest.is_none() => return,
            (None, LevelPage::Config) if self.inspecting => CONFIG_WIDTH,
            _ => INSPECTOR_WIDTH,
        };
        // It stands over the level, so it can be dragged aside. A window of another width puts it back.
        let area = Area::new(Id::new(("inspector", free.width() as u32))).pivot(Align2::RIGHT_TOP);
        area.default_pos(free.right_top()).fade_in(false).show(egui, |ui| {
            style::card(egui)
                .show(ui, |ui| column(ui, width, free.height(), |ui| self.inspector(ui, commands)))
        });
    }

    fn inspector(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some((id, object)) = self.tools.selected_object(&self.draft) else {
            return match &mut self.playtest {
                Some(playtest) if !self.inspecting => playtest.card(ui, self.draft.level().medals, commands),
                _ => self.level_card(ui, commands),
            };
        };
        object_card::show(ui, id, &object, self.draft.level(), commands);
    }
}
