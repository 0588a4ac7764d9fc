//! The desktop: Linux, Windows and macOS.

mod atomic;
mod clipboard;
pub(crate) mod cores;
#[cfg(target_os = "linux")]
mod evdev;
#[cfg(not(target_os = "linux"))]
mod gilrs;
mod mixer;
#[cfg(any(test, not(target_os = "linux")))]
mod resampling;
#[cfg_attr(target_os = "linux", path = "sound_linux.rs")]
mod sound_device;
mod sound_output;
mod stop;
mod storage;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod window;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub(crate) use atomic::write_atomically;
pub(super) use clipboard::SystemClipboard;
pub(super) use sound_output::SoundOutput;
pub(crate) use stop::stop_requested;
pub(crate) use storage::Storage;
pub(crate) use system::ThisSystem;
pub(super) use window::{WindowState, open_window};

#[cfg(target_os = "linux")]
pub(crate) use self::evdev::PadDevices;
#[cfg(not(target_os = "linux"))]
pub(crate) use self::gilrs::PadDevices;

/// A browser has no files to edit and no way to quit.
pub(crate) const IS_BROWSER: bool = false;

/// Where a designer's `config.toml` and `levels/` may be, in order: the current folder, then the program's.
pub(crate) fn designer_folders() -> Vec<PathBuf> {
    let beside_program = env::current_exe().ok().and_then(|program| program.parent().map(Path::to_owned));
    [PathBuf::new()].into_iter().chain(beside_program).collect()
}

/// Whether a finger is the main way to point. A desktop finds out at the first touch.
pub(crate) fn is_touch_screen() -> bool {
    false
}

/// A phone has no keys until the browser itself asks for something. None if it is cancelled, as on a desktop.
pub(crate) fn ask_for_text(_question: &str, _answer: &str) -> Option<String> {
    None
}

/// An iPhone has no fullscreen, and a frame may not be allowed it.
pub(crate) fn has_fullscreen() -> bool {
    true
}

/// The files of an exported game, as one run of bytes. A desktop has no page.
pub(crate) fn page_bundle() -> Option<Vec<u8>> {
    None
}

/// The bytes of a `config.toml` beside the page. A desktop has no page.
pub(crate) fn page_config() -> Option<Vec<u8>> {
    None
}

/// Hands the visitor a file, and says whether it did. A desktop writes files instead.
pub(crate) fn offer_download(_name: &str, _text: &str) -> bool {
    false
}

/// Where the page is, for a link to point to. A desktop has no page.
pub(crate) fn page_address() -> Option<String> {
    None
}

/// Asks the visitor for a file, which then arrives. A desktop names its files on the command line.
pub(crate) fn choose_file() {}

/// The name and the bytes of a file that was chosen or dropped, or of a link in the page's address.
pub(crate) fn take_arrival() -> Option<(String, Vec<u8>)> {
    None
}

/// Whether the browser should ask before the tab is closed or reloaded. On a desktop the game asks for itself.
pub(crate) fn ask_before_leaving(_ask: bool) {}

/// Says what is on screen, as `key=value` words: to the page, or into the file `WINDLASS_STATUS_FILE`.
pub(crate) fn publish_status(status: impl FnOnce() -> String) {
    let Some(path) = env::var_os("WINDLASS_STATUS_FILE").map(PathBuf::from) else { return };
    // Renamed so that a reader never sees half a line. It is rewritten every frame, so a failure can pass.
    let unfinished = path.with_added_extension("new");
    let _ = fs::write(&unfinished, status()).and_then(|()| fs::rename(&unfinished, &path));
}
