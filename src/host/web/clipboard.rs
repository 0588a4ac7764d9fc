//! The page's clipboard. What is copied stays within the game.

#[derive(Default)]
pub(crate) struct SystemClipboard(String);

impl SystemClipboard {
    pub(in crate::host) fn text(&mut self) -> Result<String, String> {
        Ok(self.0.clone())
    }

    pub(in crate::host) fn set_text(&mut self, text: String) -> Result<(), String> {
        self.0 = text;
        Ok(())
    }
}
