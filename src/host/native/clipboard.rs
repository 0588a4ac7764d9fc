//! The desktop's clipboard.
//!
//! On X11, miniquad's own does not tell other programs that it holds text, drops the key releases that arrive
//! during a paste, and waits for ever on a program that does not answer.

use arboard::{Clipboard, Error};

/// It connects when it is first used, and stays connected: on X11 the copier itself serves each paste.
#[derive(Default)]
pub(crate) struct SystemClipboard(Option<Clipboard>);

impl SystemClipboard {
    fn connected(&mut self) -> Result<&mut Clipboard, Error> {
        let connection = self.0.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.0.insert(connection))
    }

    pub(in crate::host) fn text(&mut self) -> Result<String, String> {
        match self.connected().and_then(Clipboard::get_text) {
            Err(Error::ContentNotAvailable) => Ok(String::new()),
            read => read.map_err(|error| error.to_string()),
        }
    }

    pub(in crate::host) fn set_text(&mut self, text: String) -> Result<(), String> {
        self.connected().and_then(|clipboard| clipboard.set_text(text)).map_err(|error| error.to_string())
    }
}
