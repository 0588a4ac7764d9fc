//! The browser. Every import is served by the scripts in `web/page/`.

mod clipboard;
pub(crate) mod cores;
mod pads;
pub(crate) mod page;
mod sound_output;
mod storage;
mod window;
pub(crate) mod worker;

use std::io;
use std::path::{Path, PathBuf};

pub(super) use clipboard::SystemClipboard;
pub(crate) use pads::PadDevices;
pub(super) use sound_output::SoundOutput;
pub(crate) use storage::Storage;
pub(crate) use window::{ThisSystem, has_fullscreen};
pub(super) use window::{WindowState, open_window};

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn reply_length() -> usize;
    fn reply_copy(to: *mut u8);
    safe fn pointer_is_coarse() -> bool;
    safe fn text_ask(
        question: *const u8,
        question_length: usize,
        answer: *const u8,
        answer_length: usize,
    ) -> bool;
    safe fn bundle_read() -> bool;
    safe fn config_read() -> bool;
    safe fn download(name: *const u8, name_length: usize, text: *const u8, text_length: usize);
    safe fn address_read();
    safe fn file_choose();
    safe fn arrival_name_read() -> bool;
    safe fn arrival_take();
    safe fn leaving_asks(ask: bool);
    safe fn status_publish(text: *const u8, length: usize);
}

/// The bytes that the last import left for collection.
fn reply() -> Vec<u8> {
    let mut bytes = vec![0; reply_length()];
    // SAFETY: the page copies exactly `reply_length()` bytes.
    unsafe { reply_copy(bytes.as_mut_ptr()) };
    bytes
}

fn reply_text() -> String {
    String::from_utf8_lossy(&reply()).into_owned()
}

pub(crate) const IS_BROWSER: bool = true;

pub(crate) fn designer_folders() -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn is_touch_screen() -> bool {
    pointer_is_coarse()
}

pub(crate) fn ask_for_text(question: &str, answer: &str) -> Option<String> {
    text_ask(question.as_ptr(), question.len(), answer.as_ptr(), answer.len()).then(reply_text)
}

pub(crate) fn page_bundle() -> Option<Vec<u8>> {
    bundle_read().then(reply)
}

pub(crate) fn page_config() -> Option<Vec<u8>> {
    config_read().then(reply)
}

pub(crate) fn offer_download(name: &str, text: &str) -> bool {
    download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
    true
}

pub(crate) fn page_address() -> Option<String> {
    address_read();
    Some(reply_text())
}

pub(crate) fn choose_file() {
    file_choose();
}

pub(crate) fn take_arrival() -> Option<(String, Vec<u8>)> {
    let name = arrival_name_read().then(reply_text)?;
    arrival_take();
    Some((name, reply()))
}

pub(crate) fn ask_before_leaving(ask: bool) {
    leaving_asks(ask);
}

pub(crate) fn publish_status(status: impl FnOnce() -> String) {
    let status = status();
    status_publish(status.as_ptr(), status.len());
}

pub(crate) fn stop_requested() -> bool {
    false
}

pub(crate) fn write_atomically(_path: &Path, _bytes: &[u8]) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "a browser has no files"))
}
