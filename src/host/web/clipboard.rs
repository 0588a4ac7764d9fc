//! The page's clipboard. The other side is `web/page/clipboard.js`.

use super::reply_text;

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn clipboard_read();
    safe fn clipboard_write(text: *const u8, length: usize);
}

#[derive(Default)]
pub(crate) struct SystemClipboard {}

impl SystemClipboard {
    /// What was last pasted into the page, or copied in it.
    pub(in crate::host) fn text(&mut self) -> Result<String, String> {
        clipboard_read();
        Ok(reply_text())
    }

    pub(in crate::host) fn set_text(&mut self, text: String) -> Result<(), String> {
        clipboard_write(text.as_ptr(), text.len());
        Ok(())
    }
}
