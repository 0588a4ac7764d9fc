//! What differs between a desktop and a browser: storage, the window, the clipboard, pads, sound output and threads.
//!
//! `native` and `web` offer the same names. The files beside them hold the types that both share.

mod audio;
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pad;
mod storage;
mod system;
#[cfg(target_arch = "wasm32")]
mod web;
mod wheel;
mod window;

pub(crate) use audio::{Clip, Frame, Playback, SAMPLE_RATE, Speaker, Voice};
pub(crate) use clipboard::Clipboard;
#[cfg(not(target_arch = "wasm32"))]
use native as platform;
pub(crate) use pad::{Gamepad, Layout, Learning, PadButton, PadDevice, PadReader, Target};
#[cfg(test)]
pub(crate) use pad::{PadState, RawInput};
pub(crate) use platform::{
    IS_BROWSER, PadDevices, Storage, ThisSystem, ask_before_leaving, ask_for_text, choose_file, cores,
    designer_folders, has_fullscreen, is_touch_screen, offer_download, page_address, page_bundle,
    page_config, publish_status, stop_requested, take_arrival, write_atomically,
};
pub(crate) use system::System;
#[cfg(target_arch = "wasm32")]
use web as platform;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{page, worker};
pub(crate) use wheel::wheel_notches;
pub(crate) use window::{FramePace, NoWindow, Window, open_window, wall_clock};
