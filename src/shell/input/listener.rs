//! Everything the player did during a frame, in the order they did it.

use std::collections::BTreeMap;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::time::get_time;
use strum::VariantArray;

use super::{Control, Signal};
use crate::host::{Gamepad, PadButton, PadDevice, PadDevices, PadReader, System, ThisSystem, wheel_notches};
use crate::math::Seconds;

/// How often a pad in use puts the screen saver off.
const WAKE_EVERY: Seconds = 20.0;

/// macroquad's own polling forgets the order of a frame's events and merges its taps.
pub(crate) struct Listener {
    subscription: usize,
    collector: SignalCollector,
    devices: PadDevices,
    reader: PadReader,
    pad: Gamepad,
    woke_the_screen: Seconds,
}

impl Listener {
    pub(crate) fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscription: register_input_subscriber(),
            collector: SignalCollector::default(),
            devices: PadDevices::default(),
            reader: PadReader::default(),
            pad: Gamepad::default(),
            woke_the_screen: -WAKE_EVERY,
        }
    }

    /// The signals since the last call, with `pixels_per_unit` device pixels to a unit, and the pads that gave them.
    pub(crate) fn gather(
        &mut self,
        pixels_per_unit: f32,
        pad_layouts: &BTreeMap<String, String>,
    ) -> (Vec<Signal>, Vec<PadDevice>) {
        self.collector.pixels_per_unit = pixels_per_unit;
        repeat_all_miniquad_input(&mut self.collector, self.subscription);
        // macroquad reports a release when the pointer comes back into the window with a button still held.
        for button in [MouseButton::Left, MouseButton::Right].into_iter().filter(|&b| is_mouse_button_down(b))
        {
            self.collector.signals.retain(|&signal| signal != Signal::Up(Control::Mouse(button)));
        }
        self.collector.find_lost_releases();
        let mut signals = std::mem::take(&mut self.collector.signals);

        // Unlike a keyboard, a pad speaks to every program at once.
        let mut devices = self.devices.poll();
        let is_heard = !self.collector.is_away || ThisSystem::is_in_front();
        devices.retain(|_| is_heard);
        let mut pad = self.reader.read(&devices, pad_layouts);
        pad.unplugged &= is_heard;
        signals.extend(pad_signals(std::mem::replace(&mut self.pad, pad), pad));
        let is_pressed = |signal: &Signal| matches!(signal, Signal::Down(Control::Pad(_)));
        let is_in_use = signals.iter().any(is_pressed) || pad.left_stick.length() > 0.5;
        if is_in_use && get_time() >= self.woke_the_screen + WAKE_EVERY {
            self.woke_the_screen = get_time();
            ThisSystem::keep_screen_awake();
        }
        (signals, devices)
    }
}

/// What changed between two polls.
pub(super) fn pad_signals(before: Gamepad, now: Gamepad) -> impl Iterator<Item = Signal> {
    let changed =
        PadButton::VARIANTS.iter().copied().filter(move |&button| before.holds(button) != now.holds(button));
    let edge = move |button| if now.holds(button) { Signal::Down } else { Signal::Up }(Control::Pad(button));
    let [left, right] = [now.left_stick, now.right_stick].map(|stick| vec2(stick.x as f32, stick.y as f32));
    let moved = (before.left_stick, before.right_stick) != (now.left_stick, now.right_stick);
    let unplugged = now.unplugged.then_some(Signal::Interrupted);
    unplugged.into_iter().chain(changed.map(edge)).chain(moved.then_some(Signal::Sticks { left, right }))
}

/// What is printed on `key`, if typing `character` with these modifiers shows that.
fn printed_on(key: KeyCode, character: char, modifiers: KeyMods) -> Option<char> {
    if modifiers == KeyMods::default() {
        return Some(character);
    }
    let letter = match character {
        // What Windows makes of Ctrl and a letter.
        '\u{1}'..='\u{1a}' => char::from(character as u8 + b'`'),
        _ => character.to_ascii_lowercase(),
    };
    let has_a_character = Control::Key(key).usual_label().len() == 1;
    (has_a_character && !modifiers.alt && letter.is_ascii_lowercase()).then_some(letter)
}

#[derive(Default)]
struct SignalCollector {
    signals: Vec<Signal>,
    pixels_per_unit: f32,
    /// A key and its character come one after the other. One of these waits for the other.
    key: Option<KeyCode>,
    character: Option<char>,
    /// Keys that are down and that miniquad has no name for, such as Cyrillic ones under X11.
    nameless: Vec<KeyCode>,
    buttons: Vec<MouseButton>,
    /// Another window has the keyboard.
    is_away: bool,
}

impl SignalCollector {
    fn pair_up(&mut self, key: Option<KeyCode>, character: Option<char>, modifiers: KeyMods) {
        let typed = |(key, character)| Some(Signal::Typed(key, printed_on(key, character, modifiers)?));
        self.signals.extend(key.zip(character).and_then(typed));
    }

    fn named_by_its_place(&mut self, typed: char) -> Option<KeyCode> {
        let key = ThisSystem::key_in_the_place_of(typed)?;
        self.nameless.retain(|&held| held != key);
        self.nameless.push(key);
        Some(key)
    }

    fn find_lost_releases(&mut self) {
        let keys = self.nameless.extract_if(.., |key| ThisSystem::is_key_up(*key)).map(Control::Key);
        let buttons =
            self.buttons.extract_if(.., |it| ThisSystem::is_mouse_button_up(*it)).map(Control::Mouse);
        self.signals.extend(keys.chain(buttons).map(Signal::Up));
    }
}

impl EventHandler for SignalCollector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is ignored: it is wrongly set on the first press after a key was let go out of focus.
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let character = self.character.take();
        let nameless = character.filter(|_| key == KeyCode::Unknown);
        let key = nameless.and_then(|typed| self.named_by_its_place(typed)).unwrap_or(key);
        self.signals.push(Signal::Down(Control::Key(key)));
        self.key = (!ThisSystem::CHARACTER_COMES_FIRST).then_some(key);
        self.pair_up(Some(key), character, modifiers);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        let key = self.key.take();
        self.pair_up(key, Some(character), modifiers);
        self.character = ThisSystem::CHARACTER_COMES_FIRST.then_some(character);
        self.signals.push(Signal::Text(character));
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        if key == KeyCode::Unknown {
            self.find_lost_releases();
        }
        self.signals.push(Signal::Up(Control::Key(key)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.signals.push(Signal::Pointer(vec2(x, y) / self.pixels_per_unit));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.buttons.push(button);
        self.signals.push(Signal::Down(Control::Mouse(button)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.buttons.retain(|&held| held != button);
        self.signals.push(Signal::Up(Control::Mouse(button)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.signals.push(Signal::Wheel(wheel_notches(y)));
    }

    fn window_minimized_event(&mut self) {
        self.is_away = true;
        self.signals.push(Signal::Interrupted);
    }

    fn window_restored_event(&mut self) {
        self.is_away = false;
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.signals.push(Signal::Touch { finger, phase, at: vec2(x, y) / self.pixels_per_unit });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcuts_letter_is_found_as_windows_and_macos_type_it() {
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        assert_eq!(printed_on(KeyCode::Y, '\u{1a}', ctrl), Some('z'));
        assert_eq!(
            printed_on(KeyCode::Y, 'Z', KeyMods { logo: true, shift: true, ..KeyMods::default() }),
            Some('z')
        );
        assert_eq!(printed_on(KeyCode::Enter, '\n', ctrl), None);
        assert_eq!(printed_on(KeyCode::Q, '@', KeyMods { alt: true, ..ctrl }), None);
    }
}
