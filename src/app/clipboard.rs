//! The system's clipboard, as the arcade sees it.

/// Text that is passed to and from other programs. An error is the cause, for the player.
pub(crate) trait Clipboard {
    fn read(&mut self) -> Result<String, String>;

    fn write(&mut self, text: &str) -> Result<(), String>;
}
