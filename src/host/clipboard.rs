//! Text that is copied and pasted.

use super::platform::SystemClipboard;

pub(crate) enum Clipboard {
    /// It reaches no other program, as suits a test.
    Private(String),
    System(SystemClipboard),
}

impl Default for Clipboard {
    fn default() -> Self {
        Self::Private(String::new())
    }
}

impl Clipboard {
    pub(crate) fn system() -> Self {
        Self::System(SystemClipboard::default())
    }

    /// Empty if it holds no text. An error is the system's reason.
    pub(crate) fn text(&mut self) -> Result<String, String> {
        match self {
            Self::Private(text) => Ok(text.clone()),
            Self::System(system) => system.text(),
        }
    }

    pub(crate) fn set_text(&mut self, new: String) -> Result<(), String> {
        match self {
            Self::Private(text) => *text = new,
            Self::System(system) => system.set_text(new)?,
        }
        Ok(())
    }
}
