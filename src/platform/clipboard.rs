//! The desktop's clipboard.

use crate::app::Clipboard;

/// Connects when it is first used, and stays connected: on X11, what was copied can be pasted only
/// for as long as its owner answers.
#[derive(Default)]
pub(crate) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn connection(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(connection))
    }
}

impl Clipboard for SystemClipboard {
    fn read(&mut self) -> Result<String, String> {
        match self.connection().and_then(|clipboard| clipboard.get_text()) {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            other => other.map_err(|error| error.to_string()),
        }
    }

    fn write(&mut self, text: &str) -> Result<(), String> {
        let written = self.connection().and_then(|clipboard| clipboard.set_text(text));
        written.map_err(|error| error.to_string())
    }
}
