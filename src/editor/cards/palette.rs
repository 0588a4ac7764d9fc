//! The column of tools, tiles, objects and views.

use egui::{Button, RichText, Ui, vec2};

use crate::editor::commands::Command;
use crate::editor::tool::{TOOLS, Tool};
use crate::editor::{Editor, View, swatch};
use crate::level::{ObjectKind, Tile};
use crate::shell::gui::style::{ACCENT, INK, RAISED};
use crate::shell::gui::widgets::{note, title, toggle};

struct Choice {
    name: String,
    help: String,
    is_on: bool,
    command: Command,
}

impl Choice {
    fn plain(name: &str, help: &str, command: Command) -> Self {
        Self { name: name.to_owned(), help: help.to_owned(), is_on: false, command }
    }
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let tools = TOOLS
            .map(|(tool, name, key)| self.tool(tool, name, &format!("Key {}", key.to_ascii_uppercase())));
        let all = Choice::plain("Select all", "Ctrl+A", Command::SelectAll);
        choices(ui, tools.into_iter().chain([all]), commands);
        heading(ui, "Tiles");
        for row in Tile::ALL.chunks(4) {
            ui.horizontal(|ui| row.iter().for_each(|&tile| self.tile_button(ui, tile)));
        }
        heading(ui, "Objects");
        let objects =
            ObjectKind::ALL.iter().map(|&kind| self.tool(Tool::Place(kind), &title(kind.key()), kind.help()));
        choices(ui, objects, commands);
        heading(ui, "View");
        let view = |view, name, help| Choice {
            is_on: self.shows(view),
            ..Choice::plain(name, help, Command::Toggle(view))
        };
        let views = [
            Choice::plain("Fit", "Show the whole level (Home)", Command::Fit),
            view(View::Minimap, "Minimap", "The whole level in small (M)"),
            view(View::Schematic, "Schematic", "Flat shapes, with nothing hidden (S)"),
            view(
                View::Reach,
                "Reach",
                "While you place things: a jump in white, with air jumps in yellow, and the rope in green (A)",
            ),
        ];
        choices(ui, views, commands);
    }

    fn tool(&self, tool: Tool, name: &str, help: &str) -> Choice {
        Choice { is_on: self.tools.tool == tool, ..Choice::plain(name, help, Command::Take(tool)) }
    }

    fn tile_button(&mut self, ui: &mut Ui, tile: Tile) {
        let chosen = self.tools.tile == tile && self.tools.tool.paints();
        let button = Button::new("")
            .fill(if chosen { INK } else { RAISED })
            .stroke((if chosen { 2.0f32 } else { 0.0 }, ACCENT));
        let button = ui.add_sized([31.0, 31.0], button);
        swatch::draw(ui.painter(), button.rect.shrink(6.5), tile);
        if button.on_hover_text(format!("{}: type {}", swatch::name(tile), tile.symbol())).clicked() {
            self.tools.take_tile(tile);
        }
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    note(ui, text);
}

fn choices(ui: &mut Ui, choices: impl IntoIterator<Item = Choice>, commands: &mut Vec<Command>) {
    for row in Vec::from_iter(choices).chunks(2) {
        ui.horizontal(|ui| {
            for choice in row {
                let button = toggle(RichText::new(&choice.name).size(12.5), choice.is_on);
                if ui.add_sized([66.0, 24.0], button).on_hover_text(&choice.help).clicked() {
                    commands.push(choice.command.clone());
                }
            }
        });
    }
}
