//! What differs between a desktop and a browser: storage, the window, the clipboard, pads and sound output.
//!
//! `native` and `web` offer the same names. The files beside them hold the types that both share.

mod audio;
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pad;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;
mod wheel;
mod window;

pub(crate) use audio::{Clip, Frame, Playback, SAMPLE_RATE, Speaker, Voice};
pub(crate) use clipboard::Clipboard;
#[cfg(not(target_arch = "wasm32"))]
use native as platform;
pub(crate) use pad::{Gamepad, Gamepads, PadButton};
pub(crate) use platform::{
    IS_BROWSER, Storage, ask_before_leaving, choose_file, designer_folders, is_touch_screen, offer_download,
    page_address, page_bundle, page_config, publish_status, stop_requested, take_arrival, write_atomically,
};
#[cfg(target_arch = "wasm32")]
use web as platform;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{page, worker};
pub(crate) use wheel::wheel_notches;
pub(crate) use window::{FramePace, NoWindow, Window, open_window};
