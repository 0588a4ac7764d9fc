//! The game's signals as egui's events.

use std::collections::HashMap;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::TouchPhase;

use crate::shell::input::{Control, Signal};

#[derive(Default)]
pub(super) struct EventTranslator {
    pub(super) modifiers: Modifiers,
    pub(super) pointer: Pos2,
    /// The one finger that stands in for the mouse.
    finger: Option<u64>,
    held: Vec<KeyCode>,
    /// Keys that were pressed for something else. Their repeats are not for egui.
    spent: Vec<KeyCode>,
    /// The letters on keys that have been typed with. Windows and macOS name a key only by its place.
    letters: HashMap<KeyCode, Key>,
}

impl EventTranslator {
    fn key(&self, code: KeyCode) -> Option<Key> {
        let by_place = Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp"));
        self.letters.get(&code).copied().or(by_place)
    }

    pub(super) fn undoes_or_redoes(&self, code: KeyCode) -> bool {
        self.modifiers.command && matches!(self.key(code), Some(Key::Z | Key::Y))
    }

    /// `scale` is egui's points to a unit of the screen.
    pub(super) fn translate(&mut self, signal: Signal, scale: f32, events: &mut Vec<Event>) {
        match signal {
            Signal::Down(Control::Key(key)) if self.spent.contains(&key) => {}
            Signal::Down(control) => events.extend(self.press(control, true)),
            Signal::Up(control) => events.extend(self.press(control, false)),
            Signal::Text(character) if !self.modifiers.command || self.modifiers.alt => {
                // Some systems type the function keys as characters for private use.
                let typed = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
                events.extend(typed.then(|| Event::Text(character.into())));
            }
            Signal::Typed(code, letter)
                if letter.is_ascii_alphabetic() && self.held.last() == Some(&code) =>
            {
                let Some(printed) = Key::from_name(&letter.to_string()) else { return };
                self.letters.insert(code, printed);
                let is_a_press = |event: &&mut Event| matches!(event, Event::Key { pressed: true, .. });
                if let Some(Event::Key { key, .. }) = events.iter_mut().rfind(is_a_press) {
                    *key = printed;
                }
            }
            Signal::Pointer(at) => {
                self.pointer = pos2(at.x, at.y) * scale;
                events.push(Event::PointerMoved(self.pointer));
            }
            Signal::Wheel(notches) => {
                let delta = vec2(0.0, notches);
                events.push(Event::MouseWheel {
                    unit: MouseWheelUnit::Line,
                    delta,
                    modifiers: self.modifiers,
                });
            }
            Signal::Touch { finger, phase, at } if self.finger.is_none_or(|first| first == finger) => {
                let down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
                self.translate(Signal::Pointer(at), scale, events);
                if down != self.finger.is_some() {
                    events.extend(self.press(Control::Mouse(MouseButton::Left), down));
                }
                self.finger = down.then_some(finger);
            }
            Signal::Interrupted => *self = Self { pointer: self.pointer, ..Self::default() },
            Signal::Text(_) | Signal::Touch { .. } | Signal::Typed(..) | Signal::Sticks { .. } => {}
        }
    }

    pub(super) fn spend_held_keys(&mut self) {
        self.spent.append(&mut self.held);
    }

    fn press(&mut self, control: Control, pressed: bool) -> Option<Event> {
        let modifiers = self.modifiers;
        match control {
            Control::Key(KeyCode::LeftShift | KeyCode::RightShift) => self.modifiers.shift = pressed,
            Control::Key(KeyCode::LeftAlt | KeyCode::RightAlt) => self.modifiers.alt = pressed,
            Control::Key(
                KeyCode::LeftControl | KeyCode::RightControl | KeyCode::LeftSuper | KeyCode::RightSuper,
            ) => {
                self.modifiers.ctrl = pressed;
                self.modifiers.command = pressed;
            }
            Control::Key(code) => {
                for keys in [&mut self.held, &mut self.spent] {
                    keys.retain(|&key| key != code);
                }
                self.held.extend(pressed.then_some(code));
                let key = self.key(code)?;
                return Some(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
            }
            Control::Mouse(button) => {
                let button = match button {
                    MouseButton::Left => PointerButton::Primary,
                    MouseButton::Right => PointerButton::Secondary,
                    MouseButton::Middle => PointerButton::Middle,
                    MouseButton::Unknown => return None,
                };
                return Some(Event::PointerButton { pos: self.pointer, button, pressed, modifiers });
            }
            Control::Pad(_) => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::gui::style;

    #[test]
    fn on_a_german_keyboard_the_key_in_ys_place_is_z_from_its_first_press() {
        let mut translator = EventTranslator::default();
        let mut events = Vec::new();
        let y = Control::Key(KeyCode::Y);
        for signal in [Signal::Down(y), Signal::Typed(KeyCode::Y, 'z'), Signal::Up(y)] {
            translator.translate(signal, 1.0, &mut events);
        }
        assert!(matches!(events[..], [Event::Key { key: Key::Z, .. }, Event::Key { key: Key::Z, .. }]));
    }

    #[test]
    fn a_panel_scrolls_fifty_points_a_notch_however_the_notch_is_cut_up() {
        for parts in [1_u8, 4] {
            let mut input = egui::RawInput::default();
            for _ in 0..parts {
                EventTranslator::default().translate(
                    Signal::Wheel(1.0 / f32::from(parts)),
                    1.0,
                    &mut input.events,
                );
            }
            let egui = style::context();
            egui.begin_pass(input);
            assert_eq!(egui.input(|input| input.raw_scroll_delta.y), 50.0);
        }
    }
}
