//! What miniquad leaves undone on one system or another. Each default is right where nothing is amiss.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::UVec2;

pub(crate) trait System {
    /// Whether a key's character is reported before the key, and not after it.
    const CHARACTER_COMES_FIRST: bool = false;

    /// Puts the screen saver off for a while, as a key would. A pad does not.
    fn keep_screen_awake();

    /// Whether the game is known to have the keyboard, whatever miniquad last said.
    fn is_in_front() -> bool {
        false
    }

    /// For a key that miniquad has no name for: what a US keyboard has where this one has `typed`.
    fn key_in_the_place_of(_typed: char) -> Option<KeyCode> {
        None
    }

    /// Whether a key that was found that way is known to have been let go.
    fn is_key_up(_key: KeyCode) -> bool {
        false
    }

    /// Whether the button is known to have been let go, though that may have been outside the window.
    fn is_mouse_button_up(_button: MouseButton) -> bool {
        false
    }

    /// Whether an input method, as for Japanese, may take the letter keys.
    fn allow_input_method(_is_allowed: bool) {}

    /// The error says why a window would be of no use.
    fn prepare_for_a_window() -> Result<(), &'static str> {
        Ok(())
    }

    /// In pixels, where a window's size is counted in pixels.
    fn screen_size() -> Option<UVec2> {
        None
    }

    /// Where the system does not put a window back by itself.
    fn window_position() -> Option<UVec2> {
        None
    }
}
