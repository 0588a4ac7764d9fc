//! The page's canvas.

use macroquad::conf::Conf;

use crate::host::System;
use crate::host::window::{FramePace, NoWindow};

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn crashed(message: *const u8, length: usize);
    safe fn frame_ended(rest_ms: u32);
    safe fn screen_keep_awake();
    safe fn fullscreen_is_offered() -> bool;
    safe fn fullscreen_is_on() -> bool;
    safe fn fullscreen_set(on: bool);
}

/// The page has already checked for WebGL.
pub(in crate::host) fn open_window(
    conf: Conf,
    game: impl Future<Output = ()> + 'static,
) -> Result<(), NoWindow> {
    macroquad::Window::from_config(conf, game);
    // After miniquad's own hook, which only logs and would leave a frozen picture.
    std::panic::set_hook(Box::new(|info| {
        let message = info.to_string();
        crashed(message.as_ptr(), message.len());
    }));
    Ok(())
}

pub(crate) struct ThisSystem;

impl System for ThisSystem {
    fn keep_screen_awake() {
        screen_keep_awake();
    }
}

pub(crate) fn has_fullscreen() -> bool {
    fullscreen_is_offered()
}

#[derive(Default)]
pub(in crate::host) struct WindowState;

impl WindowState {
    pub(in crate::host) fn rest(&mut self, pace: FramePace) {
        frame_ended(match pace {
            FramePace::Play | FramePace::Menu => 0,
            FramePace::Frugal | FramePace::Idle => 24,
        });
    }

    pub(in crate::host) fn is_fullscreen(&self) -> bool {
        fullscreen_is_on()
    }

    pub(in crate::host) fn set_fullscreen(&mut self, fullscreen: bool) {
        fullscreen_set(fullscreen);
    }
}
