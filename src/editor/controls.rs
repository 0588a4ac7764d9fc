//! The keyboard and mouse, as the editor's commands.
//!
//! It reads events one by one, so that a whole stroke within one slow frame still paints all of its tiles.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use macroquad::math::{Vec2, vec2};

use super::commands::{Command, Finding};
use super::tool::{Cursor, TOOLS, Tool};
use super::{Editor, View};
use crate::level::Tile;
use crate::level::edit::Flip;
use crate::math::Vector;
use crate::shell::gui::is_over_panel;

/// In egui's points.
const HANDLE_REACH: f32 = 9.0;
/// A press that moves farther than this is a drag.
const CLICK_SLACK: f32 = 4.0;
/// Window points a second.
const PAN_SPEED: f32 = 900.0;
/// In notches of the wheel.
const KEY_ZOOM: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    at: Pos2,
    panning: bool,
    /// What the button went down on, and where.
    pressed: Option<(Finding, Pos2)>,
}

impl Editor {
    /// The pointer in the level, unless it is over a card.
    pub(super) fn cursor(&self, egui: &egui::Context, zoom: f32) -> Option<Cursor> {
        (!is_over_panel(egui, self.pointer.at))
            .then(|| self.cursor_with(egui.input(|input| input.modifiers), zoom))
    }

    fn cursor_with(&self, modifiers: Modifiers, zoom: f32) -> Cursor {
        let at = self.camera.viewport.to_world(in_window(self.pointer.at, zoom));
        let reach = HANDLE_REACH * zoom / self.camera.viewport.scale();
        Cursor { at, reach: reach.into(), fine: modifiers.shift, copy: modifiers.command }
    }

    /// `typing` is whether a box had the keyboard when the frame began.
    pub(super) fn listen(
        &mut self,
        egui: &egui::Context,
        zoom: f32,
        elapsed: f32,
        typing: bool,
        commands: &mut Vec<Command>,
    ) {
        let (events, held) = egui.input(|input| (input.events.clone(), input.keys_down.clone()));
        let mut modifiers = egui.input(|input| input.modifiers);
        for event in events {
            let over_level = !is_over_panel(egui, self.pointer.at);
            match event {
                Event::PointerMoved(to) => {
                    let from = std::mem::replace(&mut self.pointer.at, to);
                    if self.pointer.panning {
                        self.camera.pan(in_window(to, zoom) - in_window(from, zoom));
                    }
                    let edit = self.tools.drag(&self.draft, self.cursor_with(modifiers, zoom));
                    self.edit(edit);
                }
                Event::PointerButton { button, pressed: true, modifiers: at_press, .. } if over_level => {
                    modifiers = at_press;
                    self.pointer.panning = button == PointerButton::Middle || held.contains(&Key::Space);
                    if !self.pointer.panning && self.tools.gesture.is_none() {
                        commands.extend(self.press(self.cursor_with(modifiers, zoom), button));
                    }
                }
                Event::PointerButton { pressed: false, .. } => commands.extend(self.release()),
                Event::MouseWheel { delta, .. } if over_level => {
                    self.camera.zoom(delta.y, Some(in_window(self.pointer.at, zoom)));
                }
                Event::Key { key, pressed: true, modifiers, .. } if !typing => {
                    commands.extend(self.key(
                        key,
                        modifiers,
                        over_level.then(|| self.cursor_with(modifiers, zoom)),
                    ));
                }
                Event::Text(text) if !typing => {
                    commands.extend(text.chars().filter_map(|character| self.typed(character)))
                }
                _ => {}
            }
        }
        let axis = |less, more| f32::from(held.contains(&less)) - f32::from(held.contains(&more));
        if !typing {
            let way = vec2(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowUp, Key::ArrowDown));
            self.camera.pan(way * PAN_SPEED * elapsed);
        }
    }

    /// What a click would watch, and where it is. An object lies under a playtest's marks, and over its paths.
    pub(super) fn finding_under(&self, cursor: Cursor) -> Option<(Finding, Vector)> {
        let is_free =
            self.tools.tool == Tool::Select && self.tools.pasting.is_none() && self.tools.gesture.is_none();
        let playtest = self.playtest.as_ref().filter(|_| is_free)?;
        let path = || {
            playtest
                .path_near(cursor.at, cursor.reach)
                .filter(|_| self.tools.pick(&self.draft, cursor).is_none())
        };
        playtest.mark_near(cursor.at, 1.5 * cursor.reach).or_else(path)
    }

    fn press(&mut self, cursor: Cursor, button: PointerButton) -> Option<Command> {
        let erases = button == PointerButton::Secondary;
        if self.tools.tool == Tool::SolveFrom {
            self.tools.take_tool(Tool::Select);
            return (!erases).then_some(Command::Solve(Some(cursor.at)));
        }
        let finding = self.finding_under(cursor).filter(|_| !erases && !cursor.copy);
        self.pointer.pressed = finding.map(|(finding, _)| (finding, self.pointer.at));
        self.draft.close_step();
        let edit = self.tools.press(&self.draft, cursor, erases);
        self.edit(edit);
        None
    }

    fn release(&mut self) -> Option<Command> {
        self.pointer.panning = false;
        let edit = self.tools.release();
        self.edit(edit);
        let (finding, _) =
            self.pointer.pressed.take().filter(|(_, at)| at.distance(self.pointer.at) < CLICK_SLACK)?;
        self.tools.selection = None;
        Some(Command::WatchFinding(finding))
    }

    fn key(
        &self,
        key: Key,
        Modifiers { command, shift, .. }: Modifiers,
        cursor: Option<Cursor>,
    ) -> Option<Command> {
        Some(match (key, command) {
            (Key::S, true) => Command::Save,
            (Key::O, true) => Command::Browse,
            (Key::A, true) => Command::SelectAll,
            (Key::X, true) => Command::Cut,
            (Key::C, true) => Command::Copy,
            (Key::V, true) => Command::Paste,
            (Key::Plus | Key::Equals, true) | (Key::PageUp, _) => Command::Zoom(KEY_ZOOM),
            (Key::Minus, true) | (Key::PageDown, _) => Command::Zoom(-KEY_ZOOM),
            (Key::Z, true) if !shift => Command::Undo,
            (Key::Z | Key::Y, true) => Command::Redo,
            (Key::Enter, true) if !shift => Command::Solve(None),
            (Key::Enter, true) => {
                cursor.map_or(Command::Take(Tool::SolveFrom), |cursor| Command::Solve(Some(cursor.at)))
            }
            (Key::Enter, false) => Command::TryOut(cursor.filter(|_| !shift).map(|cursor| cursor.at)),
            (Key::Delete | Key::Backspace, _) => Command::Delete,
            (Key::Home, _) => Command::Fit,
            (Key::Escape, _) if self.tools.holds_something() => Command::LetGo,
            (Key::Escape, _) => Command::Close,
            _ => return None,
        })
    }

    /// A tool's letter takes the tool, and a tile's own symbol the tile.
    fn typed(&mut self, character: char) -> Option<Command> {
        let lower = character.to_ascii_lowercase();
        let upper = character.to_ascii_uppercase();
        if let Some(&(tool, ..)) = TOOLS.iter().find(|tool| tool.2 == lower) {
            self.tools.take_tool(tool);
        } else if let Some(tile) =
            Tile::from_symbol(lower).or(Tile::from_symbol(upper)).filter(|_| character != ' ')
        {
            self.tools.take_tile(tile);
        }
        Some(match lower {
            'h' => Command::Flip(Flip::Horizontal),
            'u' => Command::Flip(Flip::Vertical),
            'm' => Command::Toggle(View::Minimap),
            's' => Command::Toggle(View::Schematic),
            'a' => Command::Toggle(View::Reach),
            't' => Command::Playtest,
            'w' => Command::Watch,
            '-' => Command::Zoom(-KEY_ZOOM),
            _ => return None,
        })
    }
}

fn in_window(point: Pos2, zoom: f32) -> Vec2 {
    vec2(point.x, point.y) * zoom
}
