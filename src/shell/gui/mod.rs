//! egui, fed from the game's own signals. Only [`GuiPainter`] needs a window, and nothing runs until it is asked for.

mod copying;
mod events;
mod painter;
pub(crate) mod style;
mod tab_order;
mod typing;
pub(crate) mod widgets;

use egui::{ClippedPrimitive, Order, Pos2, RawInput, Rect, TexturesDelta, ViewportId, pos2};
use macroquad::input::KeyCode;

use self::events::EventTranslator;
pub(crate) use self::painter::GuiPainter;
use self::tab_order::TabOrder;
pub(crate) use self::tab_order::tab_stop;
pub(crate) use self::typing::refuse_typed_value;
use self::typing::{Typing, Verdict};
use crate::host::Clipboard;
use crate::shell::input::{Control, Signal};
use crate::shell::screen::Screen;

#[derive(Default)]
pub(crate) struct Gui {
    egui: Option<egui::Context>,
    translator: EventTranslator,
    /// This frame's input, until something asks for the context.
    input: Option<RawInput>,
    /// Whether anything has asked for it this frame; between frames, in the last one.
    showing: bool,
    /// Whether a box or a list had the keyboard as this frame began. Enter and Esc take it away before they are seen.
    had_keyboard: bool,
    typing: Typing,
    pub(crate) clipboard: Clipboard,
    /// Whether the panels are laid out for a finger. Set it before a frame begins.
    pub(crate) is_for_fingers: bool,
    tab_order: TabOrder,
    clock: f64,
    /// Window points to one of egui's.
    zoom: f32,
    meshes: Vec<ClippedPrimitive>,
    textures: TexturesDelta,
    /// The words on screen and their places, for tests to click on.
    #[cfg(test)]
    pub(crate) words: Vec<(String, Rect)>,
}

impl Gui {
    /// Returns the signals that are left for the game: not clicks on a panel, nor typing into one.
    pub(crate) fn begin_frame(
        &mut self,
        signals: &[Signal],
        screen: Screen,
        density: f32,
        elapsed: f64,
    ) -> Vec<Signal> {
        // A tool should gain room from a larger window, where a menu only grows.
        let zoom = (screen.scale * 0.7).max(screen.scale.min(1.0));
        self.zoom = ((zoom * 8.0).floor() / 8.0).max(if self.is_for_fingers { 1.0 } else { 0.25 });
        self.clock += elapsed;
        let scale = screen.scale / self.zoom;
        let showing = std::mem::take(&mut self.showing);
        let mut input = RawInput { time: Some(self.clock), ..RawInput::default() };
        let wants_keys = |egui: &egui::Context| {
            egui.wants_keyboard_input() || egui.memory(|memory| memory.any_popup_open())
        };
        self.had_keyboard = showing && self.egui.as_ref().is_some_and(wants_keys);
        let in_dialog = showing && self.is_in_dialog();
        let in_box = showing && self.is_in_box();
        let signals = self.typing.admit(signals);
        let mut left = Vec::new();
        let mut interrupted = false;
        for (at, &signal) in signals.iter().enumerate() {
            let pointer = match signal {
                Signal::Touch { at, .. } => pos2(at.x, at.y) * scale,
                _ => self.translator.pointer,
            };
            let is_tab = signal == Signal::Down(Control::Key(KeyCode::Tab));
            if in_box && self.typing.is_ended_by(signal, pointer, self.translator.modifiers.command) {
                let focused = self.egui.as_ref().and_then(|egui| egui.memory(egui::Memory::focused));
                self.tab_order.leave(focused.filter(|_| is_tab));
                self.typing.finish(&signals[at..]);
                break;
            }
            // What follows is for the next box, once that has the keyboard.
            if is_tab && self.tab_order.advance(self.translator.modifiers.shift) {
                self.typing.hold_back(&signals[at + 1..]);
                break;
            }
            if matches!(signal, Signal::Interrupted) {
                // It spends the frame's input, so the box first gets a frame for the keys that came before it.
                if in_box && at > 0 {
                    self.typing.hold_back(&signals[at..]);
                    break;
                }
                interrupted = true;
            }
            // egui would hand the keyboard to some button, with nothing to show where the game's keys had gone.
            if in_dialog || !is_tab {
                self.translator.translate(signal, scale, &mut input.events);
            }
            if !(showing && self.claims(signal)) {
                left.push(signal);
            }
        }

        if self.had_keyboard {
            copying::translate_shortcuts(&mut input.events, &mut self.clipboard);
        }
        input.modifiers = self.translator.modifiers;
        input.screen_rect = Some(Rect::from_min_max(Pos2::ZERO, pos2(screen.size.x, screen.size.y) * scale));
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.zoom * density);
        self.input = Some(input);
        // The press that opens a panel is not meant for it, and releases are missed while it is away.
        if !showing || interrupted {
            self.spend_input();
        }
        left
    }

    fn is_in_dialog(&self) -> bool {
        self.egui.as_ref().is_some_and(|egui| egui.memory(|memory| memory.top_modal_layer()).is_some())
    }

    /// Whether a box on a card has the keyboard.
    fn is_in_box(&self) -> bool {
        self.egui.as_ref().is_some_and(egui::Context::wants_keyboard_input) && !self.is_in_dialog()
    }

    /// Has the box that is being typed in give its value, over the next few frames.
    pub(crate) fn finish_typing(&mut self) {
        if self.showing && self.is_in_box() {
            self.typing.finish(&[]);
        }
    }

    pub(crate) fn is_finishing_typing(&self) -> bool {
        self.typing.is_finishing()
    }

    fn claims(&self, signal: Signal) -> bool {
        use macroquad::miniquad::TouchPhase::Started;
        let Some(egui) = &self.egui else { return false };
        match signal {
            // Z jumps, but not as part of an undo.
            Signal::Down(Control::Key(code)) if self.translator.undoes_or_redoes(code) => true,
            Signal::Down(Control::Key(_)) => self.had_keyboard,
            Signal::Down(Control::Mouse(_))
            | Signal::Pointer(_)
            | Signal::Wheel(_)
            | Signal::Touch { phase: Started, .. } => {
                egui.is_using_pointer() || is_over_panel(egui, self.translator.pointer)
            }
            _ => false,
        }
    }

    /// The context to draw this frame's panels in.
    pub(crate) fn context(&mut self) -> egui::Context {
        let egui = self.egui.get_or_insert_with(style::context);
        if let Some(input) = self.input.take() {
            style::size_targets(egui, self.is_for_fingers);
            egui.begin_pass(input);
            self.typing.begin_pass(egui);
            self.tab_order.begin_pass(egui);
            self.showing = true;
        }
        egui.clone()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.showing
    }

    pub(crate) fn was_typing(&self) -> bool {
        self.had_keyboard
    }

    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Keeps what was pressed so far, and is still held, from whatever is drawn next.
    pub(crate) fn spend_input(&mut self) {
        self.translator.spend_held_keys();
        let pointer = egui::Event::PointerMoved(self.translator.pointer);
        self.input.iter_mut().for_each(|input| input.events = vec![pointer.clone()]);
        self.egui.iter().for_each(|egui| {
            egui.input_mut(|input| {
                input.events = vec![pointer.clone()];
                input.keys_down = Default::default();
                input.pointer = Default::default();
            });
        });
    }

    pub(crate) fn end_frame(&mut self) {
        self.meshes.clear();
        #[cfg(test)]
        self.words.clear();
        let Some(egui) = self.egui.as_ref().filter(|_| self.showing) else { return };
        if self.typing.end_pass(egui) == Verdict::Refused {
            self.tab_order.leave(None);
        }
        self.tab_order.end_pass(egui);
        let output = egui.end_pass();
        copying::take_copied(output.platform_output.commands, &mut self.clipboard);
        #[cfg(test)]
        self.words.extend(words_in(&output.shapes));
        self.textures.append(output.textures_delta);
        self.meshes = egui.tessellate(output.shapes, output.pixels_per_point);
    }

    #[cfg(test)]
    pub(crate) fn last_context(&self) -> egui::Context {
        self.egui.clone().unwrap()
    }

    #[cfg(test)]
    pub(crate) fn has_started(&self) -> bool {
        self.egui.is_some()
    }
}

/// Whether a card, menu or dialog covers this point.
pub(crate) fn is_over_panel(egui: &egui::Context, point: Pos2) -> bool {
    egui.layer_id_at(point).is_some_and(|layer| layer.order != Order::Background)
}

/// Whether the pointer is down or a box is being typed in, so that a change is still under way.
pub(crate) fn is_mid_gesture(egui: &egui::Context) -> bool {
    egui.input(|input| input.pointer.any_down()) || egui.memory(|memory| memory.focused()).is_some()
}

#[cfg(test)]
fn words_in(shapes: &[egui::epaint::ClippedShape]) -> Vec<(String, Rect)> {
    let words = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) => {
            Some((text.galley.text().to_owned(), text.visual_bounding_rect().intersect(clipped.clip_rect)))
        }
        _ => None,
    };
    shapes.iter().filter_map(words).collect()
}
