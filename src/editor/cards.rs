//! The editor's toolbar, palette, inspector and status line.

use egui::{Align, Align2, Area, Button, Id, Label, Layout, Rect, RichText, ScrollArea, Ui, vec2};
use toml::{Table, Value};

use super::tool::{Cursor, Selection, Tool};
use super::{Command, Editor, card_change, swatch};
use crate::file::{Declared, KeyPath, Kind};
use crate::level::edit::{Edit, Region};
use crate::level::{LevelKeys, Map, ObjectKind, Tile};
use crate::shell::gui::style::{self, ACCENT, DANGER, HOLD, INK, MUTED, RAISED};
use crate::shell::gui::widgets::{GAP, SURROUND, card, main_button, note, title, toggle};
use crate::workbench::form::{Form, NumberBox};

const PALETTE_WIDTH: f32 = 136.0;
const INSPECTOR_WIDTH: f32 = 256.0;

const BAR: f32 = 22.0 + SURROUND;

pub(super) const TOOLS: [(Tool, &str, char); 4] = [
    (Tool::Paint, "Paint", 'b'),
    (Tool::Rectangle, "Rectangle", 'r'),
    (Tool::Fill, "Fill", 'f'),
    (Tool::Select, "Select", 'v'),
];

/// The part of the window that the level is fitted into. The inspector may cover a corner of it.
pub(super) fn free_part(window: Rect) -> Rect {
    Rect::from_min_max(window.min + vec2(PALETTE_WIDTH + SURROUND, BAR), window.max - vec2(GAP, BAR))
}

impl Editor {
    pub(super) fn show_cards(
        &mut self,
        egui: &egui::Context,
        pointer: Option<Cursor>,
        commands: &mut Vec<Command>,
    ) {
        let window = egui.screen_rect();
        let column = |ui: &mut Ui, width, fill: &mut dyn FnMut(&mut Ui)| {
            ui.set_width(width);
            ui.set_max_height(window.height() - 2.0 * BAR - 22.0);
            ScrollArea::vertical().drag_to_scroll(false).show(ui, fill);
        };
        card(egui, "palette", Align2::LEFT_TOP, vec2(GAP, BAR), |ui| {
            column(ui, PALETTE_WIDTH, &mut |ui| self.palette(ui))
        });
        if self.inspecting || self.tools.selected_object(&self.draft).is_some() {
            // It stands over the level, so it can be dragged aside. A window of another width puts it back.
            let area = Area::new(Id::new(("inspector", window.width() as u32))).pivot(Align2::RIGHT_TOP);
            let area = area.default_pos(window.right_top() + vec2(-GAP, BAR)).fade_in(false);
            area.show(egui, |ui| {
                style::card(egui)
                    .show(ui, |ui| column(ui, INSPECTOR_WIDTH, &mut |ui| self.inspector(ui, commands)))
            });
        }
        let bar = |name, corner: Align2, fill: &mut dyn FnMut(&mut Ui)| {
            card(egui, name, corner, vec2(GAP, -corner.y().to_sign() * GAP), |ui| {
                ui.set_width(window.width() - SURROUND);
                ui.horizontal(fill);
            });
        };
        bar("toolbar", Align2::LEFT_TOP, &mut |ui| self.toolbar(ui, commands));
        bar("status", Align2::LEFT_BOTTOM, &mut |ui| self.status_line(ui, pointer));
    }

    fn toolbar(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let unsaved = self.file.has_unsaved(&self.draft);
        let mut offer = |ui: &mut Ui, button: Button, enabled: bool, help: &str, command: Command| {
            commands.extend(ui.add_enabled(enabled, button).on_hover_text(help).clicked().then_some(command));
        };
        offer(ui, Button::new("Close"), true, "Leave the editor (Esc)", Command::Close);
        offer(ui, Button::new("Open"), true, "Open another level, or start one (Ctrl+O)", Command::Browse);
        offer(
            ui,
            if unsaved { main_button("Save") } else { Button::new("Save") },
            true,
            "Ctrl+S",
            Command::Save,
        );
        ui.separator();
        offer(ui, Button::new("Undo"), self.draft.can_undo(), "Ctrl+Z", Command::Undo);
        offer(ui, Button::new("Redo"), self.draft.can_redo(), "Ctrl+Y", Command::Redo);
        offer(ui, Button::new("Fit"), true, "Show the whole level (Home)", Command::Fit);
        ui.separator();
        offer(
            ui,
            Button::new("Play"),
            true,
            "Play from the start (Shift+Enter). Enter plays from the pointer.",
            Command::Play(None),
        );
        let solve = Button::new(if self.search.is_running() { "Stop" } else { "Solve" });
        offer(ui, solve, true, "Look for a route to the goal (Ctrl+Enter)", Command::Solve);
        if self.search.route().is_some() {
            offer(ui, Button::new("Watch"), true, "Play what the solver found", Command::Watch);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(toggle("Level".into(), self.inspecting))
                .on_hover_text("Its name, theme, size and medals")
                .clicked()
            {
                self.inspecting = !self.inspecting || self.tools.selection.is_some();
                self.tools.selection = None;
            }
            unsaved.then(|| ui.label(RichText::new("unsaved").color(ACCENT)));
            ui.add(Label::new(RichText::new(self.file.name()).color(MUTED)).truncate());
        });
    }

    fn palette(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let tools = TOOLS
            .map(|(tool, name, key)| (tool, name.to_owned(), format!("Key {}", key.to_ascii_uppercase())));
        self.tool_buttons(ui, &tools);
        ui.add_space(6.0);
        note(ui, "Tiles");
        for row in Tile::ALL.chunks(4) {
            ui.horizontal(|ui| {
                for &tile in row {
                    let chosen =
                        self.tools.tile == tile && !matches!(self.tools.tool, Tool::Select | Tool::Place(_));
                    let button = Button::new("")
                        .fill(if chosen { INK } else { RAISED })
                        .stroke((if chosen { 2.0f32 } else { 0.0 }, ACCENT));
                    let button = ui.add_sized([31.0, 31.0], button);
                    swatch::draw(ui.painter(), button.rect.shrink(6.5), tile);
                    if button
                        .on_hover_text(format!("{}: type {}", swatch::name(tile), tile.symbol()))
                        .clicked()
                    {
                        self.tools.take_tile(tile);
                    }
                }
            });
        }
        ui.add_space(6.0);
        note(ui, "Objects");
        self.tool_buttons(
            ui,
            &Vec::from_iter(
                ObjectKind::ALL
                    .iter()
                    .map(|&kind| (Tool::Place(kind), title(kind.key()), kind.help().to_owned())),
            ),
        );
    }

    fn tool_buttons(&mut self, ui: &mut Ui, tools: &[(Tool, String, String)]) {
        for row in tools.chunks(2) {
            ui.horizontal(|ui| {
                for (tool, name, help) in row {
                    let button = toggle(RichText::new(name).size(12.5), self.tools.tool == *tool);
                    if ui.add_sized([66.0, 26.0], button).on_hover_text(help).clicked() {
                        self.tools.take_tool(*tool);
                    }
                }
            });
        }
    }

    fn inspector(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some((id, object)) = self.tools.selected_object(&self.draft) else {
            return self.level_keys(ui, commands);
        };
        ui.horizontal(|ui| {
            ui.heading(title(id.kind.key()));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                commands.extend(ui.button("Delete").clicked().then_some(Command::Delete))
            });
        });
        let mut changed = object.clone();
        let path = KeyPath::from(id.kind.key()).index(id.index);
        ui.push_id(path.to_string(), |ui| {
            Form::default().fields(ui, id.kind.fields(), &path, &mut changed.keys)
        });
        if changed != object {
            let signal = self.draft.level().signals.first().map_or("gate", String::as_str);
            commands.push(Command::Edit(Edit::Change(
                id.index,
                card_change::completed(&object, changed, signal),
            )));
        }
    }

    fn level_keys(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.heading("Level");
        let mut written = self.draft.keys().clone();
        let map = self.draft.level().map.region();
        written.entry("name").or_insert_with(|| self.draft.level().name.as_str().into());
        let names = ["name", "lateness", "medals"];
        let mut keys: Table =
            names.iter().filter_map(|&name| Some((name.to_owned(), written.get(name)?.clone()))).collect();
        let fields = LevelKeys::KIND.fields().iter().filter(|field| names.contains(&field.name));
        let (medals, plain): (Vec<_>, Vec<_>) =
            fields.partition(|field| matches!(field.kind, Kind::Table(_)));
        Form::default().fields(ui, plain, &KeyPath::default(), &mut keys);
        let chosen = super::theme_choice::show(ui, &self.preview.themes, self.preview.theme.name());
        commands.extend(chosen.map(Command::Edit));

        let mut size = map.size();
        ui.horizontal(|ui| {
            ui.label("Size").on_hover_text("Or pull any edge of the map.");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (side, word) in [(&mut size.y, " high"), (&mut size.x, " wide")] {
                    // Only the final size is applied, or a drag that dipped on its way would cut tiles off.
                    let memory = ui.id().with(word);
                    let mut shown = ui.data_mut(|data| data.remove_temp(memory)).unwrap_or(f64::from(*side));
                    let typed = NumberBox {
                        allowed: 1.0..=Map::LONGEST_SIDE as f64,
                        whole: true,
                        prefix: "",
                        suffix: word,
                        speed: 0.25,
                        size: vec2(66.0, 22.0),
                    };
                    if typed.show(ui, &mut shown).dragged() {
                        ui.data_mut(|data| data.insert_temp(memory, shown))
                    } else {
                        *side = shown as i32
                    }
                }
            });
        });
        commands.extend(
            (size != map.size())
                .then(|| Command::Edit(Edit::Resize(Region { max: map.max + size - map.size(), ..map }))),
        );

        let mut has_medals = keys.contains_key("medals");
        if ui.checkbox(&mut has_medals, "Medals").changed() && keys.remove("medals").is_none() {
            let times = [("gold", 20.0), ("silver", 30.0), ("bronze", 45.0)]
                .map(|(medal, time)| (medal.to_owned(), time.into()));
            keys.insert("medals".to_owned(), Value::Table(times.into_iter().collect()));
        }
        if let Some(Value::Table(times)) = keys.get_mut("medals") {
            Form::default().fields(
                ui,
                medals.iter().flat_map(|field| field.kind.fields()),
                &"medals".into(),
                times,
            );
        }
        let changed = names.into_iter().filter(|&name| keys.get(name) != written.get(name));
        commands.extend(changed.map(|name| Command::Edit(Edit::Set(name, keys.get(name).cloned()))));
    }

    fn status_line(&self, ui: &mut Ui, pointer: Option<Cursor>) {
        let unplayable = self.preview.course.as_ref().err().map(super::complaint);
        let (text, colour) = match (&self.news, unplayable, self.search.report()) {
            (Some((Ok(news), _)), ..) => (news.clone(), HOLD),
            (Some((Err(complaint), _)), ..) => (complaint.clone(), DANGER),
            (None, Some(complaint), _) | (None, None, Some(Err(complaint))) => (complaint, DANGER),
            (None, None, Some(Ok(report))) => (report, HOLD),
            (None, None, None) => (self.hint().to_owned(), MUTED),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            pointer.map(|cursor| note(ui, &format!("{:.1}, {:.1}", cursor.at.x, cursor.at.y)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(text).color(colour)).truncate())
            });
        });
    }

    fn hint(&self) -> &'static str {
        match (self.tools.tool, self.tools.selection) {
            (Tool::Place(_), _) => "Click to place it. Shift places it off the half tiles.",
            (Tool::Select, None) => "Click an object, or drag round some tiles.",
            (Tool::Select, Some(Selection::Tiles(_))) => "Drag to move, Ctrl+drag to copy, Delete to clear.",
            (Tool::Select, _) => {
                "Drag it, or a handle. A small handle makes a new point; a right click removes one. Ctrl+drag copies."
            }
            _ => {
                "The right button erases. Wheel zooms; middle button, Space+drag or arrows pan. Enter plays from the pointer."
            }
        }
    }
}
